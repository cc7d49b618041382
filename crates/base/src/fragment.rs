//! Stretches of included text that several units share.
//!
//! A *fragment* is a unit of its own. It holds some text together with all that the text reads of what
//! comes before it, so it means the same in each unit that it fits. What a text reads is known only once
//! it has been read, so no query could have a fragment as its key. The first unit that needs one makes
//! it, and the others find it on a shelf.
//!
//! A fragment's content is an input that a query fills in before anything has read it. An edit of a file
//! that it is made from empties it, and the next unit fills it again. So the fragment, and with it the ids
//! of its symbols, outlasts the edit, and salsa runs again just what has read the old content.

use std::{
    any::Any,
    panic::RefUnwindSafe,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use rustc_hash::FxHashMap;
use salsa::{Durability, Setter};

use crate::{Db, File, LanguageId, Unit, durability};

/// What a front end keeps in a fragment.
pub trait FragmentContent: Any + Send + Sync + RefUnwindSafe {
    /// The files whose edits outdate it.
    fn made_from(&self) -> Vec<Unit>;
}

/// It holds `None` once it has been read while it was empty, and is then of no use until an edit.
#[derive(Default)]
#[allow(unreachable_pub, reason = "salsa's constructors name it")]
pub struct FragmentCell(OnceLock<Option<Box<dyn FragmentContent>>>);

impl std::fmt::Debug for FragmentCell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("FragmentCell").finish_non_exhaustive()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Fragments {
    shelves: FxHashMap<(Unit, LanguageId, u32), Arc<Mutex<Shelf>>>,
    of_files: FxHashMap<(Unit, LanguageId), Unit>,
    /// The unit for which each fragment was last filled.
    makers: FxHashMap<Unit, Unit>,
}

/// The fragments that start at one place.
#[derive(Debug, Default)]
struct Shelf {
    /// In the order of their filling, so that a unit which asks again finds the same one first.
    filled: Vec<(Unit, Vec<File>)>,
    empty: Vec<Unit>,
    /// Those that were read while they were empty.
    spoiled: Vec<Unit>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn fragments(db: &dyn Db) -> MutexGuard<'_, Fragments> {
    lock(&db.untracked().fragments)
}

/// The first fragment that starts at the `place` of `file` with this number, and that `fits` the asking
/// `unit`. If none does, it is a new one with what `make` gives, which must fit.
///
/// Other threads that need a fragment of that place wait while `make` runs, so it may ask for none.
pub fn share_fragment<T: FragmentContent>(
    db: &dyn Db,
    unit: Unit,
    (file, place): (Unit, u32),
    mut fits: impl FnMut(Unit, &T) -> bool,
    make: impl FnOnce() -> Option<T>,
) -> Option<Unit> {
    let key = (file, file.language(db), place);
    let shelf = Arc::clone(fragments(db).shelves.entry(key).or_default());
    let mut tried = 0;
    let mut shelf = loop {
        let guard = lock(&shelf);
        let Some(&(candidate, _)) = guard.filled.get(tried) else { break guard };
        drop(guard);
        if fragment_content(db, candidate).is_some_and(|content| fits(candidate, content)) {
            return Some(candidate);
        }
        tried += 1;
    };
    let content = make()?;
    let files = content.made_from().into_iter().map(|it| it.file(db)).collect();
    let fragment = shelf.fill(db, unit, file, Box::new(content));
    shelf.filled.push((fragment, files));
    fragments(db).makers.insert(fragment, unit);
    Some(fragment)
}

impl Shelf {
    fn fill(
        &mut self,
        db: &dyn Db,
        maker: Unit,
        file: Unit,
        content: Box<dyn FragmentContent>,
    ) -> Unit {
        let mut content = Some(content);
        loop {
            // A unit takes back the fragment that it had, so that the ids of its symbols stay good.
            let own = self.empty.iter().position(|&it| fragment_maker(db, it) == Some(maker));
            let fragment = match self.empty.is_empty() {
                true => new_fragment(db, file),
                false => self.empty.remove(own.unwrap_or(0)),
            };
            fragment.cell(db).0.get_or_init(|| content.take());
            if content.is_none() {
                return fragment;
            }
            self.spoiled.push(fragment);
        }
    }
}

fn new_fragment(db: &dyn Db, file: Unit) -> Unit {
    Unit::builder(file.file(db), file.language(db))
        .fragment_of(Some(file))
        .durability(durability(db, Durability::HIGH))
        .new(db)
}

/// The one fragment of `file` that has no content, for what the file alone decides, such as the macros
/// that it may define.
pub fn file_fragment(db: &dyn Db, file: Unit) -> Unit {
    let key = (file, file.language(db));
    *fragments(db).of_files.entry(key).or_insert_with(|| new_fragment(db, file))
}

/// What `fragment` holds. It holds nothing once an edit has emptied it, until a unit needs it again.
pub fn fragment_content<T: FragmentContent>(db: &dyn Db, fragment: Unit) -> Option<&T> {
    let content: &dyn Any = fragment.cell(db).0.get_or_init(|| None).as_deref()?;
    content.downcast_ref()
}

/// The unit for which `fragment` was last filled. That depends on the order of the questions, so it is
/// only a hint at where to look for a unit that has the fragment.
pub fn fragment_maker(db: &dyn Db, fragment: Unit) -> Option<Unit> {
    fragments(db).makers.get(&fragment).copied()
}

/// Empties the fragments that are made from `file`, whose settled text has just been set.
pub fn vacate_fragments(db: &mut dyn Db, file: File) {
    let mut outdated = Vec::new();
    let shelves: Vec<_> = fragments(db).shelves.values().cloned().collect();
    for shelf in shelves {
        let Shelf { filled, empty, spoiled } = &mut *lock(&shelf);
        let first = empty.len();
        empty.extend(filled.extract_if(.., |it| it.1.contains(&file)).map(|(it, _)| it));
        empty.append(spoiled);
        outdated.extend_from_slice(&empty[first..]);
    }
    for fragment in outdated {
        fragment.set_cell(db).to(FragmentCell::default());
    }
}
