//! What a module offers to others, and what it needs.

use std::path::Path;

use crate::{bytes::Bytes, class_file::ClassFile};

/// The flag of a `requires transitive`.
const TRANSITIVE: u16 = 0x0020;

/// The part of a module's declaration that decides what other code can name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Module {
    /// Such as `java.base`.
    pub name: String,
    /// The packages that it exports. An automatic module exports all that it has.
    pub exports: Vec<Export>,
    /// The modules that it requires. An automatic module lists none, and reads all.
    pub requires: Vec<Requires>,
    /// Whether it has no `module-info.class`.
    pub is_automatic: bool,
}

/// An `exports` directive.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Export {
    /// The dotted name of the package.
    pub package: String,
    /// The only modules that may use it. If there are none, all may.
    pub to: Vec<String>,
}

/// A `requires` directive.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Requires {
    /// The required module.
    pub name: String,
    /// Whether a module that reads this one also reads the required one.
    pub is_transitive: bool,
}

impl Module {
    /// Reads the `Module` attribute of a `module-info.class` (JVMS 4.7.25).
    pub(crate) fn parse(bytes: &[u8]) -> Option<Self> {
        let file = ClassFile::parse(bytes)?;
        let mut input = file.attributes.get("Module")?;
        let read_name = |input: &mut Bytes| Some(file.pool.name(input.u16()?)?.into_owned());
        let (name, _flags, _version) = (read_name(&mut input)?, input.u16()?, input.u16()?);
        let requires = input.table(|row| {
            let (name, flags, _version) = (read_name(row)?, row.u16()?, row.u16()?);
            Some(Requires { name, is_transitive: flags & TRANSITIVE != 0 })
        })?;
        let exports = input.table(|row| {
            let (package, _flags) = (read_name(row)?.replace('/', "."), row.u16()?);
            Some(Export { package, to: row.table(read_name)? })
        })?;
        Some(Self { name, exports, requires, is_automatic: false })
    }

    pub(crate) fn automatic(name: String, packages: Vec<String>) -> Self {
        let named = packages.into_iter().filter(|it| !it.is_empty());
        let exports = named.map(|package| Export { package, to: Vec::new() }).collect();
        Self { name, exports, requires: Vec::new(), is_automatic: true }
    }

    pub(crate) fn export(&self, package: &str) -> Option<&Export> {
        self.exports.iter().find(|it| it.package == package)
    }
}

/// The name that `ModuleFinder.of` derives from a jar's: `foo-bar-1.2.jar` is the module `foo.bar`.
pub(crate) fn name_from_file(path: &Path) -> String {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = file.strip_suffix(".jar").or(file.strip_suffix(".aar")).unwrap_or(&file);
    let is_version = |text: &str| {
        let number = text.split('.').next().unwrap_or_default();
        !number.is_empty() && number.bytes().all(|it| it.is_ascii_digit())
    };
    let mut hyphens = stem.match_indices('-').map(|(at, _)| at);
    let name = hyphens.find(|at| is_version(&stem[at + 1..])).map_or(stem, |at| &stem[..at]);
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    Vec::from_iter(words).join(".")
}
