//! The subclasses of a sealed class (JLS 8.1.6 and 9.1.4).

use scopewell_frontend::{hir::Item, types::Db};

use super::{declared::Written, ty::Ty};
use crate::vocabulary::kind;

/// The classes that a `sealed` one lists, or else those of its file that directly extend it. Each is raw,
/// or unknown.
#[salsa::tracked(returns(deref))]
pub(crate) fn permitted(db: &dyn Db, sealed: Item) -> Vec<Ty> {
    let Some((written, decl)) = Written::of(db, sealed) else { return vec![Ty::Unknown] };
    let hir = written.hir;
    let listed: Vec<_> = hir.permitted(decl).map(|it| Ty::raw(written.ty(it).class())).collect();
    if !listed.is_empty() {
        return listed;
    }
    let named =
        hir.decls().filter(|(_, it)| it.members.is_some() && it.kind != kind::ANONYMOUS_CLASS);
    let heirs = named
        .filter(|&(id, _)| hir.supertypes(id).any(|it| written.ty(it).class() == Some(sealed)));
    heirs.map(|(_, it)| Ty::raw(it.item)).collect()
}
