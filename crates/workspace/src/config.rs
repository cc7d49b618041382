//! scopewell.toml. docs/configuration.md describes it.

mod globs;
mod settings;
mod values;

use std::path::{Path, PathBuf};

use scopewell::{
    Code, Database,
    frontend::hir::{Footprint, Stamp, plain_path},
};
use toml::{Table, Value};

pub(crate) use self::globs::Globs;
use self::values::{one_of, string, strings, table, unknown_key};
use crate::{Options, Problem, encoding_named, read::read};

/// The name of the file that marks a project's root.
#[doc(hidden)]
pub const CONFIG_FILE: &str = "scopewell.toml";

const OWN_KEYS: [&str; 5] = ["exclude", "encoding", "warn", "allow", "languages"];

/// The nearest scopewell.toml in or above `path`.
#[doc(hidden)]
pub fn find_config(path: &Path) -> Option<PathBuf> {
    config_places(path).into_iter().find(|it| it.is_file())
}

/// Notes the places at which [`find_config`] looks.
pub(crate) fn note_config_places(footprint: &mut Footprint, path: &Path) {
    for place in config_places(path) {
        let stamp = *footprint.stamps.entry(place).or_insert_with_key(|it| Stamp::of(it));
        if stamp.exists() && !stamp.is_folder() {
            break;
        }
    }
}

fn config_places(path: &Path) -> Vec<PathBuf> {
    plain_path(path).ancestors().map(|folder| folder.join(CONFIG_FILE)).collect()
}

#[derive(Default)]
pub(crate) struct Config {
    root: PathBuf,
    excluded: Option<Globs>,
    languages: Vec<(Globs, String)>,
    pub(crate) options: Options,
}

impl Config {
    pub(crate) fn read(db: &Database, path: &Path) -> Result<Self, Problem> {
        let text = read(path, encoding_rs::UTF_8).map_err(|it| Problem::new(path, it))?.text;
        let entries: Table = text.parse().map_err(|it| Problem::new(path, in_words(&it, &text)))?;
        let mut config = Self { root: path.parent().unwrap_or(path).into(), ..Self::default() };
        for (key, value) in &entries {
            config.enter(db, key, value).map_err(|cause| Problem::new(path, cause))?;
        }
        Ok(config)
    }

    fn enter(&mut self, db: &Database, key: &str, value: &Value) -> Result<(), String> {
        match key {
            "exclude" => self.excluded = Some(Globs::new(&self.root, &strings(key, value)?)?),
            "encoding" => {
                let encoding = encoding_named(&string(key, value)?);
                self.options.encoding = Some(encoding.map_err(|it| format!("`{key}`: {it}"))?);
            }
            "warn" => self.options.warn = warning_codes(db, key, value)?,
            "allow" => self.options.allow = warning_codes(db, key, value)?,
            "languages" => self.languages = languages(db, table(key, value)?, &self.root)?,
            _ if db.languages().any(|language| language == key) => {
                self.options.settings.extend(settings::of(
                    db,
                    key,
                    table(key, value)?,
                    &self.root,
                )?);
            }
            _ => {
                let tables = db.languages().filter(|it| !db.settings_of(it).is_empty());
                return Err(unknown_key(key, OWN_KEYS.into_iter().chain(tables)));
            }
        }
        Ok(())
    }

    pub(crate) fn exclusions(&self) -> Option<Globs> {
        self.excluded.clone()
    }

    /// The language of the last glob that matches.
    pub(crate) fn language_of(&self, path: &Path) -> Option<&str> {
        let matching = self.languages.iter().rfind(|(glob, _)| glob.cover(path, false));
        matching.map(|(_, language)| language.as_str())
    }
}

fn languages(db: &Database, by_glob: &Table, root: &Path) -> Result<Vec<(Globs, String)>, String> {
    let entry = |(glob, value): (&String, &Value)| {
        let key = format!("languages.\"{glob}\"");
        let language = one_of(&key, string(&key, value)?, db.languages())?;
        Ok((Globs::new(root, std::slice::from_ref(glob))?, language))
    };
    by_glob.iter().map(entry).collect()
}

fn warning_codes(db: &Database, key: &str, value: &Value) -> Result<Vec<String>, String> {
    let codes = strings(key, value)?.into_iter();
    codes.map(|code| one_of(key, code, db.warning_codes().map(Code::as_str))).collect()
}

fn in_words(error: &toml::de::Error, text: &str) -> String {
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    format!("line {}: {}", before.matches('\n').count() + 1, error.message())
}
