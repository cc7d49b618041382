//! What the declarations of one function or variable say together (6.2.7).

use std::{cell::RefCell, iter::successors};

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{BlockId, DeclId, Hir, Modifiers, Name, NodeId, Place, SymbolId},
    scopes::{UnitScope, joined_declarations},
};

use super::{
    Typer,
    compatibility::composite,
    items::{declaration_of, firsts_in, type_seen_from},
    ty::Ty,
};
use crate::vocabulary::kind;

/// The declarations with linkage that one block has of one name, in order.
#[derive(Default)]
pub(super) struct Namesakes {
    decls: Vec<DeclId>,
    /// The composite of the first one, that of the first two, and so on, as far as they were needed.
    composites: RefCell<Vec<Ty>>,
}

pub(super) type AllNamesakes = FxHashMap<(Name, BlockId), Namesakes>;

/// `block`, and those around it.
pub(crate) fn blocks_from(hir: &Hir, block: BlockId) -> impl Iterator<Item = BlockId> {
    successors(Some(block), |&it| Some(hir[hir[it].opens_at?].block))
}

impl Typer<'_> {
    /// `ty`, with the length that an earlier declaration of the variable `id` gives.
    pub(super) fn with_earlier_declarations(&self, id: DeclId, ty: Ty) -> Ty {
        if !ty.is_open() || !self.is_outline() {
            return ty;
        }
        let (decl, scope) = (&self.hir[id], UnitScope::of(self.db, self.unit));
        let first = scope.first_declaration(self.hir.symbol(self.owner, id));
        let composite =
            self.composite_at(first, ty.clone(), self.hir[decl.place], decl.initializer);
        if self.compatibility().holds(&composite, &ty) && !composite.has_unknown_part() {
            composite
        } else {
            ty
        }
    }

    /// `ty`, with all that the declarations of `first` say which are visible from `node`, at `place`.
    pub(super) fn composite_at(
        &self,
        first: SymbolId,
        mut ty: Ty,
        place: Place,
        node: Option<NodeId>,
    ) -> Ty {
        let (db, hir) = (self.db, self.hir);
        // A nested function is an item too, but of a body.
        match first.item().filter(|_| first.home(db).home(db).is_none()) {
            Some(item) if !self.is_outline() => {
                ty = composite(&ty, type_seen_from(db, self.owner, item))
            }
            Some(_) => {
                let others = firsts_in(db, self.unit, first).filter(|it| it.home(db) != self.owner);
                let all = others.flat_map(|it| joined_declarations(db, it));
                for declared in all.filter_map(|it| declaration_of(db, it)) {
                    ty = composite(&ty, &declared.ty);
                }
            }
            None if self.declaration(first).modifiers.contains(Modifiers::EXTERN) => {}
            None => return ty,
        }
        let blocks = blocks_from(hir, place.block);
        for namesakes in blocks.filter_map(|it| self.namesakes().get(&(first.name(db), it))) {
            let decls = &namesakes.decls;
            let mut count = decls.partition_point(|&it| hir[hir[it].place].point <= place.point);
            if let Some(&last) = decls[..count].last()
                && hir[last].initializer.is_some()
                && hir[last].initializer >= node
            {
                ty = composite(&ty, &self.before_initializer(last).ty);
                count -= 1;
            }
            if count > 0 {
                ty = composite(&ty, &self.composite_of_first(count, namesakes));
            }
        }
        ty
    }

    fn composite_of_first(&self, count: usize, namesakes: &Namesakes) -> Ty {
        let known = namesakes.composites.borrow().len();
        for index in known..count {
            // Its initializer may name the same variable, and so come here again.
            let ty = &self.declared(namesakes.decls[index]).ty;
            let mut composites = namesakes.composites.borrow_mut();
            if composites.len() == index {
                let next = composites.last().map_or_else(|| ty.clone(), |it| composite(it, ty));
                composites.push(next);
            }
        }
        namesakes.composites.borrow()[count - 1].clone()
    }

    fn namesakes(&self) -> &AllNamesakes {
        self.namesakes.get_or_init(|| {
            let mut all = AllNamesakes::default();
            for (id, decl) in self.hir.decls() {
                let block = self.hir[decl.place].block;
                let has_linkage = (self.is_outline() && block == Hir::OUTERMOST)
                    || decl.modifiers.contains(Modifiers::EXTERN);
                if has_linkage && kind::may_be_linked(decl.kind) {
                    all.entry((decl.name, block)).or_default().decls.push(id);
                }
            }
            all
        })
    }
}
