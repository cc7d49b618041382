//! Takes from one file what it declares and what it refers to.

use std::{
    ops::Range,
    sync::{Mutex, MutexGuard, PoisonError},
};

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use scip::types::{SymbolRole, symbol_information::Kind};
use scopewell::{
    Access, Category, File, Location, Modifiers, Symbol, SymbolId, Type, Use,
    frontend::{hir::Name, presentation::Prose},
};

use super::{
    DocumentId, Documents,
    declaration::{Declaration, Key, Parent, Place, bytes_of, kind_of},
    descriptor::{Descriptor, prefix_of},
};
use crate::commands::refs::has_row;

#[derive(Default)]
pub(super) struct Extract {
    pub(super) declarations: Vec<Declaration>,
    pub(super) references: Vec<Reference>,
    /// What the references are to.
    pub(super) targets: Vec<Key>,
    /// The pairs of declarations that are of one thing.
    pub(super) joined: Vec<(Key, Key)>,
    /// The declarations of names that units share, each with the symbol that the engine takes for its
    /// definition. To ask for the place of that would mean preprocessing its unit again.
    pub(super) linked: Vec<(Key, SymbolId)>,
    pub(super) unresolved_names: usize,
}

pub(super) struct Reference {
    pub(super) bytes: Range<u32>,
    /// A position among the [`Extract::targets`].
    pub(super) target: u32,
    pub(super) roles: u8,
    /// Whether a keyword such as `new` stands for the name.
    pub(super) is_keyword: bool,
}

/// The declarations that no document may have for its own, each as the first document to need it sees it.
/// So the index does not depend on which thread comes first.
type Borrowed = FxHashMap<Key, (DocumentId, Declaration)>;

pub(super) struct Extractor<'a> {
    documents: &'a Documents,
    borrowed: Mutex<Borrowed>,
}

impl<'a> Extractor<'a> {
    pub(super) fn new(documents: &'a Documents) -> Self {
        Self { documents, borrowed: Mutex::default() }
    }

    pub(super) fn extract(&self, file: File<'_>) -> Extract {
        let Some(document) = self.documents.id_of(file.id()) else { return Extract::default() };
        let (extract, keys, own, ranks, generics, parameters) = Default::default();
        let mut reader =
            Reader { shared: self, document, extract, keys, own, ranks, generics, parameters };
        reader.add_declarations(file);
        reader.add_references(file);
        reader.extract
    }

    pub(super) fn into_borrowed(self) -> Vec<Declaration> {
        let all = self.borrowed.into_inner().unwrap_or_else(PoisonError::into_inner);
        all.into_values().map(|(_, declaration)| declaration).collect()
    }

    fn borrowed(&self) -> MutexGuard<'_, Borrowed> {
        self.borrowed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The work on one file.
struct Reader<'a, 'db> {
    shared: &'a Extractor<'a>,
    document: DocumentId,
    extract: Extract,
    /// The symbols for which the linker will have a declaration.
    keys: FxHashMap<Symbol<'db>, Key>,
    own: FxHashSet<Key>,
    /// How many overloads come before each function, of the containers that have been looked at.
    ranks: FxHashMap<Symbol<'db>, u32>,
    /// The type or the function that each of the file's type parameters belongs to.
    generics: FxHashMap<Symbol<'db>, Symbol<'db>>,
    /// What each function's comment says of its parameters.
    parameters: FxHashMap<Symbol<'db>, Vec<(String, Prose)>>,
}

impl<'db> Reader<'_, 'db> {
    fn add_declarations(&mut self, file: File<'db>) {
        let mut symbols = Vec::new();
        let own =
            file.symbols().filter(|&it| nearest_location(it).is_some_and(|at| at.file() == file));
        for symbol in own.filter(|&it| !is_mere_import(it)) {
            let key = Key::of(symbol);
            self.keys.insert(symbol, key);
            if matches!(symbol.kind().category(), Category::Type | Category::Function) {
                self.generics.extend(symbol.type_parameters().into_iter().map(|it| (it, symbol)));
            }
            symbols.push((symbol, key, self.own.insert(key)));
        }
        for (symbol, key, is_new) in symbols {
            if is_new {
                let declaration = self.describe(symbol, key);
                self.extract.declarations.push(declaration);
            }
            self.join(symbol, key);
        }
    }

