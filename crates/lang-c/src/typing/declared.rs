//! The type and the storage that a declaration gives its name.

use std::borrow::Cow;

use scopewell_frontend::hir::{Carrier, DeclId, Modifiers, Node, NodeId, SymbolId, SymbolKind};

use super::{
    At, Typer,
    items::declaration_of,
    ty::{Qualifiers, Ty},
};
use crate::{code, vocabulary::kind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Declared {
    pub(crate) ty: Ty,
    pub(crate) modifiers: Modifiers,
    /// Whether it is a function, or an object that lasts as long as the program or a thread.
    pub(crate) is_lasting: bool,
    /// What `_Alignas` and `aligned` ask for, if that is known. It is 0 where there is neither.
    pub(crate) asked_alignment: Option<u32>,
}

impl<'db> Typer<'db> {
    /// The declaration of `symbol`, if this owner has it.
    pub(crate) fn own_decl(&self, symbol: SymbolId) -> Option<DeclId> {
        match symbol.item() {
            None => symbol.local_of(self.owner),
            Some(item) if item.home(self.db) == Some(self.owner) => {
                Some(symbol.locate(self.db)?.id)
            }
            Some(_) => None,
        }
    }

    /// What the declaration of `symbol` says, whichever owner has it.
    pub(crate) fn declaration(&self, symbol: SymbolId) -> Cow<'_, Declared> {
        match self.own_decl(symbol) {
            Some(decl) => Cow::Borrowed(self.declared(decl)),
            None => self.foreign_declaration(symbol),
        }
    }

    pub(super) fn foreign_declaration(&self, symbol: SymbolId) -> Cow<'db, Declared> {
        let Some(declared) = declaration_of(self.db, symbol) else { return Cow::default() };
        // A built-in is declared once for all units, and so must be read again for this one's target.
        if declared.modifiers.contains(Modifiers::BUILT_IN)
            && let Some(own) = symbol.locate(self.db)
        {
            let typer = Typer::for_target(self.db, own.owner, self.target, self.dialect);
            return Cow::Owned(typer.declared(own.id).clone());
        }
        Cow::Borrowed(declared)
    }

    /// The type of the function whose body this is.
    pub(crate) fn own_function(&self) -> Ty {
        let declared = self.owner.symbol(self.db).and_then(|it| declaration_of(self.db, it));
        declared.map(|it| it.ty.clone()).unwrap_or_default()
    }

    /// With what its initializer adds to its type.
    pub(crate) fn declared(&self, id: DeclId) -> &Declared {
        self.declarations.get(id.into_raw().into_u32(), || {
            let mut declared = self.before_initializer(id);
            let decl = &self.hir[id];
            if let Some(value) = decl.initializer.filter(|_| decl.kind == SymbolKind::VARIABLE) {
                declared.ty = match decl.ty {
                    Some(_) => {
                        self.initialize(self.with_earlier_declarations(id, declared.ty), value)
                    }
                    None => self.inferred(value).qualified(Qualifiers::among(decl.modifiers)),
                };
            }
            declared
        })
    }

    pub(super) fn before_initializer(&self, id: DeclId) -> Declared {
        let (decl, carrier) = (&self.hir[id], Carrier::Decl(id));
        let has_storage =
            decl.modifiers.intersects(Modifiers::STATIC | Modifiers::EXTERN | Modifiers::BUILT_IN);
        let is_lasting = match decl.kind {
            SymbolKind::VARIABLE => has_storage || self.is_outline(),
            other => other == SymbolKind::FUNCTION,
        };
        let ty = match (decl.kind, decl.ty) {
            (kind::ENUMERATOR, _) => self.enumerator_type(id, At::End),
            (_, None) => Ty::UNKNOWN,
            (SymbolKind::PARAMETER, Some(written)) => self.as_parameter(written, carrier),
            (kind::TYPEDEF, Some(written)) => {
                self.with_type_attributes(self.written(written).clone(), carrier)
            }
            (kind, Some(written)) => {
                let mut ty = self.completed(
                    self.resized(self.written(written).clone(), carrier),
                    At::Type(written),
                );
                if decl.modifiers.contains(Modifiers::CONSTEXPR) {
                    ty = ty.qualified(Qualifiers::CONST);
                }
                let needs_constant =
                    is_lasting || decl.initializer.is_some() || kind == kind::MEMBER;
                if needs_constant { ty.with_fixed_lengths() } else { ty }
            }
        };
        let asked_alignment = match self.has_asked_alignment(id) {
            true => self.asked_alignment(id).map(|it| it as u32),
            false => Some(0),
        };
        Declared {
            is_lasting: is_lasting || ty.as_function().is_some(),
            ty,
            modifiers: decl.modifiers,
            asked_alignment,
        }
    }

    /// That of `auto` and `__auto_type`.
    fn inferred(&self, value: NodeId) -> Ty {
        let value = match &self.hir[value] {
            Node::List(items) if let [only] = items[..] => only,
            Node::List(_) => {
                self.error(
                    code::INITIALIZER,
                    value,
                    "a type can be inferred only from one expression",
                );
                return Ty::UNKNOWN;
            }
            _ => value,
        };
        if self.is_bit_field(value) {
            return self.mismatch(value, "a type cannot be inferred from a bit-field");
        }
        let ty = self.value(value).bounded();
        self.initialize(ty, value)
    }
}
