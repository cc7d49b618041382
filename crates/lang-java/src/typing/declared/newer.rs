//! What the JDK's classes may have in a newer release than the user has.

use scopewell_frontend::{
    hir::{Category, Item, Name},
    types::Db,
};

use super::{Declarations, ancestors, members::own_members};
use crate::{
    project::{is_of_jdk, is_slip},
    typing::ty::Ty,
};

/// Whether `class` is one of the JDK's that gain members. The roots of all classes do not.
pub(crate) fn may_grow(db: &dyn Db, class: Item) -> bool {
    let known = Declarations::around(db, class).known;
    is_of_jdk(db, class)
        && !known.is_object(class)
        && ![known.enumeration, known.record].contains(&Some(class))
}

/// Whether `class` may get a member of this name from a newer JDK. A slip for one that it has is none.
pub(crate) fn may_gain_member(db: &dyn Db, class: Item, name: Name, category: Category) -> bool {
    let above = ancestors(db, class).types.iter().filter_map(Ty::class);
    let all = Vec::from_iter([class].into_iter().chain(above));
    let (mut is_of_project, mut is_near) = (false, false);
    for &holder in &all {
        let is_growing = may_grow(db, holder);
        let members =
            own_members(db, holder).iter().filter(|it| it.kind(db).category() == category);
        for known in members.map(|it| it.name(db)) {
            if known == name && is_growing {
                return true;
            }
            is_of_project |= known == name;
            is_near |= is_slip(name.as_str(), known.as_str());
        }
    }
    !is_of_project && !is_near && all.iter().any(|&it| may_grow(db, it))
}

impl Declarations<'_> {
    /// Whether `class` may extend `wanted` in a newer JDK. `AutoCloseable` is the one old interface that the
    /// JDK's classes often gain.
    pub(crate) fn may_gain_supertype(self, class: Item, wanted: Item) -> bool {
        Some(wanted) == self.known.auto_closeable
            && self.lacks_api()
            && may_gain_member(self.db, class, Name::new("close"), Category::Function)
    }
}
