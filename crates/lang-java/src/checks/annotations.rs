//! The rules about annotations and their interfaces (JLS 9.6 and 9.7).

mod interfaces;
mod meta;
mod predefined;
mod qualifiers;
mod repetition;
mod targets;
mod values;

use scopewell_frontend::hir::{
    AnnotationId, AnnotationIdentity, Carrier, DeclId, Fact, Item, UseId, WrittenType,
};

pub(super) use self::{interfaces::check as check_interface, values::check as check_values};
use super::context::Context;
use crate::{project::package_of, vocabulary::form};

/// Checks that each annotation may stand where it does.
pub(super) fn check_places(cx: &mut Context<'_>) {
    let hir = cx.hir;
    for facts in hir.all_facts().chunk_by(|one, other| one.0 == other.0) {
        let (carrier, mut known) = (facts[0].0, Vec::new());
        for (_, fact) in facts {
            if let Fact::Annotation(id) = *fact {
                known.extend(interface_of(cx, id).map(|it| (id, it)));
            }
        }
        for &(id, interface) in &known {
            if targets::check(cx, carrier, id, interface) {
                predefined::check(cx, carrier, id, interface);
                qualifiers::check(cx, carrier, id, interface);
            }
        }
        let part = |id| qualifiers::parts_before(cx, carrier, id);
        for on_one_part in Vec::from_iter(known.chunk_by(|one, other| part(one.0) == part(other.0)))
        {
            repetition::check_repeated(cx, carrier, on_one_part);
        }
    }
}

fn name_of(cx: &Context<'_>, id: AnnotationId) -> Option<UseId> {
    let AnnotationIdentity::Type(ty) = cx.hir[id].identity else { return None };
    if let WrittenType::Named { name, .. } = cx.hir[ty] { Some(name) } else { None }
}

/// The annotation interface of `id`, if it names one.
fn interface_of(cx: &Context<'_>, id: AnnotationId) -> Option<Item> {
    let item = cx.bindings[name_of(cx, id)?].symbol()?.item()?;
    (cx.form_of(item) == form::ANNOTATION_INTERFACE).then_some(item)
}

fn is_in_package(cx: &Context<'_>, interface: Item, package: &str) -> bool {
    interface.container(cx.db).is_none() && package_of(cx.db, interface.unit(cx.db)) == package
}

/// The annotation on `decl` whose interface has this name in `java.lang`.
pub(super) fn predefined_on(cx: &Context<'_>, decl: DeclId, name: &str) -> Option<AnnotationId> {
    let mut namesakes =
        cx.hir.annotations(Carrier::Decl(decl)).filter(|&it| cx.hir[it].name.as_str() == name);
    namesakes.find(|&it| interface_of(cx, it).is_some_and(|it| is_in_package(cx, it, "java.lang")))
}
