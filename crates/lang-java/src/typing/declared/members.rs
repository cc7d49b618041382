//! The fields, methods and constructors of a class. The scope engine finds them; this gives them
//! types, and leaves out the methods that are overridden.
//!
//! All that is commonly asked of a member is in one memo. With a second one, salsa gives the member a table
//! that has room for every query about an item, which is several times the size of either.

use std::sync::Arc;

use scopewell_frontend::{
    hir::{
        Category, EdgeTarget, Hir, Item, Local, Lookup, Modifiers, Name, SymbolId, SymbolKind,
        Unit, UseId, WrittenType, hir, outline,
    },
    scopes::{NameRef, Resolution, Scope, bindings, member_of, resolve},
    types::Db,
};
use smallvec::SmallVec;

use super::{Declarations, Written, ancestors, class_shape};
use crate::{
    project::{self, Edition},
    typing::ty::{Ty, Types},
    vocabulary::{form, kind},
};

/// A method or a constructor, as it is declared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Method {
    pub(crate) item: Item,
    pub(crate) owner: Item,
    pub(crate) modifiers: Modifiers,
    pub(crate) type_parameters: Arc<[Item]>,
    pub(crate) parameters: Types,
    pub(crate) result: Ty,
    pub(crate) thrown: Types,
    pub(crate) is_compact_constructor: bool,
    /// False if a syntax error may have cost it parameters.
    pub(crate) is_complete: bool,
}

impl Method {
    pub(crate) fn is(&self, modifier: Modifiers) -> bool {
        self.modifiers.contains(modifier)
    }

    pub(crate) fn has_unknown_parameter(&self) -> bool {
        self.parameters.iter().any(Ty::has_unknown_parts)
    }
}

/// Methods of one name, and whether there may be more that are unknown.
#[derive(Default, PartialEq)]
pub(crate) struct Overloads {
    pub(crate) methods: Box<[Method]>,
    pub(crate) is_open: bool,
    /// Whether the unknown ones may overload these. Those that Lombok adds do not.
    pub(crate) may_lack_overloads: bool,
}

#[salsa::tracked]
pub(crate) fn method(db: &dyn Db, item: Item) -> Option<Method> {
    let (written, decl) = Written::of(db, item)?;
    let signature = &written.hir[written.hir[decl].ty?];
    let &WrittenType::Function { ref parameters, result, is_complete } = signature else {
        return None;
    };
    Some(Method {
        item,
        owner: item.container(db)?,
        modifiers: written.hir[decl].modifiers,
        type_parameters: written.type_parameters(decl).collect(),
        parameters: parameters.iter().map(|&it| written.ty(it)).collect(),
        result: written.ty(result),
        thrown: written.hir.thrown(decl).map(|it| written.ty(it)).collect(),
        is_compact_constructor: written.hir[decl].kind == kind::CONSTRUCTOR
            && written.hir.form(decl) == Some(form::COMPACT_CONSTRUCTOR),
        is_complete,
    })
}

/// The `throws` clause of `item`, if that is a method or a constructor.
pub(crate) fn thrown(db: &dyn Db, item: Item) -> &[Ty] {
    let is_function = item.kind(db).is_some_and(|it| it.category() == Category::Function);
    is_function.then(|| method(db, item).as_ref()).flatten().map_or(&[], |it| &it.thrown)
}

#[derive(Default, PartialEq)]
struct Field {
    ty: Ty,
    modifiers: Modifiers,
}

#[salsa::tracked]
fn field(db: &dyn Db, item: Item) -> Field {
    let Some((written, decl)) = Written::of(db, item) else { return Field::default() };
    let decl = &written.hir[decl];
    let ty = match decl.kind {
        kind::ENUM_CONSTANT => Ty::raw(item.container(db)),
        _ => decl.ty.map(|it| written.ty(it)).unwrap_or_default(),
    };
    Field { ty, modifiers: decl.modifiers }
}

pub(crate) fn field_type(db: &dyn Db, item: Item) -> &Ty {
    &field(db, item).ty
}

/// The modifiers of a class or a member.
pub(crate) fn modifiers(db: &dyn Db, item: Item) -> Modifiers {
    item.kind(db).map(|kind| modifiers_by_kind(db, item, kind)).unwrap_or_default()
}

pub(crate) fn modifiers_by_kind(db: &dyn Db, item: Item, kind: SymbolKind) -> Modifiers {
    match kind.category() {
        Category::Function => method(db, item).as_ref().map(|it| it.modifiers).unwrap_or_default(),
        Category::Field => field(db, item).modifiers,
        _ => project::modifiers(db, item),
    }
}

#[salsa::tracked]
pub(crate) fn field_named(db: &dyn Db, class: Item, name: Name) -> Resolution {
    member(db, class, name, Lookup::Value)
}

