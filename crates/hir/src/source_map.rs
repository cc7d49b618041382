//! Where each part of one owner's HIR is written.

use la_arena::{Idx, RawIdx};
use rustc_hash::FxHashMap;
use scopewell_syntax::{TextRange, TextSize};

use crate::{
    AnnotationId, BlockId, DeclId, HirId, Item, NodeId, PlaceId, TypeId, UseId,
    column::{Column, take_fitted},
};

/// The ranges of an owner's HIR, counted from the start of the owner's own syntax, so that a body
/// keeps its map when it moves.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct SourceMap {
    pub(crate) blocks: Column<BlockId, TextRange>,
    pub(crate) decls: Column<DeclId, Option<DeclRanges>>,
    pub(crate) annotations: Column<AnnotationId, TextRange>,
    pub(crate) heading: Option<TextRange>,
    /// By the rising index of their edges.
    pub(crate) imports: Vec<(u32, TextRange)>,
    pub(crate) uses: Column<UseId, TextRange>,
    pub(crate) types: Column<TypeId, TextRange>,
    pub(crate) nodes: Column<NodeId, TextRange>,
    /// By rising node.
    pub(crate) operators: Vec<(NodeId, TextRange)>,
    /// Each offset at which the place changes, in rising order.
    pub(crate) places: Vec<(TextSize, PlaceId)>,
    /// The stretches of text that belong to nested bodies, in rising order. Most bodies are one stretch.
    pub(crate) bodies: Vec<(TextRange, Item)>,
    pub(crate) body_ranges: FxHashMap<Item, TextRange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DeclRanges {
    pub(crate) name: TextRange,
    pub(crate) whole: TextRange,
}

impl SourceMap {
    /// The range of `id`; for a declaration or a use, that of the name. A built-in has none, and
    /// neither has a place.
    pub fn range(&self, id: HirId) -> Option<TextRange> {
        let range = match id {
            HirId::Block(id) => self.blocks.get(id),
            HirId::Decl(id) => self.decls.get(id)?.as_ref().map(|it| &it.name),
            HirId::Declaration(id) => self.decls.get(id)?.as_ref().map(|it| &it.whole),
            HirId::Annotation(id) => self.annotations.get(id),
            HirId::Use(id) => self.uses.get(id),
            HirId::Type(id) => self.types.get(id),
            HirId::Node(id) => self.nodes.get(id),
            HirId::Operator(id) => {
                let found = self.operators.binary_search_by_key(&id, |&(it, _)| it).ok();
                found.map(|index| &self.operators[index].1).or(self.nodes.get(id))
            }
            HirId::End(id) => {
                let whole = self.nodes.get(id)?;
                let length = whole.len().min(TextSize::new(1));
                return Some(TextRange::new(whole.end() - length, whole.end()));
            }
            HirId::Heading => self.heading.as_ref(),
            HirId::Import(edge) => {
                let found = self.imports.binary_search_by_key(&edge, |&(it, _)| it).ok();
                found.map(|index| &self.imports[index].1)
            }
            HirId::Place(_) => None,
            HirId::Start => return Some(TextRange::default()),
        };
        range.copied()
    }

    /// The range of all of a declaration, with its modifiers and its body. A built-in has none.
    pub fn declaration_range(&self, decl: DeclId) -> Option<TextRange> {
        self.decls.get(decl)?.map(|it| it.whole)
    }

    /// The range of an annotation.
    pub fn annotation_range(&self, annotation: AnnotationId) -> Option<TextRange> {
        self.annotations.get(annotation).copied()
    }

    /// The range of an outline's [heading](crate::Carrier::Heading), if it has one.
    pub fn heading_range(&self) -> Option<TextRange> {
        self.heading
    }

    /// The use or declaration whose name contains `offset`.
    pub fn name_at(&self, offset: TextSize) -> Option<HirId> {
        let used = self.uses.iter().map(|(id, range)| (HirId::Use(id), range));
        let declared =
            self.decls.iter().filter_map(|(id, it)| Some((HirId::Decl(id), &it.as_ref()?.name)));
        used.chain(declared).find(|(_, range)| range.contains(offset)).map(|(id, _)| id)
    }

    /// The innermost node that contains `offset`.
    pub fn node_at(&self, offset: TextSize) -> Option<NodeId> {
        let containing = self.nodes.iter().filter(|(_, range)| range.contains(offset));
        containing.min_by_key(|(_, range)| range.len()).map(|(id, _)| id)
    }

    /// The place of the character at `offset`.
    pub fn place_at(&self, offset: TextSize) -> PlaceId {
        let passed = &self.places[..self.places.partition_point(|&(start, _)| start <= offset)];
        passed.last().map_or(Idx::from_raw(RawIdx::from_u32(0)), |&(_, place)| place)
    }

    /// The range of a body directly inside the owner.
    pub fn body_range(&self, body: Item) -> Option<TextRange> {
        self.body_ranges.get(&body).copied()
    }

    /// The body directly inside the owner that contains `offset`.
    pub fn body_at(&self, offset: TextSize) -> Option<Item> {
        self.body_before(offset).filter(|(range, _)| range.contains(offset)).map(|(_, body)| body)
    }

    /// Leaves this one empty, with its room to spare.
    pub(crate) fn take_fitted(&mut self) -> Self {
        Self {
            blocks: self.blocks.take_fitted(),
            decls: self.decls.take_fitted(),
            annotations: self.annotations.take_fitted(),
            heading: self.heading.take(),
            imports: take_fitted(&mut self.imports),
            uses: self.uses.take_fitted(),
            types: self.types.take_fitted(),
            nodes: self.nodes.take_fitted(),
            operators: take_fitted(&mut self.operators),
            places: take_fitted(&mut self.places),
            bodies: take_fitted(&mut self.bodies),
            body_ranges: std::mem::take(&mut self.body_ranges),
        }
    }

    /// The last stretch of a nested body that starts at or before `offset`.
    pub(crate) fn body_before(&self, offset: TextSize) -> Option<(TextRange, Item)> {
        let passed = self.bodies.partition_point(|(range, _)| range.start() <= offset);
        self.bodies[..passed].last().copied()
    }
}
