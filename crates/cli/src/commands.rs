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
    arguments::{Command, Paths},
    session::{Session, Status},
};

pub(crate) fn run(session: &mut Session, command: Command) {
    match command {
        Command::DumpScopes { paths: Paths { paths }, format, system_headers } => {
            session.load(&paths);
            session.add_included_files(system_headers);
            dump_scopes::run(session, format);
        }
        Command::Check { paths: Paths { paths }, format, warn, allow } => {
            session.load(&paths);
            session.add_included_files(false);
            check::run(session, format, &check::warnings(&session.db, &warn, &allow));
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
