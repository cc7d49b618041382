//! How the other files of a build may refer to a Java declaration: by its simple name in the JVM's
//! other languages, and by its qualified name in resources and strings.

use scopewell_frontend::{
    ForeignFiles, ForeignUse,
    hir::{Category, Modifiers, SymbolId},
    types::Db,
};

use crate::{project::package_of, vocabulary::kind};

const SLASHES: &[(&str, &str)] = ForeignFiles::SLASH_COMMENTS;
const IN_ANOTHER_LANGUAGE: &str = "this is in another language, which may use the Java name";

static JAVA: ForeignFiles = ForeignFiles::own(&["*.java"], SLASHES);
static STRINGS: ForeignFiles =
    ForeignFiles::new(&["*.java", "*.kt", "*.scala"], SLASHES, "this string names the class");
static JVM_SOURCES: ForeignFiles = ForeignFiles::new(
    &["*.kt", "*.kts", "!*.gradle.kts", "*.scala", "*.groovy", "*.gvy", "*.aj", "*.clj", "*.jsp"],
    SLASHES,
    IN_ANOTHER_LANGUAGE,
);
/// Groovy does not enforce `private`.
static GROOVY: ForeignFiles =
    ForeignFiles::new(&["*.groovy", "*.gvy"], SLASHES, IN_ANOTHER_LANGUAGE);
static BUILD_SCRIPTS: ForeignFiles =
    ForeignFiles::new(&["*.gradle", "*.gradle.kts"], SLASHES, "this build script may name it");
static RESOURCES: ForeignFiles = ForeignFiles::new(
    &[
        "*.xml",
        "*.fxml",
        "*.xhtml",
        "*.tld",
        "*.properties",
        "*.yml",
        "*.yaml",
        "*.json",
        "*.conf",
        "*.mf",
        "*.pro",
        "*.aidl",
        "*.bnd",
        "*.sbt",
        "**/META-INF/**",
    ],
    &[("<!--", "-->"), ("#", "\n")],
    "this resource may name it",
);
static ANDROID_MANIFESTS: ForeignFiles =
    ForeignFiles::new(&["AndroidManifest.xml"], &[("<!--", "-->")], "this may name the class");

/// The folders whose classes Gradle's own scripts can use.
const BUILD_LOGIC: [&str; 2] = ["buildSrc", "build-logic"];
/// Methods that Kotlin, Groovy or Scala call for an operator, with no word of their names.
const OPERATORS: [&str; 22] = [
    "get",
    "set",
    "getAt",
    "putAt",
    "apply",
    "update",
    "invoke",
    "call",
    "contains",
    "iterator",
    "plus",
    "minus",
    "times",
    "multiply",
    "div",
    "rem",
    "mod",
    "not",
    "inc",
    "dec",
    "leftShift",
    "rightShift",
];

pub(crate) fn uses_of(db: &dyn Db, symbol: SymbolId) -> Vec<ForeignUse> {
    let Some(declaration) = Declaration::of(db, symbol) else { return Vec::new() };
    let mut uses = declaration.in_code();
    match symbol.kind(db).category() {
        Category::Type => uses.extend(declaration.as_class()),
        _ => uses.extend(declaration.as_member()),
    }
    uses
}

