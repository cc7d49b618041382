//! Declarations, their types and their bodies.

use std::sync::Arc;

use scopewell_syntax::{Green, Ranged, SyntaxKind, SyntaxNode, TextRange, TextSize};

use super::{Builder, Ident};
use crate::{
    Access, BodyPlan, Decl, DeclId, Item, Lookup, Modifiers, Name, NestedBody, Node, NodeId,
    Primitive, ScopeKind, SymbolKind, TypeId, WrittenType,
    item::ItemKey,
    items::intern,
    lowered::{BodySyntax, Planned},
    source_map::DeclRanges,
};

impl Builder<'_> {
    /// Declares a name in the current scope.
    pub fn declare(
        &mut self,
        kind: SymbolKind,
        name: impl Into<Ident>,
        ty: Option<TypeId>,
    ) -> DeclId {
        let Ident { name, range } = name.into();
        let decl = self.add_decl(kind, name, ty, range.start());
        self.map.decls[decl] = Some(DeclRanges { name: range, whole: range });
        decl
    }

    /// Declares a name ahead of its type, which [`set_type`](Self::set_type) then gives. `start` is
    /// where the declaration begins, for when the type lies in a scope that opens before the name.
    pub fn declare_at(
        &mut self,
        kind: SymbolKind,
        name: impl Into<Ident>,
        start: TextSize,
    ) -> DeclId {
        let Ident { name, range } = name.into();
        let decl = self.add_decl(kind, name, None, start);
        self.map.decls[decl] = Some(DeclRanges { name: range, whole: range });
        decl
    }

    /// Gives a declaration its type.
    pub fn set_type(&mut self, decl: DeclId, ty: TypeId) {
        self.hir.decls[decl].ty = Some(ty);
    }

    /// Declares a name that the language provides. Call it before lowering the scope's own code.
    pub fn declare_built_in(&mut self, kind: SymbolKind, name: &str, ty: Option<TypeId>) -> DeclId {
        let start = self.map.blocks[self.block()].start();
        let decl = self.add_decl(kind, Name::new(name), ty, start);
        self.modify(decl, Modifiers::BUILT_IN);
        decl
    }

    /// Notes that broken code may be meant to declare `name` here. Where nothing else does, a use
    /// of it is unknown and not an error. Names that the parser skipped need no such note.
    pub fn perhaps_declare(&mut self, name: Option<impl Into<Ident>>) {
        let block = self.block();
        self.hir.rare_mut().skipped_names.extend(name.map(|name| (block, name.into().name)));
    }

    /// Gives what the qualified names of an outline's symbols start with, such as their package.
    pub fn qualify(&mut self, qualifier: &str) {
        self.hir.qualifier = Name::new(qualifier);
    }

    /// Adds modifiers to a declaration.
    pub fn modify(&mut self, decl: DeclId, modifiers: Modifiers) {
        self.hir.decls[decl].modifiers |= modifiers;
    }

    /// The statement that a declaration is, once its initializer, if it has one, is lowered.
    pub fn declaration(
        &mut self,
        decl: DeclId,
        initializer: Option<NodeId>,
        at: impl Ranged,
    ) -> NodeId {
        if let Some(value) = initializer {
            self.hir.decls[decl].initializer = initializer;
            self.initialized(decl, self.map.nodes[value].end());
        }
        self.extend(decl, &at);
        self.node(Node::Declare { decl, initializer }, at)
    }

    /// Says that the initializer of `decl` has been lowered, and ends at the offset `end`.
    /// [`declaration`](Self::declaration) does this for one that is a node.
    pub fn initialized(&mut self, decl: DeclId, end: TextSize) {
        self.hir.decls[decl].initialized_at = self.advance(end);
    }

    /// Declares a variable with no initializer, and gives the statement that does so.
    pub fn variable(&mut self, name: impl Into<Ident>, ty: TypeId) -> NodeId {
        let name = name.into();
        let decl = self.declare(SymbolKind::VARIABLE, name, Some(ty));
        self.declaration(decl, None, name.range)
    }

    /// Leaves `syntax` to be lowered on its own, as the body of `decl` or as a body with no name.
    ///
    /// It sees the names that are visible here. Include the parameters in it: they are the body's.
    pub fn body<K: SyntaxKind>(&mut self, decl: Option<DeclId>, syntax: &SyntaxNode<K>) {
        let tree = self.syntax.as_ref().map_or_else(|| Green::of(syntax), |it| it.part(syntax));
        self.add_body(decl, &[syntax.text_range()], BodySyntax::Parsed(tree));
    }

    /// Like [`body`](Self::body), in an outline, for text that
    /// [`Lowering::skim`](crate::Lowering::skim) has not parsed. `depth` levels of nesting are open
    /// around it.
    pub fn unparsed_body(&mut self, decl: Option<DeclId>, at: impl Ranged, depth: usize) {
        debug_assert!(self.owner.home(self.db).is_none(), "only an outline is skimmed");
        self.add_body(decl, &[at.range()], BodySyntax::Unparsed { text: at.range(), depth });
    }

    /// Like [`body`](Self::body), for code that `plan` lowers without a tree. That code is written in the
    /// `stretches`, which must not overlap, and the plan's ranges count from the start of the first.
    pub fn planned_body(
        &mut self,
        decl: Option<DeclId>,
        stretches: &[TextRange],
        plan: Arc<dyn BodyPlan>,
    ) {
        let length = covering(stretches).len();
        self.add_body(decl, stretches, BodySyntax::Planned(Planned { plan, length }));
    }

    fn add_body(
        &mut self,
        decl: Option<DeclId>,
        stretches: &[TextRange],
        syntax: BodySyntax<TextRange>,
    ) {
        let range = covering(stretches);
        let item = match decl {
            Some(decl) => {
                self.hir.decls[decl].has_body = true;
                self.extend(decl, range);
                self.item_of(decl)
            }
            None => self.new_item(None),
        };
        let blocks_before = self.hir.blocks.len();
        let planned_after =
            matches!(syntax, BodySyntax::Planned(_)).then_some(self.hir.decls.len() as u32);
        self.hir.rare_mut().bodies.push(NestedBody {
            item,
            place: self.place,
            blocks_before,
            planned_after,
        });
        self.map.bodies.extend(stretches.iter().map(|&it| (it, item)));
        self.map.body_ranges.insert(item, range);
        self.bodies.insert(item, syntax);
    }

    /// Declares a function, unless a syntax error cost it its name, and leaves `syntax` as its body.
    pub fn function<K: SyntaxKind>(
        &mut self,
        kind: SymbolKind,
        name: Option<impl Into<Ident>>,
        signature: Option<TypeId>,
        syntax: &SyntaxNode<K>,
    ) -> Option<DeclId> {
        let decl = name.map(|name| self.declare(kind, name, signature));
        self.body(decl, syntax);
        decl
    }

    /// In a function's body, opens the function's scope, which starts at its `parameter_list`. It
    /// declares the parameters `names` there, and then lowers `code`.
    ///
    /// `names` has an entry for each type of the signature: `None` where the name is missing.
    pub fn function_scope(
        &mut self,
        parameter_list: impl Ranged,
        names: impl IntoIterator<Item = Option<impl Into<Ident>>>,
        code: impl FnOnce(&mut Self) -> NodeId,
    ) {
        self.scope(ScopeKind::FUNCTION, parameter_list.range().cover_offset(self.end), |b| {
            for (index, name) in names.into_iter().enumerate() {
                let Some(name) = name.map(Into::into) else { continue };
                let ty = b.ty(WrittenType::Parameter(index), name.range);
                b.declare(SymbolKind::PARAMETER, name, Some(ty));
            }
            code(b);
        });
    }

    /// Adds a written type. A fault in the type itself is reported at `at`.
    pub fn ty(&mut self, ty: WrittenType, at: impl Ranged) -> TypeId {
        let id = self.hir.types.alloc(ty);
        self.map.types.push(at.range());
        id
    }

    /// Adds a built-in type, or a missing one for `None`.
    pub fn primitive(&mut self, primitive: Option<&'static Primitive>, at: impl Ranged) -> TypeId {
        self.ty(primitive.map_or(WrittenType::Missing, WrittenType::Primitive), at)
    }

    /// Adds a function's type. Unless `is_complete`, a syntax error may have cost it parameters.
    pub fn signature(
        &mut self,
        parameters: Vec<TypeId>,
        result: TypeId,
        is_complete: bool,
        at: impl Ranged,
    ) -> TypeId {
        let is_complete =
            is_complete && parameters.iter().all(|&it| self.hir[it] != WrittenType::Missing);
        self.ty(WrittenType::Function { parameters: parameters.into(), result, is_complete }, at)
    }

    /// Adds a type that is written as a name, perhaps after a keyword such as `struct`.
    pub fn named_type(&mut self, keyword: Option<&'static str>, name: impl Into<Ident>) -> TypeId {
        let ident = name.into();
        let name = self.reference(ident, Lookup::Type, Access::Mention);
        self.ty(WrittenType::Named { keyword, name }, ident.range)
    }

    fn add_decl(
        &mut self,
        kind: SymbolKind,
        name: Name,
        ty: Option<TypeId>,
        from: TextSize,
    ) -> DeclId {
        let initialized_at = self.advance(from);
        let decl = self.hir.decls.alloc(Decl {
            name,
            kind,
            modifiers: Modifiers::empty(),
            written_modifiers: Modifiers::empty(),
            ty,
            initializer: None,
            place: self.place,
            initialized_at,
            members: None,
            has_body: false,
            item: None,
        });
        self.map.decls.push(None);
        if self.container.is_some() || self.owner.home(self.db).is_none() {
            self.item_of(decl);
        }
        decl
    }

    /// The declaration's lasting id. One inside a body has none until this is asked; from then on
    /// its members get theirs too.
    pub fn item_of(&mut self, decl: DeclId) -> Item {
        let Decl { kind, name, item, .. } = self.hir[decl];
        item.unwrap_or_else(|| {
            let item = self.new_item(Some((kind, name)));
            self.hir.decls[decl].item = Some(item);
            self.hir.rare_mut().item_decls.insert(item, decl);
            item
        })
    }

    fn new_item(&mut self, declares: Option<(SymbolKind, Name)>) -> Item {
        let (unit, home) = (self.owner.unit(self.db), Some(self.owner));
        let key = ItemKey { unit, home, container: self.container, declares, rank: 0 };
        let count = self.ranks.entry(key).or_default();
        *count += 1;
        intern(self.db, ItemKey { rank: *count - 1, ..key })
    }
}

fn covering(stretches: &[TextRange]) -> TextRange {
    stretches.iter().copied().reduce(TextRange::cover).unwrap_or_default()
}
