//! The properties and methods of a project.

use std::{path::PathBuf, rc::Rc};

use scopewell_base::plain_path;

use super::{
    Context, Late, Run,
    compiler::compiled_set,
    library::file,
    value::{Closure, Object, UNTOLD, Value},
};
use crate::gradle::{
    model::{Declared, ProjectId, Target},
    script::Change,
};

impl Run<'_> {
    pub(super) fn project_member(&mut self, id: ProjectId, name: &str) -> Value {
        let (project, build) = (&self.model.projects[id], self.model.build_of(id));
        let projects = |ids: &[ProjectId]| Value::of_list(ids.iter().map(|it| Value::project(*it)));
        match name {
            "project" => Value::project(id),
            "rootProject" => Value::project(build.root),
            "parent" => project.parent.map_or(Value::Null, Value::project),
            "children" => projects(&project.children),
            "allprojects" => projects(&self.model.family(id)),
            "subprojects" => projects(&self.model.family(id)[1..]),
            "name" => Value::of_text(&project.name),
            "path" => Value::of_text(&self.model.path(id)),
            "projectDir" => file(&project.folder),
            "rootDir" | "settingsDir" => file(self.model.root_folder(id)),
            "buildDir" => file(&project.build_folder()),
            "ext" | "extra" | "properties" | "extraProperties" => Value::object(id, &["ext"]),
            "pluginManager" => Value::object(id, &["plugins"]),
            "versionCatalogs" => Value::object(id, &["catalog"]),
            _ if let Some(value) = self.states[id].properties.get(name) => value.clone(),
            _ if build.catalogs.contains_key(name) => Value::object(id, &["catalog", name]),
            _ if let Some(value) = self.property(id, name) => value,
            _ if compiled_set(name).is_some() => Value::object(id, &["tasks", name]),
            _ => Value::object(id, &[name]),
        }
    }

    pub(super) fn set_on_project(
        &mut self,
        cx: &Context,
        id: ProjectId,
        name: &str,
        value: &Value,
    ) {
        let text = self.text(value).map(|it| it.to_string());
        match name {
            // What can't be told may be a task, which has a `group` too.
            "group" if !cx.is_unsure => self.model.projects[id].group = text,
            "name" if let Some(text) = text => self.model.projects[id].name = text,
            "buildDir" | "buildDirectory" => {
                self.model.projects[id].build_folder = self.path(id, value)
            }
            "projectDir" if let Some(folder) = self.path(cx.project, value) => {
                self.model.projects[id].folder = folder;
            }
            "buildFileName" if text.is_some() => self.model.projects[id].script_name = text,
            "projectDir" | "buildFileName" => {
                self.lose_projects(cx, "the place of a project can't be read")
            }
            _ => {}
        }
    }

    /// The file that `value` means in `project`.
    pub(super) fn path(&self, project: ProjectId, value: &Value) -> Option<PathBuf> {
        let text = self.text(value).filter(|it| !it.contains("://"))?;
        Some(plain_path(&self.model.projects[project].folder.join(&*text)))
    }

    pub(super) fn project_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let id = object.project;
        let key = arguments.first().and_then(|it| self.text(it));
        let property = key.as_ref().and_then(|it| self.property(id, it));
        let target = match (&object.path()[..], name, arguments) {
            ([] | ["settings"], "property" | "findProperty" | "getProperty", [_])
            | (["providers"], "gradleProperty", [_])
            | (["ext"], "get", [_]) => return Some(property.unwrap_or(Value::Unknown)),
            // One that is not declared may still be given on the command line.
            ([] | ["settings"], "hasProperty", [_]) | (["ext"], "has" | "containsKey", [_]) => {
                return Some(property.filter(|it| !it.is_unsure()).map(|_| true).into());
            }
            (["ext"], "set", [_, value]) | ([], "setProperty", [_, value]) => {
                self.set(cx, &Object::new(id, &["ext"]), &key?, Change::Set, value.clone());
                return Some(Value::Unknown);
            }
            ([] | ["ext"], ..) if let Some(Value::Closure(function)) = self.property(id, name) => {
                return Some(self.invoke(&function, None, arguments, cx.is_unsure));
            }
            ([] | ["providers"], "provider", [Value::Closure(closure)]) => {
                return Some(self.invoke(closure, None, &[], cx.is_unsure));
            }
            ([] | ["layout"], "file" | "files" | "fileTree", _) => {
                return Some(self.files(cx, id, name, arguments));
            }
            ([], "afterEvaluate", [Value::Closure(closure)]) => {
                let closure = Closure {
                    context: closure.context.unsure_if(cx.is_unsure),
                    ..(**closure).clone()
                };
                self.states[id].late_hooks.push((Late::Project, closure));
                return Some(Value::Unknown);
            }
            ([] | ["settings"] | [.., "dependencies"], "project" | "findProject", _) => {
                return Some(self.project_call(cx, id, arguments));
            }
            ([], "allprojects" | "subprojects", [_]) => self.project_member(id, name),
            (
                [] | ["extensions"],
                "the" | "configure" | "getByType" | "findByType",
                [class, ..],
            ) if let Some(extension) = class.label().and_then(extension_name) => {
                self.project_member(id, extension)
            }
            ([UNTOLD, .., "dependencies"], "add", [_, _, ..]) => {
                for target in self.model.family(id) {
                    let dependencies = Value::object(target, &["dependencies"]);
                    self.method(&cx.unsure_if(true), &dependencies, name, arguments);
                }
                return Some(Value::Unknown);
            }
            ([], "configure", [targets, Value::Closure(_)]) => self.configurable(cx, targets),
            ([UNTOLD, ..], "dependencies" | "apply", [Value::Closure(_) | Value::Map(_)])
                if name == "dependencies" || matches!(arguments, [Value::Map(_)]) =>
            {
                let targets = self.configurable(cx, &Value::Unknown);
                for target in targets.items() {
                    self.method(cx, target, name, arguments);
                }
                return Some(Value::Unknown);
            }
            _ => return None,
        };
        Some(self.configure(cx, target, arguments))
    }

    /// What `configure(targets) { }` reaches. One that can't be told may be any project below.
    fn configurable(&mut self, cx: &Context, targets: &Value) -> Value {
        let is_told = |it: &Value| match it.likely() {
            Value::Object(object) => {
                matches!(object.path()[..], [] | ["tasks" | "sourceSets" | "configurations", ..])
            }
            _ => false,
        };
        if targets.items().iter().all(is_told) {
            return targets.clone();
        }
        self.project_member(cx.project, "allprojects").perhaps_if(true)
    }

    // project(':core'), project(path: ':core', configuration: 'tests'), project(':core') { }
    fn project_call(&mut self, cx: &Context, from: ProjectId, arguments: &[Value]) -> Value {
        let Some(first) = arguments.first() else { return Value::project(from) };
        let path = self.named(arguments, "path").unwrap_or_else(|| first.clone());
        let found = self.text(&path).and_then(|it| self.model.find(from, &it));
        let Some(id) = found.or_else(|| self.accessed_project(&path)) else {
            if self.text(&path).is_none() && arguments.last().and_then(Value::as_closure).is_some()
            {
                let targets = self.configurable(cx, &Value::Unknown);
                self.configure(cx, targets, arguments);
            }
            return Value::Unknown;
        };
        let second = arguments.get(1).filter(|it| matches!(it, Value::Text(_))).cloned();
        match self.named(arguments, "configuration").or(second) {
            Some(name)
                if !matches!(name.label(), Some("default" | "apiElements" | "runtimeElements")) =>
            {
                let unread = Declared::new(Target::Unread, cx.place());
                Value::of_list([Value::project(id), Value::Notation(Rc::new(unread))])
            }
            _ => self.configure(cx, Value::project(id).perhaps_if(path.is_unsure()), arguments),
        }
    }

    /// The project that a type-safe accessor such as `projects.net.httpClient` means.
    pub(super) fn accessed_project(&self, value: &Value) -> Option<ProjectId> {
        let Value::Object(object) = value.likely() else { return None };
        let path = object.path();
        let plain = |name: &str| name.replace(['-', '_'], "").to_lowercase();
        let root = self.model.build_of(object.project).root;
        path.strip_prefix(&["projects"])?.iter().try_fold(root, |at, name| {
            let mut children = self.model.projects[at].children.iter().copied();
            let is_named = |it: &ProjectId| plain(&self.model.projects[*it].name) == plain(name);
            children.find(is_named).or(Some(root).filter(|it| at == root && is_named(it)))
        })
    }

    fn files(
        &mut self,
        cx: &Context,
        project: ProjectId,
        method: &str,
        arguments: &[Value],
    ) -> Value {
        let given =
            Value::of_list(arguments.iter().filter(|it| !matches!(it, Value::Closure(_))).cloned());
        let mut files = given.items().iter().map(|it| match self.path(project, it) {
            Some(path) => file(&path).perhaps_if(it.is_unsure()),
            None => it.clone(),
        });
        match method {
            "file" => files.next().unwrap_or(Value::Unknown),
            "files" => Value::of_list(files),
            _ => {
                let folder = self
                    .named(arguments, "dir")
                    .or(files.next())
                    .and_then(|it| self.path(project, &it));
                let target = folder.map_or(Target::Unread, Target::Tree);
                Value::Notation(Rc::new(Declared::new(target, cx.place())))
            }
        }
    }
}

/// The name of the extension that has this class.
fn extension_name(class: &str) -> Option<&'static str> {
    Some(match class {
        "JavaPluginExtension" | "JavaPluginConvention" => "java",
        "SourceSetContainer" => "sourceSets",
        "TestingExtension" => "testing",
        "VersionCatalogsExtension" => "versionCatalogs",
        "LibrariesForLibs" => "libs",
        "DependencyManagementExtension" => "dependencyManagement",
        "LibraryExtension"
        | "ApplicationExtension"
        | "AppExtension"
        | "BaseExtension"
        | "CommonExtension"
        | "BaseAppModuleExtension" => "android",
        _ if class.ends_with("Extension") => "otherExtension",
        _ => return None,
    })
}
