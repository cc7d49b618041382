//! What a module of the JDK offers to others.

use cafebabe::attributes::{AttributeData, ModuleData, ModuleRequiresFlags};

use crate::parse;

/// The part of a `module-info.class` that decides what other code can name.
pub(crate) struct Module {
    /// The dotted names of the packages it exports to everyone.
    pub(crate) exports: Vec<String>,
    /// The modules it `requires transitive`.
    pub(crate) passes_on: Vec<String>,
}

impl Module {
    pub(crate) fn parse(bytes: &[u8]) -> Option<Self> {
        let file = parse::class_file(bytes).ok()?;
        file.attributes.iter().find_map(|attribute| match &attribute.data {
            AttributeData::Module(data) => Some(Self::new(data)),
            _ => None,
        })
    }

    fn new(data: &ModuleData) -> Self {
        let exports = data.exports.iter().filter(|it| it.exports_to.is_empty());
        let transitive =
            data.requires.iter().filter(|it| it.flags.contains(ModuleRequiresFlags::TRANSITIVE));
        Self {
            exports: exports.map(|it| it.package_name.replace('/', ".")).collect(),
            passes_on: transitive.map(|it| it.name.to_string()).collect(),
        }
    }
}
