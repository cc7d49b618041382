//! The imports that no name needs.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        Code, Finding, Lookup, Name, Placement, Route, Site, SymbolId, Unit, hir, outline,
        owners_in,
    },
    scopes::{NameRef, Resolution, bindings, member_of},
    types::Db,
};

use crate::{
    documentation::referenced_names,
    project::{Import, imports},
    vocabulary::lookup,
};

/// The different meanings that each simple name has in a file. One in a comment is unknown.
#[derive(Default)]
struct Needs(FxHashMap<Name, Vec<(Lookup, Resolution)>>);

pub(crate) fn unused_imports(db: &dyn Db, unit: Unit) -> Vec<Finding> {
    let owner = outline(db, unit);
    let (hir, bindings, needs) = (hir(db, owner), bindings(db, owner), Needs::of(db, unit));
    let idle = imports(hir).filter(|import| {
        // A faulty import has its error.
        let last = import.single.unwrap_or(import.container);
        let is_sound = hir.path_to(last).iter().all(|&it| bindings[it] != Resolution::NotFound);
        let container = bindings[import.container].symbol();
        is_sound
            && !match import.single {
                // Lombok's `var` is written as the keyword, which is no use.
                Some(name) if hir[name].name.as_str() == "var" => true,
                Some(name) => needs.has_single(db, container, hir[name].name),
                None => container.is_none_or(|it| needs.has_on_demand(db, it)),
            }
    });
    idle.map(|import| warning(db, unit, &import)).collect()
}

fn warning(db: &dyn Db, unit: Unit, import: &Import) -> Finding {
    let owner = outline(db, unit);
    let (hir, last) = (hir(db, owner), import.single.unwrap_or(import.container));
    let path =
        Vec::from_iter(hir.path_to(last).into_iter().map(|it| hir[it].name.as_str())).join(".");
    let star = if import.single.is_some() { "" } else { ".*" };
    let message = format!("the import of `{path}{star}` is never used");
    let whole = (Site::new(owner, import.whole), Placement::Instead);
    Finding::warning(Code::UNUSED, Site::new(owner, last.into()), message).with_fix(
        "remove the import",
        whole,
        "",
    )
}

impl Needs {
    fn of(db: &dyn Db, unit: Unit) -> Self {
        let mut needs = Self::default();
        for &owner in owners_in(db, outline(db, unit)) {
            let bindings = bindings(db, owner);
            for (id, name) in hir(db, owner).uses().filter(|(_, it)| it.route == Route::Scope) {
                // No import brings a package, a label or a constant of the enum that is switched on.
                let is_of_enum = name.lookup == lookup::CASE && bindings[id] == Resolution::Unknown;
                if !is_of_enum && ![lookup::PACKAGE, lookup::LABEL].contains(&name.lookup) {
                    needs.add(name.name, name.lookup, &bindings[id]);
                }
            }
        }
        for name in referenced_names(db, unit.file(db)) {
            needs.add(name, lookup::VALUE_OR_TYPE, &Resolution::Unknown);
        }
        needs
    }

    fn add(&mut self, name: Name, lookup: Lookup, meaning: &Resolution) {
        // A local says nothing of any import, and there may be very many of one name.
        if meaning.symbol().is_some_and(|it| it.item().is_none()) {
            return;
        }
        let known = self.0.entry(name).or_default();
        if !known.iter().any(|(other, it)| *other == lookup && it == meaning) {
            known.push((lookup, meaning.clone()));
        }
    }

    fn has_single(&self, db: &dyn Db, container: Option<SymbolId>, name: Name) -> bool {
        self.0.get(&name).into_iter().flatten().any(|(lookup, meaning)| {
            meaning.candidates().is_empty()
                || container
                    .is_none_or(|it| may_give(db, it, NameRef { name, lookup: *lookup }, meaning))
        })
    }

    fn has_on_demand(&self, db: &dyn Db, container: SymbolId) -> bool {
        let mut all =
            self.0.iter().flat_map(|(&name, meanings)| meanings.iter().map(move |it| (name, it)));
        all.any(|(name, (lookup, meaning))| {
            may_give(db, container, NameRef { name, lookup: *lookup }, meaning)
        })
    }
}

/// Whether a member of `container` may be what `name` has as its `meaning`.
fn may_give(db: &dyn Db, container: SymbolId, name: NameRef, meaning: &Resolution) -> bool {
    let (member, meant) = (member_of(db, container, name), meaning.candidates());
    match member {
        Resolution::NotFound => false,
        _ if meant.is_empty() => true,
        // A missing overload may be the better one.
        Resolution::Unknown => name.lookup == Lookup::Function,
        _ => member.candidates().iter().any(|it| meant.contains(it)),
    }
}
