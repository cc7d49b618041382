//! The types of what Lombok generates.

use scopewell_frontend::{
    hir::{Builder, DeclId, Name, Route, TypeId, WrittenType, with_stack},
    syntax::TextRange,
};

use super::{Generator, extended};
use crate::{
    lombok::Type,
    lower::{implicit::java_lang, types::own_type},
    vocabulary::{form, primitive},
};

impl Generator {
    pub(super) fn types(&self, b: &mut Builder<'_>, all: &[Type], at: TextRange) -> Vec<TypeId> {
        all.iter().map(|it| self.ty(b, it, at)).collect()
    }

    pub(super) fn ty(&self, b: &mut Builder<'_>, ty: &Type, at: TextRange) -> TypeId {
        self.known_type(b, ty, at).unwrap_or_else(|| b.primitive(None, at))
    }

    fn known_type(&self, b: &mut Builder<'_>, ty: &Type, at: TextRange) -> Option<TypeId> {
        Some(match ty {
            Type::Field(_) | Type::Parameter(..) | Type::Result(_) => {
                let written = self.written(b, ty)?;
                self.copy(b, written, at)
            }
            Type::Element(collection, index) => {
                match element(b, self.written(b, collection)?, *index) {
                    Some(written) => self.copy(b, written, at),
                    None => java_lang(b, "Object", at),
                }
            }
            Type::Primitive(keyword) => b.primitive(primitive::named(keyword), at),
            Type::Library(key, arguments) => {
                let class = b.ty(WrittenType::Computed(Name::new(key)), at);
                match &self.types(b, arguments, at)[..] {
                    [] => class,
                    all => own_type(b, form::COMPILED_GENERIC, [&[class], all].concat(), at),
                }
            }
            Type::Own => {
                let names = self.own_variables.iter().map(|&it| b.lowered()[it].name.to_string());
                let arguments: Vec<_> = names.map(Type::Variable).collect();
                self.applied(b, self.class, &arguments, at)
            }
            Type::Member(name, arguments) => {
                let class = named(b, &self.classes, name)?;
                self.applied(b, class, arguments, at)
            }
            Type::SuperBuilder(last) => {
                let (class, written) = self.superclass(b)?;
                let mut parts = vec![class];
                parts.extend(written.into_iter().map(|it| self.copy(b, it, at)));
                parts.extend(self.types(b, last, at));
                own_type(b, form::BUILDER_OF, parts, at)
            }
            Type::Variable(name) => {
                let variable = named(b, &self.variables, name);
                let variable = variable.or_else(|| named(b, &self.own_variables, name))?;
                b.ty(WrittenType::Declared(variable), at)
            }
            Type::Any => own_type(b, form::ANY, [], at),
            Type::Extends(bound) => {
                let bound = self.ty(b, bound, at);
                own_type(b, form::EXTENDS, [bound], at)
            }
            Type::Array(element) => {
                let element = self.ty(b, element, at);
                b.ty(WrittenType::Array { element, length: None }, at)
            }
        })
    }

    fn applied(
        &self,
        b: &mut Builder<'_>,
        class: DeclId,
        arguments: &[Type],
        at: TextRange,
    ) -> TypeId {
        let parts = [vec![b.ty(WrittenType::Declared(class), at)], self.types(b, arguments, at)];
        own_type(b, form::GENERATED_GENERIC, parts.concat(), at)
    }

    /// The type in the source that `ty` stands for.
    fn written(&self, b: &Builder<'_>, ty: &Type) -> Option<TypeId> {
        let hir = b.lowered();
        let signature = |index: usize| match &hir[hir[*self.functions.get(index)?].ty?] {
            WrittenType::Function { parameters, result, .. } => Some((parameters, *result)),
            _ => None,
        };
        match *ty {
            Type::Field(index) => hir[self.field(index)?].ty,
            Type::Parameter(function, index) => signature(function)?.0.get(index).copied(),
            Type::Result(function) => Some(signature(function)?.1),
            _ => None,
        }
    }

    /// `written` with the generated type variables in place of their namesakes. Where it has none of
    /// those, it is shared.
    pub(super) fn copy(&self, b: &mut Builder<'_>, written: TypeId, at: TextRange) -> TypeId {
        if self.variables.is_empty() {
            return written;
        }
        let original = b.lowered()[written].clone();
        let copy = with_stack(|| match original {
            WrittenType::Named { name, .. } if b.lowered()[name].route == Route::Scope => {
                named(b, &self.variables, b.lowered()[name].name.as_str())
                    .map(WrittenType::Declared)
            }
            WrittenType::Array { element, length } => {
                let copy = self.copy(b, element, at);
                (copy != element).then_some(WrittenType::Array { element: copy, length })
            }
            WrittenType::Extension { tag, parts } => {
                let copies: Box<[_]> = parts.iter().map(|&it| self.copy(b, it, at)).collect();
                let tag = if tag == form::GENERIC { form::GENERATED_GENERIC } else { tag };
                (copies != parts).then_some(WrittenType::Extension { tag, parts: copies })
            }
            _ => None,
        });
        copy.map_or(written, |it| b.ty(it, at))
    }

    /// The name of the superclass, and its type arguments.
    fn superclass(&self, b: &Builder<'_>) -> Option<(TypeId, Vec<TypeId>)> {
        let written = *extended(b, self.class).first()?;
        match &b.lowered()[written] {
            WrittenType::Extension { tag: form::GENERIC, parts } => {
                parts.split_first().map(|(&class, arguments)| (class, arguments.to_vec()))
            }
            _ => Some((written, Vec::new())),
        }
    }
}

fn named(b: &Builder<'_>, all: &[DeclId], name: &str) -> Option<DeclId> {
    all.iter().copied().find(|&it| b.lowered()[it].name.as_str() == name)
}

/// The upper bound of a type argument, unless that is only `Object`.
fn element(b: &Builder<'_>, collection: TypeId, index: usize) -> Option<TypeId> {
    let hir = b.lowered();
    let WrittenType::Extension { tag: form::GENERIC, parts } = &hir[collection] else {
        return None;
    };
    let argument = *parts.get(index + 1)?;
    match &hir[argument] {
        WrittenType::Extension { tag: form::EXTENDS, parts } => parts.first().copied(),
        WrittenType::Extension { tag: form::ANY | form::SUPER, .. } => None,
        _ => Some(argument),
    }
}
