//! The fix that catches an exception which is neither caught nor declared.

use scopewell_frontend::{
    Fault,
    hir::{Fix, FixEdit, HirId, Node, NodeId, Placement, Span, hir, local_at},
    types::{Db, declaration_span},
};

use crate::{
    checks::context::Context,
    tag,
    typing::{declared::abstract_methods, ty::Ty},
};

/// Runs the check of the body again, to learn which exceptions `fault` is about.
pub(crate) fn catching(db: &dyn Db, fault: &Fault) -> Option<Fix<Span>> {
    let cx = &mut Context::new(db, local_at(db, fault.file, fault.at.text_range().start()).owner);
    super::check(cx);
    let unhandled = std::mem::take(&mut cx.unhandled);
    let (at, _) = unhandled.iter().rfind(|(at, _)| cx.site(*at).span(db) == Some(fault.at))?;
    let source = match *at {
        HirId::Node(node) => node,
        HirId::Use(name) => cx.hir[name].node?,
        HirId::Decl(resource) => cx.declaration_node(resource)?,
        _ => return None,
    };
    let handler = handler_for(cx, source)?;
    let types = unhandled.iter().filter(|it| it.0 == *at).flat_map(|it| &it.1);
    let names = alternatives(cx, types.cloned().collect())?;
    let mut variables = ["e".to_owned()].into_iter().chain((1..).map(|it| format!("e{it}")));
    let is_taken = |name: &str| {
        let mut outward = std::iter::successors(Some(cx.owner), |it| it.home(db))
            .filter(|it| it.home(db).is_some());
        outward.any(|it| hir(db, it).decls().any(|(_, it)| it.name.as_str() == name))
    };
    let variable = variables.find(|it| !is_taken(it))?;
    let (clause, rethrow) =
        (format!("catch ({names} {variable})"), format!("throw new RuntimeException({variable});"));
    let span = |node: NodeId| cx.site(node).span(db);
    let edits = match handler {
        Handler::After(part) => {
            vec![FixEdit::new(
                span(part)?,
                Placement::After,
                format!(" {clause} {{\n\t{rethrow}\n}}"),
            )]
        }
        Handler::Around(whole) => {
            vec![FixEdit::new(
                whole,
                Placement::Around,
                format!("try {{\n}} {clause} {{\n\t{rethrow}\n}}"),
            )]
        }
        Handler::AsBlock(at, keyword) => {
            let code = at.file().text(db)[at.range()].trim_end_matches(';');
            let block = format!(
                "{{\n\ttry {{\n\t\t{keyword}{code};\n\t}} {clause} {{\n\t\t{rethrow}\n\t}}\n}}"
            );
            vec![
                FixEdit::new(at, Placement::Instead, ""),
                FixEdit::new(at, Placement::After, block),
            ]
        }
    };
    Some(Fix::new(format!("catch `{names}`"), edits, false))
}

