//! Declares what Lombok generates. No name is written in that, so it has no uses: its types are those
//! of the declarations that it comes from.

mod types;

use scopewell_frontend::{
    hir::{
        Builder, Carrier, DeclId, EdgeTarget, Fact, Ident, Literal, Modifiers, Name, SymbolKind,
        TypeId,
    },
    syntax::{TextRange, TextSize},
};

use super::{classes::CLASS_SCOPE, implicit::inherit_from_java_lang, types::TYPE_PARAMETER_SCOPE};
use crate::{
    lombok::{Generics, Member, MemberKind, Nested, Type},
    vocabulary::{edge, form, kind},
};

/// Knows what each [`Type`] means at one place in an annotated class.
#[derive(Clone)]
pub(super) struct Generator {
    class: DeclId,
    fields: Vec<DeclId>,
    functions: Vec<DeclId>,
    /// The member classes that are generated or completed so far.
    classes: Vec<DeclId>,
    /// The type parameters of the annotated class.
    own_variables: Vec<DeclId>,
    /// Those of the class or the method that is being generated. They replace any of the same name.
    variables: Vec<DeclId>,
}

impl Generator {
    /// Call it in the scope of `class`, once its written members are lowered.
    pub(super) fn for_class(b: &Builder<'_>, class: DeclId) -> Self {
        let hir = b.lowered();
        let written = declared_after(b, class).filter(|&it| {
            hir[hir[it].place].block == b.block()
                && !hir[it].modifiers.intersects(Modifiers::BUILT_IN | Modifiers::IMPLICIT)
        });
        let of_kinds = |kinds: [SymbolKind; 2]| {
            written.clone().filter(|&it| kinds.contains(&hir[it].kind)).collect()
        };
        Self {
            class,
            fields: of_kinds([SymbolKind::FIELD, kind::COMPONENT]),
            functions: of_kinds([kind::METHOD, kind::CONSTRUCTOR]),
            classes: Vec::new(),
            own_variables: type_parameters(b, class),
            variables: Vec::new(),
        }
    }

    /// Call it in the scope of the `begun` class.
    pub(super) fn within_begun(&self, b: &Builder<'_>, begun: DeclId) -> Self {
        let mut inner = Self { variables: type_parameters(b, begun), ..self.clone() };
        inner.note_class(begun);
        inner
    }

    pub(super) fn note_class(&mut self, class: DeclId) {
        self.classes.push(class);
    }

    pub(super) fn field(&self, index: usize) -> Option<DeclId> {
        self.fields.get(index).copied()
    }

    pub(super) fn class(&mut self, b: &mut Builder<'_>, class: &Nested) {
        let (kind, form, superclass) = match class.is_enum {
            true => (kind::ENUM, form::ENUM, "Enum"),
            false => (kind::CLASS, form::CLASS, "Object"),
        };
        let decl = declare(b, kind, &class.name, class.at, class.modifiers);
        b.facts(decl, [form, form::GENERATED].map(Fact::Form));
        self.note_class(decl);
        self.with_parameters(
            b,
            (decl, class.at),
            class.generics,
            &class.more_parameters,
            |b, it| {
                let extends = class.extends.as_ref().map(|ty| it.ty(b, ty, class.at));
                b.facts(decl, extends.map(Fact::Extends));
                b.members(Some(decl), CLASS_SCOPE, class.at, |b| {
                    if class.extends.is_none() {
                        inherit_from_java_lang(b, superclass);
                    }
                    for &key in &class.parents {
                        b.edge(edge::INHERITANCE, EdgeTarget::Computed(key), None);
                    }
                    it.members(b, &class.members.generated);
                });
            },
        );
    }

    pub(super) fn members(&self, b: &mut Builder<'_>, members: &[Member]) {
        for member in members {
            let (kind, constant) = match member.kind {
                MemberKind::Field | MemberKind::Constant(_) => {
                    (SymbolKind::FIELD, Modifiers::CONST)
                }
                MemberKind::EnumConstant => (kind::ENUM_CONSTANT, Modifiers::CONST),
                MemberKind::Method => (kind::METHOD, Modifiers::empty()),
                MemberKind::Constructor => (kind::CONSTRUCTOR, Modifiers::empty()),
            };
            let decl = declare(b, kind, &member.name, member.at, member.modifiers);
            if member.modifiers.contains(Modifiers::FINAL) {
                b.modify(decl, constant);
            }
            b.facts(decl, [form::GENERATED].into_iter().chain(member.mark).map(Fact::Form));
            member.whole.into_iter().for_each(|it| b.extend(decl, it));
            self.with_parameters(b, (decl, member.at), member.generics, &[], |b, it| {
                it.give_type(b, decl, member)
            });
        }
    }

