//! What the compiler declares by itself. Each such name is a unit with no source, made on demand.

mod names;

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

/// The usual built-in functions, after `__builtin_`, by the type of their results.
static FUNCTIONS: [(Option<&Primitive>, &str); 6] = [
    (
        Some(&VOID),
        "va_start va_end va_copy trap unreachable prefetch abort free __clear_cache cpu_init",
    ),
    (
        Some(&INT),
        "constant_p classify_type clz clzl clzll ctz ctzl ctzll ffs ffsl ffsll popcount popcountl popcountll parity \
        parityl parityll clrsb clrsbl clrsbll isnan isinf isinf_sign isfinite isnormal signbit fpclassify isgreater \
        isgreaterequal isless islessequal islessgreater isunordered memcmp strcmp strncmp abs cpu_supports LINE",
    ),
    (Some(&LONG), "expect expect_with_probability labs"),
    (Some(&UNSIGNED_LONG), "object_size dynamic_object_size strlen"),
    (Some(&DOUBLE), "huge_val inf nan fabs sqrt copysign"),
    (
        None,
        "add_overflow sub_overflow mul_overflow add_overflow_p sub_overflow_p mul_overflow_p sadd_overflow \
        saddl_overflow saddll_overflow uadd_overflow uaddl_overflow uaddll_overflow smul_overflow smull_overflow \
        smulll_overflow umul_overflow umull_overflow umulll_overflow ssub_overflow usub_overflow bswap16 bswap32 \
        bswap64 bswap128 alloca assume_aligned frame_address return_address memcpy memmove memset memchr strchr \
        malloc calloc realloc huge_valf huge_vall inff infl nanf nanl offsetof types_compatible_p choose_expr \
        convertvector shuffle shufflevector has_attribute FILE FUNCTION",
    ),
];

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
                SymbolKind::FUNCTION => {
                    let result = b.primitive(function(name).flatten(), at);
                    WrittenType::Function { parameters: [].into(), result, is_complete: false }
                }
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

/// The full names of the built-in functions, but for a processor's own and the variants for one type.
pub(crate) fn function_names() -> impl Iterator<Item = String> {
    names::stems().map(|it| format!("__builtin_{it}")).chain(usual_function_names())
}

/// The full names of the built-in functions that nearly every compiler has.
pub(crate) fn usual_function_names() -> impl Iterator<Item = String> {
    FUNCTIONS.iter().flat_map(|(_, names)| names.split(' ')).map(|it| format!("__builtin_{it}"))
}

pub(crate) fn is_known_function(name: &str) -> bool {
    function(name).is_some() || ["__atomic_", "__sync_"].iter().any(|it| name.starts_with(it))
}

fn function(name: &str) -> Option<Option<&'static Primitive>> {
    let name = name.strip_prefix("__builtin_")?;
    FUNCTIONS
        .iter()
        .find(|(_, names)| names.split(' ').any(|it| it == name))
        .map(|&(result, _)| result)
}
