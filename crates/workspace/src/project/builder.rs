//! What the command's flags say, for a program that opens a project.

use std::path::Path;

use scopewell::{Code, Database};

use crate::{Options, Problem, Project, Workspace, encoding_named};

/// Opens a [`Project`] with other languages or options than the usual ones. As a flag does, each option
/// wins over scopewell.toml.
///
/// ```no_run
/// use scopewell::Code;
/// use scopewell_workspace::Project;
///
/// let project = Project::builder().set("release", "17").warn(Code::UNUSED).open(["src", "tests"])?;
/// # Ok::<(), scopewell_workspace::Problem>(())
/// ```
#[derive(Debug, Default)]
#[must_use]
pub struct ProjectBuilder {
    languages: Option<Database>,
    encoding: Option<String>,
    flags: Options,
}

impl ProjectBuilder {
    /// Takes the languages and the lints of `db`, in place of the languages that come with the library.
    /// Its files and its settings are not taken.
    pub fn languages_of(self, db: &Database) -> Self {
        Self { languages: Some(db.empty_copy()), ..self }
    }

    /// Reads every file as the language with this name, as `--lang` does.
    pub fn read_as(mut self, language: impl Into<String>) -> Self {
        self.flags.language = Some(language.into());
        self
    }

    /// Gives the encoding of files with no byte order mark, as `--encoding` does.
    pub fn encoding(self, label: impl Into<String>) -> Self {
        Self { encoding: Some(label.into()), ..self }
    }

    /// Gives a value to a language's [setting](Database::settings), which has the long name of its flag.
    pub fn set(mut self, setting: &'static str, value: impl Into<String>) -> Self {
        self.flags.settings.push((setting, value.into()));
        self
    }

    /// Asks for a warning or a lint, as `--warn` does.
    pub fn warn(mut self, code: Code) -> Self {
        self.flags.warn.push(code.to_string());
        self
    }

    /// Leaves a warning or a lint out, as `--allow` does.
    pub fn allow(mut self, code: Code) -> Self {
        self.flags.allow.push(code.to_string());
        self
    }

    /// Reads the files and folders at `paths`, and the build files around them. The scopewell.toml is the
    /// nearest to the first path.
    ///
    /// # Errors
    ///
    /// If an option or scopewell.toml is faulty, or no file can be read. If only some cannot, those are
    /// the project's [`problems`](Project::problems).
    pub fn open(
        mut self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Project, Problem> {
        let db = self.languages.unwrap_or_default();
        let encoding = self.encoding.as_deref().map(encoding_named).transpose();
        self.flags.encoding = encoding.map_err(|it| Problem::new(Path::new("encoding"), it))?;
        for code in self.flags.warn.iter().chain(&self.flags.allow) {
            if !db.warning_codes().any(|it| it.as_str() == code) {
                return Err(Problem::new(Path::new(code), "no warning or lint has this code"));
            }
        }
        let paths = paths.into_iter().map(|it| it.as_ref().to_owned()).collect();
        let mut project = Project::empty(db);
        project.load(Workspace::new(paths, self.flags))?;
        let is_empty = project.workspace.certain_files(&project).is_empty();
        let failure = project.problems().next().filter(|_| is_empty).cloned();
        failure.map_or(Ok(project), Err)
    }
}
