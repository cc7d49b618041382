//! The `dependencies` and `configurations` blocks, and Spring's `dependencyManagement`.

use super::{
    Context, Run,
    notation::everything,
    value::{Object, UNTOLD, Value},
};
use crate::gradle::model::{
    Declared, EVERY_CONFIGURATION, Library, ProjectId, Role, Target, configuration_name,
};

impl Run<'_> {
    pub(super) fn dependency_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let (project, path) = (object.project, object.path());
        let is_block = matches!(arguments, [Value::Closure(_)]);
        let (set, is_constraint) = match path[..] {
            ["dependencies"] if !is_block => ("main", false),
            ["dependencies", "constraints"] if !is_block => ("main", true),
            ["testing", "suites", suite, "dependencies"] if !is_block => (suite, false),
            _ => return self.management_method(cx, object, name, arguments),
        };
        if let Some(notation) = self.notation(cx, name, arguments) {
            return Some(notation);
        }
        let (configuration, arguments) = match (name, arguments) {
            ("add" | "addProvider", [configuration, rest @ ..]) => {
                let is_told = !matches!(configuration, Value::Object(it) if it.path().first() != Some(&"configurations"));
                (configuration.label().filter(|_| is_told).unwrap_or(UNTOLD), rest)
            }
            _ => (name, arguments),
        };
        if !is_constraint && (configuration == UNTOLD || arguments.is_empty()) {
            self.doubt(project, "a dependency can't be read", &cx.place());
        }
        let configuration = configuration_name(set, configuration);
        let added = self.add_dependencies(cx, project, &configuration, arguments);
        if is_constraint {
            let all = &mut self.model.projects[project].configuration(&configuration).declared;
            all.iter_mut()
                .rev()
                .take(added.items().len())
                .for_each(|it| it.role = Role::Constraint);
        }
        Some(self.configure(cx, added, arguments))
    }

    pub(super) fn add_dependencies(
        &mut self,
        cx: &Context,
        project: ProjectId,
        configuration: &str,
        arguments: &[Value],
    ) -> Value {
        let given = match arguments {
            // Kotlin takes the group, the artifact and the version one by one.
            [Value::Text(group), Value::Text(_), ..] if !group.contains(':') => {
                let parts =
                    arguments.iter().filter(|it| it.as_closure().is_none()).map(|it| self.text(it));
                parts
                    .collect::<Option<Vec<_>>>()
                    .map_or(Value::Unknown, |it| Value::of_text(&it.join(":")))
            }
            _ => Value::of_list(arguments.iter().filter(|it| it.as_closure().is_none()).cloned()),
        };
        let declared = self.declared(cx, &given);
        self.steps += declared.len() * 8;
        let all = &mut self.model.projects[project].configuration(configuration).declared;
        let start = all.len();
        all.extend(declared);
        Value::of_list(
            (start..all.len()).map(|it| Value::Dependency(project, configuration.into(), it)),
        )
    }

    /// A call or an assignment in the block of a dependency.
    pub(super) fn refine_dependency(
        &mut self,
        cx: &Context,
        dependency: &Value,
        name: &str,
        arguments: &[Value],
    ) -> Value {
        let Value::Dependency(project, configuration, index) = dependency else {
            return Value::Unknown;
        };
        if matches!(arguments, [Value::Closure(_)]) {
            return self.configure(cx, dependency.clone(), arguments);
        }
        let (exclusion, text) =
            (self.exclusion(arguments), arguments.first().and_then(|it| self.text(it)));
        let declared =
            &mut self.model.projects[*project].configuration(configuration).declared[*index];
        // An exclusion that may not hold is left out, so that nothing goes missing.
        let is_sure = !cx.is_unsure || declared.is_conditional;
        match (name, &mut declared.target, text) {
            ("exclude", ..) if is_sure => declared.exclusions.extend(exclusion),
            ("transitive" | "isTransitive" | "setTransitive", _, Some(flag))
                if is_sure && &*flag == "false" =>
            {
                declared.exclusions.push(everything());
            }
            ("classifier", Target::Library(library), Some(text)) => {
                library.classifier = text.to_string()
            }
            ("force" | "isForce", Target::Library(library), Some(flag)) => {
                library.is_strict = &*flag == "true"
            }
            ("strictly" | "require" | "prefer", Target::Library(library), Some(version)) => {
                library.is_strict |= name == "strictly";
                let old = &library.coordinates.version;
                if name != "prefer" || old.is_empty() || old.contains(',') {
                    library.coordinates.version = version;
                }
            }
            (
                "requireCapability"
                | "requireCapabilities"
                | "requireFeature"
                | "targetConfiguration",
                ..,
            ) => {
                let unread = Declared::new(Target::Unread, cx.place());
                self.model.projects[*project].configuration(configuration).declared.push(unread);
            }
            _ => {}
        }
        dependency.clone()
    }

    /// The methods that choose versions, or replace one dependency with another.
    fn management_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let project = object.project;
        let declared = || {
            self.declared(
                cx,
                &Value::of_list(
                    arguments.iter().take_while(|it| it.as_closure().is_none()).cloned(),
                ),
            )
        };
        match (&object.path()[..], name) {
            (["dependencyManagement", "imports"], "mavenBom")
            | (["dependencyManagement", "dependencies"], "dependency") => {
                let role =
                    if name == "mavenBom" { Role::EnforcedPlatform } else { Role::Constraint };
                let managed = declared().into_iter().map(|it| Declared { role, ..it });
                self.model.projects[project].managed.extend(managed);
            }
            (["dependencyManagement", "dependencies"], "dependencySet") => {
                let parts = || {
                    Some(format!(
                        "{}:{}",
                        self.text(&self.named(arguments, "group")?)?,
                        self.text(&self.named(arguments, "version")?)?
                    ))
                };
                let both = parts().or(self.text(arguments.first()?).map(|it| it.to_string()))?;
                let (group, version) = both.split_once(':')?;
                self.configure(
                    cx,
                    Value::object(project, &["dependencySet", group, version]),
                    arguments,
                );
            }
            (["dependencySet", group, version], "entry") => {
                let library = Library::new(group, &self.text(arguments.first()?)?, version);
                let entry = Declared {
                    role: Role::Constraint,
                    ..Declared::new(Target::Library(library), cx.place())
                };
                self.model.projects[project].managed.push(entry);
            }
            (["buildscript", "dependencies"], "classpath") => {
                for library in declared().into_iter().filter_map(Declared::into_library) {
                    let plugin = match &*library.coordinates.artifact {
                        "spring-boot-gradle-plugin" => "org.springframework.boot",
                        "kotlin-gradle-plugin" => "org.jetbrains.kotlin.jvm",
                        _ => continue,
                    };
                    let build = &mut self.model.builds[self.model.projects[project].build];
                    build
                        .plugin_versions
                        .insert(plugin.into(), library.coordinates.version.to_string());
                }
            }
            (["configurations", _, "resolutionStrategy"], "force") => {
                let forced = declared().into_iter().filter_map(Declared::into_library);
                self.model.projects[project].forced.extend(forced.map(|it| it.coordinates));
            }
            (["configurations", .., "dependencySubstitution"], "substitute") => {
                self.doubt(project, "a substitution of dependencies is not read", &cx.place());
            }
            (["configurations", configuration], "exclude") if !cx.is_unsure => {
                let exclusion = self.exclusion(arguments);
                self.model.projects[project]
                    .configuration(configuration)
                    .exclusions
                    .extend(exclusion);
            }
            _ => return None,
        }
        Some(Value::Unknown)
    }

    pub(super) fn set_on_configuration(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        value: &Value,
    ) {
        let ["configurations", own] = object.path()[..] else { return };
        let own = if own == UNTOLD { EVERY_CONFIGURATION } else { own };
        match name {
            "extendsFrom" => {
                for parent in value.items() {
                    // In the block of one configuration, another is named as if it were a member.
                    let name = match parent.likely() {
                        Value::Object(it) if it.path().first() == Some(&"configurations") => {
                            parent.label()
                        }
                        _ => None,
                    };
                    let doubt = self.model.doubt(
                        object.project,
                        "what a configuration extends can't be read",
                        &cx.place(),
                    );
                    let configuration = self.model.projects[object.project].configuration(own);
                    match name.filter(|it| *it != UNTOLD) {
                        Some(name) => configuration.parents.push(name.into()),
                        None => configuration.doubt = Some(doubt),
                    }
                }
            }
            "dependencies" | "withDependencies" | "defaultDependencies" => {
                _ = self.add_dependencies(cx, object.project, own, std::slice::from_ref(value))
            }
            _ => {}
        }
    }
}
