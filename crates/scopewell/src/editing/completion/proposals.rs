//! The list that an editor shows at a cursor.

use std::ops::Range;

use rustc_hash::FxHashMap;
use scopewell_frontend::{Fit, Likeness, Phrase, ProposalKind, Prospect, types::is_deprecated};

use super::{
    Spot, bare_type_of_symbol,
    echoes::Echoes,
    ranking::{FOR_DEPRECATED, first_points, points_for},
};
use crate::{
    Category, File, Symbol,
    editing::{Replacement, layout::laid_out_at},
};

/// How many of the best candidates have their types and their deprecation looked at.
const MOST_EXAMINED: usize = 64;

/// What is proposed at a cursor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proposals<'db> {
    /// The text that a proposal replaces, which is the part of a name that is typed so far.
    pub typed: Range<usize>,
    /// Whether the sign before the cursor calls for a list although nothing is typed yet, as a dot does.
    pub is_prompted: bool,
    /// Those that match what is typed, likeliest first.
    pub items: Vec<Proposal<'db>>,
}

/// One thing that could be typed at a cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proposal<'db> {
    /// The name by which it is listed and matched.
    pub label: String,
    /// What it is.
    pub kind: ProposalKind,
    /// What takes the place of the typed text, with the indentation and the line ends of the file.
    pub text: String,
    /// What tells it from others with that label: its type, or the package of a class to import.
    pub detail: Option<String>,
    /// Whether its symbols are all deprecated where they are first declared. That is looked up only for the
    /// first few dozen proposals.
    pub is_deprecated: bool,
    /// The symbols that it is about, nearest first. The overloads of a name are one proposal.
    pub symbols: Vec<Symbol<'db>>,
    /// The changes elsewhere in the file that go with it, such as an import.
    pub changes: Vec<Replacement<'db>>,
}

struct Rated<'db> {
    proposal: Proposal<'db>,
    points: f32,
}

impl<'db> File<'db> {
    /// The `most` likeliest things that the letters before `offset` may be the start or the abbreviation
    /// of: names, keywords, classes to import, methods to override and the paths of headers.
    ///
    /// ```
    /// let text = "class A { String name; int size() { int number = 0; return n; } }";
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("A.java", text)?;
    /// let proposals = db.file(id).proposals_at(text.rfind(';').unwrap(), 1);
    /// assert_eq!((&text[proposals.typed], &*proposals.items[0].label), ("n", "number"));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn proposals_at(self, offset: usize, most: usize) -> Proposals<'db> {
        let spot = Spot::at(self, offset);
        let paths = self.front_end().completion_rules().paths(self.db, self.id, spot.typed.end);
        if let Some((start, paths)) = paths.filter(|_| !spot.is_in_comment) {
            return spot.path_proposals(start..spot.typed.end, paths, most);
        } else if !spot.is_in_code {
            return Proposals { typed: spot.typed, ..Proposals::default() };
        }
        let prospect = spot.prospect().unwrap_or_else(|| spot.prospect_by_trial());
        let is_prompted = spot.selects_member || prospect.is_prompted;
        let mut all = spot.rated(prospect);
        all.sort_by(|a, b| b.points.total_cmp(&a.points));
        spot.examine(&mut all);
        all.sort_by(|a, b| b.points.total_cmp(&a.points));
        let items = all.into_iter().take(most).map(|it| it.proposal.with_detail()).collect();
        Proposals { typed: spot.typed, is_prompted, items }
    }
}

impl<'db> Spot<'db> {
    fn path_proposals(
        &self,
        typed: Range<usize>,
        mut paths: Vec<Phrase>,
        most: usize,
    ) -> Proposals<'db> {
        let likeness = |it: &Phrase| Likeness::of(&it.label, &self.file.text()[typed.clone()]);
        paths.retain(|it| likeness(it).is_some());
        paths.sort_by_key(likeness);
        let items = paths.into_iter().take(most).map(|it| self.proposal(it)).collect();
        Proposals { typed, is_prompted: true, items }
    }

    /// All that match what is typed. Among those with equal points, the nearest comes first.
    fn rated(&self, prospect: Prospect<'db>) -> Vec<Rated<'db>> {
        let prefix = self.prefix();
        let sieve = |name: &str| Likeness::of(name, prefix).is_some();
        let (echoes, mut all) = (Echoes::around(self, &sieve), Vec::<Rated<'_>>::new());
        let rate = |proposal: Proposal<'db>, fit| {
            let traits = (&*proposal.label, proposal.kind, proposal.symbols.first().copied());
            Rated { points: first_points(self, &echoes, traits, fit), proposal }
        };
        let mut indexes = FxHashMap::default();
        for (symbol, fit) in self.symbols(&prospect, &sieve) {
            let index =
                *indexes.entry((symbol.name(), symbol.kind().category())).or_insert(all.len());
            if let Some(namesake) = all.get_mut(index) {
                namesake.proposal.symbols.push(symbol);
                continue;
            }
            let bare = self.proposal(Phrase::new(ProposalKind::Name, symbol.name()));
            all.push(rate(Proposal { symbols: vec![symbol], ..bare }, fit));
        }
        // A macro takes the place of whatever else has its name.
        all.retain(|Rated { proposal, .. }| {
            let symbol = proposal.symbols[0];
            symbol.kind().category() == Category::Macro
                || !indexes.contains_key(&(symbol.name(), Category::Macro))
        });
        let keywords = prospect.keywords.iter().filter(|it| sieve(it));
        let keywords = keywords.map(|&it| Phrase::new(ProposalKind::Keyword, it));
        for phrase in keywords.chain(prospect.phrases) {
            if let fit @ (Fit::Poor | Fit::Plain | Fit::Good) = phrase.fit
                && sieve(&phrase.label)
            {
                all.push(rate(self.proposal(phrase), fit));
            }
        }
        all
    }

    fn examine(&self, all: &mut [Rated<'db>]) {
        let expected = if all.len() > 1 { self.expected() } else { None };
        for Rated { proposal, points } in all.iter_mut().take(MOST_EXAMINED) {
            if let Some(expected) = &expected {
                let agreements = proposal.symbols.iter().map(|&it| self.agreement(it, expected));
                *points += agreements.max().map_or(0.0, points_for);
            }
            let symbols = &proposal.symbols;
            proposal.is_deprecated =
                !symbols.is_empty() && symbols.iter().all(|it| *is_deprecated(it.db, it.id));
            if proposal.is_deprecated {
                *points += FOR_DEPRECATED;
            }
        }
    }

    fn proposal(&self, phrase: Phrase) -> Proposal<'db> {
        let Phrase { label, kind, text, detail, symbol, edits, .. } = phrase;
        Proposal {
            label,
            kind,
            text: laid_out_at(self.file.text(), self.typed.start, text),
            detail,
            is_deprecated: false,
            symbols: Vec::from_iter(symbol.map(|id| Symbol::new(self.file.db, id))),
            changes: Replacement::of_spans(self.file, &edits),
        }
    }
}

impl Proposal<'_> {
    fn with_detail(mut self) -> Self {
        let mut types = self.symbols.iter().copied().map(bare_type_of_symbol);
        if let (None, Some(first)) = (&self.detail, types.next()) {
            let own = first.map_or_else(|| self.symbols[0].kind().to_string(), ToString::to_string);
            self.detail =
                Some(if types.any(|it| it != first) { own + ", and overloads" } else { own });
        }
        self
    }
}
