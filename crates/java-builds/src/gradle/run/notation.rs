//! The ways to write a dependency.

use std::rc::Rc;

use super::{
    Context, Run,
    value::{Object, Value},
};
use crate::{
    gradle::model::{Declared, Library, Role, Target, configuration_name},
    pom::Exclusion,
};

impl Run<'_> {
    /// The dependencies that `value` stands for.
    pub(super) fn declared(&self, cx: &Context, value: &Value) -> Vec<Declared> {
        let mut all = Vec::new();
        for item in value.items() {
            let bundle =
                if let Value::Object(it) = item.likely() { self.catalog_bundle(it) } else { None };
            for member in bundle.as_ref().unwrap_or(item).items() {
                let mut declared = self.one_declared(cx, member.likely());
                declared.place = cx.place();
                declared.is_conditional |= cx.is_unsure || item.is_unsure();
                all.push(declared);
            }
        }
        all
    }

    fn one_declared(&self, cx: &Context, value: &Value) -> Declared {
        let of =
            |target: Option<Target>| Declared::new(target.unwrap_or(Target::Unread), cx.place());
        match value {
            Value::Notation(declared) => (**declared).clone(),
            Value::Dependency(project, configuration, index) => {
                self.model.projects[*project].configurations[&**configuration].declared[*index]
                    .clone()
            }
            Value::File(path) => of(Some(Target::File(path.to_path_buf()))),
            Value::Map(_) => {
                let map = std::slice::from_ref(value);
                let mut declared = of(self.library_in_map(map).map(Target::Library));
                declared.is_conditional =
                    self.named(map, "version").is_some_and(|it| it.is_unsure());
                if self.named(map, "transitive").and_then(|it| it.truth()) == Some(false) {
                    declared.exclusions.push(everything());
                }
                declared
            }
            Value::Object(object) if self.catalog_entry(object).is_none() => {
                of(self.object_target(object))
            }
            _ => {
                let text = match value {
                    Value::Object(object) => self.catalog_entry(object).map(Rc::from),
                    _ => self.text(value),
                };
                let mut declared =
                    of(text.as_deref().and_then(Library::parse).map(Target::Library));
                // An extension asks for that one file.
                declared
                    .exclusions
                    .extend(text.filter(|it| it.contains('@')).map(|_| everything()));
                declared
            }
        }
    }

    fn library_in_map(&self, map: &[Value]) -> Option<Library> {
        let field = |key| self.named(map, key).map_or(Some("".into()), |it| self.text(&it));
        let mut library = Library::new(&field("group")?, &field("name")?, &field("version")?);
        library.classifier = field("classifier")?.to_string();
        (!library.coordinates.group.is_empty()).then_some(library)
    }

    fn object_target(&self, object: &Object) -> Option<Target> {
        let project = object.project;
        Some(match object.path()[..] {
            [] => Target::Project(project),
            ["projects", ..] => {
                Target::Project(self.accessed_project(&Value::Object(object.clone()))?)
            }
            ["sourceSets", set, "output"]
            | ["sourceSets", set, "output", "classesDirs" | "classesDir"] => {
                Target::Output(project, set.into())
            }
            ["sourceSets", set, path @ ("compileClasspath" | "runtimeClasspath")] => {
                Target::Configuration(project, configuration_name(set, path))
            }
            ["configurations", name]
            | ["configurations", name, "dependencies" | "allDependencies"] => {
                Target::Configuration(project, name.into())
            }
            _ => return None,
        })
    }

    /// The result of a method of `dependencies` that makes a dependency, and does not add it.
    pub(super) fn notation(
        &mut self,
        cx: &Context,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let wrap = |declared: Declared| Value::Notation(Rc::new(declared));
        let role = match (method, arguments) {
            ("platform", [_, ..]) => Role::Platform,
            ("enforcedPlatform", [_, ..]) => Role::EnforcedPlatform,
            ("testFixtures", [_, ..]) => Role::TestFixtures,
            ("create", [first, ..]) => return Some(first.clone()),
            ("variantOf", [library, Value::Closure(_)]) => {
                let scratch = self.add_dependencies(
                    cx,
                    cx.project,
                    "*variants",
                    std::slice::from_ref(library),
                );
                return Some(self.configure(cx, scratch, arguments));
            }
            ("kotlin", [module, version @ ..]) => {
                let given = version.first().and_then(|it| self.text(it));
                let version = given
                    .as_deref()
                    .or(self.model.build_of(cx.project).kotlin_version())
                    .unwrap_or("+");
                let module = self.text(module)?;
                // Kotlin's plugin picks the flavour of this library that fits the test framework.
                let target = match &*module {
                    "test" => Target::Supplied("Kotlin's test library".into()),
                    _ => Target::Library(Library::new(
                        "org.jetbrains.kotlin",
                        &format!("kotlin-{module}"),
                        version,
                    )),
                };
                return Some(wrap(Declared::new(target, cx.place())));
            }
            (
                "gradleApi" | "gradleTestKit" | "localGroovy" | "gradleKotlinDsl"
                | "embeddedKotlin",
                _,
            ) => {
                return Some(wrap(Declared::new(
                    Target::Supplied("Gradle's API".into()),
                    cx.place(),
                )));
            }
            _ => return None,
        };
        let all = self.declared(cx, &arguments[0]).into_iter();
        Some(Value::of_list(all.map(|it| wrap(Declared { role, ..it }))))
    }

    // exclude group: 'a', module: 'b'
    pub(super) fn exclusion(&self, arguments: &[Value]) -> Option<Exclusion> {
        let part = |key, index: usize| {
            let positional =
                arguments.get(index).filter(|it| matches!(it, Value::Text(_))).cloned();
            self.named(arguments, key).or(positional).map_or(Some("*".into()), |it| self.text(&it))
        };
        let exclusion = Exclusion { group: part("group", 0)?, artifact: part("module", 1)? };
        let is_explicit =
            self.named(arguments, "group").or(self.named(arguments, "module")).is_some();
        (is_explicit || exclusion != everything()).then_some(exclusion)
    }
}

/// The exclusion that stands for `transitive = false`.
pub(super) fn everything() -> Exclusion {
    Exclusion { group: "*".into(), artifact: "*".into() }
}
