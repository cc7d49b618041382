//! JLS 9.6, 9.6.1 and 9.6.2: the declaration of an annotation interface.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Code, DeclId, Fact, Hir, Item, NodeId, WrittenValue};

use super::{meta::elements, name_of, values::check_value};
use crate::{
    checks::context::{BodyKind, Class, Context},
    code,
    typing::{
        declared::{Method, method},
        ty::Ty,
    },
    vocabulary::{form, kind},
};

/// The methods of `Object` that are protected. An interface inherits the others.
const RESERVED: [&str; 2] = ["clone", "finalize"];

pub(in crate::checks) fn check(cx: &mut Context<'_>, class: &Class) {
    let hir = cx.hir;
    if class.form != form::ANNOTATION_INTERFACE {
        for id in class.members_of(hir, kind::METHOD).filter(|&it| default_of(hir, it).is_some()) {
            cx.refuse(
                code::ANNOTATION,
                id,
                "only an annotation's element can have a `default` value",
            );
        }
        return;
    }
    // The parser refuses one that stands in a block itself.
    if cx.kind != BodyKind::Outline && hir[class.decl].kind != kind::LOCAL_CLASS {
        let message = "an annotation interface cannot be declared in a local or anonymous class";
        cx.refuse(code::ANNOTATION, class.decl, message);
    }
    if let Some(parameter) = hir.type_parameters(class.decl).next() {
        cx.refuse(code::ANNOTATION, parameter, "an annotation interface cannot be generic");
    }
    for id in class.members_of(hir, kind::METHOD) {
        let Some(own) = hir[id].item.and_then(|it| method(cx.db, it).as_ref()) else { continue };
        if let Some(fault) = fault_of_element(cx, id, own) {
            cx.refuse(code::ANNOTATION, id, format!("an annotation's element cannot {fault}"));
        } else if closes_cycle(cx, class.item, own) {
            cx.refuse(
                Code::CYCLIC,
                id,
                format!("`{}` would contain itself through this element", cx.name_of(class.item)),
            );
        }
        if let Some(value) = default_of(hir, id).and_then(|it| node_of(cx, it)) {
            check_value(cx, value, &own.result);
        }
    }
}

fn default_of(hir: &Hir, element: DeclId) -> Option<&WrittenValue> {
    hir.facts(element.into())
        .find_map(|it| if let Fact::DefaultValue(value) = it { Some(&**value) } else { None })
}

/// The node that has the whole of a default value.
fn node_of(cx: &Context<'_>, value: &WrittenValue) -> Option<NodeId> {
    let part = match *value {
        WrittenValue::Expression(node) => node,
        WrittenValue::Annotation(id) => cx.hir[name_of(cx, id)?].node?,
        WrittenValue::Type(ty) => match cx.hir[ty] {
            scopewell_frontend::hir::WrittenType::Named { name, .. } => cx.hir[name].node?,
            _ => cx.hir.nodes().map(|(id, _)| id).find(|&it| cx.hir.types_in(it) == [ty])?,
        },
        WrittenValue::List(ref all) => all.iter().find_map(|it| node_of(cx, it))?,
        _ => return None,
    };
    Some(cx.around(part).last().unwrap_or(part))
}

fn fault_of_element(cx: &Context<'_>, id: DeclId, own: &Method) -> Option<String> {
    let (known, ty) = (cx.declarations.known, contained(&own.result));
    let is_allowed = match ty.class() {
        Some(class) => {
            *ty == known.string
                || Some(class) == known.class
                || [form::ENUM, form::ANNOTATION_INTERFACE].contains(&cx.form_of(class))
        }
        None => ty.is_primitive() || ty.is_unknown(),
    };
    Some(match () {
        _ if !own.parameters.is_empty()
            || cx.hir.facts(id.into()).any(|it| matches!(it, Fact::Receiver(_))) =>
        {
            "have parameters".to_owned()
        }
        _ if !own.type_parameters.is_empty() => "be generic".to_owned(),
        _ if cx.hir.thrown(id).next().is_some() => "have a `throws` clause".to_owned(),
        _ if RESERVED.contains(&cx.hir[id].name.as_str()) => {
            "have the name of a method of `Object`".to_owned()
        }
        _ if !is_allowed => format!("have the type `{}`", cx.describe(&own.result)),
        _ => return None,
    })
}

/// The type of the values of an element of the type `ty`.
fn contained(ty: &Ty) -> &Ty {
    if let Ty::Array(element) = ty { element } else { ty }
}

/// Whether `element` leads back to its `interface`, and that is the first of the cycle to be declared.
fn closes_cycle(cx: &Context<'_>, interface: Item, element: &Method) -> bool {
    let inner = |it: &Method| {
        contained(&it.result).class().filter(|&it| cx.form_of(it) == form::ANNOTATION_INTERFACE)
    };
    let position = |it: Item| {
        it.symbol(cx.db)?.locate(cx.db).filter(|it| it.owner == cx.owner).map(|it| it.id)
    };
    let (mut pending, mut seen) = (Vec::from_iter(inner(element)), FxHashSet::default());
    while let Some(next) = pending.pop() {
        if next == interface {
            return true;
        }
        if seen.insert(next) && position(next).is_none_or(|it| Some(it) > position(interface)) {
            pending.extend(
                elements(cx.db, next)
                    .iter()
                    .filter_map(|it| inner(method(cx.db, it.item).as_ref()?)),
            );
        }
    }
    false
}
