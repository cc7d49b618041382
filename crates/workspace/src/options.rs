//! What flags and scopewell.toml can both say.

use encoding_rs::Encoding;
use scopewell::{Code, Database, frontend::SettingForm, passes::Warnings};

/// How to read and check a project.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The language of every file, whatever its name.
    pub language: Option<String>,
    /// The encoding of files without a byte order mark.
    pub encoding: Option<&'static Encoding>,
    /// The names and values of the front ends' settings.
    pub settings: Vec<(&'static str, String)>,
    /// The codes of the warnings to add.
    pub warn: Vec<String>,
    /// The codes of the warnings to leave out.
    pub allow: Vec<String>,
}

impl Options {
    /// These options, with those of `file` wherever these say nothing.
    pub(crate) fn over(&self, file: &Self, db: &Database) -> Self {
        // Of two values the later one wins, but of two folders to search the earlier one.
        let is_searched = |name| {
            db.settings().any(|it| it.name == name && it.form == SettingForm::SearchedFolder)
        };
        let (last, first): (Vec<_>, _) =
            file.settings.iter().cloned().partition(|&(name, _)| is_searched(name));
        let unopposed = file.allow.iter().filter(|code| !self.warn.contains(code));
        Self {
            language: self.language.clone(),
            encoding: self.encoding.or(file.encoding),
            settings: [first, self.settings.clone(), last].concat(),
            warn: [&file.warn[..], &self.warn].concat(),
            allow: unopposed.chain(&self.allow).cloned().collect(),
        }
    }

    pub(crate) fn warnings(&self, db: &Database) -> Warnings {
        let named = |names: &[String]| -> Vec<Code> {
            db.warning_codes().filter(|code| names.iter().any(|it| it == code.as_str())).collect()
        };
        let warned = named(&self.warn).into_iter().fold(Warnings::new(), Warnings::warn);
        named(&self.allow).into_iter().fold(warned, Warnings::allow)
    }
}

/// The encoding with this WHATWG label.
///
/// # Errors
///
/// If there is none; the text says what was expected.
#[doc(hidden)]
pub fn encoding_named(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected an encoding's label, such as utf-8, latin1, shift_jis or utf-16le")
}
