//! Where a thread keeps its answers about a few bodies, in a database that will never be edited.
//!
//! A memo is freed only when all threads stop for a trim, long after it has left the processor's
//! caches, and salsa's records of it serve only a later edit. A scratch cache is freed with the one
//! view of the database that holds it. The same functions give the same answers either way.

use std::{any::Any, cell::OnceCell, hash::Hash, panic::RefUnwindSafe};

use rustc_hash::FxHashMap;

use crate::{BodyQuery, Db, Keep, Unit, body_query_count};

type Answer = OnceCell<Box<dyn Any + Send>>;

/// How much of the work on a unit one scratch cache serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portion {
    /// All of it, so no answer need outlast the cache.
    Whole,
    /// Some of its bodies. The answers of the queries that keep [all](Keep::All) become memos, for the
    /// thread that puts the parts together.
    Part,
}

/// The answers about some bodies of one unit. Most views of a database have an empty one.
#[derive(Debug)]
pub struct Scratch<Body> {
    subject: Option<(Unit, Portion)>,
    /// Where each body's answers start. It has one for each query.
    rows: FxHashMap<Body, usize>,
    answers: Vec<Answer>,
    shared: Answer,
}

// An answer is stored only once it is whole.
impl<Body> RefUnwindSafe for Scratch<Body> {}

impl<Body> Default for Scratch<Body> {
    fn default() -> Self {
        let (rows, answers, shared) = Default::default();
        Self { subject: None, rows, answers, shared }
    }
}

impl<Body: Copy + Eq + Hash> Scratch<Body> {
    /// A cache for `bodies`, which lie in `unit`. A query that reads from it does not learn what the
    /// answer depends on, so it is empty unless `db` is [sealed](crate::seal).
    pub fn new(db: &dyn Db, unit: Unit, bodies: &[Body], portion: Portion) -> Self {
        if !db.untracked().is_sealed() {
            return Self::default();
        }
        let mut scratch = Self { subject: Some((unit, portion)), ..Self::default() };
        scratch.add(bodies);
        scratch
    }

    /// Makes room for more `bodies` of its unit.
    pub fn add(&mut self, bodies: &[Body]) {
        if self.subject.is_none() {
            return;
        }
        let queries = body_query_count();
        self.rows.reserve(bodies.len());
        self.answers.reserve(bodies.len() * queries);
        for &body in bodies {
            self.rows.insert(body, self.answers.len());
            self.answers.extend((0..queries).map(|_| OnceCell::new()));
        }
    }

    /// The answer of `query`, which `work` gives once, unless that belongs in a memo.
    #[inline]
    pub fn answer<T: Any + Send>(
        &self,
        query: &BodyQuery<T>,
        body: Body,
        work: impl FnOnce() -> T,
    ) -> Option<&T> {
        let (_, portion) = self.subject?;
        if query.untyped.keep == Keep::All && portion == Portion::Part {
            return None;
        }
        let cell = &self.answers[self.rows.get(&body)? + query.untyped.index()];
        let answer = cell.get_or_init(|| Box::new(work()));
        Some(answer.downcast_ref().expect("each query has cells of its own"))
    }

    /// The unit whose work it serves [whole](Portion::Whole).
    pub fn whole_unit(&self) -> Option<Unit> {
        match self.subject? {
            (unit, Portion::Whole) => Some(unit),
            (_, Portion::Part) => None,
        }
    }

    /// A value that the lookups from all these bodies share, if they lie in `unit`.
    ///
    /// # Panics
    ///
    /// If it has been asked for with another type.
    pub fn shared<T: Any + Send + Default>(&self, unit: Unit) -> Option<&T> {
        self.subject.filter(|&(own, _)| own == unit)?;
        let value = self.shared.get_or_init(|| Box::new(T::default()));
        Some(value.downcast_ref().expect("a scratch cache has one shared value"))
    }
}
