//! The imports that would give an undeclared name a meaning, likeliest first.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    Lexeme,
    hir::{Local, Lookup, Modifiers, Name, Route, SymbolId, Unit, UseId, hir},
    scopes::{NameRef, member_of},
    slash_lexemes,
    types::{Db, is_deprecated, type_parameters_of},
};

use super::heading::{Heading, Imported};
use crate::{
    project::{
        catalog::{Listed, Popularity, classes_called, holders_of, is_open_to},
        modifiers,
    },
    typing::declared::class_shape,
    vocabulary::{form, lookup},
};

/// The packages of the JDK that most code means, the likeliest last.
const COMMON_PACKAGES: [&str; 9] = [
    "java.lang",
    "java.net",
    "java.time",
    "java.nio",
    "java.io",
    "java.util.function",
    "java.util.stream",
    "java.util.concurrent",
    "java.util",
];

#[derive(Default)]
pub(super) struct Meanings {
    pub(super) imports: Vec<Imported>,
    /// Whether there is just one, and it is a class that has all that the file asks of it.
    pub(super) is_certain: bool,
}

/// The classes that `name` may mean, or if there are none, the static members.
pub(super) fn meanings_of(db: &dyn Db, name: Local<UseId>) -> Meanings {
    let (used, mut meanings) = (&hir(db, name.owner)[name.id], classes_meant_by(db, name));
    let lookup = match used.lookup {
        Lookup::Function => Lookup::Function,
        Lookup::Value | lookup::VALUE_OR_TYPE | lookup::AMBIGUOUS | lookup::CASE => Lookup::Value,
        _ => return meanings,
    };
    if meanings.imports.is_empty() && used.route == Route::Scope {
        meanings.imports =
            static_members(db, name.owner.unit(db), NameRef { name: used.name, lookup });
    }
    meanings
}

pub(super) fn classes_meant_by(db: &dyn Db, name: Local<UseId>) -> Meanings {
    let (file, used) = (name.owner.unit(db), &hir(db, name.owner)[name.id]);
    let heading = Heading::of_file(db, file);
    let lookups = [Lookup::Type, lookup::VALUE_OR_TYPE, lookup::AMBIGUOUS, lookup::TYPE_OR_PACKAGE];
    let may_be_class = used.route == Route::Scope && lookups.contains(&used.lookup);
    // A second import of the name would clash with a faulty one, which has its own error.
    match may_be_class && !heading.has_import_called(used.name.as_str()) {
        true => classes(db, file, used.name, &heading),
        false => Meanings::default(),
    }
}

/// What makes a class a likely one to import, whatever the file does with it. More is likelier.
pub(crate) fn familiarity(
    popularity: &Popularity,
    heading: &Heading,
    class: Listed<'_>,
) -> impl Ord + use<> {
    let is_of_package = |name: &str| name.rsplit_once('.').is_some_and(|it| it.0 == class.package);
    (
        popularity.of(&class.qualified_name()),
        heading.imports.iter().any(|it| is_of_package(&it.imported.name)),
        popularity.of(class.package),
        COMMON_PACKAGES.iter().position(|&it| it == class.package),
        class.package.starts_with("java."),
        Reverse(class.package.matches('.').count() + class.path.matches('.').count()),
    )
}

fn classes(db: &dyn Db, file: Unit, name: Name, heading: &Heading) -> Meanings {
    let (popularity, demands) =
        (Popularity::in_project_of(db, file), Demands::in_file(db, file, name));
    let all = classes_called(db, file, name).into_iter();
    let all = all.filter_map(|it| Some((it, it.importable_by(db, file)?)));
    let mut all = Vec::from_iter(all.filter(|it| demands.allow(db, it.1)));
    all.sort_by_cached_key(|&(listed, class)| {
        let is_compiled = class.home(db).unit(db).external(db).is_some();
        let is_imported = popularity.of(&listed.qualified_name()) > 0;
        let objections =
            (demands.unmet(db, class), !is_imported, *is_deprecated(db, class), is_compiled);
        (objections, Reverse(familiarity(popularity, heading, listed)))
    });
    Meanings {
        is_certain: matches!(all[..], [(_, only)] if demands.unmet(db, only) == 0),
        imports: all
            .iter()
            .map(|it| Imported { is_static: false, name: it.0.qualified_name() })
            .collect(),
    }
}

fn static_members(db: &dyn Db, file: Unit, name: NameRef) -> Vec<Imported> {
    let (popularity, heading) = (Popularity::in_project_of(db, file), &Heading::of_file(db, file));
    let is_importable = |it: &SymbolId| {
        it.item().is_some_and(|it| modifiers(db, it).contains(Modifiers::STATIC))
            && is_open_to(db, *it, file)
    };
    let has_it =
        |class: SymbolId| member_of(db, class, name).candidates().iter().any(is_importable);
    let mut holders = holders_of(db, file, name.name);
    holders.retain(|it| it.importable_by(db, file).is_some_and(has_it));
    holders.sort_by_cached_key(|&holder| {
        let prefix = format!("{}.", holder.qualified_name());
        let is_drawn_on = heading
            .imports
            .iter()
            .any(|it| it.imported.is_static && it.imported.name.starts_with(&prefix));
        let elsewhere = popularity.of_members(&holder.qualified_name());
        Reverse((is_drawn_on, elsewhere, familiarity(popularity, heading, holder)))
    });
    let import = |it: &Listed<'_>| Imported {
        is_static: true,
        name: format!("{}.{}", it.qualified_name(), name.name),
    };
    holders.iter().map(import).collect()
}

/// What the text of a file shows of a class that it names.
#[derive(Default)]
struct Demands<'db> {
    is_annotation: bool,
    type_arguments: Option<usize>,
    /// Those that follow its name, or the name of a variable of its type.
    members: FxHashSet<&'db str>,
}

impl<'db> Demands<'db> {
    fn in_file(db: &'db dyn Db, file: Unit, name: Name) -> Self {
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
    fn allow(&self, db: &dyn Db, class: SymbolId) -> bool {
        let is_annotation =
            class.item().is_some_and(|it| class_shape(db, it).form == form::ANNOTATION_INTERFACE);
        (is_annotation || !self.is_annotation)
            && self.type_arguments.is_none_or(|it| it == type_parameters_of(db, class).len())
    }

    /// How many of the members `class` lacks.
    fn unmet(&self, db: &dyn Db, class: SymbolId) -> usize {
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
