//! JLS 14.11.1.1: some switches must cover every value.
//!
//! The labels are the rows of a table, whose columns are the values still to be matched. The first column
//! is split into the permitted subclasses, the constants or the components of its type, until some row
//! takes all of it or none is left.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{
    Code, Finding, HirId, Item, Modifiers, Node, NodeId, Placement, Switch, with_stack,
};

use super::{
    Label, is_pattern, is_unguarded,
    patterns::{Test, includes, test_of},
};
use crate::{
    checks::{context::Context, members::enum_constants, wording::listed},
    code, tag,
    typing::{completion::can_complete, declared::class_shape, permits::permitted, ty::Ty},
    vocabulary::form,
};

/// Splitting can take exponential time, so it is given up after looking at this many cells.
const MOST_STEPS: usize = 1_000_000;

/// There can be exponentially many gaps inside records, so each split there stops at this many.
const MOST_GAPS: usize = 32;

/// The tests of one label, with that of the first column last. `None` takes any value.
type Row = Vec<Option<NodeId>>;

/// Values that no row matches, as a pattern for each column. That of the first column is last.
type Gap = Vec<String>;

/// What leaves the answer open.
enum Undecided {
    Unknown,
    Limit,
}

struct Search<'a, 'db> {
    cx: &'a mut Context<'db>,
    steps_left: usize,
    /// How many records have been split to get to the first column.
    depth: usize,
    has_left_gaps_out: bool,
    known: FxHashMap<(Vec<Row>, Vec<Ty>), Vec<Gap>>,
}

pub(super) fn check(cx: &mut Context<'_>, switch: Switch, labels: &[Label<'_>]) {
    if labels.iter().any(|(_, it)| it.is_default) {
        return;
    }
    let unguarded =
        labels.iter().filter(|(_, it)| is_unguarded(cx, it)).flat_map(|(_, it)| &it.values);
    let rows: Vec<Row> = unguarded
        .filter(|&&it| cx.hir[it].tag() != Some(tag::NULL))
        .map(|&it| vec![Some(it)])
        .collect();
    let selector = cx.type_of(switch.selector);
    let mut search = Search {
        cx,
        steps_left: MOST_STEPS,
        depth: 0,
        has_left_gaps_out: false,
        known: FxHashMap::default(),
    };
    match search.gaps(&rows, std::slice::from_ref(selector)) {
        Ok(gaps) => {
            let (is_complete, has_groups) =
                (!search.has_left_gaps_out, labels.iter().any(|(_, it)| it.falls_through));
            report_gaps(cx, switch, gaps, is_complete, has_groups);
        }
        Err(Undecided::Unknown) => {}
        Err(Undecided::Limit) => {
            let message =
                "this `switch` has too many patterns to tell whether it covers every value";
            cx.report(Finding::warning(Code::LIMIT, cx.site(switch.selector), message));
        }
    }
}

fn report_gaps(
    cx: &mut Context<'_>,
    switch: Switch,
    gaps: Vec<Gap>,
    is_complete: bool,
    has_groups: bool,
) {
    let mut missing: Vec<_> = gaps.into_iter().flatten().collect();
    missing.dedup();
    if missing.is_empty() {
        return;
    }
    let is_open = missing.iter().any(|it| it == "_");
    let message = match is_open {
        true => format!(
            "this `switch` does not cover every `{}`, so it needs a `default`",
            cx.describe(cx.type_of(switch.selector))
        ),
        false => format!("this `switch` does not cover {}", listed(&missing)),
    };
    let cases = if is_open {
        vec!["default".to_owned()]
    } else {
        missing.iter().map(|it| format!("case {it}")).collect()
    };
    let sign = if has_groups { ":\n\t" } else { " -> " };
    let mut text: String = cases
        .iter()
        .map(|it| format!("{it}{sign}throw new UnsupportedOperationException();\n"))
        .collect();
    // The last group must not fall into the new ones.
    if has_groups
        && let Node::Block { statements, .. } = &cx.hir[switch.body]
        && statements.last().is_some_and(|&it| can_complete(cx.db, cx.owner, it) == Some(true))
    {
        text.insert_str(0, "\tbreak;\n");
    }
    let mut finding = cx.error(code::NOT_EXHAUSTIVE, switch.selector, message);
    if is_complete {
        finding = finding
            .with_fix(
                "add the missing cases",
                (cx.site(HirId::Node(switch.body)), Placement::Inside),
                text,
            )
            .asking_first();
    }
    cx.report(finding);
}

