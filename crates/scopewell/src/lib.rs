//! An incremental, query-based semantic analyzer.
//!
//! Put files into a [`Database`], and ask it about them in any order. The three queries that the
//! rest is built on are [`scope_of`](Database::scope_of), [`resolve`](Database::resolve) and
//! [`symbols_in`](Database::symbols_in). Answers are memoized, and after an edit only what depended
//! on it is worked out again.
//!
//! ```
//! use scopewell::Database;
//!
//! let text = "program open def gold integer; set gold 1; close";
//! let mut db = Database::new();
//! let file = db.add_file("chest.yar", text)?;
//!
//! let scope = db.file(file).scope_at(text.find("set").unwrap());
//! let gold = scope.resolve("gold").symbol().unwrap();
//! assert_eq!(gold.ty().unwrap().to_string(), "integer");
//! assert_eq!(scope.symbols(), [gold]);
//! assert!(gold.references()[0].access().writes());
//! # Ok::<(), scopewell::Error>(())
//! ```
//!
//! Answers are small `Copy` handles ([`File`], [`Scope`], [`Symbol`], [`Use`], [`Body`], [`Node`])
//! that borrow the database, so none can outlive an edit. Each query is a method of its handle too.
//! A [`Pass`] is an analysis of your own over those handles, memoized in the same way. A
//! [`Batch`] runs one over a whole project that no edit follows, on all cores and in little memory.

mod batch;
mod database;
mod distinct;
pub mod editing;
pub mod flow;
mod handles;
mod identity;
mod languages;
mod pass;
pub mod passes;
mod queries;

pub use scopewell_frontend as frontend;
pub use scopewell_frontend::{
    FolderRole, FrontEnd, Setting,
    hir::{
        Access, Awaited, BinaryOp, Build, BuildPlace, Category, Code, Dependency, Destination,
        EdgeKind, Evaluation, Finding, Fix, FixEdit, Label, Layout, Literal, Lookup, LoopTest,
        Modifiers, Module, Placement, Position, Primitive, PrimitiveClass, Provider, ScopeKind,
        Severity, Site, SymbolId, SymbolKind, Tag, TypeDetail, UnaryOp,
    },
    scopes::Remarks,
    types::{Constant, Deprecation, Element, Field, NamedType, Signature, Text, Type, Wildcard},
};

pub use crate::{
    batch::Batch,
    database::{Builder, Cancelled, Database, Error, FileId, MAX_FILE_SIZE, QueryRun, Snapshot},
    handles::{
        Annotation, AnnotationValue, Arm, Body, Explanation, File, HasScope, Inclusion, Location,
        Name, Node, NodeKind, ReportError, Scope, ScopeId, Step, Storage, Symbol, Syntax, Use,
    },
    languages::{codes, front_ends, tags},
    pass::{Others, Pass, PassError, RecursivePass, Subject},
};

/// What a name means at some place. [Its methods](frontend::scopes::Resolution) give the symbols.
pub type Resolution<'db> = frontend::scopes::Resolution<Symbol<'db>>;

/// What one scope had for a name that was looked up.
pub type Outcome<'db> = frontend::scopes::Outcome<Symbol<'db>>;

/// An address that is known once the program is linked. [Its fields](frontend::types::Address) are public.
pub type Address<'db> = frontend::types::Address<Symbol<'db>, Node<'db>>;

/// What an [`Address`] counts from.
pub type AddressBase<'db> = frontend::types::AddressBase<Symbol<'db>, Node<'db>>;

/// One value of an initializer, and where it goes. [Its fields](frontend::types::InitialValue) are public.
pub type InitialValue<'db> = frontend::types::InitialValue<Symbol<'db>, Node<'db>, &'db Type>;

/// One step from an object to a part of it.
pub type Selector<'db> = frontend::types::Selector<Symbol<'db>>;

/// An error or a warning, at its place in a file. [Its fields](frontend::hir::Diagnostic) are public,
/// and it prints as one line.
pub type Diagnostic<'db> = frontend::hir::Diagnostic<Location<'db>>;
