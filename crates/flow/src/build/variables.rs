//! The steps that declare, read and write.

use scopewell_hir::{
    Access, Category, DeclId, Extension, Local, Modifiers, Node, NodeId, SymbolId, UseId,
};
use scopewell_types::{access_of, selects_own_part};

use super::Builder;
use crate::{Action, Variable, graph::VariableData};

impl Builder<'_> {
    pub(super) fn declaration(&mut self, node: NodeId, decl: DeclId, initializer: Option<NodeId>) {
        if self.hir[decl].kind.category() == Category::Type {
            return self.copy_into_class(node, decl);
        }
        let variable = self.variable(decl);
        // A static local has its value before the program starts.
        if variable.is_none() && self.hir[decl].modifiers.contains(Modifiers::STATIC) {
            return;
        }
        if variable.is_some() {
            self.add_step(Action::Declare, node, None, variable);
        }
        if let Some(value) = initializer {
            self.evaluate(value);
            self.add_step(Action::Write, node, None, variable);
        }
    }

    /// Walks a node that, if it is a declaration, gets its value from the construct around it.
    pub(super) fn bind(&mut self, node: NodeId) {
        match self.hir[node] {
            Node::Declare { decl, initializer: None } => {
                let variable = self.variable(decl);
                self.add_step(Action::Bind, node, None, variable);
            }
            _ => self.evaluate(node),
        }
    }

    /// Adds the step of a name or a member. A store is added by the node that makes it.
    pub(super) fn access(&mut self, node: NodeId, name: UseId) {
        let (at, variable) = (Local { owner: self.owner, id: name }, self.variable_named(name));
        let action = match access_of(self.db, at) {
            Access::Read | Access::ReadWrite if !self.may_be_value(name) => Action::Evaluate,
            Access::Read | Access::ReadWrite if selects_own_part(self.db, at) => Action::ReadPart,
            Access::Read | Access::ReadWrite => Action::Read,
            // What is called is a value that the variable holds.
            Access::Call if variable.is_some() => Action::Read,
            Access::Address | Access::Decay => Action::Address,
            Access::Write | Access::Call | Access::Mention => return,
            _ => Action::Evaluate,
        };
        let variable = variable.filter(|_| action != Action::Evaluate);
        if let Some(variable) = variable {
            self.graph.variables[variable.index()].is_addressed |= action == Action::Address;
            self.note_use_in_lambda(variable);
        }
        self.add_step(action, node, Some(name), variable);
    }

    /// Adds the steps by which `node` stores into `target`, and so into whatever that is a part of.
    pub(super) fn store(&mut self, node: NodeId, target: NodeId) {
        let name = self.hir.name_behind(target);
        self.write(Action::Write, node, name);
        let mut part = target;
        while let Some(whole) = self.hir[self.hir.source_of(part)].selects_from() {
            if let Some(id) = self.hir.name_behind(whole) {
                if !access_of(self.db, Local { owner: self.owner, id }).writes() {
                    return;
                }
                self.write(Action::WritePart, node, Some(id));
            }
            part = whole;
        }
    }

    /// Adds what an extension does with the children that it stores into and with its own names.
    pub(super) fn own_steps(&mut self, node: NodeId, extension: &Extension) {
        let called = extension.uses.iter().copied().find(|&it| self.hir[it].access == Access::Call);
        self.add_step(
            if called.is_some() { Action::Call } else { Action::Evaluate },
            node,
            called,
            None,
        );
        for &name in &extension.uses {
            if self.variable_named(name).is_some() {
                self.access(node, name);
                if self.hir[name].access.writes() {
                    self.write(Action::Write, node, Some(name));
                }
            }
        }
        for &child in &extension.children {
            if self.is_marked_as_written(child) {
                self.store(node, child);
            }
        }
    }

    fn is_marked_as_written(&self, operand: NodeId) -> bool {
        if let Some(name) = self.hir.name_behind(operand) {
            return self.hir[name].access.writes();
        }
        let whole_of = |&part: &NodeId| self.hir[self.hir.source_of(part)].selects_from();
        let name =
            std::iter::successors(Some(operand), whole_of).find_map(|it| self.hir.name_behind(it));
        name.and_then(|it| self.hir[it].part_access).is_some_and(Access::writes)
    }

    fn write(&mut self, action: Action, node: NodeId, name: Option<UseId>) {
        let variable = name.and_then(|it| self.variable_named(it));
        if let Some(variable) = variable {
            self.note_use_in_lambda(variable);
        }
        self.add_step(action, node, name, variable);
    }

    /// A name before a dot may turn out to be a type or a package.
    fn may_be_value(&self, name: UseId) -> bool {
        let kind = |it: SymbolId| it.kind_from(self.db, (self.owner, self.hir));
        self.bindings[name].symbol().is_none_or(|it| kind(it).category().is_value())
    }

    pub(super) fn variable_named(&mut self, name: UseId) -> Option<Variable> {
        self.variable(self.bindings[name].symbol()?.local_of(self.owner)?)
    }

    /// The variable that `decl` is, if each run of this body has its own.
    pub(super) fn variable(&mut self, id: DeclId) -> Option<Variable> {
        let decl = &self.hir[id];
        let is_local = matches!(decl.kind.category(), Category::Variable | Category::Parameter)
            && decl.item.is_none()
            && !decl.modifiers.intersects(Modifiers::STATIC | Modifiers::EXTERN);
        let all = &mut self.graph.variables;
        is_local.then(|| {
            *self.variables.entry(id).or_insert_with(|| {
                all.push(VariableData { decl: id, is_addressed: false, is_captured: false });
                Variable(all.len() as u32 - 1)
            })
        })
    }
}
