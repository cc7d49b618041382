//! One owner's HIR.

use std::{
    hash::{Hash, Hasher},
    ops::Index,
};

use la_arena::{Arena, Idx, RawIdx};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{
    Access, Alias, Edge, Item, Local, Lookup, Modifiers, Name, Node, NodeId, ScopeKind, Sending,
    SymbolId, SymbolKind, TypeId, WrittenType,
    column::{Column, take_fitted, take_fitted_arena},
    facts::Facts,
    symbol_id::Identity,
};

/// A declaration's index in its owner's HIR.
pub type DeclId = Idx<Decl>;
/// A use's index in its owner's HIR.
pub type UseId = Idx<Use>;
/// A block's index in its owner's HIR.
pub type BlockId = Idx<Block>;
/// A place's index in its owner's HIR.
pub type PlaceId = Idx<Place>;

/// An outline or a body: what it declares, what it refers to and what it does, with no positions.
///
/// # Panics
///
/// Indexing it with an id of another owner's may panic.
#[derive(Debug, Default, PartialEq, Hash)]
pub struct Hir {
    /// What the qualified names of an outline's symbols start with.
    pub(crate) qualifier: Name,
    pub(crate) blocks: Arena<Block>,
    pub(crate) places: Arena<Place>,
    pub(crate) decls: Arena<Decl>,
    pub(crate) uses: Arena<Use>,
    pub(crate) types: Arena<WrittenType>,
    pub(crate) nodes: Arena<Node>,
    pub(crate) surroundings: Column<NodeId, Surroundings>,
    /// In rising order.
    pub(crate) parenthesized: Vec<NodeId>,
    /// By rising node.
    pub(crate) node_types: Vec<(NodeId, Box<[TypeId]>)>,
    /// By rising use.
    pub(crate) settled: Vec<(UseId, SymbolId)>,
    rare: Option<Box<Rare>>,
}

/// What most bodies have none of.
#[derive(Debug, PartialEq)]
pub(crate) struct Rare {
    pub(crate) bodies: Vec<NestedBody>,
    pub(crate) fragments: Vec<IncludedFragment>,
    pub(crate) edges: Vec<Edge>,
    pub(crate) aliases: Vec<Alias>,
    pub(crate) sendings: Vec<Sending>,
    pub(crate) facts: Facts,
    pub(crate) revelations: Vec<(DeclId, PlaceId)>,
    pub(crate) item_decls: FxHashMap<Item, DeclId>,
    pub(crate) skipped_names: Vec<(BlockId, Name)>,
    /// The node of each label, by the block and the name that it is declared with.
    pub(crate) labels: FxHashMap<(BlockId, Name), NodeId>,
    pub(crate) has_faulty_text: bool,
}

/// `item_decls` and `labels` are left out, since they only repeat what the arenas say.
impl Hash for Rare {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            bodies,
            fragments,
            edges,
            aliases,
            sendings,
            facts,
            revelations,
            item_decls: _,
            labels: _,
            skipped_names,
            has_faulty_text,
        } = self;
        (bodies, fragments, edges, facts, revelations, skipped_names, has_faulty_text).hash(state);
        (aliases, sendings).hash(state);
    }
}

impl Rare {
    const NONE: Self = Self {
        bodies: Vec::new(),
        fragments: Vec::new(),
        edges: Vec::new(),
        aliases: Vec::new(),
        sendings: Vec::new(),
        facts: Facts::NONE,
        revelations: Vec::new(),
        item_decls: FxHashMap::with_hasher(FxBuildHasher),
        skipped_names: Vec::new(),
        labels: FxHashMap::with_hasher(FxBuildHasher),
        has_faulty_text: false,
    };
}

