//! Undoes `jlink --compress=1`, which moves the texts of a constant pool into the image's strings.

use super::Image;
use crate::{
    bytes::Bytes,
    container::MAX_CLASS_BYTES,
    pool::{UTF8, constant_width},
};

/// The tag of a text that is one of the image's strings.
const SHARED_TEXT: u8 = 23;
/// The tag of a descriptor whose package and class names are strings of their own.
const SHARED_DESCRIPTOR: u8 = 25;

/// The class file that `shared` was made from.
pub(super) fn expand(shared: &[u8], image: &Image) -> Option<Vec<u8>> {
    let mut input = Bytes(shared);
    let mut class = input.take(8)?.to_vec();
    let count = input.u16()?;
    class.extend(count.to_be_bytes());
    let mut position = 1;
    while position < usize::from(count) && class.len() as u64 <= MAX_CLASS_BYTES {
        let mut positions = 1;
        match input.u8()? {
            UTF8 => push_text(&mut class, input.counted()?)?,
            SHARED_TEXT => push_text(&mut class, image.string(number(&mut input)?)?)?,
            SHARED_DESCRIPTOR => push_text(&mut class, &descriptor(&mut input, image)?)?,
            tag => {
                let length;
                (length, positions) = constant_width(tag)?;
                class.push(tag);
                class.extend(input.take(length)?);
            }
        }
        position += positions;
    }
    class.extend(input.0);
    Some(class)
}

fn push_text(class: &mut Vec<u8>, text: &[u8]) -> Option<()> {
    class.push(UTF8);
    class.extend(u16::try_from(text.len()).ok()?.to_be_bytes());
    class.extend(text);
    Some(())
}

/// A pattern such as `(L;I)L;` is followed by a package and a class for each `L`.
fn descriptor(input: &mut Bytes, image: &Image) -> Option<Vec<u8>> {
    let pattern = image.string(number(input)?)?;
    let length = number(input)?;
    let mut names = Bytes(input.take(usize::try_from(length).ok()?)?);
    let mut text = Vec::new();
    for &byte in pattern {
        text.push(byte);
        if byte == b'L' {
            let package = image.string(number(&mut names)?)?;
            text.extend(package);
            if !package.is_empty() {
                text.push(b'/');
            }
            text.extend(image.string(number(&mut names)?)?);
        }
        if text.len() > usize::from(u16::MAX) {
            return None;
        }
    }
    Some(text)
}

/// A number takes four bytes, unless its top bit is set. Then the next two bits count its bytes.
fn number(input: &mut Bytes) -> Option<u64> {
    let head = input.u8()?;
    let (high, length) = if head & 0x80 == 0 { (head, 4) } else { (head & 0x1f, head >> 5 & 3) };
    let low = input.take(usize::from(length).checked_sub(1)?)?;
    Some(low.iter().fold(high.into(), |value, &it| value << 8 | u64::from(it)))
}
