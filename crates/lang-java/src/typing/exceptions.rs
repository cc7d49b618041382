//! The exceptions that code can throw (JLS 11.2.1 and 11.2.2). Inference asks this of a lambda's body,
//! and the checks ask it of everything.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        DeclId, Hir, Item, Literal, Modifiers, Name, Node, NodeId, Try, WrittenValue, hir,
        with_stack,
    },
    scopes::bindings,
    types::Db,
};

use super::{
    body::Typed,
    completion::can_complete,
    declared::{Method, Written, class_shape, methods_named},
    solver::Solver,
    ty::Ty,
};
use crate::{
    lombok::{Marker, marks::marker_of},
    tag,
};

/// An exception, and the call, the `throw` or the resource that it comes from. Code that is unknown
/// raises one of an unknown type.
#[derive(Clone)]
pub(crate) struct Raised {
    pub(crate) node: NodeId,
    pub(crate) ty: Ty,
}

/// A walk over some code of one body.
pub(crate) struct Exceptions<'a, 'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: &'db Hir,
    typed: &'a Typed,
    solver: &'a mut Solver<'db>,
    /// What the initializers of an anonymous class throw, by the node that declares it.
    pub(crate) of_classes: FxHashMap<NodeId, Vec<Ty>>,
    /// Each `try` that has been met, with what its resources and its block can throw.
    pub(crate) attempts: Vec<(NodeId, Vec<Ty>)>,
    /// Each lambda and method reference that has been met, with what calling it can throw.
    pub(crate) functions: Vec<(NodeId, Vec<Raised>)>,
    /// What each parameter of a `catch` can hold, unless it is assigned.
    rethrown: FxHashMap<DeclId, Vec<Ty>>,
    raised: Vec<Raised>,
}

impl<'a, 'db> Exceptions<'a, 'db> {
    pub(crate) fn new(owner: Item, typed: &'a Typed, solver: &'a mut Solver<'db>) -> Self {
        let db = solver.declarations.db;
        Self {
            db,
            owner,
            hir: hir(db, owner),
            typed,
            solver,
            of_classes: FxHashMap::default(),
            attempts: Vec::new(),
            functions: Vec::new(),
            rethrown: FxHashMap::default(),
            raised: Vec::new(),
        }
    }

    /// The exceptions that can leave `node`, checked or not.
    pub(crate) fn escaping(&mut self, node: NodeId) -> Vec<Raised> {
        let first = self.raised.len();
        self.walk(node);
        self.raised.split_off(first)
    }

    fn walk(&mut self, node: NodeId) {
        let (hir, typed) = (self.hir, self.typed);
        with_stack(|| match &hir[node] {
            Node::Lambda(lambda) => {
                let raised = self.escaping(lambda.body);
                self.functions.push((node, raised));
            }
            Node::Try(parts) => self.attempt(node, parts),
            other => other.for_each_child(|it| self.walk(it)),
        });
        match &hir[node] {
            &Node::Throw(exception) => self.throw(node, exception),
            &Node::Declare { decl, .. } if let Some(method) = self.cleanup_of(decl) => {
                let ty = type_of_resource(self.db, self.owner, typed, node);
                let thrown = self.thrown_by_call(&ty, method);
                self.raise(node, &thrown)
            }
            Node::Broken(_) => self.raise(node, &[Ty::Unknown]),
            Node::Extension(it) if it.tag == tag::METHOD_REFERENCE => {
                let raised = typed.thrown_by(node).iter().map(|it| Raised { node, ty: it.clone() });
                self.functions.push((node, raised.collect()));
            }
            Node::Call { .. } | Node::Extension(_) => self.raise(node, typed.thrown_by(node)),
            Node::New(new) => {
                let of_class = new.class.and_then(|it| self.of_classes.remove(&it));
                self.raise(node, typed.thrown_by(node));
                self.raise(node, &of_class.unwrap_or_default());
            }
            _ => {}
        }
    }

    /// The method that Lombok's `@Cleanup` calls on `variable` at the end of its scope.
    fn cleanup_of(&self, variable: DeclId) -> Option<Name> {
        let (hir, unit) = (self.hir, self.owner.unit(self.db));
        let is_cleanup = |&it: &_| marker_of(self.db, unit, hir, it) == Some(Marker::Cleanup);
        Some(match hir[hir.annotations(variable).find(is_cleanup)?].arguments[..] {
            [] => Name::new("close"),
            [(_, WrittenValue::Expression(value))]
                if let Node::Literal(Literal::String(name)) = &hir[value] =>
            {
                Name::new(name)
            }
            _ => Name::default(),
        })
    }

    fn raise(&mut self, node: NodeId, types: &[Ty]) {
        self.raised.extend(types.iter().map(|it| Raised { node, ty: self.solver.resolved(it) }));
    }

    fn throw(&mut self, node: NodeId, exception: NodeId) {
        match self.variable_named(exception).and_then(|it| self.rethrown.get(&it)) {
            Some(precise) => self.raise(node, &precise.clone()),
            None if self.is_caught_outside(exception) => self.raise(node, &[Ty::Unknown]),
            None => self.raise(node, &[type_of(self.hir, self.typed, exception)]),
        }
    }

    /// Whether `node` names the parameter of a `catch` around this body's class. What that can hold
    /// depends on the walk of the outer body, which may be waiting for this one.
    fn is_caught_outside(&self, node: NodeId) -> bool {
        let Node::Name(name) = self.hir[node] else { return false };
        let Some(symbol) = bindings(self.db, self.owner)[name].symbol() else { return false };
        let home = symbol.home(self.db);
        let (outer, local) = (hir(self.db, home), symbol.local_of(home));
        let declares =
            |it: NodeId| matches!(outer[it], Node::Declare { decl, .. } if Some(decl) == local);
        home != self.owner
            && outer.nodes().any(
                |(_, it)| matches!(*it, Node::Catch { variable: Some(it), .. } if declares(it)),
            )
    }

