//! The `#pragma pack` that is in force for a struct or a union.

use scopewell_frontend::syntax::ast::AstNode;

use crate::{
    generated::{Kind, ast},
    unit::packing_in,
};

/// The largest alignment that a member may have, in bytes. As in gcc, the closing brace decides.
pub(super) fn packing(list: &ast::MemberList) -> Option<u8> {
    let closer = list.syntax().last_token().filter(|it| it.kind() == Kind::RBrace)?;
    let note = closer.prev_token().filter(|it| it.kind() == Kind::Comment)?;
    packing_in(note.text())
}
