//! Tells C++, which shares the extension `.h`, from C.

use scopewell_frontend::hir::{Code, Db, Diagnostic, Span, Unit};

use crate::{
    generated::Kind,
    preprocess::{Word, scan},
};

/// The one message for a unit that holds C++.
#[salsa::tracked]
pub(super) fn foreign_code(db: &dyn Db, unit: Unit) -> Option<Diagnostic<Span>> {
    let scan = scan(db, unit);
    let index = find_foreign(&scan.stream.words)?;
    Some(Diagnostic::error(
        Code::SYNTAX,
        scan.spot(index)?.span(db),
        "this is C++, so the file is not analysed",
    ))
}

pub(super) fn find_foreign(words: &[Word]) -> Option<usize> {
    words.windows(3).position(|words| {
        words[0].kind == Kind::Name && may_follow(words[1].kind) && is_foreign(words)
    })
}

/// Spares most names a look at their spelling.
fn may_follow(second: Kind) -> bool {
    matches!(second, Kind::Name | Kind::Lt | Kind::String | Kind::Colon)
}

/// None of these words is a keyword of C, so only sequences count that no C program has.
fn is_foreign(words: &[Word]) -> bool {
    let (second, third) = (words[1], words[2]);
    match words[0].as_str() {
        "class" | "namespace" | "public" => second.kind == Kind::Name && third.kind == Kind::LBrace,
        "using" => second.as_str() == "namespace" && third.kind == Kind::Name,
        "template" => second.kind == Kind::Lt && matches!(third.as_str(), "typename" | "class"),
        "extern" => matches!(second.as_str(), "\"C\"" | "\"C++\""),
        "std" => second.kind == Kind::Colon && third.kind == Kind::Colon,
        _ => false,
    }
}
