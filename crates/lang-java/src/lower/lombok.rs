//! Lombok adds members while the code is compiled, so a class that it touches has unknown ones.

use scopewell_frontend::syntax::ast::AstNode;

use super::files::dotted;
use crate::generated::ast;

/// The annotations that an on-demand import is taken to bring.
const ADDING: [&str; 25] = [
    "NoArgsConstructor",
    "AllArgsConstructor",
    "RequiredArgsConstructor",
    "StandardException",
    "EqualsAndHashCode",
    "With",
    "Delegate",
    "ExtensionMethod",
    "CustomLog",
    "Builder",
    "SuperBuilder",
    "FieldNameConstants",
    "UtilityClass",
    "Data",
    "Value",
    "Getter",
    "Setter",
    "Log",
    "Log4j",
    "Log4j2",
    "Slf4j",
    "XSlf4j",
    "CommonsLog",
    "JBossLog",
    "Flogger",
];

/// Those that also add members to a member class, if the source has begun it.
const COMPLETING: [&str; 3] = ["Builder", "SuperBuilder", "FieldNameConstants"];

/// How Lombok bears on the classes in some place.
#[derive(Clone, Default)]
pub(super) struct Lombok {
    /// What the file imports from it.
    names: Vec<String>,
    /// A body is lowered without the imports of its file, so there all of [`ADDING`] count.
    is_in_body: bool,
    /// Whether the class around has one of [`COMPLETING`].
    completes: bool,
}

impl Lombok {
    pub(super) fn imported_by(file: &ast::File) -> Self {
        let mut names = Vec::new();
        for import in file.import_decls() {
            let path = dotted(import.qualified_name());
            match (is_lomboks(&path), import.star()) {
                (true, Some(_)) => names.extend(ADDING.map(String::from)),
                (true, None) => names.extend(path.rsplit('.').next().map(String::from)),
                (false, _) => {}
            }
        }
        Self { names, ..Self::default() }
    }

    pub(super) fn in_body() -> Self {
        Self { is_in_body: true, ..Self::default() }
    }

    /// Whether it adds members to a class, and how it bears on the classes inside. An anonymous class has
    /// no `head`.
    pub(super) fn enter(
        &self,
        head: Option<&ast::TypeDecl>,
        body: Option<ast::ClassBody>,
    ) -> (bool, Self) {
        let mut prefixes = Vec::from_iter(head.and_then(ast::TypeDecl::modifiers));
        if self.is_in_body || !self.names.is_empty() {
            let components =
                head.and_then(ast::TypeDecl::param_list).into_iter().flat_map(|it| it.params());
            let members = body.into_iter().flat_map(|it| it.members());
            prefixes.extend(components.filter_map(|it| it.modifiers()));
            prefixes
                .extend(members.filter_map(|it| ast::Modifiers::cast(it.syntax().first_child()?)));
        }
        let annotations = prefixes.iter().flat_map(|it| it.annotations());
        let own: Vec<_> = annotations
            .map(|it| dotted(it.qualified_name()))
            .filter(|it| self.provides(it))
            .collect();
        let completes =
            own.iter().any(|it| it.rsplit('.').next().is_some_and(|it| COMPLETING.contains(&it)));
        (self.completes || !own.is_empty(), Self { completes, ..self.clone() })
    }

    fn provides(&self, name: &str) -> bool {
        is_lomboks(name)
            || self.names.iter().any(|it| it == name)
            || (self.is_in_body && ADDING.contains(&name))
    }
}

fn is_lomboks(path: &str) -> bool {
    path.split('.').next() == Some("lombok")
}
