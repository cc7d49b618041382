//! JLS 9.6.3 and 9.7.5: repeatable annotations and their containers.

use scopewell_frontend::hir::{AnnotationId, Carrier, Item};

use super::{
    meta::{Repeatable, Targets, elements, meta},
    targets::admitted_on,
};
use crate::{
    checks::context::Context,
    code,
    typing::{declared::method, ty::Ty},
    vocabulary::form,
};

/// `all` are the annotations on `carrier`, with their interfaces.
pub(super) fn check_repeated(cx: &mut Context<'_>, carrier: Carrier, all: &[(AnnotationId, Item)]) {
    for (index, &(id, interface)) in all.iter().enumerate().skip(1) {
        let mut earlier = all[..index].iter().filter(|it| it.1 == interface);
        let (Some(&(first, _)), is_second) = (earlier.next(), earlier.next().is_none()) else {
            continue;
        };
        let name = cx.name_of(interface);
        let container = match meta(cx.db, interface).repeatable {
            Repeatable::In(container) if is_second => container,
            Repeatable::In(_) | Repeatable::InUnknown => continue,
            Repeatable::No => {
                let finding =
                    cx.error(code::ANNOTATION, id, format!("`@{name}` is not `@Repeatable`"));
                cx.report(finding.with_label(cx.site(first), "it is first given here"));
                continue;
            }
        };
        let (admitted, noun) = admitted_on(cx, carrier);
        let fits = |it: Item| meta(cx.db, it).targets.is_none_or(|it| it.intersects(admitted));
        if let Some(&(written, _)) =
            all.iter().find(|it| it.1 == container && container != interface)
        {
            let message = format!(
                "`@{}` cannot stand beside a repeated `@{name}`, whose container it is",
                cx.name_of(container)
            );
            cx.refuse(code::ANNOTATION, written, message);
        } else if fits(interface) && !fits(container) {
            let message = format!(
                "`@{name}` cannot be repeated here, as its container `@{}` cannot stand on {noun}",
                cx.name_of(container)
            );
            cx.refuse(code::ANNOTATION, first, message);
        }
    }
}

/// Checks the `@Repeatable` on `interface`.
pub(super) fn check_container(cx: &mut Context<'_>, id: AnnotationId, interface: Item) {
    let Repeatable::In(container) = meta(cx.db, interface).repeatable else { return };
    if cx.form_of(container) == form::ANNOTATION_INTERFACE
        && let Some(fault) = fault_of_container(cx, interface, container)
    {
        let finding = cx.error(
            code::ANNOTATION,
            id,
            format!("the container `{}` {fault}", cx.name_of(container)),
        );
        cx.report(cx.with_declaration(finding, container, "it is declared here"));
    }
}

fn fault_of_container(cx: &Context<'_>, interface: Item, container: Item) -> Option<String> {
    let (db, name) = (cx.db, cx.name_of(interface));
    let (own, its, all) = (meta(db, interface), meta(db, container), elements(db, container));
    let value = all
        .iter()
        .find(|it| it.name.as_str() == "value")
        .and_then(|it| method(db, it.item).as_ref());
    let holds_them = value.is_some_and(|it| {
        it.result == Ty::array(Ty::raw(Some(interface))) || it.result.has_unknown_parts()
    });
    let needed = all.iter().find(|it| !it.has_default && it.name.as_str() != "value");
    Some(match needed {
        _ if !holds_them => format!("needs an element `value` of the type `{name}[]`"),
        Some(element) => format!("needs a default for its element `{}`", element.name),
        _ if own.retention.zip(its.retention).is_some_and(|(own, its)| its < own) => {
            format!("must be retained at least as long as `{name}`")
        }
        _ if own.is_documented && !its.is_documented => {
            format!("must be `@Documented`, as `{name}` is")
        }
        _ if own.is_inherited && !its.is_inherited => {
            format!("must be `@Inherited`, as `{name}` is")
        }
        _ if own
            .targets
            .zip(its.targets)
            .is_some_and(|(own, its)| !implied_by(own).contains(listed_by(its))) =>
        {
            format!("cannot have a target that `{name}` lacks")
        }
        _ => return None,
    })
}

/// To javac, an interface with no `@Target` is not for type parameters where containers are concerned.
fn listed_by(targets: Targets) -> Targets {
    if targets.contains(Targets::UNSTATED) {
        targets - Targets::UNSTATED - Targets::TYPE_PARAMETER
    } else {
        targets
    }
}

fn implied_by(targets: Targets) -> Targets {
    let mut targets = listed_by(targets);
    if targets.contains(Targets::TYPE_USE) {
        targets |= Targets::TYPE | Targets::TYPE_PARAMETER;
    }
    if targets.contains(Targets::TYPE) {
        targets |= Targets::ANNOTATION_TYPE;
    }
    targets
}
