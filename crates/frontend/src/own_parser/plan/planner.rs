//! Goes through the events of a sketch once, and gives each to the outline or the function that it lies in.

mod names;
mod owners;

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use self::owners::Owner;
use super::{
    PlannedScope, Program, Step,
    events::{Event, What, events, take_root},
};
use crate::{
    Sketch,
    hir::{Category, Destination, EdgeKind, Name, ScopeKind},
    own_parser::sketch::{Doubt, Region},
    scopes::ScopeRules,
    syntax::{SyntaxError, TextRange, TextSize},
};

struct Planner<'a> {
    sketch: &'a Sketch<'a>,
    rules: &'a ScopeRules,
    errors: Vec<SyntaxError>,
    /// The outline, and each function so far.
    owners: Vec<Owner>,
    /// The program's scope, and each other so far.
    scopes: Vec<Scope>,
    /// What is open at the current offset, outermost first.
    open: Vec<Frame>,
    /// Where each of the sketch's declarations has been put.
    declarations: FxHashMap<usize, Option<Part>>,
    /// Where each of its uses has been put.
    uses: Vec<Option<Part>>,
    used_words: FxHashSet<TextRange>,
    /// The names that the program's scope declares.
    globals: FxHashSet<Name>,
    /// The declarations that have turned out to assign a global.
    assigned_globals: Vec<usize>,
}

/// A declaration or a use, by its owner and by its number there.
#[derive(Clone, Copy)]
struct Part {
    owner: usize,
    number: usize,
}

#[derive(Default)]
struct Scope {
    kind: Option<ScopeKind>,
    parent: Option<usize>,
    owner: usize,
    /// Its number in its owner's plan.
    number: usize,
    /// Whether it is a mere block, which is neither a function nor a scope of members.
    is_block: bool,
    sent: FxHashMap<Name, Destination>,
    exported: FxHashSet<Name>,
    /// Its declarations whose initializers are still going on, by where those end.
    initializing: BinaryHeap<Reverse<(TextSize, usize)>>,
}

/// A stretch of text that has begun and not ended, with the steps for it so far.
struct Frame {
    range: TextRange,
    /// The scope that its text belongs to.
    scope: usize,
    role: Role,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Program,
    /// With the number of the declaration that owns it.
    Scope(Option<usize>),
    /// With the number of its declaration in the owner around it.
    Function(Option<usize>),
    /// With the index of the frame whose scope it leaves.
    Gap(usize),
}

impl Program {
    /// Adds to the errors of `sketch` what it has left unsaid.
    pub(crate) fn of(sketch: &mut Sketch<'_>, rules: &ScopeRules) -> Self {
        let mut events = events(sketch);
        let root = take_root(&mut events);
        let whole = TextRange::up_to(TextSize::of(sketch.text));
        let mut planner = Planner {
            sketch,
            rules,
            errors: Vec::new(),
            owners: vec![Owner::default()],
            scopes: vec![Scope { kind: root.map(|it| it.kind), ..Scope::default() }],
            open: vec![Frame { range: whole, scope: 0, role: Role::Program, steps: Vec::new() }],
            declarations: FxHashMap::default(),
            uses: vec![None; sketch.references.len()],
            used_words: sketch.references.iter().filter_map(|it| it.range).collect(),
            globals: FxHashSet::default(),
            assigned_globals: Vec::new(),
        };
        root.into_iter().for_each(|it| planner.add_built_ins(it));
        events.into_iter().for_each(|it| planner.take(it));
        planner.close_until(whole.end());
        planner.declare_assigned_globals(whole.end());
        planner.end_initializers(TextSize::new(u32::MAX));
        if !sketch.errors.is_empty() && rules.spans_files() {
            planner.add_edge(0, EdgeKind::UNLISTED, None);
        }
        let steps = std::mem::take(&mut planner.frame().steps);
        let (plan, errors) = (planner.finish_owner(0, steps), planner.errors);
        sketch.errors.extend(errors);
        let root = root.map(|it| (it.kind, it.range));
        Self { root, plan, documentation: documentation(sketch) }
    }
}

fn documentation(sketch: &Sketch<'_>) -> FxHashMap<usize, String> {
    let owned = sketch.scopes.iter().filter_map(|it| Some((it.owner?, it.range.start())));
    let starts: FxHashMap<_, _> = owned.collect();
    let all = sketch.declarations.iter().enumerate().filter_map(|(index, it)| {
        let written = it.range.into_iter().chain(it.whole).map(TextRange::start);
        Some((written.chain(starts.get(&index).copied()).min()?.into(), it.documentation.clone()?))
    });
    all.collect()
}

