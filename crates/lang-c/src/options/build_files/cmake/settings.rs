//! The commands that make targets, and that give settings to them, to directories and to sources.

use super::{
    Interpreter,
    conditions::truth_of,
    items,
    targets::{Kind, Setting, Target},
    text_of,
};
use crate::options::build_files::unknown::Truth;

/// What is given a setting.
#[derive(Clone, Copy)]
enum Owner<'a> {
    Directory,
    Target(&'a str),
    /// The targets that link this one.
    UsersOf(&'a str),
    Source(&'a str),
}

impl Interpreter<'_> {
    /// Says whether the command is one of these.
    pub(super) fn obey_for_targets(&mut self, command: &str, values: &[&str]) -> bool {
        let folders = if values.contains(&"SYSTEM") { Kind::SystemFolders } else { Kind::Folders };
        match (command, values) {
            ("add_library" | "add_executable", [alias, "ALIAS", name]) => {
                let index = self.targets.index_of(name);
                self.targets.by_name.extend(index.map(|it| (alias.to_string(), it)));
            }
            ("add_library" | "add_executable", [name, rest @ ..]) => {
                self.add_target(name, rest, command == "add_library");
            }
            ("add_definitions", _) => self.add_definitions(values),
            ("add_compile_definitions", _) => self.add(Owner::Directory, Kind::Definitions, values),
            ("add_compile_options", _) => self.add(Owner::Directory, Kind::Options, values),
            ("include_directories", _) => self.add(Owner::Directory, folders, values),
            ("link_libraries", _) => self.add(Owner::Directory, Kind::Libraries, values),
            ("target_compile_definitions", _) => self.add_scoped(Kind::Definitions, values),
            ("target_compile_options", _) => self.add_scoped(Kind::Options, values),
            ("target_include_directories", _) => self.add_scoped(folders, values),
            ("target_link_libraries", _) => self.add_scoped(Kind::Libraries, values),
            ("target_sources", _) => self.add_scoped(Kind::Sources, values),
            ("set_target_properties" | "set_source_files_properties", _) => {
                let owner =
                    if command == "set_target_properties" { Owner::Target } else { Owner::Source };
                let (names, properties) = split_at(values, "PROPERTIES");
                for pair in properties.chunks_exact(2) {
                    names.iter().for_each(|it| self.add_property(owner(it), pair[0], &pair[1..]));
                }
            }
            ("set_property", [scope, rest @ ..]) => {
                let (names, [property, values @ ..]) = split_at(rest, "PROPERTY") else {
                    return true;
                };
                match *scope {
                    "TARGET" => names
                        .iter()
                        .for_each(|it| self.add_property(Owner::Target(it), property, values)),
                    "SOURCE" => names
                        .iter()
                        .for_each(|it| self.add_property(Owner::Source(it), property, values)),
                    "DIRECTORY" => self.add_property(Owner::Directory, property, values),
                    _ => {}
                }
            }
            _ => return false,
        }
        true
    }

    fn add_target(&mut self, name: &str, rest: &[&str], is_library: bool) {
        let value = |name| self.variables.get(name).unwrap_or_default().to_owned();
        let mut own = vec![
            (Kind::Standard, value("CMAKE_C_STANDARD")),
            (Kind::Extensions, value("CMAKE_C_EXTENSIONS")),
            (Kind::Sources, rest.join(";")),
        ];
        let is_shared = match rest.first() {
            Some(&("SHARED" | "MODULE")) => true,
            Some(&("STATIC" | "OBJECT" | "INTERFACE")) => false,
            _ => is_library && truth_of(&value("BUILD_SHARED_LIBS")) == Truth::Yes,
        };
        if is_shared {
            let identifier = name.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
            own.push((Kind::Definitions, format!("{identifier}_EXPORTS")));
        }
        self.budget.spend(own.iter().map(|it| it.1.len()).sum());
        self.targets.by_name.insert(name.to_owned(), self.targets.all.len());
        let (directory, doubt) = (self.directory, self.doubt);
        self.targets.all.push(Target { directory, doubt, own, interface: Vec::new() });
    }

    /// One definition is taken as it is, and anything else as text for the shell.
    fn add_definitions(&mut self, values: &[&str]) {
        for value in values {
            let is_single = value.starts_with("-D") && !value.contains(" -") && value.len() > 2;
            self.add(
                Owner::Directory,
                if is_single { Kind::Definitions } else { Kind::Flags },
                &[value],
            );
        }
    }

    /// `values` are a target's name, and lists after `PRIVATE`, `PUBLIC` or `INTERFACE`.
    fn add_scoped(&mut self, kind: Kind, values: &[&str]) {
        let Some((name, rest)) = values.split_first() else { return };
        let is_scope =
            |it: &str| matches!(it.trim_start_matches("LINK_"), "PRIVATE" | "PUBLIC" | "INTERFACE");
        for list in rest.chunk_by(|_, next| !is_scope(next)) {
            let (scope, list) =
                if is_scope(list[0]) { (list[0], &list[1..]) } else { ("PUBLIC", list) };
            if scope != "INTERFACE" {
                self.add(Owner::Target(name), kind, list);
            }
            if !scope.ends_with("PRIVATE") {
                self.add(Owner::UsersOf(name), kind, list);
            }
        }
    }

    fn add_property(&mut self, owner: Owner<'_>, property: &str, values: &[&str]) {
        let (owner, property) = match (owner, property.strip_prefix("INTERFACE_")) {
            (Owner::Target(name), Some(property)) => (Owner::UsersOf(name), property),
            _ => (owner, property),
        };
        let kind = match property {
            "COMPILE_DEFINITIONS" | "DEFINE_SYMBOL" => Kind::Definitions,
            "INCLUDE_DIRECTORIES" => Kind::Folders,
            "COMPILE_OPTIONS" => Kind::Options,
            "COMPILE_FLAGS" => Kind::Flags,
            "C_STANDARD" => Kind::Standard,
            "C_EXTENSIONS" => Kind::Extensions,
            "LINK_LIBRARIES" => Kind::Libraries,
            _ => return,
        };
        self.add(owner, kind, values);
    }

    /// A setting counts if it is as sure to be made as its owner is to exist.
    fn add(&mut self, owner: Owner<'_>, kind: Kind, values: &[&str]) {
        let setting = self.setting(kind, values);
        if !self.budget.spend(setting.1.len()) {
            return;
        }
        let directory_doubt = self.targets.directories[self.directory].doubt;
        let (doubt, settings) = match owner {
            Owner::Directory => {
                (directory_doubt, &mut self.targets.directories[self.directory].settings)
            }
            Owner::Source(name) => {
                let path = self.absolute(name);
                (directory_doubt, self.targets.of_sources.entry(path).or_default())
            }
            Owner::Target(name) | Owner::UsersOf(name) => {
                let Some(index) = self.targets.index_of(name) else { return };
                let Target { doubt, own, interface, .. } = &mut self.targets.all[index];
                (*doubt, if matches!(owner, Owner::Target(_)) { own } else { interface })
            }
        };
        // If a source is built at all, then it is built with its target's flags.
        if self.doubt <= doubt || kind == Kind::Sources {
            settings.push(setting);
        } else {
            self.undecided.note(&setting.1);
        }
    }

    /// Paths count from the directory of the command, which need not be that of the target.
    fn setting(&self, kind: Kind, values: &[&str]) -> Setting {
        if !matches!(kind, Kind::Folders | Kind::SystemFolders | Kind::Sources) {
            return (kind, values.join(";"));
        }
        let (mut list, mut open_expressions) = (Vec::new(), 0);
        let all = values.iter().flat_map(|it| items(it));
        for item in all.filter(|it| !matches!(*it, "SYSTEM" | "BEFORE" | "AFTER")) {
            let is_path = open_expressions == 0 && !item.starts_with("$<");
            open_expressions += item.matches("$<").count();
            open_expressions = open_expressions.saturating_sub(item.matches('>').count());
            list.push(if is_path { text_of(&self.absolute(item)) } else { item.to_owned() });
        }
        (kind, list.join(";"))
    }
}

fn split_at<'a, 'b>(values: &'a [&'b str], keyword: &str) -> (&'a [&'b str], &'a [&'b str]) {
    let mut parts = values.splitn(2, |it| *it == keyword);
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}
