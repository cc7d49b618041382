//! Goes along a unit's stream, and finds the fragment for each stretch that can be one.

use std::{ops::Range, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Era, Name, Unit, own_unit, share_fragment},
    scopes::{Export, Included, Namespace, exports},
    syntax::SyntaxKind,
    types::Db,
};

use super::{
    fragment::{Completions, Fragment, MacroRead, Meaning, Setting},
    own_names::OwnNames,
    probe::{Probe, Probed, Refusal},
    reads::{completions_read, names_read},
    repeats::Repeats,
};
use crate::{
    generated::Kind,
    options::options,
    preprocess::Scan,
    unit::Unbalanced,
    vocabulary::{kind, namespace::TAGS},
};

/// About how many words of a header it takes to declare a name.
const WORDS_FOR_A_NAME: usize = 20;

/// How many fragments that start at one place a unit may have. Each reading of a header without a guard
/// needs its own, and is sought behind all the earlier ones.
const MOST_OF_ONE_PLACE: u32 = 64;

pub(crate) struct Sharer<'db> {
    db: &'db dyn Db,
    unit: Unit,
    own_file: Unit,
    scan: &'db Scan,
    setting: Setting,
    /// The index of the first run that does not start before the place that has been reached.
    next_run: usize,
    /// No fragment starts before this index of the stream.
    resumes_at: usize,
    /// A header that is read twice declares its names twice, and so needs two fragments.
    taken: FxHashSet<Unit>,
    /// How often each place has been come to.
    visits: FxHashMap<(Unit, u32), u32>,
    included: Included,
    typedefs: FxHashSet<Name>,
    completions: Completions,
    own: OwnNames,
    repeats: Repeats,
}

impl<'db> Sharer<'db> {
    pub(crate) fn new(db: &'db dyn Db, unit: Unit, scan: &'db Scan, is_incomplete: bool) -> Self {
        let options = options(db, unit);
        let (dialect, features) = (options.dialect, Arc::clone(&options.features));
        let own_file = own_unit(db, unit);
        let shared_words: usize =
            scan.runs.iter().filter(|it| it.first.file != own_file).map(|it| it.stream.len()).sum();
        Self {
            db,
            unit,
            own_file,
            scan,
            setting: Setting { dialect, target: options.target, is_incomplete, features },
            next_run: 0,
            resumes_at: 0,
            taken: FxHashSet::default(),
            visits: FxHashMap::default(),
            included: Included::with_capacity(shared_words / WORDS_FOR_A_NAME),
            typedefs: FxHashSet::default(),
            completions: Completions::default(),
            own: OwnNames::default(),
            repeats: Repeats::default(),
        }
    }

    /// Moves on to the `position` of the stream, and says whether a fragment may start there.
    pub(crate) fn may_start_at(&mut self, position: usize) -> bool {
        let runs = &self.scan.runs;
        while runs.get(self.next_run).is_some_and(|it| it.stream.start < position) {
            self.next_run += 1;
        }
        let next = runs.get(self.next_run).filter(|_| position >= self.resumes_at);
        next.is_some_and(|it| {
            it.stream.start == position && it.cut.is_some() && it.first.file != self.own_file
        })
    }

