//! A class with all its supertypes, and their methods as its members (JLS 8.4.2 and 8.4.8).

use std::borrow::Cow;

use scopewell_frontend::hir::{Item, Modifiers, Name};

use crate::{
    checks::{
        context::Context,
        members::{OwnMethods, own_methods},
    },
    project::{Edition, has_unsure_supertypes, package_of},
    typing::{
        declared::{Method, ancestors, may_grow, method, type_bounds},
        ty::{Substitution, Ty},
    },
};

pub(super) struct Lineage<'db> {
    pub(super) own: Ancestor<'db>,
    pub(super) direct: Vec<Ty>,
    /// The superclasses come first, from the nearest on.
    pub(super) above: Vec<Ancestor<'db>>,
    /// Whether some supertypes are unknown.
    pub(super) is_open: bool,
}

/// The class itself, or one of its supertypes.
pub(super) struct Ancestor<'db> {
    pub(super) class: Item,
    pub(super) is_interface: bool,
    pub(super) methods: &'db OwnMethods,
    is_raw: bool,
    substitution: Substitution,
}

/// A method, with the types that it has in the class of a [`Lineage`].
pub(super) struct Member<'a> {
    pub(super) method: &'a Method,
    pub(super) from: &'a Ancestor<'a>,
    parameters: Cow<'a, [Ty]>,
}

impl<'db> Lineage<'db> {
    pub(super) fn of(cx: &Context<'db>, class: Item) -> Self {
        let own = Ancestor::new(cx, class, &Ty::Unknown);
        if let Some(inferred) = cx.solver.anonymous.get(&class) {
            return Self::below(cx, class, std::slice::from_ref(inferred));
        }
        let all = ancestors(cx.db, class);
        let above = all.types.iter().filter_map(|it| Some(Ancestor::new(cx, it.class()?, it)));
        Self {
            own,
            direct: cx.declarations.direct_supertypes(class),
            above: above.collect(),
            is_open: all.is_open,
        }
        .minding_versions(cx)
    }

    /// For a class whose `direct` supertypes are not written. An intersection has no class, and any other
    /// item of its code stands for that.
    pub(super) fn below(cx: &Context<'db>, class: Item, direct: &[Ty]) -> Self {
        let own = Ancestor::new(cx, class, &Ty::Unknown);
        let mut lineage = Self { own, direct: direct.to_vec(), above: Vec::new(), is_open: false };
        for parent in direct {
            lineage.is_open |= cx.solver.is_open(parent);
            let further = parent.class().into_iter().flat_map(|it| &ancestors(cx.db, it).types);
            for ty in [parent.clone()]
                .into_iter()
                .chain(further.map(|it| cx.declarations.seen_from(parent, it)))
            {
                let class =
                    ty.class().filter(|&it| lineage.above.iter().all(|known| known.class != it));
                lineage.above.extend(class.map(|it| Ancestor::new(cx, it, &ty)));
            }
        }
        lineage.above.sort_by_key(|it| it.is_interface);
        lineage.minding_versions(cx)
    }

    /// A compiled supertype may not be quite the one that the build has.
    fn minding_versions(mut self, cx: &Context<'db>) -> Self {
        let (is_mixed, lacks_api) =
            (cx.declarations.edition != Edition::ANY, cx.declarations.lacks_api());
        self.is_open |= self.above.iter().any(|it| {
            (is_mixed && has_unsure_supertypes(cx.db, it.class))
                || (lacks_api && may_grow(cx.db, it.class))
        });
        self
    }

    /// The class itself, and then its supertypes.
    pub(super) fn all(&self) -> impl Iterator<Item = &Ancestor<'db>> + Clone {
        std::iter::once(&self.own).chain(&self.above)
    }

    /// The methods called `name` that the class inherits, or would if it did not override or hide them.
    pub(super) fn inherited(&self, cx: &Context<'db>, name: Name) -> Vec<Member<'_>> {
        let all = self.above.iter().flat_map(|it| it.members(cx, name));
        all.filter(|it| it.is_inherited_by(cx, &self.own)).collect()
    }
}

