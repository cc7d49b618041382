//! The types of one body, and the meaning of each name in it that depends on them.
//!
//! Every expression is analysed once, into a [`Shape`]. Most shapes are plain types. The rest depend
//! on where the expression stands (JLS 15.2): overload resolution tries them against each candidate
//! without analysing them again, and [`agenda`] completes them once their target is known.

mod agenda;
mod applicability;
mod calls;
mod candidates;
mod choices;
mod creation;
mod expressions;
mod fitting;
mod lambdas;
mod limits;
mod misfits;
mod names;
mod operators;
mod overloads;
mod patterns;
mod presumptions;
mod reference_search;
mod references;
mod reports;
mod shape;
mod signatures;
mod specificity;
mod statements;
mod throws;
mod unfinished;
mod variables;

use std::{cell::RefCell, collections::BTreeMap};

use la_arena::ArenaMap;
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{DeclId, Hir, Item, NodeId, Tag, UseId, body_query, hir},
    scopes::{Bindings, Resolution, bindings},
    types::{Db, Folder, Inference},
};

pub(super) use self::signatures::callee_types;
use self::{shape::Shape, signatures::ParameterTypes};
use super::{
    declared::{
        Declarations, Written, class_shape, cyclic_bounds, enclosing_classes, huge_ancestors,
    },
    solver::Solver,
    ty::Ty,
    unread::unread_classes,
};
use crate::vocabulary::form;

#[derive(Default, PartialEq)]
pub(crate) struct Typed {
    pub(crate) names: Inference,
    /// Before capture. A chain has no entry of its own: its last link has.
    pub(crate) types: ArenaMap<NodeId, Ty>,
    pub(crate) conversions: Vec<(NodeId, Ty)>,
    /// The variables whose types are not written.
    locals: FxHashMap<DeclId, Ty>,
    pub(crate) anonymous: FxHashMap<Item, Ty>,
    /// The calls that gather their last arguments into an array, with its element type.
    pub(crate) gathered: BTreeMap<NodeId, Ty>,
    /// The calls whose method is only [presumed](presumptions), so that no check may rest on it.
    pub(crate) presumed: FxHashSet<UseId>,
    thrown: FxHashMap<NodeId, Vec<Ty>>,
    allowed: FxHashMap<NodeId, Vec<Ty>>,
}

impl Typed {
    /// What the method of a call, a `new` or a method reference throws there.
    pub(crate) fn thrown_by(&self, node: NodeId) -> &[Ty] {
        self.thrown.get(&node).map_or(&[], |it| it)
    }

    /// What its function lets a lambda or a method reference throw.
    pub(crate) fn allowed_in(&self, node: NodeId) -> &[Ty] {
        self.allowed.get(&node).map_or(&[], |it| it)
    }

    pub(crate) fn has_throwing_call(&self) -> bool {
        !self.thrown.is_empty()
    }

    /// The type of a variable whose type is not written.
    pub(crate) fn inferred_type(&self, variable: DeclId) -> Ty {
        self.locals.get(&variable).cloned().unwrap_or_default()
    }
}

body_query! {
    // Few bodies ask for the types of another.
    #![keep(Few)]
    pub(crate) fn infer(db: &dyn Db, owner: Item) -> Typed {
        type_body(db, owner)
    }
}

fn type_body(db: &dyn Db, owner: Item) -> Typed {
    let mut typed = type_code(db, owner);
    let unread = unread_classes(db, owner, typed.types.iter());
    for finding in
        [cyclic_bounds(db, owner), huge_ancestors(db, owner), unread].into_iter().flatten()
    {
        typed.names.report(finding);
    }
    typed
}

fn type_code(db: &dyn Db, owner: Item) -> Typed {
    if hir(db, owner).nodes().next().is_none() {
        return Typed::default();
    }
    Typer::best_run(db, owner, None).finish()
}

/// The types of a body without any [presumption](presumptions), if [`infer`] may have made one.
pub(crate) fn infer_warily(db: &dyn Db, owner: Item) -> Option<Typed> {
    let wary = Typer::run(db, owner, true, None);
    wary.may_have_presumed().then(|| wary.finish())
}

/// The type of a variable or a parameter of `owner`.
pub(crate) fn local_type(db: &dyn Db, owner: Item, decl: DeclId) -> Ty {
    match hir(db, owner)[decl].ty {
        Some(written) => {
            patterns::declared_type(&mut solver_for(db, owner), Written::new(db, owner), written)
        }
        None => infer(db, owner).inferred_type(decl),
    }
}

/// The supertype of an anonymous class that only inference can tell.
pub(crate) fn inferred_supertype(db: &dyn Db, class: Item) -> Ty {
    let found = class.home(db).and_then(|home| infer(db, home).anonymous.get(&class));
    found.cloned().unwrap_or_default()
}

