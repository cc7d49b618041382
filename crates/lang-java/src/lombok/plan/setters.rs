//! The fields and the methods that a builder has for each of the values that it gathers.

use scopewell_frontend::hir::Modifiers;

use super::Planner;
use crate::{
    lombok::{
        Marker, Member, Type,
        annotation::{Annotation, Read},
        config::Config,
        member::Members,
        naming::{prefixed, singular},
        source::Variable,
    },
    vocabulary::form,
};

const GUAVA: &str = "com.google.common.collect";

/// A field or a parameter that a builder gives a value.
pub(super) struct Slot {
    /// Its name is without any prefix.
    pub(super) variable: Variable,
    has_default: bool,
    singular: Option<Singular>,
}

/// A collection that is filled one element at a time.
struct Singular {
    name: String,
    /// How many values make an element.
    width: usize,
    /// Guava's class, if the collection is built with that.
    guava: Option<String>,
}

/// How the methods that set the slots are declared.
pub(super) struct Setters<'a> {
    pub(super) prefix: &'a str,
    pub(super) access: Modifiers,
    pub(super) result: Type,
    pub(super) config: &'a Config,
}

impl Planner<'_> {
    /// The slots of a builder of the class. The initializers of its fields with `@Builder.Default` are
    /// moved away.
    pub(super) fn slots_of_class(&mut self, builder: &Annotation) -> Read<Vec<Slot>> {
        let is_value = self.class.annotations.has(Marker::Value);
        let mut slots = Vec::new();
        for index in 0..self.class.fields.len() {
            let field = &self.class.fields[index];
            let has_default =
                field.has_initializer && field.annotations.has(Marker::BuilderDefault);
            let is_final = field.is(Modifiers::FINAL)
                || (is_value && !field.annotations.has(Marker::NonFinal));
            if !field.is_property() || (is_final && field.has_initializer && !has_default) {
                continue;
            }
            let stem =
                self.accessors_of(&field.annotations, builder)?.stem(&field.name, self.config);
            let name = stem.unwrap_or_else(|| field.name.clone());
            slots.push(Slot { has_default, ..self.slot(Variable { name, ..field.clone() })? });
            self.is_used[index] = true;
            if has_default {
                self.class.fields[index].has_initializer = false;
                self.plan.field_marks.push((index, form::DEFAULTED_FIELD));
            }
        }
        Ok(slots)
    }

    pub(super) fn slot(&self, variable: Variable) -> Read<Slot> {
        let annotation = variable.annotations.get(Marker::Singular);
        let singular = annotation.map(|it| self.singular(&variable, it)).transpose()?;
        Ok(Slot { variable, has_default: false, singular })
    }

    fn singular(&self, variable: &Variable, annotation: &Annotation) -> Read<Singular> {
        annotation.takes_only(&["value", "ignoreNullCollections"])?;
        let name = annotation.nonempty_word("value")?.or_else(|| singular(&variable.name));
        let class = variable.type_name().unwrap_or_default();
        let (plain, is_guavas) =
            class.strip_prefix("Immutable").map_or((class.as_str(), false), |it| (it, true));
        let (width, guava) = match plain {
            "Iterable" | "Collection" | "List" => (1, "List"),
            "Set" => (1, plain),
            "SortedSet" | "NavigableSet" => (1, "SortedSet"),
            "Map" | "BiMap" => (2, plain),
            "SortedMap" | "NavigableMap" => (2, "SortedMap"),
            "Table" => (3, plain),
            _ => return Err(annotation.unreadable()),
        };
        let is_guavas = is_guavas || self.config.is_on("lombok.singular.useGuava");
        let guava = is_guavas.then(|| format!("Immutable{guava}"));
        Ok(Singular { name: name.ok_or(annotation.unreadable())?, width, guava })
    }
}

impl Setters<'_> {
    pub(super) fn add(&self, slots: &[Slot], builder: &mut Members) {
        for slot in slots {
            match &slot.singular {
                Some(singular) => self.add_collection(&slot.variable, singular, builder),
                None => self.add_value(slot, builder),
            }
        }
    }

    fn add_value(&self, Slot { variable, has_default, .. }: &Slot, builder: &mut Members) {
        let suffix = if *has_default { "$value" } else { "" };
        builder.add_if_absent(field(variable, suffix, variable.ty.clone()));
        if *has_default {
            builder.add_if_absent(field(variable, "$set", Type::BOOLEAN));
        }
        let setter = self.method(self.prefix, &variable.name, variable);
        builder.add_if_name_is_free(setter.taking([variable.ty.clone()]));
    }

    fn add_collection(&self, variable: &Variable, singular: &Singular, builder: &mut Members) {
        let parts = (0..singular.width).map(|it| Type::Element(Box::new(variable.ty.clone()), it));
        let parts: Vec<_> = parts.collect();
        let list = |it: &Type| Type::Library("java.util/ArrayList".to_owned(), vec![it.clone()]);
        match (&singular.guava, &parts[..]) {
            (Some(class), _) => {
                let ty = Type::Library(format!("{GUAVA}/{class}.Builder"), parts.clone());
                builder.add_if_absent(field(variable, "", ty));
            }
            (None, [key, value]) => {
                builder.add_if_absent(field(variable, "$key", list(key)));
                builder.add_if_absent(field(variable, "$value", list(value)));
            }
            (None, _) => builder.add_if_absent(field(variable, "", list(&parts[0]))),
        }
        let many = match (singular.width, &singular.guava) {
            (1, None) => "java.util/Collection".to_owned(),
            (1, Some(_)) => "java.lang/Iterable".to_owned(),
            (2, _) => "java.util/Map".to_owned(),
            _ => format!("{GUAVA}/Table"),
        };
        let wildcards = parts.iter().map(|it| Type::Extends(Box::new(it.clone())));
        let many = Type::Library(many, wildcards.collect());
        builder.add(self.method(self.prefix, &singular.name, variable).taking(parts));
        builder.add(self.method(self.prefix, &variable.name, variable).taking([many]));
        builder.add(self.method("clear", &variable.name, variable));
    }

    fn method(&self, prefix: &str, stem: &str, variable: &Variable) -> Member {
        let name = prefixed(prefix, stem, self.config);
        let method = Member::method(&name, variable.at, self.access, self.result.clone());
        Member { whole: Some(variable.whole), ..method }
    }
}

fn field(variable: &Variable, suffix: &str, ty: Type) -> Member {
    Member::field(&format!("{}{suffix}", variable.name), variable.at, Modifiers::PRIVATE, ty)
}
