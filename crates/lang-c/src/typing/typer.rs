//! The state of typing one outline or body, and the small part of it that is kept.

use std::{
    cell::{Cell, OnceCell, RefCell},
    sync::Arc,
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{
        Code, DeclId, Finding, Hir, HirId, Item, NodeId, Site, SymbolId, TypeId, Unit, body_query,
        hir, is_fragment,
    },
    scopes::{Bindings, bindings},
    syntax::with_stack,
    types::{Db, Inference},
};

use super::{
    Expr,
    compatibility::Likeness,
    declared::Declared,
    details::Notes,
    enums::Enumerators,
    namesakes::AllNamesakes,
    tags::{Definition, Whereabouts},
    target::{Target, target},
    ty::Ty,
};
use crate::{
    checks,
    constants::Folded,
    dialect::Dialect,
    sharing::tags::is_stand_in,
    unit::{dialect, is_incomplete},
};

/// What other owners and the diagnostics need of one owner. The types of its expressions are not among
/// that, and are worked out again for [one who asks](super::details).
#[derive(Default, PartialEq)]
pub(crate) struct Typed {
    pub(super) inference: Inference,
    pub(crate) check_findings: Vec<Finding>,
    /// By the index of each declaration.
    pub(super) declared: Vec<Declared>,
    pub(super) definitions: FxHashMap<DeclId, Arc<Definition>>,
    /// Those of the enumerators, and of the variables that compilers take for constants.
    pub(super) values: FxHashMap<DeclId, Folded>,
    /// The stand-ins whose definitions it depends on, if the owner lies in a fragment.
    pub(crate) stand_ins_sought: FxHashSet<SymbolId>,
}

body_query! {
    pub(crate) fn typed(db: &dyn Db, owner: Item) -> Typed {
        let typer = Typer::new(db, owner);
        typer.type_all();
        typer.check_and_finish()
    }
}

/// A place in the code of an owner, by the first node or written type that comes there. A struct is
/// complete at one place and not at another.
#[derive(Clone, Copy)]
pub(crate) enum At {
    Node(NodeId),
    Type(TypeId),
    /// After all that can be seen.
    End,
}

/// Each answer is worked out when it is first asked for, and any fault on the way is reported then.
pub(crate) struct Typer<'db> {
    pub(crate) db: &'db dyn Db,
    pub(crate) owner: Item,
    pub(crate) unit: Unit,
    pub(crate) hir: &'db Hir,
    pub(crate) bindings: &'db Bindings,
    pub(crate) target: Target,
    pub(crate) dialect: Dialect,
    sees_all: bool,
    pub(super) expressions: Table<Expr>,
    pub(super) written: Table<Ty>,
    pub(super) declarations: Table<Declared>,
    pub(super) definitions: RefCell<FxHashMap<DeclId, Arc<Definition>>>,
    pub(super) whereabouts: RefCell<FxHashMap<SymbolId, Whereabouts>>,
    pub(super) enumerators: OnceCell<Enumerators<'db>>,
    pub(super) namesakes: OnceCell<AllNamesakes>,
    /// The declaration that gives each `const` variable its value, which may be one of very many.
    pub(crate) definers: RefCell<FxHashMap<SymbolId, Option<SymbolId>>>,
    pub(crate) folded: RefCell<FxHashMap<NodeId, Option<Folded>>>,
    /// For each initializer that must be constant, its values but for the smallest numbers, with the types of their parts.
    pub(crate) early_values: RefCell<FxHashMap<NodeId, Vec<(NodeId, Ty)>>>,
    pub(super) inference: RefCell<Inference>,
    findings: RefCell<Vec<Finding>>,
    /// What only passes ask for. A check keeps none.
    pub(super) notes: Option<RefCell<Notes>>,
}

/// An answer for each part of one arena.
pub(super) struct Table<T> {
    answers: Box<[OnceCell<T>]>,
    is_begun: Box<[Cell<bool>]>,
    /// The answer about a part that needs itself, as `f` does in `int f(char a[sizeof f]) { … }`.
    unknown: T,
}

impl<T: Default> Table<T> {
    fn new(parts: impl Iterator) -> Self {
        let count = parts.size_hint().0;
        Self {
            answers: (0..count).map(|_| OnceCell::new()).collect(),
            is_begun: vec![Cell::new(false); count].into(),
            unknown: T::default(),
        }
    }

    #[inline]
    pub(super) fn get(&self, index: u32, work: impl FnOnce() -> T) -> &T {
        let cell = &self.answers[index as usize];
        match cell.get() {
            Some(known) => known,
            None if self.is_begun[index as usize].replace(true) => &self.unknown,
            None => cell.get_or_init(|| with_stack(work)),
        }
    }