/// A solver that knows the supertypes of the anonymous classes around `item`.
pub(crate) fn solver_for(db: &dyn Db, item: Item) -> Solver<'_> {
    let mut solver = Solver::new(Declarations::around(db, item));
    let inferred =
        enclosing_classes(db, item).filter(|&it| class_shape(db, it).form == form::INFERRED_CLASS);
    let supertype =
        |class: Item| Some((class, infer(db, class.home(db)?).anonymous.get(&class)?.clone()));
    solver.anonymous.extend(inferred.filter_map(supertype));
    solver
}

struct Typer<'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: &'db Hir,
    bindings: &'db Bindings,
    written: Written<'db>,
    declarations: Declarations<'db>,
    /// The classes around the body, innermost first.
    classes: Vec<Item>,
    /// The `return`s of each lambda, and the `yield`s of each switch expression.
    results: FxHashMap<NodeId, Vec<NodeId>>,
    /// The written types of the body's variables that have been used so far.
    variables: FxHashMap<DeclId, Ty>,
    /// The variables declared with `var` whose initializers are being typed.
    unfinished: FxHashSet<DeclId>,
    /// The expressions that have been reported for not fitting where they stand.
    misfits: FxHashSet<NodeId>,
    constants: RefCell<Folder<'db>>,
    suggestions_left: usize,
    limits: limits::ReportedLimits,
    /// See [`presumptions`].
    is_wary: bool,
    /// Whether the module is built for a newer JDK than the user's.
    lacks_api: bool,
    has_presumed_no_raw_type: bool,
    /// They are gathered only if they are asked for.
    parameter_types: Option<ParameterTypes>,
    solver: Solver<'db>,
    out: Typed,
}

impl<'db> Typer<'db> {
    /// Types the body, and again warily if that gives fewer faults.
    fn best_run(db: &'db dyn Db, owner: Item, parameter_types: Option<ParameterTypes>) -> Self {
        let usual = Self::run(db, owner, false, parameter_types.clone());
        if usual.fault_count() > 0 && usual.may_have_presumed() {
            let wary = Self::run(db, owner, true, parameter_types);
            if wary.fault_count() < usual.fault_count() {
                return wary;
            }
        }
        usual
    }

    fn run(
        db: &'db dyn Db,
        owner: Item,
        is_wary: bool,
        parameter_types: Option<ParameterTypes>,
    ) -> Self {
        let (hir, solver) = (hir(db, owner), solver_for(db, owner));
        let mut typer = Typer {
            db,
            owner,
            hir,
            bindings: bindings(db, owner),
            written: Written::new(db, owner),
            declarations: solver.declarations,
            classes: enclosing_classes(db, owner).collect(),
            results: statements::results(hir),
            variables: FxHashMap::default(),
            unfinished: FxHashSet::default(),
            misfits: FxHashSet::default(),
            constants: RefCell::new(Folder::new(db, owner)),
            suggestions_left: reports::MOST_SUGGESTIONS,
            limits: limits::ReportedLimits::default(),
            is_wary,
            lacks_api: solver.declarations.lacks_api(),
            has_presumed_no_raw_type: false,
            parameter_types,
            solver,
            out: Typed {
                types: ArenaMap::with_capacity(hir.nodes().size_hint().0),
                ..Typed::default()
            },
        };
        typer.roots();
        typer
    }

    fn finish(self) -> Typed {
        Typed { anonymous: self.solver.anonymous, ..self.out }
    }

    fn fault_count(&self) -> usize {
        self.out.names.findings().len()
    }

    fn has_tag(&self, node: NodeId, tag: Tag) -> bool {
        self.hir[node].tag() == Some(tag)
    }

    /// The type of an expression that is complete, before capture.
    fn recorded(&self, node: NodeId) -> Ty {
        self.out.types.get(self.hir.source_of(node)).cloned().unwrap_or_default()
    }

    /// The shape of an expression whose type is `ty` wherever it stands.
    fn settled(&mut self, node: NodeId, ty: Ty) -> Shape<'db> {
        let captured = self.capture(&ty, node);
        self.out.types.insert(node, ty);
        Shape::Value(Some(node), captured)
    }

    fn capture(&self, ty: &Ty, node: NodeId) -> Ty {
        self.declarations.capture(ty, node.into_raw().into_u32())
    }

    fn resolve(&mut self, name: UseId, item: Item, container: Option<Item>) {
        let resolution = item.symbol(self.db).map_or(Resolution::Unknown, Resolution::Found);
        self.resolve_as(name, resolution, container);
    }

    fn resolve_as(&mut self, name: UseId, resolution: Resolution, container: Option<Item>) {
        self.out.names.resolve(name, resolution, container.and_then(|it| it.symbol(self.db)));
    }
}
