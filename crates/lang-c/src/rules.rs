//! Sections 6.2.1 to 6.2.3 of the standard, as the engine's data.

use scopewell_frontend::{
    hir::{Category::*, Lookup, SymbolKind},
    scopes::{EdgeRule, LookupRule, Namespace, ScopeRules, SymbolRule, Visibility},
};

use crate::{
    built_ins::BuiltIns,
    vocabulary::{edge, kind, lookup, namespace::*},
};

pub(crate) fn scope_rules() -> ScopeRules {
    let in_order = |namespace| SymbolRule::new(namespace).visibility(Visibility::FromDeclaration);
    let ordinary = in_order(Namespace::ORDINARY);
    let unnamed = [kind::UNTAGGED_STRUCT, kind::UNTAGGED_UNION, kind::ANONYMOUS_MEMBER];
    ScopeRules::new()
        // `handler_t on_exit;` looks like a variable, and declares a function if the type is one.
        .symbols(&[SymbolKind::VARIABLE], ordinary.also_joining(SymbolKind::FUNCTION))
        .symbols(&[SymbolKind::FUNCTION], ordinary.also_joining(SymbolKind::VARIABLE))
        .symbols(&[kind::ENUMERATOR], ordinary.joining())
        .symbols(&[SymbolKind::PARAMETER], ordinary)
        .symbols(&[kind::TYPEDEF], ordinary.joining())
        .symbols(&kind::TAGS, in_order(TAGS).joining())
        .symbols(&[kind::LABEL], SymbolRule::new(LABELS).joining())
        .symbols(&[kind::MACRO], SymbolRule::new(MACROS).overloading())
        .symbols(&unnamed, SymbolRule::new(UNNAMED).overloading())
        .lookup(Lookup::Value, LookupRule::new("variable", &[Variable, Parameter, Function]))
        .lookup(Lookup::Function, LookupRule::new("function", &[Function, Variable, Parameter]))
        .lookup(Lookup::Member, LookupRule::member("member", Namespace::MEMBERS))
        .lookup(lookup::TAG, LookupRule::new("tag", &[Type]).namespace(TAGS))
        .lookup(lookup::LABEL, LookupRule::new("label", &[Other]).namespace(LABELS))
        .lookup(lookup::MACRO, LookupRule::new("macro", &[Macro]).namespace(MACROS))
        .lookup(lookup::MISSING_MACRO, LookupRule::new("macro", &[]))
        .lookup(lookup::IN_ATTRIBUTE, LookupRule::new("function", &[Function]).or_unknown())
        .edge(edge::BUILT_INS, EdgeRule::new(0, &[Namespace::ORDINARY, MACROS]))
        .edge(edge::MISSING_HEADER, EdgeRule::new(1, &[Namespace::ORDINARY]))
        .provider(&BuiltIns)
}
