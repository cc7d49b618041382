//! Which macros are in force where a scope is seen from.

use scopewell_frontend::{
    hir::{Era, Hir, HirId, Local, Unit, is_fragment, preprocessor_of, source_map},
    scopes::NodeKey,
    syntax::TextSize,
};

use crate::database::Db;

/// The era of `unit` at the start of `part`, or at its end if it is a block.
pub(crate) fn era_of(db: &dyn Db, unit: Unit, part: Local<HirId>) -> Option<Era> {
    let preprocessor = preprocessor_of(db, unit)?;
    match is_fragment(db, part.owner.unit(db)) {
        true => preprocessor.era_in_fragment(db, unit, offset_of(db, part)?),
        false => era_of_part(db, NodeKey::new(db, part)),
    }
}

/// Keeps a pass that asks for a scope from depending on positions.
#[salsa::tracked(returns(copy))]
fn era_of_part<'db>(db: &'db dyn Db, part: NodeKey<'db>) -> Option<Era> {
    let Local { owner, id } = part.node(db);
    let unit = Some(owner.unit(db)).filter(|it| it.external(db).is_none())?;
    let preprocessor = preprocessor_of(db, unit)?;
    if owner.home(db).is_none() && id == HirId::Block(Hir::OUTERMOST) {
        return preprocessor.era_at(db, unit, unit, TextSize::new(u32::MAX));
    }
    preprocessor.era_of(db, offset_of(db, Local { owner, id })?)
}

fn offset_of(db: &dyn Db, Local { owner, id }: Local<HirId>) -> Option<Local<TextSize>> {
    let range = source_map(db, owner).range(id)?;
    let offset = match id {
        HirId::Block(_) => range.end().checked_sub(1.into())?,
        _ => range.start(),
    };
    Some(Local { owner, id: offset })
}
