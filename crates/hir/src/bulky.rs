//! Large answers, which a trim need not free by itself.
//!
//! salsa frees what it evicts on the spot, while every other thread waits.

use std::{cell::RefCell, ops::Deref, sync::Arc};

/// Answers that have been evicted. Dropping one frees it.
#[doc(hidden)]
pub type Garbage = Vec<Arc<dyn Send + Sync>>;

thread_local! {
    static SET_ASIDE: RefCell<Option<Garbage>> = const { RefCell::new(None) };
}

/// A query's result that takes long to free. It is on the heap too, since a memo keeps the room for its
/// value after that is evicted.
#[doc(hidden)]
#[derive(Debug, PartialEq, Eq)]
pub struct Bulky<T: Send + Sync + 'static>(pub(crate) Arc<T>);

impl<T: Send + Sync> From<T> for Bulky<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T: Send + Sync> Deref for Bulky<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Send + Sync> Drop for Bulky<T> {
    fn drop(&mut self) {
        _ = SET_ASIDE.try_with(|garbage| {
            garbage.borrow_mut().iter_mut().for_each(|it| it.push(Arc::clone(&self.0) as _));
        });
    }
}

/// Does `work`, and gives back the [`Bulky`] values that it would have freed.
#[doc(hidden)]
pub fn setting_garbage_aside(work: impl FnOnce()) -> Garbage {
    SET_ASIDE.set(Some(Vec::new()));
    work();
    SET_ASIDE.take().unwrap_or_default()
}

#[test]
fn a_value_outlives_its_drop_only_while_garbage_is_set_aside() {
    let witness = Arc::new(());
    let garbage = setting_garbage_aside(|| drop(Bulky::from(Arc::clone(&witness))));
    drop(Bulky::from(Arc::clone(&witness)));
    assert_eq!(Arc::strong_count(&witness), 2);
    drop(garbage);
    assert_eq!(Arc::strong_count(&witness), 1);
}
