//! The members that the launcher, serialization, reflection or a generator may use.

use scopewell_frontend::{
    hir::{Item, Modifiers, SymbolId, SymbolKind},
    scopes::Scope,
    types::{Annotated, Db, annotations_of},
};

use crate::{
    editing::class_of,
    lombok::{
        Marker,
        marks::{annotation_on, is_marked},
    },
    project::{enclosing_classes, modifiers},
    typing::{body::solver_for, declared::has_unlisted_members},
    vocabulary::{form, kind},
};

const FIELDS: [&str; 2] = ["serialVersionUID", "serialPersistentFields"];
const METHODS: [&str; 6] =
    ["main", "readObject", "readObjectNoData", "readResolve", "writeObject", "writeReplace"];

pub(crate) fn is_used_implicitly(db: &dyn Db, symbol: SymbolId) -> bool {
    let Some(member) = symbol.item() else {
        return annotation_on(db, symbol, Marker::Cleanup).is_some();
    };
    let name = symbol.name(db).as_str();
    // Whoever reads an annotation may use what it is on.
    let is_annotated = || !annotations_of(db, Annotated::Symbol(symbol)).is_empty();
    match symbol.kind(db) {
        kind::COMPONENT => true,
        kind::METHOD => {
            METHODS.contains(&name) || is_annotated() || may_override_unknown(db, member)
        }
        kind::CLASS => is_marked(db, symbol, form::COMPLETED),
        // A builder or a `@With` calls it.
        kind::CONSTRUCTOR => has_generated_members(db, member),
        SymbolKind::FIELD => {
            FIELDS.contains(&name)
                || is_annotated()
                || enclosing_classes(db, member).any(|it| has_unlisted_members(db, it))
                || is_marked(db, symbol, form::USED_BY_GENERATED)
                || class_of(db, symbol).is_some_and(|it| is_marked(db, it, form::COMPLETED))
                || is_quoted(db, member, name)
        }
        _ => false,
    }
}

/// Whether Lombok generates anything in the class of `member`.
fn has_generated_members(db: &dyn Db, member: Item) -> bool {
    let scope = member.container(db).and_then(|it| Scope::owned_by(db, it.symbol(db)?));
    scope.is_some_and(|it| it.symbols(db).iter().any(|&it| is_marked(db, it, form::GENERATED)))
}

fn may_override_unknown(db: &dyn Db, method: Item) -> bool {
    let solver = solver_for(db, method);
    !modifiers(db, method).intersects(Modifiers::PRIVATE | Modifiers::STATIC)
        && method.container(db).is_some_and(|it| solver.is_open(&solver.declarations.own_type(it)))
}

/// Reflection and variable handles find a field by a string.
fn is_quoted(db: &dyn Db, field: Item, name: &str) -> bool {
    field.unit(db).file(db).text(db).contains(&format!("\"{name}\""))
}
