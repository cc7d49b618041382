//! Memoizes passes of any type. A salsa query cannot be generic, so the pass is a part of the key
//! and its value is type-erased.

use std::{
    any::{Any, TypeId},
    cell::RefCell,
    hash::{Hash, Hasher},
    sync::Arc,
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::syntax::with_stack;

use super::{
    Others, Pass, PassError, RecursivePass, fixed_point,
    subject::{Sealed, SubjectId},
};
use crate::{Database, database::Db};

pub(super) type Answer = Result<Value, PassError>;

/// Some pass's output.
#[derive(Clone)]
pub(super) struct Value(Arc<dyn Output>);

trait Output: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + Send + Sync + 'static> Output for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Value {
    fn new(output: impl Output) -> Self {
        Self(Arc::new(output))
    }

    fn get<T: 'static>(&self) -> &T {
        (&*self.0 as &dyn Any).downcast_ref().expect("a value is kept under its own pass")
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (*self.0).equals(&*other.0 as &dyn Any)
    }
}

impl Eq for Value {}

#[derive(Clone, Copy)]
pub(super) struct PassId {
    type_id: TypeId,
    how: How,
}

#[derive(Clone, Copy)]
enum How {
    Plain(fn(&Database, SubjectId) -> Value),
    Recursive(Recursion),
}

#[derive(Clone, Copy)]
pub(super) struct Recursion {
    pub(super) start: fn() -> Value,
    pub(super) max_changes: u32,
    run: fn(&Database, SubjectId, &Asking<'_>) -> Value,
}

impl PassId {
    pub(super) fn plain<P: Pass>() -> Self {
        let run = |db: &Database, id| Value::new(P::run(Sealed::restore(db, id)));
        Self { type_id: TypeId::of::<P>(), how: How::Plain(run) }
    }

    pub(super) fn recursive<P: RecursivePass>() -> Self {
        let recursion = Recursion {
            start: || Value::new(P::start()),
            max_changes: P::MAX_CHANGES,
            run: |db, id, asking| {
                Value::new(P::run(
                    Sealed::restore(db, id),
                    &Others { asking, pass: Default::default() },
                ))
            },
        };
        // Not `P` itself, since one type may be both kinds of pass.
        Self { type_id: TypeId::of::<Others<'static, P>>(), how: How::Recursive(recursion) }
    }
}

impl PartialEq for PassId {
    fn eq(&self, other: &Self) -> bool {
        self.type_id == other.type_id
    }
}

impl Eq for PassId {}

impl Hash for PassId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.type_id.hash(state);
    }
}

/// Never reclaimed, so that a value is not forgotten just because nobody asked for a while.
#[salsa::interned(revisions = usize::MAX)]
pub(super) struct Question<'db> {
    #[returns(copy)]
    pass: PassId,
    #[returns(copy)]
    subject: SubjectId,
}

impl<'db> Question<'db> {
    pub(super) fn answer<T: 'static>(
        pass: PassId,
        subject: impl Sealed<'db>,
    ) -> Result<&'db T, PassError> {
        let (db, subject) = subject.erase();
        let caches = db.caches();
        if let How::Plain(run) = pass.how
            && caches.scratch.whole_unit().is_some_and(|unit| unit == subject.unit(db))
            && let Some(output) =
                caches.outputs.get_or_run((pass, subject), || with_stack(|| run(db, subject)))
        {
            return Ok(output.get());
        }
        let answer = pass_answer(db, Self::new(db, pass, subject));
        if *answer == Err(PassError::Cycle) {
            caches.outputs.note_cycle();
        }
        answer.as_ref().map(Value::get).map_err(|&error| error)
    }
}

/// Runs again in every revision in which it is needed, but the user's code under it does not.
///
/// salsa revalidates a memo by recursing through all that it depends on, with no check of the
/// stack. Stopping that recursion here, where the stack can grow, lets passes ask each other to any
/// depth.
#[salsa::tracked(cycle_result = |_, _, _| Err(PassError::Cycle))]
fn pass_answer<'db>(db: &'db dyn Db, question: Question<'db>) -> Answer {
    db.report_untracked_read();
    let (pass, subject) = (question.pass(db), question.subject(db));
    with_stack(|| match pass.how {
        How::Plain(_) => run_pass(db, question).clone(),
        How::Recursive(recursion) => fixed_point::solve(db, pass, recursion, subject),
    })
}

#[salsa::tracked(cycle_result = |_, _, _| Err(PassError::Cycle))]
fn run_pass<'db>(db: &'db dyn Db, question: Question<'db>) -> Answer {
    let How::Plain(run) = question.pass(db).how else {
        unreachable!("only plain passes come here")
    };
    Ok(run(db.database(), question.subject(db)))
}

/// The values of other subjects that one run of a recursive pass is given. Any that is not listed
/// has the starting value.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Given {
    pub(super) values: Vec<(SubjectId, Value)>,
    /// Values need not be hashable, so this is what spreads one subject's runs over the table.
    pub(super) changes: u32,
}

impl Hash for Given {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.changes, self.values.len()).hash(state);
    }
}

/// What one run of a recursive pass gave, and whose values it asked for.
#[derive(PartialEq)]
pub(super) struct Round {
    pub(super) value: Value,
    pub(super) asked: Vec<SubjectId>,
}

/// One run is a function of the program and of what it is given, so it depends on no other run.
#[salsa::tracked(cycle_result = |_, _, _, _, _| Err(PassError::Cycle))]
pub(super) fn run_round(
    db: &dyn Db,
    pass: PassId,
    subject: SubjectId,
    given: Given,
) -> Result<Round, PassError> {
    let How::Recursive(recursion) = pass.how else {
        unreachable!("only recursive passes come here")
    };
    let given = given.values.iter().map(|(subject, value)| (*subject, value)).collect();
    let asking = Asking { start: (recursion.start)(), given, asked: RefCell::default() };
    let value = (recursion.run)(db.database(), subject, &asking);
    let (mut asked, mut seen) = (asking.asked.into_inner(), FxHashSet::default());
    asked.retain(|&subject| seen.insert(subject));
    Ok(Round { value, asked })
}

/// What stands behind [`Others`].
pub(super) struct Asking<'a> {
    start: Value,
    given: FxHashMap<SubjectId, &'a Value>,
    asked: RefCell<Vec<SubjectId>>,
}

impl Asking<'_> {
    pub(super) fn get<'db, T: 'static>(&self, subject: impl Sealed<'db>) -> &T {
        let (_, subject) = subject.erase();
        self.asked.borrow_mut().push(subject);
        self.given.get(&subject).copied().unwrap_or(&self.start).get()
    }
}
