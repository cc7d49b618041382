//! The keywords and annotations that a declaration starts with.

use scopewell_frontend::{
    hir::{AnnotationId, Builder, DeclId, Modifiers},
    syntax::Ranged,
};

use super::annotations;
use crate::generated::{Kind, ast};

pub(crate) const ACCESS: Modifiers = Modifiers::PUBLIC
    .union(Modifiers::PROTECTED)
    .union(Modifiers::PRIVATE)
    .union(Modifiers::PACKAGE);

/// What is written before a declaration. Several variables may share it.
#[derive(Default)]
pub(super) struct Prefix {
    pub(super) keywords: Modifiers,
    pub(super) annotations: Vec<AnnotationId>,
}

impl Prefix {
    pub(super) fn lower(b: &mut Builder<'_>, syntax: Option<ast::Modifiers>) -> Self {
        let Some(syntax) = syntax else { return Self::default() };
        Self {
            keywords: keywords(&syntax),
            annotations: annotations::each(b, syntax.annotations()),
        }
    }

    /// Only the keywords, where the annotations belong to another owner.
    pub(super) fn without_annotations(syntax: Option<ast::Modifiers>) -> Self {
        Self {
            keywords: syntax.as_ref().map(keywords).unwrap_or_default(),
            annotations: Vec::new(),
        }
    }

    /// Gives it to `decl`, which is written as `whole` and has the `implied` modifiers besides.
    pub(super) fn apply(
        &self,
        b: &mut Builder<'_>,
        decl: DeclId,
        implied: Modifiers,
        whole: impl Ranged,
    ) {
        let mut all = self.keywords | implied;
        if all.contains(Modifiers::FINAL) && b.lowered()[decl].kind.category().is_value() {
            all |= Modifiers::CONST;
        }
        // That is refused, and would otherwise make an error of each use too.
        if all.contains(Modifiers::PRIVATE) && b.is_outermost() {
            all = (all - Modifiers::PRIVATE) | Modifiers::PACKAGE;
        }
        b.modify(decl, all);
        b.written_modifiers(decl, self.keywords);
        b.annotate(decl, &self.annotations);
        b.extend(decl, whole);
    }
}

pub(crate) fn keywords(syntax: &ast::Modifiers) -> Modifiers {
    let each = syntax.keywords().map(|keyword| match keyword.kind() {
        Kind::PublicKw => Modifiers::PUBLIC,
        Kind::ProtectedKw => Modifiers::PROTECTED,
        Kind::PrivateKw => Modifiers::PRIVATE,
        Kind::StaticKw => Modifiers::STATIC,
        Kind::AbstractKw => Modifiers::ABSTRACT,
        Kind::FinalKw => Modifiers::FINAL,
        Kind::SealedKw => Modifiers::SEALED,
        Kind::NonMinusSealedKw => Modifiers::NON_SEALED,
        Kind::DefaultKw => Modifiers::DEFAULT,
        Kind::NativeKw => Modifiers::NATIVE,
        Kind::SynchronizedKw => Modifiers::SYNCHRONIZED,
        Kind::TransientKw => Modifiers::TRANSIENT,
        Kind::VolatileKw => Modifiers::VOLATILE,
        Kind::StrictfpKw => Modifiers::STRICTFP,
        _ => Modifiers::empty(),
    });
    each.collect()
}
