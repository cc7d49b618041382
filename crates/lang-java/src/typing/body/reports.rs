//! Type errors. Inference is approximate where types would be infinite, so a mismatch is reported
//! only if it does not rest on inference at all.

use scopewell_frontend::{
    hir::{Category, Code, Finding, HirId, Item, Modifiers, NodeId, Site, SymbolId, UseId},
    scopes::{Resolution, Scope, closest_name},
};

use super::{
    Typer,
    applicability::{Choice, Passed},
    candidates::{Candidate, Candidates},
    shape::Shape,
};
use crate::typing::{
    declared::{ancestors, method},
    export::export,
    solver::{Functional, Strictness},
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
        export(self.db, &self.solver.resolved(ty)).to_string()
    }

    pub(super) fn report_no_member(&mut self, name: UseId, site: &Ty, noun: &str) {
        let classes = self.classes_of(site);
        self.resolve_as(name, Resolution::NotFound, classes.first().copied());
        let message = format!("`{}` has no {noun} `{}`", self.describe(site), self.hir[name].name);
        let mut finding =
            Finding::error(Code::NO_MEMBER, Site::new(self.owner, HirId::Use(name)), message);
        if let Some(left) = self.suggestions_left.checked_sub(1) {
            self.suggestions_left = left;
            finding.help = self.similar_member(name, &classes, noun);
        }
        self.out.names.report(finding);
    }

    /// Says nothing of a single symbol.
    pub(super) fn report_ambiguity(&mut self, name: UseId, symbols: &[SymbolId]) {
        if symbols.len() > 1 {
            let names: Vec<_> =
                symbols.iter().map(|&it| format!("`{}`", self.describe_member(it))).collect();
            let message = format!("`{}` could mean {}", self.hir[name].name, names.join(" or "));
            self.report_at_name(Code::AMBIGUOUS, name, message, symbols);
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

    pub(super) fn report_if_wrong(&mut self, shape: &Shape<'db>, target: &Ty) {
        if let Some((node, found)) = self.certain_mismatch(shape, target, Strictness::Assignment) {
            self.error(Code::TYPE_MISMATCH, HirId::Node(node), self.expected(target, &found));
        }
    }

    fn expected(&self, target: &Ty, found: &str) -> String {
        match self.solver.shallow(target).is_unknown() {
            true => format!("expected a value, found {found}"),
            false => format!("expected `{}`, found {found}", self.describe(target)),
        }
    }

    /// Reports a call that no candidate takes. If just one is not certainly wrong, it is taken after all.
    pub(super) fn explain_failure(
        &mut self,
        name: UseId,
        candidates: &Candidates<'db>,
        passed: Passed<'_, 'db>,
    ) -> Option<Choice<'db>> {
        let count = passed.arguments.len();
        let forms = candidates.all.iter().flat_map(|it| {
            let spread = (it.method.is(Modifiers::VARIADIC) && it.takes(count)).then_some(true);
            let fixed = (it.method.parameters.len() == count).then_some(false);
            spread
                .into_iter()
                .chain(fixed)
                .map(|is_spread| Choice { candidate: it.clone(), is_spread })
        });
        let (mut plausible, mut wrong) = (Vec::new(), Vec::new());
        for choice in forms {
            match self.wrong_argument(&choice, passed) {
                Some(fault) => wrong.push((choice.candidate, fault)),
                None => plausible.push(choice),
            }
        }
        wrong.dedup_by_key(|it| it.0.method.item);
        match (plausible.len(), &wrong[..], &candidates.all[..]) {
            (1, ..) => return plausible.pop(),
            (2.., ..) => self.resolve_as(name, Resolution::Unknown, candidates.container),
            (0, [(only, (node, message))], _) => {
                self.resolve(name, only.method.item, candidates.container);
                self.error(Code::TYPE_MISMATCH, HirId::Node(*node), message.clone());
            }
            (0, [], all) => self.report_overloads(
                Code::ARITY,
                name,
                candidates,
                &format!("{count} argument{}", if count == 1 { "" } else { "s" }),
                all,
            ),
            (0, _, all) => {
                self.report_overloads(Code::TYPE_MISMATCH, name, candidates, "these arguments", all)
            }
        }
        None
    }

    fn report_overloads(
        &mut self,
        code: Code,
        name: UseId,
        candidates: &Candidates<'db>,
        given: &str,
        all: &[Candidate<'db>],
    ) {
        let symbols: Box<[_]> =
            all.iter().filter_map(|it| it.method.item.symbol(self.db)).collect();
        let (message, resolution) = match symbols[..] {
            [only] => (
                format!("`{}` does not take {given}", self.describe_member(only)),
                Resolution::Found(only),
            ),
            [first, ..] => (
                format!("no {} `{}` takes {given}", first.kind(self.db), first.name(self.db)),
                Resolution::Overloaded(symbols.clone()),
            ),
            [] => return,
        };
        self.report_at_name(code, name, message, &symbols);
        self.resolve_as(name, resolution, candidates.container);
    }

    fn report_at_name(&mut self, code: Code, name: UseId, message: String, symbols: &[SymbolId]) {
        let finding = Finding::error(code, Site::new(self.owner, HirId::Use(name)), message);
        let label = if symbols.len() == 1 { "it is declared here" } else { "one is declared here" };
        self.out
            .names
            .report(symbols.iter().fold(finding, |finding, &it| finding.with_label(it, label)));
    }

    fn wrong_argument(
        &mut self,
        choice: &Choice<'db>,
        passed: Passed<'_, 'db>,
    ) -> Option<(NodeId, String)> {
        let mark = self.solver.mark();
        let instance = self.instantiate(&choice.candidate, passed.type_arguments);
        let fault = passed.arguments.iter().enumerate().find_map(|(index, argument)| {
            let parameter = instance.parameter(index, choice.is_spread);
            let (node, found) = self.certain_mismatch(argument, parameter, Strictness::Loose)?;
            Some((node, self.expected(parameter, &found)))
        });
        self.solver.undo(mark);
        fault
    }

    /// The expression that cannot go to `target`, and what it is in words.
    fn certain_mismatch(
        &mut self,
        shape: &Shape<'db>,
        target: &Ty,
        strictness: Strictness,
    ) -> Option<(NodeId, String)> {
        let is_plain = |ty: &Ty| {
            !ty.mentions(&mut |it| matches!(it, Ty::Var(_) | Ty::Captured(_) | Ty::And(_)))
                && !ty.arguments().iter().any(Ty::has_wildcards)
        };
        let (found, is_exact) = match shape {
            Shape::Choice(_, values) => {
                return values.iter().find_map(|it| self.certain_mismatch(it, target, strictness));
            }
            Shape::Lambda(_) | Shape::Reference(_) => {
                return self.functional_mismatch(shape, target);
            }
            Shape::Value(_, ty) => (ty.clone(), is_plain(ty) && is_plain(target)),
            Shape::Call(call) => (self.declarations.erasure(&call.result), false),
        };
        let wanted = if is_exact { target.clone() } else { self.declarations.erasure(target) };
        if [&found, &wanted].iter().any(|it| it.mentions(&mut |it| matches!(it, Ty::Var(_)))) {
            return None;
        }
        let (mark, fits) = (
            self.solver.mark(),
            self.fits(&Shape::Value(shape.node(), found.clone()), &wanted, strictness),
        );
        self.solver.undo(mark);
        Some((shape.node().filter(|_| !fits)?, format!("`{}`", self.describe(&found))))
    }

    fn functional_mismatch(&mut self, shape: &Shape<'db>, target: &Ty) -> Option<(NodeId, String)> {
        let words = match (shape, self.solver.function_type(target, None)) {
            (Shape::Lambda(lambda), Functional::Yes(function)) if !lambda.matches(&function) => {
                "a lambda of another shape"
            }
            (Shape::Reference(it), Functional::Yes(function))
                if !it.candidates.all.is_empty() && !it.may_take(function.parameters.len()) =>
            {
                "a method with another number of parameters"
            }
            (Shape::Lambda(_), Functional::No)
                if target.class().is_some() || target.is_primitive() =>
            {
                "a lambda"
            }
            (_, Functional::No) if target.class().is_some() || target.is_primitive() => {
                "a method reference"
            }
            _ => return None,
        };
        Some((shape.node()?, words.to_owned()))
    }

    fn describe_member(&self, symbol: SymbolId) -> String {
        match symbol.item().and_then(|it| method(self.db, it).as_ref()) {
            Some(method) => {
                let parameters: Vec<_> =
                    method.parameters.iter().map(|it| self.describe(it)).collect();
                format!("{}({})", symbol.name(self.db), parameters.join(", "))
            }
            None => symbol.qualified_name(self.db),
        }
    }

    fn similar_member(&self, name: UseId, classes: &[Item], noun: &str) -> Option<String> {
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
        let similar =
            closest_name(self.hir[name].name, members.map(|it| (it.name(db), it)), |it| {
                it.kind(db).category() == wanted
            })?;
        Some(format!("did you mean `{similar}`?"))
    }
}
