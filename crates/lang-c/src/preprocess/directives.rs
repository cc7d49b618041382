//! What each directive does.

use std::{cell::RefCell, sync::Arc};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Code, Db, Diagnostic, Name, Span, Unit};

use super::{
    DefinitionId, Expander, Spot, Stream, Surroundings, Word,
    condition::Condition,
    definition::{DEFINED_IS_NO_NAME, Macro},
    dynamic::Whereabouts,
    includes::HeaderName,
    scanner::{Frame, Scanner},
    source,
    verdict::{Traces, Verdict},
    words::Directive,
};
use crate::{code::MACRO_REDEFINED, generated::Kind, vocabulary::DIRECTIVE};

/// The operands of a directive, from the index `start` of the file's words on.
struct Operands<'a> {
    db: &'a dyn Db,
    unit: Unit,
    frame: &'a Frame<'a>,
    start: usize,
    follows_a_limit: bool,
    pasted: RefCell<FxHashMap<Name, u32>>,
}

impl Surroundings for Operands<'_> {
    fn whereabouts(&self, at: u32) -> Whereabouts {
        let spot = self.frame.file.map(|file| Spot { file, word: self.start + at as usize });
        spot.map(|it| self.frame.presumed.whereabouts(self.db, self.unit, it)).unwrap_or_default()
    }

    fn is_symbolic(&self) -> bool {
        false
    }

    fn is_directive(&self) -> bool {
        true
    }

    fn note_pasted(&self, name: Name, at: u32) {
        self.pasted.borrow_mut().entry(name).or_insert(at);
    }

    fn follows_a_limit(&self) -> bool {
        self.follows_a_limit
    }
}

impl<'a> Scanner<'a> {
    /// Obeys any directive but those of a conditional.
    pub(super) fn perform(&mut self, frame: &mut Frame<'a>, directive: &Directive) {
        let words = &frame.source.words[directive.words.clone()];
        let first_operand = words.get(2).map(|it| (it.kind, it.as_str()));
        match directive.name {
            "ident" | "sccs"
                if !self
                    .expanded_operands(frame, directive)
                    .first()
                    .is_some_and(is_plain_string) =>
            {
                self.syntax_error(frame, directive.words.clone(), "expected a string");
            }
            "" | "ident" | "sccs" | "assert" | "unassert" => {}
            "undef" if first_operand == Some((Kind::Name, "defined")) => {
                self.syntax_error(frame, directive.operands(), DEFINED_IS_NO_NAME);
            }
            "define" => self.define_written(frame, directive),
            "undef" => {
                self.named_macro(frame, directive)
                    .inspect(|&(name, _)| self.macros.set(name, None));
            }
            "include" | "include_next" | "import" | "embed" => self.include(frame, directive),
            crate::options::DROP_TEXT if frame.file.is_none() => {
                (self.result.stream, self.result.runs) = Default::default();
            }
            "pragma" => self.pragma(frame, directive),
            "error" | "warning" => {
                let (at, text) = (
                    self.span(frame, directive.words.clone()),
                    format!("#{}", Word::join(words[1..].iter().copied())),
                );
                match directive.name {
                    "error" => {
                        _ = self.result.stop.get_or_insert(Diagnostic::error(DIRECTIVE, at, text))
                    }
                    _ => self.result.errors.push(Diagnostic::warning(DIRECTIVE, at, text)),
                }
            }
            "line" => {
                let operands = self.expanded_operands(frame, directive);
                self.set_line(frame, directive, &operands);
            }
            _ if words[1].kind == Kind::Number => {
                if words.iter().skip(3).any(|it| !matches!(it.as_str(), "1" | "2" | "3" | "4")) {
                    let message = "the flags of a line marker are 1, 2, 3 and 4";
                    self.syntax_error(frame, directive.words.clone(), message);
                }
                self.set_line(frame, directive, &words[1..]);
            }
            other => self.syntax_error(
                frame,
                directive.words.clone(),
                &format!("there is no directive `#{other}`"),
            ),
        }
    }

