//! What the compiler declares by itself. Each such name is a unit with no source, made on demand.

mod names;
mod prototypes;

use scopewell_frontend::{
    hir::{
        self, Builder, Category, EdgeKind, Modifiers, Name, Primitive, ScopeKind, SymbolId,
        SymbolKind, Unit, WrittenType, external_unit, outline, outline_item,
    },
    scopes::{Db, Included, Namespace, Resolution, ScopeProvider},
    syntax::TextRange,
};

use crate::{
    sharing::{Fragment, tags::is_stand_in},
    typing::primitives::*,
    unit::{included, macros},
    vocabulary::{kind, namespace::MACROS},
};

const ROOT: u8 = 0;
const ORDINARY: u8 = 1;
const MACRO: u8 = 2;
/// The one unit of this sort declares nothing, and is the home of the stand-ins for tags.
pub(crate) const STAND_INS: u8 = 3;

const CONTAINER: SymbolKind = SymbolKind::new(Category::Package, "compiler");
const CONTAINER_NAME: &str = "built-ins";

/// The built-in functions that never return, after `__builtin_`.
const NEVER_RETURNING: &str =
    "unreachable trap verbose_trap abort exit _exit _Exit longjmp return eh_return unwind_resume";

pub(crate) struct BuiltIns;

impl ScopeProvider for BuiltIns {
    fn member(
        &self,
        db: &dyn Db,
        _: SymbolId,
        name: Name,
        namespace: Namespace,
        from: Unit,
    ) -> Resolution {
        let found = match namespace {
            MACROS => macros(db, from)
                .is_predefined(name)
                .then(|| predefined_macro(db, from, name))
                .flatten(),
            _ => kind_of(name.as_str()).and_then(|kind| symbol(db, from, ORDINARY, kind, name)),
        };
        found.map_or(Resolution::NotFound, Resolution::Found)
    }

    fn members(&self, _: &dyn Db, _: SymbolId) -> Vec<SymbolId> {
        Vec::new()
    }

    fn targets(&self, db: &dyn Db, _: Name, from: Unit) -> Option<Vec<SymbolId>> {
        Some(vec![symbol(db, from, ROOT, CONTAINER, Name::new(CONTAINER_NAME))?])
    }

    fn admits(&self, _: &dyn Db, _: EdgeKind, _: SymbolId, _: Modifiers, _: Unit) -> bool {
        true
    }

    fn included<'db>(&self, db: &'db dyn Db, unit: Unit) -> Option<&'db Included> {
        included(db, unit)
    }

    fn before_fragment(
        &self,
        db: &dyn Db,
        fragment: Unit,
        name: Name,
        namespace: Namespace,
    ) -> Resolution {
        let content = Fragment::of(db, fragment);
        content.map_or(Resolution::NotFound, |it| it.resolve_before(db, fragment, name, namespace))
    }

    fn is_stand_in(&self, db: &dyn Db, symbol: SymbolId) -> bool {
        is_stand_in(db, symbol)
    }

    fn spans_files(&self) -> bool {
        false
    }
}

/// One unit that stands for the language of `any`, as the key of queries about the whole project.
pub(crate) fn root_unit(db: &dyn hir::Db, any: Unit) -> Unit {
    external_unit(db, any.language(db), ROOT, Name::new(CONTAINER_NAME))
}

pub(crate) fn predefined_macro(db: &dyn hir::Db, from: Unit, name: Name) -> Option<SymbolId> {
    symbol(db, from, MACRO, kind::MACRO, name)
}

fn symbol(
    db: &dyn hir::Db,
    from: Unit,
    sort: u8,
    kind: SymbolKind,
    name: Name,
) -> Option<SymbolId> {
    outline_item(db, outline(db, external_unit(db, from.language(db), sort, name)), (kind, name), 0)
        .symbol(db)
}

pub(crate) fn lower(sort: u8, name: &str, b: &mut Builder<'_>) {
    let at = TextRange::default();
    match (sort, kind_of(name)) {
        (ROOT, _) => {
            let container = b.declare_built_in(CONTAINER, name, None);
            b.provided_scope(container, ScopeKind::GLOBAL);
        }
        (ORDINARY, Some(kind)) => {
            let written = match kind {
                SymbolKind::FUNCTION => prototypes::function_type(b, name),
                SymbolKind::VARIABLE => {
                    WrittenType::Array { element: b.primitive(Some(&CHAR), at), length: None }
                }
                _ if name == "__builtin_va_list" => WrittenType::Computed(Name::new("va_list")),
                _ => {
                    named_type(name).flatten().map_or(WrittenType::Missing, WrittenType::Primitive)
                }
            };
            let ty = b.ty(written, at);
            let decl = b.declare_built_in(kind, name, Some(ty));
            if NEVER_RETURNING.split(' ').any(|it| name.strip_prefix("__builtin_") == Some(it)) {
                b.modify(decl, Modifiers::NO_RETURN);
            }
        }
        (STAND_INS, _) => {}
        _ => _ = b.declare_built_in(kind::MACRO, name, None),
    }
}

fn kind_of(name: &str) -> Option<SymbolKind> {
    if is_type(name) {
        Some(kind::TYPEDEF)
    } else if matches!(name, "__func__" | "__FUNCTION__" | "__PRETTY_FUNCTION__") {
        Some(SymbolKind::VARIABLE)
    } else {
        names::is_function(name).then_some(SymbolKind::FUNCTION)
    }
}

pub(crate) fn is_declared(name: &str) -> bool {
    kind_of(name).is_some()
}

pub(crate) fn is_type(name: &str) -> bool {
    name.starts_with('_') && named_type(name).is_some()
}

/// The inner `None` is for a type that differs too much between machines to be checked.
fn named_type(name: &str) -> Option<Option<&'static Primitive>> {
    Some(Some(match name {
        "__builtin_va_list" | "__builtin_ms_va_list" | "__builtin_sysv_va_list" => {
            return Some(None);
        }
        // Those of the vector extensions of Arm and RISC-V.
        "__mfp8" => return Some(None),
        _ if name.ends_with("_t")
            && ["__SV", "__clang_sv", "__rvv_"].iter().any(|it| name.starts_with(it)) =>
        {
            return Some(None);
        }
        "__int128_t" => &INT128,
        "__uint128_t" => &UNSIGNED_INT128,
        "__float80" => &LONG_DOUBLE,
        "__float128" => extended_float("_Float128")?,
        _ => extended_float(name)?,
    }))
}

/// The full names of the built-in functions, but for a processor's own and the rarer variants for one type.
pub(crate) fn function_names() -> impl Iterator<Item = String> {
    let all = names::stems().map(|it| format!("__builtin_{it}"));
    all.filter(|it| !prototypes::is_listed(it)).chain(usual_function_names())
}

/// The full names of the built-in functions that nearly every compiler has.
pub(crate) fn usual_function_names() -> impl Iterator<Item = String> {
    prototypes::names().filter(|it| it.starts_with("__builtin_")).map(str::to_owned)
}

pub(crate) fn is_known_function(name: &str) -> bool {
    prototypes::is_listed(name) || ["__atomic_", "__sync_"].iter().any(|it| name.starts_with(it))
}
