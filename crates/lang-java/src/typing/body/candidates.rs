//! The methods that a call could mean (JLS 15.12.1 and 15.12.2.1), as its receiver has them.

use std::borrow::Cow;

use scopewell_frontend::hir::{Category, Item, Modifiers, Name, SymbolId, UseId};

use super::{
    Typer,
    names::{Receiver, Role},
};
use crate::{
    project::is_accessible,
    typing::{
        declared::{
            Method, ancestors, class_shape, imported_named, imports_of_unknown_members,
            may_gain_member, method, methods_named, overloads_when_raw, static_imports,
        },
        ty::{Substitution, Ty, Var},
    },
};

#[derive(Clone)]
pub(super) struct Candidate<'db> {
    pub(super) method: &'db Method,
    /// The type that it is a member of, as a type of the method's own class.
    pub(super) site: Option<Ty>,
    /// The class type parameters that a diamond leaves to inference.
    pub(super) diamond: &'db [Item],
    /// What it gives, if that is not what it declares. The diamond's parameters may stand in it.
    pub(super) result: Option<Ty>,
    /// Whether an unknown method may override or shadow it.
    pub(super) may_be_hidden: bool,
}

#[derive(Clone, Default)]
pub(super) struct Candidates<'db> {
    pub(super) all: Vec<Candidate<'db>>,
    /// Whether there may be others that are unknown.
    pub(super) is_open: bool,
    /// Whether those may well overload the known ones, so that only an exact match is sure.
    pub(super) may_lack_overloads: bool,
    /// The class that they were looked up in.
    pub(super) container: Option<Item>,
}

/// A candidate's signature, with a new inference variable for each type argument that is not given.
pub(super) struct Instance<'db> {
    pub(super) parameters: Cow<'db, [Ty]>,
    pub(super) result: Ty,
    pub(super) variables: Vec<Var>,
    /// What the type parameters of the method and of its class stand for.
    pub(super) substitution: Substitution,
}

impl<'db> Candidate<'db> {
    pub(super) fn new(method: &'db Method, site: Option<Ty>) -> Self {
        Self { method, site, diamond: &[], result: None, may_be_hidden: false }
    }

    pub(super) fn takes(&self, count: usize) -> bool {
        let declared = self.method.parameters.len();
        count == declared || (self.method.is(Modifiers::VARIADIC) && count + 1 >= declared)
    }
}

impl Instance<'_> {
    /// The type of the parameter that takes the argument with this index.
    pub(super) fn parameter(&self, index: usize, is_spread: bool) -> &Ty {
        match self.parameters.split_last() {
            Some((Ty::Array(element), fixed)) if is_spread && index >= fixed.len() => element,
            _ => self.parameters.get(index).unwrap_or(&Ty::Unknown),
        }
    }
}