    fn add_references(&mut self, file: File<'db>) {
        let imports = Vec::from_iter(file.import_locations().into_iter().map(bytes_of));
        let names = self.extract.declarations.iter().filter_map(|it| match &it.place {
            Place::InDocument { name, .. } => Some(name.start),
            _ => None,
        });
        let declared = FxHashSet::from_iter(names);
        let (mut targets, mut positions) =
            (IndexSet::<_, FxBuildHasher>::default(), FxHashMap::default());
        for name in file.uses() {
            let bytes = bytes_of(name.location());
            // A declaration may imply a use too, as an enum constant does of a constructor.
            let is_keyword = name.is_implied() && !declared.contains(&bytes.start);
            if !(is_keyword || has_row(name)) {
                continue;
            }
            let Some(symbol) = name.definition() else {
                self.extract.unresolved_names += usize::from(!is_keyword);
                continue;
            };
            let target = *positions.entry(symbol).or_insert_with(|| {
                targets.insert_full(self.mention(symbol.first_declaration())).0 as u32
            });
            let is_import = imports.iter().any(|it| it.contains(&bytes.start));
            let roles = if is_import { SymbolRole::Import as u8 } else { roles_of(name, symbol) };
            self.extract.references.push(Reference { bytes, target, roles, is_keyword });
        }
        self.extract.targets = targets.into_iter().collect();
    }

    /// The key of `symbol`, for which the linker will have a declaration.
    fn mention(&mut self, symbol: Symbol<'db>) -> Key {
        if let Some(&key) = self.keys.get(&symbol) {
            return key;
        }
        let key = Key::of(symbol);
        self.keys.insert(symbol, key);
        // A header's document has what its first units declare, and this unit may see more in it.
        let is_described_there = |file| {
            self.shared.documents.id_of(file).is_some_and(|it| it != self.document)
                && !symbol.file().is_preprocessed()
        };
        let is_lent = matches!(key, Key::Written { file, .. } if is_described_there(file));
        if !(is_lent || self.own.contains(&key)) {
            self.borrow(symbol, key);
        }
        self.join(symbol, key);
        key
    }

    fn borrow(&mut self, symbol: Symbol<'db>, key: Key) {
        let document = self.document;
        let is_first = |all: &Borrowed| all.get(&key).is_none_or(|&(other, _)| document < other);
        if is_first(&self.shared.borrowed()) {
            let declaration = self.describe(symbol, key);
            let mut all = self.shared.borrowed();
            if is_first(&all) {
                all.insert(key, (document, declaration));
            }
        }
    }

    fn join(&mut self, symbol: Symbol<'db>, key: Key) {
        let mut others = vec![symbol.first_declaration()];
        if symbol.modifiers().contains(Modifiers::LINKED) {
            self.extract.linked.push((key, symbol.definition().id()));
        } else if is_forward(symbol) {
            others.push(symbol.definition());
        }
        for other in others {
            if other != symbol {
                let other = self.mention(other);
                self.extract.joined.push((key, other));
            }
        }
    }

    fn describe(&mut self, symbol: Symbol<'db>, key: Key) -> Declaration {
        let (kind, modifiers) = (kind_of(symbol), symbol.modifiers());
        let is_linked = modifiers.contains(Modifiers::LINKED);
        let is_local = !is_linked && (symbol.lies_in_body() || kind == Kind::Parameter);
        let is_forward = is_forward(symbol);
        let function = || symbol.scope().body().symbol().filter(|&it| is_local && it != symbol);
        let around = self.generics.get(&symbol).copied().or(symbol.container()).or_else(function);
        let parent = match around {
            Some(around) => Parent::Symbol(self.mention(around)),
            None => {
                // What the linker will find in some library has one name, whichever header announces it.
                let at = symbol.location().filter(|_| !(is_linked && is_forward));
                let path = at.map(|it| self.shared.documents.path_of(it.file()));
                Parent::Prefix(prefix_of(symbol, path).into())
            }
        };
        Declaration {
            key,
            place: self.place(symbol),
            parent,
            descriptor: Descriptor::of(symbol, kind, self.rank(symbol)),
            is_local,
            is_forward,
            is_implicit: modifiers.contains(Modifiers::IMPLICIT),
            language: symbol.file().language(),
            name: Name::new(symbol.name()),
            kind,
            signature: symbol.heading().text.into(),
            documentation: self.documentation(symbol, around).filter(|it| !it.is_empty()),
            implements: implemented_by(symbol, kind)
                .into_iter()
                .map(|it| self.mention(it))
                .collect(),
            stands_for: symbol.aliased().map(|it| self.mention(it)),
        }
    }

