//! The command line's grammar.

use std::{env, num::NonZeroU16, path::PathBuf, str::FromStr};

use clap::{
    Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum,
    builder::PossibleValuesParser,
};
use encoding_rs::Encoding;
use scopewell::{Code, Database, Position};
use scopewell_lsp::Identity;
use scopewell_workspace::encoding_named;

use crate::settings;

const EXAMPLES: &str = "\
Examples:
  scopewell check .                                      check a project
  scopewell check --watch --warn unused src              and again after each save
  scopewell dump-scopes FILE                             print a file's scopes
  scopewell dump-scopes --format html FILE > page.html   explore them in a browser
  scopewell explain FILE:12:5                            see how one name is looked up";

/// Shows which scopes a program has, what each name in it means, and what is wrong with it.
#[derive(Parser)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) options: Options,
}

#[derive(Args)]
pub(crate) struct Options {
    /// Read the files as this language, whatever their extensions
    #[arg(long, global = true, value_name = "LANGUAGE")]
    pub(crate) lang: Option<String>,
    /// How files without a byte order mark are encoded [default: utf-8]
    #[arg(long, global = true, value_name = "LABEL", value_parser = encoding_named)]
    pub(crate) encoding: Option<&'static Encoding>,
    /// How many threads to use [default: one per core]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) threads: Option<NonZeroU16>,
    /// The front ends' own options that were given, by name.
    #[arg(skip)]
    pub(crate) settings: Vec<(&'static str, String)>,
}

#[derive(Args)]
pub(crate) struct Paths {
    /// Files, folders to search, or `-` for standard input (with --lang)
    #[arg(required = true, value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the scopes, what each declares, and what each use of a name means
    DumpScopes {
        #[command(flatten)]
        paths: Paths,
        /// How to print them
        #[arg(long, value_enum, default_value_t)]
        format: ScopesFormat,
        /// Show the system's headers too, after the files that include them
        #[arg(long)]
        system_headers: bool,
    },
    /// Print errors and warnings, and exit with status 1 if there is an error
    Check {
        #[command(flatten)]
        paths: Paths,
        /// How to print them
        #[arg(long, value_enum, default_value_t)]
        format: CheckFormat,
        /// Add `unused`, `shadowed`, `deprecated`, `unreachable`, `uninitialized`, C's `format` or a lint, or undo scopewell.toml's `allow`
        #[arg(long, value_name = "CODE", value_delimiter = ',')]
        warn: Vec<String>,
        /// Do not give this warning, or run this lint
        #[arg(long, value_name = "CODE", value_delimiter = ',')]
        allow: Vec<String>,
        /// Keep running, and check again after each save
        #[arg(long)]
        watch: bool,
        /// First apply the fixes that have one certain form, and rewrite the files
        #[arg(long, conflicts_with = "watch")]
        fix: bool,
    },
    /// Print the modules, libraries and flags that were found, and what is missing
    Project {
        /// Files, or folders to search
        #[arg(value_name = "PATH", default_value = ".")]
        paths: Vec<PathBuf>,
        /// How to print them
        #[arg(long, value_enum, default_value_t)]
        format: ProjectFormat,
    },
    /// Print which functions call which, and the groups of recursive ones
    Calls {
        #[command(flatten)]
        paths: Paths,
        /// How to print them
        #[arg(long, value_enum, default_value_t)]
        format: CallsFormat,
    },
    /// Print the control-flow graph of each function
    Flow {
        /// A file, or `-` for standard input (with --lang)
        file: PathBuf,
        /// Print only those of the functions with this name, such as `add` or `List.add`
        #[arg(long, value_name = "NAME")]
        function: Option<String>,
        /// How to print them
        #[arg(long, value_enum, default_value_t)]
        format: FlowFormat,
    },
    /// Print a row for each use of a name: its place, the name, and its declaration's place
    Refs(Paths),
    /// Write an index of definitions and references in the SCIP format, for code search
    Index {
        #[command(flatten)]
        paths: Paths,
        /// Where to write it, or `-` for standard output
        #[arg(long, value_name = "FILE", default_value = "index.scip")]
        output: PathBuf,
    },
    /// Print a row for each expression: its range, its type, and any type that it is converted to
    Types {
        #[command(flatten)]
        paths: Paths,
        /// Replace each name for a type, such as C's `size_t`, with the type that it stands for
        #[arg(long)]
        plain: bool,
        /// Print a row for each field instead: its place, its name, and its offset in bits
        #[arg(long, conflicts_with = "plain")]
        offsets: bool,
    },
    /// Show how the name at one place was looked up, scope by scope
    Explain {
        /// Any character of the name
        #[arg(value_name = "FILE:LINE:COL", allow_hyphen_values = true)]
        place: Place,
        /// The rest of the project
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Print the lossless syntax tree
    DumpSyntax {
        /// A file, or `-` for standard input (with --lang)
        file: PathBuf,
    },
    /// Print the HIR that the file is lowered to
    DumpHir {
        /// A file, or `-` for standard input (with --lang)
        file: PathBuf,
    },
    /// Print a file after preprocessing
    Expand {
        /// A file, or `-` for standard input (with --lang)
        file: PathBuf,
    },
    /// Print a script that completes this command in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Speak the Language Server Protocol on standard input and output
    Lsp {
        /// Changes nothing; some editors always pass it
        #[arg(long, hide = true)]
        stdio: bool,
    },
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum ScopesFormat {
    /// Nested scopes, with declarations and uses in source order
    #[default]
    Tree,
    /// A row for each symbol: name, type, scope, and the lines on which it occurs
    Table,
    /// The symbol table as the language's course prints it
    Report,
    /// Scopes, symbols and uses, for programs
    Json,
    /// A picture, for Graphviz
    Dot,
    /// A page that shows the source beside its scopes, and explains each name that is clicked
    Html,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub(crate) enum CheckFormat {
    /// With the source lines and hints
    #[default]
    Human,
    /// One line each
    Short,
    /// For programs
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations, for GitHub Actions
    Github,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum ProjectFormat {
    /// For people
    #[default]
    Text,
    /// Each unit's flags, for programs
    Json,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum CallsFormat {
    /// A line for each function and for each recursive group
    #[default]
    Text,
    /// For programs
    Json,
    /// For Graphviz
    Dot,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum FlowFormat {
    /// Each block with its code, and the blocks that it leads to
    #[default]
    Text,
    /// A picture, for Graphviz
    Dot,
}

#[derive(Clone)]
pub(crate) struct Place {
    pub(crate) path: PathBuf,
    pub(crate) position: Position,
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |part: Option<&str>| part?.parse().ok().filter(|&number: &u32| number > 0);
        let mut parts = text.rsplitn(3, ':');
        match (number(parts.next()), number(parts.next()), parts.next()) {
            (Some(column), Some(line), Some(path)) => {
                Ok(Self { path: path.into(), position: Position { line, column } })
            }
            _ => Err("expected FILE:LINE:COL, with the line and the column counted from 1"),
        }
    }
}

impl Arguments {
    pub(crate) fn parse_with(grammar: clap::Command, db: &Database) -> Self {
        let matches = grammar.get_matches_from(settings::with_two_dashes(db, env::args_os()));
        let mut arguments = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        arguments.options.settings = settings::given(db, &matches);
        arguments
    }

    /// Some options, and the values of `--lang`, `--warn` and `--allow`, come from the front ends and lints.
    pub(crate) fn grammar(db: &Database, identity: &Identity) -> clap::Command {
        let languages = PossibleValuesParser::new(db.languages());
        let takes_code = |option: Arg| {
            option.value_parser(PossibleValuesParser::new(db.warning_codes().map(Code::as_str)))
        };
        let lints = lints_section(db);
        Self::command()
            .after_help(lints.clone() + &EXAMPLES.replace("scopewell", &identity.name))
            .name(&identity.name)
            .version(&identity.version)
            .mut_arg("lang", |lang| lang.value_parser(languages))
            .mut_subcommand("check", |check| {
                let check = check.mut_arg("warn", takes_code).mut_arg("allow", takes_code);
                if lints.is_empty() { check } else { check.after_help(&lints) }
            })
            .args(db.settings().map(settings::option))
    }
}

/// The part of the help that lists the lints, if there are any.
fn lints_section(db: &Database) -> String {
    let Some(width) = db.lints().iter().map(|it| it.code().as_str().len()).max() else {
        return String::new();
    };
    let rows = db.lints().iter().map(|lint| {
        let note = if lint.is_opt_in() { " (only with --warn)" } else { "" };
        format!("  {:width$}  {}{note}\n", lint.code(), lint.summary())
    });
    format!("Lints:\n{}\n", String::from_iter(rows))
}
