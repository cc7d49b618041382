//! All that diagnostics need to know of one owner, so that its HIR and its types can be freed.

use scopewell_frontend::{
    hir::{Finding, Item, Unit, body_query, has_faulty_text, hir, outline},
    scopes::{declaration_findings, unresolved_findings, unresolved_uses},
    types::infer,
};

use crate::database::Db;

#[derive(Default, PartialEq)]
pub(crate) struct Summary {
    bodies: Vec<Item>,
    of_declarations: Vec<Finding>,
    of_types: Vec<Finding>,
    of_language: Vec<Finding>,
    has_unresolved_names: bool,
    has_faulty_text: bool,
}

/// What is found in the outline and the bodies of one unit.
#[derive(Default, PartialEq)]
pub(super) struct UnitSummary {
    /// By the layers that all languages share.
    pub(super) findings: Vec<Finding>,
    /// By the language's own checks.
    pub(super) of_language: Vec<Finding>,
    /// The owners that are expanded or parsed by themselves, and whose text has a fault.
    pub(super) faulty: Vec<Item>,
}

body_query! {
    #![keep(All)]
    /// Most bodies have nothing to tell, and then this is `None`.
    pub(crate) fn summary(db: &dyn Db, owner: Item) -> Option<Box<Summary>> {
        summarize(db, owner)
    }
}

fn summarize(db: &dyn Db, owner: Item) -> Option<Box<Summary>> {
    let front_end = db.database().front_end(owner.unit(db).language(db));
    let summary = Summary {
        bodies: hir(db, owner).bodies().iter().map(|it| it.item).collect(),
        of_declarations: declaration_findings(db, owner),
        has_unresolved_names: unresolved_uses(db, owner).next().is_some(),
        of_types: infer(db, owner).findings().to_vec(),
        of_language: front_end.findings_in(db, owner),
        has_faulty_text: has_faulty_text(db, owner),
    };
    (summary != Summary::default()).then(|| Box::new(summary))
}

#[salsa::tracked]
pub(super) fn unit_summary(db: &dyn Db, unit: Unit) -> UnitSummary {
    let (mut whole, mut unresolved, mut of_types) =
        (UnitSummary::default(), Vec::new(), Vec::new());
    let mut pending = vec![outline(db, unit)];
    while let Some(owner) = pending.pop() {
        let Some(part) = summary(db, owner) else { continue };
        pending.extend(part.bodies.iter().rev());
        whole.findings.extend_from_slice(&part.of_declarations);
        whole.faulty.extend(part.has_faulty_text.then_some(owner));
        unresolved.extend(part.has_unresolved_names.then_some(owner));
        whole.of_language.extend_from_slice(&part.of_language);
        of_types.extend_from_slice(&part.of_types);
    }
    whole.findings.extend(unresolved_findings(db, &unresolved).into_iter().chain(of_types));
    whole
}
