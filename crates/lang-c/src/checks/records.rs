//! 6.7.2.1 and 6.7.2.2: members, bit-fields and enumerators.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Code, DeclId, Fact, Finding, Name, NodeId, SymbolId},
    syntax::with_stack,
};

use super::objects::require_size;
use crate::{
    code,
    typing::{
        At, Typer,
        tags::Definition,
        ty::{Qualifiers, Ty},
    },
    vocabulary::kind,
};

pub(super) fn check(typer: &Typer<'_>, record: DeclId) {
    let members: Vec<_> = typer.members_of(record).collect();
    let is_union = [kind::UNION, kind::UNTAGGED_UNION].contains(&typer.hir[record].kind);
    let stands_alone = is_union || members.len() == 1;
    for (index, &id) in members.iter().enumerate() {
        let (decl, ty) = (&typer.hir[id], &typer.declared(id).ty);
        let refuse = |message: &str| {
            typer.error(code::DECLARATION, id, format!("`{}` {message}", decl.name))
        };
        match (decl.ty, typer.hir.width(id)) {
            _ if decl.kind == kind::ANONYMOUS_MEMBER => {}
            (_, Some(width)) => check_bit_field(typer, ty, width, true),
            _ if ty.as_function().is_some() => {
                refuse("cannot be a function, only a pointer to one")
            }
            _ if ty.is_variably_modified()
                && typer.is_outline()
                && !is_among_parameters(typer, record) =>
            {
                typer.error(
                    code::NOT_CONSTANT,
                    id,
                    "outside a function, the lengths in a member's type must be constants",
                );
            }
            // Newer compilers take one in a union, and one that is the only member.
            _ if ty.has_absent_length() && stands_alone && typer.target.is_compiler_recent => {}
            _ if ty.has_absent_length() && stands_alone => {
                refuse("has no length, so it must end a struct that has other members")
            }
            _ if ty.has_absent_length() && index + 1 < members.len() => {
                refuse("has no length, so it must be the last member")
            }
            (Some(written), None) if !ty.has_absent_length() => {
                require_size(typer, id, ty, At::Type(written))
            }
            _ => {}
        }
    }
    for fact in typer.hir.facts(record.into()) {
        if let Fact::Padding { ty, width, .. } = *fact {
            check_bit_field(typer, typer.written(ty), width, false);
        }
    }
    if let Some(definition) =
        typer.own_definition(record).filter(|it| it.members.iter().any(|it| it.name.is_none()))
    {
        check_names(typer, &definition, &definition, &mut FxHashMap::default());
    }
}

fn is_among_parameters(typer: &Typer<'_>, record: DeclId) -> bool {
    typer.hir[typer.hir[typer.hir[record].place].block].opens_at.is_some()
}

fn check_bit_field(typer: &Typer<'_>, ty: &Ty, width: NodeId, is_named: bool) {
    let given = typer.required_integer(width, "the width of a bit-field");
    let message = match (ty.integer(), given) {
        _ if ty.has_unknown_part() => return,
        (None, _) => {
            format!("a bit-field must be a whole number, and this has the type {}", ty.quoted())
        }
        _ if ty.qualifiers.contains(Qualifiers::ATOMIC) => {
            "a bit-field cannot be atomic".to_owned()
        }
        (_, Some(0)) if is_named => "a bit-field of width 0 cannot have a name".to_owned(),
        (Some(it), Some(given)) if !(0..=it.bits.into()).contains(&given) => {
            format!("a bit-field of type {} cannot have {given} bits", ty.quoted())
        }
        _ => return,
    };
    typer.error(code::DECLARATION, width, message);
}

/// The members of an anonymous one count as those of `whole`. Scopes have compared the members of each
/// one definition among themselves.
fn check_names(
    typer: &Typer<'_>,
    whole: &Definition,
    part: &Definition,
    seen: &mut FxHashMap<Name, (SymbolId, SymbolId)>,
) {
    for member in part.members.iter().filter(|it| it.takes_room) {
        match member.name {
            Some(name) => {
                let (first, container) = *seen.entry(name).or_insert((member.symbol, part.symbol));
                if container != part.symbol {
                    let message = format!(
                        "`{name}` is already a member of this {}",
                        whole.symbol.kind(typer.db)
                    );
                    typer.report(
                        Finding::error(Code::REDECLARED, member.symbol, message)
                            .with_label(first, "it is first declared here"),
                    );
                }
            }
            // One that is defined elsewhere may be named many times over, at each level.
            None if let Some(tag) =
                member.ty.as_record().filter(|it| !it.is_tagged && member.ty.alias.is_none())
                && let Some(inner) = typer.definition(tag, At::End) =>
            {
                with_stack(|| check_names(typer, whole, &inner, seen))
            }
            None => {}
        }
    }
}

pub(super) fn check_enumerator(typer: &Typer<'_>, id: DeclId) {
    if let Some(value) = typer.hir[id].initializer {
        typer.required_integer(value, "the value of an enumerator");
    }
    let Some(fixed) = typer.fixed_type_of(id).filter(|it| !it.is_unknown()) else { return };
    match (fixed.integer(), typer.enumerator_value(id)) {
        (None, _) => {
            _ = typer.mismatch(
                id,
                format!("the values of an enum cannot have the type {}", fixed.quoted()),
            )
        }
        // Before C23 only clang has such enums, and it converts a value that is written.
        (Some(it), Some(value)) if !it.width().holds(value) && typer.dialect.is_c23() => {
            typer.error(
                code::DECLARATION,
                id,
                format!("{} does not hold the value {value}", fixed.quoted()),
            );
        }
        _ => {}
    }
}
