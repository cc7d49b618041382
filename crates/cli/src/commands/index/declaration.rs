//! What the index keeps of a declaration, once its file's analysis is freed.

use std::ops::Range;

use scip::types::symbol_information::Kind;
use scopewell::{Category, FileId, Location, Modifiers, Symbol, SymbolId, frontend::hir::Name};

use super::{DocumentId, descriptor::Descriptor};

/// Tells one declaration from all others.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// Each unit may have a symbol of its own for a declaration in a header, so it goes by its place. The
    /// other fields tell apart the declarations that one macro or annotation stands for.
    Written { file: FileId, start: u32, name: Name, category: Category, container: Name, arity: u8 },
    /// It is compiled or built in.
    Unwritten(SymbolId),
}

pub(super) struct Declaration {
    pub(super) key: Key,
    pub(super) place: Place,
    pub(super) parent: Parent,
    pub(super) descriptor: Descriptor,
    /// Whether nothing outside a body can name it.
    pub(super) is_local: bool,
    /// Whether it only announces the thing.
    pub(super) is_forward: bool,
    /// Whether no name in the source declares it.
    pub(super) is_implicit: bool,
    pub(super) language: &'static str,
    pub(super) name: Name,
    pub(super) kind: Kind,
    pub(super) signature: Box<str>,
    /// In Markdown.
    pub(super) documentation: Option<Box<str>>,
    /// The types that it extends, or the functions that it overrides, directly or not.
    pub(super) implements: Box<[Key]>,
    /// What it is an alias for.
    pub(super) stands_for: Option<Key>,
}

pub(super) enum Place {
    /// The bytes of its name, and of all of it.
    InDocument {
        document: DocumentId,
        name: Range<u32>,
        whole: Option<Range<u32>>,
    },
    /// It has none, but is a member of a type in this document, as a default constructor is.
    Implied(DocumentId),
    /// In a file that the index does not have, at this `path:line:column`.
    Outside(Box<str>),
    Nowhere,
}

/// What a declaration's descriptor follows in the name of its symbol.
pub(super) enum Parent {
    /// The symbol that it is a member of, or the function that it is local to.
    Symbol(Key),
    /// The scheme, the package and the namespaces.
    Prefix(Box<str>),
}

impl Key {
    pub(super) fn of(symbol: Symbol<'_>) -> Self {
        let Some(at) = symbol.location() else { return Self::Unwritten(symbol.id()) };
        let category = symbol.kind().category();
        let may_share_place =
            category == Category::Function && symbol.modifiers().contains(Modifiers::IMPLICIT);
        let signature = may_share_place.then(|| symbol.ty()?.signature()).flatten();
        Self::Written {
            file: at.file().id(),
            start: bytes_of(at).start,
            name: Name::new(symbol.name()),
            category,
            container: symbol.container().map(|it| Name::new(it.name())).unwrap_or_default(),
            arity: signature.map_or(0, |it| it.parameters.len() as u8),
        }
    }
}

impl Declaration {
    pub(super) fn document(&self) -> Option<DocumentId> {
        match self.place {
            Place::InDocument { document, .. } | Place::Implied(document) => Some(document),
            Place::Outside(_) | Place::Nowhere => None,
        }
    }
}

/// No file is too large for these offsets.
pub(super) fn bytes_of(at: Location<'_>) -> Range<u32> {
    at.range().start as u32..at.range().end as u32
}

/// A language's word for a kind decides where SCIP has the same word, and else its category.
pub(super) fn kind_of(symbol: Symbol<'_>) -> Kind {
    let symbol = symbol.aliased().unwrap_or(symbol);
    let has = |modifier| symbol.modifiers().contains(modifier);
    match (symbol.kind().as_str(), symbol.kind().category()) {
        ("class" | "local class" | "anonymous class" | "record", _) => Kind::Class,
        ("interface", _) => Kind::Interface,
        ("enum", _) => Kind::Enum,
        ("struct" | "untagged struct", _) => Kind::Struct,
        ("union" | "untagged union", _) => Kind::Union,
        ("typedef", _) => Kind::TypeAlias,
        ("type parameter", _) => Kind::TypeParameter,
        ("enum constant" | "enumerator", _) => Kind::EnumMember,
        ("constructor", _) => Kind::Constructor,
        ("method", _) if has(Modifiers::STATIC) => Kind::StaticMethod,
        ("method", _) if has(Modifiers::ABSTRACT) => Kind::AbstractMethod,
        ("method", _) => Kind::Method,
        ("module" | "file module", _) => Kind::Module,
        ("constant", _) => Kind::Constant,
        ("lambda parameter", _) | (_, Category::Parameter) => Kind::Parameter,
        (_, Category::Variable | Category::Alias) => Kind::Variable,
        (_, Category::Field) if has(Modifiers::STATIC) => Kind::StaticField,
        (_, Category::Field) => Kind::Field,
        (_, Category::Function | Category::EntryPoint) => Kind::Function,
        (_, Category::Type) => Kind::Type,
        (_, Category::Package) => Kind::Package,
        (_, Category::Macro) => Kind::Macro,
        _ => Kind::UnspecifiedKind,
    }
}
