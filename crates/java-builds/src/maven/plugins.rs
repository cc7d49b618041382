//! A project's plugins, with what they inherit from parents, profiles and `<pluginManagement>`.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use indexmap::IndexMap;
use scopewell_base::plain_path;

use crate::pom::{Element, Lineage};

/// The elements that Maven would merge into one. Each overrides those after it.
type Layers<'a> = Vec<&'a Element>;

pub(super) struct Plugins<'a> {
    pub(super) lineage: &'a Lineage,
    all: IndexMap<Rc<str>, Plugin<'a>>,
}

pub(super) struct Plugin<'a> {
    pub(super) artifact: Rc<str>,
    /// Whether it is in `<plugins>`, and not only managed.
    is_used: bool,
    lineage: &'a Lineage,
    layers: Layers<'a>,
    executions: IndexMap<&'a str, Layers<'a>>,
}

pub(super) struct Execution<'a> {
    pub(super) id: &'a str,
    pub(super) phase: Option<Rc<str>>,
    pub(super) goals: Vec<&'a str>,
    pub(super) configuration: Configuration<'a>,
}

/// A `<configuration>`. Its values have their properties replaced.
pub(super) struct Configuration<'a> {
    pub(super) lineage: &'a Lineage,
    layers: Layers<'a>,
}

impl<'a> Plugins<'a> {
    pub(super) fn of(lineage: &'a Lineage) -> Self {
        let mut plugins = Self { lineage, all: IndexMap::new() };
        for is_used in [true, false] {
            for section in lineage.sections() {
                let build = &section.build;
                let owner = if is_used { Some(build) } else { build.child("pluginManagement") };
                for element in owner.iter().flat_map(|it| it.list("plugins")) {
                    plugins.add(element, is_used, section.file == lineage.document.file);
                }
            }
        }
        plugins
    }

    fn add(&mut self, element: &'a Element, is_used: bool, is_own: bool) {
        let is_inherited = |it: &Element| it.value("inherited").map(|it| &**it != "false");
        let reaches = |it| is_own || is_inherited(it).or(is_inherited(element)) != Some(false);
        let mut executions = element.list("executions").iter().filter(|it| reaches(it)).peekable();
        let Some(artifact) = element.value("artifactId") else { return };
        if !reaches(element) && executions.peek().is_none() {
            return;
        }
        let (lineage, artifact) = (self.lineage, self.lineage.expand(artifact));
        let plugin = self.all.entry(artifact.clone()).or_insert_with(|| Plugin {
            artifact,
            is_used,
            lineage,
            layers: Vec::new(),
            executions: IndexMap::new(),
        });
        plugin.layers.extend(reaches(element).then_some(element));
        for execution in executions {
            let id = execution.value("id").map_or("default", |it| it);
            plugin.executions.entry(id).or_default().push(execution);
        }
    }

    pub(super) fn used(&self) -> impl Iterator<Item = &Plugin<'a>> {
        self.all.values().filter(|it| it.is_used)
    }

    pub(super) fn get(&self, artifact: &str) -> Option<&Plugin<'a>> {
        self.all.get(artifact).filter(|it| it.is_used)
    }

    /// The lifecycle runs this plugin even if it is only managed.
    pub(super) fn compiler(&self) -> Option<&Plugin<'a>> {
        self.all.get("maven-compiler-plugin")
    }
}

impl<'a> Plugin<'a> {
    /// Those that are not switched off.
    pub(super) fn executions(&self) -> impl Iterator<Item = Execution<'a>> {
        self.executions.keys().map(|id| self.execution(id)).filter(Execution::is_run)
    }

    /// The execution `id`. If the pom has none, it is one with the plugin's own configuration.
    pub(super) fn execution(&self, id: &'a str) -> Execution<'a> {
        let own = self.executions.get(id).map_or(&[][..], |it| it);
        let all = own.iter().chain(&self.layers).filter_map(|it| it.child("configuration"));
        Execution {
            id,
            phase: own.iter().find_map(|it| Some(self.lineage.expand(&it.child("phase")?.text))),
            goals: own.iter().flat_map(|it| it.list("goals")).map(|it| &*it.text).collect(),
            configuration: Configuration::new(self.lineage, all),
        }
    }
}

impl<'a> Execution<'a> {
    /// One of a plugin that the pom does not mention.
    pub(super) fn unconfigured(id: &'a str, lineage: &'a Lineage) -> Self {
        let configuration = Configuration { lineage, layers: Vec::new() };
        Self { id, phase: None, goals: Vec::new(), configuration }
    }

    pub(super) fn is_run(&self) -> bool {
        !matches!(self.phase.as_deref(), Some("" | "none" | "never"))
            && self.configuration.value("skip").as_deref() != Some("true")
    }
}

impl<'a> Configuration<'a> {
    fn new(lineage: &'a Lineage, all: impl Iterator<Item = &'a Element>) -> Self {
        let mut layers = Vec::from_iter(all);
        if let Some(last) = layers.iter().position(|it| it.overrides) {
            layers.truncate(last + 1);
        }
        Self { lineage, layers }
    }

    pub(super) fn child(&self, name: &str) -> Self {
        Self::new(self.lineage, self.layers.iter().filter_map(|it| it.child(name)))
    }

    /// The text of the child `name`, unless that is empty.
    pub(super) fn value(&self, name: &str) -> Option<Rc<str>> {
        let written = self.child(name).layers.into_iter().find(|it| !it.text.is_empty())?;
        Some(self.lineage.expand(&written.text)).filter(|it| !it.is_empty())
    }

    /// The text of the child `name`, or else the `property` that the plugin falls back on.
    pub(super) fn value_or(&self, name: &str, property: &str) -> Option<Rc<str>> {
        self.value(name).or_else(|| self.lineage.property(property)).filter(|it| !it.is_empty())
    }

    /// The items of the list `name`. They replace the inherited ones, unless they are appended.
    pub(super) fn items(&self, name: &str) -> Vec<&'a Element> {
        let mut items = Vec::new();
        for list in self.child(name).layers {
            items.splice(..0, &list.children);
            if !list.appends && !list.children.is_empty() {
                break;
            }
        }
        items
    }

    /// The texts of the list `name`, which may also be written as one text with commas.
    pub(super) fn texts(&self, name: &str) -> Vec<Rc<str>> {
        match &self.items(name)[..] {
            [] => self.value(name).iter().flat_map(|it| it.split(',')).map(Rc::from).collect(),
            items => items.iter().map(|it| self.lineage.expand(&it.text)).collect(),
        }
    }

    /// The paths in the list or the value `name`.
    pub(super) fn paths(&self, name: &str) -> Vec<PathBuf> {
        let folder = self.lineage.document.folder();
        self.texts(name).iter().filter_map(|it| path_in(folder, it)).collect()
    }

    /// Whether `word` is in a name or a text anywhere in it.
    pub(super) fn mentions(&self, word: &str) -> bool {
        let mut pending = self.layers.clone();
        while let Some(element) = pending.pop() {
            if element.name.contains(word) || self.lineage.expand(&element.text).contains(word) {
                return true;
            }
            pending.extend(&element.children);
        }
        false
    }
}

/// The path that is `written` in the pom in `folder`, unless a property in it has no value.
pub(super) fn path_in(folder: &Path, written: &str) -> Option<PathBuf> {
    let is_known = !written.is_empty() && !written.contains("${");
    is_known.then(|| plain_path(&folder.join(written.trim().replace('\\', "/"))))
}
