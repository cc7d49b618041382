//! 6.7.5, and the arguments of the attributes that gcc and clang both have.

use scopewell_frontend::hir::{
    AnnotationId, Carrier, DeclId, Fact, Literal, Node, SymbolKind, WrittenValue,
};

use crate::{
    code,
    typing::{At, Typer, attributes::MOST_ALIGNED},
};

const LOWEST_PRIORITY: i128 = 65_535;

pub(super) fn check(typer: &Typer<'_>) {
    for (carrier, fact) in typer.hir.all_facts() {
        let &Fact::Annotation(id) = fact else { continue };
        let name = typer.attribute_name(id);
        let refuse =
            |message: &str| typer.error(code::ATTRIBUTE, id, format!("`{name}` {message}"));
        let decl = if let &Carrier::Decl(decl) = carrier { Some(decl) } else { None };
        match (name, decl) {
            ("aligned", _) => check_alignment(typer, id),
            ("alignas", _) => {
                check_alignment(typer, id);
                decl.into_iter().for_each(|it| check_aligned(typer, id, it));
            }
            ("constructor" | "destructor", _)
                if let Some(&WrittenValue::Expression(node)) = typer.first_argument(id) =>
            {
                let priority = typer.required_integer(node, "a priority");
                if priority.is_some_and(|it| !(0..=LOWEST_PRIORITY).contains(&it)) {
                    refuse(&format!("takes a priority from 0 to {LOWEST_PRIORITY}"));
                }
            }
            ("section" | "alias" | "visibility" | "tls_model", _) if !has_string(typer, id) => {
                refuse("takes a string")
            }
            ("section", Some(decl))
                if typer.hir[decl].kind == SymbolKind::VARIABLE
                    && !typer.declared(decl).is_lasting =>
            {
                refuse("cannot be given to a variable that lasts only while its block runs");
            }
            ("alias" | "ifunc", Some(decl))
                if typer.hir[decl].has_body || typer.hir[decl].initializer.is_some() =>
            {
                refuse("cannot be given to a definition");
            }
            ("tls_model", _)
                if !has_string_among(
                    typer,
                    id,
                    "global-dynamic local-dynamic initial-exec local-exec",
                ) =>
            {
                refuse(
                    "takes \"global-dynamic\", \"local-dynamic\", \"initial-exec\" or \"local-exec\"",
                );
            }
            _ => {}
        }
    }
}

/// One with no argument is reported where the number of its arguments is.
fn has_string(typer: &Typer<'_>, attribute: AnnotationId) -> bool {
    match typer.first_argument(attribute) {
        Some(&WrittenValue::Expression(node)) => typer.is_string(node),
        Some(WrittenValue::Text(text)) => text.contains('"'),
        _ => true,
    }
}

fn has_string_among(typer: &Typer<'_>, attribute: AnnotationId, allowed: &str) -> bool {
    let Some(&WrittenValue::Expression(node)) = typer.first_argument(attribute) else {
        return true;
    };
    matches!(&typer.hir[node], Node::Literal(Literal::String(text)) if allowed.split(' ').any(|it| it == &**text))
}

fn check_alignment(typer: &Typer<'_>, attribute: AnnotationId) {
    match typer.first_argument(attribute) {
        Some(&WrittenValue::Expression(node)) => {
            // gcc only warns of a zero, and clang takes a little more than gcc does.
            let is_allowed = |it: i128| {
                it == 0 || (it > 0 && it.count_ones() == 1 && it <= i128::from(MOST_ALIGNED) << 4)
            };
            if let Some(asked) =
                typer.required_integer(node, "an alignment").filter(|&it| !is_allowed(it))
            {
                typer.error(
                    code::ATTRIBUTE,
                    node,
                    format!("{asked} is no alignment, which must be a modest power of two"),
                );
            }
        }
        Some(&WrittenValue::Type(id)) if !typer.written(id).is_void() => {
            typer.require_complete(
                typer.written(id).innermost_element(),
                At::Type(id),
                id,
                "its alignment is not known",
            );
        }
        _ => {}
    }
}

fn check_aligned(typer: &Typer<'_>, attribute: AnnotationId, id: DeclId) {
    let declared = typer.declared(id);
    let asks = !matches!(typer.first_argument(attribute), Some(&WrittenValue::Expression(it)) if typer.integer_value(it) == Some(0));
    let is_sized = typer.hir[id]
        .ty
        .is_some_and(|it| !typer.is_incomplete(declared.ty.innermost_element(), At::Type(it)));
    let natural = (asks && is_sized).then(|| typer.alignment_of(&declared.ty)).flatten();
    if natural.zip(declared.asked_alignment).is_some_and(|(natural, asked)| natural > asked.into())
    {
        typer.error(
            code::ATTRIBUTE,
            attribute,
            format!("`_Alignas` cannot ask for less than {} has", declared.ty.quoted()),
        );
    }
}
