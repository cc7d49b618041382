//! Source sets, test suites, and Android's block.

use scopewell_base::Awaited;

use super::{
    Context, Run,
    value::{Object, UNTOLD, Value},
};
use crate::gradle::{
    model::{Content, ProjectId, SourceFolder, Target, configuration_name, task_infix},
    script::Change,
};

/// What a source set has, which no other source set hides.
const PARTS: [&str; 7] = ["java", "kotlin", "groovy", "scala", "resources", "output", "proto"];

impl Run<'_> {
    /// A member of `object` that is more than its child. To name a source set is to declare it.
    pub(super) fn source_set_member(&mut self, object: &Object, name: &str) -> Option<Value> {
        let project = &mut self.model.projects[object.project];
        match object.path()[..] {
            ["sourceSets"] if name != UNTOLD => _ = project.source_set(name),
            ["testing", "suites"] if name != UNTOLD && name != "test" => {
                project.source_set(name).is_suite = true
            }
            ["testing", "suites", suite] if name == "sources" => {
                return Some(Value::object(object.project, &["sourceSets", suite]));
            }
            ["sourceSets", set] if let Some(kind) = name.strip_suffix("ConfigurationName") => {
                return Some(Value::of_text(&configuration_name(set, kind)));
            }
            ["sourceSets", set] if name == "compileJavaTaskName" => {
                return Some(Value::of_text(&format!("compile{}Java", task_infix(set))));
            }
            // A block sees the elements of the container around it.
            ["sourceSets", _] | ["sourceSets", _, _]
                if project.source_sets.contains_key(name) && !PARTS.contains(&name) =>
            {
                return Some(Value::object(object.project, &["sourceSets", name]));
            }
            ["sourceSets", _, _] if matches!(name, "compileClasspath" | "runtimeClasspath") => {
                return Some(Value::Object(object.split()?.0.child(name)));
            }
            _ => {}
        }
        None
    }

    pub(super) fn set_on_source_set(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        change: Change,
        value: &Value,
    ) {
        let id = object.project;
        let (path, text) = (self.path(id, value), self.text(value).map(|it| it.to_string()));
        let project = &mut self.model.projects[id];
        match (&object.path()[..], name) {
            (
                ["sourceSets", UNTOLD, ..] | [UNTOLD, .., "java"] | [UNTOLD],
                "srcDir" | "srcDirs" | "compileClasspath",
            ) => {
                self.doubt(id, "a source set can't be told", &cx.place());
            }
            (["sourceSets", UNTOLD, ..], _) => {}
            (["sourceSets", set, language], "srcDir" | "srcDirs") => {
                let content = match *language {
                    "java" => Content::Java,
                    "kotlin" | "groovy" | "scala" => Content::OtherLanguage,
                    "proto" | "antlr" | "aidl" => Content::Definitions,
                    "res" => Content::AndroidResources,
                    _ => return,
                };
                if change == Change::Set && !cx.is_unsure {
                    let set = project.source_set(set);
                    set.lacks_default_folder |= content == Content::Java;
                    set.folders.retain(|it| content != Content::Java || it.content != content);
                }
                if change != Change::Remove {
                    self.add_folders(cx, id, set, content, value);
                }
            }
            (["sourceSets", set] | ["sourceSets", set, _], "compileClasspath")
                if change != Change::Remove =>
            {
                self.add_dependencies(
                    cx,
                    id,
                    &configuration_name(set, name),
                    std::slice::from_ref(value),
                );
            }
            (["sourceSets", set, "output"], "classesDirs") => self.bundle(cx, id, set, value),
            ([] | ["tasks"], "jar") => self.bundle(cx, id, "main", value),
            (["sourceSets", set, "java"], "exclude" | "excludes" | "include" | "includes") => {
                if text.is_some_and(|it| it.ends_with("module-info.java")) {
                    project.has_loose_modules = true;
                } else {
                    self.doubt_source_set(cx, id, set, "only some of its files are compiled");
                }
            }
            (["sourceSets", set], "root") => project.source_set(set).root = path,
            (["sourceSets", set, "manifest"], "srcFile") => project.source_set(set).manifest = path,
            (["android"], "namespace") => project.android.namespace = text,
            (["android"], "testNamespace") => project.android.test_namespace = text,
            (["android"], "useLibrary") => project.android.optional_libraries.extend(text),
            (
                ["android"] | ["android", "defaultConfig"],
                "compileSdk" | "compileSdkVersion" | "compileSdkPreview",
            ) => {
                project.android.compile_sdk =
                    text.map(|it| it.trim_start_matches("android-").into());
            }
            (["android", "compileSdk"], "release") => project.android.compile_sdk = text,
            _ => {}
        }
    }

    /// Notes the classes among `value` as packed with those of `set`.
    fn bundle(&mut self, cx: &Context, project: ProjectId, set: &str, value: &Value) {
        for declared in self.declared(cx, value) {
            if let Target::Output(owner, other) = declared.target {
                self.model.projects[project].source_set(set).bundled.push((owner, other));
            }
        }
    }

    pub(super) fn add_folders(
        &mut self,
        cx: &Context,
        project: ProjectId,
        set: &str,
        content: Content,
        value: &Value,
    ) {
        for item in value.items() {
            let path = match item.likely() {
                Value::Notation(it) if let Target::Tree(folder) = &it.target => {
                    Some(folder.clone())
                }
                Value::Object(it)
                    if let [
                        "sourceSets",
                        other,
                        ..,
                        "java" | "srcDirs" | "allJava" | "allSource",
                    ] = it.path()[..] =>
                {
                    if other == set && it.project == project {
                        self.model.projects[project].source_set(set).lacks_default_folder = false;
                        continue;
                    }
                    Some(
                        self.model.projects[it.project].folder.join("src").join(other).join("java"),
                    )
                }
                _ => self.path(project, item),
            };
            let unread =
                self.model.doubt(project, "a task or folder that can't be read", &cx.place());
            let set = self.model.projects[project].source_set(set);
            match path {
                Some(path) => {
                    set.folders.push(SourceFolder { path, content, is_conditional: cx.is_unsure })
                }
                None if content == Content::AndroidResources => {}
                None => _ = set.awaited.insert(Awaited::Anything(unread)),
            }
        }
    }

    pub(super) fn doubt_source_set(
        &mut self,
        cx: &Context,
        project: ProjectId,
        set: &str,
        what: &str,
    ) {
        let doubt = self.model.doubt(project, what, &cx.place());
        self.model.projects[project].source_set(set).doubt.get_or_insert(doubt);
    }

    // java { registerFeature('cache') { usingSourceSet(sourceSets.main) } }
    pub(super) fn feature_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let label = arguments.first()?.label()?;
        match (&object.path()[..], name) {
            (["java"], "registerFeature") => Some(self.configure(
                cx,
                Value::object(object.project, &["feature", label]),
                arguments,
            )),
            (["feature", feature], "usingSourceSet") if label == "main" => {
                let project = &mut self.model.projects[object.project];
                for class_path in ["compileClasspath", "testCompileClasspath"] {
                    let kinds = ["api", "implementation", "compileOnly", "compileOnlyApi"];
                    project
                        .configuration(class_path)
                        .parents
                        .extend(kinds.map(|it| configuration_name(feature, it)));
                }
                Some(Value::Unknown)
            }
            _ => None,
        }
    }

    // useJUnitJupiter('5.10.0')
    pub(super) fn suite_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let ["testing", "suites", suite] = object.path()[..] else { return None };
        let module = match name {
            "useJUnitJupiter" => "org.junit.jupiter:junit-jupiter",
            "useJUnit" => "junit:junit",
            "useTestNG" => "org.testng:testng",
            "useSpock" => "org.spockframework:spock-core",
            "useKotlinTest" => "org.jetbrains.kotlin:kotlin-test-junit5",
            _ => return None,
        };
        let version = arguments.first().and_then(|it| self.text(it)).unwrap_or("+".into());
        let library = Value::of_text(&format!("{module}:{version}"));
        self.model.projects[object.project].source_set(suite).has_framework = true;
        Some(self.add_dependencies(
            cx,
            object.project,
            &configuration_name(suite, "implementation"),
            &[library],
        ))
    }
}
