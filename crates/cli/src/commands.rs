//! One module for each command.

mod calls;
mod check;
mod dump_scopes;
mod dump_syntax;
mod expand;
mod explain;
mod refs;

use std::fmt::Write;

use crate::{
    arguments::{Arguments, Command, Paths},
    session::{Session, Status},
};

pub(crate) fn run(session: &mut Session, command: Command) {
    match command {
        Command::DumpScopes { paths: Paths { paths }, format, system_headers } => {
            session.load(&paths);
            session.add_included_files(system_headers);
            dump_scopes::run(session, format);
        }
        Command::Check { paths: Paths { paths }, format, warn, allow, watch } => {
            (session.flags.warn, session.flags.allow) = (warn, allow);
            if watch {
                return check::watch::run(session, &paths, format);
            }
            session.load(&paths);
            session.add_included_files(false);
            check::run_once(session, format);
        }
        Command::Completions { shell } => {
            let (mut grammar, mut script) = (Arguments::grammar(&session.db), Vec::new());
            let program = grammar.get_name().to_owned();
            clap_complete::generate(shell, &mut grammar, program, &mut script);
            session.print(&String::from_utf8_lossy(&script));
        }
        Command::Lsp { .. } => {
            let is_orderly =
                scopewell_lsp::serve_stdio(session.db.empty_copy(), session.flags.clone());
            // The protocol asks for status 1 where the editor leaves without a `shutdown`.
            session.raise(if is_orderly { Status::Done } else { Status::FaultyProgram });
        }
        Command::Calls { paths: Paths { paths }, format } => {
            session.load(&paths);
            session.add_included_files(false);
            calls::run(session, format);
        }
        Command::Refs(Paths { paths }) => {
            session.load(&paths);
            session.print_each("", refs::rows);
        }
        Command::Explain { place, paths } => explain::run(session, &place, paths),
        Command::DumpSyntax { file } | Command::DumpHir { file } | Command::Expand { file }
            if file.is_dir() =>
        {
            session.complain(Status::BadInput, &file, "this is a folder, not a file");
        }
        Command::DumpSyntax { file } => {
            session.load(&[file]);
            session.print_each("\n", dump_syntax::tree);
        }
        Command::DumpHir { file } => {
            session.load(&[file]);
            session.print_each("\n", |out, file| out.write_str(&file.dump_hir()));
        }
        Command::Expand { file } => expand::run(session, file),
    }
}