impl<'db> Search<'_, 'db> {
    /// What the `rows` leave out of the values of the `columns`' types, of which the first is last.
    fn gaps(&mut self, rows: &[Row], columns: &[Ty]) -> Result<Vec<Gap>, Undecided> {
        let Some((ty, rest)) = columns.split_last() else {
            return Ok(if rows.is_empty() { vec![Gap::new()] } else { Vec::new() });
        };
        self.steps_left =
            self.steps_left.checked_sub(1 + rows.len() * columns.len()).ok_or(Undecided::Limit)?;
        if self.cx.solver.is_open(ty) {
            return Err(Undecided::Unknown);
        }
        let mut total = Vec::new();
        for row in rows {
            if self.takes_all(row[rest.len()], ty)? {
                total.push(row[..rest.len()].to_vec());
            }
        }
        let is_split = total.len() < rows.len() || rest.is_empty();
        let left = self.remembered_gaps(total, rest)?;
        let mut narrowest = None;
        if !left.is_empty() && is_split {
            for bound in self.cx.declarations.class_bounds(ty) {
                match with_stack(|| self.split(rows, &bound, ty, rest))? {
                    Some(gaps) if gaps.is_empty() => return Ok(gaps),
                    gaps => narrowest = narrowest.or(gaps),
                }
            }
        }
        Ok(narrowest.unwrap_or_else(|| with_first(left, "_")))
    }

    /// Many parts of a column leave the same rows for the other columns.
    fn remembered_gaps(&mut self, rows: Vec<Row>, columns: &[Ty]) -> Result<Vec<Gap>, Undecided> {
        let key = (rows, columns.to_vec());
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let gaps = with_stack(|| self.gaps(&key.0, columns))?;
        self.known.insert(key, gaps.clone());
        Ok(gaps)
    }

    fn takes_all(&mut self, test: Option<NodeId>, ty: &Ty) -> Result<bool, Undecided> {
        let Some(test) = test else { return Ok(true) };
        if !is_pattern(self.cx.hir, test) {
            return if self.cx.type_of(test).is_unknown() {
                Err(Undecided::Unknown)
            } else {
                Ok(false)
            };
        }
        match test_of(self.cx, test) {
            Test::Nothing => Ok(true),
            Test::Type(tested) => Ok(includes(self.cx, &tested, ty)),
            Test::Record(..) => Ok(false),
            Test::Unknown => Err(Undecided::Unknown),
        }
    }

    /// The gaps in the parts of `bound`, which `ty` is or extends, if it has parts.
    fn split(
        &mut self,
        rows: &[Row],
        bound: &Ty,
        ty: &Ty,
        rest: &[Ty],
    ) -> Result<Option<Vec<Gap>>, Undecided> {
        let Some(class) = bound.class() else { return Ok(None) };
        let is_abstract_and_sealed = self.cx.has(class, Modifiers::SEALED | Modifiers::ABSTRACT);
        match self.cx.form_of(class) {
            form::ENUM => Ok(self.split_enum(rows, class, rest)),
            form::RECORD => self.split_record(rows, class, ty, rest),
            _ if is_abstract_and_sealed => self.split_sealed(rows, class, ty, rest).map(Some),
            _ => Ok(None),
        }
    }

    /// No pattern names a constant, so only those of the selector itself are covered one by one.
    fn split_enum(&self, rows: &[Row], class: Item, rest: &[Ty]) -> Option<Vec<Gap>> {
        let (cx, hir) = (&*self.cx, self.cx.hir);
        let tests = || rows.iter().filter_map(|it| it[rest.len()]);
        if self.depth > 0 {
            return None;
        }
        let covered: FxHashSet<_> =
            tests().filter_map(|it| cx.meaning(hir.name_behind(it)?)?.item()).collect();
        let is_qualified = tests().any(|it| !matches!(hir[it], Node::Name(_)));
        let prefix =
            if is_qualified { format!("{}.", self.class_text(class)) } else { String::new() };
        let missing = enum_constants(cx.db, class)
            .iter()
            .filter(|&&it| !covered.contains(&it) && cx.declarations.edition.has(cx.db, it));
        Some(missing.map(|&it| vec![format!("{prefix}{}", cx.name_of(it))]).collect())
    }

    fn split_sealed(
        &mut self,
        rows: &[Row],
        class: Item,
        ty: &Ty,
        rest: &[Ty],
    ) -> Result<Vec<Gap>, Undecided> {
        let (db, mut gaps) = (self.cx.db, Vec::new());
        let tested = if rest.is_empty() { self.classes_tested(rows) } else { FxHashSet::default() };
        for subclass in permitted(db, class) {
            if subclass.class().is_some_and(|it| tested.contains(&it)) {
                continue;
            }
            if gaps.len() >= MOST_GAPS && self.depth > 0 {
                self.has_left_gaps_out = true;
                break;
            }
            let subclass = subclass
                .class()
                .filter(|&it| it != class && self.cx.declarations.is_subclass(it, class))
                .ok_or(Undecided::Unknown)?;
            if !self.cx.solver.is_castable(ty, &self.cx.declarations.own_type(subclass)) {
                continue;
            }
            let others = self
                .cx
                .declarations
                .class_bounds(ty)
                .into_iter()
                .filter(|it| it.class() != Some(class));
            let part = Ty::all_of([Ty::raw(Some(subclass))].into_iter().chain(others).collect());
            for mut gap in self.gaps(rows, &[rest, &[part]].concat())? {
                if gap.last().is_some_and(|it| it == "_") {
                    gap[rest.len()] = self.pattern_for(subclass).unwrap_or_else(|| "_".to_owned());
                }
                gaps.push(gap);
            }
        }
        Ok(gaps)
    }

    /// The classes that a type pattern in the only column names. Most subclasses are covered so.
    fn classes_tested(&self, rows: &[Row]) -> FxHashSet<Item> {
        let patterns = rows.iter().filter_map(|it| it[0].filter(|&it| is_pattern(self.cx.hir, it)));
        let class = |it| if let Test::Type(ty) = test_of(self.cx, it) { ty.class() } else { None };
        patterns.filter_map(class).collect()
    }

    fn split_record(
        &mut self,
        rows: &[Row],
        class: Item,
        ty: &Ty,
        rest: &[Ty],
    ) -> Result<Option<Vec<Gap>>, Undecided> {
        let parts_of = |cx: &Context<'db>, row: &Row| match test_of(
            cx,
            row[rest.len()].filter(|&it| is_pattern(cx.hir, it))?,
        ) {
            Test::Record(own, parts) if own == class => Some(parts),
            _ => None,
        };
        let Some(first) = rows.iter().find_map(|it| parts_of(self.cx, it)) else { return Ok(None) };
        let mut inner = Vec::new();
        for row in rows {
            let parts: Row = match parts_of(self.cx, row) {
                Some(parts) => parts.iter().rev().copied().map(Some).collect(),
                None if self.takes_all(row[rest.len()], ty)? => vec![None; first.len()],
                None => continue,
            };
            inner.push([&row[..rest.len()], &parts].concat());
        }
        let types = first.iter().rev().map(|&it| self.cx.type_of(it).clone());
        let columns = Vec::from_iter(rest.iter().cloned().chain(types));
        self.depth += 1;
        let mut gaps = self.gaps(&inner, &columns)?;
        self.depth -= 1;
        for gap in &mut gaps {
            let parts: Vec<_> = gap.drain(rest.len()..).rev().collect();
            gap.push(format!("{}({})", self.class_text(class), parts.join(", ")));
        }
        Ok(Some(gaps))
    }

    fn class_text(&self, class: Item) -> String {
        self.cx
            .source_text(&Ty::raw(Some(class)))
            .unwrap_or_else(|| self.cx.name_of(class).to_string())
    }

    fn pattern_for(&self, class: Item) -> Option<String> {
        let shape = class_shape(self.cx.db, class);
        let wildcards = vec!["?"; shape.parameters.len() - shape.outer_count].join(", ");
        let arguments = if wildcards.is_empty() { wildcards } else { format!("<{wildcards}>") };
        Some(format!("{}{arguments} _", self.cx.source_text(&Ty::raw(Some(class)))?))
    }
}

fn with_first(mut gaps: Vec<Gap>, pattern: &str) -> Vec<Gap> {
    gaps.iter_mut().for_each(|it| it.push(pattern.to_owned()));
    gaps
}
