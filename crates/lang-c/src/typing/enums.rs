//! The values of enumerators, and the integer type behind an enum (6.7.2.2).

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Carrier, DeclId, Fact, Name, Node, NodeId, TypeId, WrittenType},
    syntax::with_stack,
};

use super::{
    At, Typer,
    numbers::{Integer, Rank},
    ty::{Sort, Tag, Ty},
};

/// All the enumerators of one owner.
pub(super) type Enumerators<'db> = FxHashMap<DeclId, Enumerator<'db>>;

pub(super) struct Enumerator<'db> {
    /// The type that its list defines.
    whole: TypeId,
    list: &'db [NodeId],
    previous: Option<DeclId>,
    value: OnceCell<Option<i128>>,
}

impl<'db> Typer<'db> {
    fn enumerator(&self, decl: DeclId) -> Option<&Enumerator<'db>> {
        let all = self.enumerators.get_or_init(|| {
            let mut all = Enumerators::default();
            for (carrier, fact) in self.hir.all_facts() {
                let (&Carrier::Type(whole), Fact::Constants(list)) = (carrier, fact) else {
                    continue;
                };
                let mut previous = None;
                for decl in self.declared_by(list) {
                    all.insert(decl, Enumerator { whole, list, previous, value: OnceCell::new() });
                    previous = Some(decl);
                }
            }
            all
        });
        all.get(&decl)
    }

    fn declared_by(&self, list: &[NodeId]) -> impl Iterator<Item = DeclId> {
        list.iter().filter_map(|&it| match self.hir[it] {
            Node::Declare { decl, .. } => Some(decl),
            _ => None,
        })
    }

    pub(crate) fn enumerator_value(&self, decl: DeclId) -> Option<i128> {
        let enumerator = self.enumerator(decl)?;
        if let Some(&known) = enumerator.value.get() {
            return known;
        }
        let value = with_stack(|| match (self.hir[decl].initializer, enumerator.previous) {
            (Some(value), _) => self.integer_value(value),
            (None, Some(previous)) => self.enumerator_value(previous)?.checked_add(1),
            (None, None) => Some(0),
        });
        *enumerator.value.get_or_init(|| value)
    }

    /// The type after the colon of its enum.
    pub(crate) fn fixed_type_of(&self, enumerator: DeclId) -> Option<&Ty> {
        let whole = self.enumerator(enumerator)?.whole;
        self.fixed_type(match self.hir[whole] {
            WrittenType::Declared(tag) => tag.into(),
            _ => Carrier::Type(whole),
        })
    }

    pub(super) fn fixed_type(&self, of: Carrier) -> Option<&Ty> {
        self.hir.facts(of).find_map(|fact| match *fact {
            Fact::Underlying(id) => Some(self.written(id)),
            _ => None,
        })
    }

    /// An enumerator is an `int` if it can be. Any other has the type of its enum, or inside its list one
    /// that holds it.
    pub(super) fn enumerator_type(&self, decl: DeclId, at: At) -> Ty {
        let Some(Enumerator { whole, list, .. }) = self.enumerator(decl) else {
            return Ty::UNKNOWN;
        };
        let (value, fixed) = (self.enumerator_value(decl), self.fixed_type_of(decl));
        let int = self.target.int();
        match (at, fixed) {
            (_, None) if value.is_none_or(|it| int.width().holds(it)) => int.into(),
            (At::Node(node), Some(fixed)) if Some(&node) < list.last() => fixed.unqualified(),
            (At::Node(node), None) if Some(&node) < list.last() => match self.hir[decl].initializer
            {
                Some(value) => self.promoted_type(value),
                None => self
                    .holding(value.unwrap_or_default(), value.unwrap_or_default(), false)
                    .map(Ty::from)
                    .unwrap_or_default(),
            },
            _ => self.written(*whole).unqualified(),
        }
    }

    fn list_of(&self, whole: TypeId) -> Option<&'db [NodeId]> {
        self.hir.facts(Carrier::Type(whole)).find_map(|fact| match fact {
            Fact::Constants(list) => Some(&list[..]),
            _ => None,
        })
    }

    /// The integer type behind the enum that is written as `whole`, and whose facts `carrier` has.
    pub(super) fn underlying_of(&self, whole: TypeId, carrier: Carrier) -> Option<Integer> {
        if let Some(fixed) = self.fixed_type(carrier) {
            return fixed.integer();
        }
        let (mut least, mut most) = (0, 0);
        for decl in self.declared_by(self.list_of(whole)?) {
            let value = self.enumerator_value(decl)?;
            (least, most) = (least.min(value), most.max(value));
        }
        let is_short = self.target.has_short_enums || self.attribute(carrier, "packed").is_some();
        self.resized(self.holding(least, most, is_short)?.into(), carrier).integer()
    }

    /// Like gcc, this chooses an unsigned type where no value is negative.
    fn holding(&self, least: i128, most: i128, is_short: bool) -> Option<Integer> {
        let mut all = self.target.integers(least < 0).filter(|it| is_short || it.rank >= Rank::Int);
        all.find(|it| it.width().holds(least) && it.width().holds(most)).filter(|it| it.bits <= 64)
    }

    pub(super) fn untagged_enum(&self, whole: TypeId) -> Ty {
        let first = self.list_of(whole).and_then(|it| self.declared_by(it).next());
        let Some(first) = first else { return Ty::UNKNOWN };
        Ty::from(Tag {
            symbol: self.hir.symbol(self.owner, first),
            sort: Sort::Enum,
            name: Name::default(),
            is_tagged: false,
            underlying: self.underlying_of(whole, Carrier::Type(whole)),
        })
    }
}
