//! Whose flags a unit gets: those of its build, and those of the user's settings.

use std::{path::Path, sync::Arc};

use scopewell_frontend::{
    FlagOrigin,
    hir::{Db, Unit, repeated_settings, setting},
};

use super::{SETTINGS, build_files::arguments_for, commands::entries, flags::Flags};

/// What a unit's build says of it.
pub(super) struct BuildFlags {
    pub(super) origin: FlagOrigin,
    pub(super) working_folder: Arc<Path>,
    pub(super) flags: Arc<Flags>,
}

impl BuildFlags {
    pub(super) fn of(db: &dyn Db, unit: Unit) -> Option<Self> {
        let Some(entries) = entries(db, unit) else { return Self::of_build_file(db, unit) };
        let command = entries.commands.get(unit.configuration(db) as usize)?.clone();
        let list = entries.list.clone();
        let origin = match entries.lender.clone() {
            Some(lender) => FlagOrigin::Borrowed { list, lender },
            None => FlagOrigin::Entry(list),
        };
        Some(Self { origin, working_folder: command.working_folder, flags: command.flags })
    }

    fn of_build_file(db: &dyn Db, unit: Unit) -> Option<Self> {
        let build = arguments_for(db, unit)?;
        Some(Self {
            origin: FlagOrigin::BuildFile(build.origin.clone()),
            working_folder: build.working_folder.as_path().into(),
            flags: Arc::new(Flags::parse(&build.working_folder, &build.arguments)),
        })
    }

    /// Whether they name every folder that the unit's compiler searches.
    pub(super) fn are_complete(&self) -> bool {
        matches!(self.origin, FlagOrigin::Entry(_)) && self.flags.unread.is_empty()
    }
}

/// The flags that the user's settings stand for. Their relative paths count from `folder`.
pub(super) fn own_flags(db: &dyn Db, folder: &Path) -> Flags {
    let mut arguments = Vec::from_iter(setting(db, "std").map(|it| format!("-std={it}")));
    for (name, value) in repeated_settings(db) {
        let flag = SETTINGS.iter().find(|it| it.name == *name).and_then(|it| it.flag);
        arguments.extend(flag.into_iter().flat_map(|flag| [flag.to_owned(), value.clone()]));
    }
    Flags::parse(folder, &arguments)
}
