//! Whether each name is the kind of thing that its place needs.

use rustc_hash::FxHashSet;
use scopewell_hir::{
    Access, Category, Code, Decl, Finding, HirId, Modifiers, SymbolId, UseId, WrittenType,
};
use scopewell_scopes::rules_of;

use super::Checker;
use crate::{Type, declared::holds_nothing};

impl Checker<'_> {
    /// The symbol that `name` means, if its lookup wants that category. Any other is reported.
    pub fn wanted_symbol(&mut self, name: UseId) -> Option<SymbolId> {
        let symbol = self.bindings.target(name)?;
        let rule = rules_of(self.db, self.owner).for_lookup(self.hir[name].lookup);
        if !rule.wants(self.category_of(symbol)) {
            return self.wrong_kind(HirId::Use(name), symbol, Code::TYPE_MISMATCH, rule.noun());
        }
        Some(symbol)
    }

    pub(super) fn name(&mut self, name: UseId) -> Option<Type> {
        let symbol = self.bindings.target(name)?;
        let rule = || rules_of(self.db, self.owner).for_lookup(self.hir[name].lookup);
        // Where a type may stand for its members, it is no fault and has no value.
        if self.category_of(symbol) == Category::Type && rule().wants(Category::Type) {
            return None;
        }
        self.used_type(name, symbol, HirId::Use(name))
    }

    /// The type of `symbol`, which `name` means, if it can be read, stored into or called as `name`
    /// does. If not, that is reported `at` a place.
    pub fn used_type(&mut self, name: UseId, symbol: SymbolId, at: HirId) -> Option<Type> {
        let category = self.category_of(symbol);
        let is_value = category.is_value() || category == Category::Function;
        match self.hir[name].access {
            _ if is_value && self.rules.functions_are_values() => self.symbol_type(symbol),
            Access::Call if category != Category::Function => {
                self.wrong_kind(at, symbol, Code::NOT_CALLABLE, "function")
            }
            access if access != Access::Call && !category.is_value() => match access.writes() {
                true => self.wrong_kind(at, symbol, Code::NOT_ASSIGNABLE, "variable"),
                false => self.wrong_kind(at, symbol, Code::TYPE_MISMATCH, "value"),
            },
            _ => self.symbol_type(symbol),
        }
    }

    pub(super) fn check_written_types(&mut self) {
        let (hir, types) = (self.hir, self.written);
        let is_stored = |decl: &&Decl| {
            decl.kind.category() != Category::Type && !decl.modifiers.contains(Modifiers::EXTERN)
        };
        let stored = hir.decls().map(|(_, decl)| decl).filter(is_stored);
        let mut of_variables: Vec<_> = stored.filter_map(|decl| decl.ty).collect();
        for (_, written) in hir.types() {
            match written {
                WrittenType::Named { name, .. } => _ = self.wanted_symbol(*name),
                WrittenType::Function { parameters, .. } => of_variables.extend(parameters),
                _ => {}
            }
        }
        // Several names may share one written type, which is then one fault.
        let mut reported = FxHashSet::default();
        for id in of_variables {
            if let Some(ty) = types.get(id)
                && holds_nothing(ty)
                && reported.insert(id)
            {
                self.mismatch(HirId::Type(id), format!("no variable can have the type `{ty}`"));
            }
        }
    }

    fn wrong_kind<T>(
        &mut self,
        at: HirId,
        symbol: SymbolId,
        code: Code,
        wanted: &str,
    ) -> Option<T> {
        let message =
            format!("expected {wanted}, found {} `{}`", symbol.kind(self.db), symbol.name(self.db));
        let finding = Finding::error(code, self.site(at), message);
        self.report(finding.with_label(symbol, "it is declared here"));
        None
    }
}
