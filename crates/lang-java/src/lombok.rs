//! Lombok, the annotation processor that adds members to a class while it is compiled.
//!
//! Lombok works on syntax alone, before any name is resolved, and so does this. [`Source`] sums up what
//! a class declares, [`Plan`] says what Lombok adds to that, and lowering declares it. Lowering also
//! leaves [`marks`] in the HIR, which the checks and the editor's rules read.

mod annotation;
mod config;
mod imports;
pub(crate) mod marks;
mod member;
mod naming;
mod place;
mod plan;
mod source;

use self::source::Source;
pub(crate) use self::{
    annotation::{Doubt, Marker, is_for_generated_code},
    member::{Generics, Member, MemberKind, Nested, Type},
    place::{Place, imports_of},
    plan::Plan,
};
