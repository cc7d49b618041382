//! The sources of compiled libraries, as read-only files in the user's cache.
//!
//! Each library has a folder there with a scopewell.toml. So a file that the editor opens in it is analysed
//! like any other, in a project of its own that leaves the user's undisturbed.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use scopewell::{Category, Database, Symbol, editing::LibraryDeclaration};
use serde_json::Value;
use tempfile::NamedTempFile;

#[derive(Clone, Debug, Default)]
pub(crate) struct Cache(Option<PathBuf>);

impl Cache {
    /// The one that the editor's `initializationOptions` name, or else the user's.
    pub(crate) fn of(options: &Value) -> Self {
        let named =
            options["cacheFolder"].as_str().map(PathBuf::from).filter(|it| it.is_absolute());
        Self(
            named
                .or_else(|| Some(dirs::cache_dir()?.join("scopewell")))
                .map(|it| it.join("sources")),
        )
    }

    pub(crate) fn holds(&self, path: &Path) -> bool {
        self.0.as_ref().is_some_and(|it| path.starts_with(it))
    }

    /// Writes the file that has `declaration`, unless it is there, and gives its path.
    pub(crate) fn lay(&self, declaration: &LibraryDeclaration<'_>) -> Result<PathBuf, String> {
        let path = self.path_of(declaration).ok_or("this user has no cache folder")?;
        let source = declaration.source;
        let mut config = format!("[{}]\n", declaration.location.file().language());
        for (name, value) in source.settings.iter().filter(|(_, it)| !it.is_empty()) {
            // A string of JSON is one of TOML too.
            config += &format!("{name} = {}\n", Value::from(value.as_str()));
        }
        let folder = path.ancestors().nth(source.path.components().count()).unwrap_or(&path);
        for (path, text) in [(&folder.join("scopewell.toml"), &config), (&path, &source.text)] {
            write_read_only(path, text)
                .map_err(|it| format!("cannot write {}: {it}", path.display()))?;
        }
        Ok(path)
    }

    fn path_of(
        &self,
        LibraryDeclaration { source, .. }: &LibraryDeclaration<'_>,
    ) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(&source.library).join(&source.path))
    }

    fn place_of(&self, symbol: Symbol<'_>) -> Option<(PathBuf, usize)> {
        match symbol.location() {
            Some(at) => Some((at.file().path().into(), at.range().start)),
            None => {
                let declaration = symbol.in_library()?;
                Some((self.path_of(&declaration)?, declaration.location.range().start))
            }
        }
    }

    /// How other projects can find a `symbol` of a library's own project.
    pub(crate) fn address_of(&self, symbol: Symbol<'_>) -> Option<Address> {
        let ty = match symbol.kind().category() {
            Category::Type => symbol,
            _ => symbol.scope().owner()?,
        };
        let (type_name, name) = (ty.qualified_name(), symbol.name().to_owned());
        Some(Address { type_name, name, place: self.place_of(symbol)? })
    }

    /// The compiled symbol of `db` that has this `address`.
    pub(crate) fn symbol_at<'db>(
        &self,
        db: &'db Database,
        address: &Address,
    ) -> Option<Symbol<'db>> {
        let ty = db.type_named(&address.type_name)?;
        let members = ty.owned_scope().map(|it| it.symbols()).unwrap_or_default();
        let mut named = [ty].into_iter().chain(members).filter(|it| it.name() == address.name);
        named.find(|&it| self.place_of(it).as_ref() == Some(&address.place))
    }
}

/// A type or a member of a library, in terms that hold in every project.
#[derive(Clone, Debug)]
pub(crate) struct Address {
    type_name: String,
    name: String,
    place: (PathBuf, usize),
}

/// Several servers may write one file at once, and an editor must never read half of it.
fn write_read_only(path: &Path, text: &str) -> io::Result<()> {
    if fs::read(path).is_ok_and(|it| it == text.as_bytes()) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    // Windows renames nothing onto a read-only file.
    if cfg!(windows) {
        _ = fs::remove_file(path);
    }
    let file = file.persist(path)?;
    let mut permissions = file.metadata()?.permissions();
    permissions.set_readonly(true);
    file.set_permissions(permissions)
}
