//! The one HIR that every language lowers to, its builder and its source maps. No language is named
//! here. What a front end needs of the layer below, such as files, names and diagnostics, is
//! re-exported.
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
mod column;
mod coverage;
mod db;
mod detail;
mod edge;
mod facts;
mod fragments;
mod hir_id;
mod item;
mod items;
mod kinds;
mod literal;
mod lower;
mod lowered;
mod node;
mod operator;
mod parsing;
mod preprocessor;
mod print;
mod site;
mod source_map;
mod stamp;
mod store;
mod symbol_id;
mod symbol_queries;
mod syntax_errors;
mod written_type;

pub use scopewell_base::{
    Awaited, Build, BuildPlace, Code, Dependency, Diagnostic, File, Fix, FixEdit, Footprint,
    FragmentContent, Label, LanguageId, Listing, MAX_FILE_SIZE, Module, ModuleFolders, ModuleId,
    Name, Patch, Patches, Placement, Position, Provider, Severity, SourceList, Span, Stamp, Trail,
    Transient, Unit, body_query, build, configured_unit, depend_on_disk, depend_on_path,
    depend_on_paths, external_unit, file_at, file_fragment, footprint, fragment_content,
    listing_of, module_of, modules, nearest, own_unit, plain_path, position_of, project_file,
    real_path, repeated_settings, setting, share_fragment, shown_path, unit_of, unit_query,
    units_of,
};
pub use scopewell_syntax::with_stack;

// Hidden, because ids could lie if anything but the library recycled items or stamped ids.
pub use crate::{
    builder::{Associativity, Builder, Ident, OpenScope, folder_module},
    db::{Db, Lowering, preprocessor_of, preprocessor_of_source},
    detail::{Layout, TypeDetail},
    edge::{Alias, Destination, Edge, EdgeKind, EdgeTarget, Sending},
    facts::{AnnotationId, AnnotationIdentity, Carrier, Fact, WrittenAnnotation, WrittenValue},
    fragments::{
        decls_with_fragments, fragments_in, host_of, is_fragment, is_in_use, owners_with_fragments,
        unit_around,
    },
    hir_id::{HirId, Local},
    item::Item,
    items::{outline, outline_item},
    kinds::{Access, Category, Lookup, Modifiers, ScopeKind, SymbolKind},
    literal::Literal,
    lower::{body_tree, has_faulty_text, hir, owners_in, source_map},
    lowered::BodyPlan,
    node::{
        Arm, Case, Evaluation, Extension, Lambda, Loop, LoopTest, New, Node, NodeId, Switch, Tag,
        Try,
    },
    operator::{BinaryOp, UnaryOp},
    parsing::parse,
    preprocessor::{Era, Expanded, Inclusion, MacroState, Origin, Preprocessor, Reach, UnitFile},
    print::print_hir,
    site::{Finding, Site, local_at, local_in},
    source_map::SourceMap,
    store::{
        Block, BlockId, Decl, DeclId, Hir, IncludedFragment, NestedBody, Place, PlaceId, Point,
        Route, Use, UseId,
    },
    symbol_id::SymbolId,
    syntax_errors::{syntax_errors, syntax_errors_with},
    written_type::{Primitive, PrimitiveClass, TypeId, TypeTag, WrittenType},
};
#[doc(hidden)]
pub use crate::{
    items::{Items, recycle_items},
    stamp::IdStamp,
};
