//! `new`, `this(…)`, `super(…)` and enum constants (JLS 8.8.7.1, 8.9.1 and 15.9).

use std::rc::Rc;

use scopewell_frontend::{
    hir::{Extension, Item, Lookup, Modifiers, New, Node, NodeId, TypeId, UseId},
    scopes::{NameRef, Resolution, member_of},
};

use super::{
    Typer,
    calls::Invocation,
    candidates::{Candidate, Candidates},
    names::{Receiver, Role},
    shape::{OpenCall, Shape},
};
use crate::{
    project::is_of_jdk,
    tag,
    typing::{
        declared::{class_shape, constructors},
        ty::Ty,
    },
    vocabulary::form,
};

/// What a `new` makes. With a diamond, the class's own type parameters stand in its type.
#[derive(Clone, Default)]
pub(super) struct Made {
    pub(super) ty: Ty,
    pub(super) is_diamond: bool,
}

impl<'db> Typer<'db> {
    /// An enum constant has no type written in it.
    pub(super) fn creation(&mut self, node: NodeId, new: &'db New) -> Shape<'db> {
        let class = new.class.and_then(|it| match self.hir[it] {
            Node::Declare { decl, .. } => self.hir[decl].item,
            _ => None,
        });
        let mut types = self.hir.types_in(node);
        let written = types.split_off_first().copied();
        let outer = new.outer.map(|it| self.value(it));
        let made = match (written, &outer, new.uses.get(1)) {
            (Some(written), Some(outer), Some(&name)) => self.made_inside(outer, name, written),
            (Some(written), ..) => self.made(written),
            (None, ..) => Made { ty: self.this(None), is_diamond: false },
        };
        let arguments = &new.arguments;
        let Some(&name) = new.uses.first() else { return self.broken(node, arguments) };
        let type_arguments = self.written.types(types);
        let call = Invocation {
            node,
            name,
            arguments,
            type_arguments: &type_arguments,
            class: class.filter(|_| made.is_diamond),
        };
        let shape = self.construct(call, &made, class.is_some());
        match class.filter(|_| !made.is_diamond && !made.ty.is_unknown()) {
            Some(class) => {
                self.solver.anonymous.extend(outer.map(|_| (class, made.ty)));
                self.settled(node, Ty::raw(Some(class)))
            }
            None if made.is_diamond && matches!(shape, Shape::Value(_, Ty::Unknown)) => {
                let unknown: Vec<_> =
                    self.diamond(&made).iter().map(|&it| (it, Ty::Unknown)).collect();
                let ty = made.ty.substitute(&unknown);
                self.solver.anonymous.extend(class.map(|it| (it, ty.clone())));
                self.settled(node, ty)
            }
            None if made.is_diamond => shape,
            None => self.settled(node, made.ty),
        }
    }

    /// `this(…)`, `super(…)` or `outer.super(…)`.
    pub(super) fn constructor_call(&mut self, node: NodeId, call: &'db Extension) -> Shape<'db> {
        let mut arguments = &call.children[..];
        if call.tag == tag::OUTER_SUPER_CALL
            && let Some(&outer) = arguments.split_off_first()
        {
            self.value(outer);
        }
        let ty = if call.tag == tag::THIS_CALL { self.this(None) } else { self.super_type(None) };
        let Some(&name) = call.uses.first() else { return self.broken(node, arguments) };
        let type_arguments = &self.written.types(self.hir.types_in(node));
        let call = Invocation { node, name, arguments, type_arguments, class: None };
        self.construct(call, &Made { ty, is_diamond: false }, true);
        self.settled(node, Ty::Void)
    }

    /// An heir of the class may call its protected constructors.
    pub(super) fn constructors_of(&self, made: &Made, is_heir: bool) -> Candidates<'db> {
        let Some(class) = made.ty.class() else {
            return Candidates { is_open: true, ..Candidates::default() };
        };
        let (overloads, diamond) =
            (constructors(self.db, class, self.declarations.edition), self.diamond(made));
        let candidate = |method| Candidate {
            diamond,
            result: Some(made.ty.clone()),
            ..Candidate::new(method, Some(made.ty.clone()))
        };
        let mut all = Candidates {
            all: overloads.methods.iter().map(candidate).collect(),
            is_open: overloads.is_open || (self.lacks_api && is_of_jdk(self.db, class)),
            ..Candidates::default()
        };
        let protected = all
            .all
            .extract_if(.., |it| is_heir && it.method.is(Modifiers::PROTECTED))
            .collect::<Vec<_>>();
        self.keep_accessible(&mut all, &Receiver { ty: Ty::Unknown, role: Role::Value });
        all.all.extend(protected);
        all
    }

    /// `class` with a diamond, as a member of `outer`.
    pub(super) fn with_diamond(&self, class: Item, outer: Option<Ty>) -> Made {
        let shape = class_shape(self.db, class);
        let own = shape.parameters[shape.outer_count..].iter().map(|&it| Ty::Param(it)).collect();
        Made { ty: self.written.apply(class, || outer, own), is_diamond: true }
    }

    fn construct(&mut self, call: Invocation<'_>, made: &Made, is_heir: bool) -> Shape<'db> {
        let is_interface =
            made.ty.class().is_some_and(|it| class_shape(self.db, it).is_interface());
        if !(is_interface && made.is_diamond && call.arguments.is_empty()) {
            let object = Made { ty: self.declarations.known.object.clone(), is_diamond: false };
            let class = if is_interface { &object } else { made };
            return self.invoke(call, &self.constructors_of(class, is_heir));
        }
        let mut substitution = Vec::new();
        let variables = self.solver.open(self.diamond(made), &mut substitution);
        let result = made.ty.substitute(&substitution);
        let Invocation { node, class, .. } = call;
        Shape::Call(Rc::new(OpenCall {
            node,
            result,
            thrown: Vec::new(),
            variables,
            arguments: Vec::new(),
            is_poly: true,
            is_erased: false,
            class,
        }))
    }

    fn diamond(&self, made: &Made) -> &'db [Item] {
        let shape = made.ty.class().filter(|_| made.is_diamond).map(|it| class_shape(self.db, it));
        shape.map_or(&[], |it| &it.parameters[it.outer_count..])
    }

    fn made(&self, written: TypeId) -> Made {
        match self.written.extension(written) {
            Some((form::GENERIC, &[class])) => self
                .written
                .class_and_outer(class)
                .map(|(class, outer)| self.with_diamond(class, outer))
                .unwrap_or_default(),
            _ => Made { ty: self.written.ty(written), is_diamond: false },
        }
    }

    fn made_inside(&mut self, outer: &Ty, name: UseId, written: TypeId) -> Made {
        let Some(class) = self.inner_class(outer, name) else { return Made::default() };
        let outer = class.container(self.db).and_then(|it| self.solver.as_super(outer, it));
        match self.written.extension(written).map(|(_, parts)| &parts[1..]) {
            Some([]) => self.with_diamond(class, outer),
            own => Made {
                ty: self.written.apply(
                    class,
                    || outer,
                    self.written.types(own.unwrap_or_default()),
                ),
                is_diamond: false,
            },
        }
    }

    fn inner_class(&mut self, outer: &Ty, name: UseId) -> Option<Item> {
        let wanted = NameRef { name: self.hir[name].name, lookup: Lookup::Type };
        let look = |class: Item| Some((class, member_of(self.db, class.symbol(self.db)?, wanted)));
        let found = self
            .classes_of(outer)
            .into_iter()
            .filter_map(look)
            .find(|it| it.1 != Resolution::NotFound);
        let Some((container, resolution)) = found else {
            if !self.solver.is_open(outer) {
                self.report_no_member(name, outer, "class");
            }
            return None;
        };
        self.report_ambiguity(name, resolution.candidates());
        self.resolve_as(name, resolution.clone(), Some(container));
        resolution.symbol()?.item()
    }
}
