//! Operating systems, and the names by which headers, folders and build files tell them apart.

use std::env::consts::OS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum System {
    Linux,
    Windows,
    MacOs,
    FreeBsd,
    OpenBsd,
    NetBsd,
    Solaris,
    Aix,
    Haiku,
    ZOs,
    Android,
}

use System::*;

const BSDS: &[System] = &[FreeBsd, OpenBsd, NetBsd, MacOs];

/// Words in the names of the folders that hold a port to some systems.
const FOLDER_WORDS: &[(&[System], &[&str])] = &[
    (&[Windows], &["win", "win32", "win64", "windows", "msvc", "mingw", "vcbuild", "wince", "dos"]),
    (&[MacOs], &["darwin", "macos", "macosx", "osx", "apple"]),
    (BSDS, &["bsd", "freebsd", "openbsd", "netbsd"]),
    (&[Solaris], &["solaris", "sunos"]),
    (&[Aix], &["aix"]),
    (&[ZOs], &["zos", "os390"]),
    (&[Linux, Android], &["linux"]),
];

impl System {
    pub(crate) fn host() -> Self {
        match OS {
            "windows" => Windows,
            "macos" => MacOs,
            "freebsd" | "dragonfly" => FreeBsd,
            "openbsd" => OpenBsd,
            "netbsd" => NetBsd,
            "solaris" | "illumos" => Solaris,
            "aix" => Aix,
            "haiku" => Haiku,
            "android" => Android,
            _ => Linux,
        }
    }

    pub(super) fn is_another_named_in(folder: &str) -> bool {
        let is_in =
            |name: &&str| folder.split(['_', '-', '.']).any(|it| it.eq_ignore_ascii_case(name));
        let mut named = FOLDER_WORDS.iter().filter(|(_, words)| words.iter().any(is_in));
        named.any(|(systems, _)| !systems.contains(&Self::host()))
    }
}
