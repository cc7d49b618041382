//! Joins the declarations that are of one thing, and gives each thing its name.

use std::mem::take;

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::{
    DocumentId,
    declaration::{Declaration, Key, Parent, Place},
    descriptor::Descriptor,
    extract::{Extract, Reference},
};

/// A declaration's position among all. That of a thing's leading declaration stands for the thing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id(u32);

/// All that goes into the index.
pub(super) struct Linked {
    declarations: Vec<Declaration>,
    ids: FxHashMap<Key, Id>,
    /// For each declaration, the one that leads those of its thing.
    leaders: Vec<Id>,
    /// For each leader, the others.
    followers: FxHashMap<Id, Vec<Id>>,
    /// One for each declaration, which only the leaders fill in.
    things: Vec<Thing>,
    documents: Vec<Content>,
}

#[derive(Default)]
pub(super) struct Content {
    pub(super) declarations: Vec<Id>,
    pub(super) references: Vec<Reference>,
    pub(super) targets: Vec<Key>,
}

#[derive(Clone, Default)]
struct Thing {
    reach: Reach,
    is_referred_to: bool,
    name: Option<Box<str>>,
}

/// The documents in which a thing occurs.
#[derive(Clone, Copy, Default, PartialEq)]
enum Reach {
    #[default]
    None,
    One(DocumentId),
    Many,
}

impl Linked {
    /// The `extracts` are in the order of the documents.
    pub(super) fn of(mut extracts: Vec<Extract>, mut borrowed: Vec<Declaration>) -> Self {
        borrowed.sort_by(|a, b| source_order(a).cmp(&source_order(b)));
        let count = extracts.iter().map(|it| it.declarations.len()).sum::<usize>() + borrowed.len();
        let (mut declarations, mut ids) = (Vec::with_capacity(count), FxHashMap::default());
        ids.reserve(count);
        for declaration in
            extracts.iter_mut().flat_map(|it| take(&mut it.declarations)).chain(borrowed)
        {
            ids.entry(declaration.key).or_insert_with(|| {
                declarations.push(declaration);
                Id(declarations.len() as u32 - 1)
            });
        }
        let leaders = leaders(&declarations, &ids, &extracts);
        let documents = extracts.into_iter().map(|Extract { references, targets, .. }| Content {
            declarations: Vec::new(),
            references,
            targets,
        });
        let mut linked = Self {
            things: vec![Thing::default(); declarations.len()],
            documents: documents.collect(),
            followers: FxHashMap::default(),
            declarations,
            ids,
            leaders,
        };
        linked.survey();
        linked.name_all();
        linked
    }

    /// Finds out which documents each thing occurs in.
    fn survey(&mut self) {
        for id in self.all() {
            let leader = self.leader(id);
            if leader != id {
                self.followers.entry(leader).or_default().push(id);
            }
            let Some(document) = self.declaration(id).document() else { continue };
            self.documents[document.0].declarations.push(id);
            self.thing_mut(leader).reach.add(document);
            let Declaration { implements, stands_for, .. } = self.declaration(id);
            for key in [implements, stands_for.as_slice()].concat() {
                self.note_reference(key, document);
            }
        }
        for index in 0..self.documents.len() {
            for key in self.documents[index].targets.clone() {
                self.note_reference(key, DocumentId(index));
            }
        }
    }

    fn note_reference(&mut self, key: Key, document: DocumentId) {
        if let Some(thing) = self.find(key).map(|it| self.thing_mut(it)) {
            thing.reach.add(document);
            thing.is_referred_to = true;
        }
    }

    fn name_all(&mut self) {
        let (mut counts, mut taken) = (vec![0_u32; self.documents.len()], Taken::default());
        for id in self.all() {
            if self.leader(id) != id {
                continue;
            }
            match self.local_to(id) {
                Some(DocumentId(index)) => {
                    self.thing_mut(id).name = Some(format!("local {}", counts[index]).into());
                    counts[index] += 1;
                }
                None => _ = self.name_globally(id, &mut taken),
            }
        }
    }

    /// The document that alone can name the thing, if there is one.
    pub(super) fn local_to(&self, thing: Id) -> Option<DocumentId> {
        let declaration = self.declaration(thing);
        let is_alone = |&it: &DocumentId| self.thing(thing).reach == Reach::One(it);
        declaration.document().filter(|_| declaration.is_local).filter(is_alone)
    }

    fn name_globally(&mut self, thing: Id, taken: &mut Taken) -> Box<str> {
        if let Some(name) = &self.thing(thing).name {
            return name.clone();
        }
        let prefix = self.prefix(thing, taken);
        let declaration = self.declaration(thing);
        let name = match declaration.key {
            // Each file may have a symbol of its own for one built-in.
            Key::Unwritten(_) if declaration.document().is_none() => {
                declaration.descriptor.after(&prefix)
            }
            _ => taken.unique(&prefix, declaration.descriptor),
        };
        self.thing_mut(thing).name.insert(name.into()).clone()
    }

