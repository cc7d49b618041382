//! What the code leaves unsaid: the names of parameters at a call, and types that are inferred.

use std::ops::Range;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Item, Local, WrittenType, hir, source_map},
    presentation::{Heading, spelled},
};

use super::signatures::callable_heading;
use crate::{Access, Body, Category, File, Modifiers, Node, NodeKind, Symbol, Use};

/// Text that an editor shows within a line of code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where it goes: before an argument, or after the name of a variable.
    pub offset: usize,
    /// What it tells.
    pub kind: HintKind,
    /// The name or the type.
    pub text: String,
}

/// What a [`Hint`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintKind {
    /// The parameter that an argument is for.
    Parameter,
    /// The type of a variable that is declared without one.
    Type,
}

impl<'db> File<'db> {
    /// The hints within `range`, in order. Those that would only repeat the code are left out.
    ///
    /// ```
    /// let text = "class A { void move(int from, int to) { var half = to / 2; move(half, to); } }";
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("A.java", text)?;
    /// let hints = db.file(id).hints_in(0..text.len());
    /// assert_eq!(Vec::from_iter(hints.iter().map(|it| &it.text)), ["int", "from"]);
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn hints_in(self, range: Range<usize>) -> Vec<Hint> {
        let (mut hints, mut headings) = (Vec::new(), FxHashMap::default());
        for body in self.bodies_reaching_into(&range) {
            hints.extend(self.type_hints(body));
            for (name, arguments) in body.nodes().filter_map(call) {
                let Some(callee) = name.definition().filter(|_| self.spells(name)) else {
                    continue;
                };
                let heading =
                    headings.entry(callee).or_insert_with(|| callable_heading(callee, None));
                hints.extend(
                    heading.iter().flat_map(|it| self.parameter_hints(callee, it, &arguments)),
                );
            }
        }
        hints.retain(|it| range.start <= it.offset && it.offset <= range.end);
        hints.sort_by_key(|it| it.offset);
        hints.dedup();
        hints
    }

    /// No other body is lowered to find them.
    fn bodies_reaching_into(self, range: &Range<usize>) -> Vec<Body<'db>> {
        let db = self.db;
        let reaches = |&body: &Item| {
            let owner = body.home(db)?;
            let span =
                Local { owner, id: source_map(db, owner).body_range(body)? }.origin(db)?.span;
            let is_here = span.file() == self.id.file(db);
            Some(is_here && span.range().start <= range.end && range.start <= span.range().end)
        };
        let (mut bodies, mut pending) = (vec![self.top_level()], self.outermost_bodies());
        while let Some(id) = pending.pop() {
            if reaches(&id) == Some(true) {
                bodies.push(Body { db, id });
                pending.extend(hir(db, id).bodies().iter().map(|it| it.item));
            }
        }
        bodies
    }

    /// Whether `name` stands in this file, and not in the definition of a macro.
    fn spells(self, name: Use<'_>) -> bool {
        name.location().file() == self && name.spelling() == Some(name.location())
    }

    fn type_hints(self, body: Body<'db>) -> impl Iterator<Item = Hint> {
        let hir = hir(self.db, body.id);
        let inferred = hir.decls().filter(move |(_, it)| {
            it.kind.category() == Category::Variable
                && !it.modifiers.contains(Modifiers::IMPLICIT)
                && it.item.is_none()
                && it.ty.is_none_or(|ty| matches!(hir[ty], WrittenType::Of(_)))
        });
        inferred.filter_map(move |(id, _)| {
            let variable = Symbol::declared(self.db, body.id, id);
            let name = variable
                .location()
                .filter(|it| it.file() == self && it.text() == variable.name())?;
            let text = spelled(variable.ty().filter(|it| !it.is_unknown())?);
            let is_spelled = |it: Node<'_>| {
                matches!(it.kind(), NodeKind::New { .. } | NodeKind::Cast { .. })
                    && it.location().text().contains(&text)
            };
            let is_plain = variable.initializer().is_some_and(is_spelled);
            (!is_plain).then_some(Hint { offset: name.range().end, kind: HintKind::Type, text })
        })
    }

    fn parameter_hints(
        self,
        callee: Symbol<'_>,
        heading: &Heading,
        arguments: &[Node<'_>],
    ) -> Vec<Hint> {
        let parameters = heading.parameters.as_deref().unwrap_or_default();
        let hint = |(name, argument): (Option<&str>, &Node<'_>)| {
            let (name, at) = (name?.trim_start_matches('_'), argument.location());
            // The brackets around an argument are no part of its node.
            let before = self.text().get(..at.range().start).filter(|_| at.file() == self)?;
            let tells_nothing = name.chars().count() < 2
                || name.strip_prefix("arg").is_some_and(|it| it.parse::<u8>().is_ok())
                || matches!(argument.kind(), NodeKind::Lambda { .. })
                || ends_with_word(at.text(), name)
                || (parameters.len() == 1 && ends_with_word(callee.name(), name));
            let offset = start_of_argument(before)?;
            (!tells_nothing).then(|| Hint {
                offset,
                kind: HintKind::Parameter,
                text: name.to_owned(),
            })
        };
        parameters.iter().map(|it| it.name.as_deref()).zip(arguments).filter_map(hint).collect()
    }
}

/// The name that a node calls, and the arguments.
fn call(node: Node<'_>) -> Option<(Use<'_>, Vec<Node<'_>>)> {
    match node.kind() {
        NodeKind::Call { callee, arguments } => match callee.kind() {
            NodeKind::Name(name) | NodeKind::Member { name, .. } => Some((name, arguments)),
            _ => None,
        },
        NodeKind::New { constructor, arguments, .. } => Some((constructor?, arguments)),
        NodeKind::Extension(_) => {
            let name = node.uses().find(|it| it.is_implied() && it.access() == Access::Call)?;
            Some((name, node.children()))
        }
        _ => None,
    }
}

/// Where an argument starts whose node follows the text `before`, if a comma or the call's bracket shows
/// that. After anything else, such as a comment with the parameter's name, it gets no hint.
fn start_of_argument(before: &str) -> Option<usize> {
    let code = before.trim_end_matches(|it: char| it == '(' || it.is_whitespace());
    let separator = match code.ends_with(',') {
        true => code.len(),
        false => code.len() + before[code.len()..].find('(')? + 1,
    };
    Some(before.len() - before[separator..].trim_start().len())
}

/// `getWidth()` and `box.width` both end with `width`.
fn ends_with_word(text: &str, word: &str) -> bool {
    let plain = |it: &str| it.trim_end_matches("()").replace('_', "").to_lowercase();
    plain(text).ends_with(&plain(word))
}
