//! The imports that would give an undeclared name a meaning, likeliest first.

use std::cmp::Reverse;

use scopewell_frontend::{
    hir::{Local, Lookup, Modifiers, Name, Node, Route, SymbolId, Unit, UseId, hir},
    scopes::{NameRef, member_of},
    types::{Db, Signature, Type, is_deprecated, symbol_type, type_of},
};

use super::{
    demands::Demands,
    heading::{Heading, Imported},
};
use crate::{
    project::{
        catalog::{Listed, Popularity, classes_called, holders_of, is_open_to},
        modifiers,
    },
    vocabulary::lookup,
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
    /// How many of the last suit the file's code less well than the first does.
    doubtful: usize,
}

impl Meanings {
    pub(super) fn plausible(&self) -> &[Imported] {
        &self.imports[..self.imports.len() - self.doubtful]
    }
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
        meanings = static_members(db, name, NameRef { name: used.name, lookup });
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
    (
        popularity.of(&class.qualified_name()),
        heading.imports.iter().any(|it| it.imported.container() == class.package),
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
        doubtful: all
            .iter()
            .filter(|it| demands.unmet(db, it.1) > demands.unmet(db, all[0].1))
            .count(),
        is_certain: matches!(all[..], [(_, only)] if demands.unmet(db, only) == 0),
        imports: all
            .iter()
            .map(|it| Imported { is_static: false, name: it.0.qualified_name() })
            .collect(),
    }
}

fn static_members(db: &dyn Db, used: Local<UseId>, name: NameRef) -> Meanings {
    let file = used.owner.unit(db);
    let (popularity, heading) = (Popularity::in_project_of(db, file), &Heading::of_file(db, file));
    let is_importable = |it: &SymbolId| {
        it.item().is_some_and(|it| modifiers(db, it).contains(Modifiers::STATIC))
            && is_open_to(db, *it, file)
    };
    let rated = holders_of(db, file, name.name).into_iter().filter_map(|holder| {
        let found = member_of(db, holder.importable_by(db, file)?, name);
        let members = found.candidates().iter().copied().filter(is_importable);
        Some((members.map(|it| suitability(db, it, used)).max()?, holder))
    });
    let mut rated = Vec::from_iter(rated);
    rated.sort_by_cached_key(|&(suitability, holder)| {
        let qualified = holder.qualified_name();
        let is_drawn_on = heading.imports.iter().any(|it| it.imported.container() == qualified);
        let elsewhere = popularity.of_members(&qualified);
        Reverse((suitability, is_drawn_on, elsewhere, familiarity(popularity, heading, holder)))
    });
    let import = |(_, holder): &(_, Listed<'_>)| Imported {
        is_static: true,
        name: format!("{}.{}", holder.qualified_name(), name.name),
    };
    let doubtful = rated.iter().filter(|it| it.0 < rated[0].0).count();
    Meanings { imports: rated.iter().map(import).collect(), is_certain: false, doubtful }
}

/// How well the type of a static member suits the code around its name, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Suitability {
    Unsuited,
    Possible,
    /// It takes the very types of the arguments, or has that of the operand beside it.
    Exact,
}

fn suitability(db: &dyn Db, member: SymbolId, Local { owner, id }: Local<UseId>) -> Suitability {
    let hir = hir(db, owner);
    let (Some(ty), Some(node)) = (symbol_type(db, member), hir[id].node) else {
        return Suitability::Possible;
    };
    let has_type = |id, ty: &Type| type_of(db, Local { owner, id }) == Some(ty);
    let is_exact = match (hir.parent(node).map(|it| &hir[it]), ty.signature()) {
        (Some(Node::Call { arguments, .. }), Some(Signature { parameters, .. })) => {
            let gathers =
                member.item().is_some_and(|it| modifiers(db, it).contains(Modifiers::VARIADIC));
            if arguments.len() != parameters.len() && !gathers {
                return Suitability::Unsuited;
            }
            arguments.iter().zip(parameters).all(|(&argument, ty)| has_type(argument, ty))
        }
        (
            Some(&(Node::Binary { left, right, .. } | Node::Assign { target: left, value: right })),
            None,
        ) => has_type(if left == node { right } else { left }, ty),
        _ => false,
    };
    if is_exact { Suitability::Exact } else { Suitability::Possible }
}
