//! The names that could be typed at a cursor.

mod written;

use std::ops::Range;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    scopes::visible_members,
    types::{Wildcard, fields_of},
};

use self::written::written_receiver;
use super::tokens::{end_of_code_before, is_in_prose, token_at, word_before};
use crate::{Category, File, Modifiers, Node, NodeKind, Symbol, SymbolId, Type, UnaryOp, Use};

const MEMBER_OPERATORS: [&str; 3] = [".", "->", "::"];

/// What could be typed at a cursor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completions<'db> {
    /// The part of a name that is typed so far. It may be empty.
    pub typed: Range<usize>,
    /// Whether the cursor follows a member operator.
    pub are_members: bool,
    /// The candidates, nearest first. They are not narrowed down by what is typed.
    pub symbols: Vec<Symbol<'db>>,
}

/// What stands before a member operator.
enum Receiver<'db> {
    /// A type or a package.
    Container(Symbol<'db>),
    Value(Type),
}

impl<'db> File<'db> {
    /// After `.`, `->` or `::`, the members of what stands before it, and elsewhere the
    /// [visible symbols](crate::Scope::visible_symbols). In a comment or a string there are none.
    ///
    /// ```
    /// let text = "program open def gold real; set go 1; close";
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("p.yar", text)?;
    /// let completions = db.file(id).completions_at(text.find(" 1").unwrap());
    /// assert_eq!(&text[completions.typed], "go");
    /// assert_eq!(completions.symbols[0].name(), "gold");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn completions_at(self, offset: usize) -> Completions<'db> {
        let offset = self.text().floor_char_boundary(offset);
        let typed = word_before(self.text(), offset);
        let is_number = self.text()[typed.clone()].starts_with(|it: char| it.is_ascii_digit());
        if is_number || is_in_prose(self, offset) {
            return Completions { typed, ..Completions::default() };
        }
        let operator = self.member_operator_before(typed.start);
        let are_members = operator.is_some();
        let follows_blank = typed.is_empty() && self.text()[..offset].ends_with(' ');
        let mut symbols = match operator {
            Some(operator) => self.members_after(operator),
            // A scope that lacks its last part, as that of `n -> ;` does, ends in the blank.
            None => self.scope_at(typed.start - usize::from(follows_blank)).visible_symbols(),
        };
        // A name that is being declared is no candidate for itself.
        let declared = self.mention_at(offset).filter(|it| it.name_use.is_none());
        symbols.retain(|it| declared.as_ref().is_none_or(|name| !name.symbols.contains(it)));
        Completions { typed, are_members, symbols: without_overridden(symbols) }
    }

    fn member_operator_before(self, offset: usize) -> Option<Range<usize>> {
        let end = end_of_code_before(self, offset);
        let code = &self.text()[..end];
        let operator = MEMBER_OPERATORS.into_iter().find(|it| code.ends_with(it))?;
        let range = end - operator.len()..end;
        // Three dots are no operator.
        let is_other = code.ends_with("..") || (operator == "->" && !self.is_member_arrow(&range));
        (!is_other).then_some(range)
    }

    /// An arrow may also lead to the body of a lambda or of a case, and `n-->0` has none.
    fn is_member_arrow(self, arrow: &Range<usize>) -> bool {
        match self.front_end().editor_rules().arrow_selects_members() {
            true => token_at(self, arrow.start).is_some_and(|it| it.location().range() == *arrow),
            false => self.receiver_node(arrow.start, arrow.start).is_some(),
        }
    }

    fn members_after(self, operator: Range<usize>) -> Vec<Symbol<'db>> {
        let is_static = |it: &Symbol<'_>| {
            it.modifiers().contains(Modifiers::STATIC)
                || matches!(it.kind().category(), Category::Type | Category::Package)
        };
        let (mut members, wants_static) = match self.receiver(operator.start) {
            Some(Receiver::Container(container)) => (self.members_of(container.id), true),
            Some(Receiver::Value(ty)) => (self.members_of_type(&ty, &mut Vec::new()), false),
            None => return Vec::new(),
        };
        match &self.text()[operator] {
            "::" => members.retain(|it| it.kind().category() == Category::Function),
            _ if wants_static => members.retain(is_static),
            _ => {
                members.retain(|it| it.kind().category() != Category::Type);
                members.sort_by_key(is_static);
            }
        }
        members
    }

    fn receiver(self, operator: usize) -> Option<Receiver<'db>> {
        let (end, rules) = (end_of_code_before(self, operator), self.front_end().editor_rules());
        let implied =
            self.node_with(operator).and_then(|it| rules.implied_receiver(self.db, it.id));
        if let Some(ty) = implied {
            return Some(Receiver::Value(ty));
        }
        let name = end.checked_sub(1).and_then(|last| self.use_at(last));
        let named = name.and_then(Use::definition);
        if let Some(container) = named.filter(|it| is_container(*it)) {
            return Some(Receiver::Container(container));
        }
        let known =
            |ty: Option<&Type>| ty.filter(|it| !it.is_unknown()).cloned().map(Receiver::Value);
        known(self.receiver_node(operator, end).and_then(Node::ty))
            .or_else(|| known(named?.ty()))
            .or_else(|| written_receiver(self, end))
    }

    /// In text that a preprocessor leaves out, the nearest node has nothing to do with the operator.
    fn node_with(self, operator: usize) -> Option<Node<'db>> {
        self.node_at(operator).filter(|_| self.omission_at(operator).is_none())
    }

    /// The expression that the operator at `operator` applies to, if it was parsed as one that does.
    fn receiver_node(self, operator: usize, end: usize) -> Option<Node<'db>> {
        let mut node = self.node_with(operator)?;
        if let NodeKind::Call { callee, .. } = node.kind() {
            node = callee;
        }
        match node.kind() {
            NodeKind::Member { receiver, .. } => Some(receiver),
            // An arrow stands for this, between its operand and the member.
            NodeKind::Unary { op: UnaryOp::Dereference, operand } => Some(operand),
            NodeKind::Broken => node.children().first().copied(),
            NodeKind::New { outer, .. } => outer,
            NodeKind::Extension(_) if node.uses().next().is_some() || end != operator => {
                node.children().first().copied()
            }
            _ => None,
        }
    }

    /// `seen` holds the types on the way here, since bounds may form a cycle in faulty code.
    fn members_of_type(self, ty: &Type, seen: &mut Vec<Type>) -> Vec<Symbol<'db>> {
        if seen.contains(ty) {
            return Vec::new();
        }
        seen.push(ty.clone());
        let of_each = |holders: Vec<_>| holders.into_iter().flat_map(|it| self.members_of(it));
        if let Some(holders) = self.front_end().editor_rules().member_holders(
            self.db,
            ty,
            self.top_level().id.unit(self.db),
        ) {
            return of_each(holders).collect();
        }
        match ty {
            Type::Named(named) => self.members_of(named.symbol),
            Type::Pointer(inner) | Type::Array(inner, _) => self.members_of_type(inner, seen),
            Type::Captured(Wildcard::Extends(bound)) => self.members_of_type(bound, seen),
            Type::Intersection(parts) => {
                parts.iter().flat_map(|it| self.members_of_type(it, seen)).collect()
            }
            _ => {
                let fields = fields_of(self.db, ty).unwrap_or_default();
                fields.iter().map(|field| Symbol::new(self.db, field.symbol.bare())).collect()
            }
        }
    }

    fn members_of(self, container: SymbolId) -> Vec<Symbol<'db>> {
        let (db, rules) = (self.db, self.front_end().editor_rules());
        let members = visible_members(db, container, self.top_level().id).into_iter();
        members
            .filter(|&it| rules.is_accessible(db, it, self.id))
            .map(|id| Symbol::new(db, id).reached_from(self.top_level().id.unit(db)))
            .collect()
    }
}

fn is_container(symbol: Symbol<'_>) -> bool {
    matches!(symbol.kind().category(), Category::Type | Category::Package)
}

fn without_overridden(mut symbols: Vec<Symbol<'_>>) -> Vec<Symbol<'_>> {
    let mut excluded: FxHashSet<_> = symbols.iter().flat_map(|it| it.overrides()).collect();
    symbols.retain(|&it| excluded.insert(it));
    symbols
}
