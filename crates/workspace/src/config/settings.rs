//! The table of one language's own settings.

use std::{env, path::Path};

use scopewell::{
    Database,
    frontend::{Setting, SettingForm},
};
use toml::{Table, Value};

use super::values::{one_of, string, strings, unknown_key};

/// Each setting's name and value, as if it were given as a flag in the folder `root`.
pub(super) fn of(
    db: &Database,
    language: &str,
    entries: &Table,
    root: &Path,
) -> Result<Vec<(&'static str, String)>, String> {
    let (known, mut settings) = (db.settings_of(language), Vec::new());
    for (name, value) in entries {
        let key = format!("{language}.{name}");
        let setting = known.iter().find(|it| it.name == name);
        let setting = setting.ok_or_else(|| unknown_key(&key, known.iter().map(|it| it.name)))?;
        let values = match value.as_array().filter(|_| setting.is_repeated) {
            Some(list) => list.as_slice(),
            None => std::slice::from_ref(value),
        };
        for value in values {
            settings.push((setting.name, flag_value(setting, &key, value, root)?));
        }
    }
    Ok(settings)
}

fn flag_value(setting: &Setting, key: &str, value: &Value, root: &Path) -> Result<String, String> {
    match setting.form {
        SettingForm::Path | SettingForm::SearchedFolder => {
            Ok(root.join(string(key, value)?).to_string_lossy().into_owned())
        }
        SettingForm::Paths => {
            path_list(&strings(key, value)?, root).map_err(|it| format!("`{key}`: {it}"))
        }
        // Opening a project in an editor must never run a program that the project chooses.
        SettingForm::Program if value.as_str() != Some("none") => Err(format!(
            "`{key}` can only be \"none\" here; name a program with --{}",
            setting.name
        )),
        _ if setting.values.is_empty() => string(key, value),
        _ => {
            let text =
                value.as_integer().map_or_else(|| string(key, value), |it| Ok(it.to_string()));
            one_of(key, text?, setting.values.iter().copied())
        }
    }
}

fn path_list(entries: &[String], root: &Path) -> Result<String, env::JoinPathsError> {
    if let [only] = entries
        && let Some(file) = only.strip_prefix('@')
    {
        return Ok(format!("@{}", root.join(file).display()));
    }
    let paths = entries.iter().flat_map(env::split_paths).map(|path| root.join(path));
    Ok(env::join_paths(paths)?.to_string_lossy().into_owned())
}
