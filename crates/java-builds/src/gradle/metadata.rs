//! What a library gives a compile class path, from its Gradle module metadata or else its pom.

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    rc::Rc,
};

use rustc_hash::FxHashMap;
use scopewell_base::{BuildPlace, Trail};
use serde_json::Value as Json;

use super::{
    cache::Cache,
    model::{Declared, Library, Role, Target},
};
use crate::pom::{Coordinates, Exclusion, Pom, Poms, Repository, Scope, Settings};

/// A library's group and artifact.
pub(super) type ModuleId = [Rc<str>; 2];

pub(super) fn module_id(coordinates: &Coordinates) -> ModuleId {
    [coordinates.group.clone(), coordinates.artifact.clone()]
}

/// The variant of a library that a compiler gets.
#[derive(Default)]
pub(super) struct Variant {
    /// Its jars. One that is absent is `None`.
    pub(super) files: Vec<Option<PathBuf>>,
    pub(super) dependencies: Rc<[Declared]>,
    /// The least versions of other libraries, should they be on the class path.
    pub(super) constraints: FxHashMap<ModuleId, Rc<str>>,
    /// The parents and BOMs of its pom that are absent.
    pub(super) missing: Vec<Coordinates>,
}

/// Which variant is wanted.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Wish {
    pub(super) coordinates: Coordinates,
    pub(super) role: Role,
    pub(super) is_for_android: bool,
}

pub(super) struct Libraries<'a> {
    pub(super) cache: Rc<Cache<'a>>,
    poms: Poms<'a>,
    trail: &'a Trail,
    variants: RefCell<FxHashMap<Wish, Option<Rc<Variant>>>>,
}

impl<'a> Libraries<'a> {
    pub(super) fn new(cache: Cache<'a>, settings: Settings, trail: &'a Trail) -> Self {
        let cache = Rc::new(cache);
        Self {
            poms: Poms::new(cache.clone(), settings, trail),
            cache,
            trail,
            variants: RefCell::default(),
        }
    }

    /// It is `None` if the library's metadata is absent or damaged.
    pub(super) fn variant(&self, wish: Wish) -> Option<Rc<Variant>> {
        let read = |wish: &Wish| {
            let from_module = self
                .cache
                .named_file(&wish.coordinates, ".module")
                .and_then(|it| self.read_module(&it, wish));
            from_module
                .or_else(|| Some(self.read_pom(&*self.poms.library(&wish.coordinates)?, wish)))
                .map(Rc::new)
        };
        self.variants.borrow_mut().entry(wish).or_insert_with_key(read).clone()
    }

    fn read_pom(&self, pom: &Pom, wish: &Wish) -> Variant {
        let mut variant = Variant::default();
        variant.missing.extend(pom.missing.iter().map(|it| it.0.clone()));
        if wish.role.is_platform() {
            for managed in pom.managed.iter().filter(|it| it.scope != Some(Scope::Import)) {
                let version = || managed.coordinates.version.clone();
                variant.constraints.entry(module_id(&managed.coordinates)).or_insert_with(version);
            }
            return variant;
        }
        let library = |coordinates: &Coordinates, classifier: &str| {
            Target::Library(Library {
                coordinates: coordinates.clone(),
                classifier: classifier.into(),
                is_strict: false,
            })
        };
        if let Some(moved) =
            pom.relocation.as_ref().filter(|it| module_id(it) != module_id(&wish.coordinates))
        {
            variant.dependencies =
                [Declared::new(library(moved, ""), BuildPlace::file(&*pom.lineage.document.file))]
                    .into();
            return variant;
        }
        let classifier = if wish.role == Role::TestFixtures { "test-fixtures" } else { "" };
        let jar = self.cache.jar(&wish.coordinates, classifier);
        if jar.is_some() || &*pom.packaging != "pom" && pom.relocation.is_none() {
            variant.files.push(jar);
        }
        // Of another version that a library has moved to, Gradle takes only the dependencies.
        let moved = pom.relocation.as_ref().and_then(|it| self.poms.library(it));
        let pom = moved.as_deref().unwrap_or(pom);
        let compiled = pom
            .dependencies
            .iter()
            .filter(|it| !it.optional && matches!(it.scope, None | Some(Scope::Compile)));
        let on_class_path = compiled.filter(|it| it.is_jar() || matches!(&*it.kind, "aar" | "pom"));
        variant.dependencies = on_class_path
            .map(|it| {
                let declared = Declared::new(
                    library(&it.coordinates, &it.file_classifier()),
                    (&it.place).into(),
                );
                Declared { exclusions: it.exclusions.to_vec(), ..declared }
            })
            .collect();
        variant
    }

