//! The parameter types of a function as text. They are taken as they are written, so the text does
//! not depend on other files or on which libraries are there.

use scopewell_frontend::hir::{Hir, TypeId, WrittenType, with_stack};

/// `(int, List<T>)`, after the function's type parameters if it has any: `<T: Number>(T)`. Their
/// bounds may be all that tells two overloads apart.
pub(super) fn signature(hir: &Hir, ty: TypeId) -> Option<String> {
    match &hir[ty] {
        WrittenType::Function { parameters, .. } => Some(format!("({})", list(hir, parameters))),
        WrittenType::Extension { parts, .. } => {
            let (&function, type_parameters) = parts.split_first()?;
            let parameters = signature(hir, function)?;
            let each = type_parameters.iter().map(|&it| type_parameter(hir, it));
            Some(format!("<{}>{parameters}", each.collect::<Vec<_>>().join(", ")))
        }
        _ => None,
    }
}

/// The types directly inside one.
pub(super) fn parts_of(ty: &WrittenType) -> Vec<TypeId> {
    match ty {
        &WrittenType::Pointer(only) | &WrittenType::Array { element: only, .. } => vec![only],
        WrittenType::Function { parameters, result, .. } => [parameters, &[*result][..]].concat(),
        WrittenType::Extension { parts, .. } => parts.to_vec(),
        _ => Vec::new(),
    }
}

fn type_parameter(hir: &Hir, ty: TypeId) -> String {
    let bounds = match hir[ty] {
        WrittenType::Declared(decl) => hir[decl].ty.map(|it| parts_of(&hir[it])),
        _ => None,
    };
    match bounds.filter(|it| !it.is_empty()) {
        Some(bounds) => format!("{}: {}", spelling(hir, ty), joined(hir, &bounds, " & ")),
        None => spelling(hir, ty),
    }
}

pub(super) fn spelling(hir: &Hir, ty: TypeId) -> String {
    with_stack(|| match &hir[ty] {
        WrittenType::Primitive(primitive) => primitive.name().to_owned(),
        &WrittenType::Named { name, .. } => {
            let path = hir.path_to(name).into_iter().map(|it| hir[it].name.as_str());
            path.collect::<Vec<_>>().join(".")
        }
        &WrittenType::Declared(decl) => hir[decl].name.to_string(),
        // A slash would end the step of a key.
        WrittenType::Computed(key) => key.as_str().replace('/', "."),
        &WrittenType::Pointer(target) => spelling(hir, target) + "*",
        &WrittenType::Array { element, .. } => spelling(hir, element) + "[]",
        WrittenType::Function { parameters, result, .. } => {
            format!("({}) -> {}", list(hir, parameters), spelling(hir, *result))
        }
        WrittenType::Extension { tag, parts } => match &parts[..] {
            [] => (*tag).to_owned(),
            &[only] => format!("{tag} {}", spelling(hir, only)),
            [first, others @ ..] => format!("{}<{}>", spelling(hir, *first), list(hir, others)),
        },
        _ => "?".to_owned(),
    })
}

fn list(hir: &Hir, types: &[TypeId]) -> String {
    joined(hir, types, ", ")
}

fn joined(hir: &Hir, types: &[TypeId], separator: &str) -> String {
    types.iter().map(|&it| spelling(hir, it)).collect::<Vec<_>>().join(separator)
}
