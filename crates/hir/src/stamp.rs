//! What tells an id that has outlived its thing from the id of whatever took that one's place.

use std::{
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
};

/// Ids are ranks and indexes, which an edit gives to other things. So the library adds a stamp to
/// each id that it hands to a user, and changes the stamp whenever the rank or index changes hands.
/// The ids that queries pass among themselves have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IdStamp(NonZeroU32);

impl IdStamp {
    /// One counter serves all databases, so that none takes another's id for one of its own.
    pub fn unused() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        Self(NonZeroU32::new(NEXT.fetch_add(1, Ordering::Relaxed)).unwrap_or(NonZeroU32::MAX))
    }
}
