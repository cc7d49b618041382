//! The one lookup algorithm. Every query that gives a name a meaning runs this.
//!
//! For each namespace that the lookup tries, it goes outward through the scopes. In each it takes
//! the scope's own symbol, or else what the scope's edges of the best rank lead to. Where that is an
//! import of the same name, it ends at what is imported.

mod aliases;
mod edges;
mod fragments;
mod members;
mod way;

use std::{
    cell::{OnceCell, RefCell},
    iter,
    ops::ControlFlow,
};

use rustc_hash::FxHashMap;
use scopewell_hir::{
    BlockId, Category, EdgeKind, Era, Item, Local, Lookup, MacroState, Name, Place, SymbolId, Unit,
    preprocessor_of,
};
use smallvec::SmallVec;

pub(crate) use self::{aliases::is_alias, edges::resolve_target};
use self::{
    edges::{Filters, Pending},
    fragments::Beyond,
    way::Way,
};
use crate::{
    Db, NameRef, Namespace, Outcome, Reach, Remarks, Resolution, Scope, ScopeRules, Step, modules,
    rules::Side,
    rules_of,
    scope::anchor,
    tree::{ScopeTree, scope_tree},
};

/// What `name` means among the members of `container`.
pub fn member_of(db: &dyn Db, container: SymbolId, name: NameRef) -> Resolution {
    let resolver = Resolver::new(db, container.home(db));
    resolver.through_imports(resolver.resolve_member(container, name, &mut ignore))
}

/// Is shown each scope searched. Once the name is found, the search goes on for what it hides for as
/// long as this says to continue.
pub(crate) type Recorder<'a> = dyn FnMut(Step) -> ControlFlow<()> + 'a;

pub(crate) fn ignore(_: Step) -> ControlFlow<()> {
    ControlFlow::Break(())
}

/// Looks up names from places in one owner. It fetches the tables around that owner once.
pub(crate) struct Resolver<'db> {
    pub(crate) db: &'db dyn Db,
    pub(crate) rules: &'db ScopeRules,
    unit: Unit,
    /// Which macros it sees. Bulk work needs none, since a preprocessor has settled their uses.
    era: Option<Era>,
    /// The owner, and then each one around it.
    layers: SmallVec<[Layer<'db>; 3]>,
    /// What the outermost scope has besides the declarations of the last layer.
    beyond: Beyond<'db>,
    /// Set while the targets of edges are being worked out.
    pending: Option<&'db Pending>,
    /// A body repeats few names many times, and following edges is the slow part of a lookup.
    through_edges: Answers,
    /// The same for all the unit's bodies that are in the thread's scratch cache.
    shared: Option<&'db Answers>,
    /// Those of the outline around the owner.
    filters: OnceCell<&'db Filters>,
}

/// What the edges from a block lead to.
type Answers = RefCell<FxHashMap<(Local<BlockId>, Name, Namespace, Side), Reached>>;

/// About as many as a body of the usual size asks for.
const USUAL_ANSWERS: usize = 14;

struct Layer<'db> {
    owner: Item,
    tree: &'db ScopeTree,
    /// Where the layer before this one stands in it.
    entry: Option<Place>,
}

/// A scope that a lookup passes through.
#[derive(Clone, Copy)]
pub(crate) struct Stop<'db> {
    pub(crate) scope: Scope,
    pub(crate) tree: &'db ScopeTree,
}

/// What a scope has for a name, and by which edge if it is not the scope's own.
#[derive(Clone)]
struct Reached {
    resolution: Resolution,
    via: Option<EdgeKind>,
    /// Whether the order of the edges has decided among several symbols.
    is_preferred: bool,
}

impl Reached {
    fn directly(resolution: Resolution) -> Self {
        Self { resolution, via: None, is_preferred: false }
    }

    fn step(&self, scope: Scope, outcome: Outcome) -> Step {
        let remarks = if self.is_preferred { Remarks::PREFERRED } else { Remarks::empty() };
        Step { via: self.via, remarks, ..Step::new(scope, outcome) }
    }
}

impl<'db> Resolver<'db> {
    pub(crate) fn new(db: &'db dyn Db, owner: Item) -> Self {
        let outside =
            |&(owner, _): &(Item, _)| anchor(db, owner).map(|(home, at)| (home, Some(at)));
        let layers = iter::successors(Some((owner, None)), outside).map(|(owner, entry)| Layer {
            owner,
            tree: scope_tree(db, owner),
            entry,
        });
        let (rules, unit) = (rules_of(db, owner), owner.unit(db));
        let layers: SmallVec<[_; 3]> = layers.collect();
        Self {
            beyond: Beyond::of(db, unit, &layers),
            db,
            rules,
            unit,
            era: None,
            layers,
            pending: None,
            through_edges: RefCell::default(),
            shared: db.scratch().shared(unit),
            filters: OnceCell::new(),
        }
    }

