//! How the other files of a build may refer to a C declaration: through a header, or through the linker.

use scopewell_frontend::{
    ForeignFiles, ForeignUse,
    hir::{Category, Modifiers, Site, SymbolId},
    types::Db,
};

use crate::options::has_extension;

const SLASHES: &[(&str, &str)] = ForeignFiles::SLASH_COMMENTS;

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

pub(crate) fn uses_of(db: &dyn Db, symbol: SymbolId) -> Vec<ForeignUse> {
    let name = symbol.name(db).as_str();
    let mut in_code = vec![C.spelling(name), RELATIVES.spelling(name)];
    if symbol.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::LINKED)) {
        // Some systems put an underscore before each name.
        in_code.extend([name.to_owned(), format!("_{name}")].map(|it| FOR_THE_LINKER.spelling(it)));
        return in_code;
    }
    let is_local = symbol.item().is_none() || symbol.kind(db).category() == Category::Parameter;
    let Some(span) = Site::from(symbol).span(db).filter(|_| !is_local) else { return Vec::new() };
    let path = span.file().path(db);
    if !has_extension(path, "c") {
        return in_code;
    }
    // What a unit keeps to itself is seen only by a file that includes the unit.
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    in_code.into_iter().map(|it| it.beside(&*file_name)).collect()
}