/// For each static import of the file whose class is missing or has a missing supertype, the one
/// name that it imports, or `None` if it imports all.
#[salsa::tracked(returns(deref))]
pub(crate) fn imports_of_unknown_members(db: &dyn Db, unit: Unit) -> Vec<Option<Name>> {
    let is_open = |class: Option<Item>| class.is_none_or(|it| ancestors(db, it).lacks_superclass);
    static_imports(db, unit).iter().filter(|it| is_open(it.0)).map(|it| it.1).collect()
}

/// The classes that the file's static imports name, each with the one name that it gives, if not all.
#[salsa::tracked(returns(deref))]
pub(crate) fn static_imports(db: &dyn Db, unit: Unit) -> Vec<(Option<Item>, Option<Name>)> {
    let owner = outline(db, unit);
    let class = |name: UseId| bindings(db, owner)[name].symbol().and_then(|it| it.item());
    let hir = hir(db, owner);
    let all = project::imports(hir).filter(|it| it.is_static());
    all.map(|it| (class(it.container), it.single.map(|name| hir[name].name))).collect()
}

/// The methods of this name that the file imports.
#[salsa::tracked(returns(deref))]
pub(crate) fn imported_named(db: &dyn Db, unit: Unit, name: Name) -> Vec<SymbolId> {
    let scope = Scope::of_block(db, Local { owner: outline(db, unit), id: Hir::OUTERMOST });
    resolve(db, NameRef { name, lookup: Lookup::Function }, scope).candidates().to_vec()
}

/// In the order in which javac meets them: the class's own, its superclasses', and its interfaces'.
#[salsa::tracked]
pub(crate) fn methods_named(db: &dyn Db, class: Item, name: Name, edition: Edition) -> Overloads {
    let (found, above) = (member(db, class, name, Lookup::Function), ancestors(db, class));
    let declarations = Declarations::in_edition(db, class, edition);
    let mut all = signatures(db, found.candidates());
    all.retain(|it| declarations.is_inherited(it, class));
    all.sort_by_key(|method| above.types.iter().position(|it| it.class() == Some(method.owner)));
    // As in javac, code in a superclass ousts an interface's method even if it is made abstract again.
    let stays = |&(index, method): &(usize, &Method)| {
        !all[..index].iter().any(|earlier| declarations.replaces(earlier, method, class))
    };
    let staying: SmallVec<[_; 8]> = all.iter().copied().enumerate().filter(stays).collect();
    let methods = staying.into_iter().map(|(_, it)| it.clone()).collect();
    let has_jdk = declarations.known.has_jdk();
    Overloads {
        methods,
        is_open: found == Resolution::Unknown
            || !has_jdk
            || above.is_open
            || may_hide_members(db, class),
        may_lack_overloads: above.is_open || (!has_jdk && is_method_of_object(name)),
    }
}

/// The overridden methods that a raw type has all the same, since erasure parts them from their overriders.
#[salsa::tracked(returns(deref))]
pub(crate) fn overloads_when_raw(
    db: &dyn Db,
    class: Item,
    name: Name,
    edition: Edition,
) -> Vec<Method> {
    let (declarations, mut found) = (Declarations::in_edition(db, class, edition), Vec::new());
    let staying = &methods_named(db, class, name, edition).methods;
    for method in signatures(db, member(db, class, name, Lookup::Function).candidates()) {
        let is_alike = |it: &Method| declarations.same_parameters_in(it, method, |_| None);
        // javac does not search the interfaces of a class that must have implemented them.
        let is_passed_over = class_shape(db, method.owner).is_interface()
            && !modifiers(db, class).contains(Modifiers::ABSTRACT);
        if declarations.is_inherited(method, class)
            && !is_passed_over
            && !staying.iter().chain(&found).any(|it| it.item == method.item || is_alike(it))
        {
            found.push(method.clone());
        }
    }
    found
}

#[salsa::tracked]
pub(crate) fn constructors(db: &dyn Db, class: Item, edition: Edition) -> Overloads {
    let own: Vec<_> = own_members(db, class)
        .iter()
        .copied()
        .filter(|it| it.kind(db) == kind::CONSTRUCTOR)
        .filter(|it| it.item().is_some_and(|it| edition.has(db, it)))
        .collect();
    let has_jdk = Declarations::around(db, class).known.has_jdk();
    let is_garbled = class
        .symbol(db)
        .is_some_and(|it| member(db, class, it.name(db), Lookup::Function) == Resolution::Unknown);
    Overloads {
        methods: signatures(db, &own).into_iter().cloned().collect(),
        is_open: own.is_empty()
            || (is_garbled && has_jdk && !ancestors(db, class).is_open)
            || (may_hide_members(db, class) && has_unlisted_members(db, class)),
        may_lack_overloads: false,
    }
}

