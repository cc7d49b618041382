//! The parameter types of a function as text. They are taken as they are written, so the text does
//! not depend on other files or on which libraries are there.

use scopewell_frontend::hir::{DeclId, Hir, TypeId, WrittenType, with_stack};

/// `(int, List<T>)`, after the function's type parameters if it has any: `<T: Number>(T)`. Their
/// bounds may be all that tells two overloads apart.
pub(super) fn signature(hir: &Hir, function: DeclId) -> Option<String> {
    let WrittenType::Function { parameters, .. } = &hir[hir[function].ty?] else { return None };
    let generic: Vec<_> = hir.type_parameters(function).map(|it| type_parameter(hir, it)).collect();
    Some(match &generic[..] {
        [] => format!("({})", list(hir, parameters)),
        _ => format!("<{}>({})", generic.join(", "), list(hir, parameters)),
    })
}

/// The type, the type parameters and the supertypes that a declaration is written with.
pub(super) fn head(hir: &Hir, decl: DeclId) -> Vec<String> {
    let types = hir[decl].ty.into_iter().chain(hir.supertypes(decl)).map(|it| spelling(hir, it));
    types.chain(hir.type_parameters(decl).map(|it| type_parameter(hir, it))).collect()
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

fn type_parameter(hir: &Hir, parameter: DeclId) -> String {
    match &Vec::from_iter(hir.extended(parameter))[..] {
        [] => hir[parameter].name.to_string(),
        bounds => format!("{}: {}", hir[parameter].name, joined(hir, bounds, " & ")),
    }
}

fn spelling(hir: &Hir, ty: TypeId) -> String {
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
            [] => tag.to_string(),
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
