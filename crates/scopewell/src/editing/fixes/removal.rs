//! Removes a declaration that is unused, and keeps the calls that gave it its values.

use std::ops::Range;

use scopewell_frontend::Lexeme;

use super::{QuickFix, certainty::can_surely_go};
use crate::{
    Access, Category, File, Location, Node, NodeKind, Storage, Symbol, Use,
    editing::{layout::line_start, tokens::lexemes},
};

struct Removal<'db> {
    file: File<'db>,
    lexemes: Vec<Lexeme<'db>>,
    ranges: Vec<Range<usize>>,
    /// Whether an initializer goes with it that may have had an effect.
    drops_effects: bool,
}

impl<'db> File<'db> {
    /// The fix for the unused symbol whose name is `at`. A parameter has none, since callers pass it.
    pub(super) fn removal(self, at: Location<'db>) -> Option<QuickFix<'db>> {
        let symbol = *self.mention_at(at.range().start)?.symbols.first()?;
        let lexemes = lexemes(self, 0).collect();
        let mut removal = Removal { file: self, lexemes, ranges: Vec::new(), drops_effects: false };
        for declaration in symbol.declarations() {
            removal.declaration(declaration)?;
        }
        let references = symbol.references();
        for &name in &references {
            if !removal.covers(name.location()) {
                removal.store(name)?;
            }
        }
        removal.ranges.sort_by_key(|it| it.start);
        let edits = Vec::from_iter(removal.ranges.iter().map(|it| (it.clone(), "")));
        let also = if removal.drops_effects { " and its initializer" } else { "" };
        let fix = QuickFix::replacing(self, format!("remove `{}`{also}", symbol.name()), &edits)?;
        Some(QuickFix {
            is_certain: references.is_empty() && can_surely_go(symbol, &removal.lexemes),
            ..fix
        })
    }
}

impl<'db> Removal<'db> {
    fn declaration(&mut self, symbol: Symbol<'db>) -> Option<()> {
        let whole = symbol.declaration_location().filter(|it| it.file() == self.file)?;
        let is_inside =
            |at: Location<'_>| at.file() == self.file && whole.range().contains(&at.range().start);
        let others = symbol.scope().body().own_symbols().filter(|&it| it != symbol);
        let inside = others.filter(|it| it.location().is_some_and(is_inside));
        let (siblings, parts): (Vec<_>, Vec<_>) = inside
            .partition(|it| it.kind() == symbol.kind() && it.declaration_location() == Some(whole));
        // A struct may be defined in the declaration of a variable, and be used elsewhere.
        if parts.iter().flat_map(|it| it.references()).any(|it| !is_inside(it.location())) {
            return None;
        }
        let range = match symbol.kind().category() {
            Category::Parameter => return None,
            _ if !siblings.is_empty() => self.declarator(symbol, &siblings)?,
            Category::Variable | Category::Field => self.variable(symbol, whole.range())?,
            Category::Other if symbol.scope().body().parent().is_some() => return None,
            _ => self.with_comment(symbol, self.standing_alone(whole.range())?),
        };
        self.ranges.push(range);
        Some(())
    }

    fn variable(&mut self, symbol: Symbol<'db>, whole: Range<usize>) -> Option<Range<usize>> {
        let whole = self.through_semicolon(whole)?;
        let value = value_of(symbol);
        let is_resource = |node: Node<'_>| {
            node.parent()
                .and_then(Node::parent)
                .is_some_and(|it| matches!(it.kind(), NodeKind::Try { .. }))
        };
        if value.is_some_and(is_resource)
            || self.code_before(whole.start).is_some_and(|it| it.text == "(")
        {
            return None;
        }
        match value.filter(|&it| !is_pure(it)) {
            Some(call)
                if symbol.storage() == Some(Storage::Local) && self.can_stand_alone(call) =>
            {
                Some(whole.start..call.location().range().start)
            }
            other => {
                self.drops_effects |= other.is_some();
                Some(self.with_comment(symbol, whole))
            }
        }
    }

