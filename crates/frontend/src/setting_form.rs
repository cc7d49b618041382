//! What a setting's value is, for those who read it from a file and not from a flag.

use crate::Setting;

/// What a [`Setting`]'s value is. Its [`value_name`](Setting::value_name) tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingForm {
    /// `FILE` or `DIR`: in a project's configuration, it counts from the project's root.
    Path,
    /// `PATHS`: a list of those, or `@` and a file that holds the list.
    Paths,
    /// `PROGRAM`: something to run, or `none`. A project's own files may not choose it.
    Program,
    /// Anything else.
    Text,
}

impl Setting {
    /// Whether its values are folders that are searched in order.
    pub fn is_search_path(&self) -> bool {
        self.is_repeated && self.value_name == "DIR"
    }

    /// What its value is.
    pub fn form(&self) -> SettingForm {
        match self.value_name {
            "FILE" | "DIR" => SettingForm::Path,
            "PATHS" => SettingForm::Paths,
            "PROGRAM" => SettingForm::Program,
            _ => SettingForm::Text,
        }
    }
}
