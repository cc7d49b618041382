//! Version catalogs, and the properties files beside them.

use std::collections::BTreeMap;

use toml::{Table, Value};

/// The entries of a catalog, by their accessors, such as `junit.api` or `versions.junit`.
///
/// A version is its own text, a library is `group:artifact:version`, and a plugin is `id:version`.
#[derive(Default)]
pub(super) struct Catalog {
    entries: BTreeMap<String, String>,
    bundles: BTreeMap<String, Vec<String>>,
}

impl Catalog {
    /// Adds the entries of a TOML file, or gives the line and the description of its first mistake.
    pub(super) fn read(&mut self, text: &str) -> Result<(), (u32, String)> {
        let line_at =
            |offset| text.bytes().take(offset).filter(|it| *it == b'\n').count() as u32 + 1;
        let file: Table = text.parse().map_err(|error: toml::de::Error| {
            (line_at(error.span().map_or(0, |it| it.start)), error.message().trim().to_owned())
        })?;
        let mut mistake = None;
        for section in ["versions", "libraries", "plugins", "bundles"] {
            for (alias, value) in file.get(section).and_then(Value::as_table).into_iter().flatten()
            {
                if self.read_entry(section, alias, value).is_none() && mistake.is_none() {
                    let start = text.find(&format!("[{section}]")).unwrap_or(0);
                    let line = line_at(start + offset_of_key(&text[start..], alias));
                    mistake =
                        Some((line, format!("`{alias}` is incomplete, or refers to no entry")));
                }
            }
        }
        mistake.map_or(Ok(()), Err)
    }

    fn read_entry(&mut self, section: &str, alias: &str, value: &Value) -> Option<()> {
        let field = |name: &str| value.get(name).and_then(Value::as_str);
        let version = || value.get("version").map_or(Some(String::new()), |it| self.version(it));
        match (section, value) {
            ("versions", _) => self.add(&format!("versions.{alias}"), self.version(value)?),
            ("plugins", Value::String(text)) => self.add(&format!("plugins.{alias}"), text.clone()),
            ("plugins", _) => {
                self.add(&format!("plugins.{alias}"), format!("{}:{}", field("id")?, version()?));
            }
            ("bundles", _) => {
                let members = value.as_array()?.iter().filter_map(Value::as_str);
                self.add_bundle(alias, members.map(String::from).collect());
            }
            (_, Value::String(text)) => self.add(alias, text.clone()),
            _ => {
                let parts = || Some(format!("{}:{}", field("group")?, field("name")?));
                let module = field("module").map(String::from).or_else(parts)?;
                self.add(alias, format!("{module}:{}", version()?));
            }
        }
        Some(())
    }

    fn version(&self, value: &Value) -> Option<String> {
        let field = |name: &str| value.get(name).and_then(Value::as_str);
        if let Some(reference) = field("ref") {
            return self.entry(&format!("versions.{reference}")).map(String::from);
        }
        let preferred = field("prefer").unwrap_or_default();
        Some(match field("strictly") {
            Some(strict) => format!("{strict}!!{preferred}"),
            None => value.as_str().or(field("require")).unwrap_or(preferred).into(),
        })
    }

    pub(super) fn add(&mut self, alias: &str, value: String) {
        self.entries.insert(accessor(alias), value);
    }

    pub(super) fn add_bundle(&mut self, alias: &str, members: Vec<String>) {
        self.bundles.insert(accessor(&format!("bundles.{alias}")), members);
    }

    pub(super) fn entry(&self, alias: &str) -> Option<&str> {
        self.entries.get(&accessor(alias)).map(String::as_str)
    }

    /// The libraries of `bundles.NAME`. One that the catalog lacks is `None`.
    pub(super) fn bundle(&self, alias: &str) -> Option<Vec<Option<&str>>> {
        Some(self.bundles.get(&accessor(alias))?.iter().map(|it| self.entry(it)).collect())
    }
}

/// Gradle's accessors treat the three separators alike, and start each part with a small letter.
fn accessor(alias: &str) -> String {
    Vec::from_iter(alias.split(['-', '_', '.']).map(super::model::uncapitalized)).join(".")
}

fn offset_of_key(text: &str, key: &str) -> usize {
    let is_other =
        |line: &&str| line.split('=').next().map(|it| it.trim().trim_matches('"')) != Some(key);
    text.split_inclusive('\n').take_while(is_other).map(str::len).sum()
}

/// The keys and values of a .properties file.
pub(super) fn properties(text: &str) -> Vec<(String, String)> {
    let joined = text.replace("\r\n", "\n").replace("\\\\", "\0").replace("\\\n", "");
    let entry = |line: &str| {
        let (key, value) = line.split_once(['=', ':', ' ', '\t'])?;
        let value = value.trim_start().trim_start_matches(['=', ':']).trim();
        Some((key.to_owned(), value.replace('\\', "").replace('\0', "\\")))
    };
    joined
        .lines()
        .map(str::trim_start)
        .filter(|it| !it.starts_with(['#', '!']))
        .filter_map(entry)
        .collect()
}
