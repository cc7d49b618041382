//! The members that the launcher, serialization, reflection or a generator may use.

use scopewell_frontend::{
    hir::{Item, Modifiers, SymbolId, SymbolKind},
    types::{Annotated, Db, annotations_of},
};

use crate::{
    project::{enclosing_classes, modifiers},
    typing::{body::solver_for, declared::has_unlisted_members},
    vocabulary::kind,
};

const FIELDS: [&str; 2] = ["serialVersionUID", "serialPersistentFields"];
const METHODS: [&str; 6] =
    ["main", "readObject", "readObjectNoData", "readResolve", "writeObject", "writeReplace"];

pub(crate) fn is_used_implicitly(db: &dyn Db, symbol: SymbolId) -> bool {
    let Some(member) = symbol.item() else { return false };
    let name = symbol.name(db).as_str();
    // Whoever reads an annotation may use what it is on.
    let is_annotated = || !annotations_of(db, Annotated::Symbol(symbol)).is_empty();
    match symbol.kind(db) {
        kind::COMPONENT => true,
        kind::METHOD => {
            METHODS.contains(&name) || is_annotated() || may_override_unknown(db, member)
        }
        SymbolKind::FIELD => {
            FIELDS.contains(&name)
                || is_annotated()
                || enclosing_classes(db, member).any(|it| has_unlisted_members(db, it))
                || is_quoted(db, member, name)
        }
        _ => false,
    }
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