    /// Takes in the tokens that have stayed in the unit since the last call.
    pub(crate) fn see_own_text<'t>(&mut self, tokens: impl Iterator<Item = (Kind, &'t str)>) {
        for (kind, text) in tokens.filter(|(kind, _)| !kind.is_trivia()) {
            let name = (kind == Kind::Name).then(|| Name::new(text));
            let defined =
                self.own.see(kind, name, name.is_some_and(|it| self.typedefs.contains(&it)));
            // Any later code may reach the members of that tag, whether it spells the tag or not.
            if defined.is_some_and(|it| self.included.first(it, TAGS).is_some()) {
                self.resumes_at = usize::MAX;
            }
        }
    }

    /// The fragment that starts at the place that has been reached, and its words in the stream.
    pub(crate) fn take(&mut self, unbalanced: &Unbalanced<'_>) -> Option<(Unit, Range<usize>)> {
        let (db, run) = (self.db, &self.scan.runs[self.next_run]);
        let place = run.cut.filter(|_| run.stream.start >= self.resumes_at)?;
        let visits = self.visits.entry((run.first.file, place)).or_default();
        *visits += 1;
        if *visits > MOST_OF_ONE_PLACE {
            return None;
        }
        let mut refusal = None;
        let make = || self.make(unbalanced).map_err(|it| refusal = Some(it)).ok();
        let fits = |fragment, content: &Fragment| self.fits(fragment, content);
        let found = share_fragment(db, self.unit, (run.first.file, place), fits, make);
        match refusal {
            Some(Refusal::Until(end)) => self.resumes_at = end,
            Some(Refusal::TooLarge) => self.resumes_at = usize::MAX,
            None => {}
        }
        let (fragment, content) = found.and_then(|it| Some((it, Fragment::of(db, it)?)))?;
        let words = run.stream.start..run.stream.start + content.scan.stream.words.len();
        if self.is_tied_to_own_text(fragment, content)
            || !self.repeats.admit(db, (fragment, content), &self.included, &self.own)
        {
            self.resumes_at = words.end;
            return None;
        }
        self.add(fragment);
        Some((fragment, words))
    }

    /// What the fragments declare, if there are any, and the typedef names among that.
    pub(crate) fn finish(self) -> (Option<Included>, FxHashSet<Box<str>>) {
        let typedefs = self.typedefs.iter().map(|it| it.as_str().into()).collect();
        ((!self.taken.is_empty()).then_some(self.included), typedefs)
    }

    fn add(&mut self, fragment: Unit) {
        let db = self.db;
        for export in exports(db, fragment) {
            if export.kind == kind::TYPEDEF {
                self.typedefs.insert(export.name);
            } else if let Some(definition) = export.completion {
                self.completions.push(export.name, definition);
            }
        }
        self.included.add(db, fragment);
        self.taken.insert(fragment);
    }

    /// Whether it may name what the unit's own text declares, or would change how that text is parsed.
    fn is_tied_to_own_text(&self, fragment: Unit, content: &Fragment) -> bool {
        let OwnNames { spelled, declared, tags, .. } = &self.own;
        if spelled.is_empty() {
            return false;
        }
        let is_new = |name, namespace| self.included.first(name, namespace).is_none();
        let is_own = |&(name, _): &(Name, bool)| {
            (declared.contains(&name) && is_new(name, Namespace::ORDINARY))
                || (tags.contains(&name) && is_new(name, TAGS))
        };
        let becomes_type = |it: &Export| {
            it.kind == kind::TYPEDEF
                && spelled.contains(&it.name)
                && !self.typedefs.contains(&it.name)
        };
        content.identifiers.iter().any(is_own)
            || exports(self.db, fragment).iter().any(becomes_type)
    }

    /// The cheap tests come first. The last one types the fragment, which by then names nothing but what
    /// this unit has.
    fn fits(&self, fragment: Unit, content: &Fragment) -> bool {
        let (db, runs, wanted) = (self.db, &self.scan.runs[self.next_run..], &content.scan.runs);
        runs.len() >= wanted.len()
            && runs.iter().zip(wanted).all(|(run, wanted)| run.is_like(wanted))
            && runs.get(wanted.len()).is_none_or(|it| it.cut.is_some())
            && content.setting == self.setting
            && content.scan.stream.packing_at(0)
                == self.scan.stream.packing_at(runs[0].stream.start)
            && !self.taken.contains(&fragment)
            && content.macro_reads.iter().all(|it| self.has_macro(runs[0].stream.start, it))
            && content
                .identifiers
                .iter()
                .all(|(name, is_typedef)| self.typedefs.contains(name) == *is_typedef)
            && names_read(db, fragment).iter().all(|&(name, namespace, meaning)| {
                Meaning::of(db, &self.included, name, namespace) == meaning
            })
            && completions_read(db, fragment)
                .iter()
                .all(|&(tag, definition)| self.included.completion(tag, TAGS) == definition)
    }

    fn has_macro(&self, start: usize, read: &MacroRead) -> bool {
        let Scan { macros, stream, .. } = self.scan;
        let version = |at: u32| stream.version_at(start + at as usize);
        let (since, id) = macros.state(read.name, || version(read.last));
        id.map(|it| &macros[it]) == read.definition.as_ref()
            && (read.first == read.last || since == Era::default() || since <= version(read.first))
    }

    fn make(&self, unbalanced: &Unbalanced<'_>) -> Result<Fragment, Refusal> {
        let (db, unit, scan, dialect) = (self.db, self.unit, self.scan, self.setting.dialect);
        let Probed { runs, macro_reads, identifiers } =
            Probe { db, unit, scan, dialect, unbalanced }.run(self.next_run)?;
        let version = |at: u32| scan.stream.version_at(runs[0].stream.start + at as usize);
        let mut earlier = FxHashMap::default();
        for &name in &identifiers {
            for namespace in [Namespace::ORDINARY, TAGS] {
                let meaning = Meaning::of(db, &self.included, name, namespace);
                earlier.extend(meaning.map(|it| ((name, namespace), it)));
            }
        }
        Ok(Fragment {
            scan: Arc::new(
                scan.excerpt(runs, macro_reads.iter().map(|it| (it.name, version(it.first)))),
            ),
            setting: self.setting.clone(),
            macro_reads,
            identifiers: identifiers
                .into_iter()
                .map(|it| (it, self.typedefs.contains(&it)))
                .collect(),
            earlier,
            completions: self.completions.clone(),
        })
    }
}
