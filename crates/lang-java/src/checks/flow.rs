//! The rules about the paths that control can take (JLS 14.22 and 16), on the shared graphs.

mod analyses;
pub(super) mod assignment;
mod blank_finals;
pub(super) mod captures;
pub(super) mod jumps;
pub(super) mod reachability;
pub(super) mod stores;
