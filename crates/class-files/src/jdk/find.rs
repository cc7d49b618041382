//! Finds the user's JDK, and runs no program.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use super::{Jdk, Layout, has_compiler};

/// The folders that hold JDKs, in the user's home folder.
const USER_FOLDERS: [&str; 6] = [
    ".sdkman/candidates/java",
    ".asdf/installs/java",
    ".local/share/mise/installs/java",
    ".jenv/versions",
    ".jdks",
    "Library/Java/JavaVirtualMachines",
];
const SYSTEM_FOLDERS: [&str; 4] =
    ["/usr/lib/jvm", "/usr/lib64/jvm", "/usr/java", "/Library/Java/JavaVirtualMachines"];
/// The folders that hold JDKs, in `Program Files`.
const VENDOR_FOLDERS: [&str; 6] =
    ["Java", "Eclipse Adoptium", "Microsoft", "Amazon Corretto", "Zulu", "BellSoft"];

/// The home of the user's JDK.
///
/// It is `JAVA_HOME`, or else that of the first `java` or `javac` on `PATH` that lies in a JDK. A full
/// JDK is preferred to a mere runtime. If `PATH` has only shims or launchers, it is the newest JDK in
/// the usual installation folders.
///
/// A wrong `JAVA_HOME` is returned as it is, so that opening it tells the user.
pub fn find_jdk() -> Option<PathBuf> {
    if let Some(home) = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
        return Some(home.into());
    }
    search(&env::var_os("PATH")?, &installation_folders())
}

fn search(path: &OsStr, installation_folders: &[PathBuf]) -> Option<PathBuf> {
    let (mut runtime, mut has_shim) = (None, false);
    for program in env::split_paths(path).flat_map(|it| programs_in(&it)) {
        match home_of(&program) {
            Some(home) if has_compiler(&home) => return Some(home),
            Some(home) => runtime = runtime.or(Some(home)),
            None => has_shim = true,
        }
    }
    runtime.or_else(|| has_shim.then(|| newest_in(installation_folders))?)
}

fn programs_in(folder: &Path) -> Vec<PathBuf> {
    let found = ["java", "javac"].map(|name| which::which_in_global(name, Some(folder)));
    found.into_iter().flatten().flatten().collect()
}

/// `None` for a shim or a launcher, which lies in no JDK.
fn home_of(program: &Path) -> Option<PathBuf> {
    Some(jdk_at(program.canonicalize().ok()?.parent()?.parent()?)?.home)
}

fn jdk_at(folder: &Path) -> Option<Jdk> {
    Some(Jdk::at(folder)).filter(|it| Layout::of(&it.home).is_some())
}

/// Which JDK a shim would start can't be told. The newest is the least likely to lack a class.
fn newest_in(folders: &[PathBuf]) -> Option<PathBuf> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let jdks = entries.filter_map(|it| jdk_at(&it.path()));
    let (_, _, home) = jdks.map(|it| (has_compiler(&it.home), it.release(), it.home)).max()?;
    Some(home)
}

fn installation_folders() -> Vec<PathBuf> {
    let mut folders = SYSTEM_FOLDERS.map(PathBuf::from).to_vec();
    if let Some(home) = env::home_dir() {
        folders.extend(USER_FOLDERS.map(|it| home.join(it)));
    }
    if let Some(programs) = env::var_os("ProgramFiles") {
        folders.extend(VENDOR_FOLDERS.map(|it| Path::new(&programs).join(it)));
    }
    folders
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    /// Lays out a machine, and searches it with these folders on `PATH`.
    fn found(path: &[&str]) -> Option<String> {
        let root = tempfile::tempdir().unwrap();
        let root = root.path().canonicalize().unwrap();
        let write = |name: String, text: &str| {
            let file = root.join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, text).unwrap();
            fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
        };
        for (home, version) in [("all/9", 9), ("all/21.jdk/Contents/Home", 21), ("all/runtime", 25)]
        {
            write(format!("{home}/lib/modules"), "");
            write(format!("{home}/release"), &format!("JAVA_VERSION=\"{version}\""));
            write(format!("{home}/bin/java"), "");
            if home != "all/runtime" {
                write(format!("{home}/bin/javac"), "");
            }
        }
        write("shims/java".into(), "");
        fs::create_dir(root.join("links")).unwrap();
        symlink(root.join("all/9/bin/java"), root.join("links/java")).unwrap();
        let path = env::join_paths(path.iter().map(|it| root.join(it))).unwrap();
        let home = search(&path, &[root.join("all")])?;
        Some(home.strip_prefix(root).unwrap().display().to_string())
    }

    #[test]
    fn a_full_jdk_on_the_path_wins_over_shims_and_runtimes() {
        assert_eq!(found(&["shims", "all/runtime/bin", "links"]).unwrap(), "all/9");
        assert_eq!(found(&["shims", "all/runtime/bin"]).unwrap(), "all/runtime");
    }

    #[test]
    fn installation_folders_are_searched_only_behind_a_shim() {
        assert_eq!(found(&["shims"]).unwrap(), "all/21.jdk/Contents/Home");
        assert_eq!(found(&["elsewhere"]), None);
    }
}
