//! The rules about names that are more than a lookup: which may be declared or imported, and where one
//! that has been found may be used (JLS 6, 7, 8.1.3 and 8.3.3).

pub(super) mod access;
pub(super) mod classes;
pub(super) mod forward_references;
pub(super) mod imports;
pub(super) mod instances;
pub(super) mod packages;
pub(super) mod patterns;
pub(super) mod qualifiers;
pub(super) mod static_contexts;
pub(super) mod type_variables;
