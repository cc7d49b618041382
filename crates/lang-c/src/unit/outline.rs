//! Expands and parses a unit but for the bodies of its functions, and saves what those need.

use std::{ops::Range, sync::Arc};

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Code, Db, Unit, unit_query},
    syntax::{TextRange, TextSize},
};

use super::{
    boundaries::{Watcher, block_length, unbalanced_macros},
    foreign::foreign_code,
    roles::is_orphan,
    text::{Expansion, Text},
};
use crate::{
    dialect::Dialect,
    generated::Kind,
    options::options,
    parser::{self, Names, Outside},
    preprocess::{
        DefinitionId, Expander, Macros, Scan, Spelling, Spot, Stretch, Surroundings, Whereabouts,
        scan,
    },
};

pub(crate) struct Outline {
    pub(super) expansion: Expansion,
    /// The text starts with one blank for each of these names in directives.
    pub(crate) directive_names: Vec<DirectiveName>,
    /// The token that stands for each body, and the body's words in the stream.
    pub(super) bodies: Vec<(TextRange, Range<usize>)>,
    typedefs: Arc<FxHashSet<Box<str>>>,
    values: Arc<FxHashSet<Box<str>>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DirectiveName {
    pub(super) spot: Spot,
    pub(crate) definition: DefinitionId,
    pub(crate) is_use: bool,
}

struct FileScope<'db> {
    db: &'db dyn Db,
    unit: Unit,
    is_incomplete: bool,
}

impl Surroundings for FileScope<'_> {
    fn whereabouts(&self, at: u32) -> Whereabouts {
        Stretch::new(self.db, self.unit, 0, false).whereabouts(at)
    }

    fn is_symbolic(&self) -> bool {
        true
    }
}

impl Outside for FileScope<'_> {
    fn is_typedef(&self, _: &str) -> bool {
        false
    }

    fn is_value(&self, _: &str) -> bool {
        false
    }

    fn is_incomplete(&self) -> bool {
        self.is_incomplete
    }
}

unit_query! {
    #![salsa(no_eq)]
    pub(crate) fn unit_outline(db: &dyn Db, unit: Unit) -> Outline {
        read_outline(db, unit)
    }
}

fn read_outline(db: &dyn Db, unit: Unit) -> Outline {
    let scan = scan(db, unit);
    let is_incomplete = scan.is_incomplete || scan.stop.is_some() || is_orphan(db, unit);
    let file_scope = FileScope { db, unit, is_incomplete };
    // Most of a large unit is bodies, and room that is never written takes no memory.
    let mut text = Text::new(dialect(db, unit), scan.stream.words.len() / 4);
    let directive_names = directive_names(scan);
    text.push_prefix(Kind::Whitespace, &" ".repeat(directive_names.len() + 1));
    let mut expander = Expander::new(&scan.stream, &scan.macros, &file_scope);
    let is_refused = foreign_code(db, unit).is_some()
        || scan.stop.as_ref().is_some_and(|it| it.code == Code::LIMIT);
    let bodies = if is_refused {
        Vec::new()
    } else {
        expand_around_bodies(db, unit, &mut expander, &mut text)
    };
    let names = Names::new(&file_scope);
    let expansion = text.finish(expander.report, |tokens| parser::parse_unit(tokens, &names));
    let [typedefs, values] = names.into_typedefs_and_values().map(Arc::new);
    Outline { expansion, directive_names, bodies, typedefs, values }
}

fn expand_around_bodies(
    db: &dyn Db,
    unit: Unit,
    expander: &mut Expander<'_>,
    text: &mut Text,
) -> Vec<(TextRange, Range<usize>)> {
    let (scan, unbalanced) = (scan(db, unit), unbalanced_macros(db, unit));
    let (mut watcher, mut bodies) = (Watcher::default(), Vec::new());
    while text.push_step(db, expander, |kind| watcher.see(kind)) {
        let start = expander.position;
        if watcher.expects_body()
            && let Some(length) = block_length(&scan.stream.words[start..], unbalanced)
        {
            let token = text.push_piece(Kind::FunctionBody, "{}", start as u32, Spelling::Written);
            bodies.push((token, start..start + length));
            expander.position += length;
            watcher.see(Kind::FunctionBody);
        }
    }
    bodies
}

fn directive_names(scan: &Scan) -> Vec<DirectiveName> {
    let defined = scan.macros.iter().zip(&scan.definitions);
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

#[salsa::tracked(returns(copy))]
pub(crate) fn dialect(db: &dyn Db, unit: Unit) -> Dialect {
    options(db, unit).dialect
}

unit_query! {
    /// The macro environment of every body.
    pub(crate) fn macros(db: &dyn Db, unit: Unit) -> Arc<Macros> {
        Arc::clone(&scan(db, unit).macros)
    }
}

unit_query! {
    /// The typedef environment of every body. A name has one meaning in the whole file scope, so this
    /// need not say from where on.
    pub(super) fn typedef_names(db: &dyn Db, unit: Unit) -> Arc<FxHashSet<Box<str>>> {
        Arc::clone(&unit_outline(db, unit).typedefs)
    }
}

unit_query! {
    pub(super) fn value_names(db: &dyn Db, unit: Unit) -> Arc<FxHashSet<Box<str>>> {
        Arc::clone(&unit_outline(db, unit).values)
    }
}

/// Whether the unit may be meant to see declarations and macros that it does not.
#[salsa::tracked(returns(copy))]
pub(crate) fn is_incomplete(db: &dyn Db, unit: Unit) -> bool {
    let (scan, faults) = (scan(db, unit), &unit_outline(db, unit).expansion.faults);
    scan.is_incomplete || scan.stop.is_some() || is_orphan(db, unit) || !faults.is_empty()
}
