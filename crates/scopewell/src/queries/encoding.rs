//! Names the encoding in the errors that undecodable bytes cause.

use scopewell_base::Project;
use scopewell_frontend::hir::Code;

use crate::Diagnostic;

/// What a decoder puts in place of bytes that are not valid.
const MARK: char = char::REPLACEMENT_CHARACTER;
/// How many bytes around a fault are searched. A line can be megabytes long, with a fault at each token.
const REACH: usize = 1000;

pub(super) fn name_if_to_blame(diagnostic: &mut Diagnostic<'_>) {
    if !is_caused_by_undecodable_bytes(diagnostic) {
        return;
    }
    let db = diagnostic.at.file().database();
    let encoding = Project::get(db).encoding(db).unwrap_or(encoding_rs::UTF_8).name();
    diagnostic.message += &format!("; some bytes here are not valid in the encoding {encoding}");
    diagnostic.help = Some(
        "give the file's encoding as --encoding LABEL, or as `encoding` in scopewell.toml"
            .to_owned(),
    );
}

/// Such bytes split a name, or stand in a faulty token. They also upset the syntax of the rest of their
/// line, since the second byte of a character can pass for a backslash.
fn is_caused_by_undecodable_bytes(diagnostic: &Diagnostic<'_>) -> bool {
    let (text, range) = (diagnostic.at.file().text(), diagnostic.at.range());
    let (Some(before), Some(after)) = (text.get(..range.start), text.get(range.end..)) else {
        return false;
    };
    if before.ends_with(MARK) || after.starts_with(MARK) {
        return true;
    }
    let near = &text[text.ceil_char_boundary(range.start.saturating_sub(REACH))..range.start];
    let earlier_in_line = near.rsplit('\n').next().unwrap_or_default();
    let own = &text[range.start..text.floor_char_boundary(range.end.min(range.start + REACH))];
    // A value of the wrong type is so whatever its strings hold.
    match diagnostic.code {
        Code::SYNTAX => own.contains(MARK) || earlier_in_line.contains(MARK),
        Code::TYPE_MISMATCH | Code::ARITY => false,
        _ => own.contains(MARK),
    }
}
