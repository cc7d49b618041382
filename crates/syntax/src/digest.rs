//! A key for the caches that every token goes through.

/// Stands for a short text, and is hashed and compared without a loop or a look at other memory.
// Hidden, because it is public only so that the cache of names can share it with that of tokens.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest([u64; 2]);

impl Digest {
    /// Two texts no longer than this are equal if their digests are. Of a longer one, a digest
    /// holds only the ends.
    pub const LONGEST_WHOLE: usize = 15;

    /// The digest of `text`.
    #[inline]
    pub fn of(text: &str) -> Self {
        let (bytes, length) = (text.as_bytes(), text.len() as u64);
        let [head, tail] =
            if let (Some(&head), Some(&tail)) = (bytes.first_chunk(), bytes.last_chunk()) {
                [u64::from_le_bytes(head), u64::from_le_bytes(tail) >> 8]
            } else if let (Some(&head), Some(&tail)) = (bytes.first_chunk(), bytes.last_chunk()) {
                [u32::from_le_bytes(head).into(), u32::from_le_bytes(tail).into()]
            } else if let (Some(&first), Some(&last)) = (bytes.first(), bytes.last()) {
                [u16::from_le_bytes([first, bytes[bytes.len() / 2]]).into(), last.into()]
            } else {
                [0, 0]
            };
        Self([head, tail | length.min(0xFF) << 56])
    }

    /// Its place in a table with `1 << bits` slots.
    #[inline]
    pub fn slot(self, bits: u32) -> usize {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let [head, tail] = self.0;
        ((head.wrapping_mul(ODD).rotate_left(26) ^ tail).wrapping_mul(ODD) >> (64 - bits)) as usize
    }
}

#[test]
fn short_texts_that_differ_anywhere_have_different_digests() {
    let mut digests = Vec::new();
    for filler in ["a", "\0"] {
        for length in 1..=Digest::LONGEST_WHOLE {
            let odd_one_at = |at| [filler.repeat(at), filler.repeat(length - at - 1)].join("z");
            let texts = (0..length).map(odd_one_at).chain([filler.repeat(length)]);
            digests.extend(texts.map(|text| (Digest::of(&text), text)));
        }
    }
    digests.push((Digest::of(""), String::new()));
    for (digest, text) in &digests {
        assert!(digests.iter().all(|other| (other.0 == *digest) == (other.1 == *text)), "{text:?}");
    }
}
