//! Relations between types, which may hold inference variables (JLS 18).
//!
//! Asking whether one type is a subtype of another records the bounds that make it so. One table
//! serves a whole body, and an undo log lets overload resolution try a method and take it back.

mod bounds;
mod conversions;
mod functions;
mod glb;
mod limits;
mod lub;
mod member_types;
mod projection;
mod resolution;
mod subtyping;

use std::{cell::Cell, ops::Range};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::Item;

use self::bounds::{Change, Variable};
pub(crate) use self::{
    bounds::{Conflict, Relation},
    conversions::Strictness,
    functions::{Function, Functional},
    limits::Limit,
    member_types::MemberType,
};
use super::{
    declared::{Declarations, ancestors, class_shape},
    ty::Ty,
};

/// The site of the captures that belong to no expression.
const NO_SITE: u32 = u32::MAX;
/// The sites of the captures that last for one question of subtyping, one for each depth of question. No
/// inference variable is bounded by such a capture.
const TRANSIENT_SITES: Range<u32> = NO_SITE - 2 * limits::DEEPEST_QUESTION as u32..NO_SITE;
/// The sites of the captures in the result of a generic call that is the argument of another. javac lets
/// inference equate such a capture with its upper bound.
const YIELDING_SITES: Range<u32> = 1 << 30..1 << 31;

pub(crate) struct Solver<'db> {
    pub(crate) declarations: Declarations<'db>,
    /// The supertypes of the anonymous classes in sight that only inference could tell.
    pub(crate) anonymous: FxHashMap<Item, Ty>,
    /// Set when an answer of yes rests on a type that is unknown.
    pub(crate) has_guessed: bool,
    /// Set when it rests on an unchecked conversion.
    pub(crate) is_unchecked: bool,
    /// Set for good once a raw type has passed for a parameterized one.
    pub(crate) has_passed_raw: bool,
    /// The latest reason why an inference variable can have no type.
    pub(crate) conflict: Option<Conflict>,
    /// The pairs of types whose arguments have been compared for the latest cast.
    pub(super) compared: Vec<[Ty; 2]>,
    variables: Vec<Variable>,
    log: Vec<Change>,
    depth: usize,
    steps: usize,
    met_limit: Cell<Option<Limit>>,
}

impl<'db> Solver<'db> {
    pub(crate) fn new(declarations: Declarations<'db>) -> Self {
        Self {
            declarations,
            anonymous: FxHashMap::default(),
            has_guessed: false,
            is_unchecked: false,
            has_passed_raw: false,
            conflict: None,
            compared: Vec::new(),
            variables: Vec::new(),
            log: Vec::new(),
            depth: 0,
            steps: 0,
            met_limit: Cell::new(None),
        }
    }

    /// The supertype of `ty` whose class is `wanted`.
    pub(crate) fn as_super(&self, ty: &Ty, wanted: Item) -> Option<Ty> {
        let known = self.declarations.known;
        match ty {
            Ty::Class(class, _) => match self.anonymous.get(class).filter(|_| *class != wanted) {
                Some(supertype) => self.as_super(supertype, wanted),
                None => self.declarations.class_as(ty, wanted),
            },
            Ty::Array(_) => known
                .array_supertypes
                .iter()
                .chain([&known.object])
                .find(|it| it.class() == Some(wanted))
                .cloned(),
            Ty::Param(_) | Ty::Captured(_) | Ty::And(_) => {
                let bounds = self.declarations.class_bounds(ty);
                bounds
                    .iter()
                    .find_map(|it| self.as_super(&self.declarations.capture(it, NO_SITE), wanted))
            }
            _ => None,
        }
    }

    /// Whether `ty` may have supertypes that are unknown.
    pub(crate) fn is_open(&self, ty: &Ty) -> bool {
        self.declarations.class_bounds(ty).iter().any(|bound| match bound {
            Ty::Class(class, _) => match self.anonymous.get(class) {
                Some(supertype) => self.is_open(supertype),
                None => ancestors(self.declarations.db, *class).is_open,
            },
            other => other.is_unknown(),
        })
    }

    /// Whether `ty` may be any type at all, such as an array or a box.
    pub(crate) fn may_be_anything(&self, ty: &Ty) -> bool {
        self.declarations.class_bounds(ty).iter().any(Ty::is_unknown)
    }

    /// Whether the class or array type `ty` may extend `wanted` through a supertype that is unknown.
    fn may_extend(&self, ty: &Ty, wanted: Item) -> bool {
        let (db, Some(class)) = (self.declarations.db, ty.class()) else { return ty.is_unknown() };
        if let Some(supertype) = self.anonymous.get(&class) {
            return self.may_extend(supertype, wanted);
        }
        if self.declarations.may_gain_supertype(class, wanted) {
            return true;
        }
        let above = ancestors(db, class);
        above.is_open
            && (above.lacks_superclass || class_shape(db, wanted).is_interface())
            && !self.declarations.known.is_final(wanted)
            && !self.declarations.is_subclass(wanted, class)
    }
}
