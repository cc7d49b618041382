//! The JDK and the class path, and their classes as declarations.

use std::{env, fs, path::PathBuf};

use scopewell_class_files::{Class, Flags, Library, find_jdk};
use scopewell_frontend::{
    Setting,
    hir::{Builder, Db, DeclId, EdgeTarget, Ident, Modifiers, ScopeKind, SymbolKind, setting},
    syntax::{NESTING_LIMIT, TextRange},
};

use super::Target;
use crate::vocabulary::{edge, kind};

const CLASS_PATH: Setting = Setting::new(
    "classpath",
    "PATHS",
    "Java: jars, class folders and `dir/*`, as javac takes them, or @FILE",
);
const JDK: Setting =
    Setting::new("jdk", "DIR", "Java: the JDK's home [default: JAVA_HOME, else the java on PATH]");
pub(crate) const SETTINGS: &[Setting] = &[CLASS_PATH, JDK];

pub(super) struct Compiled {
    pub(super) library: Library,
    /// What could not be opened, each with its path.
    pub(super) problems: Vec<String>,
}

/// The files are read once for each value of the settings, and are not watched for changes.
#[salsa::tracked(no_eq)]
pub(super) fn compiled(db: &dyn Db) -> Compiled {
    let jdk = setting(db, JDK.name).map(PathBuf::from).or_else(find_jdk);
    let listed = class_path(setting(db, CLASS_PATH.name).unwrap_or_default());
    let (library, problems) = Library::open(jdk.as_deref(), listed.as_deref().unwrap_or_default());
    Compiled {
        library,
        problems: listed
            .err()
            .into_iter()
            .chain(problems.iter().map(ToString::to_string))
            .collect(),
    }
}

fn class_path(value: &str) -> Result<Vec<PathBuf>, String> {
    let listed = match value.strip_prefix('@') {
        Some(file) => encoding_rs::UTF_8
            .decode(&fs::read(file).map_err(|it| format!("{file}: {it}"))?)
            .0
            .into_owned(),
        None => value.to_owned(),
    };
    let entries = listed.lines().flat_map(|line| env::split_paths(line.trim()));
    Ok(entries.filter(|entry| !entry.as_os_str().is_empty()).collect())
}

/// Declares a top-level class with its members. One that cannot be read declares nothing.
pub(super) fn lower_class(b: &mut Builder<'_>, qualified_name: &str) {
    let library = &compiled(b.db()).library;
    let name = qualified_name.rsplit('.').next().unwrap_or_default();
    if let Some(Ok(class)) = library.read(&qualified_name.replace('.', "/")) {
        declare_class(b, library, name, &class, NESTING_LIMIT);
    }
}

/// `depth_left` ends a damaged class that lists itself among its members.
fn declare_class(
    b: &mut Builder<'_>,
    library: &Library,
    name: &str,
    class: &Class,
    depth_left: usize,
) {
    let kind = match class.flags {
        flags if flags.is_interface() => kind::INTERFACE,
        flags if flags.is_enum() => kind::ENUM,
        _ => kind::CLASS,
    };
    let decl = declare(b, kind, name, class.flags);
    b.owned_scope(Some(decl), ScopeKind::new("class"), TextRange::default(), |b| {
        for supertype in class.superclass.iter().chain(&class.interfaces) {
            b.edge(
                edge::INHERITANCE,
                EdgeTarget::from(Target::Class(&supertype.package, &supertype.path.join("."))),
                None,
            );
        }
        for field in &class.fields {
            declare(
                b,
                if field.flags.is_enum() { kind::ENUM_CONSTANT } else { SymbolKind::FIELD },
                &field.name,
                field.flags,
            );
        }
        for method in class.methods.iter().filter(|method| method.name != "<init>") {
            declare(b, kind::METHOD, &method.name, method.flags);
        }
        for member in &class.member_classes {
            match (library.read(&member.binary_name), depth_left.checked_sub(1)) {
                (Some(Ok(inner)), Some(left)) => {
                    declare_class(b, library, &member.name, &inner, left)
                }
                _ => b.perhaps_declare(Some(Ident::new(&member.name, TextRange::default()))),
            }
        }
    });
}

fn declare(b: &mut Builder<'_>, kind: SymbolKind, name: &str, flags: Flags) -> DeclId {
    let mut modifiers = match flags {
        _ if flags.is_public() => Modifiers::PUBLIC,
        _ if flags.is_protected() => Modifiers::PROTECTED,
        _ if flags.is_private() => Modifiers::PRIVATE,
        _ => Modifiers::PACKAGE,
    };
    modifiers.set(Modifiers::STATIC, flags.is_static());
    modifiers.set(Modifiers::CONST, flags.is_final() && kind.category().is_value());
    let decl = b.declare_built_in(kind, name, None);
    b.modify(decl, modifiers);
    decl
}