/// A stretch of code that has a scope of its own, whatever its syntax.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Block {
    /// What opened it.
    pub kind: ScopeKind,
    /// The place in the enclosing block where it opens. Only [`Hir::OUTERMOST`] has none.
    pub opens_at: Option<PlaceId>,
    /// Its last place, from which all its declarations are visible.
    pub end: PlaceId,
    /// The declaration whose members it holds.
    pub owner: Option<DeclId>,
    /// Whether the front end supplies those members on demand.
    pub is_provided: bool,
    /// Whether it is [marked](crate::Builder::mark_as_local) as one whose variables are locals.
    pub has_locals: bool,
}

impl Block {
    pub(crate) fn new(kind: ScopeKind, opens_at: Option<PlaceId>, end: PlaceId) -> Self {
        Self { kind, opens_at, end, owner: None, is_provided: false, has_locals: false }
    }
}

/// How far an owner's declarations have got. Each declaration advances it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(crate) u32);

impl Point {
    /// The point that `inside` is, in a fragment that is included at this point.
    #[must_use]
    pub fn followed_by(self, inside: Self) -> Self {
        Self(self.0 + inside.0)
    }
}

/// A block, and a point in it. All code between two declarations of one block has the same place.
///
/// One counter serves a whole owner, so the point also tells which declarations of the enclosing
/// blocks came first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The innermost block.
    pub block: BlockId,
    /// The latest declaration of that block or of one around it.
    pub point: Point,
}

/// Something that gives a name a meaning.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Decl {
    /// The name.
    pub name: Name,
    /// What is declared.
    pub kind: SymbolKind,
    /// Its modifiers, with those that the language implies.
    pub modifiers: Modifiers,
    /// The modifiers that it spells out.
    pub written_modifiers: Modifiers,
    /// Its type, where it has one.
    pub ty: Option<TypeId>,
    /// Its first value, where one is written.
    pub initializer: Option<NodeId>,
    /// The place just after the name.
    pub place: PlaceId,
    /// The point just after the initializer, or after the name if there is none.
    pub initialized_at: Point,
    /// The block that holds its members.
    pub members: Option<BlockId>,
    /// Whether it has a body, whose owner is then its item.
    pub has_body: bool,
    /// Its lasting id, if it lies in an outline, has a body or was given one by its front end.
    pub item: Option<Item>,
}

/// How a use finds its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Route {
    /// Through the scopes around it.
    Scope,
    /// Among the members of what this earlier use means, if that is a package or a type.
    Qualified(UseId),
    /// Among the members of something that only types can tell.
    Member,
    /// Lowering knew it, as a preprocessor knows which macro it replaced. See [`Hir::settled`].
    Settled,
    /// Like [`Member`](Self::Member), where no name is written: a keyword such as `new`, or a
    /// declaration, stands for it.
    Implied,
}

/// One occurrence of a name that is not its declaration.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Use {
    /// The name.
    pub name: Name,
    /// What it looks for.
    pub lookup: Lookup,
    /// How it looks.
    pub route: Route,
    /// What it does, as far as syntax tells.
    pub access: Access,
    /// What is done to the last field or element that is selected from it, if that is more than a read.
    pub part_access: Option<Access>,
    /// False in an operand of which only the type matters.
    pub is_evaluated: bool,
    /// Whether a [`Modifiers::MENTION`] at the same place goes with it.
    pub may_declare: bool,
    /// Where it stands.
    pub place: PlaceId,
    /// The latest point before it. Unlike its place's, this may lie in a block that has closed.
    pub follows: Point,
    /// The node that it belongs to. A name in a type has none.
    pub node: Option<NodeId>,
}

/// A body that is lowered on its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NestedBody {
    /// Its owner.
    pub item: Item,
    /// Where it stands.
    pub place: PlaceId,
    /// How many of this HIR's blocks open before it.
    pub blocks_before: usize,
    /// For one that a [plan](crate::Builder::planned_body) lowers, how many of this HIR's declarations come before it.
    pub planned_after: Option<u32>,
}

