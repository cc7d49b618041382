//! A build whose commands are all known once it has been read.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use scopewell_frontend::hir::Db;

use super::{Build, Command, switches::OptionalSources, unknown::Undecided};

#[derive(Default)]
pub(super) struct Listing {
    pub(super) commands: BTreeMap<PathBuf, Arc<Command>>,
    /// What holds for all the files under a folder.
    pub(super) general: BTreeMap<PathBuf, Command>,
    pub(super) undecided: Undecided,
    pub(super) optional: OptionalSources,
}

impl Build for Listing {
    fn sources(&self) -> Vec<&Path> {
        self.commands.keys().map(PathBuf::as_path).collect()
    }

    fn command(&self, _: &dyn Db, source: &Path) -> Option<Command> {
        self.commands.get(source).map(|it| Command::clone(it))
    }

    /// A listed neighbour has those flags too, and its target's besides.
    fn general_command(&self, _: &dyn Db, source: &Path) -> Option<Command> {
        let (folder, command) = source.ancestors().find_map(|it| self.general.get_key_value(it))?;
        let has_neighbour = self.commands.keys().any(|it| it.starts_with(folder));
        (!has_neighbour && !command.words.is_empty()).then(|| command.clone())
    }

    fn optional(&self) -> &OptionalSources {
        &self.optional
    }

    fn undecided(&self) -> &Undecided {
        &self.undecided
    }
}
