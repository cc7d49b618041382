//! Reads compiled Java classes from a JDK and a class path.
//!
//! Opening a [`Library`] only lists file names. A class is parsed when it is asked for.
//!
//! This crate serves `scopewell-lang-java` alone. Its API is outside the promise of stability.

mod annotation;
mod class;
mod class_path;
mod container;
mod flags;
mod index;
mod jdk;
mod library;
mod module;
mod parse;
mod problem;
mod signature;

pub use crate::{
    annotation::{Annotation, ElementValue},
    class::{
        Class, ClassName, ClassType, Constant, Member, MemberClass, Parameter, Type, TypeParameter,
    },
    flags::Flags,
    jdk::find_jdk,
    library::Library,
    problem::{Cause, Problem},
};
