//! Assigns variables and properties.

use super::{
    Context, Run,
    value::{Object, UNTOLD, Value},
};
use crate::gradle::script::{Change, Expr};

impl Run<'_> {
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
        let is_property = match name {
            "version" | "group" => !cx.is_unsure,
            _ => self.property(object.project, name).is_some(),
        };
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
