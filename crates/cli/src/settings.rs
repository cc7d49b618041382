//! The front ends' own options.

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, builder::PossibleValuesParser};
use scopewell::{Database, frontend::Setting};

pub(crate) fn option(setting: Setting) -> Arg {
    let mut option = Arg::new(setting.name)
        .long(setting.name)
        .value_name(setting.value_name)
        .help(setting.help)
        .global(true)
        .short(letter(setting));
    if !setting.values.is_empty() {
        option = option
            .value_parser(PossibleValuesParser::new(setting.values))
            .hide_possible_values(true);
    }
    option.action(if setting.is_repeated { ArgAction::Append } else { ArgAction::Set })
}

/// The settings that were given, in the order of the command line.
pub(crate) fn given(db: &Database, matches: &ArgMatches) -> Vec<(&'static str, String)> {
    let mut given = Vec::new();
    for Setting { name, .. } in db.settings() {
        let values = matches.get_many::<String>(name).into_iter().flatten().cloned();
        given.extend(
            matches.indices_of(name).into_iter().flatten().zip(values.map(|it| (name, it))),
        );
    }
    given.sort_by_key(|&(index, _)| index);
    given.into_iter().map(|(_, setting)| setting).collect()
}

/// Compilers spell some long options with one dash, which clap would take for a run of letters.
pub(crate) fn with_two_dashes(
    db: &Database,
    arguments: impl Iterator<Item = OsString>,
) -> Vec<OsString> {
    let long_flags: Vec<_> = db.settings().filter(|&it| letter(it).is_none()).collect();
    let rewritten = |argument: &str| {
        long_flags.iter().find_map(|setting| {
            Some(match argument.strip_prefix(setting.flag?)? {
                "" => format!("--{}", setting.name),
                value => format!("--{}={}", setting.name, value.strip_prefix('=').unwrap_or(value)),
            })
        })
    };
    let mut are_options = true;
    arguments
        .map(|argument| {
            are_options &= argument != "--";
            argument
                .to_str()
                .filter(|_| are_options)
                .and_then(rewritten)
                .map_or(argument, Into::into)
        })
        .collect()
}

fn letter(setting: Setting) -> Option<char> {
    setting.flag?.strip_prefix('-')?.parse().ok()
}