    /// A local that an included file shares with its includer goes under the nearest thing that is global.
    fn prefix(&mut self, mut thing: Id, taken: &mut Taken) -> Box<str> {
        loop {
            let parent = match &self.declaration(thing).parent {
                Parent::Prefix(prefix) => return prefix.clone(),
                Parent::Symbol(key) => self.find(*key),
            };
            match parent {
                Some(parent) if self.local_to(parent).is_some() => thing = parent,
                Some(parent) => return self.name_globally(parent, taken),
                None => return "scopewell . . . ".into(),
            }
        }
    }

    fn all(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.declarations.len() as u32).map(Id)
    }

    pub(super) fn things(&self) -> impl Iterator<Item = Id> {
        self.all().filter(|&it| self.leader(it) == it)
    }

    /// The thing that the declaration with this `key` is of.
    pub(super) fn find(&self, key: Key) -> Option<Id> {
        self.ids.get(&key).map(|&it| self.leader(it))
    }

    pub(super) fn leader(&self, Id(index): Id) -> Id {
        self.leaders[index as usize]
    }

    pub(super) fn declaration(&self, Id(index): Id) -> &Declaration {
        &self.declarations[index as usize]
    }

    /// The leading one comes first.
    pub(super) fn declarations_of(&self, thing: Id) -> impl Iterator<Item = &Declaration> {
        let followers = self.followers.get(&thing).into_iter().flatten().copied();
        [thing].into_iter().chain(followers).map(|it| self.declaration(it))
    }

    pub(super) fn content(&self, DocumentId(index): DocumentId) -> &Content {
        &self.documents[index]
    }

    pub(super) fn name(&self, thing: Id) -> &str {
        self.thing(thing).name.as_deref().unwrap_or_default()
    }

    pub(super) fn is_referred_to(&self, thing: Id) -> bool {
        self.thing(thing).is_referred_to
    }

    fn thing(&self, Id(index): Id) -> &Thing {
        &self.things[index as usize]
    }

    fn thing_mut(&mut self, Id(index): Id) -> &mut Thing {
        &mut self.things[index as usize]
    }
}

impl Reach {
    fn add(&mut self, document: DocumentId) {
        let is_alone = *self == Self::None || *self == Self::One(document);
        *self = if is_alone { Self::One(document) } else { Self::Many };
    }
}

/// The names that have been given, each with how many things have wanted it since.
#[derive(Default)]
struct Taken(FxHashMap<String, u32>);

impl Taken {
    fn unique(&mut self, prefix: &str, mut descriptor: Descriptor) -> String {
        loop {
            let name = descriptor.after(prefix);
            let Some(rivals) = self.0.get_mut(&name) else {
                self.0.insert(name.clone(), 0);
                return name;
            };
            *rivals += 1;
            descriptor.rank += *rivals;
        }
    }
}

/// A thing's first definition leads, or else its first declaration.
fn leaders(
    declarations: &[Declaration],
    ids: &FxHashMap<Key, Id>,
    extracts: &[Extract],
) -> Vec<Id> {
    let mut sets = UnionFind::<u32>::new(declarations.len());
    for (one, other) in extracts.iter().flat_map(|it| &it.joined) {
        if let Some((one, other)) = ids.get(one).zip(ids.get(other)) {
            sets.union(one.0, other.0);
        }
    }
    let mut by_definition = FxHashMap::default();
    for (key, definition) in extracts.iter().flat_map(|it| &it.linked) {
        if let Some(&Id(index)) = ids.get(key) {
            sets.union(index, *by_definition.entry(definition).or_insert(index));
        }
    }
    let sets = sets.into_labeling();
    let mut best: Vec<Option<u32>> = vec![None; sets.len()];
    for (index, &set) in (0..).zip(&sets) {
        let rank = |&it: &u32| (declarations[it as usize].is_forward, it);
        best[set as usize] = best[set as usize].into_iter().chain([index]).min_by_key(rank);
    }
    sets.iter().map(|&set| Id(best[set as usize].unwrap_or(set))).collect()
}

/// An order that depends on the sources alone.
fn source_order(declaration: &Declaration) -> impl Ord {
    let (document, outside) = match &declaration.place {
        Place::InDocument { document, name, .. } => (Some((*document, name.start)), None),
        Place::Outside(place) => (None, Some(place)),
        Place::Implied(_) | Place::Nowhere => (None, None),
    };
    let container = match declaration.key {
        Key::Written { container, .. } => container.as_str(),
        Key::Unwritten(_) => "",
    };
    (document, outside, container, declaration.name.as_str(), &declaration.signature)
}
