//! The signature that each call gives its method. No check needs them, so the body is typed again for them.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Item, NodeId, body_query},
    types::{Db, Type},
};

use super::Typer;
use crate::{
    tag,
    typing::{export::export, ty::Ty},
};

/// Each call with the types of its method's parameters, which may still hold inference variables.
pub(super) type ParameterTypes = Vec<(NodeId, Vec<Ty>)>;

body_query! {
    #![keep(Few)]
    pub(crate) fn callee_types(db: &dyn Db, owner: Item) -> FxHashMap<NodeId, Type> {
        let mut typer = Typer::best_run(db, owner, Some(ParameterTypes::new()));
        let mut types = FxHashMap::default();
        for (call, parameters) in typer.parameter_types.take().unwrap_or_default() {
            // A method reference is tried against many targets, and its variables do not last.
            if !typer.has_tag(call, tag::METHOD_REFERENCE) {
                let parameters = parameters.iter().map(|it| export(db, &typer.solved(it))).collect();
                types.insert(call, Type::function(parameters, export(db, &typer.recorded(call))));
            }
        }
        types
    }
}
