//! The type of a name, which is the composite of all its declarations so far (6.2.7).

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        Category, Code, DeclId, Finding, Hir, Modifiers, Name, NodeId, Point, SymbolId, SymbolKind,
        UseId, is_fragment,
    },
    scopes::UnitScope,
};

use super::{
    At, Expr, Typer,
    compatibility::composite,
    items::{declaration_of, declarations_in, type_seen_from},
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
            self.composite_at(symbol, declared.ty.clone(), (self.hir[name].follows, Some(node)))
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

    /// `ty`, with the length that an earlier declaration of the variable `id` gives.
    pub(super) fn with_earlier_declarations(&self, id: DeclId, ty: Ty) -> Ty {
        if !ty.is_open() || !self.is_outline() {
            return ty;
        }
        let first =
            UnitScope::of(self.db, self.unit).first_declaration(self.hir.symbol(self.owner, id));
        let own_point = self.hir[self.hir[id].place].point;
        let composite = self.composite_at(first, ty.clone(), (own_point, self.hir[id].initializer));
        if self.compatibility().holds(&composite, &ty) && !composite.has_unknown_part() {
            composite
        } else {
            ty
        }
    }

    /// `ty`, with all that the declarations of `first` say up to a point and a node of this owner.
    fn composite_at(
        &self,
        first: SymbolId,
        mut ty: Ty,
        (point, node): (Point, Option<NodeId>),
    ) -> Ty {
        let db = self.db;
        match first.item() {
            Some(item) if !self.is_outline() => {
                ty = composite(&ty, type_seen_from(db, self.owner, item))
            }
            Some(_) => {
                let others =
                    declarations_in(db, self.unit, first).filter(|it| it.home(db) != self.owner);
                ty = others
                    .filter_map(|it| declaration_of(db, it))
                    .fold(ty, |ty, it| composite(&ty, &it.ty));
            }
            None => {}
        }
        let has_linkage =
            first.item().is_some() || self.declaration(first).modifiers.contains(Modifiers::EXTERN);
        for &id in self.namesakes(first.name(db)).iter().filter(|_| has_linkage) {
            let decl = &self.hir[id];
            if self.hir[decl.place].point > point || !ty.is_open() {
                break;
            } else if decl.initializer.is_some() && decl.initializer >= node {
                ty = composite(&ty, &self.before_initializer(id).ty);
            } else {
                ty = composite(&ty, &self.declared(id).ty);
            }
        }
        // A fragment knows only the first of the declarations before it, and any other may give the length.
        match ty.as_array() {
            Some(array)
                if ty.has_absent_length()
                    && is_fragment(db, self.unit)
                    && first.home(db).unit(db) != self.unit =>
            {
                array.element.clone().array(Length::Unknown)
            }
            _ => ty,
        }
    }

    /// This owner's declarations of `name` that have linkage, in order.
    fn namesakes(&self, name: Name) -> &[DeclId] {
        let all = self.namesakes.get_or_init(|| {
            let mut all = FxHashMap::<_, Vec<_>>::default();
            for (id, decl) in self.hir.decls() {
                let is_outermost =
                    self.is_outline() && self.hir[decl.place].block == Hir::OUTERMOST;
                let has_linkage = is_outermost || decl.modifiers.contains(Modifiers::EXTERN);
                if has_linkage && [SymbolKind::VARIABLE, SymbolKind::FUNCTION].contains(&decl.kind)
                {
                    all.entry(decl.name).or_default().push(id);
                }
            }
            all
        });
        all.get(&name).map_or(&[], Vec::as_slice)
    }
}
