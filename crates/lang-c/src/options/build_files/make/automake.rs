//! Makefile.am, which has make's syntax but names its sources and flags by variables.

use std::{path::Path, sync::Arc};

use scopewell_frontend::hir::{Db, plain_path};

use super::{expander::Expander, reader::Reader};
use crate::options::{
    build_files::{
        Command, disk,
        listing::Listing,
        shell,
        unknown::{Budget, Truth, UNKNOWN},
    },
    systems::System,
};

/// The macros that configure defines on the command line if it writes no header.
const PACKAGE_MACROS: &str =
    "-DPACKAGE -DVERSION -DPACKAGE_NAME -DPACKAGE_VERSION -DPACKAGE_STRING -DPACKAGE_BUGREPORT";

pub(in crate::options::build_files) fn read_automake(
    db: &dyn Db,
    path: &Path,
    system: System,
) -> Listing {
    let folder = path.parent().unwrap_or(path);
    let configure = folder
        .ancestors()
        .enumerate()
        .find_map(|(level, it)| Some((level, disk::read(db, &it.join("configure.ac"))?)));
    let (level, configure) = configure.unwrap_or_default();
    let top = if level == 0 { ".".to_owned() } else { vec![".."; level].join("/") };
    let mut reader = Reader::new(db, path, system, &[]);
    for prefix in ["", "abs_"] {
        for kind in ["srcdir", "builddir"] {
            reader.define(&format!("{prefix}{kind}"), ".");
            reader.define(&format!("{prefix}top_{kind}"), &top);
        }
    }
    reader.include(path);
    let (makefile, mut budget) = (reader.finish(), Budget::default());
    let mut expander = Expander::new(db, &makefile, &mut budget);
    let has_header =
        ["AC_CONFIG_HEADER", "AM_CONFIG_HEADER"].iter().any(|it| configure.contains(it));
    let defaults =
        format!("{} -I. -I{top} $(INCLUDES)", if has_header { "-DHAVE_CONFIG_H" } else { "" });
    let command_of = |expander: &mut Expander<'_>, program: &str| {
        let flags = ["CPPFLAGS", "CFLAGS"].map(|kind| {
            let has_own = makefile.variables.contains_key(&format!("{program}_{kind}"));
            format!("$({}_{kind})", if has_own { program } else { "AM" })
        });
        let flags = expander.expand(&format!("{defaults} {}", flags.join(" ")));
        // configure replaces each @NAME@.
        let words = shell::words(&flags).into_iter().map(|it| substituted(&it, &top)).collect();
        Command { folder: folder.into(), words, origin: path.into() }
    };
    let mut listing = Listing::default();
    let mut lists = Vec::from_iter(makefile.variables.keys());
    lists.sort_unstable();
    for list in lists {
        let Some(program) = list.strip_suffix("_SOURCES") else { continue };
        let program = program.trim_start_matches("nodist_").trim_start_matches("dist_");
        let command = Arc::new(command_of(&mut expander, program));
        for source in expander.value_of(list).split_whitespace().filter(|it| it.ends_with(".c")) {
            listing.commands.entry(plain_path(&folder.join(source))).or_insert(command.clone());
        }
    }
    listing.general.insert(folder.into(), command_of(&mut expander, "AM"));
    listing.undecided = makefile.undecided;
    if !has_header {
        listing.undecided.note(PACKAGE_MACROS);
    }
    listing
}

/// configure decides a condition, but one that is named after a system holds on just that one.
pub(super) fn holds(condition: &str, system: System) -> Truth {
    let name = condition.trim_start_matches('!');
    let prefixes = ["IS_", "OS_", "ON_", "HOST_", "PLATFORM_", "BUILD_"];
    let bare = prefixes.iter().fold(name, |name, it| name.strip_prefix(it).unwrap_or(name));
    let holds = System::named(bare).map_or(Truth::Maybe, |it| Truth::from(it == system));
    if name == condition { holds } else { !holds }
}

fn substituted(word: &str, top: &str) -> String {
    let word =
        word.replace("@top_srcdir@", top).replace("@top_builddir@", top).replace("@srcdir@", ".");
    let parts = word.split('@').enumerate();
    parts.map(|(index, part)| if index % 2 == 0 { part } else { UNKNOWN }).collect()
}
