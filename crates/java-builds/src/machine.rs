//! What a build's meaning depends on besides its own files.

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
};

/// The user's machine, as far as a build tool would ask about it.
#[derive(Clone, Debug, Default)]
pub struct Machine {
    /// The user's home folder.
    pub home: Option<PathBuf>,
    /// The environment's variables.
    pub variables: BTreeMap<String, String>,
    /// The home of the JDK.
    pub jdk: Option<PathBuf>,
    /// The JDK's feature release, such as 8 or 21.
    pub jdk_release: Option<u32>,
}

impl Machine {
    /// The machine that this process runs on, with this JDK.
    pub fn current(jdk: Option<PathBuf>, jdk_release: Option<u32>) -> Self {
        let text = |(name, value): (std::ffi::OsString, std::ffi::OsString)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        };
        let variables = env::vars_os().filter_map(text).collect();
        Self { home: env::home_dir(), variables, jdk, jdk_release }
    }

    /// The path in the variable `name`, unless that is empty.
    pub(crate) fn path_in(&self, name: &str) -> Option<&Path> {
        self.variables.get(name).filter(|it| !it.is_empty()).map(Path::new)
    }
}
