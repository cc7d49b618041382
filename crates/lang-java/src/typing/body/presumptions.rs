//! Two things are presumed of what is missing, since they are nearly always so: a missing supertype
//! shadows no variable or method that is declared further out, and an unknown argument is not of a raw
//! type. No error may rest on them, though. So a body that has errors is typed again, *warily*, and
//! whatever rests on a presumption is then unknown.
//!
//! Some calls are also presumed to mean the only known method that can take their arguments,
//! though a missing supertype may have a better one. That gives the name a definition, and nothing else: the
//! type is unknown.

use scopewell_frontend::hir::{Item, Modifiers, Node, NodeId, Route, SymbolId, Use};

use super::{Typer, shape::Shape};
use crate::tag;
use crate::typing::{
    declared::{enclosing_classes, field_named, imports_of_unknown_members, modifiers},
    solver::Solver,
    ty::Ty,
};

impl Typer<'_> {
    /// Whether a wary pass over the body could come out otherwise.
    pub(super) fn may_have_presumed(&self) -> bool {
        self.has_presumed_no_raw_type
            || self.classes.iter().any(|&it| self.solver.has_unknown_supertype(it))
            || imports_of_unknown_members(self.db, self.owner.unit(self.db)).contains(&None)
    }

    /// Whether `call` may be presumed to mean `method`. A class often calls the inherited overloads of a method
    /// that it offers, and its users seldom do.
    pub(super) fn may_presume(&self, call: NodeId, method: Item) -> bool {
        if modifiers(self.db, method).intersects(Modifiers::PRIVATE | Modifiers::STATIC) {
            return true;
        }
        let Node::Call { callee, .. } = self.hir[call] else { return false };
        let Node::Member { receiver, .. } = self.hir[callee] else { return false };
        !matches!(self.hir[self.hir.source_of(receiver)].tag(), Some(tag::THIS | tag::SUPER))
    }

    /// The `result` of a call. An argument of a raw type would erase it (JLS 15.12.2.6).
    pub(super) fn unless_unchecked(&mut self, result: Ty, arguments: &[(Shape<'_>, Ty)]) -> Ty {
        let may_be_raw = |(argument, parameter): &(Shape<'_>, Ty)| {
            !parameter.parts().is_empty()
                && matches!(argument, Shape::Value(_, ty) if self.solver.is_open(ty))
        };
        if result.arguments().is_empty() || !arguments.iter().any(may_be_raw) {
            return result;
        }
        self.has_presumed_no_raw_type = true;
        if self.is_wary { result.with_unknown_arguments() } else { result }
    }
}

impl Solver<'_> {
    /// Whether the search that found `variable` for a `name` in the code of `owner` went through a class with
    /// an unknown supertype.
    pub(crate) fn may_be_shadowed(&self, owner: Item, name: &Use, variable: SymbolId) -> bool {
        let db = self.declarations.db;
        let has_it_in_scope = |class: Item| match variable.item() {
            None => enclosing_classes(db, variable.home(db)).next() == Some(class),
            Some(_) => field_named(db, class, name.name).symbol() == Some(variable),
        };
        let mut passed = enclosing_classes(db, owner).take_while(|&it| !has_it_in_scope(it));
        name.route == Route::Scope && passed.any(|it| self.has_unknown_supertype(it))
    }

    fn has_unknown_supertype(&self, class: Item) -> bool {
        self.is_open(&self.declarations.own_type(class))
    }
}
