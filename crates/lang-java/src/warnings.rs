//! What Java says to the warnings that must be asked for.

mod deprecated;
mod implicit_uses;
mod imports;

pub(crate) use self::{
    deprecated::is_excused, implicit_uses::is_used_implicitly, imports::unused_imports,
};
