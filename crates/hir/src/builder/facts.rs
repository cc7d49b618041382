//! What is written on declarations, and how far they reach.

use scopewell_syntax::Ranged;

use super::Builder;
use crate::{
    AnnotationId, AnnotationIdentity, Carrier, DeclId, Fact, Hir, Modifiers, Name, NodeId,
    WrittenAnnotation, WrittenValue,
};

impl Builder<'_> {
    /// What has been lowered so far. Index it by an id; its searches work only once it is finished.
    pub fn lowered(&self) -> &Hir {
        &self.hir
    }

    /// Records that `fact` is written on `carrier`.
    pub fn fact(&mut self, carrier: impl Into<Carrier>, fact: Fact) {
        self.hir.rare_mut().facts.rows.push((carrier.into(), fact));
    }

    /// Records each of `facts`, in order.
    pub fn facts(&mut self, carrier: impl Into<Carrier>, facts: impl IntoIterator<Item = Fact>) {
        let carrier = carrier.into();
        for fact in facts {
            self.fact(carrier, fact);
        }
    }

    /// Adds an annotation or an attribute, which [`annotate`](Self::annotate) then puts on something.
    pub fn annotation(
        &mut self,
        name: Name,
        identity: AnnotationIdentity,
        arguments: Vec<(Option<Name>, WrittenValue)>,
        at: impl Ranged,
    ) -> AnnotationId {
        let annotation = WrittenAnnotation { name, identity, arguments: arguments.into() };
        self.map.annotations.push(at.range());
        self.hir.rare_mut().facts.annotations.alloc(annotation)
    }

    /// Puts `annotations` on `carrier`. Several carriers may share one.
    pub fn annotate(&mut self, carrier: impl Into<Carrier>, annotations: &[AnnotationId]) {
        self.facts(carrier, annotations.iter().copied().map(Fact::Annotation));
    }

    /// Says that `node` [never runs](Hir::is_declaration_operand) unless it gets a parent, and returns it.
    pub fn declaration_operand(&mut self, node: NodeId) -> NodeId {
        self.hir.rare_mut().facts.operands.push(node);
        node
    }

    /// Records the modifiers that a declaration spells out. It does not [`modify`](Self::modify) it,
    /// since what they mean there may be less or more.
    pub fn written_modifiers(&mut self, decl: DeclId, modifiers: Modifiers) {
        self.hir.decls[decl].written_modifiers |= modifiers;
    }

    /// Says that the whole declaration covers `at`. It always covers its name, its body, its
    /// members and the statement that it is.
    pub fn extend(&mut self, decl: DeclId, at: impl Ranged) {
        if let Some(ranges) = &mut self.map.decls[decl] {
            ranges.whole = ranges.whole.cover(at.range());
        }
    }

    /// Lowers `content`, which is written `at` a declaration of one or more names, and
    /// [`extend`](Self::extend)s each declaration that it makes to all of that.
    pub fn whole_declaration<T>(
        &mut self,
        at: impl Ranged,
        content: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let first = self.hir.decls.len() as u32;
        let result = content(self);
        for index in first..self.hir.decls.len() as u32 {
            self.extend(DeclId::from_raw(index.into()), &at);
        }
        result
    }

    /// Says where the [heading](Carrier::Heading) of an outline is written.
    pub fn heading(&mut self, at: impl Ranged) {
        self.map.heading = Some(at.range());
    }
}
