//! The names of the settings that a Java module can have.

/// javac's `--release`: the version of both the syntax and the JDK's API, such as `8` or `21`.
pub const RELEASE: &str = "release";
/// javac's `-source`: the version of the syntax alone.
pub const SOURCE: &str = "source";
/// The version of the JDK that the build asks to be compiled with, as a toolchain does.
pub const TOOLCHAIN: &str = "toolchain";
/// Whatever its value, it says that javac gets `--enable-preview`.
pub const PREVIEW: &str = "enable-preview";
/// Whatever its value, it says that javac may get options which loosen the module system, such as
/// `--add-exports`, `--add-reads` or `--patch-module`, or that module-info.java is compiled apart.
pub const LOOSE_MODULES: &str = "loose-modules";
/// What the names of the project's own libraries start with, such as Maven's `groupId`.
pub const GROUP: &str = "group";
/// The version of the library that the module is built into.
pub const VERSION: &str = "version";
/// Whatever its value, it says that the module is not its project's main code, but tests or the like.
pub const AUXILIARY: &str = "auxiliary";