/// A fragment whose declarations count as an outline's own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct IncludedFragment {
    /// The fragment's outline.
    pub outline: Item,
    /// The point of the including outline from which the fragment's own points count.
    pub point: Point,
    /// How many of this HIR's blocks open before it.
    pub blocks_before: usize,
    /// How many of this HIR's bodies come before it.
    pub bodies_before: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Surroundings {
    pub(crate) place: PlaceId,
    /// The node itself if it has none, which saves a third of the room.
    pub(crate) parent: NodeId,
}

impl Hir {
    /// The block around everything in an owner. It counts as a scope only if it declares something.
    pub const OUTERMOST: BlockId = Idx::from_raw(RawIdx::from_u32(0));

    /// The blocks, in the order they open.
    pub fn blocks(&self) -> impl Iterator<Item = (BlockId, &Block)> {
        self.blocks.iter()
    }

    /// The declarations, in the order they were lowered.
    pub fn decls(&self) -> impl Iterator<Item = (DeclId, &Decl)> {
        self.decls.iter()
    }

    /// The uses, in the order they were lowered.
    pub fn uses(&self) -> impl Iterator<Item = (UseId, &Use)> {
        self.uses.iter()
    }

    /// The written types, parts first.
    pub fn types(&self) -> impl Iterator<Item = (TypeId, &WrittenType)> {
        self.types.iter()
    }

