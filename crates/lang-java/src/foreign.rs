//! How the other files of a build may refer to a Java declaration: by its simple name in the JVM's
//! other languages, and by its qualified name in resources and strings.

mod files;
mod properties;

use scopewell_frontend::{
    ForeignUse,
    hir::{Category, Modifiers, SymbolId, units_of},
    scopes::inherits_from,
    types::Db,
};

use self::files::{
    ANDROID_MANIFESTS, BUILD_SCRIPTS, GROOVY, JAVA, JVM_SOURCES, LISTS, RESOURCES, SERVICES,
    SETTINGS, STRINGS,
};
use crate::{
    editing::{class_of, classes_in, packages::units_under},
    project::package_of,
    vocabulary::kind,
};

/// The folders whose classes Gradle's own scripts can use.
const BUILD_LOGIC: [&str; 2] = ["buildSrc", "build-logic"];

pub(crate) fn uses_of(db: &dyn Db, symbol: SymbolId, new_name: &str) -> Vec<ForeignUse> {
    if symbol.kind(db) == kind::PACKAGE {
        return uses_of_package(db, symbol);
    }
    let Some(declaration) = Declaration::of(db, symbol) else { return Vec::new() };
    let mut uses = declaration.in_code(new_name);
    match symbol.kind(db).category() {
        Category::Type => uses.extend(ClassName::of(db, symbol).in_resources()),
        _ => uses.extend(declaration.in_resources()),
    }
    uses
}

/// A build's coordinates often spell a package's name, and need not change with it. So in a build's files
/// the name counts only before a dot.
fn uses_of_package(db: &dyn Db, package: SymbolId) -> Vec<ForeignUse> {
    let name = package.qualified_name(db);
    let (start, folder) = (format!("{name}."), format!("{}/", name.replace('.', "/")));
    let mut uses = vec![JAVA.spelling(&name), JVM_SOURCES.spelling(&name)];
    let classes = units_under(db, package).into_iter().flat_map(|it| classes_in(db, it));
    let classes: Vec<_> = classes.map(|it| ClassName::of(db, it)).collect();
    uses.extend(classes.iter().flat_map(ClassName::qualified).map(|it| SERVICES.spelling(it)));
    if name.contains('.') {
        uses.extend([&start, &folder].map(|it| RESOURCES.spelling(it)));
        uses.extend([BUILD_SCRIPTS.spelling(&start), SETTINGS.spelling(&name)]);
        let quoted = [name, folder.clone(), format!("/{folder}")];
        uses.extend(quoted.map(|it| STRINGS.spelling(format!("\"{it}"))));
    } else {
        // A name of one part is an ordinary word.
        uses.extend(classes.iter().flat_map(ClassName::in_resources));
    }
    uses
}

/// A class or a member that is declared outside all code.
struct Declaration<'db> {
    name: &'db str,
    is_method: bool,
    is_private: bool,
    /// The package, if no file can mean the declaration without naming that.
    needed_package: Option<&'db str>,
    /// The class that declares it, and then the project's classes that inherit from that one.
    holders: Vec<ClassName<'db>>,
    is_build_logic: bool,
}

impl<'db> Declaration<'db> {
    fn of(db: &'db dyn Db, symbol: SymbolId) -> Option<Self> {
        let (own_kind, unit) = (symbol.kind(db), symbol.item()?.unit(db));
        let can_be_named = matches!(own_kind.category(), Category::Type | Category::Field)
            || own_kind == kind::METHOD;
        if !can_be_named || own_kind == kind::TYPE_PARAMETER {
            return None;
        }
        let (class, mut folders) = (class_of(db, symbol), unit.file(db).path(db).iter());
        // A component stands for its public accessor too.
        let modifiers = if own_kind == kind::COMPONENT {
            Modifiers::PUBLIC
        } else {
            symbol.decl(db)?.modifiers
        };
        // Any other member may be reached through a value or a subclass.
        let needs_package = class.is_none() || modifiers.contains(Modifiers::PACKAGE);
        let holders = class.into_iter().flat_map(|it| with_heirs(db, it));
        Some(Self {
            name: symbol.name(db).as_str(),
            is_method: own_kind == kind::METHOD,
            is_private: modifiers.contains(Modifiers::PRIVATE),
            needed_package: needs_package.then(|| package_of(db, unit)),
            holders: holders.map(|it| ClassName::of(db, it)).collect(),
            is_build_logic: folders.any(|folder| BUILD_LOGIC.iter().any(|it| folder == *it)),
        })
    }

