//! What a fragment holds: its words, and all that they read of what comes before them.

use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Db, FragmentContent, Item, Name, SymbolKind, Unit, fragment_content},
    scopes::{Included, Namespace, Resolution},
};

use super::tags::stand_in;
use crate::{
    dialect::Dialect,
    preprocess::{Definition, Features, Scan},
    typing::target::Target,
    vocabulary::namespace::TAGS,
};

pub(crate) struct Fragment {
    /// Its words, with the macros that they use.
    pub(crate) scan: Arc<Scan>,
    pub(crate) setting: Setting,
    pub(super) macro_reads: Vec<MacroRead>,
    /// Each identifier that is left after expansion, and whether it is a typedef name before the fragment.
    pub(super) identifiers: Vec<(Name, bool)>,
    /// What those identifiers mean before it, where they mean anything.
    pub(super) earlier: FxHashMap<(Name, Namespace), Meaning>,
    pub(super) completions: Completions,
}

/// What holds for a whole unit, and matters to each of its fragments.
#[derive(Clone, PartialEq)]
pub(crate) struct Setting {
    pub(crate) dialect: Dialect,
    pub(crate) target: Target,
    pub(crate) is_incomplete: bool,
    pub(super) features: Arc<Features>,
}

/// A name that is the same macro, or none, from one word of a fragment to another.
pub(super) struct MacroRead {
    pub(super) name: Name,
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) definition: Option<Definition>,
}

/// What a name means before a fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Symbol(Item),
    /// Which declaration of a tag comes first goes by the order of the headers, and changes no type.
    Tag(SymbolKind),
    /// Broken code may declare it.
    Unknown,
}

impl Meaning {
    pub(super) fn of(
        db: &dyn Db,
        included: &Included,
        name: Name,
        namespace: Namespace,
    ) -> Option<Self> {
        match included.first(name, namespace) {
            Some(tag) if namespace == TAGS => tag.kind(db).map(Self::Tag),
            Some(item) => Some(Self::Symbol(item)),
            None => included.may_declare(name).then_some(Self::Unknown),
        }
    }
}

/// The definitions of the tags that come before a fragment. Its code may reach any of them through a
/// type, without spelling its name. One unit's fragments share the list, of which each sees a start.
#[derive(Clone, Default)]
pub(super) struct Completions {
    all: Arc<RwLock<Vec<(Name, Item)>>>,
    length: usize,
}

impl Completions {
    pub(super) fn push(&mut self, tag: Name, definition: Item) {
        self.all.write().unwrap_or_else(PoisonError::into_inner).push((tag, definition));
        self.length += 1;
    }

    pub(super) fn get(&self, tag: Name) -> Option<Item> {
        let all = self.all.read().unwrap_or_else(PoisonError::into_inner);
        all[..self.length].iter().find(|it| it.0 == tag).map(|it| it.1)
    }
}

impl Fragment {
    /// What `unit` holds, if it is a fragment with words.
    pub(crate) fn of(db: &dyn Db, unit: Unit) -> Option<&Self> {
        unit.fragment_of(db).and_then(|_| fragment_content(db, unit))
    }

    /// Whether `name` is among its words at any stage of their expansion.
    pub(crate) fn spells(&self, name: Name) -> bool {
        self.macro_reads.iter().any(|it| it.name == name)
    }

    pub(crate) fn earlier_typedefs(&self) -> FxHashSet<Box<str>> {
        self.identifiers.iter().filter(|it| it.1).map(|it| it.0.as_str().into()).collect()
    }

    /// The ordinary names that it spells, and that are declared before it.
    pub(crate) fn earlier_names(&self) -> impl Iterator<Item = Name> {
        self.identifiers.iter().map(|it| it.0).filter(|&it| self.follows_a_declaration_of(it))
    }

    pub(crate) fn follows_a_declaration_of(&self, name: Name) -> bool {
        matches!(self.earlier.get(&(name, Namespace::ORDINARY)), Some(Meaning::Symbol(_)))
    }

    /// What `name` means before the `fragment` that this is the content of.
    pub(crate) fn resolve_before(
        &self,
        db: &dyn Db,
        fragment: Unit,
        name: Name,
        namespace: Namespace,
    ) -> Resolution {
        let symbol = match self.earlier.get(&(name, namespace)) {
            None => return Resolution::NotFound,
            Some(Meaning::Symbol(item)) => item.symbol(db),
            Some(&Meaning::Tag(kind)) => stand_in(db, fragment, kind, name),
            Some(Meaning::Unknown) => None,
        };
        symbol.map_or(Resolution::Unknown, Resolution::Found)
    }
}

impl FragmentContent for Fragment {
    fn made_from(&self) -> Vec<Unit> {
        let definitions = self.scan.definitions.iter().flatten();
        let spots = self.scan.runs.iter().map(|it| &it.first).chain(definitions);
        Vec::from_iter(spots.map(|it| it.file).collect::<FxHashSet<_>>())
    }
}
