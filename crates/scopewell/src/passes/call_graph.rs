//! The call graph of some files, and its recursive groups.

use petgraph::{algo::kosaraju_scc, graphmap::DiGraphMap};
use rustc_hash::FxHashMap;

use crate::{Body, File, Symbol};

/// Which code calls which functions, in some files.
///
/// ```
/// use scopewell::{Database, passes::CallGraph};
///
/// let text = "PROGRAM p BEGIN
///     FUNCTION INT ping(INT n) BEGIN RETURN pong(n); END
///     FUNCTION INT pong(INT n) BEGIN RETURN ping(n); END
/// END";
/// let mut db = Database::new();
/// db.add_file("p.micro", text)?;
/// let groups = CallGraph::of(db.files()).recursive_groups();
/// assert_eq!(groups[0].iter().map(|it| it.name()).collect::<Vec<_>>(), ["ping", "pong"]);
/// # Ok::<(), scopewell::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct CallGraph<'db> {
    callers: Vec<Body<'db>>,
    /// Its nodes are indexes into `callers`. A function with no body calls nothing, and is left out.
    edges: DiGraphMap<usize, ()>,
}

impl<'db> CallGraph<'db> {
    /// The graph of `files`.
    pub fn of(files: impl IntoIterator<Item = File<'db>>) -> Self {
        let is_code = |body: &Body<'_>| body.parent().is_some() || body.calls().next().is_some();
        let callers =
            crate::distinct::distinct(files.into_iter().flat_map(File::bodies).filter(is_code));
        let indexes: FxHashMap<_, _> = callers.iter().copied().zip(0..).collect();
        let edges = callers.iter().enumerate().flat_map(|(from, caller)| {
            let targets =
                caller.callees().into_iter().filter_map(|callee| indexes.get(&callee.body()?));
            targets.map(move |&to| (from, to))
        });
        Self { edges: DiGraphMap::from_edges(edges), callers }
    }

    /// Every function's body and every main program, in source order. [`Body::callees`] gives the
    /// edges from each.
    pub fn bodies(&self) -> &[Body<'db>] {
        &self.callers
    }

    /// The groups of functions in which each calls every one, directly or not. A group of one is a
    /// function that calls itself. Groups and their members are in source order.
    pub fn recursive_groups(&self) -> Vec<Vec<Symbol<'db>>> {
        // Of petgraph's two algorithms, this is the one that does not recurse.
        let mut groups = kosaraju_scc(&self.edges);
        groups.retain(|group| group.len() > 1 || self.edges.contains_edge(group[0], group[0]));
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort_unstable();
        let functions = |group: Vec<usize>| {
            group.into_iter().filter_map(|it| self.callers[it].symbol()).collect()
        };
        groups.into_iter().map(functions).collect()
    }
}
