//! Lombok's annotations, and their arguments, which it reads without resolving any name.

use scopewell_frontend::{
    hir::Modifiers,
    syntax::{Ranged, TextRange, ast::AstNode},
};

use super::imports::Imports;
use crate::{
    generated::{Kind, ast},
    lower::dotted,
};

/// One of Lombok's annotations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Marker {
    Accessors,
    AllArgsConstructor,
    Builder,
    BuilderDefault,
    Cleanup,
    CustomLog,
    Data,
    EqualsAndHashCode,
    ExtensionMethod,
    FieldDefaults,
    FieldNameConstants,
    FieldNameExclude,
    FieldNameInclude,
    Getter,
    Helper,
    Jacksonized,
    /// With the class of its lock.
    Lock(&'static str),
    /// With the class of its logger.
    Log(&'static str),
    NoArgsConstructor,
    NonFinal,
    NonNull,
    PackagePrivate,
    RequiredArgsConstructor,
    Setter,
    Singular,
    SneakyThrows,
    StandardException,
    SuperBuilder,
    ToString,
    Tolerate,
    UtilityClass,
    Val,
    Value,
    Var,
    With,
    /// It changes only the code of what is generated.
    Inert,
    Unmodelled,
}

impl Marker {
    pub(super) fn named(qualified_name: &str) -> Option<Self> {
        Some(match qualified_name.strip_prefix("lombok.")? {
            "AllArgsConstructor" => Self::AllArgsConstructor,
            "Builder" => Self::Builder,
            "Builder.Default" => Self::BuilderDefault,
            "Cleanup" => Self::Cleanup,
            "CustomLog" => Self::CustomLog,
            "Data" => Self::Data,
            "EqualsAndHashCode" => Self::EqualsAndHashCode,
            "Getter" => Self::Getter,
            "Locked" => Self::Lock("java.util.concurrent.locks/Lock"),
            "Locked.Read" | "Locked.Write" => {
                Self::Lock("java.util.concurrent.locks/ReadWriteLock")
            }
            "NoArgsConstructor" => Self::NoArgsConstructor,
            "RequiredArgsConstructor" => Self::RequiredArgsConstructor,
            "Setter" => Self::Setter,
            "Singular" => Self::Singular,
            "SneakyThrows" => Self::SneakyThrows,
            "Synchronized" => Self::Lock("java.lang/Object"),
            "ToString" => Self::ToString,
            "Value" => Self::Value,
            "With" | "experimental.Wither" => Self::With,
            "val" => Self::Val,
            "var" | "experimental.var" => Self::Var,
            "experimental.Accessors" => Self::Accessors,
            "experimental.ExtensionMethod" => Self::ExtensionMethod,
            "experimental.FieldDefaults" => Self::FieldDefaults,
            "experimental.FieldNameConstants" => Self::FieldNameConstants,
            "experimental.FieldNameConstants.Exclude" => Self::FieldNameExclude,
            "experimental.FieldNameConstants.Include" => Self::FieldNameInclude,
            "experimental.Helper" => Self::Helper,
            "experimental.NonFinal" => Self::NonFinal,
            "experimental.PackagePrivate" => Self::PackagePrivate,
            "experimental.StandardException" => Self::StandardException,
            "experimental.SuperBuilder" => Self::SuperBuilder,
            "experimental.Tolerate" => Self::Tolerate,
            "experimental.UtilityClass" => Self::UtilityClass,
            "extern.apachecommons.CommonsLog" => Self::Log("org.apache.commons.logging/Log"),
            "extern.flogger.Flogger" => Self::Log("com.google.common.flogger/FluentLogger"),
            "extern.jackson.Jacksonized" => Self::Jacksonized,
            "extern.java.Log" => Self::Log("java.util.logging/Logger"),
            "extern.jbosslog.JBossLog" => Self::Log("org.jboss.logging/Logger"),
            "extern.log4j.Log4j" => Self::Log("org.apache.log4j/Logger"),
            "extern.log4j.Log4j2" => Self::Log("org.apache.logging.log4j/Logger"),
            "extern.slf4j.Slf4j" => Self::Log("org.slf4j/Logger"),
            "extern.slf4j.XSlf4j" => Self::Log("org.slf4j.ext/XLogger"),
            "Builder.ObtainVia"
            | "EqualsAndHashCode.Exclude"
            | "EqualsAndHashCode.Include"
            | "Generated"
            | "ToString.Exclude"
            | "ToString.Include" => Self::Inert,
            "Delegate" | "experimental.Delegate" | "experimental.WithBy" => Self::Unmodelled,
            _ => return None,
        })
    }
}

/// Why it is not known what an annotation generates. Each has the range of that annotation's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doubt {
    Unmodelled(TextRange),
    Unreadable(TextRange),
}

pub(super) type Read<T> = Result<T, Doubt>;

/// The access of what is generated. With `AccessLevel.NONE` there is none, and nothing is generated.
pub(super) type Level = Option<Modifiers>;

