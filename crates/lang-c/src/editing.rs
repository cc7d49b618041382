//! C's say in completion and renaming.

mod designators;

use scopewell_frontend::{
    EditorRules,
    hir::{Local, NodeId, SymbolId, Unit},
    scopes::Scope,
    syntax::TextSize,
    types::{Db, Type, symbol_type},
};

use crate::{
    C,
    preprocess::{Spot, source},
    vocabulary::kind,
};

impl EditorRules for C {
    /// The members of an anonymous member count as those of the struct or the union around it.
    fn member_holders(&self, db: &dyn Db, ty: &Type, _: Unit) -> Option<Vec<SymbolId>> {
        let Type::Named(outermost) = ty else { return None };
        let (mut holders, mut visited) = (vec![outermost.symbol], 0);
        while let Some(&holder) = holders.get(visited) {
            let members = Scope::owned_by(db, holder).into_iter().flat_map(|it| it.symbols(db));
            for &member in members.filter(|it| it.kind(db) == kind::ANONYMOUS_MEMBER) {
                if let Some(Type::Named(inner)) = symbol_type(db, member)
                    && !holders.contains(&inner.symbol)
                {
                    holders.push(inner.symbol);
                }
            }
            visited += 1;
        }
        Some(holders)
    }

    fn arrow_selects_members(&self) -> bool {
        true
    }

    fn implied_receiver(&self, db: &dyn Db, node: Local<NodeId>) -> Option<Type> {
        designators::receiver_of(db, node)
    }

    fn is_accessible(&self, db: &dyn Db, member: SymbolId, _: Unit) -> bool {
        member.kind(db) != kind::ANONYMOUS_MEMBER
    }

    fn is_no_reference(&self, db: &dyn Db, file: Unit, offset: TextSize) -> bool {
        source(db, file).is_directives_own(Spot::at(db, file, offset).0.word)
    }
}
