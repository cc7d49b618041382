//! The inputs, the one HIR that every language lowers to, and its source maps. No language is
//! named here.
//!
//! # Terms
//!
//! - A [`Unit`] is what is analysed as one: a file, with those that it includes.
//! - An [`Item`] is an id that survives edits elsewhere. Everything that an outline declares has
//!   one, and so has every body.
//! - An *owner* is an item with a [`Hir`] of its own. A unit's [`outline`] is the outermost owner;
//!   it holds the declarations without their bodies. Each body is an owner nested in another.
//! - A [`Hir`] holds no positions, so it compares equal when code only moves. They are in the
//!   owner's [`SourceMap`].

mod builder;
mod bulky;
mod column;
mod db;
mod desk;
mod diagnostic;
mod disk;
mod edge;
mod footprint;
mod item;
mod kinds;
mod lower;
mod name;
mod node;
mod operator;
mod parsing;
mod patch;
mod paths;
mod position;
mod preprocessor;
mod print;
mod project;
mod sealing;
mod site;
mod source_map;
mod stamp;
mod store;
mod written_type;

pub use scopewell_syntax::with_stack;

pub use crate::{
    builder::{Associativity, Builder, Ident, OpenScope},
    bulky::{Bulky, Garbage, setting_garbage_aside},
    db::{Db, File, LanguageId, Lowering, Unit},
    desk::{Desk, Slot},
    diagnostic::{Code, Diagnostic, Finding, Label, Severity},
    disk::{
        MAX_FILE_SIZE, depend_on_disk, depend_on_path, depend_on_paths, file_at, footprint,
        project_file, reread_disk, unit_of,
    },
    edge::{Edge, EdgeKind, EdgeTarget},
    footprint::{Footprint, Listing, Stamp, listing_of},
    item::{Item, Items, SymbolId, external_unit, outline, outline_item},
    kinds::{Access, Category, Lookup, Modifiers, ScopeKind, SymbolKind},
    lower::{body_tree, has_faulty_text, hir, owners_in, set_memo_capacity, source_map},
    name::Name,
    node::{Arm, Extension, Literal, Loop, LoopTest, Node, NodeId},
    operator::{BinaryOp, UnaryOp},
    parsing::{parse, syntax_errors, syntax_errors_with},
    patch::Patch,
    paths::{nearest, plain_path, real_path},
    position::{Position, Span, position_of},
    preprocessor::{Era, Expanded, Inclusion, MacroState, Origin, Preprocessor, preprocessor_of},
    print::print_hir,
    project::{Project, ProjectEntry, repeated_settings, setting, units_of},
    sealing::{durability, seal},
    site::{HirId, Local, Site, local_at, local_in},
    source_map::SourceMap,
    stamp::IdStamp,
    store::{
        Block, BlockId, Decl, DeclId, Hir, NestedBody, Place, PlaceId, Point, Route, Use, UseId,
    },
    written_type::{Primitive, PrimitiveClass, TypeId, WrittenType},
};