/// Where the new `catch` goes.
enum Handler {
    /// After this part of a `try` that is there already.
    After(NodeId),
    /// In a new `try` around these statements.
    Around(Span),
    /// In a block that takes the place of this expression after an arrow. The keyword hands its value on.
    AsBlock(Span, &'static str),
}

fn handler_for(cx: &Context<'_>, source: NodeId) -> Option<Handler> {
    let hir = cx.hir;
    let (mut inner, mut found) = (source, None);
    // Nothing can stand around these, or catch for them.
    let tags = [tag::METHOD_REFERENCE, tag::THIS_CALL, tag::SUPER_CALL, tag::OUTER_SUPER_CALL];
    for outer in cx.around(source) {
        if found.is_none() && hir[inner].tag().is_some_and(|it| tags.contains(&it)) {
            return None;
        }
        match &hir[outer] {
            Node::Try(parts) if parts.body == inner || parts.resources.contains(&inner) => {
                return Some(Handler::After(*parts.catches.last().unwrap_or(&parts.body)));
            }
            Node::Labeled { body, .. } if found.is_none() && *body == inner => {
                found = arrow_value(cx, inner);
            }
            Node::Lambda(_) => {
                return found.or_else(|| {
                    let keyword = if gives_value(cx, outer)? { "return " } else { "" };
                    Some(Handler::AsBlock(cx.site(inner).span(cx.db)?, keyword))
                });
            }
            Node::Block { statements, .. }
                if found.is_none()
                    && let Some(at) = statement_span(cx, inner) =>
            {
                let first =
                    statements.iter().copied().find(|&it| statement_span(cx, it) == Some(at))?;
                let declarators =
                    statements.iter().copied().rfind(|&it| statement_span(cx, it) == Some(at))?;
                let last = last_dependent(cx, statements, first, declarators);
                let end = statement_span(cx, last).or_else(|| cx.site(last).span(cx.db))?;
                found = Some(Handler::Around(Span::new(
                    at.file(),
                    at.text_range().cover(end.text_range()),
                )));
            }
            _ => {}
        }
        inner = outer;
    }
    found
}

/// The handler for `body`, if that is the expression after the arrow of a `case`.
fn arrow_value(cx: &Context<'_>, body: NodeId) -> Option<Handler> {
    let at = through_semicolon(cx.db, cx.site(body).span(cx.db)?);
    let keyword = if matches!(cx.hir[body], Node::Yield(_)) { "yield " } else { "" };
    at.file().text(cx.db)[..at.range().start]
        .trim_end()
        .ends_with("->")
        .then_some(Handler::AsBlock(at, keyword))
}

/// The text of the statement that `node`, a child of a block, is or is a declarator of. A part of the head
/// of a loop has none, and neither has the value of a `case` with an arrow.
fn statement_span(cx: &Context<'_>, node: NodeId) -> Option<Span> {
    let at = match cx.hir[node] {
        Node::Declare { decl, .. } => declaration_span(cx.db, cx.hir.symbol(cx.owner, decl))?,
        Node::Labeled { .. } => return None,
        _ => cx.site(node).span(cx.db)?,
    };
    let (at, text) = (through_semicolon(cx.db, at), at.file().text(cx.db));
    let block = cx.hir.parent(node)?;
    let is_in_head = matches!(cx.hir.parent(block).map(|it| &cx.hir[it]), Some(Node::Loop(it)) if it.body != block);
    let is_own = !is_in_head && !text[..at.range().start].trim_end().ends_with("->");
    (is_own && text[at.range()].ends_with([';', '}'])).then_some(at)
}

/// The last of the `statements` that must go into the `try` with those from `first` to `last`, since it uses a variable that
/// one of those before it declares there.
fn last_dependent(
    cx: &Context<'_>,
    statements: &[NodeId],
    first: NodeId,
    mut last: NodeId,
) -> NodeId {
    let hir = cx.hir;
    let statement_of =
        |node: NodeId| statements.get(statements.partition_point(|&it| it < node)).copied();
    let mut spans = Vec::new();
    for (id, name) in hir.uses() {
        let local = cx.bindings[id].symbol().and_then(|it| it.local_of(cx.owner));
        let declared = local.and_then(|it| cx.declaration_node(it));
        let declared = declared
            .filter(|&it| cx.around(it).any(|it| Some(it) == hir.parent(first)))
            .and_then(statement_of);
        spans.extend(declared.zip(name.node.and_then(statement_of)));
    }
    spans.sort_unstable();
    for (declared, used) in spans {
        if (first..=last).contains(&declared) {
            last = last.max(used);
        }
    }
    last
}

fn gives_value(cx: &Context<'_>, lambda: NodeId) -> Option<bool> {
    let methods = abstract_methods(cx.db, cx.type_of(lambda).class()?, cx.declarations.edition);
    Some(methods.first()?.1.result != Ty::Void)
}

/// An expression that is a statement ends before its semicolon.
fn through_semicolon(db: &dyn Db, at: Span) -> Span {
    let text = at.file().text(db);
    let rest = text[at.range().end..].trim_start();
    match rest.strip_prefix(';').filter(|_| !text[at.range()].ends_with(';')) {
        Some(after) => Span::new(
            at.file(),
            at.text_range().cover_offset(((text.len() - after.len()) as u32).into()),
        ),
        None => at,
    }
}

/// `types` as one `catch` lists them, which it cannot do with a class and its subclass.
fn alternatives(cx: &mut Context<'_>, mut types: Vec<Ty>) -> Option<String> {
    let mut widest = Vec::new();
    while let Some(ty) = types.pop() {
        if cx.solver.is_below_any(&ty, &[&types[..], &widest[..]].concat()) != Some(true) {
            widest.insert(0, ty);
        }
    }
    let names = widest.iter().map(|it| cx.source_text(it).filter(|_| it.class().is_some()));
    Some(names.collect::<Option<Vec<_>>>()?.join(" | "))
}
