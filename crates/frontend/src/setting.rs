//! What a user can tell a front end, by a flag or in a project's configuration.

/// Something that a front end needs to be told, such as where libraries are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// Its name, which is also its option's after the `--`.
    pub name: &'static str,
    /// What stands for its value in the command's help.
    pub value_name: &'static str,
    /// One line of help.
    pub help: &'static str,
    /// How the language's compilers spell the option, such as `-I`. The command takes that too.
    pub flag: Option<&'static str>,
    /// Whether it has a list of values, which [`repeated_settings`](crate::hir::repeated_settings) gives.
    pub is_repeated: bool,
    /// The values that it can have. If none is listed, it can have any.
    pub values: &'static [&'static str],
    /// What its value is.
    pub form: SettingForm,
}

impl Setting {
    /// A setting whose value is any text.
    pub const fn new(name: &'static str, value_name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            value_name,
            help,
            flag: None,
            is_repeated: false,
            values: &[],
            form: SettingForm::Text,
        }
    }

    /// Says what its value is, which matters where it is read from a project's own file.
    #[must_use]
    pub const fn form(self, form: SettingForm) -> Self {
        Self { form, ..self }
    }

    /// Sets how compilers spell the option.
    #[must_use]
    pub const fn flag(self, flag: &'static str) -> Self {
        Self { flag: Some(flag), ..self }
    }

    /// Gives it a list of values.
    #[must_use]
    pub const fn repeated(self) -> Self {
        Self { is_repeated: true, ..self }
    }

    /// Allows it only these values.
    #[must_use]
    pub const fn one_of(self, values: &'static [&'static str]) -> Self {
        Self { values, ..self }
    }
}

/// What a [`Setting`]'s value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SettingForm {
    /// A file or a folder. In a project's configuration, it counts from the project's root.
    Path,
    /// Like a [`Path`](Self::Path), for folders that are searched in order. Those of flags come first.
    SearchedFolder,
    /// A list of paths, or `@` and a file that holds the list.
    Paths,
    /// Something to run, or `none`. A project's own files may not choose it.
    Program,
    /// Anything else.
    Text,
}
