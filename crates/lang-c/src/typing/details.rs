//! All that passes may ask about the types of one owner. A check needs none of it, so the owner is typed
//! again when the first such question comes.

use std::{cell::RefCell, sync::OnceLock};

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{
        Category, DeclId, Item, Layout, Local, Modifiers, Node, NodeId, SymbolId, TypeId, Unit,
        body_query, hir,
    },
    scopes::{UnitScope, first_declaration},
    types::{Address, Constant, Db, InitialValue, Representation, Type},
};

use super::{
    Typer,
    export::export,
    initializers::Flattened,
    items::{declaration_of, definition_of, value_of},
    tags::{Member, sort_of, tag_of},
    target::{Target, target},
    ty::{Tag, Ty},
};
use crate::{C, sharing::tags::completion, vocabulary::kind};

/// What a [`Typer`] notes on its way, if it is asked to.
#[derive(Default)]
pub(super) struct Notes {
    pub(super) conversions: FxHashMap<NodeId, Ty>,
    pub(super) initializers: FxHashMap<NodeId, Flattened>,
    pub(super) bit_offsets: FxHashMap<NodeId, u64>,
    pub(super) choices: FxHashMap<NodeId, NodeId>,
}

/// A type, whose public form is made when it is first asked for.
struct Exported(Ty, OnceLock<Type>);

impl Exported {
    fn new(ty: Ty) -> Self {
        Self(ty, OnceLock::new())
    }

    fn get(&self, target: &Target) -> &Type {
        self.1.get_or_init(|| export(&self.0, target))
    }
}

/// The values of an initializer as users get them, made when they are first asked for.
type PublicValues = OnceLock<Option<Vec<InitialValue>>>;

pub(super) struct Details {
    target: Target,
    /// By the index of each node.
    nodes: Vec<Option<Exported>>,
    written: Vec<Ty>,
    locals: FxHashMap<DeclId, (Exported, Option<Constant>)>,
    conversions: FxHashMap<NodeId, Exported>,
    constants: FxHashMap<NodeId, Constant>,
    addresses: FxHashMap<NodeId, Address>,
    bit_offsets: FxHashMap<NodeId, u64>,
    choices: FxHashMap<NodeId, NodeId>,
    initializers: FxHashMap<NodeId, (Flattened, PublicValues)>,
}

body_query! {
    #![salsa(no_eq)]
    pub(super) fn details(db: &dyn Db, owner: Item) -> Details {
        let mut typer = Typer::new(db, owner);
        typer.notes = Some(RefCell::default());
        typer.type_all();
        Details::of(&typer)
    }
}

impl Details {
    fn of(typer: &Typer<'_>) -> Self {
        let Notes { conversions, initializers, bit_offsets, choices } =
            typer.notes.as_ref().map(RefCell::take).unwrap_or_default();
        let nodes = || typer.hir.nodes().map(|(id, _)| id);
        let locals = typer.hir.decls().filter(|(_, it)| it.item.is_none()).map(|(id, _)| {
            let declared = typer.declared(id);
            let constant = typer.value_of_decl(id).and_then(|it| it.public(&declared.ty));
            (id, (Exported::new(declared.ty.clone()), constant))
        });
        Self {
            target: typer.target,
            nodes: nodes()
                .map(|it| typer.is_expression(it).then(|| Exported::new(typer.expr(it).ty.clone())))
                .collect(),
            written: typer.hir.types().map(|(id, _)| typer.written(id).clone()).collect(),
            locals: locals.collect(),
            bit_offsets,
            choices,
            conversions: conversions
                .into_iter()
                .map(|(node, ty)| (node, Exported::new(ty)))
                .collect(),
            constants: nodes().filter_map(|it| Some((it, typer.public_constant(it)?))).collect(),
            addresses: nodes().filter_map(|it| Some((it, typer.public_address(it)?))).collect(),
            initializers: initializers
                .into_iter()
                .map(|(node, it)| (node, (it, OnceLock::new())))
                .collect(),
        }
    }

    pub(super) fn type_of(&self, node: NodeId) -> Option<&Type> {
        Some(self.nodes.get(node.into_raw().into_u32() as usize)?.as_ref()?.get(&self.target))
    }

    pub(super) fn conversion_of(&self, node: NodeId) -> Option<&Type> {
        Some(self.conversions.get(&node)?.get(&self.target))
    }

    pub(super) fn written_type(&self, id: TypeId) -> Type {
        self.written
            .get(id.into_raw().into_u32() as usize)
            .map(|it| export(it, &self.target))
            .unwrap_or_default()
    }
}

/// A tag, a label and a macro have no type.
pub(super) fn symbol_type(db: &dyn Db, symbol: SymbolId) -> Option<&Type> {
    #[salsa::tracked]
    fn item_type(db: &dyn Db, item: Item) -> Option<Type> {
        Some(export(&declaration_of(db, item.symbol(db)?)?.ty, &target(db, item.unit(db))))
    }

    let kind = symbol.kind(db);
    if !(kind.category().is_value()
        || kind.category() == Category::Function
        || kind == kind::TYPEDEF)
    {
        return None;
    }
    match symbol.item() {
        Some(item) => item_type(db, item).as_ref(),
        None => {
            let Local { owner, id } = symbol.locate(db)?;
            let details = details(db, owner);
            Some(details.locals.get(&id)?.0.get(&details.target))
        }
    }
}

