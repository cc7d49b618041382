//! The annotations that add modifiers: `@UtilityClass`, `@FieldDefaults` and `@Value`.

use scopewell_frontend::{
    hir::Modifiers,
    syntax::{Ranged, TextRange},
};

use super::Planner;
use crate::{
    generated::Kind,
    lombok::{
        Marker, Member,
        annotation::{Annotation, Level, Read},
    },
    lower::ACCESS,
};

impl Planner<'_> {
    pub(super) fn utility_class(&mut self, annotation: &Annotation) -> Read<()> {
        annotation.takes_only(&[])?;
        if !self.class.is(Kind::ClassKw) {
            return Ok(());
        }
        self.modify_class(Modifiers::FINAL | Modifiers::STATIC);
        self.class.fields.iter_mut().for_each(|it| it.modifiers |= Modifiers::STATIC);
        let mut names = Vec::from_iter(self.class.fields.iter().map(|it| it.at));
        for method in self.class.functions.iter_mut().filter(|it| !it.is_constructor()) {
            method.modifiers |= Modifiers::STATIC;
            names.push(method.at);
        }
        names.extend(self.class.classes.iter().filter_map(|it| Some(it.name()?.range())));
        names.into_iter().for_each(|it| self.modify_member(it, Modifiers::STATIC));
        let constructor = Member::constructor(&self.class.name, annotation.at, Modifiers::PRIVATE);
        self.plan.members.add_if_absent(constructor);
        Ok(())
    }

    pub(super) fn field_defaults(&mut self) -> Read<()> {
        let (mut level, mut make_final) = (None, None);
        if let Some(annotation) = self.annotation(Marker::FieldDefaults) {
            annotation.takes_only(&["level", "makeFinal"])?;
            level = annotation.level("level")?.flatten();
            make_final = annotation.flag("makeFinal")?;
        }
        let is_private = self.config.is_on("lombok.fieldDefaults.defaultPrivate");
        let is_final = self.config.is_on("lombok.fieldDefaults.defaultFinal");
        self.modify_fields(
            level.or(is_private.then_some(Modifiers::PRIVATE)),
            make_final.unwrap_or(is_final),
        );
        Ok(())
    }

    pub(super) fn value_defaults(&mut self, _: &Annotation) -> Read<()> {
        if !self.class.annotations.has(Marker::NonFinal) {
            self.modify_class(Modifiers::FINAL);
        }
        if !self.class.annotations.has(Marker::FieldDefaults) {
            self.modify_fields(Some(Modifiers::PRIVATE), true);
        }
        Ok(())
    }

    fn modify_fields(&mut self, level: Level, make_final: bool) {
        for index in 0..self.class.fields.len() {
            let (field, mut added) = (&mut self.class.fields[index], Modifiers::empty());
            if !field.modifiers.intersects(ACCESS) && !field.annotations.has(Marker::PackagePrivate)
            {
                added |= level.unwrap_or_default() - Modifiers::PACKAGE;
            }
            if make_final && !field.annotations.has(Marker::NonFinal) {
                added |= Modifiers::FINAL;
            }
            if field.is_property() && !added.is_empty() {
                field.modifiers |= added;
                let at = field.at;
                self.modify_member(at, added);
            }
        }
    }

    fn modify_class(&mut self, added: Modifiers) {
        self.class.modifiers |= added;
        self.plan.modifiers |= added;
    }

    fn modify_member(&mut self, name: TextRange, added: Modifiers) {
        *self.plan.member_modifiers.entry(name.start()).or_default() |= added;
    }
}
