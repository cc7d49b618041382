//! What every check reads, and where it reports.

use std::cell::OnceCell;

use la_arena::ArenaMap;
use scopewell_frontend::{
    hir::{
        Category, Code, DeclId, Finding, Hir, HirId, Item, Modifiers, Node, NodeId, Site, SymbolId,
        SymbolKind, TypeTag, UseId, hir,
    },
    scopes::{Bindings, bindings},
    types::{Db, Folded, Folder},
};

use super::members::{Level, is_class, level_of, outward_from};
use crate::{
    project::is_accessible,
    tag,
    typing::{
        body::{Typed, infer, solver_for},
        declared::{
            Declarations, Written, ancestors, class_shape, enclosing_classes, has_unlisted_members,
            modifiers,
        },
        export::export,
        solver::Solver,
        ty::Ty,
    },
    vocabulary::{form, kind},
};

/// What an owner is the code of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BodyKind {
    Outline,
    Method,
    Constructor,
    Field,
    EnumConstant,
    Initializer,
}

/// A class that the outline or the body declares.
pub(super) struct Class {
    pub(super) decl: DeclId,
    pub(super) item: Item,
    pub(super) form: TypeTag,
    /// With those that it has without declaring them.
    pub(super) members: Vec<DeclId>,
}

impl Class {
    pub(super) fn members_of(&self, hir: &Hir, kind: SymbolKind) -> impl Iterator<Item = DeclId> {
        self.members.iter().copied().filter(move |&it| hir[it].kind == kind)
    }

    pub(super) fn is_interface(&self) -> bool {
        [form::INTERFACE, form::ANNOTATION_INTERFACE].contains(&self.form)
    }
}

/// The answers of the queries about one outline or body.
pub(super) struct Context<'db> {
    pub(super) db: &'db dyn Db,
    pub(super) owner: Item,
    pub(super) kind: BodyKind,
    pub(super) level: Level,
    pub(super) hir: &'db Hir,
    pub(super) bindings: &'db Bindings,
    pub(super) typed: &'db Typed,
    pub(super) written: Written<'db>,
    pub(super) declarations: Declarations<'db>,
    /// The classes around the body, innermost first.
    pub(super) classes: Vec<Item>,
    /// The `this(…)` or `super(…)` of a constructor.
    pub(super) constructor_call: Option<NodeId>,
    /// Whether there is a lambda or a guard.
    pub(super) has_deferred_code: bool,
    pub(super) solver: Solver<'db>,
    pub(super) findings: Vec<Finding>,
    /// The exceptions that the findings at each place are about, for the fix that catches them.
    pub(super) unhandled: Vec<(HirId, Vec<Ty>)>,
    declaration_nodes: OnceCell<ArenaMap<DeclId, NodeId>>,
}

/// The first call of another constructor among the statements of a constructor's own block.
pub(super) fn constructor_call_in(hir: &Hir) -> Option<NodeId> {
    let Node::Block { statements, .. } = &hir[hir.code_roots().next_back()?] else { return None };
    let calls = [tag::THIS_CALL, tag::SUPER_CALL, tag::OUTER_SUPER_CALL];
    let mut sources = statements.iter().map(|&it| hir.source_of(it));
    sources.find(|&it| hir[it].tag().is_some_and(|it| calls.contains(&it)))
}

impl<'db> Context<'db> {
    pub(super) fn new(db: &'db dyn Db, owner: Item) -> Self {
        let (hir, typed, mut solver) = (hir(db, owner), infer(db, owner), solver_for(db, owner));
        solver.anonymous.extend(typed.anonymous.iter().map(|(&class, ty)| (class, ty.clone())));
        let kind = match owner.kind(db) {
            None if owner.home(db).is_none() => BodyKind::Outline,
            None => BodyKind::Initializer,
            Some(kind::METHOD) => BodyKind::Method,
            Some(kind::CONSTRUCTOR) => BodyKind::Constructor,
            Some(kind::ENUM_CONSTANT) => BodyKind::EnumConstant,
            Some(_) => BodyKind::Field,
        };
        let is_deferred = |node: &Node| match node {
            Node::Case(case) => case.guard.is_some(),
            other => matches!(other, Node::Lambda(_)),
        };
        Self {
            db,
            owner,
            kind,
            level: if kind == BodyKind::Outline { Level::Static } else { level_of(db, owner) },
            hir,
            bindings: bindings(db, owner),
            typed,
            written: Written::new(db, owner),
            declarations: solver.declarations,
            classes: enclosing_classes(db, owner).collect(),
            constructor_call: if kind == BodyKind::Constructor {
                constructor_call_in(hir)
            } else {
                None
            },
            has_deferred_code: hir.nodes().any(|(_, it)| is_deferred(it)),
            solver,
            findings: Vec::new(),
            unhandled: Vec::new(),
            declaration_nodes: OnceCell::new(),
        }
    }

