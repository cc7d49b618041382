//! What is written on declarations, as text.

use std::fmt::{self, Write};

use super::Printer;
use crate::{AnnotationId, Carrier, DeclId, Fact, NodeId, WrittenType, WrittenValue, with_stack};

impl Printer<'_> {
    /// A line for each fact of `decl`, and of the parameters in its type.
    pub(super) fn facts_of(&mut self, decl: DeclId) -> fmt::Result {
        let hir = self.hir;
        self.facts(decl.into(), "  ")?;
        if let Some(WrittenType::Function { parameters, .. }) = hir[decl].ty.map(|it| &hir[it]) {
            for (index, &ty) in parameters.iter().enumerate() {
                self.facts(Carrier::Parameter(ty), &format!("  parameter {index}: "))?;
            }
        }
        Ok(())
    }

    pub(super) fn facts(&mut self, carrier: Carrier, prefix: &str) -> fmt::Result {
        for fact in self.hir.facts(carrier) {
            let text = self.fact(fact);
            writeln!(self.out, "  {prefix}{text}")?;
        }
        Ok(())
    }

    pub(super) fn fact(&self, fact: &Fact) -> String {
        match *fact {
            Fact::Annotation(id) => self.annotation(id),
            Fact::PropagatedAnnotation(id) => format!("{} if it applies", self.annotation(id)),
            Fact::Deprecated => "deprecated".to_owned(),
            Fact::Form(form) => format!("form {form}"),
            Fact::TypeParameter(decl) => format!("type parameter {}", self.hir[decl].name),
            Fact::Extends(ty) => format!("extends {}", self.ty(ty)),
            Fact::Implements(ty) => format!("implements {}", self.ty(ty)),
            Fact::Permits(ty) => format!("permits {}", self.ty(ty)),
            Fact::Throws(ty) => format!("throws {}", self.ty(ty)),
            Fact::Receiver(ty) => format!("receiver {}", self.ty(ty)),
            Fact::DefaultValue(ref value) => format!("default {}", self.value(value)),
            Fact::Width(width) => format!("width {}", self.operand(width)),
            Fact::Padding { ty, width, position } => {
                format!("padding {}: {} before member {position}", self.operand(width), self.ty(ty))
            }
            Fact::Underlying(ty) => format!("underlying {}", self.ty(ty)),
            Fact::Qualifiers(qualifiers) => Vec::from_iter(qualifiers.words()).join(" "),
            Fact::Length(length) => format!("length {}", self.operand(length)),
            Fact::Constants(ref all) => format!("with {} constants", all.len()),
            Fact::CompleteFrom { .. } => "defined".to_owned(),
            Fact::Packing(bytes) => format!("packed to {bytes}"),
            Fact::Digits(ref digits) => format!("of {digits}"),
        }
    }

    fn annotation(&self, id: AnnotationId) -> String {
        let annotation = &self.hir[id];
        let arguments = annotation.arguments.iter().map(|(name, value)| match name {
            Some(name) => format!("{name} = {}", self.value(value)),
            None => self.value(value),
        });
        format!("@{}({})", annotation.name, Vec::from_iter(arguments).join(", "))
    }

    fn value(&self, value: &WrittenValue) -> String {
        with_stack(|| match value {
            WrittenValue::Missing => "?".to_owned(),
            &WrittenValue::Expression(node) => self.operand(node),
            &WrittenValue::Type(ty) => self.ty(ty),
            WrittenValue::Member(ty, name) => format!("{}.{name}", self.ty(*ty)),
            WrittenValue::Text(text) => text.to_string(),
            &WrittenValue::Annotation(inner) => self.annotation(inner),
            WrittenValue::List(all) => {
                format!("{{{}}}", Vec::from_iter(all.iter().map(|it| self.value(it))).join(", "))
            }
        })
    }

    /// The whole of it is among the roots.
    fn operand(&self, node: NodeId) -> String {
        format!("<{}>", self.head(node))
    }
}
