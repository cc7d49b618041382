//! What is written on a declaration besides its name, its modifiers and its type.
//!
//! Most declarations have none of it, so it is kept in one sorted list beside them.

use la_arena::{Arena, Idx};

use crate::{DeclId, Hir, Modifiers, Name, NodeId, TypeId, TypeTag, column::take_fitted};

/// An annotation's index in its owner's HIR.
pub type AnnotationId = Idx<WrittenAnnotation>;

/// What a [`Fact`] is written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Carrier {
    /// The heading of a unit, which names its package or its module, or that of a body which has no
    /// declaration.
    Heading,
    /// A declaration.
    Decl(DeclId),
    /// The parameter that has this type in a function's signature. It need not have a declaration.
    Parameter(TypeId),
    /// One occurrence of a type.
    Type(TypeId),
}

impl From<DeclId> for Carrier {
    fn from(decl: DeclId) -> Self {
        Self::Decl(decl)
    }
}

/// One thing that is written on a [`Carrier`].
#[derive(Clone, Debug, PartialEq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// It has this annotation or attribute.
    Annotation(AnnotationId),
    /// It is implied by a declaration with this annotation, and has that too if it applies here.
    PropagatedAnnotation(AnnotationId),
    /// A compiler has recorded that it is deprecated.
    Deprecated,
    /// It declares this one of its language's sorts of type or of function.
    Form(TypeTag),
    /// It has this type parameter.
    TypeParameter(DeclId),
    /// It extends this type. For a type parameter, this is a bound.
    Extends(TypeId),
    /// It implements this type, in a language that tells that from extending it.
    Implements(TypeId),
    /// It lets this type extend it.
    Permits(TypeId),
    /// It may throw this type.
    Throws(TypeId),
    /// It spells out the type of the object that it is called on.
    Receiver(TypeId),
    /// It is an element of an annotation, and has this value where none is given.
    DefaultValue(Box<WrittenValue>),
    /// It is a field, or an integer type, of this many bits.
    Width(NodeId),
    /// It has a field with a width and no name.
    Padding {
        /// The field's type.
        ty: TypeId,
        /// Its width in bits.
        width: NodeId,
        /// How many of the declared members come before it.
        position: u32,
    },
    /// It is an enumeration whose values have this type.
    Underlying(TypeId),
    /// It is a type or a heading with these qualifiers, such as `const`.
    Qualifiers(Modifiers),
    /// It is an array type whose length is this expression.
    Length(NodeId),
    /// It is an enumeration whose constants are declared by these nodes, in order.
    Constants(Box<[NodeId]>),
    /// It defines a type whose members are known only after the definition, in the written types and
    /// the nodes from these on.
    CompleteFrom {
        /// The type that stands for the definition itself.
        ty: TypeId,
        /// The first node that is lowered after it.
        node: NodeId,
    },
    /// It defines a type whose members are aligned to this many bytes at most.
    Packing(u8),
    /// It is the type of a number that a [`Literal`](crate::Literal) may only come near, and that is
    /// written with these digits.
    Digits(Box<str>),
}

/// An annotation or an attribute, before its names are resolved.
#[derive(Clone, Debug, PartialEq, Hash)]
#[non_exhaustive]
pub struct WrittenAnnotation {
    /// The last part of its name.
    pub name: Name,
    /// What says which annotation it is.
    pub identity: AnnotationIdentity,
    /// Each value in order, with its name if it has one.
    pub arguments: Box<[(Option<Name>, WrittenValue)]>,
}

/// What says which annotation a [`WrittenAnnotation`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnnotationIdentity {
    /// The type that declares it.
    Type(TypeId),
    /// Its whole name, where nothing declares it.
    Name(Name),
}

/// A value in an annotation.
#[derive(Clone, Debug, PartialEq, Hash)]
#[non_exhaustive]
pub enum WrittenValue {
    /// Stands where nothing usable is written.
    Missing,
    /// An expression.
    Expression(NodeId),
    /// A type.
    Type(TypeId),
    /// The member of this type that has this name, as a compiled library names a constant.
    Member(TypeId, Name),
    /// Text that means something only to the annotation.
    Text(Box<str>),
    /// Another annotation.
    Annotation(AnnotationId),
    /// Several values.
    List(Box<[WrittenValue]>),
}