impl<'db> Ancestor<'db> {
    fn new(cx: &Context<'db>, class: Item, ty: &Ty) -> Self {
        Self {
            class,
            is_interface: cx.is_interface(class),
            methods: own_methods(cx.db, class),
            is_raw: cx.declarations.is_raw(ty),
            substitution: cx.declarations.substitution(ty),
        }
    }

    /// Whether its methods may have other signatures here than where they are declared.
    pub(super) fn is_generic(&self) -> bool {
        self.is_raw || !self.substitution.is_empty()
    }

    pub(super) fn members<'a>(
        &'a self,
        cx: &Context<'db>,
        name: Name,
    ) -> impl Iterator<Item = Member<'a>> {
        self.methods.named(name).iter().filter_map(move |&it| self.member(cx, it))
    }

    pub(super) fn member<'a>(&'a self, cx: &Context<'db>, item: Item) -> Option<Member<'a>> {
        let method = method(cx.db, item)
            .as_ref()
            .filter(|it| it.is_complete && cx.declarations.edition.has(cx.db, item))?;
        let mut member =
            Member { method, from: self, parameters: Cow::Borrowed(&method.parameters) };
        if self.is_generic() {
            member.parameters = method.parameters.iter().map(|it| member.here(cx, it)).collect();
        }
        Some(member)
    }
}

