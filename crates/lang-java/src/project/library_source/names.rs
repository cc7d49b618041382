//! The types and values of a class file as source text, with the imports that those need.

use std::collections::BTreeMap;

use scopewell_class_files::{
    Annotation, ClassName, ClassType, Constant, ElementValue, Type, TypeParameter,
};

use crate::presentation::quoted;

/// Gives each class its simple name, unless another has taken that.
pub(super) struct Names {
    package: String,
    /// The package of the top-level class that each simple name means, if it means one.
    taken: BTreeMap<String, Option<String>>,
}

impl Names {
    /// For the file of `class`, in which the `nested` names mean member classes.
    pub(super) fn new(package: &str, class: &str, nested: impl Iterator<Item = String>) -> Self {
        let mut taken = BTreeMap::from_iter(nested.map(|it| (it, None)));
        taken.insert(class.to_owned(), Some(package.to_owned()));
        Self { package: package.to_owned(), taken }
    }

    pub(super) fn imports(&self) -> Vec<String> {
        let is_implied = |package: &str| ["java.lang", "", &self.package].contains(&package);
        let classes =
            self.taken.iter().filter_map(|(name, package)| Some((package.as_ref()?, name)));
        let imported = classes.filter(|(package, _)| !is_implied(package));
        let mut lines = Vec::from_iter(imported.map(|(it, name)| format!("import {it}.{name};\n")));
        lines.sort();
        lines
    }

    pub(super) fn class(&mut self, ClassName { package, path }: &ClassName) -> String {
        let top = path.first().cloned().unwrap_or_default();
        let meant = self.taken.entry(top).or_insert_with(|| Some(package.clone()));
        match meant.as_ref() == Some(package) || package.is_empty() {
            true => path.join("."),
            false => format!("{package}.{}", path.join(".")),
        }
    }

    pub(super) fn class_type(&mut self, ty: &ClassType) -> String {
        match &ty.arguments[..] {
            [] => self.class(&ty.name),
            arguments => format!("{}<{}>", self.class(&ty.name), self.types(arguments, ", ")),
        }
    }

    pub(super) fn ty(&mut self, ty: &Type) -> String {
        match ty {
            Type::Primitive(keyword) => (*keyword).to_owned(),
            Type::Class(class) => self.class_type(class),
            Type::Array(element) => format!("{}[]", self.ty(element)),
            Type::Variable(name) => name.clone(),
            Type::Any => "?".to_owned(),
            Type::Extends(bound) => format!("? extends {}", self.ty(bound)),
            Type::Super(bound) => format!("? super {}", self.ty(bound)),
        }
    }

    pub(super) fn types(&mut self, types: &[Type], separator: &str) -> String {
        Vec::from_iter(types.iter().map(|it| self.ty(it))).join(separator)
    }

    pub(super) fn type_parameters(&mut self, parameters: &[TypeParameter]) -> String {
        let each = parameters.iter().map(|it| match self.types(&it.bounds, " & ").as_str() {
            "" | "Object" => it.name.clone(),
            bounds => format!("{} extends {bounds}", it.name),
        });
        let listed = Vec::from_iter(each).join(", ");
        if listed.is_empty() { listed } else { format!("<{listed}>") }
    }

    pub(super) fn annotation(&mut self, annotation: &Annotation) -> String {
        let name = self.class(&annotation.interface);
        let elements = annotation.elements.iter();
        let elements = elements.map(|(name, it)| format!("{name} = {}", self.value(it)));
        match Vec::from_iter(elements).join(", ") {
            elements if elements.is_empty() => format!("@{name}"),
            elements => format!("@{name}({elements})"),
        }
    }

    pub(super) fn value(&mut self, value: &ElementValue) -> String {
        match value {
            ElementValue::Constant(constant) => literal(constant),
            ElementValue::Enum(class, name) => format!("{}.{name}", self.class(class)),
            ElementValue::Class(ty) => format!("{}.class", self.ty(ty)),
            ElementValue::Annotation(annotation) => self.annotation(annotation),
            ElementValue::Array(values) => {
                format!("{{{}}}", Vec::from_iter(values.iter().map(|it| self.value(it))).join(", "))
            }
            ElementValue::Unreadable => "null".to_owned(),
        }
    }
}

pub(super) fn literal(constant: &Constant) -> String {
    // No literal is infinite or not a number, but a division by zero is.
    let quotient = |value: f64, suffix| {
        let dividend = if value.is_nan() { 0.0 } else { value.signum() };
        format!("{dividend:?}{suffix} / 0.0{suffix}")
    };
    match constant {
        Constant::Boolean(value) => value.to_string(),
        Constant::Char(unit) => quoted([*unit], '\''),
        Constant::Int(value) => value.to_string(),
        Constant::Long(value) => format!("{value}L"),
        Constant::Float(value) if value.is_finite() => format!("{value:?}f"),
        Constant::Float(value) => quotient(f64::from(*value), "f"),
        Constant::Double(value) if value.is_finite() => format!("{value:?}"),
        Constant::Double(value) => quotient(*value, ""),
        Constant::String(text) => quoted(text.encode_utf16(), '"'),
        Constant::CodeUnits(units) => quoted(units.iter().copied(), '"'),
    }
}
