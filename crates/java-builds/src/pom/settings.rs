//! What Maven is told outside the poms: settings.xml, .mvn/maven.config and the environment.

use std::{
    collections::BTreeMap,
    env::consts,
    path::{Path, PathBuf},
    rc::Rc,
};

use scopewell_base::{Trail, plain_path};

use super::{
    Element,
    activation::{self, Activator},
    document::Profile,
    lineage::replace_properties,
};
use crate::Machine;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) local_repository: Option<PathBuf>,
    pub(super) jdk_release: Option<u32>,
    /// The profiles that are switched on or off by name.
    pub(super) profiles: BTreeMap<String, bool>,
    /// Those of Maven's `-D`.
    user_properties: BTreeMap<String, Rc<str>>,
    /// Those of the active profiles of settings.xml.
    profile_properties: BTreeMap<String, Rc<str>>,
    /// Those of the JVM, and the environment's variables as `env.NAME`.
    system_properties: BTreeMap<String, Rc<str>>,
}

/// The settings files that the command line names.
#[derive(Default)]
struct Files {
    user: Option<PathBuf>,
    global: Option<PathBuf>,
}

impl Settings {
    /// The settings of a build that is started in `folder`, or those of the machine alone.
    pub(crate) fn read(folder: Option<&Path>, machine: &Machine, trail: &Trail) -> Self {
        let top = folder.map(|it| Self::top_folder(it, trail));
        let words = |file: &str, variable: &str| {
            let text = top.and_then(|it| trail.read(&it.join(".mvn").join(file)).ok());
            let lines = text.iter().flat_map(|it| it.lines()).filter(|it| !it.starts_with('#'));
            let lines = lines.chain(machine.variables.get(variable).map(String::as_str));
            Vec::from_iter(lines.flat_map(split_words))
        };
        let mut settings = Self::of_machine(machine);
        if let Some(top) = top {
            settings.set_system("maven.multiModuleProjectDirectory", &top.to_string_lossy());
        }
        for word in words("jvm.config", "MAVEN_OPTS") {
            if let Some((name, value)) = word.strip_prefix("-D").map(definition) {
                settings.set_system(name, value);
            }
        }
        let base = folder.unwrap_or(Path::new(""));
        let named = settings.take_arguments(words("maven.config", "MAVEN_ARGS"));
        let m2 = settings.property("user.home").map(|it| Path::new(&*it).join(".m2"));
        let installation = machine.path_in("MAVEN_HOME").or_else(|| machine.path_in("M2_HOME"));
        let in_build = |path: PathBuf| top.unwrap_or(base).join(path);
        let files = [
            named.global.map(in_build).or(installation.map(|it| it.join("conf/settings.xml"))),
            named.user.map(in_build).or(m2.as_ref().map(|it| it.join("settings.xml"))),
        ];
        let written = settings.take_files(files.iter().flatten(), trail);
        let written = settings.property("maven.repo.local").or(written);
        let repository = written.map(|it| base.join(&*settings.expand(&it)));
        let repository = repository.or(m2.map(|it| it.join("repository")));
        settings.local_repository = repository.map(|it| plain_path(&it));
        // Builds that differ in nothing else can share their poms.
        settings.system_properties.remove("maven.multiModuleProjectDirectory");
        settings
    }

