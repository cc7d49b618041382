//! One module for each command.

mod calls;
mod check;
mod dump_scopes;
mod dump_syntax;
mod expand;
mod explain;
mod flow;
mod index;
mod project;
mod refs;
mod types;

use std::{
    fmt::{self, Write},
    mem::take,
    path::PathBuf,
    time::Instant,
};

use scopewell::File;

use crate::{
    arguments::{Arguments, Command, Paths},
    session::{Session, Status},
    terminal,
};

pub(crate) fn run(session: &mut Session, mut command: Command) {
    if let Command::Check { warn, allow, .. } = &mut command {
        (session.flags.warn, session.flags.allow) = (take(warn), take(allow));
    }
    match command {
        Command::DumpScopes { paths: Paths { paths }, format, system_headers } => {
            on_project(session, &paths, system_headers, |it| dump_scopes::run(it, format));
        }
        Command::Check { paths: Paths { paths }, format, watch: true, .. } => {
            do_without_huge_pages();
            check::watch::run(session, &paths, format);
        }
        Command::Check { paths: Paths { paths }, format, fix: true, .. } => {
            check::fix::run(session, &paths, format);
        }
        Command::Check { paths: Paths { paths }, format, .. } => {
            let start = Instant::now();
            if session.load(&paths) {
                check::run_once(session, format, start);
            }
        }
        Command::Project { paths, format } => {
            on_project(session, &paths, false, |it| project::run(it, format));
        }
        Command::Calls { paths: Paths { paths }, format } => {
            on_project(session, &paths, false, |it| calls::run(it, format));
        }
        Command::Refs(Paths { paths }) => {
            if session.load(&paths) {
                session.add_compiled_files();
                session.print_each("", refs::rows);
            }
        }
        Command::Index { paths: Paths { paths }, output } => index::run(session, &paths, &output),
        Command::Types { paths: Paths { paths }, plain, offsets } => {
            if session.load(&paths) {
                session.add_compiled_files();
                match offsets {
                    true => session.print_each("", types::offsets),
                    false => session.print_each("", |out, file| types::rows(out, file, plain)),
                }
            }
        }
        Command::Explain { place, paths } => explain::run(session, &place, paths),
        Command::DumpSyntax { file }
        | Command::DumpHir { file }
        | Command::Expand { file }
        | Command::Flow { file, .. }
            if file.is_dir() =>
        {
            session.complain(Status::BadInput, &file, "this is a folder, not a file");
        }
        Command::DumpSyntax { file } => print_file(session, file, dump_syntax::tree),
        Command::DumpHir { file } => {
            print_file(session, file, |out, file| out.write_str(&file.dump_hir()));
        }
        Command::Expand { file } => expand::run(session, file),
        Command::Flow { file, function, format } => {
            flow::run(session, &file, function.as_deref(), format);
        }
        Command::Completions { shell } => {
            let (mut grammar, mut script) =
                (Arguments::grammar(&session.db, &session.identity), Vec::new());
            let program = grammar.get_name().to_owned();
            clap_complete::generate(shell, &mut grammar, program, &mut script);
            session.print(&String::from_utf8_lossy(&script));
        }
        Command::Lsp { .. } => {
            do_without_huge_pages();
            let (identity, languages) = (session.identity.clone(), session.db.empty_copy());
            let is_orderly = scopewell_lsp::serve_stdio(identity, languages, session.flags.clone());
            // The protocol asks for status 1 where the editor leaves without a `shutdown`.
            session.raise(if is_orderly { Status::Done } else { Status::FaultyProgram });
        }
    }
}

/// They make a short run up to a fifth faster, and add some 20 MB, which a process that stays would keep.
fn do_without_huge_pages() {
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(true);
}

/// Runs a `command` on the files of `paths`, and on those that they include.
fn on_project(
    session: &mut Session,
    paths: &[PathBuf],
    with_system_headers: bool,
    command: impl FnOnce(&mut Session),
) {
    if session.load(paths) {
        session.add_included_files(with_system_headers);
        command(session);
    }
}

/// Prints something about one file that needs no analysis.
fn print_file(
    session: &mut Session,
    path: PathBuf,
    render: impl FnOnce(&mut String, File<'_>) -> fmt::Result,
) {
    if let Some(file) = session.load_one(&path) {
        let text = terminal::render(|out| render(out, session.db.file(file)));
        session.print(&text);
    }
}