    /// Whether the condition of an `#if` or one of its like is true.
    pub(super) fn holds(&mut self, frame: &Frame<'_>, directive: &Directive) -> bool {
        if directive.name == "else" {
            return true;
        } else if let Some(test) = directive.name.strip_suffix("def") {
            return self
                .named_macro(frame, directive)
                .is_some_and(|(_, it)| it.is_some() != test.ends_with('n'));
        }
        if let Some(known) = directive.verdict.0.get().filter(|it| it.applies(&self.macros)) {
            self.note_traces(frame, directive, &known.traces);
            return known.holds;
        }
        let lookups = RefCell::default();
        let wanted = directive.verdict.0.get().is_none().then_some(&lookups);
        let outcome = self.with_expander(frame, directive, wanted, |scanner, expander| {
            let has_header =
                &|name: &HeaderName, is_next| scanner.find_header(frame, name, is_next).is_some();
            Condition { expander, has_header, knows_true: scanner.options.dialect.is_c23() }.holds()
        });
        match outcome {
            Some((Ok(holds), traces)) => {
                let verdict =
                    wanted.and_then(|it| Verdict::new(holds, traces, &it.borrow(), &self.macros));
                if let Some(verdict) = verdict {
                    _ = directive.verdict.0.set(Box::new(verdict));
                }
                holds
            }
            // A missing header may have defined what the condition needs.
            Some((Err(message), _)) if !self.result.is_incomplete => {
                self.syntax_error(frame, directive.words.clone(), message);
                false
            }
            _ => false,
        }
    }

    pub(super) fn expanded_operands(
        &mut self,
        frame: &Frame<'_>,
        directive: &Directive,
    ) -> Vec<Word> {
        let words = self.with_expander(frame, directive, None, |_, expander| {
            std::iter::from_fn(|| expander.next_expanded()).map(|token| token.word).collect()
        });
        words.unwrap_or_default().0
    }