/// A class or a member that is declared outside all code.
struct Declaration<'db> {
    name: &'db str,
    is_method: bool,
    modifiers: Modifiers,
    package: &'db str,
    /// The classes around it, outermost first, and then itself if it is a class.
    classes: Vec<&'db str>,
    is_top_level: bool,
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
        let outward =
            std::iter::successors(Some(symbol), |it| it.item()?.container(db)?.symbol(db));
        let classes = outward.clone().filter(|it| it.kind(db).category() == Category::Type);
        let mut classes: Vec<_> = classes.map(|it| it.name(db).as_str()).collect();
        classes.reverse();
        Some(Self {
            name: symbol.name(db).as_str(),
            is_method: own_kind == kind::METHOD,
            modifiers: symbol.decl(db)?.modifiers,
            package: package_of(db, unit),
            classes,
            is_top_level: outward.count() == 1,
            is_build_logic: unit
                .file(db)
                .path(db)
                .iter()
                .any(|it| BUILD_LOGIC.map(Some).contains(&it.to_str())),
        })
    }

    fn in_code(&self) -> Vec<ForeignUse> {
        let class = self.classes.last().copied().unwrap_or_default();
        if self.modifiers.contains(Modifiers::PRIVATE) {
            return self.spellings().iter().map(|it| GROOVY.spelling(it).beside(class)).collect();
        }
        let mut uses = vec![JAVA.spelling(self.name)];
        let mut spellings = self.spellings();
        if self.is_method && OPERATORS.contains(&self.name) {
            spellings.push(class.to_owned());
        }
        uses.extend(spellings.iter().map(|it| JVM_SOURCES.spelling(it)));
        if self.is_build_logic {
            uses.extend(spellings.iter().map(|it| BUILD_SCRIPTS.spelling(it)));
        }
        // Any other member may be reached through a value or a subclass, with no word of its package.
        if self.is_top_level || self.modifiers.contains(Modifiers::PACKAGE) {
            let parts = || self.package.split_terminator('.').map(str::to_owned);
            uses.iter_mut().for_each(|it| it.context.extend(parts()));
        }
        uses
    }

    fn as_class(&self) -> Vec<ForeignUse> {
        let mut uses = Vec::new();
        for name in self.class_names() {
            uses.extend([RESOURCES.spelling(&name), BUILD_SCRIPTS.spelling(&name)]);
            // The name of a class in no package is an ordinary word.
            if !self.package.is_empty() {
                uses.push(STRINGS.spelling(format!("\"{name}")));
            }
        }
        // A manifest may leave out the first part of the package.
        uses.push(ANDROID_MANIFESTS.spelling(format!(".{}", self.classes.join("$"))));
        uses
    }

    /// A resource that names a class may name its members as well, most often in an attribute.
    fn as_member(&self) -> Vec<ForeignUse> {
        let mut uses = Vec::new();
        for class in self.class_names() {
            uses.extend(
                [".", "#"].map(|mark| RESOURCES.spelling([&class, mark, self.name].concat())),
            );
            for name in self.spellings() {
                let quoted = [format!("\"{name}\""), format!("'{name}'"), format!("\"#{name}\"")];
                uses.extend(quoted.map(|it| RESOURCES.spelling(it).beside(&class)));
            }
        }
        uses
    }

    /// Its name, and those of the property that it reads or writes.
    fn spellings(&self) -> Vec<String> {
        let mut spellings = vec![self.name.to_owned()];
        let stem = ["get", "set", "is"].iter().find_map(|it| self.name.strip_prefix(it));
        if let Some(stem) = stem.filter(|it| self.is_method && it.starts_with(char::is_uppercase)) {
            let capitals: Vec<_> =
                stem.char_indices().take_while(|it| it.1.is_uppercase()).collect();
            // `getURLPath` is `urlPath` in Kotlin, and `URLPath` in Groovy and for JavaBeans.
            let after_capitals = stem.find(|it: char| !it.is_uppercase());
            let lowered = match (&capitals[..], after_capitals) {
                ([_], Some(end)) => end,
                ([.., (last, _)], Some(_)) => *last,
                _ => stem.len(),
            };
            spellings.push(stem[..lowered].to_lowercase() + &stem[lowered..]);
            if capitals.len() > 1 {
                spellings.push(stem.to_owned());
            }
            // For Kotlin, `setOpen` writes the property `isOpen`.
            if self.name.starts_with("set") {
                spellings.push(format!("is{stem}"));
            }
        }
        spellings
    }

    /// The class's binary name, and its canonical name if that differs.
    fn class_names(&self) -> Vec<String> {
        let prefix =
            if self.package.is_empty() { String::new() } else { format!("{}.", self.package) };
        let mut names = ["$", "."].map(|mark| prefix.clone() + &self.classes.join(mark)).to_vec();
        names.dedup();
        names
    }
}