    fn read_module(&self, file: &Path, wish: &Wish) -> Option<Variant> {
        let module: Json = serde_json::from_str(&self.trail.read(file).ok()?).ok()?;
        let ranked =
            list(&module["variants"]).iter().rev().filter_map(|it| Some((rank(it, wish)?, it)));
        let (_, chosen) = ranked.max_by_key(|it| it.0)?;
        let jar = |entry: &Json| {
            let names = [&entry["name"], &entry["url"]]
                .map(|it| text(it).rsplit('/').next().unwrap_or_default());
            names
                .iter()
                .filter(|it| !it.is_empty())
                .find_map(|it| self.cache.file(&wish.coordinates, it))
        };
        let dependencies = list(&chosen["dependencies"]).iter().map(|it| dependency(it, file));
        // A library for several platforms may keep a variant under other coordinates.
        let elsewhere = chosen
            .get("available-at")
            .map(|it| Declared { role: wish.role, ..dependency(it, file) });
        let constraints =
            list(&chosen["dependencyConstraints"]).iter().map(|it| library(it).coordinates);
        Some(Variant {
            files: list(&chosen["files"]).iter().map(jar).collect(),
            dependencies: dependencies.chain(elsewhere).collect(),
            constraints: constraints.map(|it| (module_id(&it), it.version)).collect(),
            missing: Vec::new(),
        })
    }
}

/// How well a variant fits, if it does at all. The earlier tests weigh more.
fn rank(variant: &Json, wish: &Wish) -> Option<[bool; 5]> {
    let attribute = |name: &str| text(&variant["attributes"][name]);
    let (usage, category) = (attribute("org.gradle.usage"), attribute("org.gradle.category"));
    let suffix = if wish.role == Role::TestFixtures { "-test-fixtures" } else { "" };
    let capability = format!("{}{suffix}", wish.coordinates.artifact);
    let has_capability = match list(&variant["capabilities"]) {
        [] => suffix.is_empty(),
        all => all.iter().any(|it| it["name"] == *capability),
    };
    let is_android = attribute("org.gradle.jvm.environment") == "android"
        || attribute("org.jetbrains.kotlin.platform.type") == "androidJvm"
        || attribute("org.gradle.libraryelements") == "aar";
    let is_platform = category.ends_with("platform");
    let fits = usage.starts_with("java-") && category != "documentation" && has_capability;
    (fits && (is_platform || !wish.role.is_platform())).then(|| {
        [
            is_platform == wish.role.is_platform(),
            is_android == wish.is_for_android,
            usage.starts_with("java-api"),
            attribute("org.gradle.dependency.bundling") != "shadowed",
            attribute("com.android.build.api.attributes.BuildTypeAttr") != "debug",
        ]
    })
}

fn dependency(entry: &Json, file: &Path) -> Declared {
    let is_fixtures = |it: &Json| text(&it["name"]).ends_with("-test-fixtures");
    let role = match text(&entry["attributes"]["org.gradle.category"]) {
        "platform" => Role::Platform,
        "enforced-platform" => Role::EnforcedPlatform,
        _ if list(&entry["requestedCapabilities"]).iter().any(is_fixtures) => Role::TestFixtures,
        _ => Role::Classes,
    };
    let exclusion = |it: &Json| Exclusion {
        group: text(&it["group"]).into(),
        artifact: text(&it["module"]).into(),
    };
    let exclusions = list(&entry["excludes"]).iter().map(exclusion).collect();
    Declared {
        role,
        exclusions,
        ..Declared::new(Target::Library(library(entry)), BuildPlace::file(file))
    }
}

fn library(entry: &Json) -> Library {
    let version = &entry["version"];
    let mut written =
        [version, &version["strictly"], &version["requires"]].into_iter().filter_map(Json::as_str);
    let exact = written.next().filter(|it| !it.contains(',') || version["prefers"].is_null());
    let mut library = Library::new(
        text(&entry["group"]),
        text(&entry["module"]),
        exact.unwrap_or(text(&version["prefers"])),
    );
    library.classifier =
        text(&entry["thirdPartyCompatibility"]["artifactSelector"]["classifier"]).into();
    library.is_strict = version["strictly"].is_string();
    library
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], |it| it)
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}
