//! What lies outside one file: packages, compiled libraries, and the layout of a checkout.

mod access;
mod class_file;
mod compiled;
mod dependencies;
mod imports;
mod index;
mod layout;
mod packages;
mod target;

pub(crate) use self::{
    access::{enclosing_classes, is_accessible, modifiers},
    class_file::has_class_path,
    compiled::{SETTINGS, is_internal},
    dependencies::missing_dependencies,
    imports::{Import, imports},
    index::{DEEPEST_PACKAGE, may_be_in_module, missing_class_name},
    layout::{BUILD_FILES, folder_role},
    packages::{
        Packages, array_class, class_in_place_of_package, classes_named, earlier_twin, has_classes,
        library_class, lower_external, package_info, package_of, root_package,
    },
    target::Target,
};
