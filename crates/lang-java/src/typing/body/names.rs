//! Variables, fields, `this` and `super`, and whatever else can stand before a dot.

use scopewell_frontend::{
    hir::{Category, Item, Local, Modifiers, Node, NodeId, SymbolId, UseId},
    scopes::Resolution,
};
use smallvec::SmallVec;

use super::{Typer, local_type, patterns::declared_type};
use crate::{
    tag,
    typing::{
        declared::{ancestors, class_shape, field_named, field_type, modifiers},
        ty::Ty,
    },
};

#[derive(Clone)]
pub(super) struct Receiver {
    pub(super) ty: Ty,
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Value,
    Type,
    Super,
}

impl Typer<'_> {
    /// The type of a name that scopes have resolved. A type or a package has none.
    pub(super) fn name(&mut self, name: UseId) -> Option<Ty> {
        let Some(symbol) = self.bindings[name].symbol() else { return Some(Ty::Unknown) };
        match self.category_of(symbol) {
            Category::Type | Category::Package => None,
            _ if self.is_wary
                && self.solver.may_be_shadowed(self.owner, &self.hir[name], symbol) =>
            {
                Some(Ty::Unknown)
            }
            Category::Field => Some(symbol.item().map(|it| self.own_field(it)).unwrap_or_default()),
            _ => Some(self.local(symbol)),
        }
    }

    pub(super) fn member(&mut self, receiver: NodeId, name: UseId) -> Option<Ty> {
        let receiver = self.receiver(receiver);
        match (&self.bindings[name], receiver.role) {
            (Resolution::Unknown, Role::Value | Role::Super) => {
                Some(self.field(&receiver.ty, name))
            }
            _ => self.name(name),
        }
    }

    pub(super) fn receiver(&mut self, node: NodeId) -> Receiver {
        let (ty, source) = (self.value(node), self.hir.source_of(node));
        match (self.named_type(source), self.has_tag(source, tag::SUPER)) {
            (Some(ty), _) => Receiver { ty, role: Role::Type },
            (None, is_super) => {
                let role = if is_super { Role::Super } else { Role::Value };
                Receiver { ty: self.with_captured_bounds(ty, source), role }
            }
        }
    }

    /// The members of a type variable are those of its bounds, which each use captures anew.
    fn with_captured_bounds(&self, ty: Ty, node: NodeId) -> Ty {
        if !matches!(ty, Ty::Param(_) | Ty::Captured(_) | Ty::And(_)) {
            return ty;
        }
        match self.declarations.class_bounds(&ty) {
            bounds if bounds.iter().any(Ty::has_wildcards) => {
                Ty::all_of(bounds.iter().map(|it| self.capture(it, node)).collect())
            }
            _ => ty,
        }
    }

    /// Looks `name` up among the fields of `site`.
    pub(super) fn field(&mut self, site: &Ty, name: UseId) -> Ty {
        let classes = self.classes_of(site);
        let mut is_open = self.solver.is_open(site);
        for &class in &classes {
            match field_named(self.db, class, self.hir[name].name) {
                Resolution::NotFound => {}
                Resolution::Unknown => is_open |= !self.solver.anonymous.contains_key(&class),
                found => {
                    self.resolve_as(name, found.clone(), Some(class));
                    self.report_ambiguity(name, found.candidates());
                    return found
                        .symbol()
                        .and_then(|it| it.item())
                        .map(|it| self.field_of(site, it))
                        .unwrap_or_default();
                }
            }
        }
        if !is_open && !self.may_be_newer(&classes, self.hir[name].name, Category::Field) {
            self.report_no_member(name, site, "field");
        }
        Ty::Unknown
    }

    /// The classes whose members a value of type `site` has.
    pub(super) fn classes_of(&self, site: &Ty) -> SmallVec<[Item; 2]> {
        let class = |ty: &Ty| {
            if let Ty::Array(_) = ty { self.declarations.known.array } else { ty.class() }
        };
        let mut classes: SmallVec<_> =
            self.declarations.class_bounds(site).iter().filter_map(class).collect();
        let inferred = classes.first().and_then(|it| self.solver.anonymous.get(it)?.class());
        classes.extend(inferred);
        classes
    }

    /// `this`, or `Outer.this`.
    pub(super) fn this(&mut self, qualifier: Option<NodeId>) -> Ty {
        let class = match qualifier {
            Some(qualifier) => self.receiver(qualifier).ty.class(),
            None => self.classes.first().copied(),
        };
        class.map(|it| self.declarations.own_type(it)).unwrap_or_default()
    }

    /// `super`, `Outer.super` or `Interface.super`.
    pub(super) fn super_type(&mut self, qualifier: Option<NodeId>) -> Ty {
        let own = self.this(qualifier);
        let Some(class) = own.class() else { return Ty::Unknown };
        if qualifier.is_some() && class_shape(self.db, class).is_interface() {
            let this = self.this(None);
            return self.solver.as_super(&this, class).unwrap_or_default();
        }
        let is_class =
            |ty: &&Ty| ty.class().is_some_and(|it| !class_shape(self.db, it).is_interface());
        let above = ancestors(self.db, class);
        let superclass = self
            .solver
            .anonymous
            .get(&class)
            .filter(is_class)
            .or(above.types.first().filter(is_class));
        // An unknown superclass is not among the ancestors, which then start with an interface's `Object`.
        superclass
            .filter(|it| !(above.lacks_superclass && **it == self.declarations.known.object))
            .cloned()
            .unwrap_or_default()
    }

    fn named_type(&self, node: NodeId) -> Option<Ty> {
        match self.hir[node] {
            Node::Name(name) | Node::Member { name, .. } => {
                let symbol = self.bindings[name].symbol()?;
                (self.category_of(symbol) == Category::Type).then(|| self.written.named(name))
            }
            _ => self.has_tag(node, tag::TYPE).then(|| self.written_in(node)),
        }
    }

    fn category_of(&self, symbol: SymbolId) -> Category {
        symbol.kind_from(self.db, (self.owner, self.hir)).category()
    }

    fn local(&mut self, symbol: SymbolId) -> Ty {
        let own = symbol.local_of(self.owner).map(|id| Local { owner: self.owner, id });
        let Some(at) = own.or_else(|| symbol.locate(self.db)) else { return Ty::Unknown };
        if at.owner != self.owner {
            return local_type(self.db, at.owner, at.id);
        }
        match self.hir[at.id].ty {
            Some(written) => self
                .variables
                .entry(at.id)
                .or_insert_with(|| declared_type(&mut self.solver, self.written, written))
                .clone(),
            None => self.inferred_variable(at.id),
        }
    }

    /// The type of a field that is named without a value before it.
    fn own_field(&mut self, field: Item) -> Ty {
        let (declared, db) = (field_type(self.db, field), self.db);
        let Some(owner) = field.container(db).filter(|_| {
            declared.mentions(&mut |it| matches!(it, Ty::Param(_)) || !it.arguments().is_empty())
        }) else {
            return declared.clone();
        };
        let name = field.symbol(db).map(|it| it.name(db)).unwrap_or_default();
        let has_it = |&&class: &&Item| {
            let through = self.solver.anonymous.get(&class).and_then(Ty::class).unwrap_or(class);
            class == owner
                || (field_named(db, through, name).symbol() == field.symbol(db)
                    && (through != owner || !self.has(field, Modifiers::PRIVATE)))
        };
        match self.classes.iter().find(has_it) {
            Some(&class) => self.field_of(&self.declarations.own_type(class), field),
            None => declared.clone(),
        }
    }

    fn field_of(&self, site: &Ty, field: Item) -> Ty {
        let declared = field_type(self.db, field);
        match field.container(self.db).and_then(|it| self.solver.as_super(site, it)) {
            Some(owner)
                if !(self.declarations.is_raw(&owner) && self.has(field, Modifiers::STATIC)) =>
            {
                match self.declarations.seen_from(&owner, declared) {
                    ty if ty == *declared => ty,
                    inferred => self.solver.within_limit(inferred),
                }
            }
            _ => declared.clone(),
        }
    }

    fn has(&self, field: Item, modifier: Modifiers) -> bool {
        modifiers(self.db, field).contains(modifier)
    }
}
