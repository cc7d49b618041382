//! 6.7 and 6.2.2: the declarations of one name must agree in their types and their linkage.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Code, Decl, Finding, Modifiers, SymbolId, SymbolKind},
    scopes::{UnitScope, first_declaration},
    types::Db,
};

use crate::{
    typing::{
        Typer,
        compatibility::{Likeness, composite},
        declared::Declared,
        items::{declaration_of, declarations_in},
        ty::{Function, Prototype, Ty},
    },
    vocabulary::kind,
};

/// One declaration of a variable, a function or a typedef name.
#[derive(Clone, PartialEq)]
pub(super) struct Said {
    pub(super) symbol: SymbolId,
    pub(super) ty: Ty,
    pub(super) modifiers: Modifiers,
}

impl Said {
    pub(super) fn new(symbol: SymbolId, declared: &Declared) -> Self {
        Self { symbol, ty: declared.ty.clone(), modifiers: declared.modifiers }
    }

    /// Whether it is a function's definition in the style of K&R, whose parameters have no types here.
    fn is_old_definition(&self) -> bool {
        !self.modifiers.contains(Modifiers::FORWARD) && self.lacks_prototype()
    }

    fn lacks_prototype(&self) -> bool {
        self.ty.as_function().is_some_and(|it| it.prototype == Prototype::Absent)
    }

    /// Takes in a `later` declaration, or says why that does not go with this one.
    pub(super) fn join(
        &mut self,
        db: &dyn Db,
        later: &Self,
        likeness: Likeness,
    ) -> Option<Finding> {
        let Some(fault) = self.fault_of(db, later, likeness) else {
            self.ty = composite(&self.ty, &later.ty);
            if later.is_old_definition() && self.lacks_prototype() {
                (self.ty, self.modifiers) = (later.ty.clone(), self.modifiers - Modifiers::FORWARD);
            }
            return None;
        };
        let message = format!("`{}` {fault}", later.symbol.name(db));
        Some(
            Finding::error(Code::REDECLARED, later.symbol, message)
                .with_label(self.symbol, "it is first declared here"),
        )
    }

    fn fault_of(&self, db: &dyn Db, later: &Self, likeness: Likeness) -> Option<String> {
        let has = |said: &Self, modifiers| said.modifiers.intersects(modifiers);
        let is_typedef = later.symbol.kind(db) == kind::TYPEDEF;
        let agree = match (self.ty.as_function(), later.ty.as_function()) {
            _ if is_typedef && likeness == Likeness::Compatible => {
                Likeness::Same.holds(&self.ty, &later.ty)
            }
            (Some(a), Some(b)) if self.is_old_definition() => fits_old_definition(b, a, likeness),
            (Some(a), Some(b)) if later.is_old_definition() => fits_old_definition(a, b, likeness),
            _ => likeness.holds(&self.ty, &later.ty),
        };
        let is_object = later.ty.as_function().is_none();
        let fault = if !agree {
            return Some(format!(
                "is declared as {} here, and as {} before",
                later.ty.quoted(),
                self.ty.quoted()
            ));
        } else if is_typedef {
            later
                .ty
                .is_variably_modified()
                .then_some("has a variable length, so it cannot be defined again")?
        } else if has(later, Modifiers::STATIC)
            && has(self, Modifiers::LINKED)
            && !has(self, Modifiers::INLINE)
        {
            "is `static` here, and has external linkage before"
        } else if has(self, Modifiers::STATIC)
            && is_object
            && !has(later, Modifiers::STATIC | Modifiers::EXTERN)
            && !is_written_extern(db, later)
        {
            "has external linkage here, and is `static` before"
        } else if has(self, Modifiers::THREAD_LOCAL) != has(later, Modifiers::THREAD_LOCAL) {
            "is thread-local in only one of its declarations"
        } else {
            return None;
        };
        Some(fault.to_owned())
    }
}

/// With an initializer, `extern` leaves no modifier.
fn is_written_extern(db: &dyn Db, said: &Said) -> bool {
    said.symbol.decl(db).is_some_and(|it| it.written_modifiers.contains(Modifiers::EXTERN))
}

/// The body compares the types of the parameters.
fn fits_old_definition(other: &Function, definition: &Function, likeness: Likeness) -> bool {
    let has_own_count = matches!(other.prototype, Prototype::Fixed | Prototype::Variadic);
    likeness.holds_unqualified(&other.result, &definition.result)
        && (!has_own_count || other.parameters.len() == definition.parameters.len())
}