impl<'db> Typer<'db> {
    pub(super) fn methods_of(&self, receiver: &Receiver, name: Name) -> Candidates<'db> {
        let (classes, edition) = (self.classes_of(&receiver.ty), self.declarations.edition);
        let is_open = self.solver.is_open(&receiver.ty);
        let mut found = Candidates {
            all: Vec::new(),
            is_open,
            may_lack_overloads: is_open,
            container: classes.first().copied(),
        };
        for &class in &classes {
            let overloads = methods_named(self.db, class, name, edition);
            if !self.solver.anonymous.contains_key(&class) {
                found.is_open |= overloads.is_open;
                found.may_lack_overloads |= overloads.may_lack_overloads;
            }
            let earlier = found.all.len();
            found.all.reserve_exact(overloads.methods.len());
            let is_raw = receiver.role != Role::Type && self.declarations.is_raw(&receiver.ty);
            let when_raw =
                if is_raw { overloads_when_raw(self.db, class, name, edition) } else { &[] };
            for method in overloads.methods.iter().chain(when_raw) {
                if !found.all[..earlier].iter().any(|it| it.method.item == method.item) {
                    let may_be_hidden = is_open && self.may_be_overridden(method, &receiver.ty);
                    found.all.push(Candidate {
                        may_be_hidden,
                        ..self.member_candidate(method, receiver)
                    });
                }
            }
        }
        found.is_open |= self.may_be_newer(&classes, name, Category::Function);
        self.keep_accessible(&mut found, receiver);
        found
    }

    /// For a call with nothing before it. Scopes have found the methods; this finds the class around
    /// the call that they are members of, if they are not imported.
    pub(super) fn methods_in_scope(&self, name: UseId) -> Candidates<'db> {
        let (mut is_open, mut may_be_shadowed, mut of_a_class) = (false, false, None);
        for &class in &self.classes {
            let receiver = Receiver { ty: self.declarations.own_type(class), role: Role::Super };
            let members = self.methods_of(&receiver, self.hir[name].name);
            let is_member =
                |it: &Candidate<'_>| it.method.owner == class || !it.method.is(Modifiers::PRIVATE);
            if members.all.iter().any(is_member) {
                of_a_class = Some(members);
                break;
            }
            is_open |= members.is_open;
            may_be_shadowed |= self.is_wary && self.solver.is_open(&receiver.ty);
        }
        let mut found = of_a_class.unwrap_or_else(|| self.imported_methods(name));
        if may_be_shadowed {
            found.may_lack_overloads = true;
            found.all.iter_mut().for_each(|it| it.may_be_hidden = true);
        }
        Candidates { is_open: is_open || found.is_open, container: None, ..found }
    }

    fn imported_methods(&self, name: UseId) -> Candidates<'db> {
        let mut symbols = self.bindings[name].candidates();
        // Scopes stop at a supertype's method even if it is not inherited, and that hides no import.
        if symbols.iter().any(|&it| self.is_of_a_supertype(it)) {
            symbols = imported_named(self.db, self.owner.unit(self.db), self.hir[name].name);
        }
        // Nor do the heirs of an interface have its static methods for an import to find.
        let is_imported = |method: &&Method| {
            !class_shape(self.db, method.owner).is_interface()
                || static_imports(self.db, self.owner.unit(self.db)).iter().any(|&(class, only)| {
                    class == Some(method.owner) && only.is_none_or(|it| it == self.hir[name].name)
                })
        };
        let items = symbols.iter().filter_map(|it| it.item());
        let present = items.filter(|&it| self.declarations.edition.has(self.db, it));
        let methods = present.filter_map(|it| method(self.db, it).as_ref());
        let unknown = imports_of_unknown_members(self.db, self.owner.unit(self.db));
        let (by_name, on_demand) =
            (unknown.contains(&Some(self.hir[name].name)), unknown.contains(&None));
        Candidates {
            all: methods.filter(is_imported).map(|it| Candidate::new(it, None)).collect(),
            is_open: by_name || on_demand,
            may_lack_overloads: by_name || (on_demand && self.is_wary),
            container: None,
        }
    }

    /// Whether one of `classes` may have a member of this name in the newer JDK that the module is built for.
    pub(super) fn may_be_newer(&self, classes: &[Item], name: Name, category: Category) -> bool {
        self.lacks_api && classes.iter().any(|&it| may_gain_member(self.db, it, name, category))
    }

    fn is_of_a_supertype(&self, method: SymbolId) -> bool {
        let owner = method.item().and_then(|it| it.container(self.db));
        let extends = |&class: &Item| self.solver.as_super(&Ty::raw(Some(class)), owner?);
        self.classes.iter().any(|it| extends(it).is_some())
    }

    fn may_be_overridden(&self, method: &Method, site: &Ty) -> bool {
        let is_written = |class: &Item| !self.solver.anonymous.contains_key(class);
        let mut classes = self.classes_of(site).into_iter().filter(is_written);
        self.solver.may_be_anything(site)
            || classes.any(|it| self.declarations.may_be_overridden(method, it))
    }

    pub(super) fn instantiate(
        &mut self,
        candidate: &Candidate<'db>,
        type_arguments: &[Ty],
    ) -> Instance<'db> {
        let (method, declarations) = (candidate.method, self.declarations);
        if self.is_erased(candidate) {
            let parameters = method.parameters.iter().map(|it| declarations.erasure(it)).collect();
            let result =
                candidate.result.clone().unwrap_or_else(|| declarations.erasure(&method.result));
            return Instance {
                parameters,
                result,
                variables: Vec::new(),
                substitution: Vec::new(),
            };
        }
        let mut substitution = self.site_substitution(candidate);
        let mut variables = self.solver.open(candidate.diamond, &mut substitution);
        let result = candidate
            .result
            .as_ref()
            .map(|it| it.substitute(&substitution[substitution.len() - variables.len()..]));
        if type_arguments.len() == method.type_parameters.len() {
            substitution
                .extend(method.type_parameters.iter().copied().zip(type_arguments.iter().cloned()));
        } else {
            let own = self.solver.open(&method.type_parameters, &mut substitution);
            if !own.is_empty() && method.has_unknown_parameter() {
                self.doubt_unmentioned(method, &own);
            }
            variables.extend(own);
        }
        let parameters = match substitution[..] {
            [] => Cow::Borrowed(&*method.parameters),
            _ => method.parameters.iter().map(|it| it.substitute(&substitution)).collect(),
        };
        Instance {
            parameters,
            result: result.unwrap_or_else(|| method.result.substitute(&substitution)),
            variables,
            substitution,
        }
    }

    /// An unknown name among the parameters' types may be a misspelling of a type variable that none
    /// of them mentions, so such a variable must not fall back to `Object`.
    fn doubt_unmentioned(&mut self, method: &Method, variables: &[Var]) {
        for (&parameter, &var) in method.type_parameters.iter().zip(variables) {
            let mentions_it = |ty: &Ty| ty.mentions(&mut |it| *it == Ty::Param(parameter));
            if !method.parameters.iter().any(mentions_it) {
                self.solver.is_subtype(&Ty::Var(var), &Ty::Unknown);
            }
        }
    }

    /// Whether it is a member of a raw type.
    pub(super) fn is_erased(&self, candidate: &Candidate<'db>) -> bool {
        candidate.site.as_ref().is_some_and(|it| self.declarations.is_raw(it))
    }

    /// Without the parameters of a diamond.
    pub(super) fn site_substitution(&self, candidate: &Candidate<'db>) -> Substitution {
        let mut substitution = candidate
            .site
            .as_ref()
            .map(|it| self.declarations.substitution(it))
            .unwrap_or_default();
        substitution.retain(|it| !candidate.diamond.contains(&it.0));
        substitution
    }

    /// A later pass checks access, so where nothing is accessible, everything stays.
    pub(super) fn keep_accessible(&self, candidates: &mut Candidates<'db>, receiver: &Receiver) {
        let is_accessible = |it: &Candidate<'_>| self.is_accessible(it.method, receiver);
        if candidates.all.len() > 1 && candidates.all.iter().any(is_accessible) {
            // An unknown superclass may lead to the class of a protected static method.
            let may_be_heir = |&class: &Item| ancestors(self.db, class).lacks_superclass;
            let may_be_accessible = |it: &Candidate<'_>| {
                it.method.is(Modifiers::PROTECTED)
                    && it.method.is(Modifiers::STATIC)
                    && !is_accessible(it)
                    && self.classes.iter().any(may_be_heir)
            };
            if candidates.all.iter().any(may_be_accessible) {
                (candidates.is_open, candidates.may_lack_overloads) = (true, true);
            }
            candidates.all.retain(is_accessible);
        }
    }

    fn member_candidate(&self, method: &'db Method, receiver: &Receiver) -> Candidate<'db> {
        let (known, ty) = (self.declarations.known, &receiver.ty);
        let site = if method.is(Modifiers::STATIC) {
            None
        } else {
            self.solver.as_super(ty, method.owner)
        };
        let name = || method.item.symbol(self.db).map(|it| it.name(self.db).as_str());
        let result = match method.parameters.is_empty() {
            true if Some(method.owner) == known.array => Some(ty.clone()),
            true if known.is_object(method.owner) && name() == Some("getClass") => {
                Some(known.class_of(Ty::extends(self.declarations.erasure(ty))))
            }
            _ => None,
        };
        Candidate { result, ..Candidate::new(method, site) }
    }

    fn is_accessible(&self, method: &Method, receiver: &Receiver) -> bool {
        is_accessible(self.db, (method.item, method.modifiers), self.owner, |class| {
            let is_own = method.is(Modifiers::STATIC)
                || receiver.role == Role::Super
                || self.solver.as_super(&receiver.ty, class).is_some();
            is_own && self.solver.as_super(&Ty::raw(Some(class)), method.owner).is_some()
        })
    }
}