impl Planner<'_> {
    fn take(&mut self, Event { at, what }: Event) {
        self.close_until(at);
        self.end_initializers(at);
        match what {
            What::Gap(range) => self.open_gap(range),
            What::Scope(region) => self.open_scope(region),
            What::Declaration(index) => _ = self.declare(index, at),
            What::Use(index) => self.refer(index),
            What::Doubt(Doubt::Edge(kind)) => self.add_edge(self.current(), kind, None),
            What::Doubt(Doubt::Name(name)) => self.frame().steps.push(Step::PerhapsDeclare(name)),
        }
    }

    fn frame(&mut self) -> &mut Frame {
        self.open.last_mut().expect("the program's frame stays open")
    }

    /// The scope that the current offset belongs to.
    fn current(&self) -> usize {
        self.open.last().map_or(0, |it| it.scope)
    }

    fn open_gap(&mut self, range: TextRange) {
        let current = self.current();
        let left = self.open.iter().position(|it| it.scope == current);
        if let Some((left, scope)) = left.zip(self.scopes[current].parent) {
            self.open.push(Frame { range, scope, role: Role::Gap(left), steps: Vec::new() });
        }
    }

    fn open_scope(&mut self, region: Region) {
        let Region { kind, range, owner: declaration, .. } = region;
        let (parent, sketch) = (self.current(), self.sketch);
        let around = self.scopes[parent].owner;
        // The name may be written inside the scope that it owns.
        let declared = declaration.and_then(|it| self.declare(it, range.start()));
        let declared = declared.filter(|it| it.owner == around).map(|it| it.number);
        let category = declaration.map(|it| sketch.declarations[it].kind.category());
        let is_function = kind == ScopeKind::FUNCTION || category == Some(Category::Function);
        let owner = if is_function { self.owners.len() } else { around };
        self.owners.extend(is_function.then(Owner::default));
        self.owners[owner].plan.scopes += 1;
        let scope = self.scopes.len();
        self.scopes.push(Scope {
            kind: Some(kind),
            parent: Some(parent),
            owner,
            number: self.owners[owner].plan.scopes,
            is_block: !is_function
                && declaration.is_none()
                && ![ScopeKind::GLOBAL, ScopeKind::FILE].contains(&kind),
            ..Scope::default()
        });
        for &(kind, target) in declaration.iter().flat_map(|&it| &sketch.declarations[it].edges) {
            self.add_edge(scope, kind, Some(target));
        }
        let role = if is_function { Role::Function(declared) } else { Role::Scope(declared) };
        self.open.push(Frame { range, scope, role, steps: Vec::new() });
        self.add_built_ins(region);
    }

    fn add_built_ins(&mut self, scope: Region) {
        let all = &self.sketch.built_ins;
        let own = all[all.partition_point(|it| it.0 < scope.index)..]
            .iter()
            .take_while(|it| it.0 == scope.index);
        self.frame().steps.extend(own.map(|&(_, kind, name)| Step::BuiltIn(kind, name)));
    }

    /// Closes all that ends at `offset` or before.
    fn close_until(&mut self, offset: TextSize) {
        while self.open.len() > 1 && self.frame().range.end() <= offset {
            let end = match self.frame().role {
                Role::Gap(_) => self.frame().range.end(),
                _ => TextSize::new(u32::MAX),
            };
            self.end_initializers(end);
            let Some(frame) = self.open.pop() else { return };
            self.close(frame);
        }
    }

    fn close(&mut self, Frame { range, scope, role, steps }: Frame) {
        let Scope { kind, owner, number, is_block: has_locals, .. } = self.scopes[scope];
        let kind = kind.unwrap_or(ScopeKind::GLOBAL);
        let planned = |owner, steps| {
            Step::Scope(PlannedScope { number, kind, range, owner, has_locals, steps })
        };
        let step = match role {
            Role::Scope(declaration) => planned(declaration, steps),
            Role::Function(declaration) => {
                self.finish_function(owner, range, planned(None, steps), declaration)
            }
            // The code in a function's gap is no part of its body, so it goes to the owner around.
            Role::Gap(left) if matches!(self.open[left].role, Role::Function(_)) => {
                self.owners[self.scopes[self.open[left].scope].owner].gaps.push(range);
                return self.open[left - 1].steps.extend(steps);
            }
            Role::Gap(_) | Role::Program => Step::Gap(range, steps),
        };
        self.frame().steps.push(step);
    }

    /// Notes the end of each initializer in the current scope that ends at `offset` or before.
    fn end_initializers(&mut self, offset: TextSize) {
        let (scope, limit) = (self.current(), self.frame().range.end());
        while let Some(&Reverse((end, number))) = self.scopes[scope].initializing.peek()
            && end <= offset
        {
            self.scopes[scope].initializing.pop();
            self.frame().steps.push(Step::Initialized(number, end.min(limit)));
        }
    }
}
