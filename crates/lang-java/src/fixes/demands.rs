//! What the text of a file shows of a class that it names and does not import.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    Lexeme,
    hir::{Lookup, Name, SymbolId, Unit},
    scopes::{NameRef, member_of},
    slash_lexemes,
    types::{Db, type_parameters_of},
};

use crate::{typing::declared::class_shape, vocabulary::form};

#[derive(Default)]
pub(super) struct Demands<'db> {
    is_annotation: bool,
    type_arguments: Option<usize>,
    /// Those that follow its name, or the name of a variable of its type.
    members: FxHashSet<&'db str>,
}

impl<'db> Demands<'db> {
    pub(super) fn in_file(db: &'db dyn Db, file: Unit, name: Name) -> Self {
        let code =
            Vec::from_iter(slash_lexemes(file.file(db).text(db), 0).filter(|it| it.is_code()));
        let text = |index: usize| code.get(index).map_or("", |it| it.text);
        let starts_name =
            |&index: &usize| code[index].is_word() && text(index.wrapping_sub(1)) != ".";
        let (mut demands, mut receivers) = (Self::default(), FxHashSet::from_iter([name.as_str()]));
        for index in (0..code.len()).filter(|&it| text(it) == name.as_str()).filter(starts_name) {
            demands.is_annotation |= text(index.wrapping_sub(1)) == "@" && text(index + 1) != ".";
            let (count, length) = type_arguments(&code[index + 1..]).unzip();
            demands.type_arguments = count.or(demands.type_arguments);
            let next = index + 1 + length.unwrap_or(0);
            if code.get(next).is_some_and(|it| it.is_word()) && text(next + 1) != "(" {
                receivers.insert(text(next));
            }
        }
        let selections =
            (0..code.len()).filter(|&it| receivers.contains(text(it)) && text(it + 1) == ".");
        let members = selections.filter(starts_name).map(|it| text(it + 2));
        demands.members =
            members.filter(|it| !["class", "this", "super", "new", "<"].contains(it)).collect();
        demands
    }

    /// Whether the file can be right at all if it means `class`.
    pub(super) fn allow(&self, db: &dyn Db, class: SymbolId) -> bool {
        let is_annotation =
            class.item().is_some_and(|it| class_shape(db, it).form == form::ANNOTATION_INTERFACE);
        (is_annotation || !self.is_annotation)
            && self.type_arguments.is_none_or(|it| it == type_parameters_of(db, class).len())
    }

    /// How many of the members `class` lacks.
    pub(super) fn unmet(&self, db: &dyn Db, class: SymbolId) -> usize {
        let lacks = |member: &&&str| {
            [Lookup::Function, Lookup::Value, Lookup::Type].into_iter().all(|lookup| {
                member_of(db, class, NameRef { name: Name::new(member), lookup })
                    .candidates()
                    .is_empty()
            })
        };
        self.members.iter().filter(lacks).count()
    }
}

/// How many type arguments `code` starts with, and how many tokens they take.
fn type_arguments(code: &[Lexeme<'_>]) -> Option<(usize, usize)> {
    let (mut depth, mut count) = (0, 1);
    for (index, lexeme) in code.iter().enumerate() {
        match lexeme.text {
            "<" => depth += 1,
            _ if depth == 0 => break,
            ">" if depth == 1 => return (index > 1).then_some((count, index + 1)),
            ">" => depth -= 1,
            "," => count += usize::from(depth == 1),
            "." | "?" | "[" | "]" => {}
            _ if lexeme.is_word() => {}
            _ => break,
        }
    }
    None
}
