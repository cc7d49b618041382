//! What the call takes whose arguments are being typed.

use scopewell_frontend::presentation::Heading;

use super::{
    description::type_at,
    overloads::earlier_link,
    tree_tokens::{Brackets, Sort, TreeToken, for_each_token},
};
use crate::{Category, File, Name, Node, NodeKind, Symbol, Type, Use};

/// Macros may stand for each other in a circle.
const MOST_ALIASES: usize = 8;

/// The call around a cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CallSite<'db> {
    /// What it may call, each with the type arguments that it would have. There is at least one.
    pub overloads: Vec<(Symbol<'db>, Heading)>,
    /// The index of the overload that suits the arguments so far.
    pub likeliest: usize,
    /// The index of the argument that the cursor is in.
    pub argument: usize,
}

/// What is noted of an open bracket.
struct Opening<'t> {
    before: Option<TreeToken<'t>>,
    commas: usize,
}

impl<'db> File<'db> {
    /// The innermost call whose brackets `offset` is in, even if they are not closed yet.
    ///
    /// ```
    /// let text = "int move(int from, int to); int f(void) { return move(1, ";
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("a.c", text)?;
    /// let call = db.file(id).call_at(text.len()).unwrap();
    /// assert_eq!((&*call.overloads[0].1.text, call.argument), ("int move(int from, int to)", 1));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn call_at(self, offset: usize) -> Option<CallSite<'db>> {
        let offset = self.text().floor_char_boundary(offset);
        let start = self.start_of_code_around(offset);
        let parse = self.front_end().parse(self.text().get(start..offset)?);
        let (mut brackets, mut before) = (Brackets(Vec::new()), None);
        for_each_token(&parse, start, |it| {
            match (it.sort, brackets.0.last_mut()) {
                (Sort::Comment, _) => return,
                (Sort::Opener, _) => brackets.0.push((it, Opening { before, commas: 0 })),
                (Sort::Closer, _) => _ = brackets.close(it),
                (Sort::Comma, Some((_, opening))) => opening.commas += 1,
                // A statement has ended, so its brackets will never be closed.
                _ if it.text == ";" => {
                    let kept = brackets.0.iter().rposition(|(it, _)| it.text == "{");
                    brackets.0.truncate(kept.map_or(0, |it| it + 1));
                }
                _ => {}
            }
            before = Some(it);
        });
        let open = brackets.0.iter().rev().take_while(|(it, _)| it.text != "{");
        open.filter(|(it, _)| it.text == "(").find_map(|(bracket, opening)| {
            let (before, argument) = (opening.before?, opening.commas);
            let callee = self.callee(before, bracket.start);
            callee.and_then(|it| CallSite::of_use(it, argument)).or_else(|| {
                let cited = self.mention_at(before.start).filter(|it| it.is_citation)?.symbols;
                let headed =
                    cited.into_iter().filter_map(|it| Some((it, callable_heading(it, None)?)));
                CallSite::new(headed.collect(), None, argument)
            })
        })
    }

    /// Only the text from there on is read again, since a file may be very long.
    fn start_of_code_around(self, offset: usize) -> usize {
        let last = self.text()[..offset].trim_end().len().saturating_sub(1);
        let body = self.scope_at(last).body().location();
        Some(body.range().start).filter(|&it| body.file() == self && it <= offset).unwrap_or(0)
    }

    /// The name of what is called with the brackets that open at `bracket`, after the token `before`.
    fn callee(self, before: TreeToken<'_>, bracket: usize) -> Option<Use<'db>> {
        let named = self.use_at(before.start);
        if named.and_then(Use::definition).is_some_and(is_macro) {
            return named;
        }
        let is_name = before.text.starts_with(|it: char| it.is_alphabetic() || it == '_');
        let called = match self.node_at(bracket).map(|it| it.kind()) {
            Some(NodeKind::New { constructor, .. }) if is_name || before.text.ends_with('>') => {
                constructor
            }
            Some(NodeKind::Call { callee, .. }) if before.sort == Sort::Closer => {
                pointer_in(callee)
            }
            _ => None,
        };
        called.or(named)
    }
}

/// The name in a `callee` such as `(*handler)` or `handlers[n]`.
fn pointer_in(mut callee: Node<'_>) -> Option<Use<'_>> {
    loop {
        callee = match earlier_link(callee).kind() {
            NodeKind::Name(name) | NodeKind::Member { name, .. } => return Some(name),
            NodeKind::Unary { operand: inner, .. } | NodeKind::Index { base: inner, .. } => inner,
            NodeKind::Chain(links) => *links.last()?,
            _ => return None,
        };
    }
}

impl<'db> CallSite<'db> {
    fn of_use(name: Use<'db>, argument: usize) -> Option<Self> {
        let chosen = name.definition();
        let overloads = name.overloads().into_iter().filter_map(|symbol| {
            let at_use =
                if chosen == Some(symbol) { type_at(name) } else { name.type_of_member(symbol) };
            Some((symbol, callable_heading(symbol, at_use.as_ref())?))
        });
        Self::new(overloads.collect(), chosen, argument)
    }

    fn new(
        mut overloads: Vec<(Symbol<'db>, Heading)>,
        chosen: Option<Symbol<'db>>,
        argument: usize,
    ) -> Option<Self> {
        // Where a type is missing, it may not be known that one overrides another.
        overloads.dedup_by(|later, earlier| later.1 == earlier.1 && chosen != Some(later.0));
        let suits = |(_, it): &(Symbol<'_>, Heading)| it.parameter_for(argument).is_some();
        let is_meant =
            |it: &(Symbol<'_>, Heading)| chosen == Some(it.0) && (argument == 0 || suits(it));
        let likeliest =
            overloads.iter().position(is_meant).or_else(|| overloads.iter().position(suits));
        (!overloads.is_empty()).then(|| Self {
            overloads,
            likeliest: likeliest.unwrap_or(0),
            argument,
        })
    }
}

/// The heading that has the parameters of a call of `symbol`. For a variable it may be that of its type,
/// and for a macro that of the name which it stands for.
pub(super) fn callable_heading(symbol: Symbol<'_>, at_use: Option<&Type>) -> Option<Heading> {
    let is_callable = |it: &Heading| it.parameters.is_some();
    if symbol.kind().category() == Category::Type {
        return None;
    }
    let stood_for =
        std::iter::successors(Some(symbol), |&it| last_name_of_macro(it)).take(MOST_ALIASES);
    let own = stood_for.map(|it| it.heading_as(at_use)).find(is_callable);
    own.map(Heading::without_replacement).or_else(|| {
        let layers = std::iter::successors(symbol.ty(), |it| it.element());
        let aliases =
            layers.filter_map(|it| symbol.scope().resolve(Name::ty(it.alias()?.as_str())).symbol());
        aliases.map(Symbol::heading).chain([symbol.heading_of_type()]).find(is_callable)
    })
}

fn is_macro(symbol: Symbol<'_>) -> bool {
    symbol.kind().category() == Category::Macro
}

/// What the name means that the definition of a macro ends with.
fn last_name_of_macro(symbol: Symbol<'_>) -> Option<Symbol<'_>> {
    let definition = Some(symbol).filter(|&it| is_macro(it))?.declaration_location()?;
    let last = definition.file().mention_at(definition.range().end)?;
    last.symbols
        .first()
        .copied()
        .filter(|_| last.is_citation && last.location.range().end == definition.range().end)
}
