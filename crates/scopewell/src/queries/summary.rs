//! All that diagnostics need to know of one owner, so that its HIR and its types can be freed.

use scopewell_frontend::{
    hir::{Finding, Item, Unit, body_query, fragments_in, has_faulty_text, hir, outline},
    scopes::{
        clash_findings, declaration_findings, misuse_findings, unresolved_findings, unresolved_uses,
    },
    types::infer,
};

use crate::database::Db;

#[derive(Default, PartialEq)]
pub(crate) struct Summary {
    bodies: Vec<Item>,
    of_scopes: Vec<Finding>,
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
        of_scopes: [declaration_findings(db, owner), misuse_findings(db, owner)].concat(),
        has_unresolved_names: unresolved_uses(db, owner).next().is_some(),
        of_types: infer(db, owner).findings().to_vec(),
        of_language: front_end.findings_in(db, owner),
        has_faulty_text: has_faulty_text(db, owner),
    };
    (summary != Summary::default()).then(|| Box::new(summary))
}

#[salsa::tracked]
pub(super) fn unit_summary(db: &dyn Db, unit: Unit) -> UnitSummary {
    let own = gather(db, unit);
    let shared = fragments_in(db, unit).iter().flat_map(|&it| owners_with_findings(db, it));
    let (mut whole, mut unresolved, mut of_types) =
        (UnitSummary::default(), Vec::new(), Vec::new());
    for &owner in shared.chain(&own) {
        let Some(part) = summary(db, owner) else { continue };
        whole.findings.extend_from_slice(&part.of_scopes);
        whole.faulty.extend(part.has_faulty_text.then_some(owner));
        unresolved.extend(part.has_unresolved_names.then_some(owner));
        whole.of_language.extend_from_slice(&part.of_language);
        of_types.extend_from_slice(&part.of_types);
    }
    whole.findings.extend(clash_findings(db, unit));
    whole.findings.extend(unresolved_findings(db, unit, &unresolved).into_iter().chain(of_types));
    whole
}

/// Spares each unit a look at each function of its headers.
#[salsa::tracked(returns(deref))]
fn owners_with_findings(db: &dyn Db, fragment: Unit) -> Vec<Item> {
    gather(db, fragment)
}

/// The outline and the bodies of `unit` that have something to tell, in order.
fn gather(db: &dyn Db, unit: Unit) -> Vec<Item> {
    let (mut found, mut pending) = (Vec::new(), vec![outline(db, unit)]);
    while let Some(owner) = pending.pop() {
        let Some(part) = summary(db, owner) else { continue };
        pending.extend(part.bodies.iter().rev());
        found.extend(part.tells_something().then_some(owner));
    }
    found
}

impl Summary {
    fn tells_something(&self) -> bool {
        let lists = [&self.of_scopes, &self.of_types, &self.of_language];
        self.has_unresolved_names || self.has_faulty_text || lists.iter().any(|it| !it.is_empty())
    }
}
