//! Which version of Java a module is written in, and compiled against.

use scopewell_frontend::{
    Setting,
    hir::{Db, ModuleId, Unit, module_of, modules, setting},
};
use scopewell_java_builds::{MISSING_POM, setting as own};

use super::jdk::jdk_release;

/// The last release whose language is known.
pub(crate) const NEWEST_RELEASE: u32 = 25;

pub(super) const RELEASE: Setting = Setting::new(
    own::RELEASE,
    "N",
    "Java: the release whose syntax and API may be used, from 8 to 25 [default: the build's]",
)
.one_of(&[
    "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22", "23",
    "24", "25",
]);

/// The versions that a build asks for. Where it does not say, anything goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Levels {
    pub(crate) syntax: Option<u32>,
    /// That of the JDK's classes.
    pub(crate) api: Option<u32>,
    /// Whether the API is that of a whole JDK, internals and all, and not that of `--release`.
    pub(super) is_whole_jdk: bool,
    pub(crate) has_preview: bool,
    /// Whether a part of the build that could not be read may ask for any version.
    is_unsure: bool,
}

impl Levels {
    pub(super) fn of(db: &dyn Db, module: Option<ModuleId>) -> Self {
        let value = |name| module.and_then(|it| modules(db)[it.0].settings.get(name));
        let number = |name| value(name).and_then(|it| it.parse().ok());
        let given = setting(db, RELEASE.name).and_then(|it| it.parse().ok());
        let release = given.or(number(own::RELEASE));
        Self {
            syntax: release.or(number(own::SOURCE)).or(number(own::TOOLCHAIN)),
            api: release.or(number(own::TOOLCHAIN)),
            is_whole_jdk: release.is_none(),
            has_preview: value(own::PREVIEW).is_some(),
            is_unsure: match module.map(|it| &modules(db)[it.0]) {
                Some(it) => {
                    it.doubt.is_some() || it.missing().any(|it| it.name.ends_with(MISSING_POM))
                }
                None => !modules(db).is_empty(),
            },
        }
    }

    /// The oldest JDK that has all of the API which the code may use.
    pub(super) fn needed_jdk(self) -> Option<u32> {
        self.api.max(self.syntax)
    }

    /// Whether the user's JDK is older than that, or may be.
    pub(super) fn may_exceed_jdk(self, db: &dyn Db) -> bool {
        let needed = self.needed_jdk().or(self.is_unsure.then_some(NEWEST_RELEASE));
        jdk_release(db).is_some_and(|own| needed > Some(own))
    }
}

#[salsa::tracked(returns(copy))]
pub(crate) fn levels_of(db: &dyn Db, unit: Unit) -> Levels {
    Levels::of(db, module_of(db, unit))
}
