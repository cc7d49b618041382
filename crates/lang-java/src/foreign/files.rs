//! The sorts of file that may refer to a Java declaration.

use scopewell_frontend::ForeignFiles;

const SLASHES: &[(&str, &str)] = ForeignFiles::SLASH_COMMENTS;
const IN_ANOTHER_LANGUAGE: &str = "this is in another language, which may use the Java name";

pub(super) static JAVA: ForeignFiles = ForeignFiles::own(&["*.java"], SLASHES);
pub(super) static STRINGS: ForeignFiles =
    ForeignFiles::new(&["*.java", "*.kt", "*.scala"], SLASHES, "this string may name it");
pub(super) static JVM_SOURCES: ForeignFiles = ForeignFiles::new(
    &[
        "*.kt",
        "*.kts",
        "!*.gradle.kts",
        "*.scala",
        "*.sc",
        "*.groovy",
        "*.gvy",
        "*.aj",
        "*.clj",
        "*.jsp",
    ],
    SLASHES,
    IN_ANOTHER_LANGUAGE,
);
/// Groovy does not enforce `private`.
pub(super) static GROOVY: ForeignFiles =
    ForeignFiles::new(&["*.groovy", "*.gvy"], SLASHES, IN_ANOTHER_LANGUAGE);
pub(super) static BUILD_SCRIPTS: ForeignFiles =
    ForeignFiles::new(&["*.gradle", "*.gradle.kts"], SLASHES, "this build script may name it");
pub(super) static RESOURCES: ForeignFiles = ForeignFiles::new(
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
pub(super) static ANDROID_MANIFESTS: ForeignFiles =
    ForeignFiles::new(&["AndroidManifest.xml"], &[("<!--", "-->")], "this may name the class");

/// The resources in which a class's name stands bare.
pub(super) static LISTS: ForeignFiles = ForeignFiles::new(
    &["*.properties", "*.mf", "**/META-INF/**"],
    &[("#", "\n")],
    "this resource may name it",
);

/// The resources that are no part of a build's description.
pub(super) static SETTINGS: ForeignFiles = ForeignFiles::new(
    &["*.xml", "!pom.xml", "*.properties", "!gradle.properties", "*.yml", "*.yaml"],
    &[("<!--", "-->"), ("#", "\n")],
    "this resource may name it",
);
pub(super) static SERVICES: ForeignFiles =
    ForeignFiles::new(&["**/META-INF/services/*"], &[("#", "\n")], "this resource may name it");
