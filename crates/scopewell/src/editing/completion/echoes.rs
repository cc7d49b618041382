//! How the text near a cursor uses each name. Code repeats itself, so a name that stands nearby, and
//! between the same signs and words, is likely to be wanted again.

use rustc_hash::FxHashMap;

use super::{Sieve, Spot};
use crate::editing::tokens::is_word_character;

/// How many bytes are read on each side of the cursor.
const REACH: usize = 24_000;
/// A word at this many bytes from the cursor counts half.
const HALF_DISTANCE: f32 = 300.0;
/// How many characters on each side of a word are compared with those at the cursor.
const COMPARED: usize = 24;
/// What a word counts for however far away it is.
const LEAST_WEIGHT: f32 = 0.05;

pub(super) struct Echoes<'db>(FxHashMap<&'db str, f32>);

impl<'db> Echoes<'db> {
    pub(super) fn around(spot: &Spot<'db>, sieve: Sieve<'_>) -> Self {
        let (text, typed) = (spot.file.text(), &spot.typed);
        let start = text.ceil_char_boundary(typed.start.saturating_sub(REACH));
        let window = &text[start..text.floor_char_boundary(typed.end + REACH)];
        let before = &window[..typed.start - start];
        let after = window[typed.end - start..].trim_start_matches(is_word_character);
        let mut weights = FxHashMap::default();
        for at in word_starts(window, spot.prefix()) {
            let rest = window[at..].trim_start_matches(is_word_character);
            let word = &window[at..window.len() - rest.len()];
            if at == before.len() || !sieve(word) {
                continue;
            }
            let nearness = 1.0 / (1.0 + at.abs_diff(before.len()) as f32 / HALF_DISTANCE);
            let led_alike = agreement(window[..at].bytes().rev(), before.bytes().rev());
            let followed_alike = agreement(rest.bytes(), after.bytes());
            *weights.entry(word).or_default() +=
                (nearness + LEAST_WEIGHT) * (1.0 + led_alike) * (1.0 + followed_alike);
        }
        Self(weights)
    }

    /// 0 for a name that is not near, and about 6 for one that is often used in just this way.
    pub(super) fn strength(&self, name: &str) -> f32 {
        self.0.get(name).map_or(0.0, |weight| (1.0 + weight / LEAST_WEIGHT).ln())
    }
}

/// Where the words of `text` start that begin with the first of the `typed` letters or with its capital.
/// With nothing typed, that is all words.
fn word_starts(text: &str, typed: &str) -> Vec<usize> {
    let is_start = |&at: &usize| {
        text.get(at..).is_some_and(|it| it.starts_with(is_word_character))
            && !text[..at].ends_with(is_word_character)
    };
    match typed.bytes().next() {
        Some(first) => memchr::memchr2_iter(first, first.to_ascii_uppercase(), text.as_bytes())
            .filter(is_start)
            .collect(),
        None => (0..text.len()).filter(is_start).collect(),
    }
}

/// For how many characters two texts are the same, white space aside.
fn agreement(one: impl Iterator<Item = u8>, other: impl Iterator<Item = u8>) -> f32 {
    let is_ink = |it: &u8| !it.is_ascii_whitespace();
    let pairs = one.filter(is_ink).zip(other.filter(is_ink));
    pairs.take(COMPARED).take_while(|(a, b)| a == b).count() as f32
}
