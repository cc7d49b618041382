//! The classes that the language itself relies on. Without a JDK they are unknown.

use scopewell_frontend::{
    hir::{Item, Unit},
    types::Db,
};

use crate::{
    project::{array_class, library_class, root_package},
    typing::ty::{Prim, Ty},
};

#[derive(PartialEq)]
pub(crate) struct WellKnown {
    pub(crate) object: Ty,
    pub(crate) string: Ty,
    pub(crate) void: Ty,
    /// What every array is besides an `Object`.
    pub(crate) array_supertypes: [Ty; 2],
    pub(crate) array: Option<Item>,
    pub(crate) class: Option<Item>,
    pub(crate) enumeration: Option<Item>,
    pub(crate) record: Option<Item>,
    pub(crate) iterable: Option<Item>,
    pub(crate) throwable: Option<Item>,
    pub(crate) exception: Option<Item>,
    pub(crate) runtime_exception: Option<Item>,
    pub(crate) error: Option<Item>,
    pub(crate) auto_closeable: Option<Item>,
    boxes: [Option<Item>; 8],
}

impl WellKnown {
    pub(super) fn get(db: &dyn Db, item: Item) -> &Self {
        well_known(db, root_package(db, item.unit(db).language(db)))
    }

    pub(crate) fn has_jdk(&self) -> bool {
        self.object != Ty::Unknown
    }

    /// Whether it is `String` or a box, which no class extends.
    pub(crate) fn is_final(&self, class: Item) -> bool {
        self.string.class() == Some(class) || self.content_of_box(class).is_some()
    }

    pub(crate) fn is_object(&self, class: Item) -> bool {
        self.object.class() == Some(class)
    }

    /// A primitive type's box. Any other type stays as it is.
    pub(crate) fn boxed(&self, ty: &Ty) -> Ty {
        if let Ty::Prim(prim) = ty { Ty::raw(self.boxes[*prim as usize]) } else { ty.clone() }
    }

    pub(crate) fn content_of_box(&self, class: Item) -> Option<Prim> {
        Prim::ALL.into_iter().find(|&prim| self.boxes[prim as usize] == Some(class))
    }

    /// `Class<argument>`
    pub(crate) fn class_of(&self, argument: Ty) -> Ty {
        self.class.map_or(Ty::Unknown, |class| Ty::Class(class, [argument].into_iter().collect()))
    }
}

#[salsa::tracked]
fn well_known(db: &dyn Db, root: Unit) -> WellKnown {
    let find = |key: &str| library_class(db, key, root)?.item();
    let java_lang = |name| find(&format!("java.lang/{name}"));
    WellKnown {
        object: Ty::raw(java_lang("Object")),
        string: Ty::raw(java_lang("String")),
        void: Ty::raw(java_lang("Void")),
        array_supertypes: [find("java.io/Serializable"), java_lang("Cloneable")].map(Ty::raw),
        array: array_class(db, root.language(db)).and_then(|it| it.item()),
        class: java_lang("Class"),
        enumeration: java_lang("Enum"),
        record: java_lang("Record"),
        iterable: java_lang("Iterable"),
        throwable: java_lang("Throwable"),
        exception: java_lang("Exception"),
        runtime_exception: java_lang("RuntimeException"),
        error: java_lang("Error"),
        auto_closeable: java_lang("AutoCloseable"),
        boxes: ["Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"]
            .map(java_lang),
    }
}
