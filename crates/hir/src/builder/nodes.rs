//! Statements, expressions and uses.

use scopewell_syntax::{Ranged, TextRange, ast::AstNode, with_stack};

use super::{Builder, Ident};
use crate::{
    Access, Arm, Literal, Lookup, Modifiers, Node, NodeId, Route, ScopeKind, SymbolId, SymbolKind,
    TypeId, Use, UseId, store::Surroundings,
};

impl Builder<'_> {
    /// Adds a node whose children are already lowered.
    ///
    /// A name that turns out to be assigned, called or have its address taken is marked so here.
    pub fn node(&mut self, node: Node, at: impl Ranged) -> NodeId {
        self.mark_operands(&node);
        let id = self.hir.nodes.alloc(node);
        let hir = &mut self.hir;
        hir.nodes[id].for_each_child(|child| hir.surroundings[child].parent = id);
        hir.nodes[id].uses().iter().for_each(|&name| hir.uses[name].node = Some(id));
        hir.surroundings.push(Surroundings { place: self.place, parent: id });
        if let Node::Label(decl) = hir.nodes[id] {
            let key = (hir[hir[decl].place].block, hir[decl].name);
            hir.rare_mut().labels.entry(key).or_insert(id);
        }
        self.map.nodes.push(at.range());
        id
    }

    /// Like [`node`](Self::node), for one with an operator at which faults may be reported.
    pub fn operation(&mut self, node: Node, operator: impl Ranged, at: impl Ranged) -> NodeId {
        let id = self.node(node, at);
        self.map.operators.push((id, operator.range()));
        id
    }

    /// Gives `node` the types that are written in it, and returns it.
    pub fn with_types(&mut self, node: NodeId, types: impl Into<Box<[TypeId]>>) -> NodeId {
        self.hir.node_types.extend(Some((node, types.into())).filter(|it| !it.1.is_empty()));
        node
    }

    /// Adds a literal.
    pub fn literal(&mut self, literal: Literal, at: impl Ranged) -> NodeId {
        self.node(Node::Literal(literal), at)
    }

    /// Adds a name in an expression.
    pub fn name(&mut self, name: impl Into<Ident>) -> NodeId {
        let ident = name.into();
        let name = self.reference(ident, Lookup::Value, Access::Read);
        self.node(Node::Name(name), ident.range)
    }

    /// Adds the call `whole` of the function `name`, and lowers each argument with `lower`.
    pub fn call_by_name<T>(
        &mut self,
        name: Option<impl Into<Ident>>,
        arguments: impl Iterator<Item = T>,
        whole: &impl AstNode,
        mut lower: impl FnMut(&mut Self, T) -> NodeId,
    ) -> NodeId {
        let callee = self.required_name(name, whole);
        let mut arguments: Vec<_> = arguments.map(|it| with_stack(|| lower(self, it))).collect();
        // A broken argument keeps the checker from counting a list that may have lost some.
        arguments.extend(self.if_broken(whole));
        self.node(Node::Call { callee, arguments: arguments.into() }, whole)
    }

    /// Adds a stand-in for whatever a syntax error directly inside `whole` may have cost it.
    pub fn if_broken(&mut self, whole: &impl AstNode) -> Option<NodeId> {
        (!whole.is_whole()).then(|| self.missing(whole))
    }

    /// Adds a block of statements that is a scope.
    pub fn scoped_block(
        &mut self,
        at: impl Ranged,
        statements: impl FnOnce(&mut Self) -> Vec<NodeId>,
    ) -> NodeId {
        let (statements, scope) = self.scope(ScopeKind::BLOCK, &at, |b| (statements(b), b.block()));
        self.node(Node::Block { statements: statements.into(), scope: Some(scope) }, at)
    }

    /// Lowers an `if`. `parts` gives an arm's condition and body.
    pub fn conditional<Written: Ranged, Test, Body>(
        &mut self,
        (arms, otherwise): (impl Iterator<Item = Written>, Option<Body>),
        parts: impl Fn(&Written) -> (Option<Test>, Option<Body>),
        lower_test: impl Fn(&mut Self, Test) -> NodeId,
        lower_body: impl Fn(&mut Self, Body) -> NodeId,
    ) -> Node {
        let arms = arms.map(|arm| {
            let (test, body) = parts(&arm);
            Arm {
                condition: self.required(test, &arm, &lower_test),
                body: self.required(body, &arm, &lower_body),
            }
        });
        Node::If { arms: arms.collect(), otherwise: otherwise.map(|body| lower_body(self, body)) }
    }

    /// Adds a block of statements that is no scope.
    pub fn plain_block(&mut self, statements: Vec<NodeId>, at: impl Ranged) -> NodeId {
        self.node(Node::Block { statements: statements.into(), scope: None }, at)
    }

    /// Adds a name in an expression, or a stand-in if `whole` has lost it.
    pub fn required_name(&mut self, name: Option<impl Into<Ident>>, whole: impl Ranged) -> NodeId {
        self.required(name, whole, Self::name)
    }

    /// Adds a stand-in for a part that `whole` should have but has not.
    pub fn missing(&mut self, whole: impl Ranged) -> NodeId {
        self.node(Node::Broken(Box::default()), TextRange::empty(whole.range().end()))
    }

    /// Lowers a part of `whole` that the grammar requires, or adds a stand-in if it is absent.
    pub fn required<T>(
        &mut self,
        part: Option<T>,
        whole: impl Ranged,
        lower: impl FnOnce(&mut Self, T) -> NodeId,
    ) -> NodeId {
        match part {
            Some(part) => with_stack(|| lower(self, part)),
            None => self.missing(whole),
        }
    }

    /// Lowers the expression inside the parentheses at `at`, which get no node of their own.
    pub fn parenthesized<T>(
        &mut self,
        inner: Option<T>,
        at: impl Ranged,
        lower: impl FnOnce(&mut Self, T) -> NodeId,
    ) -> NodeId {
        let inner = self.required(inner, &at, lower);
        self.hir.parenthesized.push(inner);
        self.map.nodes[inner] = at.range();
        inner
    }

    /// Adds a use that is looked up by scope. It needs a node or a type to belong to.
    pub fn reference(&mut self, name: impl Into<Ident>, lookup: Lookup, access: Access) -> UseId {
        self.add_use(name.into(), lookup, Route::Scope, access)
    }

    /// Adds a use that, where its name means nothing yet, declares that as a `kind`.
    pub fn use_or_declare(
        &mut self,
        kind: SymbolKind,
        name: impl Into<Ident>,
        lookup: Lookup,
    ) -> UseId {
        let name = name.into();
        let decl = self.declare(kind, name, None);
        self.modify(decl, Modifiers::MENTION | Modifiers::FORWARD);
        let id = self.reference(name, lookup, Access::Mention);
        self.hir.uses[id].may_declare = true;
        id
    }

    /// Adds uses whose symbols are already known, each in the scope at its own offset. Call it last.
    pub(crate) fn settled_uses(&mut self, lookup: Lookup, uses: Vec<(Ident, SymbolId)>) {
        self.map.places.sort_by_key(|&(offset, _)| offset);
        for (name, symbol) in uses {
            let id = self.add_use(name, lookup, Route::Settled, Access::Mention);
            self.hir.uses[id].place = self.map.place_at(name.range.start());
            self.hir.settled.push((id, symbol));
        }
    }

    /// Adds a use after a dot, where `qualifier` is the use before that dot.
    pub fn qualified(
        &mut self,
        qualifier: UseId,
        name: impl Into<Ident>,
        lookup: Lookup,
        access: Access,
    ) -> UseId {
        self.add_use(name.into(), lookup, Route::Qualified(qualifier), access)
    }

    /// Adds a use that the type checker looks up among something's members.
    pub fn member(&mut self, name: impl Into<Ident>, lookup: Lookup, access: Access) -> UseId {
        self.add_use(name.into(), lookup, Route::Member, access)
    }

    /// Like [`member`](Self::member), where `stand_in` is written in place of a name, as `new` is
    /// for a constructor.
    pub fn implied(&mut self, stand_in: impl Into<Ident>, access: Access) -> UseId {
        self.add_use(stand_in.into(), Lookup::Function, Route::Implied, access)
    }

    fn add_use(&mut self, ident: Ident, lookup: Lookup, route: Route, access: Access) -> UseId {
        let (place, follows) = (self.place, self.latest_point);
        let name = Use {
            name: ident.name,
            lookup,
            route,
            access,
            part_access: None,
            is_evaluated: true,
            may_declare: false,
            place,
            follows,
            node: None,
        };
        let id = self.hir.uses.alloc(name);
        self.map.uses.push(ident.range);
        id
    }
}
