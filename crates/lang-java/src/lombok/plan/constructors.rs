//! The annotations that generate constructors, but for those of builders.

use scopewell_frontend::{hir::Modifiers, syntax::TextRange};

use super::Planner;
use crate::{
    generated::Kind,
    lombok::{
        Generics, Marker, Member, MemberKind, Type,
        annotation::{Annotation, Read},
        source::{Function, Variable},
    },
    vocabulary::form,
};

/// Where a class has one of these, no other annotation implies a constructor.
pub(super) const EXPLICIT: [Marker; 3] =
    [Marker::NoArgsConstructor, Marker::RequiredArgsConstructor, Marker::AllArgsConstructor];

impl Planner<'_> {
    pub(super) fn constructors(&mut self) -> Read<()> {
        if !self.class.is(Kind::ClassKw) && !self.class.is(Kind::EnumKw) {
            return Ok(());
        }
        for marker in EXPLICIT {
            self.if_annotated(marker, Self::explicit_constructor)?;
        }
        self.if_annotated(Marker::Value, Self::implied_constructor)?;
        self.if_annotated(Marker::Data, Self::implied_constructor)?;
        self.if_annotated(Marker::StandardException, Self::exception_constructors)
    }

    fn explicit_constructor(&mut self, annotation: &Annotation) -> Read<()> {
        annotation.takes_only(&["access", "staticName", "force"])?;
        let Some(access) = annotation.level_or_public("access")? else { return Ok(()) };
        let factory = annotation.nonempty_word("staticName")?;
        let leaves_finals = annotation.marker == Marker::NoArgsConstructor
            && annotation.flag("force")? != Some(true);
        let own = if factory.is_some() { Modifiers::PRIVATE } else { access };
        let parameters = self.parameters_for(annotation.marker);
        let constructor = self.constructor(annotation.at, own).taking(parameters.clone());
        let mark = leaves_finals.then_some(form::LEAVES_FINALS);
        self.plan.members.add(Member { mark, ..constructor });
        self.add_factory(factory, annotation.at, access, parameters);
        Ok(())
    }

    fn implied_constructor(&mut self, annotation: &Annotation) -> Read<()> {
        annotation.takes_only(&["staticConstructor"])?;
        let (at, factory) = (annotation.at, annotation.nonempty_word("staticConstructor")?);
        if self.any_annotation(&EXPLICIT).is_none() && !self.class.annotations.has(Marker::Builder)
        {
            let own = if factory.is_some() { Modifiers::PRIVATE } else { Modifiers::PUBLIC };
            let parameters = self.parameters_for(annotation.marker);
            let constructor = self.constructor(at, own).taking(parameters.clone());
            self.plan.members.add_if_absent(constructor);
            self.add_factory(factory, at, Modifiers::PUBLIC, parameters);
        }
        if self.config.is_on("lombok.noArgsConstructor.extraPrivate")
            && !self.class.has_superclass()
            && !self.has_constructor_without_parameters()
        {
            self.plan.members.add(self.constructor(at, Modifiers::PRIVATE));
        }
        Ok(())
    }

    fn exception_constructors(&mut self, annotation: &Annotation) -> Read<()> {
        annotation.takes_only(&["access"])?;
        let access = annotation.level_or_public("access")?.unwrap_or(Modifiers::PUBLIC);
        for classes in [&[][..], &["String"], &["Throwable"], &["String", "Throwable"]] {
            let is_it = |it: &Function| {
                let written = it.parameters.iter().map(|it| it.type_name().unwrap_or_default());
                it.is_constructor() && written.eq(classes.iter().copied())
            };
            if !self.class.functions.iter().any(is_it) {
                let parameters = Vec::from_iter(classes.iter().map(|it| Type::java_lang(it)));
                let constructor = self.constructor(annotation.at, access).taking(parameters);
                self.plan.members.add(Member { mark: Some(form::PASSES_ARGUMENTS), ..constructor });
            }
        }
        Ok(())
    }

    pub(super) fn constructor(&self, at: TextRange, access: Modifiers) -> Member {
        let access = if self.class.is(Kind::EnumKw) { Modifiers::PRIVATE } else { access };
        Member::constructor(&self.class.name, at, access)
    }

    fn parameters_for(&mut self, marker: Marker) -> Vec<Type> {
        let fields = match marker {
            Marker::AllArgsConstructor | Marker::Value => self.use_fields(Variable::is_settable),
            Marker::RequiredArgsConstructor | Marker::Data => self.use_fields(is_required),
            _ => Vec::new(),
        };
        fields.into_iter().map(|it| it.ty).collect()
    }

    fn add_factory(
        &mut self,
        name: Option<String>,
        at: TextRange,
        access: Modifiers,
        parameters: Vec<Type>,
    ) {
        if let Some(name) = name {
            let method = Member::method(&name, at, access | Modifiers::STATIC, Type::Own);
            self.plan.members.add(Member { generics: Generics::OfClass, parameters, ..method });
        }
    }

    fn has_constructor_without_parameters(&self) -> bool {
        let is_generated =
            |it: &Member| matches!(it.kind, MemberKind::Constructor) && it.parameters.is_empty();
        self.class.annotations.has(Marker::NoArgsConstructor)
            || self.class.functions.iter().any(|it| it.is_constructor() && it.parameters.is_empty())
            || self.plan.members.generated.iter().any(is_generated)
    }
}

fn is_required(field: &Variable) -> bool {
    field.is_property()
        && !field.has_initializer
        && (field.is(Modifiers::FINAL) || field.annotations.has(Marker::NonNull))
}
