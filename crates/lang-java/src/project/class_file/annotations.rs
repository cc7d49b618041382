//! A class file's annotations, as the facts that source would give.

use scopewell_class_files::{Annotation, ElementValue};
use scopewell_frontend::hir::{
    AnnotationId, AnnotationIdentity, Builder, Carrier, Fact, Name, WrittenValue,
};

use super::{Lowerer, NOWHERE, constants, named_class};

impl Lowerer<'_> {
    pub(super) fn annotate(&self, b: &mut Builder<'_>, carrier: Carrier, all: &[Annotation]) {
        for annotation in all {
            let annotation = self.annotation(b, annotation);
            b.fact(carrier, Fact::Annotation(annotation));
        }
    }

    pub(super) fn element_value(&self, b: &mut Builder<'_>, value: &ElementValue) -> WrittenValue {
        match value {
            ElementValue::Constant(constant) => {
                let node = constants::expression(b, constant);
                WrittenValue::Expression(b.declaration_operand(node))
            }
            ElementValue::Enum(class, name) => {
                WrittenValue::Member(named_class(b, class), Name::new(name))
            }
            ElementValue::Class(ty) => WrittenValue::Type(self.ty(b, ty)),
            ElementValue::Annotation(inner) => WrittenValue::Annotation(self.annotation(b, inner)),
            ElementValue::Array(all) => {
                WrittenValue::List(all.iter().map(|it| self.element_value(b, it)).collect())
            }
            ElementValue::Unreadable => WrittenValue::Missing,
        }
    }

    fn annotation(&self, b: &mut Builder<'_>, annotation: &Annotation) -> AnnotationId {
        let Annotation { interface, elements } = annotation;
        let name = Name::new(interface.path.last().map_or("", String::as_str));
        let arguments =
            elements.iter().map(|(name, it)| (Some(Name::new(name)), self.element_value(b, it)));
        let arguments = arguments.collect();
        let identity = AnnotationIdentity::Type(named_class(b, interface));
        b.annotation(name, identity, arguments, NOWHERE)
    }
}
