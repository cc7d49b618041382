//! How messages and fixes spell lists, types and methods.

use std::fmt::Display;

use scopewell_frontend::hir::{Item, Modifiers, Name};

use super::context::Context;
use crate::{
    project::{is_internal, package_of},
    typing::{
        declared::{Method, class_shape},
        ty::{Bound, Ty},
    },
    vocabulary::{form, kind},
};

/// A longer list ends in a count.
const MOST_LISTED: usize = 8;

/// `a`, `b` and `c`
pub(super) fn listed(items: &[impl Display]) -> String {
    let mut words: Vec<_> = items.iter().take(MOST_LISTED).map(|it| format!("`{it}`")).collect();
    if items.len() > MOST_LISTED {
        words.push(format!("{} more", items.len() - MOST_LISTED));
    }
    match words.pop() {
        Some(last) if !words.is_empty() => format!("{} and {last}", words.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// The word for the access that `modifiers` give.
pub(super) fn access_word(modifiers: Modifiers) -> &'static str {
    match modifiers {
        _ if modifiers.contains(Modifiers::PUBLIC) => "public",
        _ if modifiers.contains(Modifiers::PROTECTED) => "protected",
        _ if modifiers.contains(Modifiers::PRIVATE) => "private",
        _ => "package-private",
    }
}

impl Context<'_> {
    pub(super) fn name_of(&self, item: Item) -> Name {
        item.symbol(self.db).map(|it| it.name(self.db)).unwrap_or_default()
    }

    /// The class's name in backquotes, or words for one that has none.
    pub(super) fn title(&self, class: Item) -> String {
        match class.kind(self.db) {
            _ if class_shape(self.db, class).form == form::CONSTANT_CLASS => {
                "this constant".to_owned()
            }
            Some(kind::ANONYMOUS_CLASS) => "this class".to_owned(),
            _ => format!("`{}`", self.name_of(class)),
        }
    }

    /// "a `String`", or other words for a value of the type `ty`.
    pub(super) fn value_of_type(&self, ty: &Ty) -> String {
        let name = self.describe(ty);
        match ty {
            Ty::Null => "`null`".to_owned(),
            Ty::Void => "a call that gives no value".to_owned(),
            _ if name.starts_with(['a', 'e', 'i', 'o', 'A', 'E', 'I', 'O']) => {
                format!("an `{name}`")
            }
            _ => format!("a `{name}`"),
        }
    }

    /// `name(int, String)`
    pub(super) fn signature(&self, method: &Method) -> String {
        let parameters: Vec<_> = method.parameters.iter().map(|it| self.describe(it)).collect();
        format!("{}({})", self.name_of(method.item), parameters.join(", "))
    }

    /// `Class.name(int, String)`
    pub(super) fn qualified_signature(&self, method: &Method) -> String {
        format!("{}.{}", self.name_of(method.owner), self.signature(method))
    }

    fn can_name(&self, class: Item) -> bool {
        let is_own_file = class.unit(self.db) == self.owner.unit(self.db);
        let mut way_out = std::iter::successors(Some(class), |it| it.container(self.db));
        // An outline lies in no class, and its own private classes count as in reach.
        let is_hidden = |it| !(is_own_file && self.classes.is_empty()) && self.is_hidden(it);
        !way_out.any(|it| it.kind(self.db) == Some(kind::ANONYMOUS_CLASS) || is_hidden(it))
            && (is_own_file || !is_internal(self.db, package_of(self.db, class.unit(self.db))))
    }

    /// `ty` as code that is right whatever the file imports, if it can be written at all.
    pub(super) fn source_text(&self, ty: &Ty) -> Option<String> {
        let db = self.db;
        Some(match ty {
            Ty::Void | Ty::Prim(_) | Ty::Param(_) | Ty::Wildcard(Bound::Any) => self.describe(ty),
            Ty::Wildcard(Bound::Extends(bound)) => {
                format!("? extends {}", self.source_text(bound)?)
            }
            Ty::Wildcard(Bound::Super(bound)) => format!("? super {}", self.source_text(bound)?),
            Ty::Array(element) => format!("{}[]", self.source_text(element)?),
            Ty::Class(class, arguments) if self.can_name(*class) => {
                let (name, package) =
                    (class.symbol(db)?.qualified_name(db), package_of(db, class.unit(db)));
                let is_at_hand =
                    ["java.lang", package_of(db, self.owner.unit(db))].contains(&package);
                let short = name.strip_prefix(package).filter(|_| is_at_hand);
                let name = short.unwrap_or(&name).trim_start_matches('.');
                let own = arguments.get(class_shape(db, *class).outer_count..).unwrap_or_default();
                let own: Vec<_> =
                    own.iter().map(|it| self.source_text(it)).collect::<Option<_>>()?;
                if own.is_empty() { name.to_owned() } else { format!("{name}<{}>", own.join(", ")) }
            }
            _ => return None,
        })
    }
}
