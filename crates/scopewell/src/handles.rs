//! The public handles: each is an id and the database that it is valid in.

/// Defines a `Copy` handle that compares and hashes as its id.
macro_rules! handle {
    ($(#[$attribute:meta])* $name:ident($id:ty) $({ $($(#[$doc:meta])* $field:ident: $Field:ty),* })?) => {
        $(#[$attribute])*
        #[derive(Clone, Copy)]
        pub struct $name<'db> {
            pub(crate) db: &'db dyn $crate::database::Db,
            pub(crate) id: $id,
            $($($(#[$doc])* pub(crate) $field: $Field,)*)?
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id
            }
        }

        impl Eq for $name<'_> {}

        impl std::hash::Hash for $name<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.id.hash(state);
            }
        }
    };
}

mod annotation;
mod body;
mod call;
mod constants;
mod declaration;
mod declaration_site;
mod explanation;
mod file;
mod layout;
mod location;
mod name_use;
mod named;
mod node;
mod node_kind;
mod preprocessed;
mod publication;
mod reading;
mod scope;
mod symbol;
mod syntax;
mod usage;

pub use self::{
    annotation::{Annotation, AnnotationValue},
    body::Body,
    explanation::{Explanation, Step},
    file::{File, ReportError},
    location::Location,
    name_use::Use,
    node::Node,
    node_kind::{Arm, NodeKind},
    preprocessed::Inclusion,
    scope::{HasScope, Name, Scope, ScopeId},
    symbol::{Storage, Symbol},
    syntax::Syntax,
};
