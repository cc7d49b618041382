//! The annotations that generate fields: loggers, locks and `@FieldNameConstants`.

use scopewell_frontend::hir::Modifiers;

use super::Planner;
use crate::lombok::{
    Marker, Member, MemberKind, Type,
    annotation::{Annotation, Read},
    imports::key_of,
    naming::constant_case,
    source::Variable,
};

impl Planner<'_> {
    pub(super) fn loggers(&mut self) -> Read<()> {
        for annotation in &self.class.annotations.0 {
            let class = match annotation.marker {
                Marker::Log(class) => class.to_owned(),
                Marker::CustomLog => {
                    let declaration = self.config.text("lombok.log.custom.declaration");
                    declaration.and_then(custom_logger).ok_or(annotation.unreadable())?
                }
                _ => continue,
            };
            annotation.takes_only(&["topic", "access"])?;
            let Some(access) = annotation.level("access")?.unwrap_or(Some(Modifiers::PRIVATE))
            else {
                continue;
            };
            let mut modifiers = access | Modifiers::FINAL;
            modifiers.set(
                Modifiers::STATIC,
                self.config.flag("lombok.log.fieldIsStatic") != Some(false),
            );
            let name = self.config.text("lombok.log.fieldName").unwrap_or("log");
            let ty = Type::Library(class, Vec::new());
            self.plan.members.add_if_absent(Member::field(name, annotation.at, modifiers, ty));
        }
        Ok(())
    }

    pub(super) fn locks(&mut self) -> Read<()> {
        for method in &self.class.functions {
            for annotation in &method.annotations.0 {
                if let Marker::Lock(class) = annotation.marker
                    && annotation.nonempty_word("value")?.is_none()
                {
                    let level = method.modifiers & Modifiers::STATIC;
                    let name = if level.is_empty() { "$lock" } else { "$LOCK" };
                    let modifiers = Modifiers::PRIVATE | Modifiers::FINAL | level;
                    let ty = Type::Library(class.to_owned(), Vec::new());
                    self.plan.members.add_if_absent(Member::field(
                        name,
                        annotation.at,
                        modifiers,
                        ty,
                    ));
                }
            }
        }
        Ok(())
    }

    pub(super) fn field_names(&mut self, annotation: &Annotation) -> Read<()> {
        annotation.takes_only(&["level", "asEnum", "innerTypeName", "onlyExplicitlyIncluded"])?;
        let Some(access) = annotation.level_or_public("level")? else { return Ok(()) };
        let is_enum = annotation.flag("asEnum")? == Some(true);
        let is_choosy = annotation.flag("onlyExplicitlyIncluded")? == Some(true);
        let configured = self.config.text("lombok.fieldNameConstants.innerTypeName");
        let name = annotation.nonempty_word("innerTypeName")?;
        let name = name.as_deref().or(configured).unwrap_or("Fields");
        let is_upper_case = self.config.is_on("lombok.fieldNameConstants.uppercase");
        let fields = self.use_fields(|it| has_a_constant(it, is_choosy));
        if fields.is_empty() {
            return Ok(());
        }
        let (at, fixed) = (annotation.at, Modifiers::STATIC | Modifiers::FINAL);
        let class = self.member_class(name, at, access | fixed);
        class.is_enum = is_enum;
        // Versions differ on the constructor of a begun class, which another such class may extend.
        if class.begun.is_none() {
            class.members.add(Member::constructor(name, at, Modifiers::PRIVATE));
        }
        for field in fields {
            let name = if is_upper_case { constant_case(&field.name) } else { field.name.clone() };
            let kind =
                if is_enum { MemberKind::EnumConstant } else { MemberKind::Constant(field.name) };
            let constant = Member::field(
                &name,
                field.at,
                Modifiers::PUBLIC | fixed,
                Type::java_lang("String"),
            );
            class.members.add_if_absent(Member { kind, ..constant });
        }
        if is_enum && class.begun.is_none() {
            let (own, shared) =
                (Type::Member(name.to_owned(), Vec::new()), Modifiers::PUBLIC | Modifiers::STATIC);
            let all = Type::Array(Box::new(own.clone()));
            class.members.add(Member::method("values", at, shared, all));
            class.members.add(
                Member::method("valueOf", at, shared, own).taking([Type::java_lang("String")]),
            );
        }
        Ok(())
    }
}

fn has_a_constant(field: &Variable, only_if_included: bool) -> bool {
    !field.annotations.has(Marker::FieldNameExclude)
        && (field.annotations.has(Marker::FieldNameInclude)
            || (!only_if_included && field.is_property()))
}

/// The key of the logger's class in `[LoggerType] FactoryType.method(…)`.
fn custom_logger(declaration: &str) -> Option<String> {
    let head = declaration.split_once('(')?.0;
    Some(key_of(head.split_once(' ').or_else(|| head.rsplit_once('.'))?.0).to_string())
}