    /// One for lookups from `scope`.
    pub(crate) fn at(db: &'db dyn Db, scope: Scope) -> Self {
        Self { era: scope.era, ..Self::new(db, scope.owner).seen_from(scope.host) }
    }

    pub(crate) fn resolve(&self, name: NameRef, from: Place) -> Resolution {
        self.through_imports(self.resolve_to_alias(name, from))
    }

    /// Like [`resolve`](Self::resolve), but it stops at an alias. So do all the other lookups here.
    pub(crate) fn resolve_to_alias(&self, name: NameRef, from: Place) -> Resolution {
        if self.rules.for_lookup(name.lookup).reach != Reach::Outward {
            return self.resolve_recording(name, from, &mut ignore);
        }
        self.in_each_namespace(name, |namespace| self.resolve_in(name.name, namespace, from))
    }

    pub(crate) fn resolve_recording(
        &self,
        name: NameRef,
        from: Place,
        record: &mut Recorder<'_>,
    ) -> Resolution {
        if name.lookup == Lookup::Module {
            return modules::find(self.db, name.name, self.unit);
        }
        let reach = self.rules.for_lookup(name.lookup).reach;
        self.in_each_namespace(name, |namespace| {
            let stops = self.outward(from);
            match reach {
                Reach::Outward => self.search(from, stops, name.name, namespace, record),
                Reach::Outermost => {
                    self.search(from, self.outermost(from), name.name, namespace, record)
                }
                Reach::OwnScope => self.search(from, stops.take(1), name.name, namespace, record),
            }
        })
    }

    pub(crate) fn resolve_in(&self, name: Name, namespace: Namespace, from: Place) -> Resolution {
        let stops = self.outward(from).filter(|it| !it.tree.is_barren(it.scope.place.block));
        self.search(from, stops, name, namespace, &mut ignore)
    }

    /// What `name` means in the very last scope around `from`, which is where linked symbols are.
    pub(crate) fn resolve_outermost(
        &self,
        name: Name,
        namespace: Namespace,
        from: Place,
    ) -> Resolution {
        self.search(from, self.outward(from).last(), name, namespace, &mut ignore)
    }

    /// What `name` would mean at `from` if the innermost scope did not declare it.
    pub(crate) fn resolve_outside(
        &self,
        name: Name,
        namespace: Namespace,
        from: Place,
    ) -> Resolution {
        self.search(from, self.outward(from).skip(1), name, namespace, &mut ignore)
    }

    /// Like [`resolve_outside`](Self::resolve_outside), but no further than the owner reaches.
    pub(crate) fn resolve_outside_in_owner(
        &self,
        name: Name,
        namespace: Namespace,
        from: Place,
    ) -> Resolution {
        let stops = self.outward(from).take_while(|stop| stop.scope.owner == self.layers[0].owner);
        self.search(from, stops.skip(1), name, namespace, &mut ignore)
    }

