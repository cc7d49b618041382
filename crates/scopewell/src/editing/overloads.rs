//! The functions that a call could reach, whether or not its arguments have chosen one.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    scopes::visible_members,
    types::{supertypes_of, type_parameters_of},
};

use crate::{
    Access, Category, Modifiers, Node, NodeKind, Symbol, SymbolId, Type, Use, distinct::distinct,
};

impl<'db> Use<'db> {
    /// What it may mean, and for a call each other function of its name that it could reach. Those with the
    /// fewest parameters come first.
    ///
    /// ```
    /// let text = "class A { void f(int a, int b) {} void f(long a) { f(1, ); } }";
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("A.java", text)?;
    /// let call = db.file(id).use_at(text.rfind('f').unwrap()).unwrap();
    /// assert_eq!((call.definition(), call.overloads().len()), (None, 2));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn overloads(self) -> Vec<Symbol<'db>> {
        let meant = self.resolution().candidates().to_vec();
        let is_function = |it: &Symbol<'_>| it.kind().category() == Category::Function;
        if self.access() != Access::Call || !meant.iter().all(is_function) {
            return meant;
        }
        let (db, file) = (self.db, self.body().file());
        let rules = file.front_end().editor_rules();
        let container = if self.is_implied() { self.constructed(&meant) } else { self.container() };
        let mut others = match container.map(|it| Symbol::new(db, it)) {
            Some(class) if self.is_implied() => {
                class.owned_scope().map(|it| it.symbols()).unwrap_or_default()
            }
            Some(holder) => {
                let members = visible_members(db, holder.id, self.id.owner).into_iter();
                members.map(|id| Symbol::new(db, id)).collect()
            }
            None => self.scope().resolve(self).candidates().to_vec(),
        };
        let needs_static = self.receiver().is_some_and(names_a_type);
        others.retain(|it| match self.is_implied() {
            true => rules.named_after(db, it.id) == container,
            false => it.name() == self.name(),
        });
        others.retain(|it| !needs_static || it.modifiers().contains(Modifiers::STATIC));
        others.retain(|it| is_function(it) && rules.is_accessible(db, it.id, file.id));
        let overridden =
            FxHashSet::from_iter(others.iter().chain(&meant).flat_map(|it| it.overrides()));
        others.retain(|it| !overridden.contains(it));
        let mut all = distinct(others.into_iter().chain(meant));
        all.sort_by_key(|it| it.ty().and_then(Type::signature).map(|it| it.parameters.len()));
        all
    }

    /// The type that `member` would have here, with the type arguments of the receiver.
    pub(super) fn type_of_member(self, member: Symbol<'_>) -> Option<Type> {
        let (db, holder) = (self.db, member.scope().owner()?.id);
        let (mut pending, mut seen) = (vec![self.receiver()?.ty()?.clone()], FxHashSet::default());
        while let Some(ty) = pending.pop() {
            let Type::Named(named) = ty else { continue };
            let (class, arguments) = (named.symbol.bare(), &named.arguments);
            let argument_for = |parameter: SymbolId| {
                let index =
                    type_parameters_of(db, class).iter().position(|&it| it == parameter.bare());
                arguments.get(index?).cloned()
            };
            if class == holder {
                return Some(member.ty()?.substituted(&argument_for));
            } else if seen.insert(class) {
                pending.extend(
                    supertypes_of(db, class).iter().map(|it| it.substituted(&argument_for)),
                );
            }
        }
        None
    }

    /// The type whose constructor is called.
    fn constructed(self, meant: &[Symbol<'db>]) -> Option<SymbolId> {
        match (meant.first(), self.node()?.ty()) {
            (Some(constructor), _) => Some(constructor.scope().owner()?.id),
            (None, Some(Type::Named(made))) => Some(made.symbol.bare()),
            _ => self.container(),
        }
    }

    fn receiver(self) -> Option<Node<'db>> {
        match self.node()?.kind() {
            NodeKind::Member { receiver, .. } => Some(earlier_link(receiver)),
            _ => None,
        }
    }
}

/// The link of a chain that `node` stands for, or else `node`.
pub(super) fn earlier_link(node: Node<'_>) -> Node<'_> {
    match node.kind() {
        NodeKind::Previous(link) => link,
        _ => node,
    }
}

fn names_a_type(node: Node<'_>) -> bool {
    let (NodeKind::Name(name) | NodeKind::Member { name, .. }) = node.kind() else { return false };
    name.definition().is_some_and(|it| it.kind().category() == Category::Type)
}
