//! Expands and parses one function by itself.

use std::{cell::OnceCell, ops::Range};

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Db, Item, Name, Unit, body_query, body_tree, hir, outline, source_map},
    syntax::SyntaxElement,
};

use super::{
    environment::{dialect, is_incomplete, macros, typedef_names, value_names},
    outline::unit_outline,
    patching::is_patched,
    text::{Expansion, Text},
};
use crate::{
    generated::Kind,
    parser::{self, Names, Outside},
    preprocess::{Expander, Macro, MacroSearch, Stream, Stretch, Surroundings, Whereabouts, scan},
    sharing::Fragment,
};

/// What `owner` is lowered from. A body whose end only expansion can find has none: it is a part
/// of its home's.
pub(super) fn expansion(db: &dyn Db, owner: Item) -> Option<&Expansion> {
    match owner.home(db) {
        None => Some(&unit_outline(db, owner.unit(db)).expansion),
        Some(_) => expand_body(db, owner).as_ref(),
    }
}

/// Where the body's words are in its unit's stream.
pub(super) fn body_range(db: &dyn Db, body: Item) -> Option<Range<usize>> {
    let home = body.home(db).filter(|home| home.home(db).is_none())?;
    let (end, bodies) =
        (source_map(db, home).body_range(body)?.end(), &unit_outline(db, body.unit(db)).bodies);
    let index = bodies.binary_search_by_key(&end, |(token, _)| token.end()).ok()?;
    Some(bodies[index].1.clone())
}

/// The words that `owner` is expanded from. Those of an outline are always the settled ones.
pub(super) fn stretch(db: &dyn Db, owner: Item) -> Stretch<'_> {
    let (unit, start) = (owner.unit(db), body_range(db, owner).unwrap_or_default().start);
    Stretch::new(db, unit, start, is_patched(db, owner))
}

/// The current words of the outermost function around `owner`, or else those of its whole unit, and
/// the index of the settled stream at which they end.
pub(crate) fn words_around(db: &dyn Db, owner: Item) -> (Stretch<'_>, usize) {
    let mut outward = std::iter::successors(Some(owner), |it| it.home(db));
    let function = outward.find_map(|it| Some((stretch(db, it), body_range(db, it)?.end)));
    let unit = owner.unit(db);
    function.unwrap_or_else(|| (Stretch::new(db, unit, 0, true), scan(db, unit).stream.words.len()))
}

body_query! {
    /// The body's words, and whether it is being edited. This is the firewall between
    /// an edit of a file and its other bodies.
    fn body_tokens(db: &dyn Db, body: Item) -> Option<(Stream, bool)> {
        copy_words(db, body)
    }
}

fn copy_words(db: &dyn Db, body: Item) -> Option<(Stream, bool)> {
    let (unit, words) = (body.unit(db), body_range(db, body)?);
    let is_patched = is_patched(db, body);
    Some((Stretch::new(db, unit, words.start, is_patched).stream(words.end), is_patched))
}

/// Whether `name` is among the words of `owner`, or a macro there may spell it or paste it together.
pub(super) fn may_spell(db: &dyn Db, owner: Item, name: Name) -> bool {
    let unit = owner.unit(db);
    if Fragment::of(db, unit).is_some_and(|it| !it.spells(name)) {
        return false;
    }
    let Some(words) = body_range(db, owner).filter(|_| !is_patched(db, owner)) else {
        return true;
    };
    let scan = scan(db, unit);
    let search = MacroSearch::new(&scan.macros, |it: &Macro| {
        it.words().any(|word| word.kind == Kind::HashHash || word.name() == Some(name))
    });
    let mut names = scan.stream.words[words].iter().filter_map(|it| it.name());
    // A function's head is a part of its body too, and is expanded already.
    let head = body_tree(db, owner).map(|it| it.root::<Kind>());
    let mut head = head
        .iter()
        .flat_map(|it| it.descendants_with_tokens())
        .filter_map(SyntaxElement::into_token);
    names.any(|it| it == name || search.leads_there(it))
        || head.any(|it| it.text() == name.as_str())
}

