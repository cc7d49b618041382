//! Least upper bounds (JLS 4.10.4).

use scopewell_frontend::hir::{Item, with_stack};

use super::{Solver, limits::Limit};
use crate::typing::{
    declared::ancestors,
    ty::{Bound, MOST_PARTS, Ty},
};

/// A least upper bound can be an infinite type, as that of `Integer` and `String` is. An argument that
/// would repeat one around it is `?`, once it lies this deep.
const LEAST_DEPTH: usize = 2;

/// The state of one least upper bound.
#[derive(Default)]
struct Merging {
    /// The lists of type arguments whose bounds are being worked out, outermost first. Each comes
    /// after the size of its largest, which is quicker to compare.
    open: Vec<(usize, Vec<Ty>)>,
    /// How many wildcards and bounds the result has so far.
    parts: usize,
    is_too_large: bool,
}

impl Solver<'_> {
    /// The types must hold no inference variables.
    pub(crate) fn lub(&mut self, types: &[Ty]) -> Ty {
        let mut merging = Merging::default();
        let lub = self.lub_at(types, &mut merging);
        if merging.is_too_large { self.give_up(Limit::TypeSize) } else { self.within_limit(lub) }
    }

    fn lub_at(&mut self, all: &[Ty], merging: &mut Merging) -> Ty {
        let mut types: Vec<&Ty> = Vec::new();
        for ty in all.iter().filter(|it| **it != Ty::Null) {
            if !types.contains(&ty) {
                types.push(ty);
            }
        }
        match types[..] {
            [] => return Ty::Null,
            [only] => return only.clone(),
            _ => {}
        }
        if let Some(widest) =
            types.iter().find(|it| types.iter().all(|other| self.is_surely_subtype(other, it)))
        {
            return Ty::clone(widest);
        }
        if let Some(bound) = self.shared_bound(&types) {
            return bound;
        }
        if types.iter().any(|it| self.is_open(it)) {
            return Ty::Unknown;
        }
        let element = |ty: &&Ty| match &self.declarations.class_bounds(ty)[..] {
            [Ty::Array(element)] if !element.is_primitive() => Some(Ty::clone(element)),
            _ => None,
        };
        if let Some(elements) = types.iter().map(element).collect::<Option<Vec<_>>>() {
            return Ty::array(self.lub_at(&elements, merging));
        }
        let shared = self.shared_classes(&types);
        let parts: Vec<_> =
            shared.into_iter().map(|class| self.merged(class, &types, merging)).collect();
        self.declarations.glb(parts)
    }

    /// The nearest type variable or array type that bounds all `types`. Unlike the specification, javac
    /// does not erase such a variable.
    fn shared_bound(&mut self, types: &[&Ty]) -> Option<Ty> {
        let mut bound = types[0].clone();
        while matches!(bound, Ty::Param(_) | Ty::Captured(_)) {
            bound = self.declarations.upper_bound(&bound);
            let is_exact = matches!(bound, Ty::Param(_) | Ty::Captured(_) | Ty::Array(_));
            if is_exact && types.iter().all(|it| self.is_surely_subtype(it, &bound)) {
                return Some(bound);
            }
        }
        None
    }

    /// The classes that all `types` extend, without those that another of them extends.
    fn shared_classes(&self, types: &[&Ty]) -> Vec<Item> {
        let declarations = self.declarations;
        let mut shared = Vec::new();
        for bound in declarations.class_bounds(types[0]) {
            let bound = bound.class().and_then(|it| self.anonymous.get(&it)).unwrap_or(&bound);
            let above = match bound.class() {
                Some(class) => &ancestors(declarations.db, class).types[..],
                None => &declarations.known.array_supertypes,
            };
            for class in [bound].into_iter().chain(above).filter_map(Ty::class) {
                let is_new = !shared.iter().any(|&it| declarations.is_subclass(it, class));
                if is_new && types.iter().all(|it| self.as_super(it, class).is_some()) {
                    shared.push(class);
                }
            }
        }
        shared
    }

    fn merged(&mut self, class: Item, types: &[&Ty], merging: &mut Merging) -> Ty {
        // The wildcards in the bounds of variables stay, since each stands for a type of its own.
        let form = |ty: &&Ty| {
            self.declarations.class_bounds(ty).iter().find_map(|it| self.as_super(it, class))
        };
        let forms: Vec<_> = types.iter().filter_map(form).collect();
        let count = forms.iter().map(|it| it.arguments().len()).min().unwrap_or(0);
        let argument = |index| {
            self.common_argument(
                &forms.iter().map(|it| &it.arguments()[index]).collect::<Vec<_>>(),
                merging,
            )
        };
        Ty::Class(class, (0..count).map(argument).collect())
    }

    fn common_argument(&mut self, arguments: &[&Ty], merging: &mut Merging) -> Ty {
        if arguments.iter().all(|it| *it == arguments[0]) {
            return arguments[0].clone();
        }
        for &widest in arguments.iter().filter(|it| matches!(it, Ty::Wildcard(Bound::Super(_)))) {
            if arguments.iter().all(|it| self.is_surely_subtype(&widest.parts()[0], it)) {
                return widest.clone();
            }
        }
        let upper = |it: &&Ty| {
            if it.is_wildcard() { self.declarations.upper_bound(it) } else { Ty::clone(it) }
        };
        let bounds: Vec<_> = arguments.iter().map(upper).collect();
        let size = bounds.iter().map(Ty::size).max().unwrap_or(0);
        let task = (size, bounds.clone());
        let repeats = merging.open.len() >= LEAST_DEPTH && merging.open.contains(&task);
        merging.parts += 2;
        merging.is_too_large |= size.max(merging.parts) > MOST_PARTS;
        if repeats || merging.is_too_large {
            return Ty::Wildcard(Bound::Any);
        }
        merging.open.push(task);
        let bound = with_stack(|| self.lub_at(&bounds, merging));
        merging.open.pop();
        if bound == self.declarations.known.object {
            Ty::Wildcard(Bound::Any)
        } else {
            Ty::extends(bound)
        }
    }
}