    fn place(&self, symbol: Symbol<'_>) -> Place {
        let Some(at) = symbol.location() else {
            let around = nearest_location(symbol).map(|it| it.file().id());
            let document = around.and_then(|it| self.shared.documents.id_of(it));
            return document.map_or(Place::Nowhere, Place::Implied);
        };
        let Some(document) = self.shared.documents.id_of(at.file().id()) else {
            let path = self.shared.documents.path_of(at.file());
            return Place::Outside(format!("{path}:{}", at.start()).into());
        };
        let name = bytes_of(at);
        let whole = symbol.declaration_location().filter(|it| it.file() == at.file()).map(bytes_of);
        let whole = whole.filter(|it| it.start <= name.start && name.end <= it.end);
        Place::InDocument { document, name, whole }
    }

    /// A function's comment is rendered once, and not again for each parameter.
    fn documentation(
        &mut self,
        symbol: Symbol<'db>,
        around: Option<Symbol<'db>>,
    ) -> Option<Box<str>> {
        if symbol.kind().category() == Category::Parameter {
            let (_, own) =
                self.parameters.get(&around?)?.iter().find(|it| it.0 == symbol.name())?;
            return Some(own.markdown.as_str().into());
        }
        // The linker finds the comment of a definition in another unit at no cost.
        if symbol.modifiers().contains(Modifiers::LINKED) && symbol.documentation().is_none() {
            return None;
        }
        let documentation = symbol.rendered_documentation()?;
        self.parameters.insert(symbol, documentation.parameters);
        Some(documentation.text.markdown.into())
    }

    /// As other indexers count overloads: in the order of their declarations, with the static ones last.
    fn rank(&mut self, symbol: Symbol<'db>) -> u32 {
        let is_function = |it: &Symbol<'_>| it.kind().category() == Category::Function;
        let Some(container) = symbol.container().filter(|_| is_function(&symbol)) else { return 0 };
        if !self.ranks.contains_key(&symbol) {
            let members = container.owned_scope().into_iter().flat_map(|it| it.symbols());
            let mut functions = Vec::from_iter(members.filter(is_function));
            functions.sort_by_cached_key(|it| it.modifiers().contains(Modifiers::STATIC));
            let mut counts = FxHashMap::<_, u32>::default();
            for function in functions {
                let count = counts.entry((function.kind(), function.name())).or_default();
                self.ranks.insert(function, *count);
                *count += 1;
            }
        }
        *self.ranks.entry(symbol).or_default()
    }
}

/// Where it is declared, or else where the type is that it is an unwritten member of.
fn nearest_location(symbol: Symbol<'_>) -> Option<Location<'_>> {
    symbol.location().or_else(|| symbol.container()?.location())
}

/// Whether `symbol` is an import that keeps a name, whose uses all mean what it imports.
fn is_mere_import(symbol: Symbol<'_>) -> bool {
    let word =
        symbol.aliased().and(symbol.location()).and_then(|at| at.file().use_at(at.range().start));
    word.and_then(Use::definition).is_some_and(|it| it.name() == symbol.name())
}

fn is_forward(symbol: Symbol<'_>) -> bool {
    let has = |modifier| symbol.modifiers().contains(modifier);
    // A variable with no initial value is defined all the same, unless another declaration gives it one.
    let defines_it = || symbol.kind().category().is_value() && symbol.definition() == symbol;
    has(Modifiers::EXTERN) || (has(Modifiers::FORWARD) && !defines_it())
}

fn roles_of(name: Use<'_>, symbol: Symbol<'_>) -> u8 {
    let (read, write) = (SymbolRole::ReadAccess as u8, SymbolRole::WriteAccess as u8);
    match symbol.kind().category().is_value().then(|| name.access()) {
        Some(Access::Read | Access::Call) => read,
        Some(Access::Write) => write,
        Some(Access::ReadWrite) => read | write,
        _ => 0,
    }
}

/// Readers of an index follow a relationship only one step, so the indirect ones are given too.
fn implemented_by(symbol: Symbol<'_>, kind: Kind) -> Vec<Symbol<'_>> {
    match symbol.kind().category() {
        Category::Function => symbol.overrides(),
        Category::Type if kind != Kind::TypeParameter => ancestors(symbol),
        _ => Vec::new(),
    }
}

fn ancestors(heir: Symbol<'_>) -> Vec<Symbol<'_>> {
    let db = heir.file().database();
    let (mut found, mut next) = (IndexSet::<_, FxBuildHasher>::from_iter([heir]), 0);
    found.extend(heir.bases());
    while let Some(&ty) = found.get_index(next) {
        found.extend(ty.supertypes().into_iter().filter_map(|it| match it {
            Type::Named(named) => db.symbol(named.symbol),
            _ => None,
        }));
        next += 1;
    }
    // That a class extends its language's root class is no news.
    let is_root = |it: &Symbol<'_>| it.location().is_none() && it.supertypes().is_empty();
    found.into_iter().skip(1).filter(|it| !is_root(it)).collect()
}
