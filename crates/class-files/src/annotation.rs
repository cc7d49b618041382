//! Annotations (JVMS 4.7.16 to 4.7.22).

use std::cell::Cell;

use cafebabe::attributes::{
    self as raw, AnnotationElementValue, AttributeData, AttributeInfo, TypeAnnotationTarget,
    TypeAnnotationTargetPathKind,
};

use crate::{
    ClassName, Constant, Parameter, Type, TypeParameter,
    signature::{DEPTH_LIMIT, Reader},
};

/// An annotation with the values that were written in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    /// Its interface.
    pub interface: ClassName,
    /// Each element's name and value.
    pub elements: Vec<(String, ElementValue)>,
}

/// The value of an annotation's element.
#[derive(Clone, Debug, PartialEq)]
pub enum ElementValue {
    /// A primitive value or a string.
    Constant(Constant),
    /// The constant of this enum that has this name.
    Enum(ClassName, String),
    /// The class literal of this type.
    Class(Type),
    /// Another annotation.
    Annotation(Annotation),
    /// An array.
    Array(Vec<ElementValue>),
    /// One that is damaged, or nested too deep.
    Unreadable,
}

/// Reads the annotations among the attributes of one class or member.
pub(crate) struct Annotations<'a> {
    pub(crate) attributes: &'a [AttributeInfo<'a>],
    pub(crate) source_name: &'a dyn Fn(&str) -> ClassName,
}

