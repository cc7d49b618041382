//! The names in a documentation comment that javadoc looks up.

mod snippets;

/// One identifier, and its offset in the comment.
#[derive(Clone, Copy)]
pub(crate) struct Part<'t> {
    pub(crate) text: &'t str,
    pub(crate) start: usize,
}

/// The identifiers of a dotted name.
pub(crate) type Path<'t> = Vec<Part<'t>>;

pub(crate) enum Reference<'t> {
    /// `@param name`
    Parameter(Part<'t>),
    /// `@param <T>`
    TypeParameter(Part<'t>),
    Element(Element<'t>),
}

/// `java.util.Map#put(Object, Object)`, of which any part may be left out.
#[derive(Default)]
pub(crate) struct Element<'t> {
    pub(crate) path: Path<'t>,
    pub(crate) member: Option<Part<'t>>,
    /// The type of each, and how many dimensions it has.
    pub(crate) parameters: Option<Vec<(Path<'t>, usize)>>,
    pub(crate) type_arguments: Vec<Path<'t>>,
}

impl<'t> Element<'t> {
    /// The names of the types among its parameters and its type arguments.
    pub(crate) fn other_paths(&self) -> impl Iterator<Item = &Path<'t>> {
        self.parameters.iter().flatten().map(|it| &it.0).chain(&self.type_arguments)
    }
}

/// Those of a `/** */` comment, or of a run of `///` lines.
pub(crate) fn references(comment: &str) -> Vec<Reference<'_>> {
    let is_markdown = comment.starts_with("///");
    let (mut reader, mut found) = (Reader { text: comment, at: 0 }, Vec::new());
    while let Some(distance) = reader.rest().find(['@', '{', '[', '`']) {
        reader.at += distance;
        let before = &comment[..reader.at];
        if reader.eat("{@snippet") {
            let start = reader.at;
            reader.skip_to_closing_brace();
            found.extend(snippets::link_targets(&comment[..reader.at], start));
        } else if reader.eat("{@") {
            found.extend(reader.inline_tag());
        } else if reader.eat("@") {
            let is_first = before.chars().rev().take_while(|&it| it != '\n').all(is_margin);
            found.extend(is_first.then(|| reader.block_tag()).flatten());
        } else if is_markdown && reader.rest().starts_with('`') {
            reader.skip_code_span();
        } else if is_markdown && !before.ends_with('\\') && reader.eat("[") {
            found.extend(reader.markdown_link());
        } else {
            reader.at += 1;
        }
    }
    found
}

/// What stands before the brace that closes an open one, and what after. A tag that is never closed takes
/// the rest of the comment, as it does for javadoc.
pub(crate) fn up_to_closing_brace(text: &str) -> (&str, &str) {
    let mut open = 1;
    let end = text.bytes().position(|it| {
        open += i32::from(it == b'{') - i32::from(it == b'}');
        open == 0
    });
    end.map_or((text, ""), |end| (&text[..end], &text[end + 1..]))
}

fn is_margin(character: char) -> bool {
    character.is_whitespace() || matches!(character, '*' | '/')
}

fn is_in_identifier(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

struct Reader<'t> {
    text: &'t str,
    at: usize,
}

