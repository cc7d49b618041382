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

/// What a file imports from Lombok.
#[derive(Clone, Default)]
pub(super) struct Lombok {
    names: Vec<String>,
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
        Self { names }
    }

    /// Whether the class or one of its members carries an annotation of Lombok's.
    pub(super) fn touches(&self, class: &ast::TypeDecl) -> bool {
        let members = class
            .class_body()
            .filter(|_| !self.names.is_empty())
            .into_iter()
            .flat_map(|it| it.members());
        let of_members =
            members.filter_map(|it| it.syntax().first_child().and_then(ast::Modifiers::cast));
        let annotations =
            class.modifiers().into_iter().chain(of_members).flat_map(|it| it.annotations());
        annotations
            .map(|it| dotted(it.qualified_name()))
            .any(|name| is_lomboks(&name) || self.names.contains(&name))
    }
}

fn is_lomboks(path: &str) -> bool {
    path.split('.').next() == Some("lombok")
}
