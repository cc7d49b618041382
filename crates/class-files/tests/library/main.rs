//! Tests of the public API. Only `real_jdk` needs a JDK.

mod classes;
mod fixture;
mod jars;
mod jdks;
mod modules;
mod opening;
mod real_jdk;