    /// What `read` makes of the operands, unless expanding them fails, which is then reported.
    fn with_expander<T>(
        &mut self,
        frame: &Frame<'_>,
        directive: &Directive,
        lookups: Option<&RefCell<Vec<(Name, u32)>>>,
        read: impl FnOnce(&Self, &mut Expander<'_>) -> T,
    ) -> Option<(T, Traces)> {
        let start = directive.operands().start;
        let stream = Stream::of(&frame.source.words[directive.operands()], self.macros.latest());
        let surroundings = self.operands(frame, start);
        let mut expander = Expander::new(&stream, &self.macros, &surroundings);
        expander.lookups = lookups;
        let result = read(self, &mut expander);
        if expander.is_over_limit() {
            expander.give_up(0);
        }
        let report = expander.report;
        let used = report.uses.iter().map(|&(at, id)| (self.macros[id].content.name, at));
        let traces = Traces {
            used: used.collect(),
            pasted: surroundings.pasted.take().into_iter().collect(),
        };
        self.note_traces(frame, directive, &traces);
        let Some(fault) = report.faults.into_iter().next() else { return Some((result, traces)) };
        let at = start + fault.at as usize;
        let error = Diagnostic::error(fault.code, self.span(frame, at..at + 1), fault.message);
        if fault.code == Code::LIMIT {
            self.meet_limit(error)
        } else {
            self.result.errors.push(error)
        }
        None
    }

    fn note_traces(&mut self, frame: &Frame<'_>, directive: &Directive, traces: &Traces) {
        let word = |at: u32| directive.operands().start + at as usize;
        for &(name, at) in &traces.pasted {
            if !self.result.pasted.contains_key(&name) {
                let span = self.span(frame, word(at)..word(at) + 1);
                self.result.pasted.insert(name, span);
            }
        }
        for &(name, at) in traces.used.iter().filter(|_| frame.system_entry.is_none()) {
            if let Some(id) = self.macros.current(name) {
                self.note_use(frame, word(at), id);
            }
        }
    }

    fn operands<'f>(&'f self, frame: &'f Frame<'f>, start: usize) -> Operands<'f> {
        Operands {
            db: self.db,
            unit: self.unit,
            frame,
            start,
            follows_a_limit: self.has_met_limit,
            pasted: RefCell::default(),
        }
    }

    fn note_use(&mut self, frame: &Frame<'_>, word: usize, id: DefinitionId) {
        let file = frame.file.filter(|_| frame.system_entry.is_none());
        self.result.uses.extend(file.map(|file| (Spot { file, word }, id)));
    }

    /// The name that is the directive's operand, and what it is defined as.
    fn named_macro(
        &mut self,
        frame: &Frame<'_>,
        directive: &Directive,
    ) -> Option<(Name, Option<DefinitionId>)> {
        let Some(name) = frame.source.words[directive.operands()].first().and_then(|it| it.name())
        else {
            self.syntax_error(frame, directive.words.clone(), "expected a macro's name");
            return None;
        };
        let definition = self.macros.current(name);
        definition.inspect(|&id| self.note_use(frame, directive.operands().start, id));
        Some((name, definition))
    }

    fn define_written(&mut self, frame: &Frame<'_>, directive: &Directive) {
        let word = directive.operands().start;
        match &directive.definition {
            Some(Ok(content)) => {
                self.warn_of_redefinition(frame, word, content);
                let written = frame.file.map(|file| (Spot { file, word }, directive.rank));
                self.define(Arc::clone(content), written);
            }
            Some(Err(flaw)) => {
                let at = (word + flaw.operand).min(directive.words.end - 1);
                self.syntax_error(frame, at..at + 1, flaw.message);
                let name =
                    frame.source.words[directive.operands()].first().and_then(|it| it.name());
                self.result.flawed_macros.extend(name);
            }
            None => {}
        }
    }

    /// After a missing header, the conditions that have led here may be wrong.
    fn warn_of_redefinition(&mut self, frame: &Frame<'_>, word: usize, content: &Macro) {
        if frame.file.is_none() || frame.system_entry.is_some() || self.result.is_incomplete {
            return;
        }
        let earlier = self.macros.current(content.name);
        let Some(earlier) = earlier.filter(|&it| !self.macros[it].content.is_same_as(content))
        else {
            return;
        };
        let message = format!("the macro `{}` is already defined as something else", content.name);
        let warning =
            Diagnostic::warning(MACRO_REDEFINED, self.span(frame, word..word + 1), message);
        self.result.errors.push(match self.result.definitions[earlier.index()] {
            Some(Spot { file, word }) => {
                let at = Span::new(file.file(self.db), source(self.db, file).ranges[word]);
                warning.with_label(at, "the earlier definition is here")
            }
            None => warning.with_help("the compiler or an option defines it"),
        });
    }

    fn set_line(&mut self, frame: &mut Frame<'_>, directive: &Directive, operands: &[Word]) {
        let Some(line) = operands.first().and_then(|it| line_number(it.as_str())) else {
            return self.syntax_error(frame, directive.words.clone(), "expected a line's number");
        };
        let here = self.operands(frame, directive.words.end - 1).whereabouts(0);
        frame.presumed.line_shift += i64::from(line) - i64::from(here.line) - 1;
        let Some(path) = operands.get(1) else { return };
        if is_plain_string(path) {
            frame.presumed.path = Name::new(&path.as_str().trim_matches('"').replace(r"\\", r"\"));
        } else {
            self.syntax_error(frame, directive.words.clone(), "expected a file's name as a string");
        }
    }
}

/// As in gcc, one that is too large wraps around.
fn line_number(text: &str) -> Option<u32> {
    let mut digits = text.chars().filter(|&it| it != '\'');
    digits.try_fold(0_u32, |sum, it| Some(sum.wrapping_mul(10).wrapping_add(it.to_digit(10)?)))
}

fn is_plain_string(word: &Word) -> bool {
    word.kind == Kind::String && word.as_str().starts_with('"')
}
