//! Jzero's kinds of symbol and lookup, and its scoping rules.

use scopewell_frontend::{
    hir::{Category, Lookup, ScopeKind, SymbolKind},
    scopes::{LookupRule, Namespace, ScopeRules, SymbolRule},
};

pub(super) const CLASS: SymbolKind = SymbolKind::new(Category::Type, "class");
/// `String`, which is another name for `string`.
pub(super) const STRING_CLASS: SymbolKind = SymbolKind::new(Category::Type, "string class");
/// What holds the one member that all arrays have. No name finds it.
pub(super) const ARRAY_TYPE: SymbolKind = SymbolKind::new(Category::Other, "type");
pub(super) const METHOD: SymbolKind = SymbolKind::new(Category::Function, "method");
pub(super) const CONSTRUCTOR: SymbolKind = SymbolKind::new(Category::Function, "constructor");

pub(super) const CLASS_SCOPE: ScopeKind = ScopeKind::new("class");

/// Before a dot, where a class may stand for its members.
pub(super) const RECEIVER_LOOKUP: Lookup = Lookup::Other(0);
pub(super) const LABEL_LOOKUP: Lookup = Lookup::Other(1);
pub(super) const CONSTRUCTOR_LOOKUP: Lookup = Lookup::Other(2);

const CLASSES: Namespace = Namespace::other(0);
const CONSTRUCTORS: Namespace = Namespace::other(1);
/// Always empty, since no label can be declared.
const LABELS: Namespace = Namespace::other(2);
const UNNAMEABLE: Namespace = Namespace::other(3);

/// Classes have a namespace of their own, so that nothing hides one where a type is due. They lie in
/// the outermost tables, so trying that namespace last is the same as going outward once.
pub(super) fn scope_rules() -> ScopeRules {
    use Category::*;
    let bare = |noun, wanted| LookupRule::new(noun, wanted).then(&[CLASSES]);
    ScopeRules::new()
        .symbols(&[SymbolKind::FIELD], SymbolRule::new(Namespace::ORDINARY))
        .symbols(&[CLASS, STRING_CLASS], SymbolRule::new(CLASSES))
        .symbols(&[CONSTRUCTOR], SymbolRule::new(CONSTRUCTORS))
        .symbols(&[ARRAY_TYPE], SymbolRule::new(UNNAMEABLE))
        .lookup(Lookup::Value, bare("variable", &[Variable, Parameter, Field]))
        .lookup(Lookup::Function, bare("method", &[Function]))
        .lookup(RECEIVER_LOOKUP, bare("variable or class", &[Variable, Parameter, Field, Type]))
        .lookup(Lookup::Type, LookupRule::new("class", &[Type]).namespace(CLASSES))
        .lookup(Lookup::Member, LookupRule::member("member", Namespace::ORDINARY))
        .lookup(LABEL_LOOKUP, LookupRule::new("label", &[Other]).namespace(LABELS))
        .lookup(CONSTRUCTOR_LOOKUP, LookupRule::member("constructor", CONSTRUCTORS))
}
