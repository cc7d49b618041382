//! The methods that Gradle's containers and providers share.

use super::{
    Context, Late, Run,
    value::{Closure, Object, UNTOLD, Value},
};
use crate::gradle::model::EVERY_CONFIGURATION;

/// The name that stands for all tasks that compile Java.
pub(super) const EVERY_COMPILE_TASK: &str = "*JavaCompile";

impl Run<'_> {
    /// The methods of providers, and of containers such as `tasks` and `sourceSets`.
    pub(super) fn container_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let (itself, path) = (Value::Object(object.clone()), object.path());
        let closure = arguments.last().and_then(Value::as_closure);
        let target = match (name, arguments.first()) {
            ("mavenLocal", _) if holds_libraries(object) => {
                self.model.builds[self.model.projects[object.project].build].uses_maven_local =
                    true;
                return Some(Value::Unknown);
            }
            ("get" | "asProvider" | "getOrNull" | "toString", None) => itself,
            (
                "configure" | "apply" | "run" | "with" | "also" | "let" | "invoke",
                Some(Value::Closure(_)),
            ) => itself,
            ("map" | "flatMap", _) if !matches!(path[..], ["sourceSets"]) => {
                return Some(self.invoke(closure?, None, &[itself], cx.is_unsure));
            }
            (
                "named" | "getByName" | "findByName" | "create" | "register" | "maybeCreate"
                | "get" | "getAt" | "resolvable" | "dependencyScope" | "consumable",
                Some(_),
            ) => {
                let key = arguments.iter().find_map(|it| self.text(it));
                self.object_member(&unfiltered(object), key.as_deref().unwrap_or(UNTOLD))
            }
            ("withType" | "all" | "configureEach" | "whenObjectAdded" | "each" | "forEach", _) => {
                let class = arguments.first().and_then(Value::label);
                return Some(self.every(cx, object, name, class, closure));
            }
            ("matching" | "findAll" | "filter", _) => {
                return Some(Value::Object(unfiltered(object).child(UNTOLD)));
            }
            _ => return None,
        };
        Some(self.configure(cx, target, arguments))
    }

    /// Gives the elements of a container to `closure`, or only those of a `class`.
    fn every(
        &mut self,
        cx: &Context,
        container: &Object,
        method: &str,
        class: Option<&str>,
        closure: Option<&Closure>,
    ) -> Value {
        let (project, path) = (container.project, container.path());
        let element = match (&path[..], class) {
            (["tasks"], Some("JavaCompile" | "AbstractCompile")) => {
                container.child(EVERY_COMPILE_TASK)
            }
            (["tasks"], Some(class)) => container.child(&format!("*{class}")),
            (["tasks"], None) => container.child(UNTOLD),
            (["configurations"], _) => container.child(EVERY_CONFIGURATION),
            _ => container.clone(),
        };
        let Some(closure) = closure else { return Value::Object(element) };
        let is_groovy_loop = method == "each";
        let late = match path[..] {
            ["sourceSets"] | ["sourceSets", UNTOLD] => Late::SourceSets,
            ["testing", "suites"] | ["testing", "suites", UNTOLD] => Late::Suites,
            _ => {
                let is_known = matches!(
                    path[..],
                    ["tasks" | "configurations"] | ["tasks" | "configurations", _]
                );
                let element = if is_known { Value::Object(element) } else { Value::Unknown };
                let delegate = (!is_groovy_loop && method != "forEach").then_some(&element);
                self.invoke(
                    closure,
                    delegate,
                    std::slice::from_ref(&element),
                    cx.is_unsure || !is_known,
                );
                return Value::Unknown;
            }
        };
        let context = closure.context.unsure_if(cx.is_unsure || path.contains(&UNTOLD));
        let closure = Closure { context, ..closure.clone() };
        if is_groovy_loop || method == "forEach" {
            let elements = self.elements(project, late);
            self.for_each(cx, &elements, &closure);
        } else {
            self.states[project].late_hooks.push((late, closure));
        }
        Value::Unknown
    }
}

/// `tasks` for a view of it such as `tasks.withType(JavaCompile)`.
fn unfiltered(container: &Object) -> Object {
    match container.path()[..] {
        ["tasks", _] => Object::new(container.project, &["tasks"]),
        _ => container.clone(),
    }
}

/// Whether `repositories` is the list that a project's libraries come from.
fn holds_libraries(repositories: &Object) -> bool {
    matches!(
        repositories.path()[..],
        ["repositories"] | [.., "dependencyResolutionManagement", "repositories"]
    )
}
