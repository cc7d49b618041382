//! The methods of a settings file, and version catalogs.

use std::path::Path;

use scopewell_base::BuildPlace;

use super::{
    Context, Run,
    value::{Object, UNTOLD, Value},
};
use crate::gradle::{catalog::Catalog, model::ProjectId};

impl Run<'_> {
    pub(super) fn settings_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let root = self.model.build_of(object.project).root;
        match (&object.path()[..], name) {
            (["settings"], "include" | "includeFlat") => {
                for path in Value::of_list(arguments.to_vec()).items() {
                    let Some(path) = self.text(path) else {
                        self.lose_projects(cx, "an `include` can't be read");
                        continue;
                    };
                    let project = self.include(root, &path);
                    if name == "includeFlat" {
                        self.model.projects[project].folder =
                            self.path(root, &Value::of_text(&format!("../{path}")))?;
                    }
                }
            }
            (["settings"] | ["settings", "pluginManagement"], "includeBuild") => {
                match arguments.first().and_then(|it| self.path(root, it)) {
                    Some(folder) => self.include_build(root, &folder),
                    None => self.lose_projects(cx, "an `includeBuild` can't be read"),
                }
                if arguments.len() > 1 {
                    let doubt = self.model.doubt(
                        root,
                        "an included build's substitutions are not read",
                        &cx.place(),
                    );
                    self.model.builds[self.model.projects[root].build].doubt = Some(doubt);
                }
            }
            (
                ["gradle"] | ["gradle", "lifecycle"],
                "beforeProject" | "afterProject" | "allprojects",
            ) => {
                let closure = arguments.last()?.as_closure()?.clone();
                self.logic[self.model.projects[root].build].project_hooks.push(closure);
            }
            ([.., "versionCatalogs", catalog], _) => {
                return self.declare_in_catalog(root, catalog, name, arguments);
            }
            (["entry", catalog, alias, notation], "version" | "versionRef" | "withoutVersion") => {
                let given = arguments.first().and_then(|it| self.text(it)).unwrap_or_default();
                let catalog = self.catalog(root, catalog);
                let version = if name == "versionRef" {
                    catalog.entry(&format!("versions.{given}"))?
                } else {
                    &given
                };
                catalog.add(alias, format!("{notation}:{version}"));
            }
            _ => return None,
        }
        Some(Value::Unknown)
    }

    /// Notes that the build may have projects that will not be found.
    pub(super) fn lose_projects(&mut self, cx: &Context, what: &str) {
        let doubt = self.model.doubt(cx.project, what, &cx.place());
        self.model.builds[self.model.projects[cx.project].build]
            .unread_include
            .get_or_insert(doubt);
    }

    /// Adds the project at `path`, and those above it.
    pub(super) fn include(&mut self, root: ProjectId, path: &str) -> ProjectId {
        path.split(':').filter(|it| !it.is_empty()).take(32).fold(root, |parent, name| {
            self.steps += self.model.projects[parent].children.len() / 16;
            self.model.child(parent, name).unwrap_or_else(|| {
                let folder = self.model.projects[parent].folder.join(name);
                self.new_project(self.model.projects[root].build, Some(parent), name, &folder)
            })
        })
    }

    // from(files("a.toml")), version("a", "1"), library("a", "group", "artifact").versionRef("a")
    fn declare_in_catalog(
        &mut self,
        root: ProjectId,
        catalog: &str,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let arguments = Value::of_list(arguments.to_vec());
        let texts = arguments.items().iter().map(|it| self.text(it)).collect::<Option<Vec<_>>>()?;
        match (method, &texts[..]) {
            ("from", [file]) if matches!(arguments.items(), [Value::File(_)]) => {
                self.read_catalog(root, catalog, Path::new(&**file));
            }
            ("version", [alias, version]) => {
                self.catalog(root, catalog).add(&format!("versions.{alias}"), version.to_string())
            }
            ("library", [alias, notation]) => {
                self.catalog(root, catalog).add(alias, notation.to_string())
            }
            ("library", [alias, group, artifact]) => {
                return Some(Value::object(
                    root,
                    &["entry", catalog, alias, &format!("{group}:{artifact}")],
                ));
            }
            ("plugin", [alias, id]) => {
                return Some(Value::object(
                    root,
                    &["entry", catalog, &format!("plugins.{alias}"), id],
                ));
            }
            ("bundle", [alias, members @ ..]) => {
                self.catalog(root, catalog)
                    .add_bundle(alias, members.iter().map(|it| it.to_string()).collect());
            }
            _ => return None,
        }
        Some(Value::Unknown)
    }

    fn catalog(&mut self, project: ProjectId, name: &str) -> &mut Catalog {
        self.model.builds[self.model.projects[project].build]
            .catalogs
            .entry(name.into())
            .or_default()
    }

    pub(super) fn read_catalog(&mut self, project: ProjectId, name: &str, file: &Path) {
        let Ok(text) = self.trail.read(file) else { return };
        self.steps += text.len() / 8;
        if let Err((line, message)) = self.catalog(project, name).read(&text) {
            let fault = (BuildPlace::line(file, line), message);
            if !self.model.faults.contains(&fault) {
                self.model.faults.push(fault);
            }
        }
    }

    /// The catalog that `object` is a part of, and its accessor there.
    fn in_catalog(&self, object: &Object) -> Option<(&Catalog, String)> {
        let ["catalog", name, accessor @ ..] = &object.path()[..] else { return None };
        Some((self.model.build_of(object.project).catalogs.get(*name)?, accessor.join(".")))
    }

    pub(super) fn catalog_entry(&self, object: &Object) -> Option<&str> {
        self.in_catalog(object).and_then(|(catalog, accessor)| catalog.entry(&accessor))
    }

    pub(super) fn catalog_bundle(&self, object: &Object) -> Option<Value> {
        let (catalog, accessor) = self.in_catalog(object)?;
        let members = catalog.bundle(&accessor)?.into_iter();
        Some(Value::of_list(members.map(|it| it.map_or(Value::Unknown, Value::of_text))))
    }

    pub(super) fn catalog_member(&self, object: &Object, name: &str) -> Value {
        let child = object.child(name);
        let Some(entry) =
            self.catalog_entry(object).filter(|_| self.catalog_entry(&child).is_none())
        else {
            return Value::Object(child);
        };
        let parts = Vec::from_iter(entry.split(':'));
        match (name, &parts[..]) {
            ("pluginId", [id, ..]) => Value::of_text(id),
            ("module", [group, artifact, ..]) => Value::of_text(&format!("{group}:{artifact}")),
            ("version" | "requiredVersion", [.., version]) => Value::of_text(version),
            _ => Value::Object(child),
        }
    }

    pub(super) fn catalog_method(
        &mut self,
        cx: &Context,
        object: &Object,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let path = object.path();
        let ["catalog", ..] = path[..] else { return None };
        let alias = arguments.first().and_then(|it| self.text(it)).unwrap_or(UNTOLD.into());
        Some(Value::Object(match name {
            "findLibrary" | "find" => object.child(&alias),
            "findVersion" => object.child("versions").child(&alias),
            "findBundle" => object.child("bundles").child(&alias),
            "findPlugin" => object.child("plugins").child(&alias),
            "orElseThrow" => object.clone(),
            "get" if path.get(2) == Some(&"versions") => {
                return self.text(&Value::Object(object.clone())).map(Value::Text);
            }
            "each" | "forEach" => {
                return Some(self.plain_method(cx, &self.catalog_bundle(object)?, name, arguments));
            }
            _ => return None,
        }))
    }
}
