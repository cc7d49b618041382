//! Which preprocessing numbers are constants (6.4.4).

/// Those of the standard and of gcc, in lower case. The last ones are for fixed-point types.
const FLOATING_SUFFIXES: &str = "f l d q w f16 f32 f64 f128 f32x f64x f128x bf16 df dd dl d32 d64 d128 \
    d64x k hk lk llk uk uhk ulk ullk r hr lr llr ur uhr ulr ullr";
/// What gives an integer constant its width. The last ones are Microsoft's.
const WIDTHS: [&str; 11] = ["", "l", "L", "ll", "LL", "wb", "WB", "i8", "i16", "i32", "i64"];
const IMAGINARY: [char; 4] = ['i', 'I', 'j', 'J'];

/// What keeps `text` from being a constant. A word that stands for a number of unknown value has no fault.
#[inline]
pub(crate) fn number_fault(text: &str) -> Option<&'static str> {
    let is_plain =
        text.bytes().all(|it| it.is_ascii_digit()) && (text.len() == 1 || !text.starts_with('0'));
    if is_plain || !text.starts_with(|it: char| it.is_ascii_digit() || it == '.') {
        return None;
    }
    check(text).err()
}

fn check(text: &str) -> Result<(), &'static str> {
    let (radix, mut rest) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', b'b' | b'B', ..] => (2, &text[2..]),
        _ => (10, text),
    };
    let whole = take_digits(&mut rest, radix.max(10))?;
    let has_point = take(&mut rest, &['.']);
    let fraction = take_digits(&mut rest, radix.max(10))?;
    if whole.is_empty() && fraction.is_empty() {
        return Err("this number has no digits");
    }
    let has_exponent = take(&mut rest, if radix == 16 { &['p', 'P'] } else { &['e', 'E'] });
    if has_exponent {
        take(&mut rest, &['+', '-']);
        if take_digits(&mut rest, 10)?.is_empty() {
            return Err("the exponent of this number has no digits");
        }
    }
    if !has_point && !has_exponent {
        return check_integer(radix, whole, rest);
    }
    match radix {
        _ if rest.starts_with('.') => Err("this number has a point too many"),
        2 => Err("a binary constant must be a whole number"),
        16 if !has_exponent => Err("a hexadecimal floating constant needs an exponent, as in `p0`"),
        _ if is_floating_suffix(rest) => Ok(()),
        _ => Err("this is no suffix of a floating constant"),
    }
}

fn check_integer(radix: u32, digits: &str, suffix: &str) -> Result<(), &'static str> {
    if radix == 2 && digits.contains(|it| it > '1') {
        Err("a binary constant has only the digits 0 and 1")
    } else if radix == 10 && digits.starts_with('0') && digits.contains(['8', '9']) {
        Err("a constant that starts with 0 is octal, and cannot have the digits 8 and 9")
    } else if is_integer_suffix(suffix) {
        Ok(())
    } else {
        Err("this is no suffix of an integer constant")
    }
}

fn take(rest: &mut &str, choices: &[char]) -> bool {
    rest.strip_prefix(choices).map(|after| *rest = after).is_some()
}

fn take_digits<'t>(rest: &mut &'t str, radix: u32) -> Result<&'t str, &'static str> {
    let length = rest.find(|it: char| !it.is_digit(radix) && it != '\'').unwrap_or(rest.len());
    let (digits, after) = rest.split_at(length);
    *rest = after;
    if digits.starts_with('\'') || digits.ends_with('\'') {
        return Err("a `'` in a number must stand between two digits");
    }
    Ok(digits)
}

fn is_integer_suffix(suffix: &str) -> bool {
    let marks = [&['u', 'U'][..], &IMAGINARY];
    let is_width = |it: &str| WIDTHS.contains(&it);
    let [unsigned, imaginary] = marks.map(|it| move |text| without_one(text, it));
    is_width(unsigned(suffix))
        || is_width(unsigned(imaginary(suffix)))
        || is_width(imaginary(unsigned(suffix)))
}

fn is_floating_suffix(suffix: &str) -> bool {
    let real = without_one(suffix, &IMAGINARY);
    real.is_empty() || FLOATING_SUFFIXES.split(' ').any(|it| it.eq_ignore_ascii_case(real))
}

/// `text` without one of the `marks` at its start, or else at its end.
fn without_one<'t>(text: &'t str, marks: &[char]) -> &'t str {
    text.strip_prefix(marks).or_else(|| text.strip_suffix(marks)).unwrap_or(text)
}
