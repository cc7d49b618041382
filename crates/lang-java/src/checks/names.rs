//! JLS 6 and 7: the rules about names that are more than a lookup.

pub(super) mod classes;
pub(super) mod imports;
pub(super) mod packages;
pub(super) mod patterns;
pub(super) mod slips;
pub(super) mod type_variables;
