//! A graph as people read it: source text in place of steps, and no block that only passes control on.

use std::iter::successors;

use rustc_hash::FxHashMap;
use scopewell::{
    Body, Evaluation, Location, Node, NodeKind, Scope, Symbol,
    flow::{Action, Block, Edge, EdgeKind, Flow, Reachability, Step},
};

const MOST_CHARACTERS: usize = 72;

pub(super) struct Drawing {
    pub(super) title: String,
    pub(super) place: String,
    pub(super) shapes: Vec<Shape>,
}

/// One block.
pub(super) struct Shape {
    role: Option<&'static str>,
    pub(super) is_reached: bool,
    /// Each with the number of its line in the source.
    pub(super) lines: Vec<(u32, String)>,
    pub(super) arrows: Vec<Arrow>,
}

/// One edge.
pub(super) struct Arrow {
    pub(super) to: usize,
    condition: String,
    pub(super) is_ruled_out: bool,
    /// Whether it is taken elsewhere than at the end of its block.
    pub(super) is_indirect: bool,
}

impl Drawing {
    pub(super) fn of(body: Body<'_>) -> Self {
        let flow = body.flow();
        let (reachability, roles) = (flow.solve(Reachability), roles(&flow));
        let mut lines: Vec<_> = flow.blocks().map(|it| lines_of(&flow, it)).collect();
        let is_plain = |it: Block| lines[it.index()].is_empty() && !roles.contains_key(&it);
        // An empty block is stood for by the later one that it leads to.
        let mut stand_ins: Vec<_> = flow.blocks().collect();
        for block in flow.blocks().rev().filter(|&it| is_plain(it)) {
            if let Some(next) = only_successor(&flow, block).filter(|&it| it > block) {
                stand_ins[block.index()] = stand_ins[next.index()];
            }
        }
        let is_stray = |it: Block| {
            is_plain(it) && flow.successors(it).is_empty() && flow.predecessors(it).next().is_none()
        };
        let is_shown = |&it: &Block| stand_ins[it.index()] == it && !is_stray(it);
        let shown: Vec<_> = flow.blocks().filter(is_shown).collect();
        let shape = |&block: &Block| {
            let arrow = |edge: &Edge| Arrow {
                to: shown.partition_point(|&it| it < stand_ins[edge.to.index()]),
                condition: condition_of(&flow, edge),
                is_ruled_out: edge.is_ruled_out,
                is_indirect: matches!(edge.kind, EdgeKind::Exception | EdgeKind::Lambda),
            };
            let (is_copy, mut edges) =
                (flow.original(block) != block, flow.successors(block).to_vec());
            edges.sort_by_key(|it| it.kind == EdgeKind::Exception);
            Shape {
                role: roles.get(&block).copied().or(is_copy.then_some("copy of finally")),
                is_reached: reachability.reaches(block),
                lines: std::mem::take(&mut lines[block.index()]),
                arrows: edges.iter().map(arrow).collect(),
            }
        };
        let place = body.symbol().and_then(Symbol::location).unwrap_or(body.location());
        Self {
            title: title(body),
            place: place.to_string(),
            shapes: shown.iter().map(shape).collect(),
        }
    }
}

impl Shape {
    /// `block 0 (entry)`
    pub(super) fn heading(&self, number: usize) -> String {
        match self.notes() {
            notes if notes.is_empty() => format!("block {number}"),
            notes => format!("block {number} ({notes})"),
        }
    }

    pub(super) fn notes(&self) -> String {
        let dead = (!self.is_reached).then_some("unreachable");
        Vec::from_iter(self.role.into_iter().chain(dead)).join(", ")
    }
}

impl Arrow {
    pub(super) fn caption(&self) -> String {
        let never = if self.is_ruled_out { " (never)" } else { "" };
        format!("{}{never}", self.condition)
    }
}

fn title(body: Body<'_>) -> String {
    let scopes = successors(body.roots().next().map(Node::scope), |it| it.parent());
    let title = match (body.symbol(), body.parent(), { scopes }.find_map(Scope::owner)) {
        (Some(symbol), ..) => format!("{} {}", symbol.kind(), symbol.qualified_name()),
        (None, None, _) => "top level".to_owned(),
        _ if body.is_anonymous_function() => "anonymous function".to_owned(),
        (None, _, Some(owner)) => format!("code in {} {}", owner.kind(), owner.qualified_name()),
        (None, _, None) => "main program".to_owned(),
    };
    if body.flow().is_exact() { title } else { title + " (not exact)" }
}