impl Declarations<'_> {
    /// Whether two methods have the same erased parameters, as members of `class` (JLS 8.4.2).
    pub(crate) fn same_parameters(self, one: &Method, other: &Method, class: Item) -> bool {
        let site = self.own_type(class);
        self.same_parameters_in(one, other, |owner| self.class_as(&site, owner))
    }

    /// `site` gives the type that a method's class is a supertype as.
    pub(crate) fn same_parameters_in(
        self,
        one: &Method,
        other: &Method,
        site: impl Fn(Item) -> Option<Ty>,
    ) -> bool {
        let erased = |method: &Method| {
            let substitution =
                site(method.owner).map(|it| self.substitution(&it)).unwrap_or_default();
            method
                .parameters
                .iter()
                .map(|it| self.erasure_with(it, &substitution))
                .collect::<Vec<_>>()
        };
        one.parameters.len() == other.parameters.len() && {
            let parameters = erased(one);
            parameters == erased(other) && parameters.iter().all(Ty::is_definite)
        }
    }

    /// Whether an unknown supertype of `class` may override a `method` that the class inherits.
    pub(crate) fn may_be_overridden(self, method: &Method, class: Item) -> bool {
        let above = ancestors(self.db, class);
        let yields = method.is(Modifiers::ABSTRACT)
            || class_shape(self.db, method.owner).is_interface()
            || (self.known.is_object(method.owner) && above.lacks_superclass);
        yields && above.heirs_of_unknown.iter().any(|&it| !self.is_subclass(method.owner, it))
    }

    fn replaces(self, earlier: &Method, later: &Method, class: Item) -> bool {
        let is_concrete = |it: &Method| {
            !it.is(Modifiers::ABSTRACT) && !class_shape(self.db, it.owner).is_interface()
        };
        let overrides = || {
            self.is_subclass(earlier.owner, later.owner)
                && (earlier.owner == class || self.same_parameters(earlier, later, earlier.owner))
        };
        let is_erased = || {
            earlier.type_parameters.is_empty()
                && earlier
                    .parameters
                    .iter()
                    .all(|it| it.has_unknown_parts() || *it == self.erasure(it))
        };
        earlier.owner != later.owner
            && (earlier.type_parameters.len() == later.type_parameters.len() || is_erased())
            && self.same_parameters(earlier, later, class)
            && ((is_concrete(earlier) && !is_concrete(later)) || overrides())
    }

    /// An interface passes on no static method, and gets only the public ones of `Object`.
    fn is_inherited(self, method: &Method, class: Item) -> bool {
        let is_interface = |class| class_shape(self.db, class).is_interface();
        let is_passed_on = || {
            !((method.is(Modifiers::STATIC) && is_interface(method.owner))
                || (method.is(Modifiers::PROTECTED) && is_interface(class)))
        };
        (method.owner == class || is_passed_on()) && self.edition.has(self.db, method.item)
    }
}

/// Whether something unknown, such as Lombok, adds members to the class or to one above it.
#[salsa::tracked(returns(copy))]
pub(crate) fn may_hide_members(db: &dyn Db, class: Item) -> bool {
    member(db, class, Name::default(), Lookup::Value) == Resolution::Unknown
}

/// Whether the class itself has members that its source does not declare. No constructor is inherited.
#[salsa::tracked(returns(copy))]
pub(crate) fn has_unlisted_members(db: &dyn Db, class: Item) -> bool {
    Written::of(db, class).is_none_or(|(written, decl)| {
        let mut edges = written.hir.edges().iter();
        edges.any(|it| {
            Some(it.from) == written.hir[decl].members && it.target == EdgeTarget::Unknown
        })
    })
}

/// The methods of `Object` that a class is likely to overload, or an interface to declare again.
pub(super) fn is_method_of_object(name: Name) -> bool {
    ["equals", "hashCode", "toString", "wait"].contains(&name.as_str())
}

fn member(db: &dyn Db, class: Item, name: Name, lookup: Lookup) -> Resolution {
    class.symbol(db).map_or(Resolution::Unknown, |it| member_of(db, it, NameRef { name, lookup }))
}

pub(super) fn own_members(db: &dyn Db, class: Item) -> &[SymbolId] {
    class.symbol(db).and_then(|it| Scope::owned_by(db, it)).map_or(&[], |it| it.symbols(db))
}

fn signatures<'db>(db: &'db dyn Db, symbols: &[SymbolId]) -> SmallVec<[&'db Method; 8]> {
    symbols.iter().filter_map(|it| method(db, it.item()?).as_ref()).collect()
}
