//! Java's say in completion and renaming.

mod citations;
mod lombok;
pub(crate) mod packages;
mod services;
mod special_names;

use std::path::PathBuf;

use scopewell_frontend::{
    Citation, EditorRules, ForeignUse,
    hir::{
        Category, HirId, Item, Label, Lookup, Modifiers, Node, Site, Span, SymbolId, SymbolKind,
        Unit, hir, outline, owners_in, units_of,
    },
    scopes::{NameRef, bindings, member_of},
    syntax::TextRange,
    types::{Db, Type, Wildcard, symbol_type},
};

use crate::{
    Java, foreign,
    lombok::marks::is_marked,
    project::{array_class, library_class, package_of},
    tag,
    typing::{classes_bounding, declared::component_symbols, has_unknown_ancestor},
    vocabulary::{form, kind},
};

impl EditorRules for Java {
    fn member_holders(&self, db: &dyn Db, ty: &Type, from: Unit) -> Option<Vec<SymbolId>> {
        match ty {
            Type::Array(..) => Some(Vec::from_iter(array_class(db, from.language(db)))),
            Type::Named(named) if named.symbol.kind(db) == kind::TYPE_PARAMETER => {
                Some(classes_bounding(db, named.symbol.item()?))
            }
            Type::Captured(bound) if !matches!(bound, Wildcard::Extends(_)) => {
                Some(Vec::from_iter(library_class(db, "java.lang/Object", from)))
            }
            _ => None,
        }
    }

    fn is_accessible(&self, db: &dyn Db, member: SymbolId, from: Unit) -> bool {
        let (home, modifiers) = (member.home(db).unit(db), modifiers_of(db, member));
        if modifiers.contains(Modifiers::PRIVATE) {
            return home == from;
        }
        !modifiers.intersects(Modifiers::PACKAGE | Modifiers::PROTECTED)
            || package_of(db, home) == package_of(db, from)
            || (modifiers.contains(Modifiers::PROTECTED) && is_inherited_in(db, member, from))
    }

    fn citations(
        &self,
        db: &dyn Db,
        file: Unit,
        name: Option<&str>,
        within: TextRange,
    ) -> Vec<Citation> {
        let mut all = packages::in_declaration(db, file, name);
        all.extend(citations::in_comments(db, file, name, within));
        all.retain(|it| within.contains_range(it.range));
        all
    }

    fn named_after(&self, db: &dyn Db, symbol: SymbolId) -> Option<SymbolId> {
        match symbol.kind(db) {
            // Its place is an annotation, which must keep its name.
            kind::CONSTRUCTOR if is_marked(db, symbol, form::GENERATED) => None,
            kind::CONSTRUCTOR => class_of(db, symbol),
            kind::METHOD if parameters(db, symbol)?.is_empty() => {
                component_symbols(db, class_of(db, symbol)?)
                    .find(|it| it.name(db) == symbol.name(db))
            }
            SymbolKind::PARAMETER => {
                let constructor = symbol.home(db).symbol(db).filter(|&it| is_canonical(db, it))?;
                component_symbols(db, class_of(db, constructor)?)
                    .find(|it| it.name(db) == symbol.name(db))
            }
            _ => None,
        }
    }

    fn foreign_uses(&self, db: &dyn Db, symbol: SymbolId, new_name: &str) -> Vec<ForeignUse> {
        foreign::uses_of(db, symbol, new_name)
    }

    fn names_its_file(&self, db: &dyn Db, symbol: SymbolId) -> bool {
        [kind::CLASS, kind::INTERFACE, kind::ENUM, kind::RECORD].contains(&symbol.kind(db))
            && class_of(db, symbol).is_none()
    }

    fn package_folders(&self, db: &dyn Db, package: SymbolId) -> Option<Vec<PathBuf>> {
        packages::folders(db, package)
    }

    fn implicit_uses(&self, db: &dyn Db, symbol: SymbolId) -> Vec<Label<Site>> {
        let through_lombok = lombok::implicit_uses(db, symbol);
        let Some(class) = class_of(db, symbol).filter(|_| through_lombok.is_empty()) else {
            return through_lombok;
        };
        match (symbol.kind(db), symbol.name(db).as_str()) {
            (kind::METHOD, _) if may_override_the_unknown(db, symbol, class) => {
                vec![Label::new(symbol.into(), "this may override a method of a missing class")]
            }
            (kind::METHOD, "value") => unnamed_annotation_values(db, class),
            _ => Vec::new(),
        }
    }

