//! JLS 8.1.1, 8.3.1, 8.4.3, 8.8.3, 9.1.1, 9.3, 9.4 and 14.3: which modifiers a declaration may have.

use scopewell_frontend::hir::{Category, Decl, DeclId, Hir, Modifiers as M, SymbolKind, TypeTag};

use crate::{
    checks::{context::Context, wording::listed},
    code,
    vocabulary::{form, kind},
};

const ACCESS: M = M::PUBLIC.union(M::PROTECTED).union(M::PRIVATE);
const SEALING: M = M::SEALED.union(M::NON_SEALED);

/// No declaration has a modifier of the first set together with another one of the second.
const CONFLICTS: [(M, M); 4] = [
    (ACCESS, ACCESS),
    (M::FINAL, M::ABSTRACT.union(M::VOLATILE).union(SEALING)),
    (M::SEALED, M::NON_SEALED),
    (M::DEFAULT, M::ABSTRACT.union(M::STATIC).union(M::PRIVATE)),
];

/// Those that hold for methods besides.
const METHOD_CONFLICTS: [(M, M); 2] = [
    (
        M::ABSTRACT,
        M::PRIVATE.union(M::STATIC).union(M::NATIVE).union(M::SYNCHRONIZED).union(M::STRICTFP),
    ),
    (M::NATIVE, M::STRICTFP),
];

pub(in crate::checks) fn check(cx: &mut Context<'_>, id: DeclId) {
    let (hir, decl) = (cx.hir, &cx.hir[id]);
    let written = decl.written_modifiers;
    let (allowed, noun) = allowed(hir, id);
    let words = |modifiers: M| listed(&Vec::from_iter(modifiers.words()));
    if !allowed.contains(written) {
        return cx.refuse(
            code::MODIFIER,
            id,
            format!("{noun} cannot be {}", words(written - allowed)),
        );
    }
    let written = if is_implicitly_abstract(decl) { written | M::ABSTRACT } else { written };
    let of_methods = if decl.kind == kind::METHOD { &METHOD_CONFLICTS[..] } else { &[] };
    for &(one, others) in CONFLICTS.iter().chain(of_methods) {
        let Some(first) = (written & one).iter().next() else { continue };
        if let Some(second) = ((written & others) - first).iter().next() {
            let message = format!("{noun} cannot be both {}", words(first | second));
            return cx.refuse(code::MODIFIER, id, message);
        }
    }
}

fn is_implicitly_abstract(decl: &Decl) -> bool {
    decl.kind == kind::METHOD
        && decl.modifiers.contains(M::ABSTRACT)
        && !decl.modifiers.intersects(M::DEFAULT | M::STATIC | M::PRIVATE)
}

/// The modifiers that `id` may spell out, and what to call it.
fn allowed(hir: &Hir, id: DeclId) -> (M, &'static str) {
    let container = hir[hir[hir[id].place].block].owner.and_then(|it| hir.form(it));
    let is_in_interface = matches!(container, Some(form::INTERFACE | form::ANNOTATION_INTERFACE));
    let of_method = ACCESS | M::ABSTRACT | M::STATIC | M::FINAL | M::SYNCHRONIZED | M::STRICTFP;
    match (hir[id].kind, container) {
        (kind::METHOD, Some(form::ANNOTATION_INTERFACE)) => {
            (M::PUBLIC | M::ABSTRACT, "an annotation's element")
        }
        (kind::METHOD, Some(form::INTERFACE)) => (
            M::PUBLIC | M::PRIVATE | M::ABSTRACT | M::DEFAULT | M::STATIC | M::STRICTFP,
            "an interface's method",
        ),
        (kind::METHOD, Some(form::RECORD)) => (of_method, "a record's method"),
        (kind::METHOD, _) => (of_method | M::NATIVE, "a class's method"),
        (kind::CONSTRUCTOR, Some(form::ENUM)) => (M::PRIVATE, "an enum's constructor"),
        (kind::CONSTRUCTOR, _) => (ACCESS, "a constructor"),
        (SymbolKind::FIELD, _) if is_in_interface => {
            (M::PUBLIC | M::STATIC | M::FINAL, "an interface's field")
        }
        (SymbolKind::FIELD, _) => {
            (ACCESS | M::STATIC | M::FINAL | M::TRANSIENT | M::VOLATILE, "a field")
        }
        (kind::ENUM_CONSTANT, _) => (M::empty(), "an enum constant"),
        (kind::COMPONENT, _) => (M::empty(), "a record's component"),
        (SymbolKind::PARAMETER | kind::LAMBDA_PARAMETER, _) => (M::FINAL, "a parameter"),
        (other, _) if other.category() == Category::Type => {
            allowed_on_class(hir, id, container, is_in_interface)
        }
        _ => (M::FINAL, "a local variable"),
    }
}

fn allowed_on_class(
    hir: &Hir,
    id: DeclId,
    container: Option<TypeTag>,
    is_in_interface: bool,
) -> (M, &'static str) {
    let (by_form, noun) = match hir.form(id) {
        Some(form::INTERFACE) => (M::ABSTRACT | SEALING, "an interface"),
        Some(form::ANNOTATION_INTERFACE) => (M::ABSTRACT, "an annotation interface"),
        Some(form::ENUM) => (M::empty(), "an enum"),
        Some(form::RECORD) => (M::FINAL, "a record"),
        _ => (M::ABSTRACT | M::FINAL | SEALING, "a class"),
    };
    let (by_place, place) = match container {
        _ if hir[id].kind == kind::LOCAL_CLASS => {
            (!(ACCESS | M::STATIC | SEALING), "a local class")
        }
        Some(_) if is_in_interface => (!(M::PROTECTED | M::PRIVATE), "a member of an interface"),
        Some(_) => (M::all(), noun),
        None => (!(M::PROTECTED | M::PRIVATE | M::STATIC), "a top-level class"),
    };
    let by_form = by_form | ACCESS | M::STATIC | M::STRICTFP;
    (by_form & by_place, if by_form.contains(hir[id].written_modifiers) { place } else { noun })
}
