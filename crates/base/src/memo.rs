//! The one way to declare a query about a body, and how long the answers of such queries are kept.

use std::{any::Any, marker::PhantomData, sync::OnceLock};

/// Declares a memoized query about one body or outline. The function that callers see returns a
/// reference to the answer.
///
/// ```text
/// body_query! {
///     /// How many names the body uses.
///     pub fn use_count(db: &dyn Db, body: Item) -> usize {
///         hir(db, body).uses().count()
///     }
/// }
/// ```
///
/// It is a salsa query, with two differences:
///
/// - The answers that have not been asked for lately are freed at each edit and each trim, as the
///   database's memo capacity says.
/// - In a batch, the answer is freed as soon as the work on its file is done.
///
/// `Db` is that of `hir`, `scopes` or `types`. The answer must be `PartialEq`, `Send` and `Sync`, and
/// borrow nothing. The query may ask itself about another body, but never, directly or not, about the
/// same one. The crate that declares it must depend on salsa.
///
/// These options may stand before the function, in this order:
///
/// | option | effect |
/// | --- | --- |
/// | `#![keep(Few)]` | Answers are kept for an eighth as many bodies. This suits a large one that other bodies seldom need. |
/// | `#![keep(Latest)]` | Answers are kept for 32 owners at most. This suits a very large one about a whole outline. |
/// | `#![keep(All)]` | An edit or a trim frees no answer. This suits a small one, such as a list of findings. |
/// | `#![salsa(no_eq)]` | Answers are not compared, so whatever reads one runs again whenever this query has. |
#[macro_export]
macro_rules! body_query {
    (
        $(#![keep($keep:ident)])?
        $(#![salsa($no_eq:ident)])?
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident($db:ident: &dyn $($Db:ident)::+, $body:ident: $Item:ty $(,)?)
        -> $Answer:ty $work:block
    ) => {
        $(#[$attribute])*
        $visibility fn $name($db: &dyn $($Db)::+, $body: $Item) -> &$Answer {
            fn __work($db: &dyn $($Db)::+, $body: $Item) -> $Answer $work

            // The block keeps the memo's name, which the query log shows, out of the work's sight.
            {
                // A memo keeps the room for its value after that is evicted, hence the box. The
                // database sets the capacity when it is made.
                #[salsa::tracked($($no_eq,)? returns(deref), eviction(policy = sieve, capacity = 0))]
                fn $name(db: &dyn $($Db)::+, body: $Item) -> ::std::boxed::Box<$Answer> {
                    ::std::boxed::Box::new(__work(db, body))
                }

                static SETTER: fn(&mut (dyn $($Db)::+ + 'static), usize) =
                    |db, bodies| $name::set_eviction_capacity(db, bodies);
                static QUERY: $crate::BodyQuery<$Answer> =
                    $crate::BodyQuery::new([$($crate::Keep::$keep,)? $crate::Keep::Recent][0], &SETTER);
                $crate::inventory::submit!(QUERY.registration());

                match $db.scratch().answer(&QUERY, $body, || __work($db, $body)) {
                    Some(answer) => answer,
                    None => $name($db, $body),
                }
            }
        }
    };
}

/// Declares a memoized query about one unit, whose answer is so large that it is kept only for the 32
/// units that were asked about most lately. It is written as a [`body_query!`] is, without `keep`.
#[macro_export]
macro_rules! unit_query {
    (
        $(#![salsa($no_eq:ident)])?
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident($db:ident: &dyn $($Db:ident)::+, $unit:ident: $Unit:ty $(,)?)
        -> $Answer:ty $work:block
    ) => {
        $(#[$attribute])*
        #[salsa::tracked($($no_eq,)? eviction(policy = sieve, capacity = 32))]
        $visibility fn $name($db: &dyn $($Db)::+, $unit: $Unit) -> $Answer $work
    };
}

/// For which bodies a query's answers outlast an edit or a trim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// For as many as the memo capacity says.
    Recent,
    /// For an eighth as many.
    Few,
    /// For no more than a [`unit_query!`] keeps.
    Latest,
    /// For all.
    All,
}

impl Keep {
    /// The capacity to give salsa, to which zero means no limit.
    fn capacity(self, bodies: usize) -> usize {
        match self {
            Self::Recent => bodies.max(1),
            Self::Few => bodies.div_ceil(8).max(1),
            Self::Latest => bodies.clamp(1, 32),
            Self::All => 0,
        }
    }
}

/// What [`body_query!`] declares beside a query whose answers are of type `T`.
#[derive(Debug)]
pub struct BodyQuery<T> {
    pub(crate) untyped: Untyped,
    answer: PhantomData<fn() -> T>,
}

#[derive(Debug)]
pub(crate) struct Untyped {
    pub(crate) keep: Keep,
    /// A `fn(&mut dyn Db, usize)`. Which `Db` that is depends on the query's layer.
    set_capacity: &'static (dyn Any + Send + Sync),
    index: OnceLock<usize>,
}

impl<T> BodyQuery<T> {
    /// A query whose capacity is set by calling `set_capacity`, a `fn(&mut dyn Db, usize)`.
    pub const fn new(keep: Keep, set_capacity: &'static (dyn Any + Send + Sync)) -> Self {
        let untyped = Untyped { keep, set_capacity, index: OnceLock::new() };
        Self { untyped, answer: PhantomData }
    }

    /// Its entry in the list of all the program's per-body queries.
    pub const fn registration(&'static self) -> Registration {
        Registration(&self.untyped)
    }
}

impl Untyped {
    /// Its place in the list of all queries, which no other has.
    #[inline]
    pub(crate) fn index(&self) -> usize {
        *self.index.get_or_init(|| {
            all().position(|it| std::ptr::eq(it, self)).expect("`body_query!` registers its query")
        })
    }
}

/// An entry in the list of all per-body queries. The linker gathers the list, so no layer has to know
/// the queries of another.
#[derive(Debug)]
pub struct Registration(&'static Untyped);

inventory::collect!(Registration);

fn all() -> impl Iterator<Item = &'static Untyped> {
    inventory::iter::<Registration>.into_iter().map(|it| it.0)
}

/// How many per-body queries the program has.
pub fn body_query_count() -> usize {
    all().count()
}

/// Sets for how many bodies answers are kept, in each query that takes its database as a `D`. It gives
/// the number of those queries.
pub fn set_memo_capacity<D: ?Sized + 'static>(db: &mut D, bodies: usize) -> usize {
    let mut reached = 0;
    for query in all() {
        if let Some(set_capacity) = query.set_capacity.downcast_ref::<fn(&mut D, usize)>() {
            set_capacity(db, query.keep.capacity(bodies));
            reached += 1;
        }
    }
    reached
}
