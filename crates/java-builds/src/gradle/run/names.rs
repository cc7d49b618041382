//! Reads and assigns variables and properties.

use std::{iter, rc::Rc};

use super::{
    Context, Run,
    value::{Object, UNTOLD, Value},
};
use crate::gradle::{
    model::ProjectId,
    script::{Change, Expr},
};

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

    fn scope_with(&self, cx: &Context, name: &str) -> Option<usize> {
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

    pub(super) fn assign(&mut self, cx: &Context, target: &Expr, change: Change, value: Value) {
        match target {
            Expr::Name(name) if let Some(scope) = self.scope_with(cx, name) => {
                let old = self.scopes[scope].variables[name].clone();
                let is_unsure = cx.is_unsure && !self.scopes[scope].is_unsure;
                let new = self.changed(Some(old), change, value, is_unsure);
                self.scopes[scope].variables.insert(name.clone(), new);
            }
            Expr::Name(name) => {
                let is_extra = !matches!(name.as_str(), "group" | "version" | "name")
                    && self.property(cx.project, name).is_some();
                let owner = if is_extra {
                    Value::object(cx.project, &["ext"])
                } else {
                    cx.delegate.clone()
                };
                self.assign_member(cx, &owner, name, change, value);
            }
            Expr::Member(owner, name) => {
                let owner = self.value(cx, owner);
                self.assign_member(cx, &owner, name, change, value);
            }
            Expr::Index(owner, key) => {
                let (owner, key) = (self.value(cx, owner), self.value(cx, key));
                let name = self.text(&key).unwrap_or(UNTOLD.into());
                self.assign_member(cx, &owner, &name, change, value);
            }
            _ => {}
        }
    }

    pub(super) fn assign_member(
        &mut self,
        cx: &Context,
        owner: &Value,
        name: &str,
        change: Change,
        value: Value,
    ) {
        let cx = &cx.unsure_if(owner.is_unsure());
        match owner.likely() {
            Value::Map(map) => {
                let old = self.maps[*map].get(name).cloned();
                let new = self.changed(old, change, value, cx.is_unsure);
                self.maps[*map].insert(name.into(), new);
            }
            Value::Object(object) => self.set(cx, object, name, change, value),
            Value::Dependency(..) => _ = self.refine_dependency(cx, owner.likely(), name, &[value]),
            Value::Unknown => {
                self.set(cx, &Object::new(cx.project, &[UNTOLD]), name, change, value)
            }
            _ => {}
        }
    }

    /// Changes a property of an object of Gradle's API.
    pub(super) fn set(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        change: Change,
        value: Value,
    ) {
        let path = object.path();
        if matches!(path[..], [] | ["layout"]) {
            self.set_on_project(cx, object.project, name, &value);
        }
        self.set_compile_option(cx, object, name, &value);
        self.set_on_source_set(cx, object, name, change, &value);
        self.set_on_configuration(cx, object, name, &value);
        let is_property =
            matches!(name, "version" | "group") || self.property(object.project, name).is_some();
        if path == ["ext"] || path.is_empty() && is_property || path == ["settings"] {
            let new =
                self.changed(self.property(object.project, name), change, value, cx.is_unsure);
            self.states[object.project].properties.insert(name.into(), new);
        }
    }

    fn changed(
        &mut self,
        old: Option<Value>,
        change: Change,
        value: Value,
        is_unsure: bool,
    ) -> Value {
        let value = value.perhaps_if(is_unsure);
        match (change, old) {
            (Change::Set, Some(Value::List(old))) if is_unsure => {
                Value::of_list([Value::List(old).perhaps_if(true), value])
            }
            (Change::Set, _) => value,
            (Change::Add, Some(old)) => self.plus(old, value),
            (Change::Remove, Some(old)) => old.without(&value),
            (_, None) => Value::Unknown,
        }
    }

    /// The value of `val name by delegate`.
    pub(super) fn delegated(&mut self, cx: &Context, name: &str, delegate: &Expr) -> Value {
        let (callee, arguments) = match delegate {
            Expr::Call { callee, arguments, .. } => (&**callee, self.values(cx, arguments)),
            _ => (delegate, Vec::new()),
        };
        let (owner, word) = match callee {
            Expr::Member(owner, word) => (self.value(cx, owner), word.as_str()),
            Expr::Name(word) => (cx.delegate.clone(), word.as_str()),
            _ => return Value::Unknown,
        };
        let project = owner.as_project().unwrap_or(cx.project);
        let given = arguments.first().map(|it| match it.as_closure() {
            Some(closure) if matches!(word, "extra" | "lazy") => {
                self.invoke(closure, None, &[], false)
            }
            _ => it.clone(),
        });
        match (word, given) {
            ("getting" | "creating" | "registering" | "existing", _) => {
                let element = self.member(cx, &owner, name);
                self.configure(cx, element, &arguments)
            }
            ("lazy", Some(value)) => value,
            ("extra", Some(value)) => {
                self.set(cx, &Object::new(project, &["ext"]), name, Change::Set, value.clone());
                value
            }
            ("extra" | "ext" | "project" | "rootProject" | "settings" | "properties", None) => {
                self.property(project, name).unwrap_or(Value::Unknown)
            }
            ("configurations" | "sourceSets" | "tasks", None) => {
                self.object_member(&Object::new(project, &[word]), name)
            }
            _ => Value::Unknown,
        }
    }
}
