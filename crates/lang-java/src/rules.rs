//! Chapter 6 of the Java Language Specification, as the engine's data.

use scopewell_frontend::{
    hir::{Category, Lookup, SymbolKind},
    scopes::{EdgeRule, LookupRule, Namespace, ScopeRules, Shadowing, SymbolRule, Visibility},
};

use crate::{
    project::Packages,
    vocabulary::{edge, kind, lookup, namespace::*},
};

const MEMBERS: &[Namespace] = &[VALUES, TYPES, METHODS];

pub(crate) fn scope_rules() -> ScopeRules {
    with_edges(with_lookups(with_symbols(ScopeRules::new()))).provider(&Packages)
}

fn with_symbols(rules: ScopeRules) -> ScopeRules {
    let local = |namespace| {
        SymbolRule::new(namespace)
            .visibility(Visibility::FromDeclaration)
            .shadowing(Shadowing::ForbidInBody)
    };
    let variables = [
        SymbolKind::VARIABLE,
        SymbolKind::PARAMETER,
        kind::LAMBDA_PARAMETER,
        kind::PATTERN_VARIABLE,
    ];
    let types = [kind::CLASS, kind::INTERFACE, kind::ENUM, kind::RECORD, kind::TYPE_PARAMETER];
    rules
        .symbols(&variables, local(VALUES))
        .symbols(&[kind::LOCAL_CLASS], local(TYPES))
        .symbols(
            &[SymbolKind::FIELD, kind::ENUM_CONSTANT, kind::COMPONENT],
            SymbolRule::new(VALUES),
        )
        .symbols(&types, SymbolRule::new(TYPES))
        .symbols(&[kind::METHOD], SymbolRule::new(METHODS).overloading())
        .symbols(
            &[kind::CONSTRUCTOR, kind::ANONYMOUS_CLASS],
            SymbolRule::new(UNNAMED).overloading(),
        )
        .symbols(&[kind::PACKAGE], SymbolRule::new(PACKAGES))
        .symbols(&[kind::MODULE], SymbolRule::new(MODULES))
        .symbols(&[kind::LABEL], local(LABELS))
}

/// A variable obscures a type, and a type a package (6.4.2).
fn with_lookups(rules: ScopeRules) -> ScopeRules {
    use Category::*;
    let value = LookupRule::new("variable", &[Variable, Parameter, Field]);
    let value_or_type = LookupRule::new("variable or type", &[Variable, Parameter, Field, Type]);
    let package = LookupRule::new("package", &[Package]).namespace(PACKAGES);
    rules
        .lookup(Lookup::Value, value)
        .lookup(Lookup::Type, LookupRule::usual(Lookup::Type).namespace(TYPES))
        .lookup(
            Lookup::Function,
            LookupRule::new("method", &[Function]).namespace(METHODS).reviewed_by_types(),
        )
        .lookup(lookup::CASE, value.or_unknown())
        .lookup(lookup::VALUE_OR_TYPE, value_or_type.then(&[TYPES]))
        .lookup(lookup::AMBIGUOUS, value_or_type.then(&[TYPES, PACKAGES]))
        .lookup(
            lookup::ANY_MEMBER,
            LookupRule::new("member", &[Field, Type, Function])
                .then(&[TYPES, METHODS])
                .admitted_by(edge::STATIC_IMPORT)
                .taking_all(),
        )
        .lookup(
            lookup::TYPE_OR_PACKAGE,
            LookupRule::new("type or package", &[Type, Package]).namespace(TYPES).then(&[PACKAGES]),
        )
        .lookup(lookup::PACKAGE, package)
        .lookup(lookup::LISTED_PACKAGE, package.or_unknown())
        .lookup(lookup::MODULE, LookupRule::new("module", &[Other]).namespace(MODULES).or_unknown())
        .lookup(lookup::LABEL, LookupRule::new("label", &[Other]).namespace(LABELS))
}

/// The ranks are the order of shadowing in 6.4.1. There a single import shadows only the methods with the
/// signatures of its own, but in javac all of their name.
fn with_edges(rules: ScopeRules) -> ScopeRules {
    rules
        .edge(edge::INHERITANCE, EdgeRule::new(0, MEMBERS))
        .edge(edge::IMPLICIT_INHERITANCE, EdgeRule::new(0, &[METHODS]))
        .edge(edge::TYPE_IMPORT, EdgeRule::new(0, &[TYPES]))
        .edge(edge::STATIC_IMPORT, EdgeRule::new(0, MEMBERS).hiding_overloads())
        .edge(edge::OWN_PACKAGE, EdgeRule::new(1, &[TYPES]))
        .edge(edge::ON_DEMAND, EdgeRule::new(2, &[TYPES]).without_inherited())
        .edge(edge::STATIC_ON_DEMAND, EdgeRule::new(2, MEMBERS))
        .edge(edge::MODULE_IMPORT, EdgeRule::new(3, &[TYPES]))
        .edge(edge::TOP_PACKAGES, EdgeRule::new(4, &[PACKAGES, MODULES]))
}
