//! Where values lie in memory, in a language that says so.

use scopewell_hir::{Item, Layout, Local, NodeId, SymbolId, Unit};

use crate::{Constant, Db, Type, pass::own_pass};

/// The constants and layouts of a language in which those and the types need each other. Its
/// [`TypePass`](crate::TypePass) works them all out, and the shared evaluator is not asked.
pub trait Representation {
    /// The value of a constant expression.
    fn constant_of<'db>(&self, db: &'db dyn Db, node: Local<NodeId>) -> Option<&'db Constant>;

    /// The value of a symbol that is a constant.
    fn symbol_constant<'db>(&self, db: &'db dyn Db, symbol: SymbolId) -> Option<&'db Constant>;

    /// The value of an expression that is a constant address.
    fn address_of(&self, db: &dyn Db, node: Local<NodeId>) -> Option<Address>;

    /// The layout that a type, a variable or a field has to the code in `from`.
    fn layout_of(&self, db: &dyn Db, from: Unit, symbol: SymbolId) -> Option<Layout>;

    /// How many bits lie before a field in the type that declares it.
    fn bit_offset_of(&self, db: &dyn Db, field: SymbolId) -> Option<u64>;

    /// How many bits lie before the field that `member` selects, in the value that it is selected from.
    fn selected_bit_offset(&self, db: &dyn Db, member: Local<NodeId>) -> Option<u64>;

    /// The child that stands in the place of `node`, if that chooses one before the program runs.
    fn choice_of(&self, db: &dyn Db, node: Local<NodeId>) -> Option<NodeId>;

    /// What goes where, if `initializer` is all that initializes an object.
    fn initial_values<'db>(
        &self,
        db: &'db dyn Db,
        initializer: Local<NodeId>,
    ) -> Option<&'db [InitialValue]>;
}

/// An address that is known once the program is linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address<Symbol = SymbolId, Node = Local<NodeId>> {
    /// What it counts from.
    pub base: AddressBase<Symbol, Node>,
    /// How many bytes it lies after that.
    pub offset: i64,
}

/// What an [`Address`] counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AddressBase<Symbol = SymbolId, Node = Local<NodeId>> {
    /// The address zero, as a null pointer or a number that is cast to a pointer does.
    Zero,
    /// A variable, a function or a label.
    Symbol(Symbol),
    /// The object without a name that this literal makes.
    Literal(Node),
}

impl<Symbol, Node> Address<Symbol, Node> {
    /// The same address, with its base converted.
    pub fn map<S, N>(
        self,
        symbol: impl FnOnce(Symbol) -> S,
        node: impl FnOnce(Node) -> N,
    ) -> Address<S, N> {
        let base = match self.base {
            AddressBase::Zero => AddressBase::Zero,
            AddressBase::Symbol(it) => AddressBase::Symbol(symbol(it)),
            AddressBase::Literal(it) => AddressBase::Literal(node(it)),
        };
        Address { base, offset: self.offset }
    }
}

/// One value of an initializer, and the part of the object that it goes into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InitialValue<Symbol = SymbolId, Node = NodeId, Ty = Type> {
    /// The expression.
    pub value: Node,
    /// The way from the whole object to the part. It is empty if the value is for the whole.
    pub path: Vec<Selector<Symbol>>,
    /// The type of the part.
    pub ty: Ty,
    /// How many bits of the whole object lie before the part, or before the first of a range.
    pub bit_offset: Option<u64>,
}

/// One step from an object to a part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selector<Symbol = SymbolId> {
    /// This field.
    Field(Symbol),
    /// The element with this index.
    Index(u64),
    /// Each element from the first of these indexes through the second.
    Range(u64, u64),
}

/// That of the language of `owner`, if it has one.
pub fn representation(db: &dyn Db, owner: Item) -> Option<&dyn Representation> {
    own_pass(db, owner)?.representation()
}
