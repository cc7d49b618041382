//! The names that the compiler, the linker or the C library gives a meaning.

use scopewell_frontend::{hir::SymbolId, types::Db};

use super::has_assembler_name;
use crate::{built_ins, generated::Kind, unit::dialect, vocabulary::kind};

/// The external names of the standard library, of POSIX and of their usual extensions.
const LIBRARY: &str = include_str!("library.txt");

/// A compiler calls these by itself: to copy a struct, or in place of a loop or of another call.
const CALLED_BY_THE_COMPILER: &str = "bcmp bzero calloc fputc fputs fwrite memcmp memcpy memmove \
    mempcpy memset putchar puts sincos sincosf stpcpy strchr strcpy strlen";

/// The library calls a program's own definitions of these.
const ALLOCATOR: &str = "aligned_alloc calloc free malloc malloc_usable_size memalign posix_memalign \
    pvalloc realloc valloc";

const ENTRY_POINTS: &str = "main wmain WinMain wWinMain DllMain _start _init _fini \
    LLVMFuzzerInitialize LLVMFuzzerTestOneInput JNI_OnLoad JNI_OnUnload";

/// How the names start that a linker, a run-time library or a host program looks for.
const SOUGHT_PREFIXES: &str = "__wrap_ __real_ __stack_chk_ __cyg_profile_ __asan_ __lsan_ __msan_ \
    __tsan_ __ubsan_ __sanitizer_ __aeabi_ Java_ PyInit_";

const PREPROCESSORS_OWN: &str = "defined __VA_ARGS__ __VA_OPT__";

fn is_in(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|it| it == name)
}

/// Why `symbol` cannot be called `name`.
pub(super) fn objection(db: &dyn Db, symbol: SymbolId, name: &str) -> Option<&'static str> {
    let is_macro = symbol.kind(db) == kind::MACRO;
    if is_macro && dialect(db, symbol.home(db).unit(db)).kind_of(name) != Kind::Name {
        Some("a macro of this name would replace a keyword")
    } else if is_in(PREPROCESSORS_OWN, name) && (is_macro || name.starts_with('_')) {
        Some("the preprocessor keeps this name for itself")
    } else {
        built_ins::is_declared(name).then_some("the compiler has a built-in of this name")
    }
}

/// What it would mean, or does mean, that `symbol` is called `name`.
pub(super) fn meaning(
    db: &dyn Db,
    symbol: SymbolId,
    is_linked: bool,
    name: &str,
) -> Option<&'static str> {
    let is_new = symbol.name(db).as_str() != name;
    if !has_assembler_name(db, symbol) {
        None
    } else if (is_linked || is_new) && is_in(CALLED_BY_THE_COMPILER, name) {
        Some("the compiler calls a function of this name where the source does not")
    } else if !is_linked {
        None
    } else if is_in(ENTRY_POINTS, name) {
        Some("a program starts at what has this name")
    } else if SOUGHT_PREFIXES.split_whitespace().any(|it| name.starts_with(it)) {
        Some("code outside the project looks for this name")
    } else if is_in(if is_new { LIBRARY } else { ALLOCATOR }, name) {
        Some("with this name, it takes the place of the C library's own in the whole program")
    } else {
        None
    }
}