    fn in_code(&self, new_name: &str) -> Vec<ForeignUse> {
        let spellings = self.spellings();
        if self.is_private {
            let class = self.holders.first().map_or("", ClassName::simple);
            return spellings.iter().map(|it| GROOVY.spelling(it).beside(class)).collect();
        }
        let mut uses = vec![JAVA.spelling(self.name)];
        uses.extend(spellings.iter().map(|it| JVM_SOURCES.spelling(it)));
        if self.is_build_logic {
            uses.extend(spellings.iter().map(|it| BUILD_SCRIPTS.spelling(it)));
        }
        for class in self.holders.iter().filter(|_| self.is_method).map(ClassName::simple) {
            if properties::is_operator(self.name) {
                uses.push(JVM_SOURCES.spelling(class));
            }
            if self.name == "value" {
                uses.push(JVM_SOURCES.spelling(format!("@{class}(")));
            }
            // A subclass's own method would come to override it.
            let heads = ["fun", "def"].map(|keyword| format!("{keyword} {new_name}"));
            uses.extend(heads.map(|it| JVM_SOURCES.spelling(it).beside(class)));
        }
        let parts = || self.needed_package.into_iter().flat_map(|it| it.split_terminator('.'));
        uses.iter_mut().for_each(|it| it.context.extend(parts().map(str::to_owned)));
        uses
    }

    /// A resource that names a class may name its members as well.
    fn in_resources(&self) -> Vec<ForeignUse> {
        let mut uses = Vec::new();
        for class in self.holders.iter().flat_map(ClassName::qualified) {
            let members = [".", "#"].map(|mark| [&class, mark, self.name].concat());
            uses.extend(members.map(|it| RESOURCES.spelling(it)));
            // FXML puts `#` before the name of a handler.
            let values = self.spellings().into_iter().chain([format!("#{}", self.name)]);
            let written = values.flat_map(|it| as_whole_value(&it));
            uses.extend(written.map(|it| RESOURCES.spelling(it).beside(&class)));
        }
        uses
    }

    fn spellings(&self) -> Vec<String> {
        let properties = self.is_method.then(|| properties::property_names(self.name));
        [self.name.to_owned()].into_iter().chain(properties.into_iter().flatten()).collect()
    }
}

struct ClassName<'db> {
    package: &'db str,
    /// Those of the classes around it, outermost first, and then its own.
    names: Vec<&'db str>,
}

impl<'db> ClassName<'db> {
    fn of(db: &'db dyn Db, class: SymbolId) -> Self {
        let outward = std::iter::successors(Some(class), |&it| class_of(db, it));
        let mut names: Vec<_> = outward.map(|it| it.name(db).as_str()).collect();
        names.reverse();
        Self { package: package_of(db, class.home(db).unit(db)), names }
    }

    fn simple(&self) -> &'db str {
        self.names.last().copied().unwrap_or_default()
    }

    /// Its binary name, and its canonical name if that differs.
    fn qualified(&self) -> Vec<String> {
        let prefix =
            if self.package.is_empty() { String::new() } else { format!("{}.", self.package) };
        let mut names = ["$", "."].map(|mark| prefix.clone() + &self.names.join(mark)).to_vec();
        names.dedup();
        names
    }

    fn in_resources(&self) -> Vec<ForeignUse> {
        // A manifest may leave out the first part of the package.
        let mut uses = vec![ANDROID_MANIFESTS.spelling(format!(".{}", self.names.join("$")))];
        for name in self.qualified() {
            // The name of a class in no package is an ordinary word.
            let spellings = if self.package.is_empty() {
                uses.push(LISTS.spelling(&name));
                as_whole_value(&name).to_vec()
            } else {
                uses.push(STRINGS.spelling(format!("\"{name}")));
                vec![name.replace('.', "/"), name]
            };
            for spelling in spellings {
                uses.extend([RESOURCES.spelling(&spelling), BUILD_SCRIPTS.spelling(spelling)]);
            }
        }
        uses
    }
}

/// As all of a string, an attribute or an element.
fn as_whole_value(text: &str) -> [String; 3] {
    [format!("\"{text}\""), format!("'{text}'"), format!(">{text}<")]
}

fn with_heirs(db: &dyn Db, class: SymbolId) -> Vec<SymbolId> {
    let units = units_of(db, class.home(db).unit(db).language(db));
    let all = units.into_iter().flat_map(|unit| classes_in(db, unit));
    let heirs = all.filter(|&it| it != class && inherits_from(db, it, class));
    [class].into_iter().chain(heirs).collect()
}
