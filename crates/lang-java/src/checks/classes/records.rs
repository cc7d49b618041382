//! JLS 8.10: record classes.

use scopewell_frontend::{
    hir::{Decl, DeclId, Finding, Hir, Item, Modifiers, Node, Site, SymbolKind, Tag, hir},
    types::Db,
};

use super::overriding::reach;
use crate::{
    checks::{
        context::{Class, Context, constructor_call_in},
        members::{Level, initializers},
        wording::access_word,
    },
    code, tag,
    typing::{
        declared::{Method, components, method, parameter_names},
        ty::Ty,
    },
    vocabulary::{form, kind},
};

/// The methods of `Object` that an accessor would override or clash with.
const RESERVED: [&str; 8] =
    ["clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait"];

pub(super) fn check(cx: &mut Context<'_>, class: &Class) {
    if class.form != form::RECORD {
        let compact = |&it: &DeclId| cx.hir.form(it) == Some(form::COMPACT_CONSTRUCTOR);
        for id in Vec::from_iter(class.members_of(cx.hir, kind::CONSTRUCTOR).filter(compact)) {
            cx.refuse(
                code::CONSTRUCTOR,
                id,
                "only a record's constructor can leave out its parameters",
            );
        }
        return;
    }
    let (db, hir) = (cx.db, cx.hir);
    for id in class.members_of(hir, kind::COMPONENT) {
        if RESERVED.contains(&hir[id].name.as_str()) {
            cx.refuse(
                code::DECLARATION,
                id,
                format!("a component cannot be named `{}`", hir[id].name),
            );
        }
    }
    for id in class.members_of(hir, SymbolKind::FIELD) {
        if !hir[id].modifiers.contains(Modifiers::STATIC) {
            let finding = cx.error(code::DECLARATION, id, "a record's fields must be `static`");
            cx.report(finding.with_help("make it a component in the record's header"));
        }
    }
    let of_instances = initializers(db, class.item, Level::Instance).iter();
    for &block in of_instances.filter(|it| it.symbol(db).is_none()) {
        let message = "a record cannot have an instance initializer";
        cx.report(Finding::error(code::DECLARATION, Site::start_of(block), message));
    }
    for &id in class.members.iter().filter(|&&it| hir[it].has_body) {
        let Some(own) = hir[id].item.and_then(|it| method(db, it).as_ref()) else { continue };
        let fault = match hir[id].kind {
            kind::CONSTRUCTOR => fault_of_constructor(cx, class, id, own),
            _ => fault_of_accessor(cx, class, id, own),
        };
        let code =
            if hir[id].kind == kind::CONSTRUCTOR { code::CONSTRUCTOR } else { code::DECLARATION };
        fault.into_iter().for_each(|it| cx.refuse(code, id, it));
    }
}

/// Whether `method` is implied by a component whose name is at fault.
pub(super) fn is_reserved_accessor(method: &Decl) -> bool {
    method.modifiers.contains(Modifiers::IMPLICIT) && RESERVED.contains(&method.name.as_str())
}

fn fault_of_accessor(
    cx: &mut Context<'_>,
    class: &Class,
    id: DeclId,
    own: &Method,
) -> Option<String> {
    let hir = cx.hir;
    let component =
        class.members_of(hir, kind::COMPONENT).find(|&it| hir[it].name == hir[id].name)?;
    let expected = cx.written.ty(hir[component].ty?);
    let fault = match () {
        _ if !own.parameters.is_empty() => return None,
        _ if !own.is(Modifiers::PUBLIC) => "must be `public`".to_owned(),
        _ if own.is(Modifiers::STATIC) => "cannot be `static`".to_owned(),
        _ if !own.type_parameters.is_empty() => "cannot be generic".to_owned(),
        _ if hir.thrown(id).next().is_some() => "cannot have a `throws` clause".to_owned(),
        _ if cx.solver.is_same(&own.result, &expected) => return None,
        _ => format!("must return `{}`, the component's type", cx.describe(&expected)),
    };
    Some(format!("the accessor `{}` {fault}", hir[id].name))
}

fn fault_of_constructor(
    cx: &mut Context<'_>,
    class: &Class,
    id: DeclId,
    own: &Method,
) -> Option<String> {
    let (db, declarations) = (cx.db, cx.declarations);
    let expected = components(db, class.item);
    let ConstructorCode { call, has_return, is_broken } = code_of(db, own.item);
    let pairs = || own.parameters.iter().zip(expected);
    let is_canonical = own.parameters.len() == expected.len()
        && pairs().all(|(one, other)| declarations.erasure(one) == declarations.erasure(other));
    if !own.is_complete
        || (!is_canonical && own.parameters.iter().chain(expected).any(Ty::is_unknown))
    {
        return None;
    }
    if !is_canonical {
        let message = "a constructor that is not the record's canonical one must call `this(…)`";
        return (call != Some(tag::THIS_CALL) && !is_broken).then(|| message.to_owned());
    }
    let record = cx.hir[class.decl].modifiers;
    let is_compact = cx.hir.form(id) == Some(form::COMPACT_CONSTRUCTOR);
    let fault = match () {
        _ if reach(own.modifiers) < reach(record)
            && cx.hir[class.decl].kind != kind::LOCAL_CLASS =>
        {
            format!("must be at least {}, as the record is", access_word(record))
        }
        _ if own.is(Modifiers::PRIVATE) && !record.contains(Modifiers::PRIVATE) => {
            "cannot be `private`".to_owned()
        }
        _ if !own.type_parameters.is_empty() => "cannot be generic".to_owned(),
        _ if cx.hir.thrown(id).next().is_some() => "cannot have a `throws` clause".to_owned(),
        _ if call.is_some() => "cannot call another constructor".to_owned(),
        _ if is_compact && has_return => "cannot `return`, as it is compact".to_owned(),
        _ if is_compact => return None,
        _ if own.is(Modifiers::VARIADIC) != is_variadic(cx.hir, class) => {
            "must have `...` just where the header has".to_owned()
        }
        _ if !has_component_names(cx, class, own.item) => {
            "must name its parameters as the components are named".to_owned()
        }
        _ if pairs().all(|(one, other)| cx.solver.is_same(one, other)) => return None,
        _ => "must give its parameters the types of the components".to_owned(),
    };
    Some(format!("a record's canonical constructor {fault}"))
}

fn has_component_names(cx: &Context<'_>, class: &Class, constructor: Item) -> bool {
    let components = class.members_of(cx.hir, kind::COMPONENT);
    components.zip(parameter_names(cx.db, constructor)).all(|(id, &name)| cx.hir[id].name == name)
}

/// All that these rules ask of a constructor's code, so that other edits of it check no class again.
#[derive(Clone, Copy, PartialEq)]
struct ConstructorCode {
    call: Option<Tag>,
    has_return: bool,
    is_broken: bool,
}

#[salsa::tracked(returns(copy))]
fn code_of(db: &dyn Db, constructor: Item) -> ConstructorCode {
    let code = hir(db, constructor);
    let is_return =
        |(id, it): (_, &Node)| matches!(it, Node::Return(_)) && code.jump_target(id).is_none();
    ConstructorCode {
        call: constructor_call_in(code).and_then(|it| code[it].tag()),
        has_return: code.nodes().any(is_return),
        is_broken: code.nodes().any(|(_, it)| matches!(it, Node::Broken(_))),
    }
}

fn is_variadic(hir: &Hir, record: &Class) -> bool {
    let last = record.members_of(hir, kind::COMPONENT).last();
    last.is_some_and(|it| hir.form(it) == Some(form::VARIADIC_COMPONENT))
}
