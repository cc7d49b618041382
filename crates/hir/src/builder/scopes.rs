//! Opening scopes, and joining them to others.

use scopewell_syntax::{Ranged, TextSize, with_stack};

use super::Builder;
use crate::{
    Block, BlockId, DeclId, Destination, Edge, EdgeKind, EdgeTarget, Hir, IncludedFragment, Name,
    Place, Point, ScopeKind, Sending, Unit, hir, outline,
};

/// A scope that [`Builder::enter`] opened, and that [`Builder::leave`] must close.
#[derive(Debug)]
#[must_use]
pub struct OpenScope {
    outer: BlockId,
    end: TextSize,
}

impl Builder<'_> {
    /// Lowers `content` inside a new scope, which covers `at`.
    pub fn scope<T>(
        &mut self,
        kind: ScopeKind,
        at: impl Ranged,
        content: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let open = self.enter(kind, at);
        let result = with_stack(|| content(self));
        self.leave(open);
        result
    }

    /// Opens a scope that covers `at`, for where it is known only midway that one is needed.
    pub fn enter(&mut self, kind: ScopeKind, at: impl Ranged) -> OpenScope {
        self.db.unwind_if_revision_cancelled();
        let (outer, range) = (self.place, at.range());
        let block = self.hir.blocks.alloc(Block::new(kind, Some(outer), outer));
        self.map.blocks.push(range);
        self.move_to(Place { block, point: self.hir[outer].point }, range.start());
        OpenScope { outer: self.hir[outer].block, end: range.end() }
    }

    /// Closes the innermost scope.
    pub fn leave(&mut self, OpenScope { outer, end }: OpenScope) {
        self.place = self.hir[outer].end;
        // A scope that is still open where the text ends holds the cursor that types there.
        if end < self.end {
            self.map.places.push((end, self.place));
        }
    }

    /// Lowers `content`, which is written `at` a place inside the current scope, as a part of the scope around.
    pub fn outside<T>(&mut self, at: impl Ranged, content: impl FnOnce(&mut Self) -> T) -> T {
        let (inner, container) = (self.place, self.container);
        let Block { opens_at: Some(outer), owner, .. } = self.hir[self.block()] else {
            return content(self);
        };
        if let Some(item) = owner.and_then(|it| self.hir[it].item) {
            self.container = item.container(self.db);
        }
        self.place = self.hir[self.hir[outer].block].end;
        self.map.places.push((at.range().start(), self.place));
        let result = with_stack(|| content(self));
        (self.place, self.container) = (inner, container);
        self.map.places.push((at.range().end(), inner));
        result
    }

    /// Says that the variables of the current scope are locals, although it may lie outside every body.
    pub fn mark_as_local(&mut self) {
        let block = self.block();
        self.hir.blocks[block].has_locals = true;
    }

    /// Has every lookup of `name` that comes to the current scope go on `to` other scopes. A declaration of
    /// the name here is then an error.
    pub fn send(&mut self, name: Name, to: Destination) {
        let from = self.block();
        self.hir.rare_mut().sendings.push(Sending { from, name, to });
    }

    /// Whether the current scope has been told to [`send`](Self::send) `name` outward. Where an assignment
    /// declares, one to such a name is a use instead.
    pub fn is_sent(&self, name: Name) -> bool {
        self.hir.sendings().iter().any(|it| it.from == self.block() && it.name == name)
    }

    /// Like [`scope`](Self::scope), for one that holds the members of `owner` and the code that
    /// sees them, as the body of a class does.
    pub fn owned_scope<T>(
        &mut self,
        owner: Option<DeclId>,
        kind: ScopeKind,
        at: impl Ranged,
        content: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if let Some(owner) = owner {
            self.extend(owner, &at);
        }
        let outer = self.container;
        self.container = owner.and_then(|decl| self.hir[decl].item).or(outer);
        let result = self.scope(kind, at, |b| {
            let block = b.block();
            b.hir.blocks[block].owner = owner;
            owner.into_iter().for_each(|decl| b.hir.decls[decl].members = Some(block));
            content(b)
        });
        self.container = outer;
        result
    }

    /// Lowers the members of `owner`, or those of a value that has no name, into a scope of their own.
    ///
    /// Only a member lookup searches that scope, so an offset in `at` still lies in the one around.
    pub fn members<T>(
        &mut self,
        owner: Option<DeclId>,
        kind: ScopeKind,
        at: impl Ranged,
        content: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let known_places = self.map.places.len();
        let result = self.owned_scope(owner, kind, &at, |b| {
            b.member_blocks.push((at.range(), b.block()));
            content(b)
        });
        self.map.places.truncate(known_places);
        result
    }

    /// Gives `owner` a scope whose members the language's provider supplies on demand.
    pub fn provided_scope(&mut self, owner: DeclId, kind: ScopeKind) {
        self.owned_scope(Some(owner), kind, self.map.blocks[self.block()], |b| {
            let block = b.block();
            b.hir.blocks[block].is_provided = true;
        });
    }

    /// Makes the members of `target`, or just the one named `only`, visible in the current scope.
    pub fn edge(&mut self, kind: EdgeKind, target: EdgeTarget, only: Option<Name>) {
        self.edge_from(self.block(), kind, target, only);
    }

    /// Like [`edge`](Self::edge), `from` any scope that has been opened.
    pub fn edge_from(
        &mut self,
        from: BlockId,
        kind: EdgeKind,
        target: EdgeTarget,
        only: Option<Name>,
    ) {
        self.hir.rare_mut().edges.push(Edge { from, kind, target, only });
    }

    /// Like [`edge`](Self::edge), for an import. Removing the text `at` removes it.
    pub fn import(
        &mut self,
        kind: EdgeKind,
        target: EdgeTarget,
        only: Option<Name>,
        at: impl Ranged,
    ) {
        self.map.imports.push((self.hir.edges().len() as u32, at.range()));
        self.edge(kind, target, only);
    }

    /// Makes the declarations of `fragment` a part of an outline's outermost scope, from the offset
    /// `from` on.
    pub fn include(&mut self, fragment: Unit, from: TextSize) {
        debug_assert!(self.is_outermost(), "a fragment holds whole declarations of a file");
        let outline = outline(self.db, fragment);
        let inside = hir(self.db, outline);
        let point = Point(self.latest_point.0 + 1);
        self.latest_point = point.followed_by(inside[inside[Hir::OUTERMOST].end].point);
        self.advance(from);
        let (blocks_before, bodies_before) = (self.hir.blocks.len(), self.hir.bodies().len());
        let included = IncludedFragment { outline, point, blocks_before, bodies_before };
        self.hir.rare_mut().fragments.push(included);
    }

    /// Makes an earlier declaration visible in the current scope too, from the offset `from` on,
    /// unless the scope declares that name itself. This is for scopes that follow control flow.
    pub fn reveal(&mut self, decl: DeclId, from: TextSize) {
        self.advance(from);
        self.hir.rare_mut().revelations.push((decl, self.place));
    }
}
