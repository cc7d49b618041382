//! Documentation comments with tags such as `@param`, and their form in Markdown.

/// Text for a person to read, in two forms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prose {
    /// For a reader that shows Markdown.
    pub markdown: String,
    /// For any other.
    pub plain: String,
}

impl Prose {
    /// Prose with these two forms.
    pub fn new(markdown: impl Into<String>, plain: impl Into<String>) -> Self {
        Self { markdown: markdown.into(), plain: plain.into() }
    }

    /// Text that stays text, with its line breaks, whatever Markdown would make of it.
    pub fn of_text(text: &str) -> Self {
        let lines = Vec::from_iter(text.lines().map(|it| escaped(it.trim())));
        let paragraphs = lines.split(String::is_empty).filter(|it| !it.is_empty());
        Self::new(Vec::from_iter(paragraphs.map(|it| it.join("  \n"))).join("\n\n"), text)
    }

    /// Code within a sentence.
    pub fn of_code(code: &str) -> Self {
        let (code, fence) = (code.replace(['\r', '\n'], " "), fence_for(code, 1));
        let padding = if code.contains('`') { " " } else { "" };
        Self::new(format!("{fence}{padding}{code}{padding}{fence}"), code)
    }

    /// Lines of code in the `language` of that name.
    pub fn of_block(code: &str, language: &str) -> Self {
        let fence = fence_for(code, 3);
        Self::new(format!("{fence}{language}\n{code}\n{fence}"), code)
    }

    /// The `parts` that are not empty, with `separator` between them.
    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let parts = parts.into_iter().filter(|it| !it.markdown.is_empty());
        let (markdown, plain): (Vec<_>, Vec<_>) = parts.map(|it| (it.markdown, it.plain)).unzip();
        Self::new(markdown.join(separator), plain.join(separator))
    }

    fn strong(text: &str) -> Self {
        Self::new(format!("**{}**", escaped(text)), text)
    }
}

fn escaped(line: &str) -> String {
    // A line of these would make a heading of the line above it.
    let is_underline = line.chars().all(|it| matches!(it, '-' | '='));
    let needs_escape = |it: char| is_underline || "\\`*_[]<>&$~|!#".contains(it);
    line.chars().flat_map(|it| needs_escape(it).then_some('\\').into_iter().chain([it])).collect()
}

fn fence_for(code: &str, shortest: usize) -> String {
    let longest_run = code.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(shortest.max(longest_run + 1))
}

/// What a documentation comment says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Documentation {
    /// All of it.
    pub text: Prose,
    /// What it says of each parameter, by name.
    pub parameters: Vec<(String, Prose)>,
    /// Whether it has a section about being deprecated.
    pub tells_deprecation: bool,
}

/// A comment, cut where a line starts with a tag.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TaggedComment {
    /// What stands before the first tag.
    pub description: String,
    /// The tags, in order.
    pub tags: Vec<BlockTag>,
}

/// A tag such as `@param`, with all that follows up to the next one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BlockTag {
    /// Its name, without the mark.
    pub name: String,
    /// The parameter, the exception or the value that it is about, if it is a tag that names one.
    pub subject: Option<String>,
    /// The rest.
    pub text: String,
}

impl BlockTag {
    /// `rest` is what follows the mark of a tag in its line.
    fn read(rest: &str) -> Option<Self> {
        let is_in_name = |it: char| it.is_alphanumeric() || it == '_';
        let (name, mut text) = rest.split_at(rest.find(|it| !is_in_name(it)).unwrap_or(rest.len()));
        // `@size: the number of bytes` is short for `@param size`.
        if let Some(text) = text.strip_prefix(':').filter(|_| !name.is_empty()) {
            let (subject, text) = (Some(name.to_owned()), text.trim().to_owned());
            return Some(Self { name: "param".to_owned(), subject, text });
        }
        if name.is_empty() {
            return None;
        }
        // `@param[in]` says which way the value goes.
        if let Some((_, after)) = text.strip_prefix('[').and_then(|it| it.split_once(']')) {
            text = after;
        }
        let mut subject = None;
        if matches!(name, "param" | "tparam" | "throws" | "exception" | "retval") {
            let (word, after) = text.trim().split_once(char::is_whitespace).unwrap_or((text, ""));
            (subject, text) = (Some(word.trim().to_owned()), after);
        }
        Some(Self { name: name.to_owned(), subject, text: text.trim().to_owned() })
    }

