//! Names that are found among something's members, and not by scope.

use scopewell_hir::{Code, Finding, HirId, Name, SymbolId, UseId};
use scopewell_scopes::{NameRef, Resolution, Scope, closest_name, member_of, rules_of};

use super::Checker;
use crate::{Field, Type, declared::declared_type, fields_of, inference::Member};

/// How many members one suggestion looks at, so that many misspelt ones take linear time.
const MOST_CANDIDATES: usize = 200;

impl Checker<'_> {
    /// Binds `name` to the field of `ty` that it spells, or reports that there is none.
    pub fn field(&mut self, ty: &Type, name: UseId) -> Option<Field> {
        match ty {
            Type::Unknown => None,
            Type::Named(named) => {
                let symbol = self.member(named.symbol, name)?;
                let ty = declared_type(self.db, symbol).cloned().unwrap_or_default();
                Some(Field { name: self.hir[name].name, ty, symbol })
            }
            _ => {
                let fields = fields_of(self.db, ty).unwrap_or_default();
                let field = fields.iter().find(|field| field.name == self.hir[name].name);
                let resolution =
                    field.map_or(Resolution::NotFound, |it| Resolution::Found(it.symbol));
                self.result.members.insert(name, Member { resolution, container: None });
                if field.is_none() {
                    let candidates = fields.iter().map(|field| (field.name, ()));
                    let finding = self.no_member(name, &format!("`{ty}`"), candidates, |()| true);
                    self.report(finding);
                }
                field.cloned()
            }
        }
    }

    /// Binds `name` to the member of `container` that it spells, or reports that there is none.
    pub fn member(&mut self, container: SymbolId, name: UseId) -> Option<SymbolId> {
        let (db, wanted) = (self.db, (&self.hir[name]).into());
        let resolution = member_of(db, container, wanted);
        if resolution == Resolution::NotFound {
            let members = Scope::owned_by(db, container).map_or(&[][..], |scope| scope.symbols(db));
            let candidates = members.iter().map(|member| (member.name(db), member.name(db)));
            let is_found =
                |name| member_of(db, container, NameRef { name, ..wanted }).symbol().is_some();
            let described = format!("the {} `{}`", container.kind(db), container.name(db));
            let finding = self.no_member(name, &described, candidates, is_found);
            self.report(finding.with_label(container, "it is declared here"));
        }
        let symbol = resolution.symbol();
        self.result.members.insert(name, Member { resolution, container: Some(container) });
        symbol
    }

    fn no_member<T>(
        &self,
        name: UseId,
        container: &str,
        candidates: impl Iterator<Item = (Name, T)>,
        accept: impl Fn(T) -> bool,
    ) -> Finding {
        let missing = &self.hir[name];
        let noun = rules_of(self.db, self.owner).for_lookup(missing.lookup).noun();
        let message = format!("{container} has no {noun} `{}`", missing.name);
        let finding = Finding::error(Code::NO_MEMBER, self.site(HirId::Use(name)), message);
        match closest_name(missing.name, candidates.take(MOST_CANDIDATES), accept) {
            Some(similar) => finding.with_suggested_name(similar),
            None => finding,
        }
    }
}
