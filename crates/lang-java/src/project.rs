//! What lies outside one file: packages, compiled libraries, and the modules that see them.

mod access;
mod artifact;
pub(crate) mod catalog;
mod class_file;
mod class_path;
mod contents;
mod dependencies;
mod derived;
mod discovery;
mod header;
mod imports;
mod index;
mod jdk;
mod layout;
mod levels;
mod library_source;
mod named_modules;
mod packages;
mod slips;
mod target;
mod unknown;
mod versions;
mod views;

use scopewell_frontend::Setting;

pub(crate) use self::{
    access::{enclosing_classes, is_accessible, modifiers},
    artifact::artifact,
    class_path::has_class_path,
    contents::{
        Unseen, awaits_anything, compiled_classes, is_absent, is_awaited, is_empty_for,
        may_lack_classes, some_class_of, unseen_class,
    },
    dependencies::missing_dependencies,
    discovery::{BUILD_FILES, folder_role, read_build, tools},
    header::{DEEPEST_PACKAGE, missing_class_name},
    imports::{Import, imports},
    jdk::{first_release_with, is_internal, older_api},
    layout::may_be_in_module,
    levels::{Levels, NEWEST_RELEASE, levels_of},
    library_source::library_source,
    named_modules::{
        Barrier, Reading, cannot_be_required, dotted, is_compiled_as_named, reading_of,
    },
    packages::{
        Packages, array_class, class_in_place_of_package, classes_named, compiled_class_under,
        earlier_twin, has_classes, library_class, lower_external, package_info, package_named,
        package_of, root_package,
    },
    slips::{is_slip, stems},
    target::Target,
    versions::{Edition, binary_name, has_unsure_supertypes, is_of_jdk},
    views::{edition_of, lacks_api},
};

pub(crate) const SETTINGS: &[Setting] = &[class_path::CLASS_PATH, jdk::JDK, levels::RELEASE];
