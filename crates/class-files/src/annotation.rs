//! Annotations (JVMS 4.7.16 to 4.7.22).

mod decode;

pub(crate) use self::decode::Decoder;
use self::decode::{Step, Target, TypeAnnotation};
use crate::{
    ClassName, Constant, Parameter, Type, TypeParameter, bytes::Bytes, class_file::Attributes,
};

const ON_DECLARATION: [&str; 2] = ["RuntimeVisibleAnnotations", "RuntimeInvisibleAnnotations"];
const ON_PARAMETERS: [&str; 2] =
    ["RuntimeVisibleParameterAnnotations", "RuntimeInvisibleParameterAnnotations"];
const ON_TYPES: [&str; 2] = ["RuntimeVisibleTypeAnnotations", "RuntimeInvisibleTypeAnnotations"];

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

/// Reads the annotations among the attributes of one class or member. As in javac, an attribute with
/// damaged annotations does not keep the class from being used.
pub(crate) struct Annotations<'a> {
    attributes: &'a Attributes<'a>,
    decoder: Decoder<'a>,
    on_types: Vec<TypeAnnotation>,
}

impl<'a> Annotations<'a> {
    pub(crate) fn new(attributes: &'a Attributes<'a>, decoder: Decoder<'a>) -> Self {
        let tables = attributes
            .among(&ON_TYPES)
            .filter_map(|mut it| it.table(|row| decoder.type_annotation(row)));
        Self { attributes, on_types: tables.flatten().collect(), decoder }
    }

    /// Those of the class or member itself. `ty` is a field's type or a method's result.
    pub(crate) fn own(&self, ty: Option<&Type>) -> Vec<Annotation> {
        let mut all = Vec::new();
        for mut table in self.attributes.among(&ON_DECLARATION) {
            merge(&mut all, self.decoder.annotations(&mut table).unwrap_or_default());
        }
        if let Some(ty) = ty {
            merge(&mut all, self.among_modifiers(ty, Target::FieldOrResult));
        }
        all
    }

    pub(crate) fn parameters(&self, types: Vec<Type>) -> Vec<Parameter> {
        let mut parameters: Vec<_> = types
            .into_iter()
            .map(|ty| Parameter { name: None, ty, annotations: Vec::new() })
            .collect();
        let read = |mut input: Bytes| -> Option<Vec<_>> {
            (0..input.u8()?).map(|_| self.decoder.annotations(&mut input)).collect()
        };
        for listed in self.attributes.among(&ON_PARAMETERS).filter_map(read) {
            // Only some compilers list the parameters that they have put in front.
            for (parameter, listed) in parameters.iter_mut().rev().zip(listed.into_iter().rev()) {
                merge(&mut parameter.annotations, listed);
            }
        }
        for (position, Parameter { ty, annotations, .. }) in parameters.iter_mut().enumerate() {
            merge(annotations, self.among_modifiers(ty, Target::Parameter(position)));
        }
        parameters
    }

    pub(crate) fn annotate(&self, parameters: &mut [TypeParameter]) {
        for it in &self.on_types {
            if let Target::TypeParameter(position) = it.target
                && let Some(parameter) = parameters.get_mut(position)
            {
                merge(&mut parameter.annotations, [it.annotation.clone()]);
            }
        }
    }

    pub(crate) fn default_value(&self) -> Option<ElementValue> {
        let mut input = self.attributes.get("AnnotationDefault")?;
        Some(self.decoder.value(&mut input, 0).unwrap_or(ElementValue::Unreadable))
    }

    /// The type annotations that source has among the modifiers of a declaration of type `ty`. They
    /// are recorded for the type of its innermost elements (JLS 9.7.4).
    fn among_modifiers(&self, ty: &Type, target: Target) -> Vec<Annotation> {
        let leads_to_element = |path: &[Step]| {
            let mut reached = ty;
            for step in path {
                match (step, reached) {
                    (Step::Element, Type::Array(element)) => reached = element,
                    (Step::Nested, _) => {}
                    _ => return false,
                }
            }
            !matches!(reached, Type::Array(_) | Type::Primitive("void"))
        };
        let own =
            self.on_types.iter().filter(|it| it.target == target && leads_to_element(&it.path));
        own.map(|it| it.annotation.clone()).collect()
    }
}

/// Adds those of `more` whose interface `all` does not have yet. One that applies both to a
/// declaration and to its type is recorded twice.
pub(crate) fn merge(all: &mut Vec<Annotation>, more: impl IntoIterator<Item = Annotation>) {
    let earlier = all.len();
    for annotation in more {
        if all[..earlier].iter().all(|it| it.interface != annotation.interface) {
            all.push(annotation);
        }
    }
}
