//! Structs, unions and enums.

use scopewell_frontend::{
    hir::{
        Builder, Carrier, DeclId, Fact, Ident, Modifiers, NodeId, SymbolKind, TypeId, WrittenType,
    },
    syntax::{
        Ranged, SyntaxToken, TextRange,
        ast::{AstNode, has_descendant},
    },
};

use super::{
    attributes::{attributes, operand},
    declarators::{Declared, declarator, name_of},
    expressions::expr,
    modifiers::{QUALIFIERS, of_declared},
    packing::packing,
    specifiers::{Sequel, specifiers},
    statements::statement,
};
use crate::{
    form,
    generated::{Kind, ast},
    typing::primitives::{INT, UNTAGGED_ENUM},
    unit::dialect,
    vocabulary::{NO_NAME, kind, lookup, scope},
};

/// A member whose type is lowered, and which is not declared yet.
struct Member {
    /// A bit-field that is only padding has none.
    name: Option<(SymbolKind, Ident)>,
    declared: Declared,
    written: Modifiers,
    width: Option<NodeId>,
    whole: TextRange,
}

/// What carries the facts that are written on the struct, union or enum `ty`. Neither an untagged enum
/// nor a mere mention has a declaration there.
pub(super) fn carrier(b: &Builder<'_>, ty: TypeId) -> Carrier {
    match b.lowered()[ty] {
        WrittenType::Declared(decl) => Carrier::Decl(decl),
        _ => Carrier::Type(ty),
    }
}

/// If `ty` defines a tag or an untagged struct, says that the definition ends here.
pub(super) fn close(b: &mut Builder<'_>, ty: TypeId) {
    if let WrittenType::Declared(decl) = b.lowered()[ty]
        && !b.lowered()[decl].modifiers.contains(Modifiers::FORWARD)
    {
        let node = NodeId::from_raw((b.lowered().nodes().size_hint().0 as u32).into());
        b.fact(decl, Fact::CompleteFrom { ty, node });
    }
}

pub(super) fn record(b: &mut Builder<'_>, syntax: &ast::Record, sequel: Sequel<'_>) -> TypeId {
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
    b.extend(decl, syntax);
    members(b, decl, &list);
    b.facts(decl, packing(&list).map(Fact::Packing));
    if has_descendant(list.syntax(), |it| matches!(it, Kind::Error | Kind::UnknownMacro)) {
        b.fact(decl, Fact::Form(form::UNSURE));
    }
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
            b.extend(decl, &whole);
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
        let mut position = 0;
        for Member { name, declared, written, width, whole } in members {
            let Some((kind, name)) = name else {
                b.facts(
                    owner,
                    width.map(|width| Fact::Padding { ty: declared.ty, width, position }),
                );
                // They may move it, and it has no declaration that could carry them.
                if width.is_some() && !declared.attributes.is_empty() {
                    b.fact(owner, Fact::Form(form::UNSURE));
                }
                continue;
            };
            position += 1;
            let decl = b.declare(kind, name, Some(declared.ty));
            declared.annotate(b, decl, whole);
            b.written_modifiers(decl, written);
            b.modify(decl, written & QUALIFIERS);
            b.facts(decl, width.map(Fact::Width));
            if kind == kind::ANONYMOUS_MEMBER {
                b.modify(decl, Modifiers::IMPLICIT);
            }
        }
    });
}

fn member_types(b: &mut Builder<'_>, syntax: &ast::Declaration, members: &mut Vec<Member>) {
    let specified = specifiers(b, syntax.specifiers(), Sequel::Declarators, syntax);
    let whole = syntax.range();
    for member in syntax.init_declarators() {
        let mut declared = declarator(b, &specified, member.declarator());
        let width = member.bit_width().and_then(|it| it.expr()).map(|it| operand(b, it));
        declared.add_attributes(b, member.annotations());
        let name = member.declarator().and_then(|it| name_of(&it));
        let name = name.map(|name| (kind::MEMBER, name.into()));
        let written = of_declared(specified.modifiers, member.declarator());
        members.push(Member { name, declared, written, width, whole });
    }
    if syntax.init_declarators().next().is_none() {
        // Compilers differ on whether a tag or a typedef name may stand here too. A missing macro may.
        let last = syntax.specifiers().and_then(|it| it.syntax().last_child());
        if last.is_some_and(|it| it.kind() != Kind::Enum) {
            let end = syntax.syntax().last_token().map_or(whole, |it| it.range());
            let name = Some((kind::ANONYMOUS_MEMBER, Ident::new(NO_NAME, end)));
            let (declared, written) = (declarator(b, &specified, None), specified.modifiers);
            members.push(Member { name, declared, written, width: None, whole });
        }
    }
}

pub(super) fn enumeration(b: &mut Builder<'_>, syntax: &ast::Enum, sequel: Sequel<'_>) -> TypeId {
    let underlying =
        syntax.specifiers().map(|it| specifiers(b, Some(it), Sequel::Declarators, syntax).ty);
    let ty = match syntax.enumerator_list() {
        Some(list) => enumerators(b, syntax, &list, underlying),
        None => mention(b, kind::ENUM, syntax.name(), sequel, syntax),
    };
    b.facts(carrier(b, ty), underlying.map(Fact::Underlying));
    ty
}

fn enumerators(
    b: &mut Builder<'_>,
    syntax: &ast::Enum,
    list: &ast::EnumeratorList,
    underlying: Option<TypeId>,
) -> TypeId {
    let tag = syntax.name().map(|name| define(b, kind::ENUM, name));
    let mut modifiers = Modifiers::CONST;
    if let Some(tag) = tag {
        b.extend(tag, syntax);
        modifiers |= repeatable(b);
    }
    // The type pass tells the enumerators of one list by their sharing this.
    let ty = underlying.unwrap_or_else(|| b.primitive(Some(&INT), list));
    let (mut is_counted, mut constants) = (true, Vec::new());
    for enumerator in list.enumerators() {
        let attributes = attributes(b, enumerator.annotations());
        // The call of a missing macro may stand for any number of enumerators.
        is_counted &= !enumerator.syntax().children().any(|it| it.kind() == Kind::MacroArguments);
        let value = match enumerator.expr() {
            Some(value) => Some(expr(b, value)),
            None => (!is_counted).then(|| b.missing(&enumerator)),
        };
        let Some(name) = enumerator.name() else { continue };
        let decl = b.declare_at(kind::ENUMERATOR, name, enumerator.range().end());
        b.set_type(decl, ty);
        b.modify(decl, modifiers);
        b.annotate(decl, &attributes);
        let node = b.declaration(decl, value, enumerator);
        constants.push(b.declaration_operand(node));
    }
    let whole =
        b.ty(tag.map_or(WrittenType::Primitive(&UNTAGGED_ENUM), WrittenType::Declared), syntax);
    b.fact(Carrier::Type(whole), Fact::Constants(constants.into()));
    whole
}
