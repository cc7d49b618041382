//! A declaration as it is after preprocessing, without its attributes, its code, its members and the other
//! names that share it.

use scopewell_frontend::{
    hir::{HirId, Local, SymbolId, WrittenType, hir, source_map},
    presentation::Heading,
    syntax::{SyntaxKind, SyntaxNode, SyntaxToken, ast::AstNode},
    types::{Db, symbol_type},
};

use crate::{
    generated::{Kind, ast},
    lower::{declarators::name_of, parameters::real_parameters},
    unit::parsed_tree,
    vocabulary::{NO_NAME, kind},
};

pub(super) fn of(db: &dyn Db, symbol: SymbolId) -> Option<Heading> {
    let (name, own) = (symbol.name(db), symbol.kind(db));
    match own {
        kind::LABEL => return Some(Heading::new(format!("{name}:"))),
        _ if kind::TAGS.contains(&own) => return Some(Heading::new(format!("{own} {name}"))),
        _ => {}
    }
    written(db, symbol).or_else(|| {
        let ty = symbol_type(db, symbol).filter(|it| it.element().is_none() && !it.is_unknown())?;
        let text = format!("{ty} {name}").replace(NO_NAME, "{…}");
        ty.signature().is_none().then(|| Heading::new(text))
    })
}

fn written(db: &dyn Db, symbol: SymbolId) -> Option<Heading> {
    let Local { owner, id } = symbol.locate(db)?;
    let range = source_map(db, owner).range(HirId::Decl(id))?;
    let root = parsed_tree(db, owner)?.root::<Kind>();
    let name = root.text_range().contains_range(range).then(|| root.covering_element(range))?;
    let name = name.into_token().filter(|it| it.text() == symbol.name(db).as_str())?;
    let layers = Vec::from_iter(name.parent_ancestors().map_while(ast::Declarator::cast));
    let declarator = layers.last()?.syntax();
    let specifiers =
        declarator.ancestors().find_map(|it| it.children().find_map(ast::Specifiers::cast))?;
    // The brackets nearest to the name are those of a call of it, also where it is a pointer.
    let mut suffixes = layers.iter().flat_map(ast::Declarator::declarator_suffixs);
    let called = suffixes.find_map(|it| ast::ParamList::cast(it.syntax().clone()));
    let mut writer = Writer::default();
    writer.write(specifiers.syntax());
    writer.write(declarator);
    let width = declarator.parent()?.children().find(|it| it.kind() == Kind::BitWidth);
    width.iter().for_each(|it| writer.write(it));
    called.iter().for_each(|it| writer.mark_parameters(it));
    let hir = hir(db, owner);
    if hir[id].ty.is_none_or(|it| matches!(hir[it], WrittenType::Of(_))) {
        let inferred = symbol_type(db, symbol).filter(|it| !it.is_unknown());
        writer.heading.text.extend(inferred.map(|it| format!(" /* {it} */")));
    }
    Some(writer.heading)
}

/// Writes tokens with the spaces that are usual, whatever the source and its macros had.
#[derive(Default)]
struct Writer {
    heading: Heading,
    /// Each token so far, with where it starts in the heading.
    written: Vec<(SyntaxToken<Kind>, usize)>,
}

impl Writer {
    fn write(&mut self, node: &SyntaxNode<Kind>) {
        for child in node.children_with_tokens() {
            match (child.kind(), child.as_node(), child.as_token()) {
                (Kind::Attribute, ..) => {}
                (Kind::MemberList | Kind::EnumeratorList, ..) => {
                    let is_named = node.children_with_tokens().any(|it| it.kind() == Kind::Name);
                    self.heading.text += if is_named { "" } else { " {…}" };
                }
                (_, Some(inner), _) => self.write(inner),
                (kind, _, Some(token)) if !kind.is_trivia() => self.token(token),
                _ => {}
            }
        }
    }

    fn token(&mut self, token: &SyntaxToken<Kind>) {
        if token.text() == "__extension__" {
            return;
        }
        if self.written.last().is_some_and(|(last, _)| are_apart(last, token)) {
            self.heading.text.push(' ');
        }
        self.written.push((token.clone(), self.heading.text.len()));
        self.heading.text += token.text();
    }

    fn mark_parameters(&mut self, list: &ast::ParamList) {
        let typed = real_parameters(list).map(|it| {
            (it.syntax().text_range(), it.declarator().and_then(|declarator| name_of(&declarator)))
        });
        let tokens = list.syntax().children_with_tokens().filter_map(|it| it.into_token());
        let bare =
            tokens.filter(|it| it.kind() == Kind::Name).map(|it| (it.text_range(), Some(it)));
        let rest = list.ellipsis().map(|it| (it.text_range(), None));
        self.heading.is_variadic = rest.is_some();
        self.heading.parameters = Some(Vec::new());
        for (range, name) in typed.chain(bare).chain(rest) {
            let first =
                self.written.partition_point(|(it, _)| it.text_range().start() < range.start());
            let after =
                self.written.partition_point(|(it, _)| it.text_range().end() <= range.end());
            let own = self.written.get(first..after).unwrap_or_default();
            if let Some(((_, start), (last, last_start))) = own.first().zip(own.last()) {
                let name = name.as_ref().map(SyntaxToken::text);
                self.heading.mark_parameter(name, *start..last_start + last.text().len());
            }
        }
    }
}

fn are_apart(left: &SyntaxToken<Kind>, right: &SyntaxToken<Kind>) -> bool {
    let is_in =
        |token: &SyntaxToken<Kind>, kind| token.parent().is_some_and(|it| it.kind() == kind);
    match (left.text(), right.text()) {
        ("(" | "[" | "." | "->", _) | (_, ")" | "]" | "[" | "," | "." | "->") => false,
        ("*", _) if is_in(left, Kind::Declarator) => false,
        (_, "(") => is_in(right, Kind::Declarator) || !left.text().ends_with(is_in_word_or_closes),
        _ => true,
    }
}

fn is_in_word_or_closes(last: char) -> bool {
    last.is_alphanumeric() || matches!(last, '_' | ')')
}
