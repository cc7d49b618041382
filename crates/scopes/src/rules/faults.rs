//! The rules that can be stated, but that could have no effect.

use super::{ScopeRules, SymbolRule, Visibility};

impl ScopeRules {
    /// Why these rules cannot all hold, if they cannot. A database refuses a language that has such rules.
    pub fn fault(&self) -> Option<String> {
        let general = self.symbols.iter().map(|&(kind, rule)| (kind, rule));
        let scoped = self.scoped_symbols.iter().map(|&(_, kind, rule)| (kind, rule));
        for (kind, rule) in general.chain(scoped.clone()) {
            if let Some(fault) = rule.fault() {
                return Some(format!("the rule for the kind `{kind}` {fault}"));
            }
        }
        for (kind, rule) in scoped {
            let usual = self.for_symbol(kind);
            if (rule.namespace, rule.overloads) != (usual.namespace, usual.overloads) {
                return Some(format!(
                    "the kind `{kind}` must have the same namespace and overloading in every kind of scope"
                ));
            }
        }
        if self.provider.is_none()
            && let Some((_, rule)) = self.lookups.iter().find(|(_, it)| it.filter.is_some())
        {
            return Some(format!(
                "the lookup `{}` is `admitted_by` an edge, which needs a provider",
                rule.noun
            ));
        }
        None
    }
}

impl SymbolRule {
    fn fault(self) -> Option<&'static str> {
        let is_whole = self.visibility == Visibility::WholeScope;
        let second_declarations = [self.overloads, self.joins, self.repeats, self.rebinds];
        if second_declarations.iter().filter(|&&it| it).count() > 1 {
            Some("can be only one of `overloading`, `joining`, `repeating` and `rebinding`")
        } else if self.rebinds && is_whole {
            Some(
                "is `rebinding`, which needs a visibility that starts at the declaration or after it",
            )
        } else if self.is_late_bound && is_whole {
            Some(
                "is `late_bound`, which needs a visibility that starts at the declaration or after it",
            )
        } else if self.is_hoisted && self.depends_on_order() {
            Some("is `hoisted`, so it must be usable in its whole scope")
        } else if self.is_initialized_first && self.visibility == Visibility::AfterInitializer {
            Some("is `initialized_before_use`, but no use can see it before its initializer ends")
        } else {
            None
        }
    }
}
