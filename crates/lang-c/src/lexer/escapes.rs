//! Escape sequences (6.4.4.4), and universal character names in literals and in identifiers (6.4.3).

use std::ops::RangeInclusive;

const INCOMPLETE: &str = "`\\u` needs four hexadecimal digits, and `\\U` eight";
const INVALID: &str = "a universal character name cannot stand for this character";

/// What C11's annex D allows in an identifier, within the first plane.
#[rustfmt::skip]
const IN_IDENTIFIERS: &[RangeInclusive<u32>] = &[
    0x24..=0x24, 0xA8..=0xA8, 0xAA..=0xAA, 0xAD..=0xAD, 0xAF..=0xAF, 0xB2..=0xB5, 0xB7..=0xBA,
    0xBC..=0xBE, 0xC0..=0xD6, 0xD8..=0xF6, 0xF8..=0x167F, 0x1681..=0x180D, 0x180F..=0x1FFF,
    0x200B..=0x200D, 0x202A..=0x202E, 0x203F..=0x2040, 0x2054..=0x2054, 0x2060..=0x218F,
    0x2460..=0x24FF, 0x2776..=0x2793, 0x2C00..=0x2DFF, 0x2E80..=0x2FFF, 0x3004..=0x3007,
    0x3021..=0x302F, 0x3031..=0xD7FF, 0xF900..=0xFD3D, 0xFD40..=0xFDCF, 0xFDF0..=0xFE44,
    0xFE47..=0xFFFD,
];
/// Those of them that combine with the character before.
const NOT_AT_THE_START: &[RangeInclusive<u32>] =
    &[0x300..=0x36F, 0x1DC0..=0x1DFF, 0x20D0..=0x20FF, 0xFE20..=0xFE2F];

/// What is wrong with the first faulty escape of a string or a character constant. Only C23 lets a
/// universal character name stand for a basic character there.
pub(crate) fn escape_fault(text: &str, is_c23: bool) -> Option<&'static str> {
    let mut rest = text;
    while let Some((_, escape)) = rest.split_once('\\') {
        match escape.as_bytes() {
            [b'x', next, ..] if !next.is_ascii_hexdigit() => {
                return Some("`\\x` needs a hexadecimal digit");
            }
            [b'u' | b'U', ..] => match universal_name(escape) {
                None => return Some(INCOMPLETE),
                Some((code, _)) if is_reserved(code) && !(is_c23 && code < 0xA0) => {
                    return Some(INVALID);
                }
                Some(_) => {}
            },
            _ => {}
        }
        rest = escape.strip_prefix('\\').unwrap_or(escape);
    }
    None
}

/// The identifier `written` with a character in place of each universal character name, since both
/// spellings are one name.
pub(super) fn plain_identifier(written: &str) -> Result<String, &'static str> {
    let (mut plain, mut rest) = (String::new(), written);
    while let Some((before, escape)) = rest.split_once('\\') {
        plain.push_str(before);
        let (code, after) = universal_name(escape).ok_or(INCOMPLETE)?;
        let character = char::from_u32(code).filter(|_| !is_reserved(code)).ok_or(INVALID)?;
        let is_among = |ranges: &[RangeInclusive<u32>]| ranges.iter().any(|it| it.contains(&code));
        let is_in_later_plane = (0x1_0000..0xF_0000).contains(&code) && code & 0xFFFF < 0xFFFE;
        if !is_in_later_plane && !is_among(IN_IDENTIFIERS) {
            return Err("a name cannot have this character");
        } else if plain.is_empty() && is_among(NOT_AT_THE_START) {
            return Err("a name cannot start with this character");
        }
        plain.push(character);
        rest = after;
    }
    Ok(plain + rest)
}

/// The number that `escape` gives, which follows a backslash, and the text after it.
fn universal_name(escape: &str) -> Option<(u32, &str)> {
    let length = if escape.starts_with('u') { 4 } else { 8 };
    let (digits, after) = escape.strip_prefix(['u', 'U'])?.split_at_checked(length)?;
    let code = digits.chars().try_fold(0, |sum, it| Some(sum << 4 | it.to_digit(16)?))?;
    Some((code, after))
}

fn is_reserved(code: u32) -> bool {
    matches!(code, ..0xA0 | 0xD800..0xE000 | 0x8000_0000..) && !matches!(code, 0x24 | 0x40 | 0x60)
}

/// Whether a word has a universal character name that is an error even where the word is never used.
pub(crate) fn has_reserved_name(word: &str) -> bool {
    !word.contains(['"', '\'']) && plain_identifier(word) == Err(INVALID)
}