fn roles(flow: &Flow<'_>) -> FxHashMap<Block, &'static str> {
    let lambdas = flow.lambdas().iter();
    let lambdas = lambdas.flat_map(|it| [(it.entry, "lambda"), (it.exit, "end of lambda")]);
    lambdas.chain([(flow.entry(), "entry"), (flow.exit(), "exit")]).collect()
}

/// The block that control always goes on to, exceptions aside.
fn only_successor(flow: &Flow<'_>, block: Block) -> Option<Block> {
    let is_usual = |it: &&Edge| it.kind != EdgeKind::Exception && !it.is_ruled_out;
    let mut edges = flow.successors(block).iter().filter(is_usual);
    let only = edges.next().filter(|_| edges.next().is_none())?;
    let has_caption = matches!(only.kind, EdgeKind::Case | EdgeKind::NoCase | EdgeKind::Catch);
    (!has_caption).then_some(only.to)
}

/// An expression whose operands are evaluated in the same block takes their place.
fn lines_of(flow: &Flow<'_>, block: Block) -> Vec<(u32, String)> {
    let mut pieces: Vec<(Location<'_>, &str)> = Vec::new();
    for (at, words) in flow.steps(block).iter().filter_map(|it| piece(flow, it)) {
        let is_inside = |(part, _): &mut (Location<'_>, _)| {
            part.file() == at.file()
                && at.range().start <= part.range().start
                && part.range().end <= at.range().end
        };
        while pieces.pop_if(is_inside).is_some() {}
        pieces.push((at, words));
    }
    let line =
        |(at, words): (Location<'_>, _)| (at.start().line, format!("{words}{}", brief(at.text())));
    pieces.into_iter().map(line).collect()
}

/// The text that stands for `step`, and any words before it.
fn piece<'db>(flow: &Flow<'db>, step: &Step) -> Option<(Location<'db>, &'static str)> {
    let node = flow.node(step.node);
    let is_block = |it: &Node<'_>| matches!(it.kind(), NodeKind::Block { .. });
    let is_case = |it: Node<'_>| matches!(it.kind(), NodeKind::Case { .. });
    let (shown, words) = match step.action {
        Action::Begin | Action::End => return None,
        Action::Declare if !node.children().is_empty() => return None,
        Action::Declare => (node, "declare "),
        Action::Bind => (node, "bind "),
        _ => match node.kind() {
            NodeKind::ForEach { iterable, .. } => (iterable, "another of "),
            NodeKind::Assert { .. } => (node, "fail "),
            // Its statements or its variables have been shown, and a case's value is on the edge.
            NodeKind::Extension(_) if node.children().iter().any(is_block) => return None,
            NodeKind::Extension(tag) if tag.evaluation() == Evaluation::Binding => return None,
            _ if node.parent().is_some_and(is_case) && !is_guard(node) => return None,
            _ => (node, ""),
        },
    };
    Some((shown.location(), words)).filter(|(at, _)| !at.range().is_empty())
}

fn is_guard(node: Node<'_>) -> bool {
    node.parent()
        .is_some_and(|it| matches!(it.kind(), NodeKind::Case { guard, .. } if guard == Some(node)))
}

fn condition_of(flow: &Flow<'_>, edge: &Edge) -> String {
    let node = edge.node.map(|it| flow.node(it));
    let written = |node: Node<'_>| brief(node.location().text().trim_end_matches(':'));
    let words = match (edge.kind, node.map(Node::kind)) {
        (EdgeKind::True, Some(NodeKind::Assert { .. })) => "assertions on",
        (EdgeKind::False, Some(NodeKind::Assert { .. })) => "assertions off",
        (EdgeKind::True, _) => "true",
        (EdgeKind::False, _) => "false",
        (EdgeKind::NoCase, Some(NodeKind::Case { .. })) => "default",
        (EdgeKind::NoCase, _) => "no case",
        (EdgeKind::Case, _) => return node.map(written).unwrap_or_default(),
        (EdgeKind::Exception, _) => "exception",
        (EdgeKind::Catch, _) => "catch",
        (EdgeKind::Lambda, _) => "when called",
        _ => "",
    };
    words.to_owned()
}

/// The start of `text`, on one line.
fn brief(text: &str) -> String {
    let words = text.split_whitespace().flat_map(|word| [' '].into_iter().chain(word.chars()));
    let mut characters = words.skip(1);
    let mut start: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}