    fn give_type(&self, b: &mut Builder<'_>, decl: DeclId, member: &Member) {
        let (at, mut ty) = (member.at, self.ty(b, &member.ty, member.at));
        match &member.kind {
            MemberKind::EnumConstant => return,
            MemberKind::Field => {}
            MemberKind::Constant(text) => {
                // Its nodes are empty, so that no position lies in them.
                let nowhere = TextRange::empty(TextSize::default());
                let value = b.literal(Literal::String(text.as_str().into()), nowhere);
                let node = b.declaration(decl, Some(value), TextRange::empty(at.start()));
                b.declaration_operand(node);
            }
            MemberKind::Method | MemberKind::Constructor => {
                let parameters = self.types(b, &member.parameters, at);
                ty = b.signature(parameters, ty, true, at);
            }
        }
        b.set_type(decl, ty);
        let source = member.throws_like.and_then(|it| self.functions.get(it));
        for fact in source.map(|&it| facts_of(b, it)).unwrap_or_default() {
            if let Fact::Throws(thrown) = fact {
                let thrown = self.copy(b, thrown, at);
                b.fact(decl, Fact::Throws(thrown));
            }
        }
    }

    /// Gives `decl` its type parameters, and then lowers `content`, in which they are the variables.
    fn with_parameters(
        &self,
        b: &mut Builder<'_>,
        (decl, at): (DeclId, TextRange),
        generics: Generics,
        more: &[(String, Type)],
        content: impl FnOnce(&mut Builder<'_>, &Self),
    ) {
        let originals = match generics {
            Generics::None => Vec::new(),
            Generics::OfClass => self.own_variables.clone(),
            Generics::OfFunction(index) => {
                self.functions.get(index).map(|&it| type_parameters(b, it)).unwrap_or_default()
            }
        };
        if originals.is_empty() && more.is_empty() {
            return content(b, self);
        }
        b.members(None, TYPE_PARAMETER_SCOPE, at, |b| {
            let mut names = Vec::from_iter(originals.iter().map(|&it| b.lowered()[it].name));
            names.extend(more.iter().map(|it| Name::new(&it.0)));
            let each = names
                .iter()
                .map(|it| declare(b, kind::TYPE_PARAMETER, it.as_str(), at, Modifiers::empty()));
            let inner = Self { variables: each.collect(), ..self.clone() };
            for (index, &variable) in inner.variables.iter().enumerate() {
                let bounds = match originals.get(index) {
                    Some(&it) => {
                        extended(b, it).into_iter().map(|it| inner.copy(b, it, at)).collect()
                    }
                    None => vec![inner.ty(b, &more[index - originals.len()].1, at)],
                };
                b.facts(variable, bounds.into_iter().map(Fact::Extends));
                b.fact(variable, Fact::Form(form::GENERATED));
                b.fact(decl, Fact::TypeParameter(variable));
            }
            content(b, &inner);
        });
    }
}

/// Its scope sees it from the start, wherever its name is said to be.
fn declare(
    b: &mut Builder<'_>,
    kind: SymbolKind,
    name: &str,
    at: TextRange,
    modifiers: Modifiers,
) -> DeclId {
    let decl = b.declare_at(kind, Ident::new(name, at), TextSize::default());
    b.modify(decl, modifiers | Modifiers::IMPLICIT);
    decl
}

fn declared_after(b: &Builder<'_>, decl: DeclId) -> impl Iterator<Item = DeclId> + Clone + use<> {
    let later = decl.into_raw().into_u32() + 1..b.lowered().decls().size_hint().0 as u32;
    later.map(|it| DeclId::from_raw(it.into()))
}

/// They are declared right after their class or function.
fn type_parameters(b: &Builder<'_>, decl: DeclId) -> Vec<DeclId> {
    declared_after(b, decl).take_while(|&it| b.lowered()[it].kind == kind::TYPE_PARAMETER).collect()
}

/// The facts are not sorted until lowering ends, so this goes through all of them.
fn facts_of(b: &Builder<'_>, decl: DeclId) -> Vec<Fact> {
    let all = b.lowered().all_facts().iter();
    all.filter(|it| it.0 == Carrier::Decl(decl)).map(|it| it.1.clone()).collect()
}

fn extended(b: &Builder<'_>, decl: DeclId) -> Vec<TypeId> {
    let extended = |it| if let Fact::Extends(it) = it { Some(it) } else { None };
    facts_of(b, decl).into_iter().filter_map(extended).collect()
}