    fn forbids_name(&self, db: &dyn Db, symbol: SymbolId, name: &str) -> Option<String> {
        special_names::objection(db, symbol, name).map(str::to_owned)
    }

    fn ties_to_name(&self, db: &dyn Db, symbols: &[SymbolId], name: &str) -> Vec<Label<Span>> {
        if symbols[0].kind(db) == kind::PACKAGE {
            return packages::ties(db, symbols[0], name);
        }
        let ties = symbols.iter().flat_map(|&it| special_names::ties(db, it, name));
        let placed = ties.filter_map(|it| Some(Label::new(it.at.span(db)?, it.message)));
        placed.chain(symbols.iter().flat_map(|&it| services::ties(db, it, name))).collect()
    }

    fn never_refers(&self, syntax_kind: &str, category: Category) -> bool {
        matches!(syntax_kind, "PackageDecl" | "ImportDecl")
            || (syntax_kind == "ModuleDecl" && category != Category::Type)
    }
}

fn modifiers_of(db: &dyn Db, symbol: SymbolId) -> Modifiers {
    symbol.decl(db).map(|decl| decl.modifiers).unwrap_or_default()
}

pub(crate) fn class_of(db: &dyn Db, member: SymbolId) -> Option<SymbolId> {
    member.item()?.container(db)?.symbol(db)
}

fn parameters(db: &dyn Db, function: SymbolId) -> Option<&[Type]> {
    Some(&symbol_type(db, function)?.signature()?.parameters)
}

/// The parameters of a record's canonical constructor must have the components' names (JLS 8.10.4.1).
fn is_canonical(db: &dyn Db, function: SymbolId) -> bool {
    let types = class_of(db, function).into_iter().flat_map(|it| component_symbols(db, it));
    function.kind(db) == kind::CONSTRUCTOR
        && parameters(db, function)
            .is_some_and(|own| own.iter().eq(types.filter_map(|it| symbol_type(db, it))))
}

/// The classes that `unit` declares outside all code.
pub(crate) fn classes_in(db: &dyn Db, unit: Unit) -> impl Iterator<Item = SymbolId> {
    let owner = outline(db, unit);
    let hir = hir(db, owner);
    let classes = hir.decls().filter(|(_, decl)| decl.members.is_some());
    classes.map(move |(id, _)| hir.symbol(owner, id))
}

/// Whether some class of the unit `from` has `member`.
fn is_inherited_in(db: &dyn Db, member: SymbolId, from: Unit) -> bool {
    classes_in(db, from).any(|class| {
        [Lookup::Value, Lookup::Function, Lookup::Type].into_iter().any(|lookup| {
            let name = NameRef { name: member.name(db), lookup };
            member_of(db, class, name).candidates().contains(&member)
        })
    })
}

/// Without a JDK every class has an unknown ancestor, and that is no reason to refuse.
fn may_override_the_unknown(db: &dyn Db, method: SymbolId, class: SymbolId) -> bool {
    let own = Modifiers::STATIC | Modifiers::PRIVATE | Modifiers::PACKAGE;
    !modifiers_of(db, method).intersects(own)
        && class.item().is_some_and(|it| has_unknown_ancestor(db, it))
        && library_class(db, "java.lang/Object", class.home(db).unit(db)).is_some()
}

fn project_owners(db: &dyn Db, near: SymbolId) -> impl Iterator<Item = Item> {
    let units = units_of(db, near.home(db).unit(db).language(db));
    units.into_iter().flat_map(|unit| owners_in(db, outline(db, unit))).copied()
}

/// `@Size(3)` is short for `@Size(value = 3)`.
fn unnamed_annotation_values(db: &dyn Db, annotation: SymbolId) -> Vec<Label<Site>> {
    let mut found = Vec::new();
    for owner in project_owners(db, annotation) {
        for (id, node) in hir(db, owner).nodes() {
            if let Node::Extension(it) = node
                && let (tag::ANNOTATION, &[name], [_]) = (it.tag, &it.uses[..], &it.children[..])
                && bindings(db, owner)[name].symbol() == Some(annotation)
            {
                let at = Site::new(owner, HirId::Node(id));
                found.push(Label::new(at, "this gives `value` without naming it"));
            }
        }
    }
    found
}
