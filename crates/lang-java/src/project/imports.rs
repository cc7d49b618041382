//! A file's imports, as they stand in its outline.

use scopewell_frontend::hir::{EdgeKind, EdgeTarget, Hir, HirId, UseId};

use crate::vocabulary::edge;

/// An import from a package or a class.
#[derive(Clone, Copy)]
pub(crate) struct Import {
    pub(crate) kind: EdgeKind,
    /// The last part of the name of what it imports from.
    pub(crate) container: UseId,
    /// The name after that, unless the import is on demand.
    pub(crate) single: Option<UseId>,
    /// All of its text.
    pub(crate) whole: HirId,
}

impl Import {
    /// The last part of its name that is no static member.
    pub(crate) fn package_or_class(&self) -> UseId {
        self.single.filter(|_| !self.is_static()).unwrap_or(self.container)
    }

    pub(crate) fn is_static(&self) -> bool {
        [edge::STATIC_IMPORT, edge::STATIC_ON_DEMAND].contains(&self.kind)
    }
}

pub(crate) fn imports(outline: &Hir) -> impl Iterator<Item = Import> {
    let edges = outline.edges().iter().zip(0..).filter(|(it, _)| it.from == Hir::OUTERMOST);
    edges.filter_map(|(edge, index)| {
        let EdgeTarget::Use(container) = edge.target else { return None };
        // The parts of a name are lowered one after the other.
        let single =
            edge.only.map(|_| UseId::from_raw((container.into_raw().into_u32() + 1).into()));
        Some(Import { kind: edge.kind, container, single, whole: HirId::Import(index) })
    })
}
