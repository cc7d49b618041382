//! How well a symbol suits the place of a cursor.

use scopewell_frontend::{
    Cursor, Fit,
    hir::{Category, Item, Modifiers, SymbolId, Unit},
    scopes::{Scope, inherits_from},
    types::Db,
};

use super::place::{Place, Sort};
use crate::{
    checks::lacks_instance_for,
    project::{library_class, modifiers},
    typing::declared::class_shape,
    vocabulary::{form, kind},
};

#[derive(Clone, Copy)]
pub(super) struct Judge<'db> {
    db: &'db dyn Db,
    file: Unit,
    /// The body or the outline that the cursor is in.
    owner: Item,
    place: Place,
    is_qualified: bool,
    /// Whether `this.` or `super.` comes before the cursor.
    selects_from_itself: bool,
    has_letters: bool,
}

impl<'db> Judge<'db> {
    pub(super) fn new(db: &'db dyn Db, cursor: &Cursor<'_>, place: Place) -> Self {
        let receiver = cursor.before.iter().nth_back(1).map(|it| it.text);
        Self {
            db,
            file: cursor.file,
            owner: cursor.owner(),
            place,
            is_qualified: cursor.selects_member,
            selects_from_itself: matches!(receiver, Some("this" | "super")),
            has_letters: !cursor.typed.is_empty(),
        }
    }

    pub(super) fn fit(self, symbol: SymbolId) -> Fit {
        let kind = symbol.kind(self.db);
        let if_so = |holds: bool| if holds { Fit::Plain } else { Fit::Wrong };
        match (self.place, kind.category()) {
            (Place::Label, _) => if_so(kind == kind::LABEL),
            (Place::NewName | Place::Head, _) | (_, Category::Other) => Fit::Wrong,
            (Place::Package | Place::Import { .. }, Category::Package) => Fit::Plain,
            (Place::Package, _) => Fit::Wrong,
            (Place::Import { is_static }, category) => {
                if_so(self.is_qualified && (is_static || category == Category::Type))
            }
            (_, Category::Package) if self.is_qualified => Fit::Plain,
            (_, Category::Package) if self.has_letters => Fit::Poor,
            (_, Category::Package) => Fit::Wrong,
            (Place::Type(sort), Category::Type) => self.fit_of_type(symbol, sort),
            (_, Category::Type) => Fit::Plain,
            (Place::Type(_), _) => Fit::Wrong,
            // The arguments of an annotation may be in braces, which look like those of a class.
            (Place::Member, _) => if_so(self.is_qualified),
            (Place::Case, Category::Function) => Fit::Wrong,
            _ => symbol.item().map_or(Fit::Plain, |it| self.fit_of_member(it)),
        }
    }

    fn fit_of_member(self, member: Item) -> Fit {
        let (db, own) = (self.db, modifiers(self.db, member));
        let Some(class) = member.container(db) else { return Fit::Plain };
        let is_of_object = class.symbol(db) == library_class(db, "java.lang/Object", self.file);
        let is_out_of_reach = match self.is_qualified {
            // Every class has the protected methods of `Object`, and next to none may call another's.
            true => is_of_object && own.contains(Modifiers::PROTECTED) && !self.selects_from_itself,
            false => !own.contains(Modifiers::STATIC) && lacks_instance_for(db, self.owner, class),
        };
        let is_for_threads = || {
            member.symbol(db).is_some_and(|it| {
                ["wait", "notify", "notifyAll", "finalize"].contains(&it.name(db).as_str())
            })
        };
        match () {
            () if is_out_of_reach => Fit::Wrong,
            () if is_of_object && (!self.has_letters || is_for_threads()) => Fit::Poor,
            () => Fit::Plain,
        }
    }

    fn fit_of_type(self, symbol: SymbolId, sort: Sort) -> Fit {
        let db = self.db;
        let Some(class) = symbol.item().filter(|_| symbol.kind(db) != kind::TYPE_PARAMETER) else {
            return if matches!(sort, Sort::Any | Sort::Exception) {
                Fit::Plain
            } else {
                Fit::Wrong
            };
        };
        let (shape, own) = (class_shape(db, class).form, modifiers(db, class));
        let is_suited = match sort {
            Sort::Any => true,
            Sort::Annotation => shape == form::ANNOTATION_INTERFACE,
            // These may still be the element type of an array.
            Sort::Created if [form::ENUM, form::ANNOTATION_INTERFACE].contains(&shape) => {
                return Fit::Poor;
            }
            Sort::Created => true,
            Sort::Superclass => shape == form::CLASS && !own.contains(Modifiers::FINAL),
            Sort::Interface => [form::INTERFACE, form::ANNOTATION_INTERFACE].contains(&shape),
            Sort::Exception => library_class(db, "java.lang/Throwable", self.file)
                .is_none_or(|it| it == symbol || inherits_from(db, symbol, it)),
        };
        // The type that is wanted may be a member of this one.
        let members = Scope::owned_by(db, symbol).into_iter().flat_map(|it| it.symbols(db));
        let is_named_type = |it: &SymbolId| {
            it.kind(db).category() == Category::Type
                && it.kind(db) != kind::TYPE_PARAMETER
                && self.has_letters
                && self.fit_of_type(*it, sort) != Fit::Wrong
        };
        match is_suited {
            true => Fit::Plain,
            false if members.clone().any(is_named_type) => Fit::Poor,
            false => Fit::Wrong,
        }
    }
}