impl Member<'_> {
    pub(super) fn is(&self, modifier: Modifiers) -> bool {
        self.method.is(modifier)
    }

    /// Whether it is a class's method with code, which takes the place of any in an interface.
    pub(super) fn is_concrete(&self) -> bool {
        !self.from.is_interface && !self.is(Modifiers::ABSTRACT)
    }

    pub(super) fn parameters(&self) -> &[Ty] {
        &self.parameters
    }

    /// Whether it cannot be told for certain which other signatures this one matches.
    pub(super) fn is_doubtful(&self, cx: &Context<'_>) -> bool {
        let bounds = self.type_parameters().iter().flat_map(|&it| type_bounds(cx.db, it));
        self.parameters.iter().chain(bounds).any(Ty::has_unknown_parts)
    }

    fn is_erased(&self) -> bool {
        self.from.is_raw && !self.is(Modifiers::STATIC)
    }

    /// What a type that the method's declaration has is in this class.
    pub(super) fn here(&self, cx: &Context<'_>, declared: &Ty) -> Ty {
        match self.is_erased() {
            true => cx.declarations.erasure(declared),
            false => declared.substitute(&self.from.substitution),
        }
    }

    pub(super) fn type_parameters(&self) -> &[Item] {
        if self.is_erased() { &[] } else { &self.method.type_parameters }
    }

    /// An interface passes on no static method, and has only the public ones of `Object`.
    pub(super) fn is_inherited_by(&self, cx: &Context<'_>, heir: &Ancestor<'_>) -> bool {
        let package = |class: Item| package_of(cx.db, class.unit(cx.db));
        match () {
            _ if self.is(Modifiers::STATIC) && self.from.is_interface => false,
            _ if self.is(Modifiers::PUBLIC) => true,
            _ if self.is(Modifiers::PRIVATE) || heir.is_interface => false,
            _ => self.is(Modifiers::PROTECTED) || package(self.from.class) == package(heir.class),
        }
    }

    /// A type of the declaration of `other`, in terms of this method's type parameters. It is erased if
    /// only `other` is generic.
    pub(super) fn adapted(&self, cx: &Context<'_>, other: &Self, declared: &Ty) -> Ty {
        if self.type_parameters().len() != other.type_parameters().len() {
            return other.erased(cx, declared);
        }
        other.here(cx, declared).substitute(&self.renaming(other))
    }

    fn renaming(&self, other: &Self) -> Substitution {
        let own = self.type_parameters().iter().map(|&it| Ty::Param(it));
        other.type_parameters().iter().copied().zip(own).collect()
    }

    fn erased(&self, cx: &Context<'_>, declared: &Ty) -> Ty {
        cx.declarations.erasure_with(declared, &self.from.substitution)
    }

    pub(super) fn has_same_signature(&self, cx: &mut Context<'_>, other: &Self) -> bool {
        let (own, others) = (self.type_parameters(), other.type_parameters());
        if self.parameters.len() != other.parameters.len() || own.len() != others.len() {
            return false;
        }
        let renaming = self.renaming(other);
        let mut pairs = self.parameters.iter().zip(other.parameters.iter());
        pairs.all(|(one, other)| is_same(cx, one, &other.substitute(&renaming)))
            && own.iter().zip(others).all(|(&one, &its)| {
                let one: Vec<_> =
                    type_bounds(cx.db, one).iter().map(|it| self.here(cx, it)).collect();
                let its: Vec<_> =
                    type_bounds(cx.db, its).iter().map(|it| self.adapted(cx, other, it)).collect();
                one.len() == its.len()
                    && one.iter().all(|it| its.iter().any(|other| is_same(cx, it, other)))
            })
    }

    pub(super) fn is_subsignature_of(&self, cx: &mut Context<'_>, other: &Self) -> bool {
        let mut pairs = self.parameters.iter().zip(other.method.parameters.iter());
        self.parameters.len() == other.parameters.len()
            && (self.has_same_signature(cx, other)
                || (self.type_parameters().is_empty()
                    && pairs.all(|(own, its)| is_same_erased(own, &other.erased(cx, its)))))
    }

    pub(super) fn is_equivalent_to(&self, cx: &mut Context<'_>, other: &Self) -> bool {
        self.is_subsignature_of(cx, other) || other.is_subsignature_of(cx, self)
    }

    /// Whether the virtual machine cannot tell the two declarations apart.
    pub(super) fn has_same_erasure(&self, cx: &Context<'_>, other: &Self) -> bool {
        let (own, others) = (&self.method.parameters, &other.method.parameters);
        own.len() == others.len()
            && own.iter().zip(others.iter()).all(|(one, other)| {
                let erased = cx.declarations.erasure(one);
                erased.is_definite() && erased == cx.declarations.erasure(other)
            })
    }

    /// JLS 8.4.5.
    pub(super) fn can_return_for(&self, cx: &mut Context<'_>, other: &Self) -> bool {
        let (own, its) =
            (self.here(cx, &self.method.result), self.adapted(cx, other, &other.method.result));
        if own.is_primitive() || its.is_primitive() || own == Ty::Void || its == Ty::Void {
            return own == its || own == Ty::Unknown || its == Ty::Unknown;
        }
        cx.solver.is_unchecked_subtype(&own, &its)
            || (!self.has_same_signature(cx, other) && {
                let erased = other.erased(cx, &other.method.result);
                cx.solver.is_subtype(&own, &erased)
            })
    }

    /// The first checked exception that it may throw and `other` may not (JLS 8.4.8.3).
    pub(super) fn exception_beyond(&self, cx: &mut Context<'_>, other: &Self) -> Option<Ty> {
        let (own, known) = (&self.method.thrown, cx.declarations.known);
        if own.is_empty() {
            return None;
        }
        let mut allowed = vec![Ty::raw(known.runtime_exception), Ty::raw(known.error)];
        for declared in other.method.thrown.iter() {
            allowed.push(cx.declarations.erasure(&other.erased(cx, declared)));
        }
        let own: Vec<_> = own.iter().map(|it| self.here(cx, it)).collect();
        own.into_iter().find(|thrown| !allowed.iter().any(|it| cx.solver.is_subtype(thrown, it)))
    }
}

/// Two missing classes of different names are different, though the solver takes them for anything.
fn is_same(cx: &mut Context<'_>, one: &Ty, other: &Ty) -> bool {
    if one.has_unknown_parts() || other.has_unknown_parts() {
        return one == other && one.is_definite();
    }
    one == other
        || (one.class().is_some() == other.class().is_some()
            && !one.parts().is_empty()
            && cx.solver.is_same(one, other))
}

fn is_same_erased(one: &Ty, erased: &Ty) -> bool {
    one == erased && one.is_definite()
}
