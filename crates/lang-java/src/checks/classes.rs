//! The rules about the declarations of classes and their members (JLS 7 to 9).

mod constructors;
mod duplicates;
mod enums;
mod files;
mod inherited;
mod lineage;
mod methods;
pub(super) mod modifiers;
mod overridable;
mod overriding;
mod receivers;
mod records;
mod sealing;
mod stubs;
mod supertypes;
mod unimplemented;

use self::lineage::Lineage;
pub(crate) use self::overridable::overrides_at;
pub(super) use self::{
    constructors::{Implied, check_call, check_implied_call, implied_constructor},
    inherited::check_common_members,
    supertypes::conflicting_arguments,
};
use super::context::{Class, Context};

pub(super) fn check(cx: &mut Context<'_>, class: &Class) {
    files::check(cx, class);
    let has_sound_supertypes = supertypes::check(cx, class);
    sealing::check(cx, class);
    methods::check(cx, class);
    receivers::check(cx, class);
    constructors::check(cx, class);
    enums::check(cx, class);
    records::check(cx, class);
    let lineage = Lineage::of(cx, class.item);
    let duplicates = duplicates::check(cx, class, &lineage.own);
    overriding::check(cx, class, &lineage, &duplicates);
    if has_sound_supertypes {
        inherited::check(cx, &lineage, class.decl.into());
        unimplemented::check(cx, class, &lineage);
    }
}