    fn attempt(&mut self, node: NodeId, parts: &Try) {
        let first = self.raised.len();
        for &resource in &parts.resources {
            self.walk(resource);
            let thrown =
                self.thrown_by_close(&type_of_resource(self.db, self.owner, self.typed, resource));
            self.raise(resource, &thrown);
        }
        self.walk(parts.body);
        let mut uncaught = self.raised.split_off(first);
        self.attempts.push((node, types_of(&uncaught)));
        for &clause in &parts.catches {
            self.catch(clause, &mut uncaught);
        }
        self.raised.append(&mut uncaught);
        let Some(finally) = parts.finally else { return };
        match can_complete(self.db, self.owner, finally) {
            Some(true) => {}
            Some(false) => self.raised.truncate(first),
            None => self.raised[first..].iter_mut().for_each(|it| it.ty = Ty::Unknown),
        }
        self.walk(finally);
    }

    /// Takes from `uncaught` what the clause catches, and raises what its block does.
    fn catch(&mut self, clause: NodeId, uncaught: &mut Vec<Raised>) {
        let Node::Catch { variable, body } = self.hir[clause] else { return };
        let mut caught = Written::new(self.db, self.owner).types(self.hir.types_in(clause));
        if caught.is_empty() {
            caught.push(Ty::Unknown);
        }
        if let Some(&Node::Declare { decl, .. }) = variable.map(|it| &self.hir[it])
            && !self.is_assigned(decl, body)
        {
            self.rethrown.insert(decl, self.solver.shared_exceptions(&types_of(uncaught), &caught));
        }
        uncaught.retain_mut(|it| {
            let is_caught = self.solver.is_below_any(&it.ty, &caught);
            if is_caught.is_none() {
                it.ty = Ty::Unknown;
            }
            is_caught != Some(true)
        });
        self.walk(body);
    }

    fn is_assigned(&self, variable: DeclId, code: NodeId) -> bool {
        let mut pending = vec![code];
        while let Some(node) = pending.pop() {
            match self.hir[node] {
                Node::Assign { target, .. } if self.variable_named(target) == Some(variable) => {
                    return true;
                }
                ref other => other.for_each_child(|it| pending.push(it)),
            }
        }
        false
    }

    fn variable_named(&self, node: NodeId) -> Option<DeclId> {
        let Node::Name(name) = self.hir[node] else { return None };
        bindings(self.db, self.owner)[name].symbol()?.local_of(self.owner)
    }

    fn thrown_by_close(&mut self, resource: &Ty) -> Vec<Ty> {
        let closeable = self.solver.declarations.known.auto_closeable;
        match closeable.and_then(|it| self.solver.as_super(resource, it)) {
            Some(_) => self.thrown_by_call(resource, Name::new("close")),
            None => vec![Ty::Unknown],
        }
    }

    /// What a call of the method `name` with no arguments throws.
    fn thrown_by_call(&mut self, resource: &Ty, name: Name) -> Vec<Ty> {
        let (db, solver) = (self.db, &mut *self.solver);
        let mut classes: Vec<_> =
            solver.declarations.class_bounds(resource).iter().filter_map(Ty::class).collect();
        classes.extend(classes.first().and_then(|it| solver.anonymous.get(it)?.class()));
        let named = classes
            .iter()
            .flat_map(|&it| &methods_named(db, it, name, solver.declarations.edition).methods);
        let mut methods: Vec<&Method> = named.filter(|it| it.parameters.is_empty()).collect();
        let is_concrete =
            |it: &Method| !it.is(Modifiers::ABSTRACT) && !class_shape(db, it.owner).is_interface();
        match methods.iter().find(|it| is_concrete(it)) {
            Some(&concrete) => methods = vec![concrete],
            None if solver.is_open(resource) => methods.clear(),
            None => {}
        }
        let types: Vec<_> = methods.iter().map(|it| solver.member_in(resource, it)).collect();
        match types.split_first() {
            Some((first, rivals)) => solver.common_thrown(first, rivals),
            None => vec![Ty::Unknown],
        }
    }
}

impl Solver<'_> {
    /// Whether `ty` is a checked exception (JLS 11.1.1), unless something unknown decides that.
    pub(crate) fn is_checked(&mut self, ty: &Ty) -> Option<bool> {
        let known = self.declarations.known;
        let is_unchecked =
            self.is_below_any(ty, &[known.runtime_exception, known.error].map(Ty::raw));
        Some(!is_unchecked? && self.is_below_any(ty, &[Ty::raw(known.throwable)])?)
    }
}

pub(crate) fn type_of_resource(db: &dyn Db, owner: Item, typed: &Typed, resource: NodeId) -> Ty {
    let hir = hir(db, owner);
    let Node::Declare { decl, .. } = hir[resource] else { return type_of(hir, typed, resource) };
    hir[decl].ty.map_or_else(|| typed.inferred_type(decl), |it| Written::new(db, owner).ty(it))
}

fn type_of(hir: &Hir, typed: &Typed, node: NodeId) -> Ty {
    typed.types.get(hir.source_of(node)).cloned().unwrap_or_default()
}

/// Each type once.
pub(crate) fn types_of(raised: &[Raised]) -> Vec<Ty> {
    let mut types = Vec::new();
    for Raised { ty, .. } in raised {
        if !types.contains(ty) {
            types.push(ty.clone());
        }
    }
    types
}
