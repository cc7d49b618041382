//! The names that could be typed at a cursor.

use std::ops::Range;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    scopes::visible_members,
    types::{Wildcard, fields_of},
};

use super::tokens::{end_of_code_before, is_in_prose, word_before};
use crate::{Category, File, Modifiers, Node, NodeKind, Symbol, SymbolId, Type, Use};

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
    Value(&'db Type),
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
        // An arrow also leads to the body of a lambda or of a case, and three dots are no operator.
        let is_other = code.ends_with("..")
            || (operator == "->" && self.receiver_node(range.start, range.start).is_none());
        (!is_other).then_some(range)
    }

    fn members_after(self, operator: Range<usize>) -> Vec<Symbol<'db>> {
        let is_static = |it: &Symbol<'_>| {
            it.modifiers().contains(Modifiers::STATIC)
                || matches!(it.kind().category(), Category::Type | Category::Package)
        };
        let (mut members, wants_static) = match self.receiver(operator.start) {
            Some(Receiver::Container(container)) => (self.members_of(container.id), true),
            Some(Receiver::Value(ty)) => (self.members_of_type(ty, &mut Vec::new()), false),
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
        let end = end_of_code_before(self, operator);
        let name = end.checked_sub(1).and_then(|last| self.use_at(last));
        let named = name.and_then(Use::definition).or_else(|| self.dotted_meaning(end));
        if let Some(container) = named.filter(|it| is_container(*it)) {
            return Some(Receiver::Container(container));
        }
        let ty = self.receiver_node(operator, end).and_then(Node::ty).filter(|it| !it.is_unknown());
        ty.or_else(|| named?.ty()).map(Receiver::Value)
    }

    /// The expression that the operator at `operator` applies to, if it was parsed as one that does.
    fn receiver_node(self, operator: usize, end: usize) -> Option<Node<'db>> {
        let mut node = self.node_at(operator)?;
        if let NodeKind::Call { callee, .. } = node.kind() {
            node = callee;
        }
        match node.kind() {
            NodeKind::Member { receiver, .. } => Some(receiver),
            NodeKind::Broken => node.children().first().copied(),
            NodeKind::Extension(_) if node.uses().next().is_some() || end != operator => {
                node.children().first().copied()
            }
            _ => None,
        }
    }

    /// What the dotted name that ends at `end` means as an expression. Half-typed code is often
    /// parsed as something else: `list.` above `String s;` reads as the type `list.String`.
    fn dotted_meaning(self, end: usize) -> Option<Symbol<'db>> {
        let (text, mut words) = (self.text(), vec![word_before(self.text(), end)]);
        while let Some(dot) = words.last().and_then(|it| text[..it.start].strip_suffix('.')) {
            words.push(word_before(text, dot.len()));
        }
        let first = words.pop()?;
        let visible = self.scope_at(first.start).visible_symbols();
        words.into_iter().rev().try_fold(likeliest(visible, &text[first])?, |before, word| {
            let members = match is_container(before) {
                true => self.members_of(before.id),
                false => self.members_of_type(before.ty()?, &mut Vec::new()),
            };
            likeliest(members, &text[word])
        })
    }

    /// `seen` holds the types on the way here, since bounds may form a cycle in faulty code.
    fn members_of_type(self, ty: &Type, seen: &mut Vec<Type>) -> Vec<Symbol<'db>> {
        if seen.contains(ty) {
            return Vec::new();
        }
        seen.push(ty.clone());
        let of_each = |holders: Vec<_>| holders.into_iter().flat_map(|it| self.members_of(it));
        if let Some(holders) = self.front_end().editor_rules().member_holders(self.db, ty, self.id)
        {
            return of_each(holders).collect();
        }
        match ty {
            Type::Named(named) => self.members_of(named.symbol),
            Type::Pointer(inner)
            | Type::Array(inner, _)
            | Type::Captured(Wildcard::Extends(inner)) => self.members_of_type(inner, seen),
            Type::Intersection(parts) => {
                parts.iter().flat_map(|it| self.members_of_type(it, seen)).collect()
            }
            _ => {
                let fields = fields_of(self.db, ty).unwrap_or_default();
                fields.iter().map(|field| Symbol { db: self.db, id: field.symbol }).collect()
            }
        }
    }

    fn members_of(self, container: SymbolId) -> Vec<Symbol<'db>> {
        let (db, rules) = (self.db, self.front_end().editor_rules());
        let members = visible_members(db, container, self.top_level().id).into_iter();
        members
            .filter(|&it| rules.is_accessible(db, it, self.id))
            .map(|id| Symbol { db, id })
            .collect()
    }
}

fn is_container(symbol: Symbol<'_>) -> bool {
    matches!(symbol.kind().category(), Category::Type | Category::Package)
}

/// A value obscures a type of the same name, and a type a package.
fn likeliest<'db>(candidates: Vec<Symbol<'db>>, name: &str) -> Option<Symbol<'db>> {
    let rank = |symbol: Symbol<'_>| match symbol.kind().category() {
        category if category.is_value() => Some(0),
        Category::Type => Some(1),
        Category::Package => Some(2),
        _ => None,
    };
    let named = candidates.into_iter().filter(|it| it.name() == name && rank(*it).is_some());
    named.min_by_key(|&it| rank(it))
}

fn without_overridden(mut symbols: Vec<Symbol<'_>>) -> Vec<Symbol<'_>> {
    let mut excluded: FxHashSet<_> = symbols.iter().flat_map(|it| it.overrides()).collect();
    symbols.retain(|&it| excluded.insert(it));
    symbols
}