    /// The classes that are declared here, in order.
    pub(super) fn declared_classes(&self) -> Vec<Class> {
        let (hir, mut classes) = (self.hir, Vec::<Class>::new());
        for (id, decl) in hir.decls() {
            if let Some(container) = hir[hir[decl.place].block].owner
                && let Ok(index) = classes.binary_search_by_key(&container, |it| it.decl)
            {
                classes[index].members.push(id);
            }
            if decl.members.is_some()
                && let Some((item, form)) = decl.item.zip(hir.form(id))
            {
                classes.push(Class { decl: id, item, form, members: Vec::new() });
            }
        }
        classes
    }

    /// The type of an expression, before capture.
    pub(super) fn type_of(&self, node: NodeId) -> &'db Ty {
        self.typed.types.get(self.hir.source_of(node)).unwrap_or(&Ty::Unknown)
    }

    /// The one symbol that `name` means, once types have had their say.
    pub(super) fn meaning(&self, name: UseId) -> Option<SymbolId> {
        let meant = self.typed.names.meaning(name).unwrap_or(&self.bindings[name]).symbol();
        meant.filter(|_| !self.typed.presumed.contains(&name))
    }

    /// What is known of `node`, if it may be a constant expression.
    pub(super) fn fold(&self, node: NodeId) -> Option<Folded> {
        Folder::new(self.db, self.owner).fold(node)
    }

    /// Whether some condition may be a constant whose value is unknown, so that the paths are unknown too.
    pub(super) fn has_undecided_condition(&self) -> bool {
        let mut folder = Folder::new(self.db, self.owner);
        let mut is_undecided = |it: NodeId| folder.fold(it).is_some_and(|it| it.value.is_none());
        self.hir.nodes().any(|(_, node)| match node {
            Node::Loop(parts) => is_undecided(parts.condition),
            Node::If { arms, .. } | Node::Conditional { arms, .. } => {
                arms.iter().any(|it| is_undecided(it.condition))
            }
            &Node::Binary { op, left, right } if op.is_logical() => {
                is_undecided(left) || is_undecided(right)
            }
            _ => false,
        })
    }

    /// The nodes that `node` lies in, innermost first.
    pub(super) fn around(&self, node: NodeId) -> impl Iterator<Item = NodeId> + use<'db> {
        let hir = self.hir;
        std::iter::successors(hir.parent(node), move |&it| hir.parent(it))
    }

    /// Whether `node` runs before the constructor of the superclass has. Nodes are numbered in order.
    pub(super) fn is_in_prologue(&self, node: NodeId) -> bool {
        self.constructor_call.is_some_and(|call| node <= call)
    }

    /// The node that declares a local. A method's parameter has none.
    pub(super) fn declaration_node(&self, local: DeclId) -> Option<NodeId> {
        let declared = |(id, node): (NodeId, &Node)| match *node {
            Node::Declare { decl, .. } => Some((decl, id)),
            _ => None,
        };
        let nodes =
            self.declaration_nodes.get_or_init(|| self.hir.nodes().filter_map(declared).collect());
        nodes.get(local).copied()
    }

    /// Whether `local` is a variable that gets no value where it is declared.
    pub(super) fn is_blank(&self, local: DeclId) -> bool {
        let parent = || self.hir.parent(self.declaration_node(local)?);
        self.hir[local].kind == SymbolKind::VARIABLE
            && self.hir[local].initializer.is_none()
            && parent().is_some_and(|it| matches!(self.hir[it], Node::Block { .. }))
    }

    /// The `switch` in one of whose groups `local` is declared. A case may jump past that declaration.
    pub(super) fn switch_declaring(&self, local: DeclId) -> Option<NodeId> {
        let mut way_up = self.around(self.declaration_node(local)?);
        let (labeled, switch) = (way_up.nth(1)?, way_up.nth(1)?);
        matches!((&self.hir[labeled], &self.hir[switch]), (Node::Labeled { .. }, Node::Switch(_)))
            .then_some(switch)
    }

    /// The innermost lambda around `node`, if `local` is declared outside it. Blocks are numbered as they
    /// open.
    pub(super) fn lambda_between(&self, local: DeclId, node: NodeId) -> Option<NodeId> {
        let declared_in = self.hir[self.hir[local].place].block;
        self.around(node)
            .find(|&it| matches!(&self.hir[it], Node::Lambda(it) if declared_in < it.scope))
    }

    /// The name of the class or the type variable that `node` is, if it is no value.
    pub(super) fn type_named(&self, node: NodeId) -> Option<UseId> {
        let name = self.hir.name_behind(node)?;
        let item = self.bindings[name].symbol().filter(|it| it.item().is_some())?;
        (item.kind(self.db).category() == Category::Type).then_some(name)
    }

    /// The type that `node` is, where one stands before a dot or a `::`.
    pub(super) fn type_written_as(&self, node: NodeId) -> Option<Ty> {
        match (self.type_named(node), self.hir.types_in(node)) {
            (Some(name), _) => Some(self.written.named(name)),
            (None, &[written]) if self.hir[node].tag() == Some(tag::TYPE) => {
                Some(self.written.ty(written))
            }
            _ => None,
        }
    }

    /// Whether `class` or a class that it has an enclosing instance of is generic.
    pub(super) fn is_in_generic_class(&self, class: Item) -> bool {
        for item in outward_from(self.db, class) {
            if is_class(self.db, item) && !class_shape(self.db, item).parameters.is_empty() {
                return true;
            }
            if level_of(self.db, item) == Level::Static {
                break;
            }
        }
        false
    }

    pub(super) fn has(&self, item: Item, modifier: Modifiers) -> bool {
        modifiers(self.db, item).contains(modifier)
    }

    pub(super) fn form_of(&self, class: Item) -> TypeTag {
        class_shape(self.db, class).form
    }

    pub(super) fn is_interface(&self, class: Item) -> bool {
        class_shape(self.db, class).is_interface()
    }

    /// Whether the access of `class` itself keeps this code from naming it.
    pub(super) fn is_hidden(&self, class: Item) -> bool {
        let (db, access) = (self.db, modifiers(self.db, class));
        let is_heir = |it| class.container(db).is_some_and(|of| self.may_be_heir(it, of));
        // An outline lies in no class, and any that it declares may be an heir.
        let may_be_inherited = access.contains(Modifiers::PROTECTED) && self.classes.is_empty();
        access.intersects(Modifiers::PRIVATE | Modifiers::PACKAGE | Modifiers::PROTECTED)
            && !may_be_inherited
            && !is_accessible(db, (class, access), self.owner, is_heir)
            && !self.is_generated_around(class)
    }

    /// An unknown superclass may lead to any class.
    pub(super) fn may_be_heir(&self, class: Item, of: Item) -> bool {
        let own = Ty::raw(Some(class));
        self.solver.as_super(&own, of).is_some()
            || (self.solver.is_open(&own) && ancestors(self.db, class).lacks_superclass)
    }

    /// Whether it is unknown what Lombok does to a class around `member`, and so to its modifiers.
    pub(super) fn is_generated_around(&self, member: Item) -> bool {
        enclosing_classes(self.db, member).any(|it| has_unlisted_members(self.db, it))
    }

    pub(super) fn describe(&self, ty: &Ty) -> String {
        export(self.db, ty).to_string()
    }

    pub(super) fn site(&self, at: impl Into<HirId>) -> Site {
        Site::new(self.owner, at.into())
    }

    /// An error, which is yet to be [reported](Self::report).
    pub(super) fn error(
        &self,
        code: Code,
        at: impl Into<HirId>,
        message: impl Into<String>,
    ) -> Finding {
        Finding::error(code, self.site(at), message)
    }

    /// Adds a label at the declaration of `item`.
    pub(super) fn with_declaration(&self, finding: Finding, item: Item, label: &str) -> Finding {
        match item.symbol(self.db) {
            Some(symbol) => finding.with_label(symbol, label),
            None => finding,
        }
    }

    pub(super) fn report(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    /// Reports an error that needs no more than its message.
    pub(super) fn refuse(&mut self, code: Code, at: impl Into<HirId>, message: impl Into<String>) {
        self.report(self.error(code, at, message));
    }

    pub(super) fn has_reported(&self, code: Code) -> bool {
        self.findings.iter().any(|it| it.code == code)
    }
}
