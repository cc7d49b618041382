//! An editor's text is UTF-16 that may hold half of a surrogate pair, which a Rust string cannot.

use std::ops::RangeInclusive;

const HIGH: RangeInclusive<u16> = 0xD800..=0xDBFF;
const LOW: RangeInclusive<u16> = 0xDC00..=0xDFFF;
const REPLACEMENT_ESCAPE: &[u8; 6] = br"\ufffd";
const REPLACEMENT: &[u8] = "\u{fffd}".as_bytes();

/// Puts U+FFFD for each lone surrogate in `json`. That is as long in every encoding, so no position
/// moves.
pub(super) fn replace_lone(json: &mut [u8]) {
    let mut at = 0;
    while let Some(found) = json.get(at..).and_then(|rest| memchr::memchr2(b'\\', 0xED, rest)) {
        at += found;
        let rest = &mut json[at..];
        at += match (escaped_unit(rest), rest.get(6..).and_then(escaped_unit)) {
            (Some(first), Some(second)) if HIGH.contains(&first) && LOW.contains(&second) => 12,
            (Some(unit), _) if HIGH.contains(&unit) || LOW.contains(&unit) => {
                overwrite(rest, REPLACEMENT_ESCAPE)
            }
            // Some editors write one without an escape, as if it were a character.
            _ if matches!(rest, [0xED, 0xA0..=0xBF, 0x80..=0xBF, ..]) => {
                overwrite(rest, REPLACEMENT)
            }
            _ => 2,
        };
    }
}

fn escaped_unit(json: &[u8]) -> Option<u16> {
    let digits = json.strip_prefix(br"\u")?.get(..4)?;
    u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}

fn overwrite(json: &mut [u8], replacement: &[u8]) -> usize {
    json[..replacement.len()].copy_from_slice(replacement);
    replacement.len()
}

#[test]
fn only_lone_surrogates_are_replaced() {
    let read = |json: &[u8]| {
        let mut json = json.to_vec();
        replace_lone(&mut json);
        serde_json::from_slice::<String>(&json).unwrap()
    };
    assert_eq!(read(br#""a\ud801\udc00 \uD801b \udc00\ud801\ud801\udc00""#), "a𐐀 �b ��𐐀");
    assert_eq!(read(br#""\\ud801 \\\ud801""#), r"\ud801 \�");
    assert_eq!(read(b"\"\xed\xa0\x81 \xed\x95\x9c\""), "� 한");
}
