//! Splits a line for the shell into its commands and their words. What the shell would substitute is unknown.
//!
//! shlex cannot tell an operator from a quoted one, and does not know substitutions.

use std::{iter::Peekable, str::Chars};

use super::unknown::UNKNOWN;

type Rest<'a> = Peekable<Chars<'a>>;

pub(super) fn commands(line: &str) -> Vec<Vec<String>> {
    let (mut commands, mut words, mut word) = (Vec::new(), Vec::new(), None::<String>);
    let mut rest = line.chars().peekable();
    while let Some(next) = rest.next() {
        match next {
            ' ' | '\t' => words.extend(word.take()),
            ';' | '&' | '|' | '(' | ')' | '\n' => {
                words.extend(word.take());
                commands.push(std::mem::take(&mut words));
            }
            '#' if word.is_none() => while rest.next_if(|&it| it != '\n').is_some() {},
            '\\' => word.get_or_insert_default().extend(rest.next()),
            '\'' => word.get_or_insert_default().extend(rest.by_ref().take_while(|&it| it != '\'')),
            '"' => quoted(&mut rest, word.get_or_insert_default()),
            other => push(other, &mut rest, word.get_or_insert_default()),
        }
    }
    words.extend(word);
    commands.push(words);
    commands.retain(|it| !it.is_empty());
    commands
}

pub(super) fn words(flags: &str) -> Vec<String> {
    commands(flags).concat()
}

fn quoted(rest: &mut Rest<'_>, word: &mut String) {
    while let Some(next) = rest.next().filter(|&it| it != '"') {
        match next {
            '\\' => word.push(rest.next_if(|it| "\"\\$`".contains(*it)).unwrap_or('\\')),
            other => push(other, rest, word),
        }
    }
}

/// Adds a character, or else the substitution that it starts.
fn push(first: char, rest: &mut Rest<'_>, word: &mut String) {
    match (first, rest.peek()) {
        ('`', _) => _ = rest.find(|&it| it == '`'),
        ('$', Some('{')) => _ = rest.find(|&it| it == '}'),
        ('$', Some('(')) => {
            let mut depth = 0;
            rest.find(|&it| {
                depth += i32::from(it == '(') - i32::from(it == ')');
                depth == 0
            });
        }
        ('$', _) => while rest.next_if(|&it| it.is_alphanumeric() || it == '_').is_some() {},
        _ => return word.push(first),
    }
    word.push_str(UNKNOWN);
}
