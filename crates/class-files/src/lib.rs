//! Reads compiled Java classes from a JDK and a class path.
//!
//! A [`Library`] is one entry of a class path, or the classes of a [`Jdk`]. Opening it only lists file
//! names. A class is parsed when it is asked for.
//!
//! Class files and the JDK's image are decoded here, because the crates for them refuse what javac takes:
//! cafebabe a dynamic constant among a bootstrap method's arguments, and jimage-rs some compressed images.
//!
//! This crate serves `scopewell-lang-java` alone. Its API is outside the promise of stability.

mod annotation;
mod archive;
mod bytes;
mod class;
mod class_file;
mod class_path;
mod container;
mod flags;
mod folder;
mod image;
mod index;
mod jar;
mod jdk;
mod library;
mod manifest;
mod module;
mod nesting;
mod parameter_names;
mod parse;
mod pool;
mod problem;
mod signature;
mod sources;

pub use crate::{
    annotation::{Annotation, ElementValue},
    class::{
        Class, ClassName, ClassType, Constant, Member, MemberClass, Parameter, Type, TypeParameter,
    },
    class_path::expand_wildcard,
    flags::Flags,
    jdk::{Jdk, find_jdk},
    library::Library,
    module::{Export, Module, Requires},
    problem::{Cause, Problem},
    sources::Sources,
};
