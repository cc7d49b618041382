//! Tokens, and the runs of them that several languages share.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A keyword, a name or a number.
    Word,
    /// A name in backticks, which is never a keyword.
    QuotedName,
    /// A string or a character, or a piece of a string that has code in it.
    Literal,
    /// Any other single character.
    Sign,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    /// It has no quotes. Escapes are left as they are.
    pub(super) text: &'a str,
    /// How many brackets are open around it. A bracket itself is outside its pair.
    pub(super) depth: usize,
    /// How far it is indented, if it is the first on its line.
    pub(super) indent: Option<usize>,
}

impl<'a> Token<'a> {
    /// Its text if it could be a keyword or a sign, and otherwise nothing.
    pub(super) fn code(&self) -> &'a str {
        if matches!(self.kind, Kind::Word | Kind::Sign) { self.text } else { "" }
    }

    pub(super) fn name(&self) -> Option<&'a str> {
        matches!(self.kind, Kind::Word | Kind::QuotedName).then_some(self.text)
    }
}

/// The tokens after `expected`, if `tokens` start with those keywords and signs.
pub(super) fn after<'t, 'a>(tokens: &'t [Token<'a>], expected: &[&str]) -> Option<&'t [Token<'a>]> {
    let (start, rest) = tokens.split_at_checked(expected.len())?;
    start.iter().map(Token::code).eq(expected.iter().copied()).then_some(rest)
}

/// The tokens from each one on.
pub(super) fn tails<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    (0..tokens.len()).map(|at| &tokens[at..])
}

/// The tokens that are in no brackets.
pub(super) fn outermost<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    tokens.iter().filter(|it| it.depth == 0).copied().collect()
}

/// The name such as `a.b.c` that `tokens` start with, which may be empty, and the tokens after it.
pub(super) fn dotted_name<'t, 'a>(tokens: &'t [Token<'a>]) -> (String, &'t [Token<'a>]) {
    let (mut parts, mut rest, mut next) = (Vec::new(), tokens, Some(tokens));
    while let Some([first, tail @ ..]) = next
        && let Some(part) = first.name()
    {
        parts.push(part);
        (rest, next) = (tail, after(tail, &["."]));
    }
    (parts.join("."), rest)
}

/// The name in the first `package` clause, if there is one.
pub(super) fn package(tokens: &[Token]) -> Option<String> {
    Some(dotted_name(tails(tokens).find_map(|it| after(it, &["package"]))?).0)
}

/// The name that `tokens` declare, if they start with one of the `keywords`.
pub(super) fn declared<'a>(tokens: &[Token<'a>], keywords: &[&str]) -> Option<&'a str> {
    let [keyword, name, ..] = tokens else { return None };
    name.name().filter(|_| keywords.contains(&keyword.code()))
}

/// Like [`declared`], for a declaration whose body follows its name.
pub(super) fn declared_with_body<'a>(tokens: &[Token<'a>], keywords: &[&str]) -> Option<&'a str> {
    declared(tokens, keywords).filter(|_| after(&tokens[2..], &["{"]).is_some())
}
