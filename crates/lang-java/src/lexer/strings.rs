//! The value of a string literal (JLS 3.10.7).

use std::{iter::Peekable, str::Chars};

use super::Translation;

/// What the one-line `literal`, with its quotes, stands for.
pub(crate) fn string_value(literal: &str) -> String {
    let translation = Translation::of(literal);
    let mut content = translation.as_ref().map_or(literal, |it| &it.text).chars();
    let _quotes = (content.next(), content.next_back());
    let mut content = content.peekable();
    let characters = std::iter::from_fn(|| match content.next()? {
        '\\' => escaped(&mut content),
        plain => Some(plain),
    });
    characters.collect()
}

fn escaped(rest: &mut Peekable<Chars<'_>>) -> Option<char> {
    Some(match rest.next()? {
        'b' => '\u{8}',
        's' => ' ',
        't' => '\t',
        'n' => '\n',
        'f' => '\u{c}',
        'r' => '\r',
        first @ '0'..='7' => {
            let more = std::iter::from_fn(|| rest.next_if(|it| it.is_digit(8)));
            let digits = std::iter::once(first).chain(more).take(if first <= '3' { 3 } else { 2 });
            digits.fold(0, |code, digit| 8 * code + (digit as u8 - b'0')).into()
        }
        other => other,
    })
}

#[cfg(test)]
mod tests {
    use super::string_value;

    #[test]
    fn every_kind_of_escape_is_read() {
        assert_eq!(string_value(r#""a\s\"\\n\t\101\477\0\u00e9\u005cn""#), "a \"\\n\tA'7\0é\n");
    }
}
