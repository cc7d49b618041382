//! What a parser says of one use of a name.

use super::Sketch;
use crate::{
    hir::{Access, Destination, EdgeKind, Lookup, Name},
    syntax::TextRange,
};

/// A use that has just been added to a [`Sketch`]. Each method says more of it.
#[derive(Debug)]
pub struct Reference<'s, 't> {
    sketch: &'s mut Sketch<'t>,
    id: NameId,
}

/// Stands for a use, in the sketch that has given it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameId(pub(crate) usize);

#[derive(Debug)]
pub(crate) struct Referred {
    pub(crate) name: Name,
    /// `None` if the parser gave a bad or an empty one.
    pub(crate) range: Option<TextRange>,
    pub(crate) lookup: Lookup,
    pub(crate) access: Access,
    pub(crate) route: Route<NameId>,
    pub(crate) sent_to: Option<Destination>,
    /// The edge that leads to it from the scope that it lies in.
    pub(crate) edge: Option<EdgeKind>,
    /// The edge for its name alone that leads to its qualifier.
    pub(crate) named_edge: Option<EdgeKind>,
    pub(crate) is_export: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Route<Qualifier> {
    Scope,
    MemberOf(Qualifier),
    Unknown,
}

impl Referred {
    pub(super) fn new(name: Name, range: Option<TextRange>) -> Self {
        Self {
            name,
            range,
            lookup: Lookup::Value,
            access: Access::Read,
            route: Route::Scope,
            sent_to: None,
            edge: None,
            named_edge: None,
            is_export: false,
        }
    }
}

impl<'s, 't> Reference<'s, 't> {
    pub(super) fn add(sketch: &'s mut Sketch<'t>, referred: Referred) -> Self {
        sketch.references.push(referred);
        Self { id: NameId(sketch.references.len() - 1), sketch }
    }

    pub(super) fn again(sketch: &'s mut Sketch<'t>, id: NameId) -> Self {
        Self { sketch, id }
    }

    /// What a qualified name, an alias or a base builds on.
    pub fn id(self) -> NameId {
        self.id
    }

    /// It is this kind of lookup, and not one for a value.
    pub fn lookup(self, lookup: Lookup) -> Self {
        self.change(|it| it.lookup = lookup)
    }

    /// It does this with its symbol, and does not just read it. The call graph is made of the uses that
    /// [`Call`](Access::Call).
    pub fn access(self, access: Access) -> Self {
        self.change(|it| it.access = access)
    }

    /// It names a member of what `qualifier` means. It is unknown unless there is one that means a module or a type.
    pub fn member_of(self, qualifier: impl Into<Option<NameId>>) -> Self {
        let route =
            qualifier.into().filter(|it| it.0 < self.id.0).map_or(Route::Unknown, Route::MemberOf);
        self.change(|it| it.route = route)
    }

    /// Only types, or the running program, can tell what it means. A rename that it may concern is refused.
    pub fn unknown(self) -> Self {
        self.change(|it| it.route = Route::Unknown)
    }

    /// Its name is `name`, and not the text that stands there.
    pub fn spelled(self, name: &str) -> Self {
        self.change(|it| it.name = Name::new(name))
    }

    /// The scope that it lies in sends its name `to` other scopes, as `global` does. Each later declaration of
    /// the name there is then an assignment, and an earlier one is an error. Such an assignment declares a
    /// [global](Destination::Global) that the program does not declare otherwise.
    pub fn sending(self, to: Destination) -> Self {
        self.access(Access::Mention).change(|it| it.sent_to = Some(to))
    }

    /// The scope that it lies in gets all the members of what it means, by an edge of this `kind`, such as
    /// [`EdgeKind::GLOB_IMPORT`].
    pub fn edge(self, kind: EdgeKind) -> Self {
        self.change(|it| it.edge = Some(kind))
    }

    /// The scope that it lies in gets all that its [qualifier](Self::member_of) has under its name, by an edge of this
    /// `kind`, such as [`EdgeKind::NAMED_IMPORT`]. Unlike an [alias](Sketch::alias), that reaches every namespace, and
    /// declares nothing.
    pub fn named_edge(self, kind: EdgeKind) -> Self {
        self.change(|it| it.named_edge = Some(kind))
    }

    /// It makes the declarations of its name in the scope that it lies in public, as `export { f }` does.
    pub fn exporting(self) -> Self {
        self.access(Access::Mention).change(|it| it.is_export = true)
    }

    fn change(self, change: impl FnOnce(&mut Referred)) -> Self {
        if let Some(referred) = self.sketch.references.get_mut(self.id.0) {
            change(referred);
        }
        self
    }
}
