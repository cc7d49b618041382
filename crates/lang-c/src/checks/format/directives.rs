//! Reads a format of `printf` or `scanf`, with the extensions of POSIX and glibc (C23 7.23.6).

use super::wanted::{Family, Wanted, wanted};

/// Each comes before any that it starts with. `I32` and `I64` are Microsoft's.
const LENGTH_MODIFIERS: [&str; 23] = [
    "hh", "h", "ll", "l", "L", "q", "j", "z", "Z", "t", "H", "DD", "D", "w8", "w16", "w32", "w64",
    "wf8", "wf16", "wf32", "wf64", "I32", "I64",
];

/// An argument that a format takes.
#[derive(Debug, PartialEq)]
pub(super) struct Demand<'a> {
    /// The whole directive, such as `%-*s`.
    pub(super) directive: &'a str,
    /// It counts from 0, among the arguments that follow the fixed ones.
    pub(super) index: usize,
    pub(super) wanted: Wanted,
    /// It is for the `*` of a width or a precision.
    pub(super) is_star: bool,
}

/// The arguments that `format` takes, or a message about its first fault.
pub(super) fn demands(format: &str, family: Family) -> Result<Vec<Demand<'_>>, String> {
    let format = format.split('\0').next().unwrap_or_default();
    let mut reader = Reader { rest: format, family, taken: Vec::new(), is_numbered: None };
    let mut all = Vec::new();
    while let Some(start) = reader.rest.find('%') {
        let from_percent = &reader.rest[start..];
        reader.rest = &from_percent[1..];
        let (first, outcome) = (reader.taken.len(), reader.directive());
        let directive = &from_percent[..from_percent.len() - reader.rest.len()];
        outcome.map_err(|fault| format!("`{}` {fault}", shown(directive)))?;
        let taken = reader.taken[first..].iter();
        all.extend(taken.map(|&(index, wanted, is_star)| Demand {
            directive,
            index,
            wanted,
            is_star,
        }));
    }
    Ok(all)
}

/// A directive as a message quotes it, with any line break in it escaped.
pub(super) fn shown(directive: &str) -> String {
    let escape =
        |it: char| if it.is_control() { it.escape_default().collect() } else { it.to_string() };
    directive.chars().map(escape).collect()
}

/// What is wrong with a directive, in words that follow its text.
type Fault = &'static str;

struct Reader<'a> {
    rest: &'a str,
    family: Family,
    /// The index of each argument so far, its type, and whether it is for a `*`.
    taken: Vec<(usize, Wanted, bool)>,
    /// Whether the arguments are chosen as in `%2$d`. The first directive that takes one decides.
    is_numbered: Option<bool>,
}

impl<'a> Reader<'a> {
    /// Reads what follows a `%`.
    fn directive(&mut self) -> Result<(), Fault> {
        if self.eat("%") {
            return Ok(());
        }
        let number = self.argument_number()?;
        let (mut is_suppressed, mut allocates) = (false, false);
        match self.family {
            Family::Print => self.flags_width_and_precision()?,
            Family::Scan => {
                is_suppressed = self.flags("*'I").contains('*');
                self.digits();
                allocates = self.eat("m");
            }
        }
        let length = LENGTH_MODIFIERS.into_iter().find(|it| self.eat(it)).unwrap_or_default();
        let conversion = self.conversion()?;
        // This prints the message for `errno`.
        if (self.family, length, conversion) == (Family::Print, "", 'm') {
            return Ok(());
        }
        let wanted = wanted(self.family, length, conversion, allocates)?;
        if is_suppressed { Ok(()) } else { self.take(number, wanted, false) }
    }

    fn flags_width_and_precision(&mut self) -> Result<(), Fault> {
        self.flags("-+ #0'I");
        self.amount()?;
        if self.eat(".") { self.amount() } else { Ok(()) }
    }

    /// A width or a precision.
    fn amount(&mut self) -> Result<(), Fault> {
        if !self.eat("*") {
            self.digits();
            return Ok(());
        }
        let number = self.argument_number()?;
        self.take(number, Wanted::INT, true)
    }

    fn conversion(&mut self) -> Result<char, Fault> {
        let conversion =
            self.rest.chars().next().ok_or("at the end of the format has no conversion")?;
        self.rest = &self.rest[conversion.len_utf8()..];
        if (self.family, conversion) == (Family::Scan, '[') {
            // A `]` that comes first is a member of the set.
            self.eat("^");
            self.eat("]");
            self.rest = self.rest.split_once(']').ok_or("has no closing `]`")?.1;
        }
        Ok(conversion)
    }

    /// The index that a number and a `$` choose, if those come next.
    fn argument_number(&mut self) -> Result<Option<usize>, Fault> {
        let before = self.rest;
        let digits = self.digits();
        if digits.is_empty() || !self.eat("$") {
            self.rest = before;
            return Ok(None);
        }
        let index = digits.parse().unwrap_or(usize::MAX).checked_sub(1);
        index.map(Some).ok_or("names no argument, since they are counted from 1")
    }

    fn take(&mut self, number: Option<usize>, wanted: Wanted, is_star: bool) -> Result<(), Fault> {
        if *self.is_numbered.get_or_insert(number.is_some()) != number.is_some() {
            return Err("mixes numbered and unnumbered arguments in one format");
        }
        self.taken.push((number.unwrap_or(self.taken.len()), wanted, is_star));
        Ok(())
    }

    /// The `I` of a length modifier is not glibc's flag.
    fn flags(&mut self, all: &str) -> &'a str {
        let is_length = |at: usize| ["I32", "I64"].iter().any(|it| self.rest[at..].starts_with(it));
        let end = self.rest.char_indices().find(|&(at, it)| !all.contains(it) || is_length(at));
        self.advance(end.map_or(self.rest.len(), |(at, _)| at))
    }

    fn digits(&mut self) -> &'a str {
        self.advance(self.rest.find(|it: char| !it.is_ascii_digit()).unwrap_or(self.rest.len()))
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(length);
        self.rest = rest;
        passed
    }
}
