//! The methods that a class may override, as an editor offers them among its members.

use scopewell_frontend::{
    Cursor, Fit, Phrase, ProposalKind,
    hir::{Item, Modifiers},
    syntax::TextSize,
    types::Db,
};

use super::{
    lineage::{Lineage, Member},
    stubs::{Stub, UNSUPPORTED},
};
use crate::{
    checks::context::Context, fixes::shortening::Shortener, lower::CLASS_SCOPE, typing::ty::Ty,
};

pub(crate) fn overrides_at(db: &dyn Db, cursor: &Cursor<'_>) -> Vec<Phrase> {
    let start = cursor
        .before
        .iter()
        .rposition(|it| matches!(it.text, ";" | "{" | "}"))
        .map_or(0, |it| it + 1);
    let written = Vec::from_iter(cursor.before[start..].iter().map(|it| it.text));
    // A name and the member after it may be parsed as a type and a method, whose scope is then here.
    let mut outward = std::iter::successors(Some(cursor.scope), |it| it.parent(db));
    let scope = outward
        .find(|it| it.kind(db) == CLASS_SCOPE)
        .filter(|it| *it == cursor.scope || !cursor.before.iter().any(|it| it.text == "{"));
    let is_other = written
        .iter()
        .any(|it| ["static", "private", "class", "interface", "enum", "=", "("].contains(it));
    let Some((scope, class)) =
        scope.filter(|_| !is_other).and_then(|it| Some((it, it.owner(db)?.item()?)))
    else {
        return Vec::new();
    };
    let cx = &mut Context::new(db, scope.block().owner);
    let lineage = Lineage::of(cx, class);
    let methods = overridable(cx, &lineage, cursor);
    methods.iter().filter_map(|it| phrase(cx, &lineage, it, cursor, &written)).collect()
}

/// The nearest method of each signature, unless it is final or the class's own.
fn overridable<'a, 'db: 'a>(
    cx: &mut Context<'db>,
    lineage: &'a Lineage<'a>,
    cursor: &Cursor<'_>,
) -> Vec<Member<'a>> {
    let mut nearest = Vec::<Member<'_>>::new();
    for ancestor in lineage.all() {
        let named = ancestor.methods.inheritable.iter().filter(|it| cursor.matches(it.0.as_str()));
        for method in Vec::from_iter(named.filter_map(|it| ancestor.member(cx, it.1))) {
            let name = cx.name_of(method.method.item);
            if !nearest
                .iter()
                .any(|it| cx.name_of(it.method.item) == name && it.is_equivalent_to(cx, &method))
            {
                nearest.push(method);
            }
        }
    }
    nearest.retain(|it| {
        it.from.class != lineage.own.class
            && !it.method.modifiers.intersects(Modifiers::FINAL | Modifiers::STATIC)
            && it.is_inherited_by(cx, &lineage.own)
    });
    nearest
}

/// `written` holds the tokens of the declaration so far. What they have is not inserted again.
fn phrase(
    cx: &Context<'_>,
    lineage: &Lineage<'_>,
    member: &Member<'_>,
    cursor: &Cursor<'_>,
    written: &[&str],
) -> Option<Phrase> {
    let Stub { access, result, name, parameters, arguments, throws } = Stub::of(cx, member)?;
    let has_result = !matches!(
        written,
        [] | [.., "@", _] | [.., "public" | "protected" | "final" | "synchronized" | "default"]
    );
    let has_access = written.iter().any(|it| matches!(*it, "public" | "protected" | "default"));
    let access = if lineage.own.is_interface { "default " } else { access };
    let lead = match written {
        _ if has_result => String::new(),
        _ if has_access => format!("{result} "),
        [] => format!("@Override\n{access}{result} "),
        _ => format!("{access}{result} "),
    };
    let code =
        match inherited_through(cx, lineage, member).filter(|_| !member.is(Modifiers::ABSTRACT)) {
            Some(receiver) if member.method.result == Ty::Void => {
                format!("{receiver}.{name}({arguments});")
            }
            Some(receiver) => format!("return {receiver}.{name}({arguments});"),
            None => UNSUPPORTED.to_owned(),
        };
    let mut shortener = Shortener::at(cx.db, cursor.file, TextSize::new(cursor.typed.start as u32));
    let mut phrase = Phrase::new(ProposalKind::Override, name.as_str());
    phrase.text =
        shortener.shorten(&format!("{lead}{name}({parameters}){throws} {{\n\t{code}\n}}"));
    phrase.detail = Some(
        shortener
            .shorten(&format!("override {}.{name}({parameters})", cx.name_of(member.from.class))),
    );
    (phrase.symbol, phrase.edits) = (member.method.item.symbol(cx.db), shortener.imports());
    phrase.fit = if member.is(Modifiers::ABSTRACT) || written.contains(&"Override") {
        Fit::Good
    } else {
        Fit::Plain
    };
    Some(phrase)
}

/// `super`, or `Name.super` for a method that comes through an interface.
fn inherited_through(
    cx: &Context<'_>,
    lineage: &Lineage<'_>,
    member: &Member<'_>,
) -> Option<String> {
    let has_it = |&parent: &Item| cx.declarations.is_subclass(parent, member.from.class);
    let parent = lineage.direct.iter().filter_map(Ty::class).find(has_it)?;
    match cx.is_interface(parent) {
        true => Some(format!("{}.super", cx.source_text(&Ty::raw(Some(parent)))?)),
        false => (!lineage.own.is_interface).then(|| "super".to_owned()),
    }
}
