//! The options of the tasks that compile Java.

use super::{
    Context, Run,
    containers::EVERY_COMPILE_TASK,
    value::{Object, UNTOLD, Value},
};
use crate::gradle::model::{
    CompileOption, Content, OptionKind, Reach, configuration_name, uncapitalized,
};

const LOOSENING_FLAGS: [&str; 5] =
    ["--add-exports", "--add-reads", "--add-modules", "--patch-module", "--upgrade-module-path"];

impl Run<'_> {
    /// Flags reach the compiler in too many ways to follow, so it is enough that one is written.
    pub(super) fn notice_compiler_flag(&mut self, cx: &Context, text: &str) {
        let project = &mut self.model.projects[cx.project];
        project.has_preview |= text == "--enable-preview";
        project.has_loose_modules |= LOOSENING_FLAGS.iter().any(|it| text.starts_with(it));
    }

    pub(super) fn set_compile_option(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        value: &Value,
    ) {
        let path = object.path();
        let (reach, within) = match &path[..] {
            ["tasks", EVERY_COMPILE_TASK, rest @ ..] => (Some(Reach::AllTasks), rest),
            ["tasks", UNTOLD, rest @ ..] | [UNTOLD, rest @ ..] => (None, rest),
            ["tasks", task, rest @ ..] => {
                let Some(set) = compiled_set(task) else { return };
                (Some(Reach::SourceSet(set)), rest)
            }
            ["java" | "kotlin", rest @ ..] | ["android", "compileOptions", rest @ ..] | rest => {
                (Some(Reach::Default), rest)
            }
        };
        let is_task = reach != Some(Reach::Default);
        let (kind, value) = match (within, name) {
            ([], "sourceCompatibility") => (OptionKind::Source, value),
            (["toolchain" | "jvmToolchain"], "languageVersion") | ([], "jvmToolchain") => {
                (OptionKind::Toolchain, value)
            }
            ([], "javaCompiler") if is_task => (OptionKind::Toolchain, &Value::Unknown),
            ([.., "options"], "release") if is_task => (OptionKind::Release, value),
            ([.., "options"], "encoding") if is_task => (OptionKind::Encoding, value),
            ([], "encoding") if path.first() == Some(&"android") => (OptionKind::Encoding, value),
            ([.., "options"], "compilerArgs") if is_task => {
                let is_release =
                    |it: &Value| it.label().is_some_and(|it| it.starts_with("--release"));
                let Some(at) = value.items().iter().position(is_release) else { return };
                (OptionKind::Release, value.items().get(at + 1).unwrap_or(&Value::Unknown))
            }
            ([], "source" | "classpath") if let Some(Reach::SourceSet(set)) = &reach => {
                return self.set_task_input(cx, object, set, name, value);
            }
            _ => return,
        };
        let is_sure = reach.is_some() && !cx.is_unsure && !value.is_unsure();
        let value = self.text(value).filter(|_| is_sure).map(|it| it.to_string());
        let option = CompileOption { kind, reach: reach.unwrap_or(Reach::AllTasks), value };
        self.model.projects[object.project].options.push(option);
    }

    /// Follows a change of the sources or of the class path that is made on the task itself.
    fn set_task_input(
        &mut self,
        cx: &Context,
        task: &Object,
        set: &str,
        input: &str,
        value: &Value,
    ) {
        if input == "source" {
            self.add_folders(cx, task.project, set, Content::Java, value);
        } else {
            let configuration = configuration_name(set, "compileClasspath");
            self.add_dependencies(cx, task.project, &configuration, std::slice::from_ref(value));
        }
    }
}

/// The source set that a task such as `compileTestJava` compiles.
pub(super) fn compiled_set(task: &str) -> Option<String> {
    let set = task.strip_prefix("compile")?.strip_suffix("Java")?;
    Some(if set.is_empty() { "main".into() } else { uncapitalized(set) })
}
