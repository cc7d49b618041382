//! Small facts about classes and their members. Each has a memo of its own, so that a body which asks is
//! checked again only if the answer changes, and not whenever the outline does.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Carrier, Category, Decl, DeclId, Fact, Hir, Item, Modifiers, Name, hir},
    types::Db,
};
use smallvec::SmallVec;

use crate::{
    typing::declared::{Declarations, Written, method, modifiers_by_kind},
    vocabulary::kind,
};

/// What a member belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Level {
    Static,
    Instance,
}

impl Level {
    pub(super) fn of(modifiers: Modifiers) -> Self {
        if modifiers.contains(Modifiers::STATIC) { Self::Static } else { Self::Instance }
    }
}

/// The level of a class, a member or an initializer block.
pub(super) fn level_of(db: &dyn Db, item: Item) -> Level {
    match item.kind(db) {
        Some(kind) => Level::of(modifiers_by_kind(db, item, kind)),
        None => level_of_block(db, item),
    }
}

#[salsa::tracked(returns(copy))]
fn level_of_block(db: &dyn Db, block: Item) -> Level {
    match hir(db, block).facts(Carrier::Heading).next() {
        Some(&Fact::Qualifiers(modifiers)) => Level::of(modifiers),
        _ => Level::Instance,
    }
}

/// `item`, and then each class, member and initializer block that it lies in.
pub(super) fn outward_from(db: &dyn Db, item: Item) -> impl Iterator<Item = Item> {
    let all = std::iter::successors(Some(item), move |it| it.container(db).or_else(|| it.home(db)));
    all.filter(move |it| it.home(db).is_some())
}

/// Whether the code in `owner` has no `this`.
pub(crate) fn is_static_code(db: &dyn Db, owner: Item) -> bool {
    owner.home(db).is_none() || level_of(db, owner) == Level::Static
}

/// Whether the code in `owner` is static with regard to the innermost class around it that is or extends
/// `holder`, and so cannot use that one's instance members by their simple names.
pub(crate) fn lacks_instance_for(db: &dyn Db, owner: Item, holder: Item) -> bool {
    let (declarations, mut is_static) = (Declarations::around(db, owner), false);
    for item in outward_from(db, owner) {
        if is_class(db, item) && declarations.is_subclass(item, holder) {
            return is_static;
        }
        is_static |= level_of(db, item) == Level::Static;
    }
    false
}

pub(super) fn is_class(db: &dyn Db, item: Item) -> bool {
    let kind = item.kind(db);
    kind.is_some_and(|it| it.category() == Category::Type && it != kind::TYPE_PARAMETER)
}

pub(super) fn is_compact_constructor(db: &dyn Db, constructor: Item) -> bool {
    method(db, constructor).as_ref().is_some_and(|it| it.is_compact_constructor)
}

/// The initializer blocks of a class and its fields that have an initializer, in the order that they run.
#[salsa::tracked(returns(deref))]
pub(super) fn initializers(db: &dyn Db, class: Item, level: Level) -> Vec<Item> {
    let Some((written, _)) = Written::of(db, class) else { return Vec::new() };
    let is_initializer = |&body: &Item| {
        body.container(db) == Some(class)
            && body.kind(db).is_none_or(|it| it.category() == Category::Field)
            && level_of(db, body) == level
    };
    written.hir.bodies().iter().map(|it| it.item).filter(is_initializer).collect()
}

/// The methods that a class itself declares.
#[derive(Default, PartialEq)]
pub(super) struct OwnMethods {
    pub(super) by_name: FxHashMap<Name, SmallVec<[Item; 2]>>,
    /// Those that an heir may inherit, in order.
    pub(super) inheritable: Vec<(Name, Item, Modifiers)>,
}

impl OwnMethods {
    pub(super) fn named(&self, name: Name) -> &[Item] {
        self.by_name.get(&name).map_or(&[], |it| it)
    }
}

#[salsa::tracked]
pub(super) fn own_methods(db: &dyn Db, class: Item) -> OwnMethods {
    let mut methods = OwnMethods::default();
    for decl in declarations_in(db, class).filter(|it| it.kind == kind::METHOD) {
        let Some(item) = decl.item else { continue };
        methods.by_name.entry(decl.name).or_default().push(item);
        if !decl.modifiers.contains(Modifiers::PRIVATE) {
            methods.inheritable.push((decl.name, item, decl.modifiers));
        }
    }
    methods
}

#[salsa::tracked(returns(deref))]
pub(super) fn enum_constants(db: &dyn Db, class: Item) -> Vec<Item> {
    let constants = declarations_in(db, class).filter(|it| it.kind == kind::ENUM_CONSTANT);
    constants.filter_map(|it| it.item).collect()
}

/// The members of `class`, in order. Whoever asks comes to depend on all of the HIR around it.
pub(super) fn declarations_in(db: &dyn Db, class: Item) -> impl Iterator<Item = &Decl> {
    members_in(db, class).map(|(hir, id)| &hir[id])
}

/// Like [`declarations_in`], each with the HIR that it is in.
pub(super) fn members_in(db: &dyn Db, class: Item) -> impl Iterator<Item = (&Hir, DeclId)> {
    let found =
        Written::of(db, class).and_then(|(it, decl)| Some((it.hir, decl, it.hir[decl].members?)));
    found.into_iter().flat_map(|(hir, class, block)| {
        let later = hir.decls().skip(class.into_raw().into_u32() as usize + 1);
        let inside =
            later.take_while(move |(_, it)| hir[it.place].point <= hir[hir[block].end].point);
        inside.filter(move |(_, it)| hir[it.place].block == block).map(move |(id, _)| (hir, id))
    })
}
