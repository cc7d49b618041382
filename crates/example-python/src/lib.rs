//! Name resolution for Python, on Ruff's parser. The rules are data, and the walk over the tree
//! only says where scopes and names are.

mod walk;

use scopewell::frontend::{OwnParser, scopes::*};
use scopewell::{Category, EdgeKind, Lookup, ScopeKind, SymbolKind as Kind};

/// The scope of a comprehension or a generator expression.
const COMPREHENSION: ScopeKind = ScopeKind::new("comprehension");
/// The scope of type parameters, or of a bound or a type alias, which is evaluated lazily.
const ANNOTATION: ScopeKind = ScopeKind::new("annotation");
/// The scope through which the code that is nested in a class sees `__class__`.
pub const CLASS_CELL: ScopeKind = ScopeKind::new("class cell");
/// The target of `:=` in a comprehension, which belongs to the scope around that.
const WALRUS: Kind = Kind::new(Category::Variable, "walrus variable");
const TYPE: Kind = Kind::new(Category::Type, "type");
/// The lookup of the `__class__` that `super` needs. Outside a class it is no error.
const CELL: Lookup = Lookup::Other(0);

/// The front end.
pub fn python() -> OwnParser {
    let kinds = [Kind::VARIABLE, Kind::PARAMETER, Kind::FUNCTION, Kind::CLASS, Kind::ALIAS, TYPE];
    let binding = SymbolRule::new(Namespace::ORDINARY).repeating();
    let nested = &[ScopeKind::FUNCTION, ScopeKind::CLASS, COMPREHENSION];
    let base = EdgeRule::usual(EdgeKind::BASE).only_outside().first_wins().allowing_cycles();
    let modules = FileModules::new(FileModules::dotted).folder_file("__init__.py");
    let rules = ScopeRules::new()
        .symbols(&kinds, binding)
        .symbols(&[WALRUS], binding.hoisted())
        .scope(ScopeKind::CLASS, ScopeRule::new().skipped_from(nested))
        .lookup(Lookup::Value, LookupRule::any("name"))
        .lookup(Lookup::Member, LookupRule::member("attribute", Namespace::ORDINARY).or_unknown())
        .lookup(Lookup::Parameter, LookupRule::usual(Lookup::Parameter))
        .lookup(CELL, LookupRule::any("name").or_unknown())
        .edge(EdgeKind::GLOB_EXPORT, EdgeRule::usual(EdgeKind::GLOB_EXPORT).last_wins())
        .edge(EdgeKind::BASE, base)
        // Any module may be installed, or be written in C.
        .modules(modules.libraries(|_| true));
    let names: Vec<_> = include_str!("built_ins.txt").split_whitespace().collect();
    OwnParser::new("python", &["py"], walk::describe).rules(rules).built_ins(Kind::CONSTANT, &names)
}
