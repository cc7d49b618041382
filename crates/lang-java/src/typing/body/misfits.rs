//! Why an expression cannot stand where it does. Overload resolution meets many such reasons, so they
//! are put into words only when one is reported.

use scopewell_frontend::hir::{Code, Finding, HirId, Node, NodeId, Site};

use super::{Typer, overloads::counted};
use crate::typing::{
    declared::{FunctionMethod, function_method},
    solver::{Conflict, Relation, Strictness},
    ty::Ty,
};

pub(super) type Fit = Result<(), Misfit>;

pub(super) struct Misfit {
    /// What a method reference passes on has no node.
    pub(super) node: Option<NodeId>,
    pub(super) reason: Reason,
}

pub(super) enum Reason {
    Type {
        found: Ty,
        wanted: Ty,
    },
    /// A lambda or a method reference goes to this type, which has no function.
    NotFunctional(Ty),
    /// A lambda goes to this type, whose method is generic.
    GenericFunction(Ty),
    Arity {
        found: usize,
        wanted: usize,
    },
    Parameter {
        found: Ty,
        wanted: Ty,
    },
    UnwantedValue,
    MissingValue(Ty),
    /// None of the methods that a reference may mean takes these parameters.
    NoMethod(Vec<Ty>),
    AmbiguousReference,
    StaticThroughValue,
    NoReceiver,
    Result {
        found: Ty,
        wanted: Ty,
    },
}

impl Reason {
    pub(super) fn at(self, node: NodeId) -> Misfit {
        Misfit { node: Some(node), reason: self }
    }
}

