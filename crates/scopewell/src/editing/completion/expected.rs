//! The type that the code around a cursor expects, and how near a candidate comes to it.

use super::{Spot, bare_type_of_node, bare_type_of_symbol};
use crate::{
    BinaryOp, Category, Modifiers, Node, NodeKind, PrimitiveClass, Symbol, Type, UnaryOp, Use,
};

pub(super) enum Expected<'db> {
    /// One for each overload that may be meant.
    OneOf(Vec<&'db Type>),
    Truth,
    Index,
}

/// How a candidate's type agrees with what is expected, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Agreement {
    /// It gives no value at all.
    Void,
    Different,
    Unknown,
    Convertible,
    Same,
}

impl<'db> Spot<'db> {
    pub(super) fn expected(&self) -> Option<Expected<'db>> {
        if self.next.is_some_and(|it| matches!(it.text, "." | "->" | "[")) {
            return None;
        }
        let mut node = self.node()?;
        let is_past = |part: Node<'_>| {
            let range = part.location().range();
            !range.is_empty() && range.end < self.typed.start
        };
        let type_of = |part: Node<'db>| Some(Expected::OneOf(vec![bare_type_of_node(part)?]));
        let is_in =
            |part: Node<'_>| part.location().range().start <= self.typed.end + 1 && !is_past(part);
        loop {
            match node.kind() {
                NodeKind::Call { callee, arguments } if is_past(callee) => {
                    let index = arguments.iter().take_while(|&&it| is_past(it)).count();
                    return Some(parameters_at(callee.uses().last(), index));
                }
                NodeKind::New { constructor, arguments, .. }
                    if constructor.is_some() && matches!(self.before.last()?.text, "(" | ",") =>
                {
                    let index = arguments.iter().take_while(|&&it| is_past(it)).count();
                    return Some(parameters_at(constructor, index));
                }
                NodeKind::Declare { symbol, .. } => {
                    let is_in_value = symbol.location()?.range().end < self.typed.start;
                    let ty = bare_type_of_symbol(symbol).filter(|_| is_in_value)?;
                    return Some(Expected::OneOf(vec![ty]));
                }
                NodeKind::Assign { target, .. } | NodeKind::CompoundAssign { target, .. } => {
                    return type_of(target).filter(|_| is_past(target));
                }
                NodeKind::Binary { op, .. } if op.is_logical() => return Some(Expected::Truth),
                NodeKind::Binary { op: BinaryOp::Sequence, .. } => return None,
                NodeKind::Binary { left, right, .. } => {
                    return type_of(if is_past(left) { left } else { right });
                }
                NodeKind::Unary { op: UnaryOp::Not, .. } => return Some(Expected::Truth),
                NodeKind::Index { base, .. } => return is_past(base).then_some(Expected::Index),
                NodeKind::If { arms, .. } => {
                    return arms.iter().any(|it| is_in(it.condition)).then_some(Expected::Truth);
                }
                NodeKind::Loop { condition, .. } => {
                    return condition.is_some_and(is_in).then_some(Expected::Truth);
                }
                NodeKind::Conditional { arms, .. } if arms.iter().any(|it| is_in(it.condition)) => {
                    return Some(Expected::Truth);
                }
                NodeKind::Return(_) => return result_of_function_around(node),
                NodeKind::Name(_)
                | NodeKind::Member { .. }
                | NodeKind::Call { .. }
                | NodeKind::New { .. }
                | NodeKind::Conditional { .. }
                | NodeKind::Chain(_)
                | NodeKind::Broken => {}
                // An arrow stands for this.
                NodeKind::Unary { op: UnaryOp::Dereference, .. } if self.selects_member => {}
                _ => return None,
            }
            node = node.parent()?;
        }
    }

    pub(super) fn agreement(&self, symbol: Symbol<'db>, expected: &Expected<'db>) -> Agreement {
        let rules = self.file.front_end().completion_rules();
        let given = match symbol.kind().category() {
            Category::Type if self.before.last().is_some_and(|it| it.text == "new") => {
                symbol.own_type()
            }
            Category::Type => None,
            _ => bare_type_of_symbol(symbol),
        };
        let Some(whole) = given.filter(|it| !it.is_unknown()) else { return Agreement::Unknown };
        let given = whole.signature().map_or(whole, |it| &it.result);
        let of_one = |wanted: &&Type| match wanted {
            _ if rules.is_constant_of(self.file.db, symbol.id, wanted) => Agreement::Same,
            Type::Pointer(target) if target.signature().is_some() => {
                self.compare(whole.element().unwrap_or(whole), target)
            }
            _ => self.compare(given, wanted),
        };
        match expected {
            Expected::OneOf(all) => all.iter().map(of_one).max().unwrap_or(Agreement::Unknown),
            _ if given.is_void() => Agreement::Void,
            Expected::Truth if given.is(PrimitiveClass::Boolean) => Agreement::Same,
            Expected::Index if given.is(PrimitiveClass::Integer) => Agreement::Same,
            _ => Agreement::Unknown,
        }
    }

    /// Type arguments are left aside, since those of a member or of a callee are not worked out.
    fn compare(&self, given: &Type, wanted: &Type) -> Agreement {
        let declared = |id| self.declaration_of(id);
        let is_open = |ty: &Type| match ty {
            Type::Named(named) => !declared(named.symbol).bounds().is_empty(),
            other => matches!(other, Type::Unknown | Type::Captured(_) | Type::Intersection(_)),
        };
        match (given, wanted) {
            _ if given == wanted && !given.is_unknown() => Agreement::Same,
            _ if given.is_void() && !wanted.is_unknown() => Agreement::Void,
            _ if is_open(given) || is_open(wanted) => Agreement::Unknown,
            _ if given.is_number() && wanted.is_number() => Agreement::Convertible,
            (Type::Named(one), Type::Named(other))
                if declared(one.symbol).id == declared(other.symbol).id =>
            {
                Agreement::Same
            }
            (_, Type::Named(other)) if is_root(declared(other.symbol)) => Agreement::Unknown,
            (Type::Named(one), Type::Named(other)) => {
                match declared(one.symbol).is_subtype_of(declared(other.symbol)) {
                    Some(true) => Agreement::Convertible,
                    Some(false) => Agreement::Different,
                    None => Agreement::Unknown,
                }
            }
            _ => match (given.element(), wanted.element()) {
                (Some(one), Some(other)) if one.is_void() || other.is_void() => Agreement::Unknown,
                (Some(one), Some(other)) if one.is_number() && one != other => {
                    let is_alike = format!("{one:#}").ends_with(&format!("{other:#}"))
                        || format!("{other:#}").ends_with(&format!("{one:#}"));
                    if is_alike { Agreement::Same } else { Agreement::Different }
                }
                (Some(one), Some(other)) => self.compare(one, other),
                _ => Agreement::Different,
            },
        }
    }
}

