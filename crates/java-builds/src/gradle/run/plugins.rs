//! Applies plugins and other scripts.

use std::rc::Rc;

use scopewell_base::{Awaited, BuildPlace};

use super::{
    Context, Run,
    value::{Closure, Object, PluginRequest, Value},
};
use crate::gradle::{
    model::{Declared, Library, ProjectId, Target},
    plugins::{self, Effect},
    script::Expr,
};

impl Run<'_> {
    pub(super) fn plugin_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let (project, path) = (object.project, object.path());
        let id = arguments.first().and_then(|it| self.plugin_id(it));
        match (&path[..], name, arguments) {
            (
                [] | ["settings"] | ["settings", "pluginManagement"],
                "plugins",
                [Value::Closure(block)],
            ) => {
                self.plugins_block(project, block, path.is_empty());
            }
            (["request"], "id" | "alias" | "kotlin", [_]) => {
                let text = self.text(&arguments[0])?;
                let (id, version) = text.split_once(':').unwrap_or((&text, ""));
                let id =
                    if name == "kotlin" { format!("org.jetbrains.kotlin.{id}") } else { id.into() };
                let version = Some(version.to_owned()).filter(|it| !it.is_empty());
                return Some(Value::Plugin(Rc::new(PluginRequest {
                    id,
                    version,
                    is_applied: true,
                })));
            }
            ([], "apply", [Value::Closure(_)]) => {
                self.configure(cx, Value::object(project, &["apply"]), arguments);
            }
            ([] | ["settings"], "apply", [Value::Map(_)]) => {
                if let Some(plugin) = self.named(arguments, "plugin").filter(|_| path.is_empty()) {
                    self.apply_plugin(cx, project, self.plugin_id(&plugin).as_deref());
                }
                if let Some(script) = self.named(arguments, "from") {
                    self.apply_script(cx, object, &script);
                }
            }
            (["apply"], "from", [script]) => {
                self.apply_script(cx, &Object::new(project, &[]), script)
            }
            ([] | ["plugins"], "apply", [_]) | (["apply"], "plugin", [_]) => {
                self.apply_plugin(cx, project, id.as_deref())
            }
            (["plugins"], "hasPlugin" | "findPlugin", [_]) => {
                let project = &self.model.projects[project];
                let is_applied = id.map(|it| project.has_plugin(plugins::canonical(&it)));
                return Some(is_applied.filter(|it| *it || !project.has_unread_code).into());
            }
            (["plugins"], "withType", [_]) => {
                return Some(Value::object(project, &["plugins", &id?]));
            }
            (["plugins"], "withId" | "withPlugin" | "withType", [_, Value::Closure(hook)]) => {
                self.when_applied(cx, project, &id?, hook);
            }
            (
                ["plugins", id],
                "configureEach" | "all" | "whenPluginAdded",
                [Value::Closure(hook)],
            ) => {
                self.when_applied(cx, project, id, hook);
            }
            _ => return None,
        }
        Some(Value::Unknown)
    }

    /// The id in a text or a catalog's entry, or the name of a plugin's class.
    fn plugin_id(&self, value: &Value) -> Option<String> {
        let text = self.text(value).or_else(|| value.label().map(Rc::from))?;
        text.split(':').next().map(String::from)
    }

    fn plugins_block(&mut self, project: ProjectId, block: &Closure, applies: bool) {
        let mut cx =
            Context { delegate: Value::object(project, &["request"]), ..block.context.clone() };
        for statement in &block.body.block {
            cx.line = statement.line;
            match self.value(&cx, &statement.expr) {
                Value::Plugin(request) => {
                    let build = &mut self.model.builds[self.model.projects[project].build];
                    build
                        .plugin_versions
                        .extend(request.version.clone().map(|it| (request.id.clone(), it)));
                    if applies && request.is_applied {
                        self.apply_plugin(&cx, project, Some(&request.id));
                    }
                }
                _ if !applies || matches!(statement.expr, Expr::Declare(..)) => {}
                // Kotlin names a plugin as if it were a property.
                value => {
                    let name = if let Value::Object(it) = &value { Some(it.path()) } else { None };
                    let id = name
                        .as_ref()
                        .and_then(|it| it.strip_prefix(&["request"]))
                        .map(|it| it.join("."));
                    self.apply_plugin(&cx, project, id.as_deref());
                }
            }
        }
    }

    pub(super) fn refine_plugin(
        &self,
        request: &PluginRequest,
        method: &str,
        arguments: &[Value],
    ) -> Value {
        let mut request = request.clone();
        match (method, arguments) {
            ("version", [version]) => request.version = self.text(version).map(|it| it.to_string()),
            ("apply", [flag]) => request.is_applied = flag.truth() != Some(false),
            _ => {}
        }
        Value::Plugin(Rc::new(request))
    }

    fn apply_script(&mut self, cx: &Context, target: &Object, script: &Value) {
        match self.path(target.project, script).filter(|it| self.trail.is_file(it)) {
            Some(file) => {
                let is_unsure = cx.is_unsure || script.is_unsure();
                self.run_script(&file, target.project, Value::Object(target.clone()), is_unsure);
            }
            None if target.path().is_empty() => {
                self.give_up(target.project, "an applied script can't be read", &cx.place())
            }
            None => self.lose_projects(cx, "an applied script can't be read"),
        }
    }

    fn apply_plugin(&mut self, cx: &Context, project: ProjectId, id: Option<&str>) {
        match id {
            Some(id) => self.add_plugin(project, id, &cx.place(), cx.is_unsure),
            None => self.distrust(project, "a plugin can't be read", &cx.place()),
        }
    }

    pub(super) fn add_plugin(
        &mut self,
        project: ProjectId,
        id: &str,
        place: &BuildPlace,
        is_unsure: bool,
    ) {
        let script = self.logic[self.model.projects[project].build].plugins.get(id).cloned();
        let id = if script.is_some() { id } else { plugins::canonical(id) };
        if self.model.projects[project].has_plugin(id) {
            return;
        }
        self.model.projects[project].plugins.insert(id.into(), place.clone());
        for implied in plugins::implied(id) {
            self.add_plugin(project, implied, place, is_unsure);
        }
        match (script, plugins::effect(id)) {
            (Some(script), _) => {
                self.run_script(&script, project, Value::project(project), is_unsure)
            }
            (None, Some(effect)) => self.take_effect(project, id, effect, place),
            (None, None) => {
                self.distrust(project, &format!("what the plugin `{id}` does is not known"), place)
            }
        }
        let hooks = self.states[project].plugin_hooks.extract_if(.., |(wanted, _)| wanted == id);
        for (_, hook) in Vec::from_iter(hooks) {
            self.invoke(&hook, None, &[Value::Unknown], is_unsure);
        }
    }

    fn when_applied(&mut self, cx: &Context, project: ProjectId, id: &str, hook: &Closure) {
        let id = plugins::canonical(id);
        if self.model.projects[project].has_plugin(id) {
            self.invoke(hook, None, &[Value::Unknown], cx.is_unsure);
        } else {
            let hook = Closure { context: hook.context.unsure_if(cx.is_unsure), ..hook.clone() };
            self.states[project].plugin_hooks.push((id.into(), hook));
        }
    }

    fn take_effect(&mut self, id: ProjectId, plugin: &str, effect: Effect, place: &BuildPlace) {
        let project = &mut self.model.projects[id];
        match plugin {
            "java-test-fixtures" => _ = project.source_set("testFixtures"),
            "me.champeau.jmh" => _ = project.source_set("jmh"),
            "com.android.base" => _ = project.source_set("androidTest"),
            _ => {}
        }
        let (configuration, target) = match effect {
            Effect::None => return,
            Effect::LoosensModules => {
                project.has_loose_modules = true;
                return;
            }
            Effect::Generates => {
                project.awaited.insert(Awaited::Anything(plugin.into()));
                return;
            }
            Effect::Supplies(name) => ("api", Target::Supplied(name.into())),
            Effect::Library { configuration, module } => (
                configuration,
                Library::parse(&format!("{module}:+")).map_or(Target::Unread, Target::Library),
            ),
        };
        project.configuration(configuration).declared.push(Declared::new(target, place.clone()));
    }

    pub(super) fn spring_boot_bom(&self, project: ProjectId) -> Value {
        let version = self.model.build_of(project).plugin_versions.get("org.springframework.boot");
        version.map_or(Value::Unknown, |it| {
            Value::of_text(&format!("org.springframework.boot:spring-boot-dependencies:{it}"))
        })
    }
}
