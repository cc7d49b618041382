//! The grammar of cmake-language(7).

use std::rc::Rc;

/// How many blocks may be open at once.
const DEEPEST: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quoting {
    None,
    Quotes,
    /// `[[...]]`, in which nothing is replaced.
    Brackets,
}

pub(super) struct Argument {
    pub(super) text: String,
    pub(super) quoting: Quoting,
}

/// A command, with the commands up to the next of its own kind if it starts a block or a branch.
pub(super) struct Statement {
    /// In lower case.
    pub(super) name: String,
    pub(super) arguments: Vec<Argument>,
    pub(super) body: Rc<[Statement]>,
}

/// `None` if cmake would refuse the text too. The branches of an `if` are statements that follow each other.
pub(super) fn parse(mut text: &str) -> Option<Vec<Statement>> {
    let (mut open, mut current) = (Vec::<(Statement, Vec<Statement>)>::new(), Vec::new());
    loop {
        text = after_blanks(text);
        if text.is_empty() {
            return open.is_empty().then_some(current);
        }
        let (name, rest) = text.split_once('(')?;
        text = rest;
        let (name, arguments) = (name.trim_end().to_ascii_lowercase(), arguments(&mut text)?);
        let kind = name.strip_prefix("end").unwrap_or(&name);
        let is_block = matches!(kind, "if" | "foreach" | "while" | "function" | "macro" | "block");
        let is_branch = matches!(kind, "else" | "elseif");
        let is_end = is_block && kind != name;
        if is_end || is_branch {
            let (head, outer) = open.pop()?;
            let body = std::mem::replace(&mut current, outer).into();
            current.push(Statement { body, ..head });
        }
        let statement = Statement { name, arguments, body: Rc::default() };
        if !is_block && !is_branch {
            current.push(statement);
        } else if open.len() == DEEPEST {
            return None;
        } else if !is_end {
            open.push((statement, std::mem::take(&mut current)));
        }
    }
}

/// Reads past the closing parenthesis. Those within are arguments of their own.
fn arguments(text: &mut &str) -> Option<Vec<Argument>> {
    let (mut arguments, mut depth) = (Vec::new(), 1);
    loop {
        let start = after_blanks(text);
        let (content, quoting, rest) = if let Some((content, rest)) = bracketed(start) {
            (content, Quoting::Brackets, rest)
        } else if let Some(inner) = start.strip_prefix('"') {
            let end = find_unescaped(inner, |it| it == '"')?;
            (&inner[..end], Quoting::Quotes, &inner[end + 1..])
        } else if start.starts_with(['(', ')']) {
            depth += if start.starts_with('(') { 1 } else { -1 };
            (&start[..1], Quoting::None, &start[1..])
        } else {
            // `-DNAME="a b"` is one argument, and keeps its quotes.
            let mut is_quoted = false;
            let end = find_unescaped(start, |it| {
                is_quoted ^= it == '"';
                it == '\n' || (!is_quoted && (it.is_whitespace() || "()#".contains(it)))
            })?;
            (&start[..end], Quoting::None, &start[end..])
        };
        *text = rest;
        if depth == 0 {
            return Some(arguments);
        }
        arguments.push(Argument { text: content.to_owned(), quoting });
    }
}

fn find_unescaped(text: &str, mut is_wanted: impl FnMut(char) -> bool) -> Option<usize> {
    let mut is_escaped = false;
    text.find(|it| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        is_escaped = !was_escaped && it == '\\';
        !was_escaped && is_wanted(it)
    })
}

/// Skips white space and comments.
fn after_blanks(mut text: &str) -> &str {
    while let Some(comment) = text.trim_start().strip_prefix('#') {
        text = bracketed(comment).or_else(|| comment.split_once('\n')).map_or("", |it| it.1);
    }
    text.trim_start()
}

/// What stands in `[=[...]=]`, and what follows. One that is not closed takes all the rest.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let marked = text.strip_prefix('[')?;
    let inner = marked.trim_start_matches('=');
    let closer = format!("]{}]", &marked[..marked.len() - inner.len()]);
    let inner = inner.strip_prefix('[')?;
    Some(inner.split_once(&closer).unwrap_or((inner, "")))
}
