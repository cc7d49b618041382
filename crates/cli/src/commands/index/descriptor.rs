//! The parts of a SCIP symbol's name.

use scip::{
    symbol::{SymbolFormatOptions, format_symbol_with},
    types::{self, descriptor::Suffix, symbol_information::Kind},
};
use scopewell::{
    Category, Symbol,
    frontend::{hir::Name, presentation::Artifact},
};

/// The last part of a symbol's name.
#[derive(Clone, Copy)]
pub(super) struct Descriptor {
    name: Name,
    suffix: Suffix,
    /// How many namesakes come before it.
    pub(super) rank: u32,
}

impl Descriptor {
    pub(super) fn of(symbol: Symbol<'_>, kind: Kind, rank: u32) -> Self {
        let name = match symbol.name() {
            _ if kind == Kind::Constructor => "<init>",
            "" => symbol.kind().as_str(),
            // It may go by the name of its typedef, which must keep that name for itself.
            name if symbol.kind().as_str().starts_with("untagged") => {
                &format!("{} {name}", symbol.kind())
            }
            name => name,
        };
        let suffix = match symbol.kind().category() {
            _ if kind == Kind::TypeParameter => Suffix::TypeParameter,
            Category::Type => Suffix::Type,
            Category::Function | Category::EntryPoint => Suffix::Method,
            Category::Package => Suffix::Namespace,
            Category::Macro => Suffix::Macro,
            Category::Parameter => Suffix::Parameter,
            Category::Variable | Category::Field => Suffix::Term,
            _ => Suffix::Meta,
        };
        Self { name: Name::new(name), suffix, rank }
    }

    fn namespace(name: &str) -> Self {
        Self { name: Name::new(name), suffix: Suffix::Namespace, rank: 0 }
    }

    pub(super) fn is_function(self) -> bool {
        self.suffix == Suffix::Method
    }

    /// Only a function has a place for its rank. Any other gets it after its name.
    pub(super) fn after(self, prefix: &str) -> String {
        let rank = if self.rank == 0 { String::new() } else { format!("+{}", self.rank) };
        let (name, disambiguator) = match self.is_function() {
            true => (self.name.to_string(), rank),
            false => (format!("{}{rank}", self.name), String::new()),
        };
        let suffix = self.suffix.into();
        let descriptors =
            vec![types::Descriptor { name, disambiguator, suffix, ..Default::default() }];
        let descriptors_alone = SymbolFormatOptions {
            include_scheme: false,
            include_package_manager: false,
            include_package_name: false,
            include_package_version: false,
            include_descriptor: true,
        };
        let symbol = types::Symbol { descriptors, ..Default::default() };
        prefix.to_owned() + &format_symbol_with(symbol, descriptors_alone)
    }
}

/// What comes before the descriptor of a `symbol` that is no member of another.
///
/// In a published artifact, that is the rest of its qualified name. Elsewhere a name means one thing only
/// within a file, so it is the `path` of that, if one is given.
pub(super) fn prefix_of(symbol: Symbol<'_>, path: Option<String>) -> String {
    let artifact = symbol.artifact();
    let head = head(symbol.file().language(), artifact.as_ref());
    if let Some(path) = path.filter(|_| artifact.is_none() || symbol.lies_in_body()) {
        return Descriptor::namespace(&path).after(&head);
    }
    let qualified = symbol.qualified_name();
    let qualifier = qualified.strip_suffix(symbol.name()).unwrap_or_default();
    let namespaces = qualifier.split('.').filter(|it| !it.is_empty());
    namespaces.fold(head, |prefix, it| Descriptor::namespace(it).after(&prefix))
}

/// The scheme and the package.
fn head(language: &str, artifact: Option<&Artifact>) -> String {
    let unknown = Artifact::default();
    let Artifact { manager, group, name, version, scheme, .. } = artifact.unwrap_or(&unknown);
    let scheme = scheme.map_or_else(|| format!("scopewell-{language}"), str::to_owned);
    let package = if group.is_empty() { name.clone() } else { format!("{manager}/{group}/{name}") };
    let escaped = |part: &str| match part.trim() {
        "" => ". ".to_owned(),
        part => part.replace(' ', "  ") + " ",
    };
    [&scheme, *manager, &package, version].map(escaped).concat()
}
