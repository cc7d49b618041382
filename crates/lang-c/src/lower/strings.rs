//! String literals, with the very bytes or wide units that they stand for (6.4.5).

use scopewell_frontend::{
    hir::{Builder, Carrier, Fact, Literal, NodeId, WrittenType},
    syntax::{NodeOrToken, ast::AstNode},
};

use super::literals::{prefix_of, target_of};
use crate::{
    form,
    generated::{Kind, ast},
    preprocess::{Spelled, string_parts},
    typing::primitives::CHAR,
    unit::dialect,
};

/// The macros that stay as their names in expanded text, so that a body which only moves stays the same.
const SYMBOLIC: [&str; 8] = [
    "__FILE__",
    "__FILE_NAME__",
    "__BASE_FILE__",
    "__DATE__",
    "__TIME__",
    "__TIMESTAMP__",
    "__LINE__",
    "__INCLUDE_LEVEL__",
];

/// Strings side by side are one, with the prefix that any of them has.
pub(super) fn string(b: &mut Builder<'_>, syntax: &ast::Literal) -> NodeId {
    let tokens = syntax.syntax().children_with_tokens().filter_map(NodeOrToken::into_token);
    let tokens: Vec<_> = tokens.filter(|it| it.kind() == Kind::String).collect();
    let prefix = tokens.iter().find_map(|it| prefix_of(it.text()));
    let prefix =
        prefix.filter(|&it| it != "u8" || dialect(b.db(), b.owner().unit(b.db())).is_c23());
    let element = prefix.map(|it| target_of(b).of_character(it));
    let parts = tokens.iter().flat_map(|it| string_parts(it.text()));
    let content = match element.map_or(8, |it| it.bits) {
        8 => bytes(parts),
        16 => utf16(parts),
        _ => utf32(parts),
    };
    let is_sure = syntax.unknown_macros().next().is_none()
        && tokens.iter().all(|it| is_as_written(it.text()));
    let ty = (element.is_some() || !is_sure).then(|| {
        let element = b.primitive(Some(element.map_or(&CHAR, |it| it.primitive())), syntax);
        let ty = b.ty(WrittenType::Array { element, length: None }, syntax);
        b.facts(Carrier::Type(ty), (!is_sure).then_some(Fact::Form(form::UNSURE)));
        ty
    });
    let node = b.literal(content, syntax);
    b.with_types(node, ty.as_slice())
}

/// The bytes of a file that is not in UTF-8 are lost when it is read.
fn is_as_written(text: &str) -> bool {
    let has_symbol = text.contains("__") && SYMBOLIC.iter().any(|it| text.contains(it));
    !has_symbol && !text.contains(char::REPLACEMENT_CHARACTER)
}

fn bytes(parts: impl Iterator<Item = Spelled>) -> Literal {
    let mut bytes = Vec::new();
    for part in parts {
        match part {
            Spelled::Character(it) => bytes.extend(it.encode_utf8(&mut [0; 4]).bytes()),
            Spelled::Unit(it) => bytes.push(it as u8),
        }
    }
    match String::from_utf8(bytes) {
        Ok(text) => Literal::String(text.into()),
        Err(other) => Literal::Bytes(other.into_bytes().into()),
    }
}

fn utf16(parts: impl Iterator<Item = Spelled>) -> Literal {
    let mut units = Vec::new();
    for part in parts {
        match part {
            Spelled::Character(it) => units.extend_from_slice(it.encode_utf16(&mut [0; 2])),
            Spelled::Unit(it) => units.push(it as u16),
        }
    }
    Literal::utf16(&units)
}

fn utf32(parts: impl Iterator<Item = Spelled>) -> Literal {
    let units: Vec<u32> = parts.map(u32::from).collect();
    match units.iter().copied().map(char::from_u32).collect::<Option<String>>() {
        Some(text) => Literal::String(text.into()),
        None => Literal::WideUnits(units.into()),
    }
}
