//! Structs, unions and enums.

use scopewell_frontend::{
    hir::{Builder, DeclId, Ident, Modifiers, SymbolKind, TypeId, WrittenType},
    syntax::{Ranged, SyntaxToken, ast::AstNode},
};

use super::{
    declarators::{declarator, name_of},
    expressions::expr,
    specifiers::{Sequel, annotation, specifiers},
    statements::statement,
};
use crate::{
    generated::{Kind, ast},
    types::{
        marks::{BIT_FIELD, mark},
        primitives::{INT, UNTAGGED_ENUM},
    },
    unit::dialect,
    vocabulary::{NO_NAME, kind, lookup, scope},
};

pub(super) fn record(b: &mut Builder<'_>, syntax: &ast::Record, sequel: Sequel<'_>) -> TypeId {
    syntax.annotations().for_each(|it| annotation(b, it));
    let Some(keyword) = syntax.keyword() else { return b.primitive(None, syntax) };
    let (tagged, untagged) = match keyword.kind() {
        Kind::UnionKw => (kind::UNION, kind::UNTAGGED_UNION),
        _ => (kind::STRUCT, kind::UNTAGGED_STRUCT),
    };
    let Some(list) = syntax.member_list() else {
        return mention(b, tagged, syntax.name(), sequel, syntax);
    };
    let decl = syntax.name().map(|name| define(b, tagged, name)).unwrap_or_else(|| {
        let name = if let Sequel::Alias(alias) = sequel { alias } else { NO_NAME };
        let decl = b.declare(untagged, Ident::new(name, &keyword), None);
        b.modify(decl, Modifiers::IMPLICIT);
        decl
    });
    members(b, decl, &list);
    b.ty(WrittenType::Declared(decl), syntax)
}

fn define(b: &mut Builder<'_>, kind: SymbolKind, tag: SyntaxToken<Kind>) -> DeclId {
    let decl = b.declare(kind, tag, None);
    b.modify(decl, repeatable(b));
    decl
}

/// C23 lets a tagged type be defined again.
fn repeatable(b: &Builder<'_>) -> Modifiers {
    let is_c23 = dialect(b.db(), b.owner().unit(b.db())).is_c23();
    if is_c23 { Modifiers::REPEATABLE } else { Modifiers::empty() }
}

/// `struct node;` declares a tag in this very scope. Any other mention does only if none is visible.
fn mention(
    b: &mut Builder<'_>,
    kind: SymbolKind,
    name: Option<SyntaxToken<Kind>>,
    sequel: Sequel<'_>,
    whole: impl Ranged,
) -> TypeId {
    let written = match (name, sequel) {
        (None, _) => WrittenType::Missing,
        (Some(name), Sequel::Nothing) => {
            let decl = b.declare(kind, name, None);
            b.modify(decl, Modifiers::FORWARD);
            WrittenType::Declared(decl)
        }
        (Some(name), _) => WrittenType::Named {
            keyword: Some(kind.as_str()),
            name: b.use_or_declare(kind, name, lookup::TAG),
        },
    };
    b.ty(written, whole)
}

/// The members' types are lowered first, because the tags and enumerators in them belong to the
/// scope around the struct.
fn members(b: &mut Builder<'_>, owner: DeclId, list: &ast::MemberList) {
    let mut members = Vec::new();
    for item in list.stmts() {
        match item {
            ast::Stmt::Declaration(it) => member_types(b, &it, &mut members),
            other => _ = statement(b, other),
        }
    }
    b.members(Some(owner), scope::MEMBERS, list, |b| {
        for (kind, name, ty) in members {
            let decl = b.declare(kind, name, Some(ty));
            if kind == kind::ANONYMOUS_MEMBER {
                b.modify(decl, Modifiers::IMPLICIT);
            }
        }
    });
}

fn member_types(
    b: &mut Builder<'_>,
    syntax: &ast::Declaration,
    members: &mut Vec<(SymbolKind, Ident, TypeId)>,
) {
    let base = specifiers(b, syntax.specifiers(), Sequel::Declarators, syntax).ty;
    for member in syntax.init_declarators() {
        let ty = declarator(b, base, member.declarator());
        if let Some(width) = member.bit_width().and_then(|it| it.expr()) {
            expr(b, width);
            mark(b, BIT_FIELD, ty, &member);
        }
        member.annotations().for_each(|it| annotation(b, it));
        members.extend(
            member
                .declarator()
                .and_then(|it| name_of(&it))
                .map(|name| (kind::MEMBER, name.into(), ty)),
        );
    }
    if syntax.init_declarators().next().is_none() {
        // Compilers differ on whether a tag or a typedef name may stand here too. A missing macro may.
        let last = syntax.specifiers().and_then(|it| it.syntax().last_child());
        let is_anonymous = last.as_ref().is_some_and(|it| it.kind() != Kind::Enum);
        let end = syntax.syntax().last_token().map_or(syntax.range(), |it| it.range());
        members
            .extend(is_anonymous.then(|| (kind::ANONYMOUS_MEMBER, Ident::new(NO_NAME, end), base)));
    }
}

pub(super) fn enumeration(b: &mut Builder<'_>, syntax: &ast::Enum, sequel: Sequel<'_>) -> TypeId {
    syntax.annotations().for_each(|it| annotation(b, it));
    syntax.specifiers().map(|it| specifiers(b, Some(it), Sequel::Declarators, syntax));
    let Some(list) = syntax.enumerator_list() else {
        return mention(b, kind::ENUM, syntax.name(), sequel, syntax);
    };
    let tag = syntax.name().map(|name| define(b, kind::ENUM, name));
    let int = b.primitive(Some(&INT), &list);
    for enumerator in list.enumerators() {
        let value = enumerator.expr().map(|it| expr(b, it));
        let Some(name) = enumerator.name() else { continue };
        let decl = b.declare_at(kind::ENUMERATOR, name, enumerator.range().end());
        b.set_type(decl, int);
        b.modify(
            decl,
            Modifiers::CONST | if tag.is_some() { repeatable(b) } else { Modifiers::empty() },
        );
        b.declaration(decl, value, enumerator);
    }
    b.ty(tag.map_or(WrittenType::Primitive(&UNTAGGED_ENUM), WrittenType::Declared), syntax)
}
