//! The type of a name.

use std::borrow::Cow;

use scopewell_frontend::hir::{
    Category, Code, Finding, Modifiers, NodeId, Place, SymbolId, SymbolKind, UseId,
};

use super::{
    At, Expr, Typer,
    numbers::Rank,
    ty::{Length, Qualifiers, Ty},
};
use crate::vocabulary::kind;

impl Typer<'_> {
    pub(super) fn name(&self, node: NodeId, name: UseId) -> Expr {
        let Some(symbol) = self.bindings[name].symbol() else { return Expr::UNKNOWN };
        let (own, kind) =
            (self.own_decl(symbol), symbol.kind_from(self.db, (self.owner, self.hir)));
        let declared = match own {
            _ if kind.category() == Category::Type => {
                return self.wrong_kind(name, symbol, "value").into();
            }
            Some(decl) if kind == kind::ENUMERATOR => {
                return self.enumerator_type(decl, At::Node(node)).into();
            }
            Some(decl) if self.hir[decl].initializer >= Some(node) => {
                Cow::Owned(self.before_initializer(decl))
            }
            Some(decl) => Cow::Borrowed(self.declared(decl)),
            None => self.foreign_declaration(symbol),
        };
        let is_built_in = declared.modifiers.contains(Modifiers::BUILT_IN);
        let ty = if is_built_in && kind == SymbolKind::VARIABLE {
            self.function_name()
        } else if declared.is_lasting && !is_built_in && declared.ty.is_open() {
            let place =
                Place { point: self.hir[name].follows, ..self.hir[self.hir.place_of(node)] };
            self.composite_at(symbol, declared.ty.clone(), place, Some(node))
        } else {
            declared.ty.clone()
        };
        Expr {
            is_lvalue: kind != kind::ENUMERATOR && ty.as_function().is_none(),
            is_register: declared.modifiers.contains(Modifiers::REGISTER),
            ..ty.into()
        }
    }

    /// That of `__func__`.
    fn function_name(&self) -> Ty {
        let name = self.owner.symbol(self.db).map(|it| it.name(self.db).as_str());
        let length = name.map_or(Length::Unknown, |it| Length::Known(it.len() as u64 + 1));
        self.standard(Rank::PlainChar).qualified(Qualifiers::CONST).array(length)
    }

    pub(super) fn wrong_kind(&self, name: UseId, symbol: SymbolId, wanted: &str) -> Ty {
        let message =
            format!("expected {wanted}, found {} `{}`", symbol.kind(self.db), symbol.name(self.db));
        let finding = Finding::error(Code::TYPE_MISMATCH, self.site(name), message);
        self.report(finding.with_label(symbol, "it is declared here"));
        Ty::UNKNOWN
    }
}