    /// The scopes around `from`, innermost first.
    pub(crate) fn outward(&self, from: Place) -> impl Iterator<Item = Stop<'db>> {
        self.layers.iter().flat_map(move |&Layer { owner, tree, entry }| {
            let start = tree.canonical(entry.unwrap_or(from));
            iter::successors(Some(start), |place| tree.rows[place.block].opens_at)
                .filter(|place| tree.is_scope(place.block))
                .map(move |place| self.stop(owner, tree, place))
        })
    }

    fn in_each_namespace(
        &self,
        name: NameRef,
        mut look: impl FnMut(Namespace) -> Resolution,
    ) -> Resolution {
        let rule = self.rules.for_lookup(name.lookup);
        let mut is_unknown = rule.is_lenient;
        for namespace in rule.namespaces() {
            match look(namespace) {
                Resolution::NotFound => {}
                Resolution::Unknown => is_unknown = true,
                Resolution::Ambiguous(_) if rule.is_lenient => {}
                Resolution::Ambiguous(all) if rule.takes_all => return Resolution::Overloaded(all),
                hit => return hit,
            }
        }
        if is_unknown { Resolution::Unknown } else { Resolution::NotFound }
    }

    /// A scope with unknown contents does not stop the search: a symbol further out is far more
    /// likely meant than one that is hidden from view.
    fn search(
        &self,
        from: Place,
        stops: impl IntoIterator<Item = Stop<'db>>,
        name: Name,
        namespace: Namespace,
        record: &mut (impl FnMut(Step) -> ControlFlow<()> + ?Sized),
    ) -> Resolution {
        let (mut answer, mut way) = (Resolution::NotFound, Way::new(from));
        for stop in stops {
            let mut own = stop.tree.entry(stop.scope.place.block, name, namespace).copied();
            if way.has_detours(stop) {
                own = self.entry_on(&way, stop, own, (name, namespace));
                if let Some(outcome) = self.detour(&mut way, stop, own, name) {
                    if record(Step::new(stop.scope, outcome)).is_break() && answer.is_hit() {
                        break;
                    }
                    continue;
                }
            }
            let entry = self.first_entry(stop, own, name, namespace);
            let later = entry.filter(|entry| entry.visible_from > stop.scope.point());
            let mut reached = match entry.filter(|_| later.is_none()) {
                Some(entry) => self.own(stop, &entry, (name, namespace), Side::Inside),
                None => self.beyond_table(stop, (name, namespace), Side::Inside),
            };
            let mut out_of_force = later.map(|it| Outcome::DeclaredLater(it.symbol));
            if let Some(state) = self.macro_state(stop, name, namespace) {
                (reached.resolution, out_of_force) = match state {
                    MacroState::Defined(it) => (Resolution::Found(it), None),
                    MacroState::DefinedLater(it) => {
                        (Resolution::NotFound, Some(Outcome::DeclaredLater(it)))
                    }
                    MacroState::Undefined(it) => {
                        (Resolution::NotFound, Some(Outcome::Undefined(it)))
                    }
                    _ => (Resolution::Unknown, None),
                };
            }
            let outcome = out_of_force.unwrap_or(outcome(&reached.resolution, answer.is_hit()));
            let step = reached.step(stop.scope, outcome);
            if !answer.is_hit() && reached.resolution != Resolution::NotFound {
                answer = reached.resolution;
            }
            if record(step).is_break() && answer.is_hit() {
                break;
            }
        }
        answer
    }

    /// The outermost scope holds every definition of a macro, and only the preprocessor knows which is
    /// in force.
    fn macro_state(&self, stop: Stop<'db>, name: Name, namespace: Namespace) -> Option<MacroState> {
        let (db, era) = (self.db, self.era?);
        let own = stop.tree.entry(stop.scope.place.block, name, namespace);
        let may_be_macro = match own {
            Some(entry) => entry.symbol.kind(db).category() == Category::Macro,
            None => self.is_outermost(stop) && self.rules.holds_macros(namespace),
        };
        if !may_be_macro {
            return None;
        }
        preprocessor_of(db, self.unit)?.macro_state(db, self.unit, name, era)
    }

    /// What a scope has for a name that is not in its own table.
    fn beyond_table(
        &self,
        stop: Stop<'db>,
        (name, namespace): (Name, Namespace),
        side: Side,
    ) -> Reached {
        let (block, before) = (stop.scope.place.block, self.before_outline(stop, name, namespace));
        if before.is_hit() {
            return Reached::directly(before);
        }
        let mut reached = match stop.tree.rows[block].has_edges() {
            true => self.follow_edges_once(stop, (name, namespace), side),
            false => Reached::directly(self.provided(stop, name, namespace)),
        };
        if reached.resolution == Resolution::NotFound
            && (before == Resolution::Unknown || stop.tree.skipped_names.contains(&(block, name)))
        {
            reached.resolution = Resolution::Unknown;
        }
        reached
    }

    fn follow_edges_once(
        &self,
        stop: Stop<'db>,
        (name, namespace): (Name, Namespace),
        side: Side,
    ) -> Reached {
        if !self.may_inherit(stop, name) {
            return Reached::directly(Resolution::NotFound);
        }
        let key = (stop.scope.block(), name, namespace, side);
        let answers = self.answers_about(stop.scope.owner);
        if let Some(known) = answers.borrow().get(&key) {
            return known.clone();
        }
        let reached = self.follow_edges(stop, (name, namespace), side);
        let mut known = answers.borrow_mut();
        if known.is_empty() {
            known.reserve(USUAL_ANSWERS);
        }
        known.insert(key, reached.clone());
        reached
    }

    /// An outline's edges lead all its bodies to the same, once no target is pending.
    fn answers_about(&self, owner: Item) -> &Answers {
        let is_around = self.layers[1..].last().is_some_and(|it| it.owner == owner);
        self.shared.filter(|_| is_around && self.pending.is_none()).unwrap_or(&self.through_edges)
    }
}

fn outcome(resolution: &Resolution, is_hidden: bool) -> Outcome {
    match resolution.candidates().first() {
        Some(&symbol) if is_hidden => Outcome::Hidden(symbol),
        Some(_) if resolution.symbol().is_none() => Outcome::Several,
        Some(&symbol) => Outcome::Found(symbol),
        None if *resolution == Resolution::Unknown => Outcome::Unknown,
        None => Outcome::Nothing,
    }
}
