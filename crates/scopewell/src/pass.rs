//! Passes: users' own analyses, memoized like the built-in queries.

mod fixed_point;
mod listing;
mod memo;
mod scratch;
mod subject;

use std::{fmt, marker::PhantomData};

use self::memo::{Asking, PassId, Question};
pub use self::subject::Subject;
pub(crate) use self::{
    listing::{AnySubject, Listed},
    scratch::ScratchOutputs,
};

/// An analysis that attaches a value to a [`Body`](crate::Body), a [`Symbol`](crate::Symbol), a
/// [`Scope`](crate::Scope) or a [`File`](crate::File).
///
/// The value is memoized. After an edit, [`run`](Self::run) is called again only if something that
/// it asked has changed, and the passes that use the value only if that comes out different.
///
/// ```
/// use scopewell::{Body, Database, Pass};
///
/// struct WriteCount;
///
/// impl Pass for WriteCount {
///     type Subject<'db> = Body<'db>;
///     type Output = usize;
///
///     fn run(body: Body<'_>) -> usize {
///         body.uses().filter(|name| name.access().writes()).count()
///     }
/// }
///
/// let mut db = Database::new();
/// let id = db.add_file("p.yar", "program open def n real; read n; set n n + 1; close")?;
/// let program = db.file(id).bodies().last().unwrap();
/// assert_eq!(WriteCount::of(program), Ok(&2));
/// # Ok::<(), scopewell::Error>(())
/// ```
pub trait Pass: Sized + 'static {
    /// What the value is attached to.
    type Subject<'db>: Subject<'db>;

    /// The value. It cannot borrow, so it refers to symbols by [`SymbolId`](crate::SymbolId) and to
    /// places by [`Site`](crate::Site). A pass that reports faults returns [`Finding`](crate::Finding)s.
    type Output: PartialEq + Send + Sync + 'static;

    /// Works the value out. It must depend on nothing but what it asks of handles and other passes.
    fn run(subject: Self::Subject<'_>) -> Self::Output;

    /// The value for `subject`, from memory if possible.
    ///
    /// # Errors
    ///
    /// If working it out needs that same value. A [`RecursivePass`] may do that.
    fn of<'db>(subject: Self::Subject<'db>) -> Result<&'db Self::Output, PassError> {
        Question::answer(PassId::plain::<Self>(), subject)
    }
}

/// An analysis whose value for one function may depend on its value for others, in any cycle.
///
/// Every value begins as [`start`](Self::start). Within a group of subjects that depend on each
/// other, [`run`](Self::run) is repeated until no value changes. The order of that work depends only
/// on the program, so the answers are the same whichever subject is asked about first.
///
/// ```
/// use scopewell::{Database, NodeKind, Others, RecursivePass, Symbol};
///
/// struct Prints;
///
/// impl RecursivePass for Prints {
///     type Subject<'db> = Symbol<'db>;
///     type Output = bool;
///
///     fn start() -> bool {
///         false
///     }
///
///     fn run(function: Symbol<'_>, others: &Others<'_, Self>) -> bool {
///         let mut nodes = function.body().into_iter().flat_map(|body| body.nodes());
///         nodes.any(|node| matches!(node.kind(), NodeKind::Write(_)))
///             || function.callees().into_iter().any(|callee| *others.get(callee))
///     }
/// }
///
/// let text = "PROGRAM p BEGIN
///     FUNCTION INT ping(INT n) BEGIN RETURN pong(n); END
///     FUNCTION INT pong(INT n) BEGIN WRITE(n); RETURN ping(n); END
/// END";
/// let mut db = Database::new();
/// let id = db.add_file("p.micro", text)?;
/// let ping = db.file(id).symbols().next().unwrap();
/// assert_eq!(Prints::of(ping), Ok(&true));
/// # Ok::<(), scopewell::Error>(())
/// ```
pub trait RecursivePass: Sized + 'static {
    /// What the value is attached to.
    type Subject<'db>: Subject<'db>;

    /// The value, as for a [`Pass`].
    type Output: PartialEq + Send + Sync + 'static;

    /// How often one subject's value may change before its group is given up on.
    const MAX_CHANGES: u32 = 256;

    /// What is assumed of a subject until more is known.
    fn start() -> Self::Output;

    /// Works the value out from the values that `others` have so far, which may not be final. It
    /// must depend on nothing else but what it asks of handles and other passes.
    fn run(subject: Self::Subject<'_>, others: &Others<'_, Self>) -> Self::Output;

    /// The final value for `subject`, from memory if possible.
    ///
    /// # Errors
    ///
    /// If its group, or one that it depends on, does not settle.
    fn of<'db>(subject: Self::Subject<'db>) -> Result<&'db Self::Output, PassError> {
        Question::answer(PassId::recursive::<Self>(), subject)
    }
}

/// The values that a [`RecursivePass`] has so far.
pub struct Others<'a, P> {
    asking: &'a Asking<'a>,
    pass: PhantomData<P>,
}

impl<'a, P: RecursivePass> Others<'a, P> {
    /// The value so far for `subject`, which may be the one that is being worked on.
    pub fn get(&self, subject: P::Subject<'_>) -> &'a P::Output {
        self.asking.get(subject)
    }
}

impl<P> fmt::Debug for Others<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Others").field("pass", &std::any::type_name::<P>()).finish_non_exhaustive()
    }
}

/// Why a pass has no value for a subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PassError {
    /// The value is needed to work itself out, other than through [`Others`].
    #[error("the pass needs its own result")]
    Cycle,
    /// A recursive group's values were still changing after [`RecursivePass::MAX_CHANGES`].
    #[error("the pass does not settle on a result")]
    DoesNotSettle,
}
