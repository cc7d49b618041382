//! The few functions of Groovy's and Kotlin's own libraries that scripts compute names with.

use std::path::Path;

use scopewell_base::plain_path;

use super::{
    Context, Late, Run,
    value::{Closure, Value},
};
use crate::gradle::{model::capitalized, script::Change};

impl Run<'_> {
    /// The result of a function that belongs to no object, if `name` is one.
    pub(super) fn function(
        &mut self,
        cx: &Context,
        name: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        Some(match (name, arguments) {
            (
                "listOf" | "setOf" | "arrayOf" | "mutableListOf" | "mutableSetOf" | "emptyList",
                _,
            ) => {
                // A type argument is a name that no script has given a meaning.
                let is_class = |it: &Value| {
                    matches!(it, Value::Object(_))
                        && it.label().is_some_and(|it| it.starts_with(char::is_uppercase))
                };
                Value::of_list(arguments.iter().filter(|it| !is_class(it)).cloned())
            }
            ("mapOf" | "mutableMapOf", _) => {
                let empty = self.new_map(Default::default());
                arguments.iter().fold(empty, |all, pair| self.plus(all, pair.clone()))
            }
            ("File", [_] | [_, _]) => {
                let start = self.model.projects[cx.project].folder.clone();
                let path = arguments
                    .iter()
                    .try_fold(start, |path, part| Some(path.join(&*self.text(part)?)));
                path.map_or(Value::Unknown, |it| file(&it))
            }
            ("with", [target, Value::Closure(_)]) => self.configure(cx, target.clone(), arguments),
            _ => return None,
        })
    }

    /// A method or property of a text, a file, a list or a map.
    pub(super) fn plain_method(
        &mut self,
        cx: &Context,
        owner: &Value,
        name: &str,
        arguments: &[Value],
    ) -> Value {
        let closure = arguments.last().and_then(Value::as_closure);
        let result = match (owner, name, arguments) {
            (_, "orElse" | "getOrElse", [default]) => Some(owner.clone().or(default.clone())),
            (_, "equals", [other]) => Some(owner.equals(other).into()),
            (_, _, []) if CONVERSIONS.contains(&name) => Some(owner.clone()),
            (_, "let" | "map", _) if !matches!(owner, Value::List(_) | Value::Map(_)) => {
                closure.map(|it| self.invoke(it, None, std::slice::from_ref(owner), cx.is_unsure))
            }
            (Value::Text(key), "to", [value]) => {
                Some(self.new_map([(key.clone(), value.clone())].into()))
            }
            (Value::Text(text), ..) => self.text_method(text, name, arguments),
            (Value::File(path), ..) => self.file_method(path, name, arguments),
            (Value::Map(_), "get" | "getValue", [key]) => {
                self.text(key).map(|it| self.member(cx, owner, &it))
            }
            (Value::Map(_), "put", [key, value]) => self.text(key).map(|key| {
                self.assign_member(cx, owner, &key, Change::Set, value.clone());
                Value::Unknown
            }),
            (Value::Map(map), "values", []) => {
                Some(Value::of_list(self.maps[*map].values().cloned()))
            }
            (Value::List(_), "contains", [item]) => Some(owner.contains(item).into()),
            (Value::List(_), "minus", [unwanted]) => Some(owner.without(unwanted)),
            (Value::List(_), "plus", [more]) => Some(Value::of_list([owner.clone(), more.clone()])),
            (Value::List(items), "findAll" | "filter" | "filterNot", [Value::Closure(test)]) => {
                let kept = items.iter().filter_map(|item| {
                    let truth = self.invoke(test, None, &[item.likely().clone()], true).truth();
                    (truth != Some(name == "filterNot"))
                        .then(|| item.clone().perhaps_if(truth.is_none()))
                });
                Some(Value::of_list(kept))
            }
            _ => None,
        };
        match (result, closure) {
            (Some(result), _) => result,
            (None, Some(closure))
                if matches!(name, "each" | "forEach" | "collect" | "map" | "flatMap") =>
            {
                self.for_each(cx, owner, closure)
            }
            (None, Some(closure)) => {
                self.for_each(cx, &Value::Unknown, closure);
                Value::Unknown
            }
            (None, None) => Value::Unknown,
        }
    }

    /// Gives each item of a list, or each entry of a map, to `closure`, and lists the results.
    pub(super) fn for_each(
        &mut self,
        cx: &Context,
        collection: &Value,
        closure: &Closure,
    ) -> Value {
        let calls: Vec<Vec<Value>> = match collection {
            Value::List(items) => items.iter().map(|it| vec![it.clone()]).collect(),
            Value::Map(map) if closure.body.parameters.len() == 2 => self.maps[*map]
                .iter()
                .map(|(key, it)| vec![Value::Text(key.clone()), it.clone()])
                .collect(),
            Value::Object(object) if object.path() == ["sourceSets"] => {
                let sets = self.elements(object.project, Late::SourceSets);
                return self.for_each(cx, &sets, closure);
            }
            _ => {
                self.invoke(closure, None, &[Value::Unknown], true);
                return Value::Unknown;
            }
        };
        let results = calls.iter().map(|arguments| {
            let is_unsure = arguments[0].is_unsure();
            let arguments = Vec::from_iter(arguments.iter().map(|it| it.likely().clone()));
            self.invoke(closure, None, &arguments, cx.is_unsure || is_unsure).perhaps_if(is_unsure)
        });
        Value::of_list(Vec::from_iter(results))
    }

    fn text_method(&self, text: &str, name: &str, arguments: &[Value]) -> Option<Value> {
        let sure = |it: &Value| self.text(it).filter(|_| !it.is_unsure());
        let arguments = arguments.iter().map(sure).collect::<Option<Vec<_>>>()?;
        let number = |it: &str| it.parse::<usize>().ok();
        let of_text = |it: &str| Some(Value::of_text(it));
        match (name, &arguments[..]) {
            ("startsWith", [part]) => Some(Value::Bool(text.starts_with(&**part))),
            ("endsWith", [part]) => Some(Value::Bool(text.ends_with(&**part))),
            ("contains", [part]) => Some(Value::Bool(text.contains(&**part))),
            ("toBoolean", []) => Some(Value::Bool(text.eq_ignore_ascii_case("true"))),
            ("trim" | "name", []) => of_text(text.trim()),
            ("capitalize", []) => of_text(&capitalized(text)),
            ("toLowerCase" | "lowercase", []) => of_text(&text.to_lowercase()),
            ("removePrefix", [part]) => of_text(text.strip_prefix(&**part).unwrap_or(text)),
            ("replace", [old, new]) if !old.is_empty() && new.len() < 100 => {
                of_text(&text.replace(&**old, new))
            }
            ("lastIndexOf", [part]) => of_text(&text.rfind(&**part)?.to_string()),
            ("substring", [start]) => of_text(text.get(number(start)?..)?),
            ("substring", [start, end]) => of_text(text.get(number(start)?..number(end)?)?),
            _ => None,
        }
    }

    fn file_method(&self, path: &Path, name: &str, arguments: &[Value]) -> Option<Value> {
        match (name, arguments) {
            ("dir" | "file" | "resolve", [part]) => Some(file(&path.join(&*self.text(part)?))),
            ("parentFile" | "getParentFile" | "parent", []) => path.parent().map(file),
            ("name" | "getName", []) => path.file_name()?.to_str().map(Value::of_text),
            ("path" | "absolutePath" | "getAbsolutePath" | "canonicalPath", []) => {
                path.to_str().map(Value::of_text)
            }
            ("exists", []) => {
                Some(Value::Bool(self.trail.is_file(path) || self.trail.is_folder(path)))
            }
            ("isDirectory", []) => Some(Value::Bool(self.trail.is_folder(path))),
            _ => None,
        }
    }
}

/// The methods and properties whose result is, for this purpose, their receiver.
const CONVERSIONS: [&str; 21] = [
    "get",
    "orNull",
    "getOrNull",
    "toString",
    "toInt",
    "toInteger",
    "asInt",
    "asFile",
    "getAsFile",
    "toFile",
    "toPath",
    "absoluteFile",
    "canonicalFile",
    "toList",
    "toSet",
    "toTypedArray",
    "flatten",
    "requiredVersion",
    "majorVersion",
    "pluginId",
    "unique",
];

pub(super) fn file(path: &Path) -> Value {
    if path.as_os_str().len() > 4096 {
        Value::Unknown
    } else {
        Value::File(plain_path(path).into())
    }
}
