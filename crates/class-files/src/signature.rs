//! Generic signatures (JVMS 4.7.9.1). A descriptor (4.3) is a signature with nothing generic in it.

use std::cell::Cell;

use crate::{ClassName, ClassType, Type, TypeParameter};

/// Far deeper than any compiler writes, and shallow enough for a small stack.
pub(crate) const DEPTH_LIMIT: usize = 64;

/// A field has only the `ty`.
pub(crate) struct MemberSignature {
    pub(crate) type_parameters: Vec<TypeParameter>,
    pub(crate) parameters: Vec<Type>,
    pub(crate) ty: Type,
    /// A compiler may leave these out where none is a type variable.
    pub(crate) throws: Vec<Type>,
}

pub(crate) struct Reader<'a> {
    rest: &'a str,
    /// Only the class file around a signature can tell which `$` in a name stands for a dot.
    source_name: &'a dyn Fn(&str) -> ClassName,
    depth: usize,
    /// Set if the reader gives up at the limit, and not at a fault.
    is_too_deep: &'a Cell<bool>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(
        text: &'a str,
        source_name: &'a dyn Fn(&str) -> ClassName,
        is_too_deep: &'a Cell<bool>,
    ) -> Self {
        Self { rest: text, source_name, depth: 0, is_too_deep }
    }

    /// A class's type parameters, and then its superclass and interfaces.
    pub(crate) fn class(mut self) -> Option<(Vec<TypeParameter>, Vec<ClassType>)> {
        let (parameters, mut supertypes) = (self.type_parameters()?, Vec::new());
        while self.eat('L') {
            supertypes.push(self.class_type()?);
        }
        Some((parameters, supertypes))
    }

    pub(crate) fn member(mut self) -> Option<MemberSignature> {
        let type_parameters = self.type_parameters()?;
        let parameters = if self.eat('(') { self.types_until(')')? } else { Vec::new() };
        let (ty, mut throws) = (self.ty()?, Vec::new());
        while self.eat('^') {
            throws.push(self.ty()?);
        }
        Some(MemberSignature { type_parameters, parameters, ty, throws })
    }

    fn type_parameters(&mut self) -> Option<Vec<TypeParameter>> {
        let mut parameters = Vec::new();
        let is_listed = self.eat('<');
        while is_listed && !self.eat('>') {
            let (name, mut bounds) = (self.take_until(&[':'])?.to_owned(), Vec::new());
            while self.eat(':') {
                // The class bound is left empty where all bounds are interfaces.
                if !self.rest.starts_with(':') {
                    bounds.push(self.ty()?);
                }
            }
            parameters.push(TypeParameter { name, bounds, annotations: Vec::new() });
        }
        Some(parameters)
    }

    fn ty(&mut self) -> Option<Type> {
        if self.depth == DEPTH_LIMIT {
            self.is_too_deep.set(true);
            return None;
        }
        let letter = self.rest.chars().next()?;
        self.eat(letter);
        self.depth += 1;
        let ty = match letter {
            'L' => Type::Class(self.class_type()?),
            'T' => {
                let name = self.take_until(&[';'])?;
                self.eat(';');
                Type::Variable(name.to_owned())
            }
            '[' => Type::Array(Box::new(self.ty()?)),
            '*' => Type::Any,
            '+' => Type::Extends(Box::new(self.ty()?)),
            '-' => Type::Super(Box::new(self.ty()?)),
            _ => Type::Primitive(primitive(letter)?),
        };
        self.depth -= 1;
        Some(ty)
    }

    fn class_type(&mut self) -> Option<ClassType> {
        const NAME_ENDS: &[char] = &['<', '.', ';'];
        let name = (self.source_name)(self.take_until(NAME_ENDS)?);
        let mut class = ClassType { name, arguments: Vec::new() };
        loop {
            if self.eat('<') {
                class.arguments.extend(self.types_until('>')?);
            }
            if !self.eat('.') {
                return self.eat(';').then_some(class);
            }
            class.name.path.push(self.take_until(NAME_ENDS)?.to_owned());
        }
    }

    fn types_until(&mut self, end: char) -> Option<Vec<Type>> {
        let mut types = Vec::new();
        while !self.eat(end) {
            types.push(self.ty()?);
        }
        Some(types)
    }

    fn take_until(&mut self, ends: &[char]) -> Option<&'a str> {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(ends)?);
        Some(taken)
    }

    fn eat(&mut self, expected: char) -> bool {
        self.rest.strip_prefix(expected).map(|rest| self.rest = rest).is_some()
    }
}

fn primitive(letter: char) -> Option<&'static str> {
    Some(match letter {
        'B' => "byte",
        'C' => "char",
        'D' => "double",
        'F' => "float",
        'I' => "int",
        'J' => "long",
        'S' => "short",
        'V' => "void",
        'Z' => "boolean",
        _ => return None,
    })
}
