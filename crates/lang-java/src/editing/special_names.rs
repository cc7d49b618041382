//! The names that the language, the virtual machine or serialization forbids or gives a meaning.

use scopewell_frontend::{
    EditorRules,
    hir::{
        Category, Hir, HirId, Label, Modifiers, Node, NodeId, Site, SymbolId, SymbolKind, UseId,
        hir, units_of,
    },
    scopes::{Scope, bindings},
    types::{Db, Type, infer, symbol_type},
};

use super::{class_of, modifiers_of, parameters, project_owners};
use crate::{
    Java,
    project::{library_class, package_of},
    tag,
    vocabulary::kind,
};

/// JLS 3.8
const NO_TYPES_NAMES: [&str; 5] = ["permits", "record", "sealed", "var", "yield"];
/// JLS 8.10.1
const NO_COMPONENTS_NAMES: [&str; 8] =
    ["clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait"];

/// Why `symbol` cannot be called `name`.
pub(super) fn objection(db: &dyn Db, symbol: SymbolId, name: &str) -> Option<&'static str> {
    let own = symbol.kind(db);
    Some(match name {
        _ if own == kind::MODULE => {
            "builds and command lines name a module too, so it is not renamed"
        }
        "_" => "`_` is a keyword",
        _ if own.category() == Category::Type && NO_TYPES_NAMES.contains(&name) => {
            "no type can have this name"
        }
        _ if own == kind::COMPONENT && NO_COMPONENTS_NAMES.contains(&name) => {
            "no component of a record can have this name"
        }
        "yield" if own == kind::METHOD => {
            "a method of this name cannot be called by its simple name"
        }
        _ => return None,
    })
}

/// The places where it matters whether `symbol` is called `name`.
pub(super) fn ties(db: &dyn Db, symbol: SymbolId, name: &str) -> Vec<Label<Site>> {
    let is_present = symbol.name(db).as_str() == name;
    let meaning = match symbol.kind(db) {
        kind::METHOD => meaning_of_method(db, symbol, name),
        SymbolKind::FIELD => meaning_of_field(db, symbol, name),
        _ if !is_present && clashes_with_package(db, symbol, name) => {
            Some("a package has this name")
        }
        _ => None,
    };
    let mut ties = Vec::from_iter(meaning.map(|how| Label::new(symbol.into(), how)));
    if is_present {
        ties.extend(
            native_methods(db, symbol).into_iter().map(|it| Label::new(it.into(), IS_NATIVE)),
        );
    } else if let Some(other) = accessor_pair(db, symbol, name) {
        ties.push(Label::new(
            other.into(),
            "a method with the name of a component is its accessor",
        ));
    }
    if is_present && name == "value" && symbol.kind(db) == kind::METHOD {
        ties.extend(class_of(db, symbol).into_iter().flat_map(|it| uses_as_container(db, it)));
    }
    ties
}

fn meaning_of_method(db: &dyn Db, method: SymbolId, name: &str) -> Option<&'static str> {
    let (modifiers, parameters) = (modifiers_of(db, method), parameters(db, method)?);
    let result = &symbol_type(db, method)?.signature()?.result;
    let (is_static, is_private) =
        (modifiers.contains(Modifiers::STATIC), modifiers.contains(Modifiers::PRIVATE));
    let is_hook = is_private && !is_static && result.is_void();
    let takes = |classes: &[&str]| {
        parameters.len() == classes.len()
            && parameters.iter().zip(classes).all(|(ty, it)| may_be(ty, it))
    };
    let takes_arguments = matches!(parameters, [Type::Array(element, _)] if may_be(element, "String"))
        || matches!(parameters, [Type::Unknown]);
    // With a JDK these are known to override, or to collide.
    let lacks_jdk = || library_class(db, "java.lang/Object", method.home(db).unit(db)).is_none();
    let (applies, how) = match name {
        // JLS 12.1.4
        "main" => (!is_private && result.is_void() && (takes(&[]) || takes_arguments), STARTS),
        "premain" | "agentmain" => {
            (is_static && (takes(&["String"]) || takes(&["String", "Instrumentation"])), STARTS)
        }
        "readResolve" | "writeReplace" => {
            (!is_static && takes(&[]) && may_be(result, "Object"), SERIALIZES)
        }
        "readObject" => (is_hook && takes(&["ObjectInputStream"]), SERIALIZES),
        "writeObject" => (is_hook && takes(&["ObjectOutputStream"]), SERIALIZES),
        "readObjectNoData" => (is_hook && takes(&[]), SERIALIZES),
        "equals" => (takes(&["Object"]) && lacks_jdk(), IS_OBJECTS),
        _ => (NO_COMPONENTS_NAMES.contains(&name) && takes(&[]) && lacks_jdk(), IS_OBJECTS),
    };
    applies.then_some(how)
}

