//! Which queries ran, read from salsa's events. Incrementality breaks silently unless it is tested.

use std::{
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use salsa::{Database as _, DatabaseKeyIndex, Event, EventKind};

use scopewell_frontend::hir::Item;

use crate::Database;

/// One run of a query, as opposed to an answer from memory.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct QueryRun {
    /// The query. These are internal names, which any release may change.
    pub query: String,
    /// The name of the function or other declaration that it was about, if it was about one. A body
    /// without a name is `<body>`, and a file's top level `<outline>`.
    pub subject: Option<&'static str>,
}

impl QueryRun {
    /// Whether it is the query that resolves the names in its subject, whatever that is called.
    pub fn resolves_names(&self) -> bool {
        self.query == "bindings"
    }
}

impl fmt::Display for QueryRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.query)?;
        self.subject.iter().try_for_each(|subject| write!(f, "({subject})"))
    }
}

#[derive(Default)]
pub(super) struct Log {
    pub(super) is_on: bool,
    keys: Arc<Mutex<Vec<DatabaseKeyIndex>>>,
}

impl Log {
    pub(super) fn new(is_on: bool) -> Self {
        Self { is_on, keys: Arc::default() }
    }

    pub(super) fn recorder(&self) -> Box<dyn Fn(Event) + Send + Sync> {
        let keys = Arc::clone(&self.keys);
        Box::new(move |event| {
            if let EventKind::WillExecute { database_key } = event.kind {
                keys.lock().unwrap_or_else(PoisonError::into_inner).push(database_key);
            }
        })
    }
}

impl Database {
    /// The queries that have run since the last call, on any thread, in order.
    ///
    /// It is empty unless the database was built with [`log_queries`](crate::Builder::log_queries).
    ///
    /// ```
    /// use scopewell::{Database, front_ends};
    ///
    /// let mut db = Database::builder().front_ends(front_ends()).log_queries().build();
    /// let id = db.add_file("p.yar", "program open def n real; close")?;
    /// db.diagnostics(id);
    /// assert!(!db.take_query_log().is_empty());
    ///
    /// db.diagnostics(id);
    /// assert!(db.take_query_log().is_empty());
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn take_query_log(&self) -> Vec<QueryRun> {
        let keys = std::mem::take(
            &mut *self.shared.log.keys.lock().unwrap_or_else(PoisonError::into_inner),
        );
        let items = self.shared.items.by_salsa_id();
        let describe = |key: DatabaseKeyIndex| QueryRun {
            query: self.ingredient_debug_name(key.ingredient_index()).into_owned(),
            subject: items.get(&key.key_index()).map(|&item| self.subject(item)),
        };
        keys.into_iter().map(describe).collect()
    }

    fn subject(&self, item: Item) -> &'static str {
        let nameless = if item.home(self).is_some() { "<body>" } else { "<outline>" };
        item.symbol(self).map_or(nameless, |symbol| symbol.name(self).as_str())
    }
}