pub(super) fn check(typer: &Typer<'_>) {
    let (db, mut so_far) = (typer.db, FxHashMap::<SymbolId, Said>::default());
    let scope = UnitScope::of(db, typer.unit);
    let said = |symbol| Said::new(symbol, &typer.declaration(symbol));
    let mut join = |first: SymbolId, later: SymbolId| {
        let earlier = so_far.entry(first).or_insert_with(|| said(first));
        earlier
            .join(db, &said(later), typer.compatibility())
            .into_iter()
            .for_each(|it| typer.report(it));
    };
    if typer.is_outline() {
        let in_fragments =
            scope.repeats().filter(|it| it.0.home(db) != typer.owner && is_ordinary(it.0.kind(db)));
        in_fragments.for_each(|(later, first)| join(first, later));
    }
    // In most bodies nothing can repeat, and then nothing is looked up.
    let may_repeat = |it: &Decl| {
        is_ordinary(it.kind) && it.modifiers.intersects(Modifiers::FORWARD | Modifiers::REPEATABLE)
    };
    let has_repeats = typer.is_outline() || typer.hir.decls().any(|(_, it)| may_repeat(it));
    for (id, _) in typer.hir.decls().filter(|(_, it)| has_repeats && is_ordinary(it.kind)) {
        let symbol = typer.hir.symbol(typer.owner, id);
        match if typer.is_outline() {
            scope.first_declaration(symbol)
        } else {
            first_declaration(db, symbol)
        } {
            first if first == symbol => {}
            first if differ_in_linkage(typer, symbol, first) => {
                report_in_one_block(typer, symbol, first)
            }
            first => join(first, symbol),
        }
    }
    check_old_parameters(typer);
}

fn is_ordinary(kind: SymbolKind) -> bool {
    [SymbolKind::VARIABLE, SymbolKind::FUNCTION, kind::TYPEDEF].contains(&kind)
}

/// Whether just one of two declarations in a block has linkage.
fn differ_in_linkage(typer: &Typer<'_>, later: SymbolId, first: SymbolId) -> bool {
    let is_local = |symbol: SymbolId| {
        let decl = symbol.local_of(typer.owner).map(|it| &typer.hir[it]);
        decl.is_some_and(|it| {
            it.kind == SymbolKind::VARIABLE && !it.modifiers.contains(Modifiers::EXTERN)
        })
    };
    is_local(later) || is_local(first)
}

fn report_in_one_block(typer: &Typer<'_>, later: SymbolId, first: SymbolId) {
    let message = format!(
        "`{}` is declared in this block both with and without linkage",
        later.name(typer.db)
    );
    typer.report(
        Finding::error(Code::REDECLARED, later, message)
            .with_label(first, "it is first declared here"),
    );
}

/// A parameter that is declared in the style of K&R must have the type that a prototype gives it, as it is
/// or once it is promoted.
fn check_old_parameters(typer: &Typer<'_>) {
    let (db, own) = (typer.db, typer.own_function());
    let is_old = |it: &Function| it.prototype == Prototype::Absent && !it.parameters.is_empty();
    let Some(symbol) = typer.owner.symbol(db).filter(|_| own.as_function().is_some_and(is_old))
    else {
        return;
    };
    let first = UnitScope::of(db, typer.unit).first_declaration(symbol);
    let prototype = declarations_in(db, typer.unit, first).find_map(|it| {
        declaration_of(db, it)?.ty.as_function().filter(|it| it.prototype == Prototype::Fixed)
    });
    let Some(wanted) = prototype.map(|it| &it.parameters).filter(|it| !it.is_empty()) else {
        return;
    };
    let parameters = typer.hir.decls().filter(|(_, it)| {
        it.kind == SymbolKind::PARAMETER && !it.modifiers.contains(Modifiers::FORWARD)
    });
    // The body has them in the order of their declarations, which may not be that of the list.
    for (id, decl) in parameters {
        let given = &typer.declared(id).ty;
        let promoted = typer.as_argument(given.unqualified(), None);
        let fits = |ty| wanted.iter().any(|it| typer.compatibility().of_parameters(ty, it));
        if !fits(given) && !fits(&promoted) {
            let message = format!(
                "`{}` is declared as {} here, and the prototype has no such parameter",
                decl.name,
                given.quoted()
            );
            typer.error(Code::REDECLARED, id, message);
        }
    }
}
