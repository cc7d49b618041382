//! What an annotation interface says of itself: its elements, and the annotations of `java.lang.annotation`
//! on it (JLS 9.6.4).

use scopewell_frontend::{
    hir::{Fact, Item, Name},
    types::{Annotated, Db, Type, Value, annotations_of},
};

use crate::{checks::members::own_methods, typing::declared::Written};

bitflags::bitflags! {
    /// The constants of `ElementType`.
    #[derive(Clone, Copy, PartialEq)]
    pub(super) struct Targets: u16 {
        const TYPE = 1;
        const FIELD = 1 << 1;
        const METHOD = 1 << 2;
        const PARAMETER = 1 << 3;
        const CONSTRUCTOR = 1 << 4;
        const LOCAL_VARIABLE = 1 << 5;
        const ANNOTATION_TYPE = 1 << 6;
        const PACKAGE = 1 << 7;
        const TYPE_PARAMETER = 1 << 8;
        const TYPE_USE = 1 << 9;
        const MODULE = 1 << 10;
        const RECORD_COMPONENT = 1 << 11;
        /// There is no `@Target`, so the others are the default.
        const UNSTATED = 1 << 12;
    }
}

/// From the shortest to the longest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Retention {
    Source,
    Class,
    Runtime,
}

#[derive(PartialEq)]
pub(super) enum Repeatable {
    No,
    In(Item),
    InUnknown,
}

/// What is unknown is `None`.
#[derive(PartialEq)]
pub(super) struct Meta {
    pub(super) targets: Option<Targets>,
    pub(super) retention: Option<Retention>,
    pub(super) repeatable: Repeatable,
    pub(super) is_documented: bool,
    pub(super) is_inherited: bool,
}

#[salsa::tracked]
pub(super) fn meta(db: &dyn Db, interface: Item) -> Meta {
    let mut meta = Meta {
        targets: Some(!Targets::TYPE_USE),
        retention: Some(Retention::Class),
        repeatable: Repeatable::No,
        is_documented: false,
        is_inherited: false,
    };
    let constant = |value: &Value| {
        if let Value::Symbol(it) = value { Some(it.name(db).as_str()) } else { None }
    };
    for annotation in
        interface.symbol(db).into_iter().flat_map(|it| annotations_of(db, Annotated::Symbol(it)))
    {
        // Without a JDK the name means nothing, and is still most likely that annotation.
        if annotation.definition.is_some()
            && !annotation.qualified_name.starts_with("java.lang.annotation.")
        {
            continue;
        }
        match (annotation.name.as_str(), annotation.arguments.first().map(|it| &it.1)) {
            ("Target", Some(Value::List(all))) => {
                meta.targets = all.iter().map(|it| Targets::from_name(constant(it)?)).collect();
            }
            ("Target", _) => meta.targets = None,
            ("Retention", value) => {
                meta.retention = match value.and_then(constant) {
                    Some("SOURCE") => Some(Retention::Source),
                    Some("CLASS") => Some(Retention::Class),
                    Some("RUNTIME") => Some(Retention::Runtime),
                    _ => None,
                };
            }
            ("Repeatable", Some(Value::Type(Type::Named(container))))
                if let Some(item) = container.symbol.item() =>
            {
                meta.repeatable = Repeatable::In(item);
            }
            ("Repeatable", _) => meta.repeatable = Repeatable::InUnknown,
            ("Documented", _) => meta.is_documented = true,
            ("Inherited", _) => meta.is_inherited = true,
            _ => {}
        }
    }
    meta
}

#[derive(PartialEq)]
pub(super) struct Element {
    pub(super) name: Name,
    pub(super) item: Item,
    pub(super) has_default: bool,
}

#[salsa::tracked(returns(deref))]
pub(super) fn elements(db: &dyn Db, interface: Item) -> Vec<Element> {
    let has_default = |item| {
        Written::of(db, item).is_some_and(|(written, decl)| {
            written.hir.facts(decl.into()).any(|it| matches!(it, Fact::DefaultValue(_)))
        })
    };
    let methods = own_methods(db, interface).inheritable.iter();
    methods.map(|&(name, item, _)| Element { name, item, has_default: has_default(item) }).collect()
}
