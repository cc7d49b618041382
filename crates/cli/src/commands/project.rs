//! `project`: what was found out about how the files are built.

mod json;
mod units;

use std::{
    fmt::{self, Write},
    path::Path,
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Awaited, BuildPlace, Dependency, Module, Provider, frontend::hir::shown_path};

use self::units::Unit;
use crate::{
    arguments::ProjectFormat,
    describe::counted,
    session::Session,
    terminal::{self, Plain},
};

/// A module can await thousands of names, and a few show what they are.
const MOST_AWAITED_NAMES: usize = 3;

pub(super) fn run(session: &mut Session, format: ProjectFormat) {
    let units = units::units(session);
    let text = match format {
        ProjectFormat::Text => terminal::render(|out| Printer { out }.project(session, &units)),
        ProjectFormat::Json => json::document(session, &units),
    };
    session.print(&text);
}

struct Printer<'a> {
    out: &'a mut String,
}

impl Printer<'_> {
    fn project(&mut self, session: &Session, units: &[Unit]) -> fmt::Result {
        let (db, build) = (&session.db, session.db.build());
        for (name, description) in db.tools() {
            writeln!(self.out, "{name}: {}", Plain(description))?;
        }
        for (place, fault) in &build.faults {
            writeln!(self.out, "fault: {}: {}", Plain(place), Plain(fault))?;
        }
        let mut counts = FxHashMap::<_, usize>::default();
        // Where units have flags of their own, those say how the files are built, and no modules do.
        let described: FxHashSet<_> = units.iter().map(|it| it.language).collect();
        for file in db.files().into_iter().filter(|it| !described.contains(it.language())) {
            *counts.entry(file.module().map(|it| it.name.as_str())).or_default() += 1;
        }
        for module in &build.modules {
            let count = counts.get(&Some(module.name.as_str())).copied().unwrap_or(0);
            if count > 0 || !module.awaited.is_empty() {
                self.module(module, count)?;
            }
        }
        if let Some(&count) = counts.get(&None) {
            self.heading(&format!("in no module: {}", counted(count, "file", "files")))?;
        }
        self.units(units)?;
        let unbuilt = session.db.workspace().unbuilt().iter().map(|it| it.as_path());
        let left_out = Vec::from_iter(unbuilt.chain(session.db.workspace().unlisted(db)));
        if !left_out.is_empty() {
            self.heading("left out, since the build does not compile them:")?;
        }
        left_out.iter().try_for_each(|it| self.row("file", shown(it)))
    }

    fn module(&mut self, module: &Module, file_count: usize) -> fmt::Result {
        let (files, from) = (counted(file_count, "file", "files"), origin(&module.origin));
        self.heading(&format!("module {}: {files}{from}", module.name))?;
        for folder in module.folders.iter().filter(|it| it.is_dir()) {
            self.row("sources", shown(folder))?;
        }
        for folder in &module.generated_folders {
            self.row("generated", shown(folder))?;
        }
        for (name, value) in &module.settings {
            self.row("setting", format!("{name} = {value}"))?;
        }
        if let Some(encoding) = module.encoding {
            self.row("encoding", encoding.name())?;
        }
        module.dependencies.iter().try_for_each(|it| self.dependency(it))?;
        if let Some(command) = &module.fetch_command
            && module.missing().next().is_some()
        {
            self.row("fetch with", command)?;
        }
        self.awaited(&module.awaited)?;
        match &module.doubt {
            Some(doubt) => self.row("sees all", doubt),
            None => Ok(()),
        }
    }

    fn dependency(&mut self, dependency: &Dependency) -> fmt::Result {
        let (name, from) = (&dependency.name, origin(&dependency.origin));
        match &dependency.provider {
            Provider::Module => self.row("module", format!("{name}{from}")),
            Provider::Library(path) if path == Path::new(name) => {
                self.row("library", format!("{}{from}", shown(path)))
            }
            Provider::Library(path) => {
                self.row("library", format!("{name} at {}{from}", shown(path)))
            }
            _ => self.row("missing", format!("{name}{from}")),
        }
    }

    fn awaited(&mut self, all: &[Awaited]) -> fmt::Result {
        let mut names = Vec::new();
        for awaited in all {
            match awaited {
                Awaited::Name(name) => names.push(name.as_str()),
                Awaited::Derived(tool) | Awaited::Anything(tool) => {
                    self.row("awaits", format!("what {tool} generates"))?
                }
                _ => {}
            }
        }
        match names.split_at(names.len().min(MOST_AWAITED_NAMES)) {
            ([], _) => Ok(()),
            (shown, []) => self.row("awaits", shown.join(", ")),
            (shown, rest) => {
                self.row("awaits", format!("{} and {} more", shown.join(", "), rest.len()))
            }
        }
    }

    fn heading(&mut self, text: &str) -> fmt::Result {
        let gap = if self.out.is_empty() { "" } else { "\n" };
        writeln!(self.out, "{gap}{}", Plain(text))
    }

    fn row(&mut self, label: &str, text: impl fmt::Display) -> fmt::Result {
        writeln!(self.out, "  {label:<11}{}", Plain(text))
    }
}

fn origin(place: &Option<BuildPlace>) -> String {
    place.as_ref().map(|it| format!(", from {it}")).unwrap_or_default()
}

fn shown(path: &Path) -> String {
    shown_path(path).to_string_lossy().into_owned()
}
