//! Reads variables and properties.

use std::{iter, rc::Rc};

use super::{
    Context, Run,
    compiler::compiled_set,
    value::{Object, UNTOLD, Value},
};
use crate::gradle::{model::ProjectId, script::Expr};

/// The properties that mean the project's, in whatever block they are named.
const OF_PROJECT: [&str; 24] = [
    "project",
    "rootProject",
    "rootDir",
    "projectDir",
    "buildDir",
    "layout",
    "sourceSets",
    "configurations",
    "tasks",
    "dependencies",
    "plugins",
    "pluginManager",
    "extensions",
    "ext",
    "extra",
    "providers",
    "projects",
    "subprojects",
    "allprojects",
    "gradle",
    "settings",
    "settingsDir",
    "android",
    "parent",
];

impl Run<'_> {
    pub(super) fn name(&mut self, cx: &Context, name: &str) -> Value {
        match name {
            "true" | "false" => return Value::Bool(name == "true"),
            "null" => return Value::Null,
            "this" | "delegate" => return cx.delegate.clone(),
            _ => {}
        }
        if let Some(value) = self.variable(cx, name) {
            return value;
        }
        let is_projects = OF_PROJECT.contains(&name)
            || compiled_set(name).is_some()
            || self.property(cx.project, name).is_some()
            || self.model.build_of(cx.project).catalogs.contains_key(name)
            || name == "name" && self.is_in_plain_block(cx);
        let owner = if is_projects { Value::project(cx.project) } else { cx.delegate.clone() };
        self.member(cx, &owner, name)
    }

    /// Whether the enclosing block configures something that has no name of its own.
    fn is_in_plain_block(&self, cx: &Context) -> bool {
        matches!(&cx.delegate, Value::Object(it) if matches!(it.path()[..], ["dependencies" | "ext"]))
    }

    pub(super) fn variable(&self, cx: &Context, name: &str) -> Option<Value> {
        self.scope_with(cx, name).map(|it| self.scopes[it].variables[name].clone())
    }

    pub(super) fn scope_with(&self, cx: &Context, name: &str) -> Option<usize> {
        let mut scopes = iter::successors(Some(cx.scope), |it| self.scopes[*it].parent);
        scopes.find(|it| self.scopes[*it].variables.contains_key(name))
    }

    /// An extra property of `project` or of one of its ancestors.
    pub(super) fn property(&self, project: ProjectId, name: &str) -> Option<Value> {
        self.model.lineage(project).find_map(|it| self.states[it].properties.get(name)).cloned()
    }

    pub(super) fn index(&mut self, cx: &Context, owner: &Expr, key: &Expr) -> Value {
        let (owner, key) = (self.value(cx, owner), self.value(cx, key));
        match (&owner, self.text(&key)) {
            (Value::List(items), Some(key)) => key
                .parse()
                .ok()
                .and_then(|it: usize| items.get(it))
                .cloned()
                .unwrap_or(Value::Unknown),
            (_, name) => self.member(cx, &owner, name.as_deref().unwrap_or(UNTOLD)),
        }
    }

    pub(super) fn member(&mut self, cx: &Context, owner: &Value, name: &str) -> Value {
        match owner {
            Value::Object(object) => self.object_member(object, name),
            Value::Map(map) => self.maps[*map].get(name).cloned().unwrap_or(Value::Unknown),
            Value::Perhaps(inner) => self.member(cx, inner, name).perhaps_if(true),
            Value::Unknown => Value::object(cx.project, &[UNTOLD, name]),
            _ => self.plain_method(cx, owner, name, &[]),
        }
    }

    pub(super) fn object_member(&mut self, object: &Object, name: &str) -> Value {
        let project = object.project;
        match (&object.path()[..], name) {
            ([], _) => return self.project_member(project, name),
            (["ext"], _) => return self.property(project, name).unwrap_or(Value::Unknown),
            (["catalog", ..], _) => return self.catalog_member(object, name),
            (["projects", ..], "dependencyProject") => return Value::Object(object.clone()),
            (
                ["settings"],
                "rootProject" | "rootDir" | "settingsDir" | "ext" | "extra" | "gradle",
            )
            | (["gradle"], "rootProject" | "ext" | "extra")
            | (["android" | "java" | "buildscript"], "sourceSets" | "ext" | "extra")
            | (["extensions"], _) => return self.project_member(project, name),
            (["layout"], "buildDirectory") => return self.project_member(project, "buildDir"),
            (["layout"], "projectDirectory") => return self.project_member(project, "projectDir"),
            (["layout"], "settingsDirectory") => return self.project_member(project, "rootDir"),
            (
                ["sourceSets" | "configurations" | "tasks", own] | ["testing", "suites", own],
                "name",
            ) => {
                let is_one = !own.contains(['*', '?']);
                return if is_one { Value::of_text(own) } else { Value::Unknown };
            }
            ([.., "JavaVersion"], _) if let Some(version) = name.strip_prefix("VERSION_") => {
                return Value::of_text(&version.replace('_', "."));
            }
            ([.., "StandardCharsets" | "Charsets"], _) => {
                return Value::of_text(&name.replace('_', "-"));
            }
            ([.., "SourceSet"], "MAIN_SOURCE_SET_NAME") => return Value::of_text("main"),
            ([.., "SourceSet"], "TEST_SOURCE_SET_NAME") => return Value::of_text("test"),
            ([.., "SpringBootPlugin"], "BOM_COORDINATES") => return self.spring_boot_bom(project),
            ([.., class], "class" | "java") if class.starts_with(char::is_uppercase) => {
                return Value::Object(object.clone());
            }
            _ => {}
        }
        self.source_set_member(object, name).unwrap_or_else(|| Value::Object(object.child(name)))
    }

    /// The text that a value has, or probably has.
    pub(super) fn text(&self, value: &Value) -> Option<Rc<str>> {
        match value.likely() {
            Value::Text(text) => Some(text.clone()),
            Value::File(path) => path.to_str().map(Rc::from),
            Value::Bool(truth) => Some(truth.to_string().into()),
            Value::Object(object) => {
                self.catalog_entry(object).map(|it| it.trim_end_matches("!!").into())
            }
            _ => None,
        }
    }

    /// The entry `key` of the first map among `arguments`.
    pub(super) fn named(&self, arguments: &[Value], key: &str) -> Option<Value> {
        arguments.iter().find_map(|it| match it.likely() {
            Value::Map(map) => self.maps[*map].get(key).cloned(),
            _ => None,
        })
    }
}