impl Annotations<'_> {
    /// Those of the class or member itself. `ty` is a field's type or a method's result.
    pub(crate) fn own(&self, ty: Option<&Type>) -> Vec<Annotation> {
        let mut all = Vec::new();
        for attribute in self.attributes {
            if let AttributeData::RuntimeVisibleAnnotations(listed)
            | AttributeData::RuntimeInvisibleAnnotations(listed) = &attribute.data
            {
                self.add(&mut all, listed);
            }
        }
        if let Some(ty) = ty {
            let is_own = |it: &_| matches!(it, TypeAnnotationTarget::Empty);
            self.add(&mut all, self.among_modifiers(ty, is_own));
        }
        all
    }

    pub(crate) fn parameters(&self, types: Vec<Type>) -> Vec<Parameter> {
        let mut parameters: Vec<_> =
            types.into_iter().map(|ty| Parameter { ty, annotations: Vec::new() }).collect();
        for attribute in self.attributes {
            if let AttributeData::RuntimeVisibleParameterAnnotations(listed)
            | AttributeData::RuntimeInvisibleParameterAnnotations(listed) = &attribute.data
            {
                // Only some compilers list the parameters that they have put in front.
                for (parameter, listed) in parameters.iter_mut().rev().zip(listed.iter().rev()) {
                    self.add(&mut parameter.annotations, &listed.annotations);
                }
            }
        }
        for (position, Parameter { ty, annotations }) in parameters.iter_mut().enumerate() {
            let is_own = |it: &_| matches!(*it, TypeAnnotationTarget::FormalParameter { index } if usize::from(index) == position);
            self.add(annotations, self.among_modifiers(ty, is_own));
        }
        parameters
    }

    pub(crate) fn annotate(&self, parameters: &mut [TypeParameter]) {
        for it in self.of_types() {
            if let TypeAnnotationTarget::TypeParameter { index } = it.target_type
                && let Some(parameter) = parameters.get_mut(usize::from(index))
            {
                self.add(&mut parameter.annotations, [&it.annotation]);
            }
        }
    }

    pub(crate) fn default_value(&self) -> Option<ElementValue> {
        self.attributes.iter().find_map(|attribute| match &attribute.data {
            AttributeData::AnnotationDefault(value) => Some(self.value(value, 0)),
            _ => None,
        })
    }

    /// The type annotations that source has among the modifiers of a declaration of type `ty`. They
    /// are recorded for the type of its innermost elements (JLS 9.7.4).
    fn among_modifiers(
        &self,
        ty: &Type,
        is_target: impl Fn(&TypeAnnotationTarget) -> bool,
    ) -> impl Iterator<Item = &raw::Annotation<'_>> {
        use TypeAnnotationTargetPathKind::{DeeperArray, DeeperNested};
        let leads_to_element = |annotation: &raw::TypeAnnotation<'_>| {
            let mut reached = ty;
            for step in &annotation.target_path {
                match (&step.path_kind, reached) {
                    (DeeperArray, Type::Array(element)) => reached = element,
                    (DeeperNested, _) => {}
                    _ => return false,
                }
            }
            !matches!(reached, Type::Array(_) | Type::Primitive("void"))
        };
        let own = self.of_types().filter(|it| is_target(&it.target_type) && leads_to_element(it));
        own.map(|it| &it.annotation).collect::<Vec<_>>().into_iter()
    }

    fn of_types(&self) -> impl Iterator<Item = &raw::TypeAnnotation<'_>> {
        self.attributes.iter().flat_map(|attribute| match &attribute.data {
            AttributeData::RuntimeVisibleTypeAnnotations(listed)
            | AttributeData::RuntimeInvisibleTypeAnnotations(listed) => &listed[..],
            _ => &[],
        })
    }

    /// One that applies both to a declaration and to its type is recorded twice, and added once.
    fn add<'a>(
        &self,
        all: &mut Vec<Annotation>,
        more: impl IntoIterator<Item = &'a raw::Annotation<'a>>,
    ) {
        merge(all, more.into_iter().filter_map(|it| self.annotation(it, 0)));
    }

    fn annotation(&self, annotation: &raw::Annotation<'_>, depth: usize) -> Option<Annotation> {
        let elements = annotation
            .elements
            .iter()
            .map(|it| (it.name.to_string(), self.value(&it.value, depth)));
        let interface = self.class(&annotation.type_descriptor.to_string())?;
        Some(Annotation { interface, elements: elements.collect() })
    }

    fn value(&self, value: &AnnotationElementValue<'_>, depth: usize) -> ElementValue {
        use AnnotationElementValue as Raw;
        let constant = |it| Some(ElementValue::Constant(it));
        let value = match *value {
            _ if depth == DEPTH_LIMIT => None,
            Raw::BooleanConstant(it) => constant(Constant::Boolean(it != 0)),
            Raw::CharConstant(it) => constant(Constant::Char(it as u16)),
            Raw::ByteConstant(it) | Raw::ShortConstant(it) | Raw::IntConstant(it) => {
                constant(Constant::Int(it))
            }
            Raw::LongConstant(it) => constant(Constant::Long(it)),
            Raw::FloatConstant(it) => constant(Constant::Float(it)),
            Raw::DoubleConstant(it) => constant(Constant::Double(it)),
            Raw::StringConstant(ref it) => constant(Constant::String(it.to_string())),
            Raw::EnumConstant { ref type_name, ref const_name } => {
                let class = self.class(&type_name.to_string());
                class.map(|class| ElementValue::Enum(class, const_name.to_string()))
            }
            Raw::ClassLiteral { ref class_name } => self.ty(class_name).map(ElementValue::Class),
            Raw::AnnotationValue(ref it) => {
                self.annotation(it, depth + 1).map(ElementValue::Annotation)
            }
            Raw::ArrayValue(ref all) => {
                Some(ElementValue::Array(all.iter().map(|it| self.value(it, depth + 1)).collect()))
            }
        };
        value.unwrap_or(ElementValue::Unreadable)
    }

    fn class(&self, descriptor: &str) -> Option<ClassName> {
        if let Type::Class(class) = self.ty(descriptor)? { Some(class.name) } else { None }
    }

    fn ty(&self, descriptor: &str) -> Option<Type> {
        Some(Reader::new(descriptor, self.source_name, &Cell::new(false)).member()?.ty)
    }
}

/// Adds those of `more` whose interface `all` does not have yet.
pub(crate) fn merge(all: &mut Vec<Annotation>, more: impl IntoIterator<Item = Annotation>) {
    let earlier = all.len();
    for annotation in more {
        if all[..earlier].iter().all(|it| it.interface != annotation.interface) {
            all.push(annotation);
        }
    }
}
