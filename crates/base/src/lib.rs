//! What every layer of Scopewell stands on: the inputs and the disk, names, positions, diagnostics as
//! data, and the memos of per-body queries. It knows neither the HIR nor any language.
//!
//! A front end does not depend on this crate. It finds what it needs of it in `scopewell_frontend::hir`.
//! The other items are how the library changes the inputs, and any release may change them.

mod configuration;
mod db;
mod diagnostic;
mod disk;
mod external;
mod footprint;
mod fragment;
mod inputs;
mod membership;
mod memo;
mod module;
mod name;
mod patch;
mod paths;
mod position;
mod project;
mod scratch;
mod sealing;
mod trail;
mod transient;

// Hidden, because only the expansion of `body_query!` names it.
#[doc(hidden)]
pub use inventory;

pub use crate::{
    configuration::{configured_unit, own_unit},
    db::{Db, Untracked},
    diagnostic::{Code, Diagnostic, Fix, FixEdit, Label, Placement, Severity},
    disk::{
        MAX_FILE_SIZE, depend_on_disk, depend_on_path, depend_on_paths, file_at, file_read_from,
        footprint, project_file, reread_disk, unit_of,
    },
    external::external_unit,
    footprint::{Footprint, Listing, Stamp, listing_of},
    fragment::{
        FragmentContent, file_fragment, fragment_content, fragment_maker, share_fragment,
        vacate_fragments,
    },
    inputs::{File, LanguageId, Unit},
    membership::{ModuleFolders, ModuleId, build, module_of, modules},
    memo::{BodyQuery, Keep, Registration, body_query_count, set_memo_capacity},
    module::{Awaited, Build, BuildPlace, Dependency, Module, Provider, SourceList},
    name::Name,
    patch::{Patch, Patches},
    paths::{nearest, plain_path, real_path, shown_path},
    position::{Position, Span, position_of},
    project::{Project, ProjectEntry, repeated_settings, setting, units_of},
    scratch::{Portion, Scratch},
    sealing::{durability, seal},
    trail::Trail,
    transient::Transient,
};
