//! The lookup of a name after a dot.

use scopewell_hir::{Category, SymbolId};

use super::{Reached, Recorder, Resolver, ignore, outcome};
use crate::{NameRef, Resolution, modules};

impl Resolver<'_> {
    /// What `name` means after a dot, where what is before the dot means `qualifier`. Only a type
    /// checker can tell the members of a value, or of a type that has no scope, such as a type parameter.
    pub(crate) fn resolve_qualified(&self, qualifier: &Resolution, name: NameRef) -> Resolution {
        let has_members = |it: &SymbolId| {
            matches!(it.kind(self.db).category(), Category::Type | Category::Package)
        };
        let Some(container) =
            qualifier.symbol().and_then(|it| self.target_of(it)).filter(has_members)
        else {
            return Resolution::Unknown;
        };
        match self.resolve_member(container, name, &mut ignore) {
            Resolution::NotFound if self.members_of(container).is_none() => Resolution::Unknown,
            other => other,
        }
    }

    pub(crate) fn resolve_member(
        &self,
        container: SymbolId,
        name: NameRef,
        record: &mut Recorder<'_>,
    ) -> Resolution {
        let Some(members) = self.members_of(container) else { return Resolution::NotFound };
        let rule = self.rules.for_lookup(name.lookup);
        let look = |namespace| self.member(members, name.name, namespace, rule.filter);
        let found = self.in_each_namespace(name, |namespace| {
            let mut reached = look(namespace);
            let mut later = rule.namespaces().skip_while(|&it| it != namespace).skip(1).peekable();
            if later.peek().is_some()
                && self.is_inaccessible(&reached.resolution, container)
                && later.any(|it| look(it).resolution.is_hit())
            {
                reached = Reached::directly(Resolution::NotFound);
            }
            _ = record(reached.step(members.scope, outcome(&reached.resolution, false)));
            reached.resolution
        });
        if found.is_hit() || self.rules.modules.is_none() {
            return found;
        }
        match modules::inside(self.db, container, name.name, self.unit) {
            Resolution::NotFound => found,
            module => module,
        }
    }

    fn is_inaccessible(&self, member: &Resolution, container: SymbolId) -> bool {
        let Some(provider) = self.rules.provider.filter(|_| member.is_hit()) else { return false };
        let from = self.layers[0].owner;
        !member.candidates().iter().any(|&it| provider.is_accessible(self.db, it, container, from))
    }
}
