//! Where values lie in memory, and what an object starts with.

use scopewell_frontend::{
    hir::Local,
    types::{self, representation},
};

use crate::{
    Address, InitialValue, Layout, Node, Selector, Symbol, SymbolId, identity::stamped_type,
};

impl Symbol<'_> {
    /// The size and the alignment of a type, a variable or a field, in a language that fixes those. Unlike
    /// that of its [type](crate::Type::layout), it has any alignment that its declaration asks for.
    pub fn layout(self) -> Option<Layout> {
        representation(self.db, self.id.nearest_item())?.layout_of(self.db, self.unit(), self.id)
    }

    /// How many bytes lie before a field in the type that declares it. For a bit-field, that is the byte
    /// which has its first bit.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("a.c", "struct pair { char first; int second; };")?;
    /// let second = db.file(id).symbols().find(|it| it.name() == "second").unwrap();
    /// assert_eq!(second.offset(), Some(4));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn offset(self) -> Option<u64> {
        Some(self.bit_offset()? / 8)
    }

    /// How many bits lie before a field in the type that declares it.
    pub fn bit_offset(self) -> Option<u64> {
        representation(self.db, self.id.nearest_item())?.bit_offset_of(self.db, self.id)
    }
}

impl<'db> Node<'db> {
    /// The value of an expression that is a constant address, such as `&table[2]`. For an array or a
    /// function, that is the address that it is converted to.
    pub fn address(self) -> Option<Address<'db>> {
        let address = representation(self.db, self.id.owner)?.address_of(self.db, self.id)?;
        Some(address.map(|it| self.symbol(it), |Local { owner, id }| Self::new(self.db, owner, id)))
    }

    /// For the selection of a field, how many bits lie before that in the value that it is selected from.
    /// Unlike the field's [own offset](Symbol::bit_offset), this counts any anonymous fields around it.
    pub fn bit_offset(self) -> Option<u64> {
        representation(self.db, self.id.owner)?.selected_bit_offset(self.db, self.id)
    }

    /// The child that stands in its place, if it chooses one by a type or a constant before the program runs.
    pub fn choice(self) -> Option<Self> {
        Some(self.sibling(representation(self.db, self.id.owner)?.choice_of(self.db, self.id)?))
    }

    /// Which value goes where, if this is the whole initializer of a variable or of a literal object, in a
    /// language that fixes layouts.
    ///
    /// The values are in the order they are written, without those that a later one replaces wholly. Every
    /// part that gets none is zero. There is no answer if the place of some value is not known.
    pub fn initial_values(self) -> Option<Vec<InitialValue<'db>>> {
        let all = representation(self.db, self.id.owner)?.initial_values(self.db, self.id)?;
        let selector = |it: &types::Selector| match *it {
            types::Selector::Field(field) => Selector::Field(self.symbol(field)),
            types::Selector::Index(index) => Selector::Index(index),
            types::Selector::Range(first, last) => Selector::Range(first, last),
        };
        let each = all.iter().map(|it| InitialValue {
            value: self.sibling(it.value),
            path: it.path.iter().map(selector).collect(),
            ty: stamped_type(self.db, self.unit(), &it.ty),
            bit_offset: it.bit_offset,
        });
        Some(each.collect())
    }

    fn symbol(self, id: SymbolId) -> Symbol<'db> {
        Symbol::new(self.db, id).reached_from(self.unit())
    }
}
