//! Puts arguments into a macro's replacement, and applies `#`, `##` and `__VA_OPT__`.

use scopewell_frontend::hir::Code;

use super::{
    DefinitionId, Expander, Token, Word,
    definition::{Macro, Part, parenthesized},
    expand::Spelling,
    invocation::made,
};
use crate::{generated::Kind, lexer::single_token};

/// One use of a macro.
struct Call<'a> {
    id: DefinitionId,
    definition: &'a Macro,
    name: Token,
    arguments: &'a [Vec<Token>],
    /// Each argument with its macros replaced, once that is needed.
    expanded: Vec<Option<Vec<Token>>>,
}

impl Call<'_> {
    fn token(&self, part: Part) -> Token {
        let spelling = Spelling::Defined(self.id, part.distance);
        Token { word: part.word, at: self.name.at, spelling, is_final: false }
    }

    fn argument(&self, index: usize) -> &[Token] {
        self.arguments.get(index).map_or(&[], Vec::as_slice)
    }

    fn variadic_index(&self) -> Option<usize> {
        self.definition
            .parameters
            .as_ref()
            .filter(|_| self.definition.is_variadic)
            .map(|it| it.len() - 1)
    }

    /// How many of `parts` make up the operand that they start with.
    fn operand_length(&self, parts: &[Part]) -> usize {
        let quotes = usize::from(
            parts[0].word.kind == Kind::Hash
                && self.definition.parameters.is_some()
                && parts.len() > 1,
        );
        quotes + self.optional_part(&parts[quotes..]).map_or(1, |inside| inside.len() + 3)
    }

    /// What is between the parentheses, if `parts` start with `__VA_OPT__(...)`.
    fn optional_part<'p>(&self, parts: &'p [Part]) -> Option<&'p [Part]> {
        let (keyword, rest) = parts.split_first()?;
        let is_keyword = self.definition.is_variadic && keyword.word.as_str() == "__VA_OPT__";
        is_keyword.then(|| parenthesized(rest)).flatten()
    }
}

impl Expander<'_> {
    pub(super) fn substitute(
        &mut self,
        id: DefinitionId,
        name: Token,
        arguments: &[Vec<Token>],
    ) -> Vec<Token> {
        let definition = &*self.macros[id].content;
        let expanded = vec![None; definition.parameters.as_ref().map_or(0, |it| it.len())];
        let mut out = Vec::with_capacity(definition.replacement.len());
        self.parts(
            &mut Call { id, definition, name, arguments, expanded },
            &definition.replacement,
            &mut out,
        );
        out
    }

    fn parts(&mut self, call: &mut Call<'_>, mut parts: &[Part], out: &mut Vec<Token>) {
        // Where the operand before a `##` starts in `out`, and the space before an empty operand.
        let (mut left, mut is_pasted, mut owes_space) = (out.len(), false, false);
        while !parts.is_empty() && !self.is_over_limit() {
            let (operand, rest) = parts.split_at(call.operand_length(parts));
            parts = rest;
            if operand[0].word.kind == Kind::HashHash {
                is_pasted = true;
                continue;
            }
            let start = out.len();
            let is_raw = is_pasted || rest.first().is_some_and(|it| it.word.kind == Kind::HashHash);
            self.operand(call, operand, is_raw, out);
            owes_space |= operand[0].word.follows_space && !is_pasted;
            let follows_comma = start > left && out[start - 1].word.kind == Kind::Comma;
            match operand[0]
                .parameter
                .filter(|&it| is_pasted && follows_comma && call.variadic_index() == Some(it))
            {
                // GNU's `, ## __VA_ARGS__` pastes nothing, and drops the comma before no arguments.
                Some(variadic) => {
                    out.truncate(out.len() - usize::from(call.arguments.len() <= variadic))
                }
                None if out.len() == start => {}
                None if is_pasted && start > left => self.paste(call.name, out, start),
                None => out[start].word.follows_space = std::mem::take(&mut owes_space),
            }
            if !std::mem::take(&mut is_pasted) {
                left = start;
            }
        }
    }

    fn operand(
        &mut self,
        call: &mut Call<'_>,
        operand: &[Part],
        is_raw: bool,
        out: &mut Vec<Token>,
    ) {
        match *operand {
            [Part { parameter: Some(index), .. }] => {
                let tokens = if is_raw { call.argument(index) } else { self.expanded(call, index) };
                self.charge(tokens.len());
                out.extend_from_slice(tokens);
            }
            [only] => out.push(call.token(only)),
            [first, ..] if first.word.kind == Kind::Hash => {
                let mut quoted = Vec::new();
                self.operand(call, &operand[1..], true, &mut quoted);
                let text = quote(&quoted);
                self.charge(text.len());
                out.push(made(Kind::String, &text, call.token(first)));
            }
            _ => {
                let is_present =
                    call.variadic_index().is_some_and(|it| !self.expanded(call, it).is_empty());
                let inside = call.optional_part(operand).filter(|_| is_present);
                scopewell_frontend::syntax::with_stack(|| {
                    self.parts(call, inside.unwrap_or_default(), out)
                });
            }
        }
    }

    fn expanded<'c>(&mut self, call: &'c mut Call<'_>, index: usize) -> &'c [Token] {
        let argument = call.arguments.get(index).map_or(&[][..], Vec::as_slice);
        call.expanded[index].get_or_insert_with(|| self.expand_argument(argument))
    }

    /// Joins the token at `right` to the one before it.
    fn paste(&mut self, name: Token, out: &mut Vec<Token>, right: usize) {
        let text = self.exact_text(out[right - 1]) + &self.exact_text(out[right]);
        self.charge(text.len());
        match single_token(&text) {
            Some(kind) => {
                out[right - 1] = Token { at: name.at, ..made(kind, &text, out[right - 1]) };
                out.remove(right);
                if let Some(pasted) = out[right - 1].word.name() {
                    self.surroundings.note_pasted(pasted, name.at);
                }
            }
            None => {
                let [left, right] = [out[right - 1], out[right]].map(|it| it.word.text);
                let message = format!("`##` cannot make one token of `{left}` and `{right}`");
                self.fault(Code::SYNTAX, name.at, message);
            }
        }
    }
}

fn quote(tokens: &[Token]) -> String {
    let escaped = tokens.iter().map(|token| match token.word.kind {
        Kind::String | Kind::Character => {
            let text = token.word.as_str().replace('\\', r"\\").replace('"', "\\\"");
            made(token.word.kind, &text, *token).word
        }
        _ => token.word,
    });
    format!("\"{}\"", Word::join(escaped))
}
