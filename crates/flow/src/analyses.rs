//! The analyses that come with the graph.

mod assignment;
mod liveness;

pub use self::{
    assignment::{Assigned, Assignment},
    liveness::Liveness,
};
use crate::{Analysis, Direction, Step};

/// Finds the blocks that some path from the entry [reaches](crate::Solution::reaches).
#[derive(Clone, Copy, Debug, Default)]
pub struct Reachability;

impl Analysis for Reachability {
    type State = ();

    const DIRECTION: Direction = Direction::Forward;

    fn transfer(&self, (): &mut (), _: &Step) {}
}
