//! What makes a declaration the same one after an edit. Keys and the stamps of ids both rest on it.

mod keys;
mod namesakes;
mod signatures;
mod stamps;
mod twins;
mod types;

pub(crate) use self::{
    stamps::{Stamps, is_current, is_current_site, stamp_of_parts, stamped, stamped_site},
    types::{kept_type, stamped_type, stamped_types, with_stamps},
};
