//! Operating systems, and the names by which headers, folders and build files tell them apart.

use std::{
    env::consts::{ARCH, OS},
    fmt,
};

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
    Cygwin,
    Haiku,
    Hurd,
    Qnx,
    ZOs,
    IbmI,
    Android,
}

use System::*;

/// Each system in the order of its declaration, with its names for people, for uname and for cmake.
const NAMES: [(System, &str, &str, &str); 15] = [
    (Linux, "Linux", "Linux", "Linux"),
    (Windows, "Windows", "MINGW64_NT-10.0", "Windows"),
    (MacOs, "macOS", "Darwin", "Darwin"),
    (FreeBsd, "FreeBSD", "FreeBSD", "FreeBSD"),
    (OpenBsd, "OpenBSD", "OpenBSD", "OpenBSD"),
    (NetBsd, "NetBSD", "NetBSD", "NetBSD"),
    (Solaris, "Solaris", "SunOS", "SunOS"),
    (Aix, "AIX", "AIX", "AIX"),
    (Cygwin, "Cygwin", "CYGWIN_NT-10.0", "CYGWIN"),
    (Haiku, "Haiku", "Haiku", "Haiku"),
    (Hurd, "the Hurd", "GNU", "GNU"),
    (Qnx, "QNX", "QNX", "QNX"),
    (ZOs, "z/OS", "OS/390", "OS390"),
    (IbmI, "IBM i", "OS400", "OS400"),
    (Android, "Android", "Linux", "Android"),
];

const BSDS: &[System] = &[FreeBsd, OpenBsd, NetBsd, MacOs];

/// Headers that only some systems have. A name that ends in `/` stands for all in that folder.
#[rustfmt::skip]
const HEADERS: &[(&[System], &[&str])] = &[
    (&[Windows, Cygwin], &[
        "windows.h", "winsock.h", "winsock2.h", "ws2tcpip.h", "mswsock.h", "windef.h", "winbase.h",
        "winnt.h", "winerror.h", "wincrypt.h", "winioctl.h", "winternl.h", "winuser.h", "windowsx.h",
        "winreg.h", "wincred.h", "shlobj.h", "shlwapi.h", "shellapi.h", "tlhelp32.h", "psapi.h",
        "iphlpapi.h", "dbghelp.h", "aclapi.h", "sddl.h", "objbase.h", "tchar.h", "crtdbg.h",
        "conio.h", "direct.h", "io.h", "process.h", "intrin.h", "basetsd.h", "ntstatus.h",
    ]),
    (&[MacOs], &[
        "mach/", "mach-o/", "libkern/", "corefoundation/", "coreservices/", "security/security.h",
        "iokit/", "carbon/", "cocoa/", "commoncrypto/", "applicationservices/", "dispatch/", "os/lock.h",
        "targetconditionals.h", "availabilitymacros.h", "availability.h", "crt_externs.h", "libproc.h",
        "malloc/malloc.h", "copyfile.h",
    ]),
    (BSDS, &["sys/event.h", "sys/sysctl.h", "net/if_dl.h", "kvm.h", "sys/endian.h", "uvm/", "vm/vm_param.h"]),
    (&[Solaris], &["port.h", "sys/port.h", "kstat.h", "sys/devpoll.h", "sys/loadavg.h"]),
    (&[Aix, IbmI], &["libperfstat.h", "sys/pollset.h", "procinfo.h", "sys/ahafs_evprods.h", "as400_protos.h"]),
    (&[Haiku], &["finddirectory.h", "kernel/os.h"]),
    (&[Hurd], &["hurd.h", "hurd/"]),
    (&[Qnx], &["sys/neutrino.h"]),
    (&[Android], &["android/", "sys/system_properties.h"]),
    (&[Linux, Android], &["linux/", "sys/epoll.h", "sys/inotify.h", "sys/eventfd.h", "sys/prctl.h"]),
];

/// Words in the names of the folders and files that hold a port to some systems.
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

    /// Those that build files tell from the host, the most common first.
    pub(super) fn others() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|it| it.0).filter(|&it| it != Self::host())
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        let listed = NAMES.iter().find(|it| is_among(&[it.1, it.3])).map(|it| it.0);
        listed.or(is_among(&["win32", "winnt", "mingw"]).then_some(Windows))
    }

    /// What `uname -s` prints.
    pub(super) fn kernel_name(self) -> &'static str {
        NAMES[self as usize].2
    }

    /// What `uname -o` prints.
    pub(super) fn family_name(self) -> &'static str {
        match self {
            Linux => "GNU/Linux",
            Windows => "Msys",
            Cygwin => "Cygwin",
            Android => "Android",
            _ => self.kernel_name(),
        }
    }

    /// The value of CMAKE_SYSTEM_NAME.
    pub(super) fn cmake_name(self) -> &'static str {
        NAMES[self as usize].3
    }

    /// What `uname -m` prints on a processor like the host's.
    pub(super) fn machine_name(self) -> &'static str {
        match (self, ARCH) {
            (MacOs, "aarch64") => "arm64",
            (_, "x86") => "i686",
            _ => ARCH,
        }
    }

    /// A system that has this header, if the host is not among those that do.
    pub(crate) fn other_with_header(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let is_it = |it: &&str| name == *it || (it.ends_with('/') && name.starts_with(it));
        let (systems, _) = HEADERS.iter().find(|(_, names)| names.iter().any(is_it))?;
        systems.first().copied().filter(|_| !systems.contains(&Self::host()))
    }

    /// A system other than the host that a word of this name of a folder or a file stands for.
    pub(super) fn other_named_in(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let is_in = |word: &&str| {
            name.split(['_', '-', '.']).any(|it| it == *word)
                || (word.ends_with("32") && name.starts_with(word))
        };
        let named = FOLDER_WORDS.iter().filter(|(_, words)| words.iter().any(is_in));
        let systems = Vec::from_iter(named.flat_map(|it| it.0));
        systems.first().map(|&&it| it).filter(|_| !systems.contains(&&Self::host()))
    }
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize].1)
    }
}
