//! The bytes of annotations and of their values.

use std::cell::Cell;

use crate::{
    Annotation, ClassName, Constant, ElementValue, Type,
    bytes::Bytes,
    nesting::Nesting,
    pool::Pool,
    signature::{DEPTH_LIMIT, Reader},
};

/// An annotation on a type in a declaration (JVMS 4.7.20).
pub(super) struct TypeAnnotation {
    pub(super) target: Target,
    /// The way from the target's whole type to the annotated part.
    pub(super) path: Vec<Step>,
    pub(super) annotation: Annotation,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    TypeParameter(usize),
    FieldOrResult,
    Parameter(usize),
    Other,
}

pub(super) enum Step {
    Element,
    Nested,
    /// Into a type argument, or the bound of a wildcard.
    Argument,
}

/// Each method gives `None` if the bytes are damaged.
pub(crate) struct Decoder<'a> {
    pub(crate) pool: &'a Pool<'a>,
    pub(crate) nesting: &'a Nesting<'a>,
}

impl Decoder<'_> {
    pub(super) fn annotations(&self, input: &mut Bytes) -> Option<Vec<Annotation>> {
        input.table(|row| self.annotation(row, 0))
    }

    pub(super) fn type_annotation(&self, input: &mut Bytes) -> Option<TypeAnnotation> {
        let target = match input.u8()? {
            0x00 | 0x01 => Target::TypeParameter(input.u8()?.into()),
            0x13 | 0x14 => Target::FieldOrResult,
            0x16 => Target::Parameter(input.u8()?.into()),
            other => {
                let length = match other {
                    0x15 => 0,
                    0x10..=0x12 | 0x17 | 0x42..=0x46 => 2,
                    0x47..=0x4b => 3,
                    0x40 | 0x41 => 6 * usize::from(input.u16()?),
                    _ => return None,
                };
                input.take(length)?;
                Target::Other
            }
        };
        let steps = usize::from(input.u8()?);
        let path = input.take(2 * steps)?.chunks(2).map(|step| match step[0] {
            0 => Step::Element,
            1 => Step::Nested,
            _ => Step::Argument,
        });
        Some(TypeAnnotation {
            target,
            path: path.collect(),
            annotation: self.annotation(input, 0)?,
        })
    }

    fn annotation(&self, input: &mut Bytes, depth: usize) -> Option<Annotation> {
        let interface = self.class(input.u16()?)?;
        let elements =
            input.table(|row| Some((self.text(row.u16()?)?, self.value(row, depth)?)))?;
        Some(Annotation { interface, elements })
    }

    pub(super) fn value(&self, input: &mut Bytes, depth: usize) -> Option<ElementValue> {
        if depth == DEPTH_LIMIT {
            return skip_value(input).map(|()| ElementValue::Unreadable);
        }
        let value = match input.u8()? {
            b'@' => Some(ElementValue::Annotation(self.annotation(input, depth + 1)?)),
            b'[' => Some(ElementValue::Array(input.table(|row| self.value(row, depth + 1))?)),
            b'c' => self.ty(input.u16()?).map(ElementValue::Class),
            b'e' => {
                let (class, name) = (self.class(input.u16()?), self.text(input.u16()?));
                class.zip(name).map(|(class, name)| ElementValue::Enum(class, name))
            }
            b's' => self.pool.string(input.u16()?).map(ElementValue::Constant),
            tag => self.pool.constant(input.u16()?).map(|constant| {
                ElementValue::Constant(match (tag, constant) {
                    (b'Z', Constant::Int(it)) => Constant::Boolean(it != 0),
                    (b'C', Constant::Int(it)) => Constant::Char(it as u16),
                    (_, constant) => constant,
                })
            }),
        };
        Some(value.unwrap_or(ElementValue::Unreadable))
    }

    fn text(&self, index: u16) -> Option<String> {
        Some(self.pool.text(index)?.into_owned())
    }

    fn class(&self, descriptor: u16) -> Option<ClassName> {
        if let Type::Class(class) = self.ty(descriptor)? { Some(class.name) } else { None }
    }

    fn ty(&self, descriptor: u16) -> Option<Type> {
        let source_name = |name: &str| self.nesting.source_name(name);
        Some(
            Reader::new(&self.pool.text(descriptor)?, &source_name, &Cell::new(false)).member()?.ty,
        )
    }
}

/// Passes over a value of any depth, without recursion.
fn skip_value(input: &mut Bytes) -> Option<()> {
    // For each open array or annotation: how many values are left, and the bytes before each.
    let mut open = vec![(1, 0)];
    while let Some((left, name_bytes)) = open.pop() {
        if left == 0 {
            continue;
        }
        open.push((left - 1, name_bytes));
        input.take(name_bytes)?;
        match (input.u8()?, input.u16()?) {
            (b'[', count) => open.push((count, 0)),
            (b'@', _interface) => open.push((input.u16()?, 2)),
            (b'e', _class) => _ = input.u16()?,
            _ => {}
        }
    }
    Some(())
}
