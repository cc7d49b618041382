//! How the other files of a build may refer to a C declaration: through a header, or through the linker.

use scopewell_frontend::{
    ForeignFiles, ForeignUse,
    hir::{Category, Site, SymbolId},
    types::Db,
};

use crate::{linkage::is_linked, options::has_extension};

const SLASHES: &[(&str, &str)] = ForeignFiles::SLASH_COMMENTS;
const HEADERS: [&str; 4] = [".h", ".hh", ".hpp", ".hxx"];

static C: ForeignFiles = ForeignFiles::own(&["*.c", "*.h"], SLASHES);
/// Those that can include C's files.
static RELATIVES: ForeignFiles = ForeignFiles::new(
    &[
        "*.cc", "*.cpp", "*.cxx", "*.c++", "*.hh", "*.hpp", "*.hxx", "*.m", "*.mm", "*.cu",
        "*.ino", "*.s", "*.y", "*.l", "*.yy", "*.ll",
    ],
    SLASHES,
    "this is in another language, which may use the C name",
);
static FOR_THE_LINKER: ForeignFiles = ForeignFiles::new(
    &["*.s", "*.asm", "*.ld", "*.lds", "*.def", "*.sym", "*.syms", "*.exp", "*.ver", "*.map"],
    &[("//", "\n"), ("/*", "*/"), (";", "\n")],
    "this may give the name to the linker",
);

static BUILD_FILES: ForeignFiles = ForeignFiles::new(
    &[
        "Makefile*",
        "GNUmakefile",
        "*.mk",
        "*.mak",
        "CMakeLists.txt",
        "*.cmake",
        "*.ac",
        "*.m4",
        "meson.build",
    ],
    &[("#", "\n")],
    "a build may define the macro here",
);
/// Those from which a build makes a header.
static TEMPLATES: ForeignFiles = ForeignFiles::new(
    &["*.h.in", "*.h.cmake", "*.c.in"],
    SLASHES,
    "a build makes C code from this",
);

pub(crate) fn uses_of(db: &dyn Db, symbol: SymbolId) -> Vec<ForeignUse> {
    let mut uses = uses_in_code(db, symbol);
    if symbol.kind(db).category() == Category::Macro {
        let name = symbol.name(db).as_str();
        let defined = [format!("-D{name}"), format!("/D{name}"), format!("-U{name}")];
        uses.extend(defined.map(|it| BUILD_FILES.spelling(it)));
        let commands = ["target_compile_definitions", "add_compile_definitions", "AC_DEFINE"];
        uses.extend(commands.map(|it| BUILD_FILES.spelling(name).beside(it)));
        uses.push(TEMPLATES.spelling(name));
    }
    uses
}

fn uses_in_code(db: &dyn Db, symbol: SymbolId) -> Vec<ForeignUse> {
    let name = symbol.name(db).as_str();
    let mut in_code = vec![C.spelling(name), RELATIVES.spelling(name)];
    if is_linked(db, symbol) {
        // Some systems put an underscore before each name.
        in_code.extend([name.to_owned(), format!("_{name}")].map(|it| FOR_THE_LINKER.spelling(it)));
        return in_code;
    }
    let is_local = symbol.item().is_none() || symbol.kind(db).category() == Category::Parameter;
    let Some(span) = Site::from(symbol).span(db).filter(|_| !is_local) else { return Vec::new() };
    let path = span.file().path(db);
    if has_extension(path, "c") {
        // What a unit keeps to itself is seen only by a file that includes the unit.
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        return in_code.into_iter().map(|it| it.beside(&*file_name)).collect();
    }
    if symbol.kind(db).category() == Category::Field {
        in_code = [&C, &RELATIVES].into_iter().flat_map(|it| as_member(db, symbol, it)).collect();
    }
    // Any header may include this one, but C++'s standard headers, which have no extension, do not.
    let with_header = |it: ForeignUse| HEADERS.map(|extension| it.clone().beside(extension));
    in_code.into_iter().flat_map(with_header).collect()
}

/// A member's name stands alone only in `offsetof`, and in a class that is derived from its struct.
fn as_member(db: &dyn Db, member: SymbolId, files: &'static ForeignFiles) -> Vec<ForeignUse> {
    let name = member.name(db).as_str();
    let selected = [".", "->", "::"].map(|mark| files.spelling([mark, name].concat()));
    let holder = member.item().and_then(|it| it.container(db)?.symbol(db));
    let excuses = holder.map(|it| it.name(db).as_str()).into_iter().chain(["offsetof"]);
    selected.into_iter().chain(excuses.map(|it| files.spelling(name).beside(it))).collect()
}
