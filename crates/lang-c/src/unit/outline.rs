//! Expands and parses a unit but for the bodies of its functions, and saves what those need.

use std::{ops::Range, sync::Arc};

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Code, Db, Name, Unit, own_unit, setting},
    scopes::{Included, Namespace},
    syntax::{TextRange, TextSize},
    types::whole_db,
};

use super::{
    boundaries::{Watcher, block_length, unbalanced_among},
    environment::{dialect, lacks_something},
    foreign::foreign_code,
    memo::outline_query,
    text::{Expansion, Text},
};
use crate::{
    generated::Kind,
    parser::{self, Names, Outside},
    preprocess::{
        DefinitionId, Expander, Home, Scan, Spelling, Spot, Stretch, Surroundings, Whereabouts,
        scan,
    },
    sharing::{Fragment, Sharer},
};

pub(crate) struct Outline {
    pub(super) expansion: Expansion,
    /// The text starts with one blank for each of these names in directives.
    pub(crate) directive_names: Vec<DirectiveName>,
    /// The token that stands for each body, and the body's words in the stream.
    pub(super) bodies: Vec<(TextRange, Range<usize>)>,
    /// The parts of the stream that it leaves to fragments, in order.
    pub(crate) fragments: Vec<SharedText>,
    pub(super) included: Option<Arc<Included>>,
    pub(super) typedefs: Arc<FxHashSet<Box<str>>>,
    pub(super) values: FxHashSet<Box<str>>,
}

/// A part of a unit's stream that is a fragment.
#[derive(Clone, Debug)]
pub(crate) struct SharedText {
    pub(crate) fragment: Unit,
    pub(super) words: Range<usize>,
    /// The blank that stands for it in the outline's text.
    pub(crate) blank: TextRange,
}

impl Outline {
    /// The fragment that has the word at `index` of the stream, and the word's index there.
    pub(super) fn fragment_at(&self, index: usize) -> Option<(Unit, usize)> {
        let next =
            self.fragments.get(self.fragments.partition_point(|it| it.words.end <= index))?;
        Some((next.fragment, index.checked_sub(next.words.start)?))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DirectiveName {
    pub(super) spot: Spot,
    pub(crate) definition: DefinitionId,
    pub(crate) is_use: bool,
}

/// What is declared in other outlines than the one that is parsed.
struct FileScope<'a> {
    typedefs: FxHashSet<Box<str>>,
    is_value: &'a dyn Fn(&str) -> bool,
    is_incomplete: bool,
}

impl Outside for FileScope<'_> {
    fn is_typedef(&self, name: &str) -> bool {
        self.typedefs.contains(name)
    }

    fn is_value(&self, name: &str) -> bool {
        (self.is_value)(name)
    }

    fn is_incomplete(&self) -> bool {
        self.is_incomplete
    }
}

/// The place of the words of a whole stream.
pub(crate) struct WholeStream<'db> {
    pub(crate) db: &'db dyn Db,
    pub(crate) unit: Unit,
}

impl Surroundings for WholeStream<'_> {
    fn whereabouts(&self, at: u32) -> Whereabouts {
        Stretch::new(self.db, self.unit, 0, false).whereabouts(at)
    }

    fn is_symbolic(&self) -> bool {
        true
    }
}

outline_query! {
    #![salsa(no_eq)]
    pub(crate) fn unit_outline(db, unit) -> Outline {
        read_outline(db, unit)
    }
}