impl Typer<'_> {
    /// Call it before the solver takes back the bounds that failed.
    pub(super) fn report_misfit(&mut self, misfit: &Misfit) {
        let Some(node) = misfit.node.filter(|&it| self.misfits.insert(it)) else { return };
        let code = match misfit.reason {
            Reason::AmbiguousReference => Code::AMBIGUOUS,
            _ => Code::TYPE_MISMATCH,
        };
        let mut finding =
            Finding::error(code, self.site_of_value(node), self.explain(&misfit.reason));
        finding.help = self.remedy(&misfit.reason);
        self.out.names.report(finding);
    }

    /// Reports a call whose type arguments can meet each of their bounds, but not all together.
    pub(super) fn report_unsolvable(&mut self, call: NodeId, cause: Option<&Misfit>) {
        let why = match (&self.solver.conflict, cause) {
            (Some(conflict), _) => self.describe_conflict(conflict),
            (None, Some(misfit)) => self.describe_reason(&misfit.reason),
            (None, None) => "no types meet their bounds".to_owned(),
        };
        let message = format!("cannot infer the type arguments: {why}");
        let mut finding = Finding::error(Code::TYPE_MISMATCH, self.site_of_value(call), message);
        if let Some(Misfit { node: Some(node), reason }) = cause {
            finding = finding.with_label(self.site_of_value(*node), self.describe_reason(reason));
        }
        self.out.names.report(finding);
    }

    /// Whether the types would fit if their inference variables could be anything.
    pub(super) fn is_up_to_variables(&mut self, misfit: &Misfit) -> bool {
        let (Reason::Type { found, wanted } | Reason::Result { found, wanted }) = &misfit.reason
        else {
            return false;
        };
        let blurred = |ty: &Ty| ty.map(&mut |it| matches!(it, Ty::Var(_)).then_some(Ty::Unknown));
        wanted.has_variables()
            && self
                .solver
                .probe(|it| it.converts(&blurred(found), &blurred(wanted), Strictness::Loose))
    }

    /// The reason in words, with the bounds that it has brought into conflict.
    pub(super) fn explain(&self, reason: &Reason) -> String {
        match &self.solver.conflict {
            Some(it) => format!("{}: {}", self.describe_reason(reason), self.describe_conflict(it)),
            None => self.describe_reason(reason),
        }
    }

    /// A chain of calls may fill many lines, so the name of its last method stands for it.
    fn site_of_value(&self, node: NodeId) -> Site {
        let at = match self.hir[node] {
            Node::Call { callee, .. }
                if let Node::Member { receiver, name } = self.hir[callee]
                    && let Node::Previous(_) | Node::Call { .. } = self.hir[receiver] =>
            {
                HirId::Use(name)
            }
            _ => HirId::Node(node),
        };
        Site::new(self.owner, at)
    }

    fn describe_reason(&self, reason: &Reason) -> String {
        // A variable whose bounds conflict may be bound to the very type that is at fault.
        let name = |ty: &Ty| match self.solver.conflict {
            Some(_) => self.describe(&self.solver.as_declared(ty)),
            None => self.describe(ty),
        };
        match reason {
            Reason::Type { found, wanted } if self.solver.shallow(wanted).is_unknown() => {
                format!("expected a value, found `{}`", name(found))
            }
            Reason::Type { found, wanted } => match (name(found), name(wanted)) {
                (found, wanted) if found == wanted => {
                    format!("expected `{wanted}`, found another type that is written the same")
                }
                (found, wanted) => format!("expected `{wanted}`, found `{found}`"),
            },
            Reason::NotFunctional(target)
                if target.has_wildcards() && self.has_function(target) =>
            {
                format!("no types within the bounds of `{}` give it this function", name(target))
            }
            Reason::NotFunctional(target) => {
                format!("expected `{}`, which is not a functional interface", name(target))
            }
            Reason::GenericFunction(target) => {
                format!("the method of `{}` is generic, and a lambda cannot be", name(target))
            }
            Reason::Arity { found, wanted } => {
                format!(
                    "expected a lambda with {}, found one with {found}",
                    counted(*wanted, "parameter")
                )
            }
            Reason::Parameter { found, wanted } => {
                format!("expected a parameter of type `{}`, found `{}`", name(wanted), name(found))
            }
            Reason::UnwantedValue => "this lambda must not return a value".to_owned(),
            Reason::MissingValue(result) => {
                format!("this lambda must return a value of type `{}` on every path", name(result))
            }
            Reason::NoMethod(parameters) => {
                let types: Vec<_> = parameters.iter().map(name).collect();
                format!("this refers to nothing that can be called with `({})`", types.join(", "))
            }
            Reason::AmbiguousReference => "this could refer to more than one method".to_owned(),
            Reason::StaticThroughValue => {
                "a static method cannot be referred to through an object".to_owned()
            }
            Reason::NoReceiver => {
                "this refers to an instance method, and there is no object to call it on".to_owned()
            }
            Reason::Result { found, wanted } => {
                let (found, wanted) = (name(found), name(wanted));
                format!(
                    "expected a method that returns `{wanted}`, found one that returns `{found}`"
                )
            }
        }
    }

    fn has_function(&self, ty: &Ty) -> bool {
        ty.class().is_some_and(|it| {
            matches!(
                function_method(self.db, it, self.declarations.edition),
                FunctionMethod::One(_)
            )
        })
    }

    fn describe_conflict(&self, Conflict { variable, bounds }: &Conflict) -> String {
        let name = |ty: &Ty| self.describe(&self.solver.as_declared(ty));
        let [one, other] = bounds.each_ref().map(|(relation, ty)| match relation {
            Relation::Equal => format!("`{}`", name(ty)),
            Relation::Below => format!("a subtype of `{}`", name(ty)),
            Relation::Above => format!("a supertype of `{}`", name(ty)),
        });
        format!("`{}` would have to be both {one} and {other}", name(variable))
    }

    fn remedy(&self, reason: &Reason) -> Option<String> {
        match reason {
            Reason::Type { found: Ty::Prim(found), wanted: wanted @ Ty::Prim(narrow) }
                if found.is_number() && narrow.is_number() =>
            {
                Some(format!(
                    "a cast to `{}` converts it, and may lose precision",
                    self.describe(wanted)
                ))
            }
            Reason::Type { wanted: Ty::Captured(_), .. } => Some(
                "a wildcard stands for an unknown type, and for another one at each use".to_owned(),
            ),
            Reason::GenericFunction(_) => Some("use a method reference or a class".to_owned()),
            Reason::StaticThroughValue => Some("write its class before `::`".to_owned()),
            _ => None,
        }
    }
}
