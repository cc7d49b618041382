//! The questions that an editor asks: what is under the cursor, what could be typed there, how
//! to rename it, and how to fix a fault.
//!
//! ```
//! use scopewell::Database;
//!
//! let text = "program open def gold integer; def loot real; set loot gold; close";
//! let mut db = Database::new();
//! let id = db.add_file("chest.yar", text)?;
//!
//! let gold = db.file(id).mention_at(text.rfind("gold").unwrap()).unwrap().symbols[0];
//! assert_eq!(gold.rename("coins").unwrap().places.len(), 2);
//! assert_eq!(gold.rename("loot").unwrap_err().places[0].at.text(), "loot");
//! # Ok::<(), scopewell::Error>(())
//! ```

mod citations;
mod completion;
mod fixes;
mod foreign;
mod mention;
mod rename;
mod tokens;

pub use scopewell_frontend::ForeignUse;

pub use self::{
    completion::Completions,
    fixes::Replacement,
    mention::Mention,
    rename::{FileMove, Obstacle, Refusal, Rename},
};