    /// That of its section. Who wrote the code, and how it is stored, is of no use to one who calls it.
    fn title(&self) -> Option<String> {
        let known = match self.name.as_str() {
            "author" | "version" | "serial" | "serialData" | "serialField" | "file" => return None,
            "brief" | "details" => "",
            "param" | "tparam" => "Parameters:",
            "return" | "returns" | "retval" => "Returns:",
            "throws" | "exception" => "Throws:",
            "see" | "sa" => "See also:",
            "apiNote" => "API note:",
            "implNote" => "Implementation note:",
            "implSpec" => "Implementation requirements:",
            other => {
                let mut letters = other.chars();
                return Some(format!("{}{}:", letters.next()?.to_uppercase(), letters.as_str()));
            }
        };
        Some(known.to_owned())
    }
}

impl TaggedComment {
    /// `after_mark` gives the rest of a line that starts with the mark of a tag. In a sample of code, none does.
    pub fn parse(comment: &str, after_mark: impl Fn(&str) -> Option<&str>) -> Self {
        let (mut parsed, mut sample) = (Self::default(), Sample::default());
        for line in comment.lines() {
            match after_mark(line.trim_start())
                .and_then(BlockTag::read)
                .filter(|_| !sample.is_open())
            {
                Some(tag) => parsed.tags.push(tag),
                None => {
                    let last = parsed.tags.last_mut().map(|it| &mut it.text);
                    let text = last.unwrap_or(&mut parsed.description);
                    text.extend((!text.is_empty()).then_some('\n'));
                    text.push_str(line);
                }
            }
            sample.pass(line);
        }
        parsed
    }

    /// The description, and then a section for each kind of tag. `convert` reads the comment's markup.
    pub fn rendered(&self, convert: impl Fn(&str) -> Prose) -> Documentation {
        let mut sections = vec![(String::new(), vec![convert(self.description.trim_end())])];
        let mut documentation = Documentation::default();
        for (tag, title) in self.tags.iter().filter_map(|it| Some((it, it.title()?))) {
            let text = convert(tag.text.trim());
            documentation.tells_deprecation |= tag.name == "deprecated";
            if let Some(name) = tag.subject.as_ref().filter(|_| tag.name == "param") {
                documentation.parameters.push((name.clone(), text.clone()));
            }
            let subject = tag.subject.as_deref().map(Prose::of_code);
            let entry = Prose::joined(subject.into_iter().chain([text]), ": ");
            match sections.iter_mut().find(|(known, _)| *known == title) {
                Some((_, entries)) => entries.push(entry),
                None => sections.push((title, vec![entry])),
            }
        }
        let sections = sections.into_iter().map(|(title, entries)| section(&title, entries));
        Documentation { text: Prose::joined(sections, "\n\n"), ..documentation }
    }
}

fn section(title: &str, entries: Vec<Prose>) -> Prose {
    let item = |text: &str| format!("- {}", text.replace('\n', "\n  "));
    match &entries[..] {
        _ if title.is_empty() => Prose::joined(entries, "\n\n"),
        [only] if !only.markdown.starts_with("```") => {
            Prose::joined([Prose::strong(title), only.clone()], " ")
        }
        _ => {
            let items = entries.iter().map(|it| Prose::new(item(&it.markdown), item(&it.plain)));
            Prose::joined([Prose::strong(title)].into_iter().chain(items), "\n")
        }
    }
}

/// Follows the samples of code in a comment, line by line.
#[derive(Default)]
struct Sample {
    /// How many braces are open, from that of a `{@code` on.
    braces: usize,
    is_fenced: bool,
}

impl Sample {
    fn is_open(&self) -> bool {
        self.braces > 0 || self.is_fenced
    }

    fn pass(&mut self, line: &str) {
        self.is_fenced ^= line.trim_start().starts_with("```");
        for (at, brace) in line.match_indices(['{', '}']) {
            if brace == "}" {
                self.braces = self.braces.saturating_sub(1);
            } else if self.braces > 0 || line[at..].starts_with("{@") {
                self.braces += 1;
            }
        }
    }
}
