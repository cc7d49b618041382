//! One file is one module.

mod index;

use std::path::Path;

use scopewell_hir::{Hir, Name, SymbolId, SymbolKind, Unit, folder_module, nearest, outline};

use self::index::{Home, index, locate, name_of, relative};
use crate::{Db, Resolution, tree::scope_tree};

/// Makes each file of a language a module, and each folder a module that holds those in it.
///
/// A module's name has dots between its parts. It comes from the path of its file below the **root**, which is
/// the folder with the [`root_file`](Self::root_file), or else the deepest one that holds all the project's files in that language.
///
/// ```
/// use scopewell_scopes::{FileModules, ScopeRules};
///
/// // `src/geo/shapes.x` is the module `geo.shapes`, and `src/geo/mod.x` is `geo`.
/// let modules = FileModules::new(|path| FileModules::dotted(path.strip_prefix("src").unwrap_or(path)))
///     .folder_file("mod.x")
///     .libraries(|name| name.starts_with("std."));
/// let rules = ScopeRules::new().modules(modules);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FileModules {
    name_of: fn(&Path) -> String,
    folder_file: Option<&'static str>,
    root_file: Option<&'static str>,
    is_library: fn(&str) -> bool,
}

impl FileModules {
    /// `name_of` gives the name of a module from the path of its file below the root. [`dotted`](Self::dotted) is
    /// the usual choice.
    pub const fn new(name_of: fn(&Path) -> String) -> Self {
        Self { name_of, folder_file: None, root_file: None, is_library: |_| false }
    }

    /// The name `a.b.c` for the path `a/b/c.x`.
    pub fn dotted(path: &Path) -> String {
        let path = path.with_extension("");
        Vec::from_iter(path.iter().map(|it| it.to_string_lossy())).join(".")
    }

    /// A file with this name is the module of its folder, and is named as a file in the folder's place would be. The
    /// root of any file in such folders is the folder above the outermost of them.
    #[must_use]
    pub const fn folder_file(self, name: &'static str) -> Self {
        Self { folder_file: Some(name), ..self }
    }

    /// The nearest folder around a file that has a file with this name, such as the language's manifest, is its root.
    /// A module's name then does not depend on which other files are analysed with it.
    #[must_use]
    pub const fn root_file(self, name: &'static str) -> Self {
        Self { root_file: Some(name), ..self }
    }

    /// Says which modules may come from outside the project. If the project lacks one of those, it and all
    /// that is imported from it are unknown. Any other missing module is an error.
    #[must_use]
    pub const fn libraries(self, is_library: fn(&str) -> bool) -> Self {
        Self { is_library, ..self }
    }

    fn stands_for_folder(&self, file: &Path) -> bool {
        self.folder_file.zip(file.file_name()).is_some_and(|(wanted, name)| name == wanted)
    }
}

/// The dotted name of the module that `unit` is, if its language has [`FileModules`].
pub fn module_name(db: &dyn Db, unit: Unit) -> Option<Name> {
    modules_of(db, unit).map(|_| name_of(db, unit))
}

fn modules_of(db: &dyn Db, unit: Unit) -> Option<&FileModules> {
    db.scope_rules(unit.language(db)).modules.as_ref()
}

/// The module that the code in `from` means by `name`, which has dots, `::` or slashes between its parts. One that
/// starts with a dot is relative to the folder of `from`.
pub(crate) fn find(db: &dyn Db, name: Name, from: Unit) -> Resolution {
    let Some(modules) = modules_of(db, from) else { return Resolution::Unknown };
    let home = match name.as_str().starts_with('.') {
        true => relative(db, from, name),
        false => absolute(db, Name::new(&name.as_str().replace("::", ".").replace('/', ".")), from),
    };
    match home {
        Some(home) => module_at(db, home, from),
        None if (modules.is_library)(name.as_str()) => Resolution::Unknown,
        None => Resolution::NotFound,
    }
}

fn absolute(db: &dyn Db, name: Name, from: Unit) -> Option<Home> {
    let unit = |it: &Home| if let Home::File(unit) = *it { unit } else { from };
    match locate(db, from.language(db), name)[..] {
        [only] => Some(only),
        ref several => nearest(db, from, several.iter().copied(), unit),
    }
}

fn module_at(db: &dyn Db, home: Home, from: Unit) -> Resolution {
    let unit = match home {
        Home::File(unit) => unit,
        Home::Folder(name) => folder_module(db, from.language(db), name),
    };
    symbol_of(db, unit).map_or(Resolution::Unknown, Resolution::Found)
}

/// The module `name` in the folder that `container` stands for, if that is a module.
pub(crate) fn inside(db: &dyn Db, container: SymbolId, name: Name, from: Unit) -> Resolution {
    let Some((prefix, modules)) = prefix_of(db, container).zip(modules_of(db, from)) else {
        return Resolution::NotFound;
    };
    let (unit, whole) = (container.home(db).unit(db), Name::new(&format!("{prefix}{name}")));
    let has_folder_file = modules.stands_for_folder(unit.file(db).path(db));
    let home = match unit.external(db) {
        Some(_) => absolute(db, whole, from),
        None if has_folder_file => relative(db, unit, Name::new(&format!(".{name}"))),
        None => absolute(db, whole, unit),
    };
    let is_folder = has_folder_file || unit.external(db).is_some();
    match home {
        Some(home) => module_at(db, home, from),
        None if is_folder && (modules.is_library)(whole.as_str()) => Resolution::Unknown,
        None => Resolution::NotFound,
    }
}

/// Those of the project's modules directly [`inside`] `container` whose names are `wanted`.
pub(crate) fn all_inside(
    db: &dyn Db,
    container: SymbolId,
    from: Unit,
    wanted: &dyn Fn(&str) -> bool,
) -> Vec<SymbolId> {
    let Some(prefix) = prefix_of(db, container) else { return Vec::new() };
    let parts = names(db, from).filter_map(|it| it.as_str().strip_prefix(&prefix));
    let own = parts.filter(|it| !it.is_empty() && !it.contains('.') && wanted(it));
    own.filter_map(|it| inside(db, container, Name::new(it), from).symbol()).collect()
}

/// The names of the project's modules in the language of `unit`, in order.
pub(crate) fn names(db: &dyn Db, unit: Unit) -> impl Iterator<Item = Name> {
    modules_of(db, unit).into_iter().flat_map(move |_| index(db, unit.language(db)).names())
}

/// What the names of the modules inside `container` start with.
fn prefix_of(db: &dyn Db, container: SymbolId) -> Option<String> {
    let unit =
        (container.kind(db) == SymbolKind::FILE_MODULE).then(|| container.home(db).unit(db))?;
    let name = match unit.external(db) {
        Some(_) => unit.file(db).path(db).to_string_lossy().into_owned(),
        None => module_name(db, unit)?.to_string(),
    };
    Some(if name.is_empty() { name } else { name + "." })
}

/// Stays equal through all edits of the file.
#[salsa::tracked(returns(copy))]
fn symbol_of(db: &dyn Db, unit: Unit) -> Option<SymbolId> {
    let around = &scope_tree(db, outline(db, unit)).rows[Hir::OUTERMOST].symbols;
    around.iter().copied().rfind(|it| it.kind(db) == SymbolKind::FILE_MODULE)
}
