//! Methods as members of a type, and what becomes of several abstract ones with one signature
//! (JLS 8.4.2, 9.9 and 15.12.2.5).

use scopewell_frontend::hir::Item;

use super::Solver;
use crate::typing::{
    declared::{Method, thrown, type_bounds},
    ty::{Substitution, Ty},
};

/// The type that a method has as a member of some type. That of a raw type is not generic.
#[derive(Clone)]
pub(crate) struct MemberType {
    method: Item,
    site: Ty,
    pub(crate) type_parameters: Vec<Item>,
    pub(crate) parameters: Vec<Ty>,
    pub(crate) result: Ty,
}

impl MemberType {
    /// Whether relating `own` to `other` could give an inference variable one of the method's own type
    /// parameters, which mean nothing outside it (JLS 18.5.4).
    pub(crate) fn would_leak(&self, own: &Ty, other: &Ty) -> bool {
        other.has_variables()
            && own.mentions(
                &mut |it| matches!(it, Ty::Param(it) if self.type_parameters.contains(it)),
            )
    }
}

impl Solver<'_> {
    /// `site` is a type of the method's own class, or unknown if the method is static.
    pub(crate) fn member_type(&self, method: &Method, site: Ty) -> MemberType {
        let seen = |ty: &Ty| self.declarations.seen_from(&site, ty);
        let is_generic = !method.type_parameters.is_empty() && !self.declarations.is_raw(&site);
        MemberType {
            method: method.item,
            type_parameters: if is_generic { method.type_parameters.to_vec() } else { Vec::new() },
            parameters: method.parameters.iter().map(seen).collect(),
            result: seen(&method.result),
            site,
        }
    }

    /// The type of an instance method of `ty`, which may inherit it.
    pub(crate) fn member_in(&self, ty: &Ty, method: &Method) -> MemberType {
        self.member_type(method, self.as_super(ty, method.owner).unwrap_or_default())
    }

    /// What turns the type parameters of `other` into those of `one`, if they are the same (JLS 8.4.4).
    pub(crate) fn renaming(
        &mut self,
        one: &MemberType,
        other: &MemberType,
    ) -> Option<Substitution> {
        if one.type_parameters.len() != other.type_parameters.len() {
            return None;
        }
        let pairs = one.type_parameters.iter().zip(&other.type_parameters);
        let renaming: Vec<_> =
            pairs.clone().map(|(&one, &other)| (other, Ty::Param(one))).collect();
        for (&own, &theirs) in pairs {
            let (own, theirs) = (self.bound_in(one, own), self.bound_in(other, theirs));
            if one.would_leak(&own, &theirs) || !self.is_same(&own, &theirs.substitute(&renaming)) {
                return None;
            }
        }
        Some(renaming)
    }

    pub(crate) fn is_subsignature(&mut self, one: &MemberType, other: &MemberType) -> bool {
        let declarations = self.declarations;
        self.has_same_signature(one, other)
            || (one.type_parameters.is_empty()
                && self.has_parameters(one, other, |it| declarations.erasure(it)))
    }

    pub(crate) fn are_override_equivalent(&mut self, one: &MemberType, other: &MemberType) -> bool {
        self.is_subsignature(one, other) || self.is_subsignature(other, one)
    }

    /// The index of the first of these abstract methods that could implement them all.
    pub(crate) fn preferred(&mut self, all: &[MemberType]) -> Option<usize> {
        [Self::has_narrower_result, Self::has_substitutable_result].into_iter().find_map(|fits| {
            all.iter().position(|one| {
                all.iter().all(|other| self.is_subsignature(one, other) && fits(self, one, other))
            })
        })
    }

    /// What `chosen` and each of its `rivals` may throw, in terms of the type parameters of `chosen`.
    pub(crate) fn common_thrown(&mut self, chosen: &MemberType, rivals: &[MemberType]) -> Vec<Ty> {
        let mut common = self.thrown_by(chosen);
        for rival in rivals {
            let theirs = self.thrown_by(rival);
            let theirs: Vec<_> = theirs.iter().map(|it| self.adapted(it, rival, chosen)).collect();
            common = self.shared_exceptions(&common, &theirs);
        }
        common
    }

    /// The exceptions that both lists allow. One that only may be among them is unknown.
    pub(crate) fn shared_exceptions(&mut self, ones: &[Ty], others: &[Ty]) -> Vec<Ty> {
        let mut shared = Vec::new();
        for (ty, list) in
            ones.iter().map(|it| (it, others)).chain(others.iter().map(|it| (it, ones)))
        {
            let found = match self.is_below_any(ty, list) {
                Some(true) => ty.clone(),
                Some(false) => continue,
                None => Ty::Unknown,
            };
            if !shared.contains(&found) {
                shared.push(found);
            }
        }
        shared
    }

    /// Whether `ty` is a subtype of one of `types`, unless something unknown decides that.
    pub(crate) fn is_below_any(&mut self, ty: &Ty, types: &[Ty]) -> Option<bool> {
        self.probe(|solver| {
            if types.iter().any(|it| solver.is_surely_subtype(ty, it)) {
                return Some(true);
            }
            (!types.iter().any(|it| solver.is_subtype(ty, it))).then_some(false)
        })
    }

    fn thrown_by(&self, member: &MemberType) -> Vec<Ty> {
        let declared = thrown(self.declarations.db, member.method);
        declared.iter().map(|it| self.declarations.seen_from(&member.site, it)).collect()
    }

    fn bound_in(&self, member: &MemberType, parameter: Item) -> Ty {
        let declared = Ty::all_of(type_bounds(self.declarations.db, parameter).to_vec());
        self.declarations.seen_from(&member.site, &declared)
    }

    /// A type in the signature of `from`, in terms of the type parameters of `to`.
    fn adapted(&mut self, ty: &Ty, from: &MemberType, to: &MemberType) -> Ty {
        match self.renaming(to, from) {
            Some(renaming) => ty.substitute(&renaming),
            None => self.declarations.erasure(ty),
        }
    }

    fn has_same_signature(&mut self, one: &MemberType, other: &MemberType) -> bool {
        self.renaming(one, other)
            .is_some_and(|renaming| self.has_parameters(one, other, |it| it.substitute(&renaming)))
    }

    fn has_parameters(
        &mut self,
        one: &MemberType,
        other: &MemberType,
        adapt: impl Fn(&Ty) -> Ty,
    ) -> bool {
        let mut pairs = one.parameters.iter().zip(&other.parameters);
        one.parameters.len() == other.parameters.len()
            && pairs.all(|(one, other)| self.is_same(one, &adapt(other)))
    }

    fn has_narrower_result(&mut self, one: &MemberType, other: &MemberType) -> bool {
        let theirs = self.adapted(&other.result, other, one);
        one.result == theirs
            || (!one.result.is_primitive() && self.is_subtype(&one.result, &theirs))
    }

    /// JLS 8.4.5.
    fn has_substitutable_result(&mut self, one: &MemberType, other: &MemberType) -> bool {
        let mut theirs = self.adapted(&other.result, other, one);
        if !self.has_same_signature(one, other) {
            theirs = self.declarations.erasure(&theirs);
        }
        one.result == theirs
            || (!one.result.is_primitive()
                && self.probe(|solver| solver.is_unchecked_subtype(&one.result, &theirs)))
    }
}
