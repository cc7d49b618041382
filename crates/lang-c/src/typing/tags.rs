//! From a struct, a union or an enum to its definition, and whether a type is complete (6.7.2.3).

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        Code, DeclId, Fact, Finding, HirId, Layout, Name, NodeId, Site, SymbolId, SymbolKind,
        TypeId,
    },
    scopes::defining_declaration,
    syntax::with_stack,
    types::Db,
};

use super::{
    At, Typer,
    items::{definition_of, definition_seen_from},
    numbers::Integer,
    ty::{Kind, Length, Sort, Tag, Ty},
};
use crate::{code, hints::with_header, sharing::tags::stand_in_for, vocabulary::kind};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    /// The declaration that has the braces.
    pub(crate) symbol: SymbolId,
    pub(crate) layout: Option<Layout>,
    /// All but the bit-fields without a name.
    pub(crate) members: Vec<Member>,
    /// The index of each member, if there are too many to search.
    pub(super) indexes: FxHashMap<Name, usize>,
    /// That of an enum.
    pub(super) underlying: Option<Integer>,
    /// Whether a member is `const`, at any depth.
    pub(crate) has_const_member: bool,
    /// Whether a member has a size that is worked out while the program runs, as gcc allows.
    pub(super) has_variable_size: bool,
    pub(super) is_transparent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub(crate) symbol: SymbolId,
    /// An anonymous struct or union has none.
    pub(crate) name: Option<Name>,
    pub(crate) ty: Ty,
    pub(crate) bit_offset: Option<u64>,
    /// That of a bit-field. It is zero where it is not known.
    pub(crate) width: Option<u16>,
    pub(crate) alignment: u64,
    /// False for a tag or a typedef name that stands alone, where the compiler ignores that.
    pub(crate) takes_room: bool,
}

impl Definition {
    pub(super) fn empty(symbol: SymbolId) -> Self {
        Self {
            symbol,
            layout: None,
            members: Vec::new(),
            indexes: FxHashMap::default(),
            underlying: None,
            has_const_member: false,
            has_variable_size: false,
            is_transparent: false,
        }
    }
}

/// Where the definition of a tag is.
#[derive(Clone)]
pub(super) enum Whereabouts {
    Nowhere,
    Own(DeclId),
    Other { definition: Arc<Definition>, is_earlier: bool },
}

pub(super) fn sort_of(kind: SymbolKind) -> Option<Sort> {
    match kind {
        kind::STRUCT | kind::UNTAGGED_STRUCT => Some(Sort::Struct),
        kind::UNION | kind::UNTAGGED_UNION => Some(Sort::Union),
        kind::ENUM => Some(Sort::Enum),
        _ => None,
    }
}

/// The type whose first declaration is `symbol`.
pub(super) fn tag_of(db: &dyn Db, symbol: SymbolId) -> Option<Tag> {
    let kind = symbol.kind(db);
    Some(Tag {
        sort: sort_of(kind)?,
        symbol: stand_in_for(db, symbol).unwrap_or(symbol),
        name: symbol.name(db),
        is_tagged: kind::TAGS.contains(&kind),
        underlying: None,
    })
}