#[derive(Debug, PartialEq, Hash)]
pub(crate) struct Facts {
    /// By rising carrier, and then in the order they were added.
    pub(crate) rows: Vec<(Carrier, Fact)>,
    pub(crate) annotations: Arena<WrittenAnnotation>,
    /// In rising order.
    pub(crate) operands: Vec<NodeId>,
}

impl Facts {
    pub(crate) const NONE: Self =
        Self { rows: Vec::new(), annotations: Arena::new(), operands: Vec::new() };

    pub(crate) fn finish(&mut self) {
        self.rows.sort_by_key(|&(carrier, _)| carrier);
        self.rows = take_fitted(&mut self.rows);
        self.annotations.shrink_to_fit();
        self.operands.sort_unstable();
    }
}

/// Defines a method of [`Hir`] that lists the contents of one variant of [`Fact`].
macro_rules! facts_of_one_kind {
    ($($(#[$doc:meta])* $name:ident: $variant:ident($content:ty);)*) => {$(
        $(#[$doc])*
        pub fn $name<C: Into<Carrier>>(
            &self,
            carrier: C,
        ) -> impl Iterator<Item = $content> + Clone + use<'_, C> {
            self.facts(carrier.into()).filter_map(|fact| match *fact {
                Fact::$variant(content) => Some(content),
                _ => None,
            })
        }
    )*};
}

impl Hir {
    /// All that is written on `carrier`, in order.
    pub fn facts(&self, carrier: Carrier) -> impl Iterator<Item = &Fact> + Clone {
        let rows = &self.rare().facts.rows;
        let from_first = &rows[rows.partition_point(|&(it, _)| it < carrier)..];
        from_first.iter().take_while(move |&&(it, _)| it == carrier).map(|(_, fact)| fact)
    }

    /// Every fact of the owner, with what it is written on.
    pub fn all_facts(&self) -> &[(Carrier, Fact)] {
        &self.rare().facts.rows
    }

    facts_of_one_kind! {
        /// The annotations and attributes on `carrier`, in order.
        annotations: Annotation(AnnotationId);
        /// The type parameters of a type or a function, in order.
        type_parameters: TypeParameter(DeclId);
        /// The types that a type is written to extend, or the bounds of a type parameter.
        extended: Extends(TypeId);
        /// The types that a type is written to implement.
        implemented: Implements(TypeId);
        /// The types that a sealed type is written to permit.
        permitted: Permits(TypeId);
        /// The types that a function is written to throw.
        thrown: Throws(TypeId);
    }

    /// The types that a type is written to extend, and then those that it implements.
    pub fn supertypes(&self, decl: DeclId) -> impl Iterator<Item = TypeId> + Clone {
        self.extended(decl).chain(self.implemented(decl))
    }

    /// Which of its language's sorts of type or of function `decl` declares, if the language has several.
    pub fn form(&self, decl: DeclId) -> Option<TypeTag> {
        self.facts(decl.into()).find_map(|fact| match *fact {
            Fact::Form(form) => Some(form),
            _ => None,
        })
    }

    /// The expression that says how many bits a field has.
    pub fn width(&self, field: DeclId) -> Option<NodeId> {
        self.facts(field.into()).find_map(|fact| match *fact {
            Fact::Width(width) => Some(width),
            _ => None,
        })
    }

    /// The qualifiers that are written on `ty` itself, and not on its parts.
    pub fn qualifiers(&self, ty: TypeId) -> Modifiers {
        let each = self.facts(Carrier::Type(ty)).map(|fact| match *fact {
            Fact::Qualifiers(qualifiers) => qualifiers,
            _ => Modifiers::empty(),
        });
        each.collect()
    }

    /// Whether `node` is only an operand of a declaration or a type, as an annotation, an alignment
    /// or a bit-field's width is. Such a node has no parent, and is no code that runs. This is a binary
    /// search in a list that is nearly always empty.
    pub fn is_declaration_operand(&self, node: NodeId) -> bool {
        self.rare().facts.operands.binary_search(&node).is_ok() && self.parent(node).is_none()
    }

    /// The [`roots`](Self::roots) that are code which runs: all but the
    /// [operands of declarations](Self::is_declaration_operand). Control flow starts from these.
    pub fn code_roots(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        self.roots().filter(|&root| !self.is_declaration_operand(root))
    }
}

impl std::ops::Index<AnnotationId> for Hir {
    type Output = WrittenAnnotation;

    fn index(&self, id: AnnotationId) -> &WrittenAnnotation {
        &self.rare().facts.annotations[id]
    }
}