fn read_outline(db: &dyn Db, unit: Unit) -> Outline {
    let (scan, is_incomplete) = (&*scan(db, unit), lacks_something(db, unit));
    // Most of a large unit is bodies, and room that is never written takes no memory.
    let own_file = own_unit(db, unit);
    let own_words =
        scan.runs.iter().filter(|it| it.first.file == own_file).map(|it| it.stream.len());
    let mut text = Text::new(dialect(db, unit), own_words.sum::<usize>() / 4);
    let directive_names = directive_names(scan);
    text.push_prefix(Kind::Whitespace, &" ".repeat(directive_names.len() + 1));
    let whole = WholeStream { db, unit };
    let mut expander = Expander::new(&scan.stream, &scan.macros, &whole);
    let is_whole_unit = unit.fragment_of(db).is_none();
    let is_refused = is_whole_unit
        && (foreign_code(db, unit).is_some()
            || scan.stop.as_ref().is_some_and(|it| it.code == Code::LIMIT));
    let shares = is_whole_unit && setting(db, "share-headers") != Some("no");
    let mut sharer = shares.then(|| Sharer::new(whole_db(db), unit, scan, is_incomplete));
    let (bodies, fragments) = match is_refused {
        true => Default::default(),
        false => expand_own_declarations(db, scan, &mut expander, &mut text, sharer.as_mut()),
    };
    let (included, typedefs) = match sharer {
        Some(sharer) => sharer.finish(),
        None => (None, Fragment::of(db, unit).map(Fragment::earlier_typedefs).unwrap_or_default()),
    };
    let is_value = &|name: &str| is_declared_outside(db, unit, included.as_ref(), name);
    let file_scope = FileScope { typedefs, is_value, is_incomplete };
    let names = Names::new(&file_scope, dialect(db, unit));
    let expansion = text.finish(expander.report, |tokens| parser::parse_unit(tokens, &names));
    let [own_typedefs, values] = names.into_typedefs_and_values();
    let mut typedefs = file_scope.typedefs;
    values.iter().for_each(|it| _ = typedefs.remove(it));
    typedefs.extend(own_typedefs);
    let (included, typedefs) = (included.map(Arc::new), Arc::new(typedefs));
    Outline { expansion, directive_names, bodies, fragments, included, typedefs, values }
}

/// Expands all but the bodies of functions and the stretches that are shared, and gives those.
fn expand_own_declarations(
    db: &dyn Db,
    scan: &Scan,
    expander: &mut Expander<'_>,
    text: &mut Text,
    mut sharer: Option<&mut Sharer<'_>>,
) -> (Vec<(TextRange, Range<usize>)>, Vec<SharedText>) {
    let (unbalanced, mut watcher) = (unbalanced_among(&scan.macros), Watcher::default());
    let (mut bodies, mut fragments, mut shown) = (Vec::new(), Vec::new(), 0);
    let skip_to = |position, expander: &mut Expander<'_>, text: &mut Text| {
        expander.position = position;
        text.packing.clone_from(scan.stream.packing_at(position));
    };
    skip_to(0, expander, text);
    loop {
        let start = expander.position;
        if watcher.is_between_declarations()
            && let Some(sharer) = sharer.as_mut()
            && sharer.may_start_at(start)
        {
            let new_tokens = text.tokens_from(shown);
            shown += new_tokens.len();
            sharer.see_own_text(new_tokens);
            if let Some((fragment, words)) = sharer.take(&unbalanced) {
                let blank = text.push_piece(Kind::Whitespace, " ", start as u32, Spelling::Written);
                skip_to(words.end, expander, text);
                fragments.push(SharedText { fragment, words, blank });
                continue;
            }
        }
        if !text.push_step(db, expander, |kind| watcher.see(kind)) {
            return (bodies, fragments);
        }
        let start = expander.position;
        if watcher.expects_body()
            && let Some(length) = block_length(&scan.stream.words[start..], &unbalanced)
        {
            let token = text.push_piece(Kind::FunctionBody, "{}", start as u32, Spelling::Written);
            bodies.push((token, start..start + length));
            skip_to(start + length, expander, text);
            watcher.see(Kind::FunctionBody);
        }
    }
}

fn is_declared_outside(db: &dyn Db, unit: Unit, included: Option<&Included>, name: &str) -> bool {
    let name = Name::new(name);
    match included {
        Some(included) => included.first(name, Namespace::ORDINARY).is_some(),
        None => Fragment::of(db, unit).is_some_and(|it| it.follows_a_declaration_of(name)),
    }
}

fn directive_names(scan: &Scan) -> Vec<DirectiveName> {
    let defined = scan.macros.iter().zip(&scan.definitions);
    let defined = defined.filter(|((_, it), _)| matches!(it.home, Home::Own(_)));
    let defined = defined.filter_map(|((definition, _), &spot)| {
        Some(DirectiveName { spot: spot?, definition, is_use: false })
    });
    let used = scan.uses.iter().map(|&(spot, definition)| DirectiveName {
        spot,
        definition,
        is_use: true,
    });
    defined.chain(used).collect()
}

/// The range in the outline's text of the directive's name with this index.
pub(crate) fn directive_name_range(index: usize) -> TextRange {
    TextRange::at(TextSize::new(index as u32 + 1), 1.into())
}