pub(super) fn own_type(db: &dyn Db, symbol: SymbolId) -> Option<Type> {
    if symbol.kind(db) == kind::TYPEDEF {
        return symbol_type(db, symbol).cloned();
    }
    let (tag, unit) = (tag_of(db, first_declaration(db, symbol))?, symbol.home(db).unit(db));
    let definition = completion(db, unit, tag.symbol).and_then(|it| definition_of(db, it));
    let tag = Tag { underlying: definition.and_then(|it| it.underlying), ..tag };
    Some(export(&tag.into(), &target(db, unit)))
}

pub(super) fn callee_type(db: &dyn Db, call: Local<NodeId>) -> Option<&Type> {
    let Node::Call { callee, .. } = hir(db, call.owner)[call.id] else { return None };
    let ty = details(db, call.owner).type_of(callee)?;
    Some(ty.element().unwrap_or(ty)).filter(|it| it.signature().is_some())
}

fn member_of(db: &dyn Db, field: SymbolId) -> Option<&Member> {
    let Local { owner, id } = field.locate(db)?;
    let hir = hir(db, owner);
    let record = hir.symbol(owner, hir[hir[hir[id].place].block].owner?);
    let definition = definition_of(db, record)?;
    let by_name = definition.indexes.get(&hir[id].name).map(|&it| &definition.members[it]);
    by_name.into_iter().chain(&definition.members).find(|it| it.symbol == field.bare())
}

impl Representation for C {
    fn constant_of<'db>(&self, db: &'db dyn Db, node: Local<NodeId>) -> Option<&'db Constant> {
        details(db, node.owner).constants.get(&node.id)
    }

    fn symbol_constant<'db>(&self, db: &'db dyn Db, symbol: SymbolId) -> Option<&'db Constant> {
        #[salsa::tracked]
        fn item_constant(db: &dyn Db, item: Item) -> Option<Constant> {
            let symbol = item.symbol(db)?;
            value_of(db, symbol)?.public(&declaration_of(db, symbol)?.ty)
        }

        match symbol.item() {
            Some(item) => item_constant(db, item).as_ref(),
            None => {
                let Local { owner, id } = symbol.locate(db)?;
                details(db, owner).locals.get(&id)?.1.as_ref()
            }
        }
    }

    fn address_of(&self, db: &dyn Db, node: Local<NodeId>) -> Option<Address> {
        details(db, node.owner).addresses.get(&node.id).copied()
    }

    fn layout_of(&self, db: &dyn Db, from: Unit, symbol: SymbolId) -> Option<Layout> {
        let symbol = symbol.bare();
        if sort_of(symbol.kind(db)).is_some() {
            let tag = tag_of(db, UnitScope::of(db, from).first_declaration(symbol))?;
            return definition_of(db, completion(db, from, tag.symbol)?)?.layout;
        }
        let declared = declaration_of(db, symbol)?;
        let of_tag = |tag: &Tag| {
            self.layout_of(db, from, Some(tag.symbol).filter(|it| sort_of(it.kind(db)).is_some())?)
        };
        let layout = target(db, from).layout(&declared.ty, &of_tag)?;
        let alignment = match symbol.kind(db).category() {
            Category::Field => {
                member_of(db, symbol).filter(|it| it.bit_offset.is_some())?.alignment
            }
            Category::Type => layout.alignment,
            _ if declared.modifiers.contains(Modifiers::BUILT_IN) => return None,
            _ if declared.asked_alignment == Some(0) => layout.alignment,
            _ => declared.asked_alignment?.into(),
        };
        Some(Layout { alignment, ..layout })
    }

    fn bit_offset_of(&self, db: &dyn Db, field: SymbolId) -> Option<u64> {
        member_of(db, field)?.bit_offset
    }

    fn selected_bit_offset(&self, db: &dyn Db, member: Local<NodeId>) -> Option<u64> {
        details(db, member.owner)
            .bit_offsets
            .get(&hir(db, member.owner).source_of(member.id))
            .copied()
    }

    fn choice_of(&self, db: &dyn Db, node: Local<NodeId>) -> Option<NodeId> {
        details(db, node.owner).choices.get(&node.id).copied()
    }

    fn initial_values<'db>(
        &self,
        db: &'db dyn Db,
        initializer: Local<NodeId>,
    ) -> Option<&'db [InitialValue]> {
        let details = details(db, initializer.owner);
        let (flattened, public) = details.initializers.get(&initializer.id)?;
        let exported = |it: &InitialValue<_, _, Ty>| InitialValue {
            value: it.value,
            path: it.path.clone(),
            ty: export(&it.ty, &details.target),
            bit_offset: it.bit_offset,
        };
        public
            .get_or_init(|| Some(flattened.values()?.into_iter().map(exported).collect()))
            .as_deref()
    }
}