pub(super) const IS_NATIVE: &str =
    "the code of this native method is found by its name and the full name of its class";
const STARTS: &str = "a program starts at a method of this name";
const SERIALIZES: &str = "serialization looks for a member of this name";
const IS_OBJECTS: &str = "every class has a method of this name from `Object`";

fn meaning_of_field(db: &dyn Db, field: SymbolId, name: &str) -> Option<&'static str> {
    let is_sought = matches!(name, "serialVersionUID" | "serialPersistentFields");
    (is_sought && modifiers_of(db, field).contains(Modifiers::STATIC)).then_some(SERIALIZES)
}

/// Whether `ty` is a class with the simple name `class`, or is not known.
fn may_be(ty: &Type, class: &str) -> bool {
    ty.is_unknown() || matches!(ty, Type::Named(named) if named.name.as_str() == class)
}

/// `symbol` if it is a native method, or those in it and in its member classes if it is a class.
pub(super) fn native_methods(db: &dyn Db, symbol: SymbolId) -> Vec<SymbolId> {
    let (mut pending, mut found) = (vec![symbol], Vec::new());
    while let Some(symbol) = pending.pop() {
        let Some(decl) = symbol.decl(db) else { continue };
        if decl.kind.category() == Category::Type {
            pending.extend(Scope::owned_by(db, symbol).into_iter().flat_map(|it| it.symbols(db)));
        } else if decl.kind == kind::METHOD && is_native(db, symbol) {
            found.push(symbol);
        }
    }
    found
}

/// Only a native method has no code although it is not abstract.
fn is_native(db: &dyn Db, method: SymbolId) -> bool {
    let needs_no_code = Modifiers::ABSTRACT | Modifiers::IMPLICIT | Modifiers::BUILT_IN;
    let has_code = |body| {
        hir(db, body).nodes().any(|(_, it)| matches!(it, Node::Block { .. } | Node::Broken(_)))
    };
    !modifiers_of(db, method).intersects(needs_no_code)
        && method.item().is_some_and(|it| !has_code(it))
}

/// The member of the same record that would pair up with `symbol` as a component and its accessor.
fn accessor_pair(db: &dyn Db, symbol: SymbolId, name: &str) -> Option<SymbolId> {
    let may_access = |it: SymbolId| {
        it.kind(db) == kind::METHOD && parameters(db, it).is_some_and(<[_]>::is_empty)
    };
    let is_component = |it: SymbolId| it.kind(db) == kind::COMPONENT;
    let members = Scope::owned_by(db, class_of(db, symbol)?)?.symbols(db).iter().copied();
    members.filter(|it| it.name(db).as_str() == name).find(|&other| {
        (is_component(symbol) && may_access(other)) || (may_access(symbol) && is_component(other))
    })
}

/// Whether a top-level `class` called `name` would have the full name of a package (JLS 7.1).
fn clashes_with_package(db: &dyn Db, class: SymbolId, name: &str) -> bool {
    let unit = class.home(db).unit(db);
    let (own, is_top_level) = (package_of(db, unit), Java.names_its_file(db, class));
    let is_within = |package: &str| {
        let rest = package.strip_prefix(own).and_then(|it| it.strip_prefix('.'));
        rest.is_some_and(|it| it.split('.').next() == Some(name))
    };
    is_top_level
        && units_of(db, unit.language(db)).into_iter().any(|it| is_within(package_of(db, it)))
}

/// Each `@Repeatable` that names `container`, which must then have an element `value` (JLS 9.6.3).
fn uses_as_container(db: &dyn Db, container: SymbolId) -> Vec<Label<Site>> {
    let mut found = Vec::new();
    for owner in project_owners(db, container) {
        let hir = hir(db, owner);
        for (id, node) in hir.nodes() {
            if let Node::Extension(it) = node
                && let (tag::ANNOTATION, &[name, ..], &[value]) =
                    (it.tag, &it.uses[..], &it.children[..])
                && hir[name].name.as_str() == "Repeatable"
                && let Some(class) = class_of_literal(hir, value)
                && infer(db, owner).meaning(class).unwrap_or(&bindings(db, owner)[class]).symbol()
                    == Some(container)
            {
                let how = "the container that this names must have an element `value`";
                found.push(Label::new(Site::new(owner, HirId::Node(id)), how));
            }
        }
    }
    found
}

/// The last name before the `.class` of a class literal.
fn class_of_literal(hir: &Hir, literal: NodeId) -> Option<UseId> {
    let Node::Extension(it) = &hir[hir.source_of(literal)] else { return None };
    hir[hir.source_of(*it.children.first()?)].uses().last().copied()
}
