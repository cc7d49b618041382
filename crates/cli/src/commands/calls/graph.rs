//! Joins a small summary of each file's calls, so that the project's code is never all in memory.

use petgraph::{algo::kosaraju_scc, graphmap::DiGraphMap};
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell::{Body, FileId, Modifiers, Symbol, SymbolId, passes::CallGraph};

use crate::{json::Span, session::Session};

/// How many functions without code are described between two trims. Each may bring in a unit.
const CALLEES_PER_TRIM: usize = 64;

/// The graph with its functions numbered, as all three formats need it.
#[derive(Default)]
pub(super) struct Graph {
    pub(super) functions: Vec<Function>,
    pub(super) calls: Vec<Call>,
    pub(super) groups: Vec<Vec<usize>>,
}

#[derive(serde::Serialize)]
pub(super) struct Function {
    pub(super) id: usize,
    pub(super) name: Option<String>,
    pub(super) kind: &'static str,
    pub(super) span: Option<Span>,
    pub(super) callees: Vec<usize>,
    /// Whether its code is not among the files, so that its callees are not known.
    #[serde(skip)]
    pub(super) is_only_announced: bool,
}

#[derive(serde::Serialize)]
pub(super) struct Call {
    caller: usize,
    callee: usize,
    span: Span,
}

/// How much of the calls a format shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Callees,
    EachCall,
}

/// What is kept of one body.
struct Caller {
    function: Function,
    symbol: Option<SymbolId>,
    /// For a top level, its unit. A header has that of its unit too.
    top_level_of: Option<FileId>,
    callees: Vec<SymbolId>,
    calls: Vec<(SymbolId, Span)>,
}

impl Caller {
    fn of(body: Body<'_>, detail: Detail) -> Self {
        let calls = body.calls().take_while(|_| detail == Detail::EachCall).filter_map(|name| {
            Some((name.definition()?.definition().id(), name.location().into()))
        });
        Self {
            function: Function::new(body.symbol(), Some(body)),
            symbol: body.symbol().map(Symbol::id),
            top_level_of: body.parent().is_none().then(|| body.file().id()),
            callees: body.callees().into_iter().map(Symbol::id).collect(),
            calls: calls.collect(),
        }
    }
}

impl Function {
    fn new(symbol: Option<Symbol<'_>>, body: Option<Body<'_>>) -> Self {
        let nameless = if body.is_some_and(Body::is_anonymous_function) {
            "anonymous function"
        } else {
            "main program"
        };
        Self {
            id: 0,
            name: symbol.map(|symbol| symbol.name().to_owned()),
            kind: symbol.map_or(nameless, |symbol| symbol.kind().as_str()),
            span: symbol.map_or(body.map(Body::location), Symbol::location).map(Span::from),
            is_only_announced: body.is_none()
                && symbol.is_some_and(|it| it.modifiers().contains(Modifiers::FORWARD)),
            callees: Vec::new(),
        }
    }
}

impl Graph {
    /// The functions with code come first, in source order, and then the others as they are first called.
    pub(super) fn of(session: &mut Session, detail: Detail) -> Self {
        let callers = callers(session, detail);
        let with_symbols = callers.iter().zip(0..).filter_map(|(it, id)| Some((it.symbol?, id)));
        let mut ids: FxHashMap<_, _> = with_symbols.collect();
        let (mut graph, mut codeless, count) = (Self::default(), Vec::new(), callers.len());
        for (id, caller) in callers.into_iter().enumerate() {
            let number = |callee| {
                *ids.entry(callee).or_insert_with(|| {
                    codeless.push(callee);
                    count + codeless.len() - 1
                })
            };
            let callees = caller.callees.into_iter().map(number).collect();
            graph.functions.push(Function { id, callees, ..caller.function });
            graph.calls.extend(caller.calls.into_iter().filter_map(|(callee, span)| {
                Some(Call { caller: id, callee: *ids.get(&callee)?, span })
            }));
        }
        graph.groups = graph.recursive_groups();
        for some in codeless.chunks(CALLEES_PER_TRIM) {
            session.db.trim();
            for &callee in some {
                let function = Function::new(session.db.symbol(callee), None);
                graph.functions.push(Function { id: graph.functions.len(), ..function });
            }
        }
        graph
    }

    /// As [`CallGraph::recursive_groups`] gives them.
    fn recursive_groups(&self) -> Vec<Vec<usize>> {
        let edges = self.functions.iter().flat_map(|it| it.callees.iter().map(|&to| (it.id, to)));
        let edges = DiGraphMap::<_, ()>::from_edges(edges);
        let mut groups = kosaraju_scc(&edges);
        groups.retain(|group| group.len() > 1 || edges.contains_edge(group[0], group[0]));
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort_unstable();
        groups
    }
}

fn callers(session: &mut Session, detail: Detail) -> Vec<Caller> {
    let of_files = session.for_each_file(|file| {
        Vec::from_iter(CallGraph::of([file]).bodies().iter().map(|&it| Caller::of(it, detail)))
    });
    let mut seen = FxHashSet::default();
    let is_new = |caller: &Caller| caller.top_level_of.is_none_or(|it| seen.insert(it));
    of_files.into_iter().flatten().filter(is_new).collect()
}
