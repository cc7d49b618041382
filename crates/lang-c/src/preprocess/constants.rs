//! The values of constants and strings.

/// The low 64 bits of an integer constant and its suffix, or `None` for any other number.
pub(crate) fn integer_value(text: &str) -> Option<(u64, String)> {
    let text = text.replace('\'', "").to_ascii_lowercase();
    let (radix, digits, suffix) = parts_of_integer(&text);
    let is_integer =
        !digits.is_empty() && matches!(suffix.trim_matches('u'), "" | "l" | "ll" | "wb");
    let values = digits.chars().filter_map(|it| it.to_digit(radix));
    let value =
        values.fold(0_u64, |sum, it| sum.wrapping_mul(radix.into()).wrapping_add(it.into()));
    is_integer.then(|| (value, suffix.to_owned()))
}

/// Whether an integer constant needs more than 64 bits.
pub(crate) fn is_too_large(text: &str) -> bool {
    text.len() > 16 && {
        let text = text.replace('\'', "").to_ascii_lowercase();
        let (radix, digits, _) = parts_of_integer(&text);
        u64::from_str_radix(digits, radix).is_err()
    }
}

/// The base, the digits and the rest of a number in lower case.
fn parts_of_integer(text: &str) -> (u32, &str, &str) {
    let (radix, rest) = match text.as_bytes() {
        [b'0', b'x', ..] => (16, &text[2..]),
        [b'0', b'b', ..] => (2, &text[2..]),
        [b'0', ..] => (8, text),
        _ => (10, text),
    };
    let (digits, suffix) =
        rest.split_at(rest.find(|it: char| !it.is_digit(radix)).unwrap_or(rest.len()));
    (radix, digits, suffix)
}

/// The value of a character constant, as gcc gives it where `char` has a sign.
pub(crate) fn character_value(text: &str) -> i64 {
    let units = character_units(text);
    match (text.starts_with('\''), &units[..]) {
        (true, &[only]) => i64::from(only as i8),
        (true, _) => i64::from(units.iter().fold(0_u32, |sum, it| (sum << 8) | (it & 0xff)) as i32),
        (false, _) => units.last().map_or(0, |&last| last.into()),
    }
}

/// The characters of a character constant. Without a prefix those are bytes, in UTF-8.
pub(crate) fn character_units(text: &str) -> Vec<u32> {
    let (prefix, rest) = text.split_once('\'').unwrap_or_default();
    let (mut rest, mut units) = (rest.strip_suffix('\'').unwrap_or(rest), Vec::new());
    while let Some(part) = next_part(&mut rest) {
        match part {
            Spelled::Character(it) if prefix.is_empty() => {
                units.extend(it.encode_utf8(&mut [0; 4]).bytes().map(u32::from))
            }
            other => units.push(other.into()),
        }
    }
    units
}

/// What a character or an escape in quotes stands for.
#[derive(Clone, Copy)]
pub(crate) enum Spelled {
    /// A character, which may take several units.
    Character(char),
    /// The one unit that an octal or a hexadecimal escape gives.
    Unit(u32),
}

impl From<Spelled> for u32 {
    fn from(part: Spelled) -> Self {
        match part {
            Spelled::Character(it) => it.into(),
            Spelled::Unit(it) => it,
        }
    }
}

/// What a string literal is made of.
pub(crate) fn string_parts(text: &str) -> impl Iterator<Item = Spelled> {
    let (_, rest) = text.split_once('"').unwrap_or_default();
    let mut rest = rest.strip_suffix('"').unwrap_or(rest);
    std::iter::from_fn(move || next_part(&mut rest))
}

fn next_part(rest: &mut &str) -> Option<Spelled> {
    let is_number = matches!(rest.as_bytes(), [b'\\', b'x' | b'0'..=b'7', ..]);
    let code = next_character(rest)?;
    Some(
        char::from_u32(code).filter(|_| !is_number).map_or(Spelled::Unit(code), Spelled::Character),
    )
}

fn next_character(rest: &mut &str) -> Option<u32> {
    let mut characters = rest.chars();
    let (first, escaped) = (characters.next()?, characters.as_str());
    let (radix, digits, most) = match (first, characters.next()) {
        ('\\', Some('0'..='7')) => (8, escaped, 3),
        ('\\', Some('x')) => (16, characters.as_str(), usize::MAX),
        ('\\', Some('U')) => (16, characters.as_str(), 8),
        ('\\', Some('u')) => (16, characters.as_str(), 4),
        ('\\', Some(letter)) => {
            *rest = characters.as_str();
            let control = "abtnvfr".find(letter).map(|it| it as u32 + 7);
            return control.or(Some(if matches!(letter, 'e' | 'E') { 27 } else { letter.into() }));
        }
        _ => {
            *rest = escaped;
            return Some(first.into());
        }
    };
    let length = digits.chars().take(most).take_while(|it| it.is_digit(radix)).count();
    *rest = &digits[length..];
    Some(u32::from_str_radix(&digits[..length], radix).unwrap_or_default())
}