impl<'t> Reader<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn eat(&mut self, mark: &str) -> bool {
        let is_there = self.rest().starts_with(mark);
        self.at += if is_there { mark.len() } else { 0 };
        is_there
    }

    fn skip(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.at = self.text.len() - self.rest().trim_start_matches(is_skipped).len();
    }

    fn identifier(&mut self) -> Option<Part<'t>> {
        let start = self.at;
        self.skip(is_in_identifier);
        (start < self.at).then(|| Part { text: &self.text[start..self.at], start })
    }

    fn inline_tag(&mut self) -> Option<Reference<'t>> {
        let tag = self.identifier()?.text;
        self.skip(is_margin);
        match tag {
            "link" | "linkplain" | "inheritDoc" => self.element(),
            "value" => {
                self.skip_format();
                self.element()
            }
            "code" | "literal" => {
                self.skip_to_closing_brace();
                None
            }
            _ => None,
        }
    }

    fn block_tag(&mut self) -> Option<Reference<'t>> {
        let tag = self.identifier()?.text;
        self.skip(is_margin);
        match tag {
            "param" if self.eat("<") => self.identifier().map(Reference::TypeParameter),
            "param" => self.identifier().map(Reference::Parameter),
            "see" | "throws" | "exception" | "uses" | "provides" => self.element(),
            "serialField" => {
                self.identifier();
                self.skip(is_margin);
                self.element()
            }
            _ => None,
        }
    }

    /// Before another bracket or a parenthesis, what stands in brackets is only the text of a link.
    fn markdown_link(&mut self) -> Option<Reference<'t>> {
        let start = self.at;
        let link = self.element().filter(|_| self.eat("]"));
        if link.is_none() {
            self.at = start;
        }
        link.filter(|_| self.rest().starts_with("[]") || !self.rest().starts_with(['[', '(']))
    }

    fn skip_format(&mut self) {
        if self.eat("\"") {
            self.skip(|it| it != '"');
            self.eat("\"");
        } else if self.eat("%") {
            self.skip(|it| !it.is_whitespace() && it != '}');
        }
        self.skip(is_margin);
    }

    fn skip_to_closing_brace(&mut self) {
        self.at += up_to_closing_brace(self.rest()).0.len();
    }

    fn skip_code_span(&mut self) {
        let start = self.at;
        self.skip(|it| it == '`');
        let fence = &self.text[start..self.at];
        self.at += self.rest().find(fence).map_or(0, |it| it + fence.len());
    }

    fn element(&mut self) -> Option<Reference<'t>> {
        let mut element = Element { path: self.path(), ..Element::default() };
        // What stands before a slash is a module.
        if !element.path.is_empty() && self.eat("/") {
            element.path = self.path();
        }
        self.type_arguments(&mut element);
        if self.eat("##") {
            self.skip(|it| is_in_identifier(it) || it == '-');
        } else if self.eat("#") {
            element.member = self.identifier();
        } else if element.path.len() == 1 && self.rest().starts_with('(') {
            element.member = element.path.pop();
        }
        if element.member.is_some() && self.eat("(") {
            element.parameters = Some(self.parameters(&mut element));
        }
        let is_empty = element.path.is_empty() && element.member.is_none();
        (!is_empty).then_some(Reference::Element(element))
    }

    fn path(&mut self) -> Path<'t> {
        let mut path = Vec::from_iter(self.identifier());
        let goes_on =
            |rest: &str| rest.strip_prefix('.').is_some_and(|it| it.starts_with(is_in_identifier));
        while !path.is_empty() && goes_on(self.rest()) {
            self.at += 1;
            path.extend(self.identifier());
        }
        path
    }

    fn type_arguments(&mut self, element: &mut Element<'t>) {
        let mut depth = usize::from(self.eat("<"));
        while depth > 0 {
            self.skip(|it| it.is_whitespace() || "*,?[]&".contains(it));
            if self.eat("<") {
                depth += 1;
            } else if self.eat(">") {
                depth -= 1;
            } else if self.rest().starts_with(is_in_identifier) {
                element.type_arguments.push(self.path());
            } else {
                return;
            }
        }
    }

    fn parameters(&mut self, element: &mut Element<'t>) -> Vec<(Path<'t>, usize)> {
        let mut parameters = Vec::new();
        loop {
            self.skip(|it| is_margin(it) || it == ',');
            let path = self.path();
            if path.is_empty() {
                self.eat(")");
                return parameters;
            }
            self.type_arguments(element);
            // The parameter's own name may follow, and Markdown has a backslash before each bracket.
            let start = self.at;
            self.skip(|it| is_margin(it) || is_in_identifier(it) || "[]\\.".contains(it));
            let rest = &self.text[start..self.at];
            parameters.push((path, rest.matches('[').count() + rest.matches("...").count()));
        }
    }
}
