//! Control-flow graphs, and dataflow analyses over them.
//!
//! [`Body::flow`] gives a body's graph. Its *blocks* hold *steps*, which are what the code does in the
//! order of evaluation, and its *edges* say where control may go next. An [`Analysis`] says what each
//! step does to some state, and [`solve`](Graph::solve) finds that state everywhere.
//!
//! ```
//! use scopewell::{Database, flow::Assignment};
//!
//! let mut db = Database::new();
//! let id = db.add_file("a.c", "int f(int n) { int r; if (n) r = 1; return r; }")?;
//! let flow = db.file(id).bodies().last().unwrap().flow();
//! let mut doubtful = Vec::new();
//! flow.solve(Assignment::of(&flow)).for_each_step(|step, assigned| {
//!     let read = step.variable.filter(|_| step.action.reads());
//!     doubtful.extend(read.filter(|&it| !assigned.is_always(it)).map(|it| flow.symbol(it).name()));
//! });
//! assert_eq!(doubtful, ["r"]);
//! # Ok::<(), scopewell::Error>(())
//! ```

use std::{fmt, ops::Deref};

pub use scopewell_frontend::flow::{
    Action, Analysis, Assigned, Assignment, Block, Direction, Edge, EdgeKind, Graph, LambdaFlow,
    Lattice, Liveness, Reachability, Solution, Step, Variable, VariableSet,
};
use scopewell_frontend::{
    flow::graph,
    hir::{Local, NodeId},
};

use crate::{Body, Node, Symbol, Use};

/// The [`Graph`] of one body, which it dereferences to, and the way from the ids in that to handles.
#[derive(Clone, Copy)]
pub struct Flow<'db> {
    body: Body<'db>,
    graph: &'db Graph,
}

impl<'db> Body<'db> {
    /// Its control-flow graph, which is memoized. The lambdas in it are a part of that, and nested bodies
    /// are not.
    pub fn flow(self) -> Flow<'db> {
        Flow { body: self, graph: graph(self.db, self.id) }
    }
}

impl<'db> Flow<'db> {
    /// The body that it is the graph of.
    pub fn body(&self) -> Body<'db> {
        self.body
    }

    /// The node of one of this graph's steps, edges or lambdas.
    pub fn node(&self, id: NodeId) -> Node<'db> {
        Node::new(self.body.db, self.body.id, id)
    }

    /// The name of what `step` reads, writes or calls, if one is written.
    pub fn name(&self, step: &Step) -> Option<Use<'db>> {
        Some(Use { db: self.body.db, id: Local { owner: self.body.id, id: step.name? } })
    }

    /// The symbol that one of this graph's variables is.
    pub fn symbol(&self, variable: Variable) -> Symbol<'db> {
        Symbol::declared(self.body.db, self.body.id, self.graph.declaration(variable))
    }
}

impl Deref for Flow<'_> {
    type Target = Graph;

    fn deref(&self) -> &Graph {
        self.graph
    }
}

impl fmt::Debug for Flow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Flow").field("body", &self.body).field("graph", self.graph).finish()
    }
}
