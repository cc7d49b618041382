//! Finds what a call is meant for.

use super::{
    Context, Run,
    compiler::compiled_set,
    value::{Closure, Object, UNTOLD, Value},
};
use crate::gradle::{
    model::uncapitalized,
    script::{Change, Expr},
};

/// The methods that mean the project's, in whatever block they are called.
const OF_PROJECT: [&str; 20] = [
    "project",
    "findProject",
    "file",
    "files",
    "fileTree",
    "property",
    "findProperty",
    "hasProperty",
    "dependencies",
    "configurations",
    "sourceSets",
    "tasks",
    "ext",
    "allprojects",
    "subprojects",
    "afterEvaluate",
    "the",
    "provider",
    "android",
    "java",
];

impl Run<'_> {
    pub(super) fn call(&mut self, cx: &Context, callee: &Expr, arguments: &[Expr]) -> Value {
        let arguments = self.values(cx, arguments);
        match callee {
            Expr::Name(name) => self.call_by_name(cx, name, &arguments),
            Expr::Member(receiver, name) => {
                let owner = self.value(cx, receiver);
                let is_collection = matches!(owner.likely(), Value::List(_) | Value::Map(_));
                if is_collection && matches!(name.as_str(), "add" | "addAll" | "putAll") {
                    let added = if let [only] = &arguments[..] {
                        only.clone()
                    } else {
                        Value::of_list(arguments)
                    };
                    self.assign(cx, receiver, Change::Add, added);
                    return Value::Unknown;
                }
                self.method(cx, &owner, name, &arguments)
            }
            Expr::Index(receiver, name) => {
                let (owner, name) = (self.value(cx, receiver), self.value(cx, name));
                let name = self.text(&name).unwrap_or(UNTOLD.into());
                if let Value::Object(object) = &owner
                    && object.path() == ["dependencies"]
                {
                    return self.method(cx, &owner, &name, &arguments);
                }
                let element = self.member(cx, &owner, &name);
                self.call_value(cx, &element, &arguments)
            }
            _ => match self.value(cx, callee) {
                value if matches!(value.likely(), Value::Text(_) | Value::Unknown) => {
                    self.method(cx, &cx.delegate, value.label().unwrap_or(UNTOLD), &arguments)
                }
                value => self.call_value(cx, &value, &arguments),
            },
        }
    }

    fn call_by_name(&mut self, cx: &Context, name: &str, arguments: &[Value]) -> Value {
        let variable = self.variable(cx, name);
        let function = variable.clone().or_else(|| self.property(cx.project, name));
        if let Some(function) = function.filter(|it| it.as_closure().is_some()) {
            return self.call_value(cx, &function, arguments);
        }
        if let Some(value) = self.function(cx, name, arguments) {
            return value;
        }
        let path = if let Value::Object(it) = &cx.delegate { it.path() } else { Vec::new() };
        let is_own = match (&path[..], name) {
            (["sourceSets", _], "java") => true,
            (["testing", "suites", _] | ["dependencyManagement"], "dependencies") => true,
            ([.., "builtins"], _) | (["testing", "suites", _, "sources"], "java") => true,
            (["buildscript"], "dependencies") | (["settings"], "apply") => true,
            (_, "apply") => !arguments.iter().any(|it| matches!(it, Value::Map(_))),
            _ => !OF_PROJECT.contains(&name) && compiled_set(name).is_none(),
        };
        match variable {
            Some(element @ Value::Object(_)) if matches!(arguments, [Value::Closure(_)]) => {
                self.configure(cx, element, arguments)
            }
            // A variable may hold the configuration, or its name.
            Some(value) if path.last() == Some(&"dependencies") => {
                self.method(cx, &cx.delegate, value.label().unwrap_or(UNTOLD), arguments)
            }
            _ if is_own => self.method(cx, &cx.delegate, name, arguments),
            _ => self.method(cx, &Value::project(cx.project), name, arguments),
        }
    }

    fn call_value(&mut self, cx: &Context, callee: &Value, arguments: &[Value]) -> Value {
        let Some(closure) = callee.as_closure() else {
            return self.configure(cx, callee.clone(), arguments);
        };
        self.call_closure(&cx.unsure_if(callee.is_unsure()), closure, &cx.delegate, arguments)
    }

    fn call_closure(
        &mut self,
        cx: &Context,
        closure: &Closure,
        receiver: &Value,
        arguments: &[Value],
    ) -> Value {
        if !closure.body.is_extension {
            return self.invoke(closure, None, arguments, cx.is_unsure);
        }
        let context = Context { project: cx.project, ..closure.context.clone() };
        self.invoke(
            &Closure { context, ..closure.clone() },
            Some(receiver),
            arguments,
            cx.is_unsure,
        )
    }

    pub(super) fn method(
        &mut self,
        cx: &Context,
        owner: &Value,
        name: &str,
        arguments: &[Value],
    ) -> Value {
        if let Value::Perhaps(inner) = owner {
            return self.method(&cx.unsure_if(true), inner, name, arguments).perhaps_if(true);
        }
        let extension = self.variable(cx, name);
        if let Some(closure) =
            extension.as_ref().and_then(Value::as_closure).filter(|it| it.body.is_extension)
        {
            return self.call_closure(cx, closure, owner, arguments);
        }
        match owner {
            Value::Object(object) => self.object_method(cx, object, name, arguments),
            Value::Unknown => {
                self.object_method(cx, &Object::new(cx.project, &[UNTOLD]), name, arguments)
            }
            Value::Dependency(..) => self.refine_dependency(cx, owner, name, arguments),
            Value::Plugin(request) => self.refine_plugin(request, name, arguments),
            Value::Closure(_) if matches!(name, "call" | "invoke") => {
                self.call_value(cx, owner, arguments)
            }
            Value::Map(map) if let Some(member) = self.maps[*map].get(name).cloned() => {
                self.call_value(cx, &member, arguments)
            }
            _ => self.plain_method(cx, owner, name, arguments),
        }
    }

    fn object_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Value {
        let particular = [
            Self::project_method,
            Self::settings_method,
            Self::plugin_method,
            Self::catalog_method,
            Self::dependency_method,
            Self::suite_method,
            Self::feature_method,
            Self::container_method,
        ];
        if let Some(value) = particular.iter().find_map(|it| it(self, cx, object, name, arguments))
        {
            return value;
        }
        self.notice_foreign_call(cx, object, name, arguments);
        let prefixed =
            |prefix| name.strip_prefix(prefix).filter(|it| it.starts_with(char::is_uppercase));
        let value =
            if let [only] = arguments { only.clone() } else { Value::of_list(arguments.to_vec()) };
        match (name, arguments) {
            (_, []) if let Some(property) = prefixed("get") => {
                return self.object_member(object, &uncapitalized(property));
            }
            (_, [_, ..]) if let Some(property) = prefixed("set") => {
                self.set(cx, object, &uncapitalized(property), Change::Set, value);
            }
            ("set" | "value" | "convention" | "add" | "addAll" | "from", [_, ..])
                if let Some((owner, property)) = object.split() =>
            {
                let change = if matches!(name, "add" | "addAll" | "from") {
                    Change::Add
                } else {
                    Change::Set
                };
                self.set(cx, &owner, property, change, value);
            }
            ("of" | "toVersion", [version])
                if matches!(object.path()[..], [.., "JavaVersion" | "JavaLanguageVersion"]) =>
            {
                return version.clone();
            }
            ("doFirst" | "doLast", _) => {
                return self.configure(
                    &cx.unsure_if(true),
                    Value::Object(object.clone()),
                    arguments,
                );
            }
            (_, [.., Value::Closure(_)]) => {
                let inner = self.object_member(object, name);
                let is_untold = object.path().first() == Some(&UNTOLD);
                return self.configure(&cx.unsure_if(is_untold), inner, arguments);
            }
            // Groovy lets a call stand for an assignment, and one that takes folders adds them.
            (_, [_, ..]) => self.set(cx, object, name, Change::Add, value),
            (_, []) => {}
        }
        Value::Unknown
    }

    /// A class of the build's own that is handed a project can do anything to it.
    fn notice_foreign_call(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) {
        if object.path().iter().chain([&name]).any(|it| it.starts_with(char::is_uppercase)) {
            for project in arguments.iter().filter_map(Value::as_project) {
                self.distrust(project, "it is handed to code that is not read", &cx.place());
            }
        }
    }
}