/// Whether it is a class that all others extend. Only in a language with such a class is one public.
fn is_root(ty: Symbol<'_>) -> bool {
    ty.modifiers().contains(Modifiers::PUBLIC) && ty.supertypes().is_empty()
}

/// The types that the functions which `callee` may mean take at `index`.
fn parameters_at(callee: Option<Use<'_>>, index: usize) -> Expected<'_> {
    let functions = callee.map(|it| it.resolution().candidates().to_vec()).unwrap_or_default();
    let types = functions.into_iter().filter_map(|function| {
        let ty = bare_type_of_symbol(function)?;
        let parameters = &ty.element().unwrap_or(ty).signature()?.parameters;
        let gathers =
            function.modifiers().contains(Modifiers::VARIADIC) && index + 1 >= parameters.len();
        match parameters.last().filter(|_| gathers) {
            Some(Type::Array(element, _)) => Some(&**element),
            _ => parameters.get(index),
        }
    });
    Expected::OneOf(types.collect())
}

fn result_of_function_around(node: Node<'_>) -> Option<Expected<'_>> {
    let mut outward = std::iter::successors(node.parent(), |it| it.parent());
    if outward.any(|it| matches!(it.kind(), NodeKind::Lambda { .. })) {
        return None;
    }
    Some(Expected::OneOf(vec![&bare_type_of_symbol(node.body().symbol()?)?.signature()?.result]))
}
