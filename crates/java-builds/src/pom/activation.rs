//! Which profiles are active.

use std::{env::consts, path::Path, rc::Rc};

use scopewell_base::Trail;

use super::{
    Element, Settings, VersionRange,
    document::{Profile, Section},
};

/// What the profiles of one file are tested against.
pub(super) struct Activator<'a> {
    pub(super) settings: &'a Settings,
    pub(super) trail: &'a Trail,
    /// The folder and the main section of a project. A library has none, and `-P` passes it by.
    pub(super) project: Option<(&'a Path, &'a Section)>,
}

impl Activator<'_> {
    pub(super) fn active(&self, profiles: &[Profile]) -> Vec<Rc<Section>> {
        let choice = |it: &Profile| self.project.and(self.settings.profiles.get(&*it.id).copied());
        let allowed = || profiles.iter().filter(|it| choice(it) != Some(false));
        let is_active = |it: &&Profile| choice(it) == Some(true) || self.holds(&it.activation);
        let mut active = Vec::from_iter(allowed().filter(is_active));
        if active.is_empty() {
            active.extend(allowed().filter(|it| is_default(it)));
        }
        active.into_iter().map(|it| it.section.clone()).collect()
    }

    /// Whether there is a condition, and all of them hold.
    pub(super) fn holds(&self, activation: &Element) -> bool {
        let verdicts = activation.children.iter().filter_map(|it| match &*it.name {
            "jdk" => Some(self.is_jdk(&it.text)),
            "os" => Some(is_os(it)),
            "property" => Some(self.has_property(it)),
            "file" => Some(self.has_file(it)),
            _ => None,
        });
        verdicts.reduce(|all, it| all && it).unwrap_or(false)
    }

    fn is_jdk(&self, wanted: &str) -> bool {
        // Only the feature release is known. The JDK is taken to be an update of it, as most are.
        let version = match self.settings.jdk_release {
            Some(release @ ..=8) => format!("1.{release}.0"),
            Some(release) => format!("{release}.0.1"),
            None => return false,
        };
        // Maven forgives a range that is not closed.
        let range =
            VersionRange::parse(wanted).or_else(|| VersionRange::parse(&format!("{wanted})")));
        match range {
            Some(range) => range.contains(&version),
            None => negatable(wanted, |prefix| version.starts_with(prefix)),
        }
    }

    fn has_property(&self, condition: &Element) -> bool {
        let Some(name) = condition.value("name") else { return false };
        let actual = self.settings.property(name.trim_start_matches('!'));
        match condition.value("value") {
            Some(value) => negatable(value, |it| actual.as_deref() == Some(it)),
            None => negatable(name, |_| actual.as_ref().is_some_and(|it| !it.is_empty())),
        }
    }

    fn has_file(&self, condition: &Element) -> bool {
        let exists = |written: &Rc<str>| {
            let (folder, main) = self.project?;
            let path = super::lineage::replace_properties(written, |name| match name {
                "basedir" | "project.basedir" => Some(folder.to_string_lossy().into()),
                _ => (main.properties.get(name).map(|it| it.text.clone()))
                    .or_else(|| self.settings.property(name)),
            });
            let path = folder.join(path.replace('\\', "/"));
            Some(self.trail.is_file(&path) || self.trail.is_folder(&path))
        };
        match condition.value("exists") {
            Some(path) => exists(path) == Some(true),
            None => condition.value("missing").and_then(exists) == Some(false),
        }
    }
}

pub(super) fn is_default(profile: &Profile) -> bool {
    profile.activation.value("activeByDefault").is_some_and(|it| &**it == "true")
}

fn negatable(wanted: &str, test: impl Fn(&str) -> bool) -> bool {
    wanted.strip_prefix('!').map_or_else(|| test(wanted), |it| !test(it))
}

fn is_os(condition: &Element) -> bool {
    let name = if consts::OS == "macos" { "mac os x" } else { consts::OS };
    let arch = match consts::ARCH {
        "x86_64" if consts::OS != "macos" => "amd64",
        arch => arch,
    };
    let holds = |part: &Element| {
        negatable(&part.text.to_lowercase(), |wanted| match &*part.name {
            "family" => wanted == consts::FAMILY || name.contains(wanted),
            "name" => wanted == name,
            "arch" => wanted == arch,
            _ => false,
        })
    };
    !condition.children.is_empty() && condition.children.iter().all(holds)
}
