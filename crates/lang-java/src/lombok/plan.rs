//! What Lombok does to one class. The steps are in the order in which it takes them, since each sees the
//! modifiers and the members that the earlier ones have added.

mod accessors;
mod builders;
mod constructors;
mod defaults;
mod objects;
mod setters;
mod statics;
mod super_builders;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Db, Modifiers, TypeTag, Unit},
    syntax::{TextRange, TextSize},
};

pub(super) use self::builders::builder_name;
use super::{
    Doubt, Generics, Marker, Nested, Place, Source,
    annotation::{Annotation, Annotations, Read},
    config::{Config, config},
    member::Members,
    naming::Accessors,
    source::{Variable, text_of},
};
use crate::{generated::ast, vocabulary::form};

pub(crate) struct Plan {
    /// The place of the classes inside this one.
    pub(crate) inside: Place,
    /// The modifiers that the class gains.
    pub(crate) modifiers: Modifiers,
    /// Those that its members gain, by where their names start.
    pub(crate) member_modifiers: FxHashMap<TextSize, Modifiers>,
    /// The marks of its fields, by their indexes.
    pub(crate) field_marks: Vec<(usize, TypeTag)>,
    pub(crate) members: Members,
    pub(crate) classes: Vec<Nested>,
    /// The first reason for which the plan may lack something.
    pub(crate) doubt: Option<Doubt>,
    /// Whether the class may have other members too.
    pub(crate) is_open: bool,
    /// Whether its member classes may.
    pub(crate) are_classes_open: bool,
    pub(crate) has_extension_methods: bool,
    /// Whether the code after this local class can call its methods.
    pub(crate) is_helper: bool,
}

struct Planner<'db> {
    /// It changes as modifiers are added and initializers are moved away.
    class: Source,
    config: &'db Config,
    plan: Plan,
    /// For each field, whether generated code uses it.
    is_used: Vec<bool>,
}

impl Plan {
    /// An anonymous class has no `head`.
    pub(crate) fn of(
        (db, unit): (&dyn Db, Unit),
        place: &Place,
        head: Option<&ast::TypeDecl>,
        body: Option<&ast::ClassBody>,
    ) -> Self {
        let class = Source::read(head, body, &place.imports);
        let accessors = Accessors::among(&class.annotations).within(&place.accessors);
        let plan = Self {
            inside: Place { accessors, ..place.clone() },
            modifiers: Modifiers::empty(),
            member_modifiers: FxHashMap::default(),
            field_marks: Vec::new(),
            members: Members::of(&class),
            classes: Vec::new(),
            doubt: None,
            is_open: false,
            are_classes_open: false,
            has_extension_methods: class.annotations.has(Marker::ExtensionMethod),
            is_helper: class.annotations.has(Marker::Helper),
        };
        let is_used = vec![false; class.fields.len()];
        Planner { class, config: config(db, unit), plan, is_used }.run()
    }
}

impl Planner<'_> {
    fn run(mut self) -> Plan {
        self.note_unmodelled();
        self.on(Marker::UtilityClass, Self::utility_class);
        self.attempt(Self::field_defaults);
        self.add_classes(Self::builders);
        self.add_classes(|it| it.if_annotated(Marker::SuperBuilder, Self::super_builder));
        self.on(Marker::Value, Self::value_defaults);
        self.attempt(Self::constructors);
        self.attempt(Self::accessors);
        self.object_methods();
        self.attempt(Self::loggers);
        self.attempt(Self::locks);
        self.add_classes(|it| it.if_annotated(Marker::FieldNameConstants, Self::field_names));
        let used = self.is_used.iter().enumerate().filter(|it| *it.1);
        self.plan.field_marks.extend(used.map(|(index, _)| (index, form::USED_BY_GENERATED)));
        self.plan.is_open |= !self.class.is_whole && !self.plan.members.generated.is_empty();
        self.plan
    }

    fn note_unmodelled(&mut self) {
        let Source { annotations, fields, functions, .. } = &self.class;
        let of_members = fields.iter().map(|it| &it.annotations);
        let all = of_members.chain(functions.iter().map(|it| &it.annotations));
        let unmodelled = [annotations].into_iter().chain(all).flat_map(|it| &it.0).find(|it| {
            matches!(it.marker, Marker::Unmodelled | Marker::ExtensionMethod | Marker::Helper)
        });
        if let Some(at) = unmodelled.map(|it| it.at) {
            self.attempt(|_| Err(Doubt::Unmodelled(at)));
        }
    }

    /// Takes a step. If that cannot be done, the class is left open.
    fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Read<()>) {
        if let Err(doubt) = step(self) {
            self.plan.is_open = true;
            self.plan.doubt.get_or_insert(doubt);
        }
    }

    /// Takes a step that may complete a member class.
    fn add_classes(&mut self, step: impl FnOnce(&mut Self) -> Read<()>) {
        self.attempt(|it| step(it).inspect_err(|_| it.plan.are_classes_open = true));
    }

    fn on(&mut self, marker: Marker, step: fn(&mut Self, &Annotation) -> Read<()>) {
        self.attempt(|it| it.if_annotated(marker, step));
    }

    fn if_annotated(
        &mut self,
        marker: Marker,
        step: fn(&mut Self, &Annotation) -> Read<()>,
    ) -> Read<()> {
        self.annotation(marker).map_or(Ok(()), |it| step(self, &it))
    }

    fn annotation(&self, marker: Marker) -> Option<Annotation> {
        self.class.annotations.get(marker).cloned()
    }

    /// The first of these annotations that the class has.
    fn any_annotation(&self, markers: &[Marker]) -> Option<Annotation> {
        markers.iter().find_map(|&it| self.annotation(it))
    }

    fn accessors_of(&self, field: &Annotations, asker: &Annotation) -> Read<Accessors> {
        let accessors = Accessors::among(field).within(&self.plan.inside.accessors);
        if !accessors.is_unreadable {
            return Ok(accessors);
        }
        let written =
            field.get(Marker::Accessors).or(self.class.annotations.get(Marker::Accessors));
        Err(written.unwrap_or(asker).unreadable())
    }

    /// The fields that pass `test`, which generated code then uses.
    fn use_fields(&mut self, test: impl Fn(&Variable) -> bool) -> Vec<Variable> {
        let all = self.class.fields.iter().zip(&mut self.is_used);
        let passing = all.filter(|(field, _)| test(field)).map(|(field, is_used)| {
            *is_used = true;
            field.clone()
        });
        passing.collect()
    }

    /// The member class of this name: one that is planned already, one that the source has begun, or a
    /// new one with these modifiers.
    fn member_class(&mut self, name: &str, at: TextRange, modifiers: Modifiers) -> &mut Nested {
        let classes = &mut self.plan.classes;
        let index = classes.iter().position(|it| it.name == name).unwrap_or_else(|| {
            let is_it = |it: &&ast::TypeDecl| it.name().is_some_and(|it| text_of(it) == name);
            let begun = self.class.classes.iter().find(is_it).cloned();
            let source = begun.as_ref().map(|it| {
                Source::read(Some(it), it.class_body().as_ref(), &self.plan.inside.imports)
            });
            classes.push(Nested {
                name: name.to_owned(),
                at,
                begun,
                is_enum: false,
                modifiers,
                generics: Generics::None,
                more_parameters: Vec::new(),
                extends: None,
                parents: Vec::new(),
                members: source.as_ref().map(Members::of).unwrap_or_default(),
            });
            classes.len() - 1
        });
        &mut classes[index]
    }
}
