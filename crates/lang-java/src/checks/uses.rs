//! The rules about where a name that has been found may be used (JLS 6.5, 6.6, 8.1.3 and 8.3.3).

pub(super) mod access;
pub(super) mod forward_references;
pub(super) mod instances;
pub(super) mod qualifiers;
pub(super) mod static_contexts;
