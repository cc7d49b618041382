//! JLS 8.4.2, 8.8.2 and 9.4: two methods or constructors of one class must differ after erasure.

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Category, Code, DeclId, Modifiers, WrittenType};
use smallvec::SmallVec;

use super::lineage::Ancestor;
use crate::{
    checks::context::{Class, Context},
    code,
    typing::{declared::method, ty::Ty},
};

/// Gives the declarations that it reports.
pub(super) fn check(cx: &mut Context<'_>, class: &Class, own_class: &Ancestor<'_>) -> Vec<DeclId> {
    let hir = cx.hir;
    let mut groups = FxHashMap::<_, SmallVec<[DeclId; 2]>>::default();
    for &id in class.members.iter().filter(|&&it| hir[it].kind.category() == Category::Function) {
        if let Some(WrittenType::Function { parameters, is_complete: true, .. }) =
            hir[id].ty.map(|it| &hir[it])
        {
            groups.entry((hir[id].kind, hir[id].name, parameters.len())).or_default().push(id);
        }
    }
    let mut duplicates = Vec::new();
    for group in groups.values().filter(|it| it.len() > 1) {
        let mut first_with = FxHashMap::default();
        for &id in group {
            let Some(own) = hir[id].item.and_then(|it| method(cx.db, it).as_ref()) else {
                continue;
            };
            let erased: Vec<_> =
                own.parameters.iter().map(|it| cx.declarations.erasure(it)).collect();
            if erased.iter().all(Ty::is_definite) {
                let mut first = *first_with.entry(erased).or_insert(id);
                // The order of a type parameter's bounds changes the erasure, and not the signature.
                if first == id && !own.type_parameters.is_empty() {
                    let mut earlier = group.iter().copied().take_while(|&it| it != id);
                    first = earlier
                        .find(|&it| have_same_signature(cx, own_class, [it, id]))
                        .unwrap_or(id);
                }
                duplicates.extend((first != id).then_some((id, first)));
            }
        }
    }
    duplicates.sort_unstable();
    duplicates.iter().for_each(|&(id, first)| report(cx, id, first));
    duplicates.into_iter().map(|(id, _)| id).collect()
}

fn have_same_signature(cx: &mut Context<'_>, class: &Ancestor<'_>, pair: [DeclId; 2]) -> bool {
    match pair.map(|it| class.member(cx, cx.hir[it].item?)) {
        [Some(one), Some(other)] => one.has_same_signature(cx, &other),
        _ => false,
    }
}

fn report(cx: &mut Context<'_>, id: DeclId, first: DeclId) {
    let hir = cx.hir;
    let of = |it: DeclId| hir[it].item.and_then(|it| method(cx.db, it).as_ref());
    let (Some(own), Some(other)) = (of(id), of(first)) else { return };
    // Lowering tells by the spelling of its types whether a record declares its canonical constructor.
    let is_implied = hir[first].modifiers.contains(Modifiers::BUILT_IN);
    if is_implied && !hir[first].modifiers.contains(Modifiers::STATIC) {
        return;
    }
    let finding = match cx.signature(own) == cx.signature(other) {
        true => cx.error(
            Code::REDECLARED,
            id,
            format!("`{}` is already declared in this class", cx.signature(own)),
        ),
        false => {
            let (own, other) = (cx.signature(own), cx.signature(other));
            cx.error(code::NAME_CLASH, id, format!("`{own}` has the same erasure as `{other}`"))
        }
    };
    cx.report(match is_implied {
        true => finding.with_help("every enum has this method"),
        false => finding.with_label(cx.site(first), "the other one is declared here"),
    });
}