/// A body's expansion is many times the size of its text, so it is kept only if positions in it are
/// likely to be asked for.
pub(super) fn with_expansion<T>(
    db: &dyn Db,
    body: Item,
    read: impl FnOnce(&Expansion) -> T,
) -> Option<T> {
    match body_tokens(db, body).as_ref()? {
        (_, true) => expand_body(db, body).as_ref().map(read),
        (_, false) => expand_afresh(db, body).as_ref().map(read),
    }
}

body_query! {
    #![keep(Few)]
    #![salsa(no_eq)]
    fn expand_body(db: &dyn Db, body: Item) -> Option<Expansion> {
        expand_afresh(db, body)
    }
}

fn expand_afresh(db: &dyn Db, body: Item) -> Option<Expansion> {
    let ((stream, _), unit) = (body_tokens(db, body).as_ref()?, body.unit(db));
    let mut text = Text::new(dialect(db, unit), stream.words.len());
    text.packing.clone_from(stream.packing_at(0));
    let function = body_tree(db, body)?.root::<Kind>();
    let head = function.descendants_with_tokens().filter_map(SyntaxElement::into_token);
    head.filter(|it| it.text_range().end() < function.text_range().end())
        .for_each(|it| text.push_prefix(it.kind(), it.text()));
    let around = Around::new(db, body);
    let macros = macros(db, unit);
    let mut expander = Expander::new(stream, &macros, &around);
    while text.push_step(db, &mut expander, |_| {}) {}
    let names = Names::new(&around, dialect(db, unit));
    Some(text.finish(expander.report, |tokens| parser::parse_function(tokens, &names)))
}

/// The bodies after the first in which a macro meets a limit. Each is expanded by itself, and would
/// otherwise take the same long way to that limit.
#[salsa::tracked]
fn bodies_after_a_limit(db: &dyn Db, unit: Unit) -> FxHashSet<Item> {
    let macros = macros(db, unit);
    let meets_limit = |body| {
        let Some((stream, _)) = copy_words(db, body) else { return false };
        let around = Around { is_probe: true, ..Around::new(db, body) };
        let (mut expander, mut step) = (Expander::new(&stream, &macros, &around), Vec::new());
        while !expander.has_met_limit && expander.step(&mut step) {
            step.clear();
            db.unwind_if_revision_cancelled();
        }
        expander.has_met_limit
    };
    let bodies = hir(db, outline(db, unit)).bodies().iter().map(|it| it.item);
    bodies.skip_while(|&it| !meets_limit(it)).skip(1).collect()
}

/// Each answer is a query, so a body depends only on what it asks about.
struct Around<'db> {
    db: &'db dyn Db,
    unit: Unit,
    body: Item,
    typedefs: &'db FxHashSet<Box<str>>,
    /// The parser asks at each declaration.
    is_incomplete: OnceCell<bool>,
    /// Whether [`bodies_after_a_limit`] is the one who asks.
    is_probe: bool,
}

impl<'db> Around<'db> {
    fn new(db: &'db dyn Db, body: Item) -> Self {
        let unit = body.unit(db);
        Self {
            db,
            unit,
            body,
            typedefs: typedef_names(db, unit),
            is_incomplete: OnceCell::new(),
            is_probe: false,
        }
    }
}

impl Surroundings for Around<'_> {
    fn whereabouts(&self, at: u32) -> Whereabouts {
        body_whereabouts(self.db, self.body, at).clone()
    }

    fn is_symbolic(&self) -> bool {
        true
    }

    fn follows_a_limit(&self) -> bool {
        !self.is_probe && bodies_after_a_limit(self.db, self.unit).contains(&self.body)
    }
}

#[salsa::tracked]
fn body_whereabouts(db: &dyn Db, body: Item, at: u32) -> Whereabouts {
    stretch(db, body).whereabouts(at)
}

impl Outside for Around<'_> {
    fn is_typedef(&self, name: &str) -> bool {
        self.typedefs.contains(name)
    }

    fn is_value(&self, name: &str) -> bool {
        value_names(self.db, self.unit).contains(name)
    }

    fn is_incomplete(&self) -> bool {
        *self.is_incomplete.get_or_init(|| is_incomplete(self.db, self.unit))
    }
}
