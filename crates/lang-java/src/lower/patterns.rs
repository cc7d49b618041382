//! Patterns, and the scopes that follow control flow.
//!
//! A pattern variable is declared in a scope no larger than its pattern, and is then revealed in
//! each stretch of code that runs only if the pattern has matched.

use scopewell_frontend::{
    hir::{Builder, DeclId, Modifiers, NodeId, OpenScope, ScopeKind},
    syntax::{Ranged, TextRange, TextSize, with_stack},
};

use super::{declare_variable, modifiers::Prefix, own_node, types};
use crate::{generated::ast, tag, vocabulary::kind};

pub(super) const PATTERN_SCOPE: ScopeKind = ScopeKind::new("pattern");
const MATCHED_SCOPE: ScopeKind = ScopeKind::new("matched");

/// The pattern variables that are matched when an expression is true, and when it is false.
#[derive(Default)]
pub(super) struct Matched {
    pub(super) when_true: Vec<DeclId>,
    pub(super) when_false: Vec<DeclId>,
}

impl Matched {
    pub(super) fn is_empty(&self) -> bool {
        self.when_true.is_empty() && self.when_false.is_empty()
    }
}

/// The rest of a flat chain. It gets one scope, and only once some link has matched something.
pub(super) struct Sequel {
    end: TextSize,
    scope: Option<OpenScope>,
}

impl Sequel {
    pub(super) fn ending(chain: impl Ranged) -> Self {
        Self { end: chain.range().end(), scope: None }
    }

    pub(super) fn reveal(&mut self, b: &mut Builder<'_>, variables: &[DeclId], from: TextSize) {
        if !variables.is_empty() && from < self.end {
            self.scope
                .get_or_insert_with(|| b.enter(MATCHED_SCOPE, TextRange::new(from, self.end)));
            variables.iter().for_each(|&decl| b.reveal(decl, from));
        }
    }

    pub(super) fn close(self, b: &mut Builder<'_>) {
        self.scope.into_iter().for_each(|scope| b.leave(scope));
    }
}

/// Lowers `content`, which covers `at`, with `variables` in scope.
pub(super) fn with_matched<T>(
    b: &mut Builder<'_>,
    variables: &[DeclId],
    at: TextRange,
    content: impl FnOnce(&mut Builder<'_>) -> T,
) -> T {
    let mut sequel = Sequel::ending(at);
    sequel.reveal(b, variables, at.start());
    let result = content(b);
    sequel.close(b);
    result
}

/// Declares the pattern's variables in the current scope, and adds them to `declared`.
pub(super) fn pattern(
    b: &mut Builder<'_>,
    syntax: ast::Pattern,
    declared: &mut Vec<DeclId>,
) -> NodeId {
    let (ty, parts): (_, Vec<_>) = match &syntax {
        ast::Pattern::UnnamedPattern(_) => (None, Vec::new()),
        ast::Pattern::TypePattern(it) => {
            let prefix = Prefix::lower(b, it.modifiers());
            let ty = it.ty().and_then(|ty| types::ty(b, ty));
            let decl = declare_variable(b, kind::PATTERN_VARIABLE, it.name(), ty);
            if let Some(decl) = decl {
                prefix.apply(b, decl, Modifiers::empty(), it);
                declared.push(decl);
            }
            let variable = match decl {
                Some(decl) => b.declaration(decl, None, it),
                None => own_node(b, tag::UNNAMED, [], it),
            };
            (ty, vec![variable])
        }
        ast::Pattern::RecordPattern(it) => (
            Some(types::required(b, it.ty(), it)),
            it.patterns().map(|inner| with_stack(|| pattern(b, inner, declared))).collect(),
        ),
    };
    let node = own_node(b, tag::PATTERN, parts, syntax);
    b.with_types(node, ty.as_slice())
}
