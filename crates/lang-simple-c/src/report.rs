//! The cross-reference report: each declaration, with every line on which its name occurs.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        Hir, HirId, Local, Name, SymbolId, TypeId, Unit, WrittenType, hir, outline, owners_in,
        position_of,
    },
    scopes::bindings,
    types::Db,
};

/// The original's third line is one dash longer than its first.
const HEADER: &str = "\
------------ ------ ------------
Name         Type   Line Numbers
------------ ------ -------------
";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Symbol(SymbolId),
    Undeclared(Name),
}

#[derive(Default)]
struct Occurrences {
    declaration: Option<usize>,
    offsets: Vec<usize>,
}

pub(crate) fn cross_reference(db: &dyn Db, unit: Unit) -> String {
    let mut rows: Vec<_> = occurrences(db, unit).into_iter().collect();
    rows.iter_mut().for_each(|(_, row)| row.offsets.sort_unstable());
    // Declarations, then the built-in, then undeclared names by their first use.
    rows.sort_by_key(|(subject, row)| {
        (
            matches!(subject, Subject::Undeclared(_)),
            row.declaration.is_none(),
            row.declaration,
            row.offsets[0],
        )
    });
    let rows = rows.iter().map(|(subject, row)| {
        let (name, ty) = match *subject {
            Subject::Symbol(symbol) => (symbol.name(db), declared_type(db, symbol)),
            Subject::Undeclared(name) => (name, None),
        };
        let positions =
            row.offsets.iter().filter_map(|&offset| position_of(db, unit.file(db), offset));
        let lines: String = positions.map(|position| format!("{:>4} ", position.line)).collect();
        format!("{name:<12} {}{lines}\n", ty.unwrap_or_else(|| base("undef")))
    });
    HEADER.to_owned() + &rows.collect::<String>()
}

fn occurrences(db: &dyn Db, unit: Unit) -> FxHashMap<Subject, Occurrences> {
    let mut rows = FxHashMap::<_, Occurrences>::default();
    for &owner in owners_in(db, outline(db, unit)) {
        let (hir, bindings) = (hir(db, owner), bindings(db, owner));
        let declared =
            hir.decls().map(|(id, _)| (HirId::Decl(id), Subject::Symbol(hir.symbol(owner, id))));
        let used = hir.uses().map(|(id, name)| {
            (
                HirId::Use(id),
                bindings[id].symbol().map_or(Subject::Undeclared(name.name), Subject::Symbol),
            )
        });
        for (id, subject) in declared.chain(used) {
            let Some(offset) = Local { owner, id }.span(db).map(|span| span.range().start) else {
                continue;
            };
            let row = rows.entry(subject).or_default();
            row.offsets.push(offset);
            row.declaration = row.declaration.or(matches!(id, HirId::Decl(_)).then_some(offset));
        }
    }
    rows
}

/// The type as it is written, so that a `void` variable still shows as one.
fn declared_type(db: &dyn Db, symbol: SymbolId) -> Option<String> {
    let (owner, ty) = (symbol.home(db), symbol.decl(db)?.ty?);
    let WrittenType::Parameter(index) = hir(db, owner)[ty] else {
        return describe(hir(db, owner), ty);
    };
    let function = owner.symbol(db)?;
    let outline = hir(db, function.home(db));
    match &outline[function.decl(db)?.ty?] {
        WrittenType::Function { parameters, .. } => describe(outline, *parameters.get(index)?),
        _ => None,
    }
}

fn describe(hir: &Hir, ty: TypeId) -> Option<String> {
    let (prefix, rest) = match hir[ty] {
        WrittenType::Primitive(primitive) => return Some(base(primitive.name())),
        WrittenType::Pointer(target) => ("pointer to", target),
        WrittenType::Array { element, .. } => ("array of", element),
        WrittenType::Function { result, .. } => ("function returns", result),
        _ => return None,
    };
    Some(format!("{prefix} {}", describe(hir, rest)?))
}

fn base(word: &str) -> String {
    format!("{word:<7}")
}