    /// The part of a declaration of several names that is about `symbol`, with one comma.
    fn declarator(
        &mut self,
        symbol: Symbol<'db>,
        siblings: &[Symbol<'db>],
    ) -> Option<Range<usize>> {
        let (name, value) = (symbol.location()?.range(), value_of(symbol));
        self.drops_effects |= value.is_some_and(|it| !is_pure(it));
        let (mut depth, past_value) = (0, value.map_or(name.end, |it| it.location().range().end));
        let end = self.lexemes.iter().filter(|it| it.start >= name.end).find(|it| {
            depth += it.nesting();
            depth == 0 && it.start >= past_value && matches!(it.text, "," | ";")
        })?;
        let mut start = name.start;
        while let Some(star) = self.code_before(start).filter(|it| it.text == "*") {
            start = star.start;
        }
        let previous = self.code_before(start)?;
        let is_first =
            siblings.iter().all(|it| it.location().is_some_and(|it| it.range().start > name.start));
        // A comment beside it may be about a neighbour, and stays.
        let after = self.code_from(end.end()).map_or(end.end(), |it| it.start);
        let has_comment = |range: Range<usize>| {
            self.lexemes.iter().any(|it| !it.is_code() && range.contains(&it.start))
        };
        match is_first {
            false if previous.text != "," => None,
            false if !has_comment(previous.start..start) => Some(previous.start..end.start),
            false if end.text == "," => Some(start..end.end()),
            false => {
                self.ranges.push(previous.range());
                Some(start..end.start)
            }
            // In `int *const a, b`, more than the stars belongs to `a`.
            true if self.code_before(previous.start).is_some_and(|it| it.text == "*") => None,
            true if has_comment(end.end()..after) => Some(start..end.end()),
            true => Some(start..after),
        }
    }

    /// Removes a statement that only stores into the symbol.
    fn store(&mut self, name: Use<'db>) -> Option<()> {
        let store = name.node().filter(|_| name.location().file() == self.file)?.parent()?;
        let NodeKind::Assign { target, value } = store.kind() else { return None };
        let is_statement = matches!(store.parent()?.kind(), NodeKind::Block { .. });
        let is_plain = name.node() == Some(target) && target.children().into_iter().all(is_pure);
        let whole = self
            .through_semicolon(store.location().range())
            .filter(|_| is_statement && is_plain)?;
        self.ranges.push(match is_pure(value) {
            true => whole,
            false => {
                self.can_stand_alone(value).then(|| whole.start..value.location().range().start)?
            }
        });
        Some(())
    }

    fn covers(&self, at: Location<'_>) -> bool {
        at.file() == self.file && self.ranges.iter().any(|it| it.contains(&at.range().start))
    }

    fn can_stand_alone(&self, value: Node<'_>) -> bool {
        let mut last = value;
        if let NodeKind::Chain(links) = value.kind() {
            last = links.last().copied().unwrap_or(value);
        }
        matches!(last.kind(), NodeKind::Call { .. } | NodeKind::New { .. })
            && self.code_before(value.location().range().start).is_some_and(|it| it.text == "=")
    }

    /// `range` with the semicolon that ends it, if one does and no directive lies within.
    fn through_semicolon(&self, range: Range<usize>) -> Option<Range<usize>> {
        let semicolon = self.code_from(range.end - 1).filter(|it| it.text == ";");
        let end =
            semicolon.or_else(|| self.code_from(range.end).filter(|it| it.text == ";"))?.end();
        let has_directive =
            self.lexemes.iter().any(|it| it.text == "#" && range.contains(&it.start));
        (!has_directive).then_some(range.start..end)
    }

    /// `range` with its semicolon, unless it is only a part of some other declaration.
    fn standing_alone(&self, range: Range<usize>) -> Option<Range<usize>> {
        let text = self.file.text();
        let starts_line = text[line_start(text, range.start)..range.start].trim().is_empty();
        let follows_another =
            self.code_before(range.start).is_none_or(|it| matches!(it.text, ";" | "{" | "}"));
        let ends = self.code_from(range.end).is_none_or(|it| {
            text[range.end..it.start].contains('\n')
                || it.text == "}"
                || text[range.clone()].ends_with([';', '}'])
        });
        let whole = self.through_semicolon(range.clone()).or(ends.then_some(range));
        whole.filter(|_| starts_line || follows_another)
    }

    /// Takes in the comment that documents the declaration at `range`.
    fn with_comment(&self, symbol: Symbol<'_>, range: Range<usize>) -> Range<usize> {
        let (text, mut start) = (self.file.text(), range.start);
        let earlier = &self.lexemes[..self.lexemes.partition_point(|it| it.start < range.start)];
        for comment in earlier.iter().rev().take_while(|it| !it.is_code()) {
            let has_own_lines =
                text[line_start(text, comment.start)..comment.start].trim().is_empty();
            let is_adjacent = text[comment.end()..start].matches('\n').count() <= 1;
            if symbol.documentation().is_none() || !has_own_lines || !is_adjacent {
                break;
            }
            start = comment.start;
        }
        start..range.end
    }

    fn code_before(&self, offset: usize) -> Option<Lexeme<'db>> {
        let earlier = &self.lexemes[..self.lexemes.partition_point(|it| it.start < offset)];
        earlier.iter().copied().rfind(|it| it.is_code())
    }

    fn code_from(&self, offset: usize) -> Option<Lexeme<'db>> {
        let later = &self.lexemes[self.lexemes.partition_point(|it| it.start < offset)..];
        later.iter().copied().find(|it| it.is_code())
    }
}

/// The initializer of a variable. That of a field may be a body of its own.
fn value_of(symbol: Symbol<'_>) -> Option<Node<'_>> {
    symbol.initializer().or_else(|| symbol.body()?.roots().last())
}

/// Whether evaluating `node` changes nothing.
fn is_pure(node: Node<'_>) -> bool {
    let mut pending = vec![node];
    while let Some(next) = pending.pop() {
        let children = next.children();
        let acts = match next.kind() {
            NodeKind::Lambda { .. } => continue,
            NodeKind::Call { .. } | NodeKind::New { .. } | NodeKind::Assign { .. } => true,
            NodeKind::CompoundAssign { .. } | NodeKind::Broken => true,
            NodeKind::Extension(_) => !children.is_empty(),
            _ => next != node && next.uses().any(|it| it.access() == Access::ReadWrite),
        };
        if acts {
            return false;
        }
        pending.extend(children);
    }
    true
}
