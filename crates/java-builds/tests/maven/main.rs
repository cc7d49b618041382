//! Maven builds, read from checkouts and repositories that the tests write.

mod class_paths;
mod faults;
mod reactors;
mod sources;

use std::{fs, path::PathBuf};

use scopewell_base::{Build, Module, Provider, Trail};
use scopewell_java_builds::Machine;
use tempfile::TempDir;

/// A checkout in `work`, and a home folder beside it. Every artifact is in the group `g`.
struct Fixture {
    folder: TempDir,
    machine: Machine,
}

impl Fixture {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let home = Some(folder.path().join("home"));
        let machine = Machine { home, jdk_release: Some(17), ..Machine::default() };
        let fixture = Self { folder, machine };
        fixture.write(".git/HEAD", "");
        fixture
    }

    fn path(&self, path: &str) -> PathBuf {
        scopewell_base::plain_path(&self.folder.path().join("work").join(path))
    }

    fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Writes a project of version 1 with main code and tests.
    fn project(&self, folder: &str, artifact: &str, body: &str) {
        self.write(&format!("{folder}/pom.xml"), pom(&format!("{artifact}:1"), body));
        self.write(&format!("{folder}/src/main/java/A.java"), "");
        self.write(&format!("{folder}/src/test/java/B.java"), "");
    }

    /// Writes a file of the library `artifact:version`.
    fn library_file(&self, name: &str, ending: &str, text: &str) {
        let (artifact, version) = name.split_once(':').unwrap();
        let folder = format!("../home/.m2/repository/g/{artifact}/{version}");
        self.write(&format!("{folder}/{artifact}-{version}{ending}"), text);
    }

    fn library(&self, name: &str, body: &str) {
        self.library_file(name, ".pom", &pom(name, body));
        self.library_file(name, ".jar", "");
    }

    fn read(&self, folders: &[&str]) -> Build {
        let folders = folders.iter().map(|it| self.path(it)).collect();
        scopewell_java_builds::read(&folders, &self.machine, &Trail::default())
    }

    /// Writes the project `app` at the top, and reads it.
    fn app(&self, body: &str) -> Build {
        self.project(".", "app", body);
        self.read(&["."])
    }
}

fn coordinates(name: &str) -> String {
    let (artifact, version) = name.split_once(':').unwrap_or((name, ""));
    format!("<groupId>g</groupId><artifactId>{artifact}</artifactId><version>{version}</version>")
}

fn pom(name: &str, body: &str) -> String {
    format!("<project>{}\n{body}</project>", coordinates(name))
}

fn parent(name: &str) -> String {
    format!("<parent>{}</parent>", coordinates(name))
}

fn modules(names: &[&str]) -> String {
    let list = String::from_iter(names.iter().map(|it| format!("<module>{it}</module>\n")));
    format!("<modules>{list}</modules>")
}

/// Each goes on a line, and is `artifact:version` and then words such as `scope=test` or `-excluded`.
fn dependencies(all: &[&str]) -> String {
    let element = |word: &str| match word.split_once('=') {
        Some((name, value)) => format!("<{name}>{value}</{name}>"),
        None => {
            format!("<exclusions><exclusion>{}</exclusion></exclusions>", coordinates(&word[1..]))
        }
    };
    let dependency = |text: &&str| {
        let mut words = text.split(' ');
        let name = coordinates(words.next().unwrap());
        format!("<dependency>{name}{}</dependency>\n", String::from_iter(words.map(element)))
    };
    format!("<dependencies>{}</dependencies>", String::from_iter(all.iter().map(dependency)))
}

fn managed(all: &[&str]) -> String {
    format!("<dependencyManagement>{}</dependencyManagement>", dependencies(all))
}

fn module<'a>(build: &'a Build, name: &str) -> &'a Module {
    build.modules.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("{name}: {build:#?}"))
}

/// The class path without the group, and with `?` before what is missing.
fn class_path(build: &Build, name: &str) -> String {
    let entries = module(build, name).dependencies.iter().map(|it| {
        let mark = if it.provider == Provider::Missing { "?" } else { "" };
        format!("{mark}{}", it.name.trim_start_matches("g:"))
    });
    Vec::from_iter(entries).join(", ")
}
