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
mod description;
mod fixes;
mod foreign;
mod hints;
mod layout;
mod library;
mod mention;
mod overloads;
mod rename;
mod replacement;
mod signatures;
mod structure;
mod targets;
mod tokens;
mod tree_tokens;

pub use scopewell_frontend::{
    ForeignUse, ProposalKind,
    presentation::{Documentation, FoldKind, Heading, HeadingParameter, LibrarySource, Prose},
};

pub(crate) use self::library::as_written;
pub use self::{
    completion::{Completions, Proposal, Proposals},
    description::Description,
    fixes::QuickFix,
    hints::{Hint, HintKind},
    library::LibraryDeclaration,
    mention::Mention,
    rename::{FileMove, FolderMove, Obstacle, Refusal, Rename},
    replacement::Replacement,
    signatures::CallSite,
    structure::Fold,
};