    /// The nodes, children first.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = (NodeId, &Node)> {
        self.nodes.iter()
    }

    /// The nodes that have no parent, in order.
    pub fn roots(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        self.nodes().map(|(id, _)| id).filter(|&id| self.parent(id).is_none())
    }

    /// The bodies directly inside this owner, in order.
    pub fn bodies(&self) -> &[NestedBody] {
        &self.rare().bodies
    }

    /// The fragments that an outline includes, in order.
    pub fn fragments(&self) -> &[IncludedFragment] {
        &self.rare().fragments
    }

    /// The edges from its blocks, in order.
    pub fn edges(&self) -> &[Edge] {
        &self.rare().edges
    }

    /// Its aliases, in order.
    pub fn aliases(&self) -> &[Alias] {
        &self.rare().aliases
    }

    /// The names that its blocks send outward, in order.
    pub fn sendings(&self) -> &[Sending] {
        &self.rare().sendings
    }

    /// Declarations that are visible in another block than their own too, each from a place on.
    pub fn revelations(&self) -> &[(DeclId, PlaceId)] {
        &self.rare().revelations
    }

    /// The parts of the dotted name that ends in `last`, in order.
    pub fn path_to(&self, last: UseId) -> Vec<UseId> {
        let qualifier = |&id: &UseId| match self[id].route {
            Route::Qualified(qualifier) => Some(qualifier),
            _ => None,
        };
        let mut path: Vec<_> = std::iter::successors(Some(last), qualifier).collect();
        path.reverse();
        path
    }

    /// Names in text that the parser skipped, each with its block. That text may declare them.
    pub fn skipped_names(&self) -> &[(BlockId, Name)] {
        &self.rare().skipped_names
    }

    /// The symbol of a use whose route is [`Route::Settled`].
    pub fn settled(&self, name: UseId) -> Option<SymbolId> {
        let index = self.settled.binary_search_by_key(&name, |&(id, _)| id).ok()?;
        Some(self.settled[index].1)
    }

    /// The node that `node` is a child of.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.surroundings[node].parent).filter(|&it| it != node)
    }

    /// Where `node` stands.
    pub fn place_of(&self, node: NodeId) -> PlaceId {
        self.surroundings[node].place
    }

    /// The types that are written in `node` itself, as that of a cast is.
    pub fn types_in(&self, node: NodeId) -> &[TypeId] {
        let found = self.node_types.binary_search_by_key(&node, |&(it, _)| it);
        found.map_or(&[], |index| &self.node_types[index].1)
    }

    /// Whether `node` is written in parentheses, which have no node of their own.
    pub fn is_parenthesized(&self, node: NodeId) -> bool {
        self.parenthesized.binary_search(&node).is_ok()
    }

    /// The operation that gives `node` its value: a chain's last link, the link that a
    /// [`Node::Previous`] stands for, or else the node itself.
    pub fn source_of(&self, node: NodeId) -> NodeId {
        match self[node] {
            Node::Chain(ref links) => links.last().copied().unwrap_or(node),
            Node::Previous(link) => link,
            _ => node,
        }
    }

    /// The name that `node` ends in, if the [source](Self::source_of) of its value is a name or a member.
    pub fn name_behind(&self, node: NodeId) -> Option<UseId> {
        match self[self.source_of(node)] {
            Node::Name(name) | Node::Member { name, .. } => Some(name),
            _ => None,
        }
    }

    /// The node that stands for the value of `node` where that is used. For a link of a chain it is
    /// the [`Node::Previous`] in the next link, or else the chain; for any other, the node itself.
    pub fn result_of(&self, node: NodeId) -> NodeId {
        let is_chain = |&it: &NodeId| matches!(self[it], Node::Chain(_));
        let Some(chain) = self.parent(node).filter(is_chain) else { return node };
        if self.source_of(chain) == node {
            return chain;
        }
        let later = (node.into_raw().into_u32()..chain.into_raw().into_u32())
            .map(|raw| Idx::from_raw(RawIdx::from_u32(raw)));
        { later }.find(|&it| self[it] == Node::Previous(node)).unwrap_or(node)
    }

    /// The symbol of one of this HIR's declarations. `owner` must be the HIR's own.
    pub fn symbol(&self, owner: Item, decl: DeclId) -> SymbolId {
        self[decl].item.map_or(Identity::Local(Local { owner, id: decl }), Identity::Item).into()
    }

    /// Leaves this one empty, with its room to spare.
    pub(crate) fn take_fitted(&mut self) -> Self {
        use std::mem::{replace, take};
        self.parenthesized.sort_unstable();
        self.node_types.sort_by_key(|&(node, _)| node);
        if let Some(rare) = &mut self.rare {
            rare.facts.finish();
        }
        Self {
            qualifier: take(&mut self.qualifier),
            blocks: take_fitted_arena(&mut self.blocks, |it| it.clone()),
            places: take_fitted_arena(&mut self.places, |it| *it),
            decls: take_fitted_arena(&mut self.decls, |it| it.clone()),
            uses: take_fitted_arena(&mut self.uses, |it| it.clone()),
            types: take_fitted_arena(&mut self.types, |it| replace(it, WrittenType::Missing)),
            nodes: take_fitted_arena(&mut self.nodes, |it| replace(it, Node::Break)),
            surroundings: self.surroundings.take_fitted(),
            parenthesized: take_fitted(&mut self.parenthesized),
            node_types: take_fitted(&mut self.node_types),
            settled: take_fitted(&mut self.settled),
            rare: self.rare.take(),
        }
    }

    pub(crate) fn has_faulty_text(&self) -> bool {
        self.rare().has_faulty_text
    }

    pub(crate) fn rare(&self) -> &Rare {
        static NONE: Rare = Rare::NONE;
        self.rare.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn rare_mut(&mut self) -> &mut Rare {
        self.rare.get_or_insert_with(|| Box::new(Rare::NONE))
    }

    pub(crate) fn label(&self, block: BlockId, name: Name) -> Option<NodeId> {
        self.rare().labels.get(&(block, name)).copied()
    }

    pub(crate) fn decl_of(&self, item: Item) -> Option<DeclId> {
        self.rare().item_decls.get(&item).copied()
    }

    pub(crate) fn contains_decl(&self, decl: DeclId) -> bool {
        (decl.into_raw().into_u32() as usize) < self.decls.len()
    }
}

macro_rules! index_by_id {
    ($($arena:ident: $row:ty),*) => {$(
        impl Index<Idx<$row>> for Hir {
            type Output = $row;

            fn index(&self, id: Idx<$row>) -> &$row {
                &self.$arena[id]
            }
        }
    )*};
}

index_by_id!(blocks: Block, places: Place, decls: Decl, uses: Use, types: WrittenType, nodes: Node);
