//! What the parser knows of the class whose members it reads.

use crate::{generated::Kind, lexer::identifier};

/// The sorts of thing that have members.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Class,
    Enum,
    Record,
    Interface,
    AnnotationInterface,
    AnonymousClass,
    File,
}

impl Sort {
    /// What a `keyword` declares, where no `@` stands before it.
    pub(super) fn of(keyword: Kind) -> Self {
        match keyword {
            Kind::EnumKw => Self::Enum,
            Kind::RecordKw => Self::Record,
            Kind::InterfaceKw => Self::Interface,
            _ => Self::Class,
        }
    }

    pub(super) fn is_interface(self) -> bool {
        matches!(self, Self::Interface | Self::AnnotationInterface)
    }

    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Class => "a class",
            Self::Enum => "an enum",
            Self::Record => "a record",
            Self::Interface => "an interface",
            Self::AnnotationInterface => "an annotation interface",
            Self::AnonymousClass => "an anonymous class",
            Self::File => "a compact source file",
        }
    }
}

/// Whether the instances of a class lie in an instance of another (JLS 8.1.3).
#[derive(Clone, Copy)]
pub(super) enum Outer<'t> {
    None,
    /// They do, in one of the class with this name.
    Named(&'t str),
    /// They may, since the class is local or lies in one that has no name.
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Owner<'t> {
    pub(super) sort: Sort,
    /// As it is written.
    pub(super) name: Option<&'t str>,
    pub(super) outer: Outer<'t>,
}

impl<'t> Owner<'t> {
    pub(super) const FILE: Self = Self { sort: Sort::File, name: None, outer: Outer::None };
    pub(super) const ANONYMOUS: Self =
        Self { sort: Sort::AnonymousClass, name: None, outer: Outer::Unknown };

    pub(super) fn is_named(self, written: &str) -> bool {
        self.name.is_some_and(|own| identifier(own) == identifier(written))
    }

    /// What it is to a member class that is not declared `static`.
    pub(super) fn as_outer(self) -> Outer<'t> {
        if self.sort.is_interface() || self.sort == Sort::File {
            return Outer::None;
        }
        self.name.map_or(Outer::Unknown, Outer::Named)
    }
}