    pub(super) fn into_answers(self) -> impl Iterator<Item = Option<T>> {
        self.answers.into_iter().map(OnceCell::into_inner)
    }
}

impl<'db> Typer<'db> {
    pub(crate) fn new(db: &'db dyn Db, owner: Item) -> Self {
        let unit = owner.unit(db);
        let dialect =
            if unit.external(db).is_some() { Dialect::default() } else { dialect(db, unit) };
        Self::for_target(db, owner, target(db, unit), dialect)
    }

    pub(super) fn for_target(
        db: &'db dyn Db,
        owner: Item,
        target: Target,
        dialect: Dialect,
    ) -> Self {
        let (hir, unit) = (hir(db, owner), owner.unit(db));
        Self {
            db,
            owner,
            unit,
            sees_all: unit.external(db).is_none() && !is_incomplete(db, unit),
            hir,
            bindings: bindings(db, owner),
            target,
            dialect,
            expressions: Table::new(hir.nodes()),
            written: Table::new(hir.types()),
            declarations: Table::new(hir.decls()),
            definitions: RefCell::default(),
            whereabouts: RefCell::default(),
            enumerators: OnceCell::new(),
            namesakes: OnceCell::new(),
            definers: RefCell::default(),
            folded: RefCell::default(),
            early_values: RefCell::default(),
            inference: RefCell::default(),
            findings: RefCell::default(),
            notes: None,
        }
    }

    /// Each arena is gone through in order, so that little is asked for ahead of its turn.
    pub(super) fn type_all(&self) {
        for (id, _) in self.hir.decls() {
            self.declared(id);
            self.own_definition(id);
        }
        self.hir.types().for_each(|(id, _)| _ = self.written(id));
        self.hir.nodes().for_each(|(id, _)| _ = self.expr(id));
    }

    fn check_and_finish(self) -> Typed {
        let mut seen = FxHashSet::default();
        let of_types = self.take_findings(&mut seen);
        let values =
            self.hir.decls().filter_map(|(id, _)| Some((id, self.value_of_decl(id)?))).collect();
        if self.unit.external(self.db).is_none() {
            checks::run(&self);
        }
        let check_findings = self.take_findings(&mut seen);
        let sought = self.whereabouts.take().into_keys();
        let stand_ins_sought = match is_fragment(self.db, self.unit) {
            true => sought.filter(|&it| is_stand_in(self.db, it)).collect(),
            false => FxHashSet::default(),
        };
        let mut inference = self.inference.into_inner();
        of_types.into_iter().for_each(|it| inference.report(it));
        Typed {
            inference,
            check_findings,
            declared: self.declarations.into_answers().map(Option::unwrap_or_default).collect(),
            definitions: self.definitions.into_inner(),
            values,
            stand_ins_sought,
        }
    }

    /// Several names may share one faulty type, and several rules ask for one faulty value.
    fn take_findings(&self, seen: &mut FxHashSet<(Site, Code)>) -> Vec<Finding> {
        let mut findings = self.findings.take();
        findings.retain(|it| seen.insert((it.at, it.code)));
        findings
    }

    pub(crate) fn is_outline(&self) -> bool {
        self.owner.home(self.db).is_none()
    }

    /// Whether all headers are there. If not, a definition or a macro may be in one that is missing.
    pub(crate) fn sees_all(&self) -> bool {
        self.sees_all
    }

    pub(crate) fn compatibility(&self) -> Likeness {
        // A missing header may declare a tag that now seems to belong to one list of parameters.
        if self.sees_all { Likeness::in_dialect(self.dialect) } else { Likeness::CompatibleByTag }
    }

    pub(crate) fn site(&self, at: impl Into<HirId>) -> Site {
        Site::new(self.owner, at.into())
    }

    pub(crate) fn report(&self, finding: Finding) {
        self.findings.borrow_mut().push(finding);
    }

    pub(crate) fn error(&self, code: Code, at: impl Into<HirId>, message: impl Into<String>) {
        self.report(Finding::error(code, self.site(at), message));
    }

    pub(crate) fn warn(&self, code: Code, at: impl Into<HirId>, message: impl Into<String>) {
        self.report(Finding::warning(code, self.site(at), message));
    }

    /// Reports a `type-mismatch`, and gives the unknown type that causes no further error.
    pub(crate) fn mismatch(&self, at: impl Into<HirId>, message: impl Into<String>) -> Ty {
        self.error(Code::TYPE_MISMATCH, at, message);
        Ty::UNKNOWN
    }
}