#[derive(Clone)]
pub(super) struct Annotation {
    pub(super) marker: Marker,
    /// The last part of its name.
    pub(super) at: TextRange,
    arguments: Option<ast::AnnotationArgList>,
}

/// The annotations of one declaration that mean something to Lombok.
#[derive(Clone, Default)]
pub(super) struct Annotations(pub(super) Vec<Annotation>);

impl Annotations {
    pub(super) fn among(modifiers: Option<&ast::Modifiers>, imports: &Imports) -> Self {
        let read = |syntax: ast::Annotation| {
            Some(Annotation {
                marker: imports.marker(&dotted(syntax.qualified_name()))?,
                at: syntax.qualified_name()?.names().last()?.range(),
                arguments: syntax.annotation_arg_list(),
            })
        };
        Self(modifiers.into_iter().flat_map(|it| it.annotations()).filter_map(read).collect())
    }

    pub(super) fn get(&self, marker: Marker) -> Option<&Annotation> {
        self.0.iter().find(|it| it.marker == marker)
    }

    pub(super) fn has(&self, marker: Marker) -> bool {
        self.get(marker).is_some()
    }
}

impl Annotation {
    pub(super) fn unreadable(&self) -> Doubt {
        Doubt::Unreadable(self.at)
    }

    /// Fails if there is an argument that is none of the `known` ones, such as one of another version.
    pub(super) fn takes_only(&self, known: &[&str]) -> Read<()> {
        let is_known = |it: ast::AnnotationArg| {
            let name = name_of(&it);
            known.contains(&&*name) || is_for_generated_code(&name)
        };
        let is_sure =
            self.arguments.as_ref().is_none_or(|it| it.is_whole() && it.arguments().all(is_known));
        if is_sure { Ok(()) } else { Err(self.unreadable()) }
    }

    pub(super) fn flag(&self, name: &str) -> Read<Option<bool>> {
        self.read(name, |value| match value {
            ast::Expr::Literal(it) => match it.token()?.kind() {
                Kind::TrueKw => Some(true),
                Kind::FalseKw => Some(false),
                _ => None,
            },
            _ => None,
        })
    }

    /// A string that is a name, a part of one, or empty.
    pub(super) fn word(&self, name: &str) -> Read<Option<String>> {
        self.read(name, word)
    }

    /// Like [`word`](Self::word), where an empty string is as good as none.
    pub(super) fn nonempty_word(&self, name: &str) -> Read<Option<String>> {
        Ok(self.word(name)?.filter(|it| !it.is_empty()))
    }

    pub(super) fn words(&self, name: &str) -> Read<Option<Vec<String>>> {
        self.read(name, |value| match value {
            ast::Expr::ArrayInit(list) => list.elements().map(word).collect(),
            other => Some(vec![word(other)?]),
        })
    }

    pub(super) fn level(&self, name: &str) -> Read<Option<Level>> {
        self.read(name, |value| {
            let last = match value {
                ast::Expr::NameExpr(it) => it.name()?,
                ast::Expr::PostfixChain(it) => match it.suffixes().last()? {
                    ast::Suffix::FieldSuffix(it) => it.name()?,
                    _ => return None,
                },
                _ => return None,
            };
            match last.text() {
                "PUBLIC" => Some(Some(Modifiers::PUBLIC)),
                "PROTECTED" => Some(Some(Modifiers::PROTECTED)),
                "PACKAGE" | "MODULE" => Some(Some(Modifiers::PACKAGE)),
                "PRIVATE" => Some(Some(Modifiers::PRIVATE)),
                "NONE" => Some(None),
                _ => None,
            }
        })
    }

    pub(super) fn level_or_public(&self, name: &str) -> Read<Level> {
        Ok(self.level(name)?.unwrap_or(Some(Modifiers::PUBLIC)))
    }

    fn read<T>(&self, name: &str, meaning: impl FnOnce(ast::Expr) -> Option<T>) -> Read<Option<T>> {
        let mut all = self.arguments.iter().flat_map(ast::AnnotationArgList::arguments);
        let Some(argument) = all.find(|it| name_of(it) == name) else { return Ok(None) };
        argument.value().and_then(meaning).map(Some).ok_or(self.unreadable())
    }
}

/// Whether the argument of this name lists annotations that Lombok puts on what it generates.
pub(crate) fn is_for_generated_code(argument: &str) -> bool {
    ["onMethod", "onParam", "onConstructor"].contains(&argument.trim_end_matches('_'))
}

fn name_of(argument: &ast::AnnotationArg) -> String {
    argument.name().map_or_else(|| "value".to_owned(), |it| it.text().to_owned())
}

fn word(value: ast::Expr) -> Option<String> {
    let ast::Expr::Literal(literal) = value else { return None };
    let token = literal.token()?;
    let text = token.text().strip_prefix('"')?.strip_suffix('"')?;
    text.chars().all(|it| it.is_alphanumeric() || "_$*".contains(it)).then(|| text.to_owned())
}
