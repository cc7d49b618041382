//! Control flow, written once for all languages.
//!
//! [`graph`] gives a body's [`Graph`]. Its *blocks* hold *steps*, which are what the code does in the
//! order of evaluation, and its *edges* say where control may go next. An [`Analysis`] says what each
//! step does to some state, and [`Graph::solve`] finds that state everywhere.
//!
//! [`Reachability`], [`Assignment`] and [`Liveness`] use nothing that another analysis cannot.

mod analyses;
mod analysis;
mod build;
mod graph;
mod solver;
mod step;
mod variable_set;

pub use crate::{
    analyses::{Assigned, Assignment, Liveness, Reachability},
    analysis::{Analysis, Direction, Lattice},
    build::graph,
    graph::{Block, Edge, EdgeKind, Graph, LambdaFlow},
    solver::Solution,
    step::{Action, Step, Variable},
    variable_set::VariableSet,
};