    /// The closest folder at or above `folder` that has a .mvn, or else `folder` itself.
    pub(crate) fn top_folder<'a>(folder: &'a Path, trail: &Trail) -> &'a Path {
        folder.ancestors().find(|it| trail.is_folder(&it.join(".mvn"))).unwrap_or(folder)
    }

    /// A property of the command line, the JVM or the environment.
    pub(super) fn property(&self, name: &str) -> Option<Rc<str>> {
        self.user_properties.get(name).or_else(|| self.system_properties.get(name)).cloned()
    }

    /// A property that wins over those of a project.
    pub(super) fn overriding_property(&self, name: &str) -> Option<Rc<str>> {
        self.user_properties.get(name).or_else(|| self.profile_properties.get(name)).cloned()
    }

    fn of_machine(machine: &Machine) -> Self {
        let mut settings = Self { jdk_release: machine.jdk_release, ..Self::default() };
        for (name, value) in &machine.variables {
            settings.set_system(&format!("env.{name}"), value);
        }
        if let Some(home) = &machine.home {
            settings.set_system("user.home", &home.to_string_lossy());
        }
        if let Some(jdk) = &machine.jdk {
            let is_old = machine.jdk_release.is_some_and(|it| it <= 8);
            let home = if is_old { jdk.join("jre") } else { jdk.clone() };
            settings.set_system("java.home", &home.to_string_lossy());
        }
        if let Some(release) = machine.jdk_release {
            let prefix = if release <= 8 { "1." } else { "" };
            settings.set_system("java.specification.version", &format!("{prefix}{release}"));
        }
        // The extension os-maven-plugin sets these, and they name the jars of native code.
        let name = if consts::OS == "macos" { "osx" } else { consts::OS };
        let arch = if consts::ARCH == "aarch64" { "aarch_64" } else { consts::ARCH };
        settings.set_system("os.detected.name", name);
        settings.set_system("os.detected.arch", arch);
        settings.set_system("os.detected.classifier", &format!("{name}-{arch}"));
        settings.set_system("file.separator", std::path::MAIN_SEPARATOR_STR);
        settings
    }

    fn set_system(&mut self, name: &str, value: &str) {
        self.system_properties.insert(name.into(), value.into());
    }

    fn expand(&self, text: &str) -> Rc<str> {
        replace_properties(&text.into(), |name| match name {
            "session.rootDirectory" | "session.topDirectory" => {
                self.property("maven.multiModuleProjectDirectory")
            }
            _ => self.property(name),
        })
    }

    fn take_arguments(&mut self, words: Vec<String>) -> Files {
        let mut files = Files::default();
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            let mut value = |short: &str, long: &str| {
                let joined = word.strip_prefix(long).or_else(|| word.strip_prefix(short))?;
                let joined = joined.strip_prefix('=').unwrap_or(joined);
                if joined.is_empty() { words.next() } else { Some(joined.to_owned()) }
            };
            if let Some(text) = value("-D", "--define") {
                let (name, value) = definition(&text);
                self.user_properties.insert(name.into(), self.expand(value));
            } else if let Some(names) = value("-P", "--activate-profiles") {
                for name in names.split(',').map(str::trim) {
                    let id = name.trim_start_matches(['!', '-', '+', '?']);
                    self.profiles.insert(id.into(), !name.starts_with(['!', '-']));
                }
            } else if let Some(path) = value("-s", "--settings") {
                files.user = Some((*self.expand(&path)).into());
            } else if let Some(path) = value("-gs", "--global-settings") {
                files.global = Some((*self.expand(&path)).into());
            }
        }
        files
    }

    /// Takes the profiles of settings files, and returns their `localRepository`. The last one wins.
    fn take_files<'a>(
        &mut self,
        files: impl Iterator<Item = &'a PathBuf>,
        trail: &Trail,
    ) -> Option<Rc<str>> {
        let (mut repository, mut profiles) = (None, Vec::new());
        for file in files {
            let Ok(Ok(root)) = trail.read(file).map(|it| Element::parse(&it)) else { continue };
            repository = root.value("localRepository").cloned().or(repository);
            for id in root.list("activeProfiles") {
                self.profiles.entry(id.text.to_string()).or_insert(true);
            }
            let file = Rc::new(file.clone());
            profiles.extend(root.list("profiles").iter().map(|it| Profile::of(it.clone(), &file)));
        }
        for profile in profiles {
            let activator = Activator { settings: self, trail, project: None };
            let holds = activation::is_default(&profile) || activator.holds(&profile.activation);
            if self.profiles.get(&*profile.id).copied().unwrap_or(holds) {
                let properties = profile.section.properties.iter();
                (self.profile_properties)
                    .extend(properties.map(|(name, it)| (name.to_string(), it.text.clone())));
            }
        }
        repository
    }
}

/// The name and the value in what follows `-D`.
fn definition(text: &str) -> (&str, &str) {
    text.split_once('=').unwrap_or((text, "true"))
}

/// Splits at spaces outside quotes. A backslash escapes nothing, since it may be part of a path.
fn split_words(line: &str) -> Vec<String> {
    shlex::split(&line.replace('\\', "/")).unwrap_or_default()
}