impl Typer<'_> {
    /// The definition of `tag`, if that is complete `at` a place.
    pub(crate) fn definition(&self, tag: &Tag, at: At) -> Option<Arc<Definition>> {
        match self.whereabouts_of(tag) {
            Whereabouts::Nowhere => None,
            Whereabouts::Other { definition, is_earlier } => {
                (is_earlier || matches!(at, At::End)).then_some(definition)
            }
            Whereabouts::Own(decl) => {
                let (first_type, first_node) = self.complete_from(decl)?;
                let is_complete = match at {
                    At::Node(node) => node >= first_node,
                    At::Type(ty) => ty >= first_type,
                    At::End => true,
                };
                is_complete.then(|| self.own_definition(decl))?
            }
        }
    }

    /// The definition of `tag` that comes after this body.
    pub(super) fn later_definition(&self, tag: &Tag) -> Option<Arc<Definition>> {
        match self.whereabouts_of(tag) {
            Whereabouts::Other { definition, .. } => Some(definition),
            _ => None,
        }
    }

    fn whereabouts_of(&self, tag: &Tag) -> Whereabouts {
        if tag.sort == Sort::Enum && !tag.is_tagged {
            return Whereabouts::Nowhere;
        } else if let Some(known) = self.whereabouts.borrow().get(&tag.symbol) {
            return known.clone();
        }
        let db = self.db;
        let found = match tag.symbol.item() {
            Some(item) => definition_seen_from(db, self.owner, item)
                .and_then(|(definition, is_earlier)| Some((definition.symbol(db)?, is_earlier))),
            None => defining_declaration(db, tag.symbol).map(|it| (it, true)),
        };
        let whereabouts = found.and_then(|(symbol, is_earlier)| match self.own_decl(symbol) {
            Some(decl) => Some(Whereabouts::Own(decl)),
            None => Some(Whereabouts::Other {
                definition: Arc::clone(definition_of(db, symbol)?),
                is_earlier,
            }),
        });
        let whereabouts = whereabouts.unwrap_or(Whereabouts::Nowhere);
        self.whereabouts.borrow_mut().insert(tag.symbol, whereabouts.clone());
        whereabouts
    }

    pub(crate) fn complete_from(&self, definition: DeclId) -> Option<(TypeId, NodeId)> {
        self.hir.facts(definition.into()).find_map(|fact| match *fact {
            Fact::CompleteFrom { ty, node } => Some((ty, node)),
            _ => None,
        })
    }

    /// What `decl` defines, if that is a struct, a union or an enum with a tag.
    pub(crate) fn own_definition(&self, decl: DeclId) -> Option<Arc<Definition>> {
        let sort = sort_of(self.hir[decl].kind)?;
        if let Some(known) = self.definitions.borrow().get(&decl) {
            return Some(Arc::clone(known));
        }
        let (ty, _) = self.complete_from(decl)?;
        let empty = Definition::empty(self.hir.symbol(self.owner, decl));
        let definition = Arc::new(match sort {
            Sort::Enum => {
                let underlying = self.underlying_of(ty, decl.into());
                let layout = underlying.map(|it| self.target.integer_layout(it));
                Definition { underlying, layout, ..empty }
            }
            _ => with_stack(|| self.define_record(decl, sort, empty)),
        });
        self.definitions.borrow_mut().insert(decl, Arc::clone(&definition));
        Some(definition)
    }

    /// `ty` with its integer type, if it is an enum that was written before its definition.
    pub(super) fn completed(&self, ty: Ty, at: At) -> Ty {
        match &ty.kind {
            Kind::Enum(tag)
                if tag.underlying.is_none()
                    && let Some(found) = self.definition(tag, at) =>
            {
                let tag = Tag { underlying: found.underlying, ..Tag::clone(tag) };
                let mut completed = ty;
                completed.kind = Kind::Enum(tag.into());
                completed
            }
            _ => ty,
        }
    }

    /// Whether `ty` surely has no size `at` a place. That is not asked of a function.
    pub(crate) fn is_incomplete(&self, ty: &Ty, at: At) -> bool {
        match &ty.kind {
            Kind::Void => true,
            Kind::Array(array) => array.length == Length::Absent,
            // In C23 a mere declaration completes an enum, if it gives the integer type.
            Kind::Enum(tag)
                if !tag.is_tagged || tag.underlying.is_some() || self.dialect.is_c23() =>
            {
                false
            }
            Kind::Record(tag) | Kind::Enum(tag) => {
                self.definition(tag, at).is_none() && self.sees_all()
            }
            _ => false,
        }
    }

    /// Whether `ty` is complete `at` a place. If not, `blamed` is told that it `cannot` be so used.
    pub(crate) fn require_complete(
        &self,
        ty: &Ty,
        at: At,
        blamed: impl Into<HirId>,
        cannot: &str,
    ) -> bool {
        let is_incomplete = self.is_incomplete(ty, at);
        if is_incomplete {
            self.report(self.incompleteness(code::INCOMPLETE_TYPE, self.site(blamed), ty, cannot));
        }
        !is_incomplete
    }

    /// The error that `ty` is incomplete, with its `consequence` and any header that would define it.
    pub(crate) fn incompleteness(
        &self,
        code: Code,
        at: Site,
        ty: &Ty,
        consequence: &str,
    ) -> Finding {
        let because = |reason| {
            Finding::error(code, at, format!("{} {reason}, so {consequence}", ty.quoted()))
        };
        match &ty.kind {
            Kind::Record(tag) | Kind::Enum(tag) => match self.whereabouts_of(tag) {
                Whereabouts::Nowhere => {
                    with_header(because("has no definition"), &format!("{:#}", ty.unqualified()))
                }
                _ => because("is not defined yet"),
            },
            Kind::Array(_) => because("has no length"),
            _ => because("has no size"),
        }
    }
}
