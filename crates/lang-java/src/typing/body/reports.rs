//! The type errors that need no more than a name or a type to be told.

use scopewell_frontend::{
    hir::{Category, Code, Finding, HirId, Item, Modifiers, Name, NodeId, Site, SymbolId, UseId},
    scopes::{Resolution, Scope, closest_name},
};

use super::{Typer, shape::Shape};
use crate::typing::{
    declared::{ancestors, method},
    export::export,
    ty::Ty,
};

/// How many errors of one body get a "did you mean".
pub(super) const MOST_SUGGESTIONS: usize = 20;
/// How many members each of those reads. With those that it inherits, `JTable` has about 1,200.
const MOST_CANDIDATES: usize = 2_000;

impl<'db> Typer<'db> {
    pub(super) fn error(&mut self, code: Code, at: HirId, message: String) {
        self.out.names.report(Finding::error(code, Site::new(self.owner, at), message));
    }

    pub(super) fn describe(&self, ty: &Ty) -> String {
        export(self.db, &self.solver.as_declared(&self.solver.resolved(ty))).to_string()
    }

    pub(super) fn report_no_member(&mut self, name: UseId, site: &Ty, noun: &str) {
        let classes = self.classes_of(site);
        self.resolve_as(name, Resolution::NotFound, classes.first().copied());
        let message = format!("`{}` has no {noun} `{}`", self.describe(site), self.hir[name].name);
        let mut finding =
            Finding::error(Code::NO_MEMBER, Site::new(self.owner, HirId::Use(name)), message);
        if let Some(left) = self.suggestions_left.checked_sub(1) {
            self.suggestions_left = left;
            if let Some(similar) = self.similar_member(name, &classes, noun) {
                finding = finding.with_suggested_name(similar);
            }
        }
        self.out.names.report(finding);
    }

    /// Reports a method that scopes have found in a supertype, but that is no member of the class. There
    /// may be an unknown one of its name if the class `is_open`.
    pub(super) fn report_not_inherited(&mut self, name: UseId, is_open: bool) {
        let Some(&found) = self.bindings[name].candidates().first() else { return };
        if is_open {
            return self.resolve_as(name, Resolution::Unknown, None);
        }
        self.resolve_as(name, Resolution::NotFound, None);
        let message = format!("cannot find method `{}` in this scope", self.hir[name].name);
        let finding = Finding::error(Code::UNDECLARED, Site::new(self.owner, name.into()), message);
        self.out.names.report(finding.with_label(found, "this one is not inherited"));
    }

    /// Says nothing of a single symbol.
    pub(super) fn report_ambiguity(&mut self, name: UseId, symbols: &[SymbolId]) {
        if symbols.len() > 1 {
            let names: Vec<_> =
                symbols.iter().map(|&it| format!("`{}`", self.describe_member(it))).collect();
            let message = format!("`{}` could mean {}", self.hir[name].name, names.join(" or "));
            let finding =
                Finding::error(Code::AMBIGUOUS, Site::new(self.owner, name.into()), message);
            let label = |finding: Finding, &it| finding.with_label(it, "one is declared here");
            self.out.names.report(symbols.iter().fold(finding, label));
        }
    }

    pub(super) fn report_expected(&mut self, node: NodeId, wanted: &str, found: &Ty) {
        if !self.solver.may_be_anything(found) {
            self.error(
                Code::TYPE_MISMATCH,
                HirId::Node(node),
                format!("expected {wanted}, found `{}`", self.describe(found)),
            );
        }
    }

    pub(super) fn report_operands(&mut self, node: NodeId, operands: &[(NodeId, Ty)]) {
        if !operands.iter().any(|(_, ty)| self.solver.may_be_anything(ty)) {
            let types: Vec<_> =
                operands.iter().map(|(_, ty)| format!("`{}`", self.describe(ty))).collect();
            self.error(
                Code::TYPE_MISMATCH,
                HirId::Operator(node),
                format!("this operator cannot take {}", types.join(" and ")),
            );
        }
    }

    /// Reports a lambda or a method reference that stands where nothing says which interface it is.
    pub(super) fn report_no_target(&mut self, shape: &Shape<'db>) {
        let Some(node) = shape.node() else { return };
        let noun =
            if matches!(shape, Shape::Lambda(_)) { "a lambda" } else { "a method reference" };
        let message = format!("{noun} needs a target type, and has none here");
        let finding =
            Finding::error(Code::TYPE_MISMATCH, Site::new(self.owner, node.into()), message);
        self.out.names.report(finding.with_help("cast it to a functional interface"));
    }

    /// `ty`, unless it is `void`, which is reported.
    pub(super) fn unless_void(&mut self, node: Option<NodeId>, ty: Ty) -> Ty {
        if ty != Ty::Void {
            return ty;
        }
        node.into_iter().for_each(|it| self.report_expected(it, "a value", &ty));
        Ty::Unknown
    }

    pub(super) fn describe_member(&self, symbol: SymbolId) -> String {
        match symbol.item().and_then(|it| method(self.db, it).as_ref()) {
            Some(method) => {
                let types: Vec<_> = method.parameters.iter().map(|it| self.describe(it)).collect();
                let (name, parameters) = (symbol.name(self.db), types.join(", "));
                match parameters.strip_suffix("[]").filter(|_| method.is(Modifiers::VARIADIC)) {
                    Some(parameters) => format!("{name}({parameters}...)"),
                    None => format!("{name}({parameters})"),
                }
            }
            None => symbol.qualified_name(self.db),
        }
    }

    fn similar_member(&self, name: UseId, classes: &[Item], noun: &str) -> Option<Name> {
        let db = self.db;
        let wanted = match noun {
            "field" => Category::Field,
            "class" => Category::Type,
            _ => Category::Function,
        };
        let above =
            classes.iter().flat_map(|&it| ancestors(db, it).types.iter().filter_map(Ty::class));
        let members = classes
            .iter()
            .copied()
            .chain(above)
            .filter_map(|it| Scope::owned_by(db, it.symbol(db)?))
            .flat_map(|it| it.symbols(db))
            .take(MOST_CANDIDATES);
        closest_name(self.hir[name].name, members.map(|it| (it.name(db), it)), |it| {
            it.kind(db).category() == wanted
        })
    }
}
