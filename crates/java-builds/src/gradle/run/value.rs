//! What an expression of a script can be known to be.

use std::{path::Path, rc::Rc};

use super::Context;
use crate::gradle::{
    model::{Declared, ProjectId},
    script::Body,
};

/// The longest list and the longest text that are kept.
pub(super) const MAX_LENGTH: usize = 10_000;
/// The most names that lead to an object.
const MAX_PATH: usize = 12;
/// The name of an object that can't be told.
pub(super) const UNTOLD: &str = "?";

#[derive(Clone)]
pub(super) enum Value {
    Unknown,
    Null,
    Bool(bool),
    /// A string or a number.
    Text(Rc<str>),
    File(Rc<Path>),
    /// No item of a list is a list.
    List(Rc<[Value]>),
    /// An index into the run's maps, which scripts change in place.
    Map(usize),
    Closure(Rc<Closure>),
    Object(Object),
    /// A dependency that is not in a configuration yet.
    Notation(Rc<Declared>),
    /// The dependency with this index in a project's configuration.
    Dependency(ProjectId, Rc<str>, usize),
    Plugin(Rc<PluginRequest>),
    /// A value that holds only under a condition. It is never a list, nor another of its kind.
    Perhaps(Rc<Value>),
}

#[derive(Clone)]
pub(super) struct Closure {
    pub(super) body: Rc<Body>,
    pub(super) context: Context,
}

/// An object of Gradle's API, known by the names that lead to it from a project.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Object {
    pub(super) project: ProjectId,
    path: Vec<Rc<str>>,
}

#[derive(Clone)]
pub(super) struct PluginRequest {
    pub(super) id: String,
    pub(super) version: Option<String>,
    pub(super) is_applied: bool,
}

impl Object {
    pub(super) fn new(project: ProjectId, path: &[&str]) -> Self {
        Self { project, path: path.iter().map(|it| (*it).into()).collect() }
    }

    pub(super) fn path(&self) -> Vec<&str> {
        self.path.iter().map(|it| &**it).collect()
    }

    pub(super) fn child(&self, name: &str) -> Self {
        if self.path.len() == MAX_PATH {
            return Self::new(self.project, &[UNTOLD, name]);
        }
        let path = self.path.iter().cloned().chain([name.into()]).collect();
        Self { project: self.project, path }
    }

    /// The object that this is a property of, and the property's name.
    pub(super) fn split(&self) -> Option<(Self, &str)> {
        let (name, path) = self.path.split_last()?;
        Some((Self { project: self.project, path: path.to_vec() }, name))
    }
}

impl Value {
    pub(super) fn object(project: ProjectId, path: &[&str]) -> Self {
        Self::Object(Object::new(project, path))
    }

    pub(super) fn project(project: ProjectId) -> Self {
        Self::object(project, &[])
    }

    pub(super) fn of_text(text: &str) -> Self {
        if text.len() > MAX_LENGTH { Self::Unknown } else { Self::Text(text.into()) }
    }

    pub(super) fn of_list(items: impl IntoIterator<Item = Self>) -> Self {
        let mut flat = Vec::new();
        for item in items {
            flat.extend_from_slice(item.items());
            if flat.len() > MAX_LENGTH {
                return Self::Unknown;
            }
        }
        Self::List(flat.into())
    }

    /// The items of a list, or else the value alone.
    pub(super) fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub(super) fn perhaps_if(self, is_unsure: bool) -> Self {
        match self {
            _ if !is_unsure => self,
            Self::Unknown | Self::Perhaps(_) => self,
            Self::List(items) => {
                Self::List(items.iter().map(|it| it.clone().perhaps_if(true)).collect())
            }
            _ => Self::Perhaps(Rc::new(self)),
        }
    }

    /// The value that it has if its condition holds.
    pub(super) fn likely(&self) -> &Self {
        if let Self::Perhaps(inner) = self { inner } else { self }
    }

    pub(super) fn is_unsure(&self) -> bool {
        matches!(self, Self::Perhaps(_))
    }

    pub(super) fn as_project(&self) -> Option<ProjectId> {
        match self.likely() {
            Self::Object(object) if object.path.is_empty() => Some(object.project),
            _ => None,
        }
    }

    pub(super) fn as_closure(&self) -> Option<&Closure> {
        match self.likely() {
            Self::Closure(closure) => Some(closure),
            _ => None,
        }
    }

    /// A text, or the last name of an object: what a script means by a class or a configuration.
    pub(super) fn label(&self) -> Option<&str> {
        match self.likely() {
            Self::Text(text) => Some(text),
            Self::Object(object) => object.path.last().map(|it| &**it),
            _ => None,
        }
    }

    /// Whether a condition with this value holds, if that is sure.
    pub(super) fn truth(&self) -> Option<bool> {
        match self {
            Self::Null => Some(false),
            Self::Bool(truth) => Some(*truth),
            Self::Text(text) => Some(!text.is_empty()).filter(|_| &**text != "0"),
            Self::List(items) if items.iter().all(|it| it.truth().is_some()) => {
                Some(!items.is_empty())
            }
            _ => self.as_project().filter(|_| !self.is_unsure()).map(|_| true),
        }
    }

    /// Whether two values are equal, if that is sure.
    pub(super) fn equals(&self, other: &Self) -> Option<bool> {
        match (self, other) {
            (Self::Text(a), Self::Text(b)) => Some(a == b),
            (Self::Bool(a), Self::Bool(b)) => Some(a == b),
            (Self::File(a), Self::File(b)) => Some(a == b),
            (Self::Null, Self::Null) => Some(true),
            (Self::Null, Self::Text(_)) | (Self::Text(_), Self::Null) => Some(false),
            (Self::Object(a), Self::Object(b)) if a.path.is_empty() && b.path.is_empty() => {
                Some(a == b)
            }
            _ => None,
        }
    }

    /// Whether a list has `item`, if that is sure.
    pub(super) fn contains(&self, item: &Self) -> Option<bool> {
        let Self::List(items) = self else { return None };
        let answers = || items.iter().map(|it| it.equals(item));
        answers()
            .find(|it| *it == Some(true))
            .unwrap_or_else(|| answers().all(|it| it.is_some()).then_some(false))
    }
}

impl From<Option<bool>> for Value {
    fn from(truth: Option<bool>) -> Self {
        truth.map_or(Self::Unknown, Self::Bool)
    }
}
