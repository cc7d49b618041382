//! The compile-time errors of the Java Language Specification that neither the parser, the scopes nor
//! overload resolution find. They are later passes, which only ask queries.
//!
//! Each family of rules has a file, and beside it a `.java` file of the same name with its tests. There
//! a mark such as `/*!override*/` stands before each text that must be reported.
//!
//! A check is silent wherever its answer depends on something unknown.

mod context;
mod dimensions;
mod names;

use scopewell_frontend::{
    hir::{Finding, Item},
    types::Db,
};

use self::context::Context;

/// Checks one outline or body, with the heads of the classes that it declares.
pub(crate) fn run(db: &dyn Db, owner: Item) -> Vec<Finding> {
    let mut cx = Context::new(db, owner);
    names::check(&mut cx);
    dimensions::check(&mut cx);
    cx.findings
}
