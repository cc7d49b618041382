//! JLS 14.7, 14.15 to 14.17 and 14.21: a jump must have something to leave.

use scopewell_frontend::hir::{Code, Node, NodeId, UseId};

use crate::checks::context::{BodyKind, Context};

pub(in crate::checks) fn check(cx: &mut Context<'_>, jump: NodeId) {
    let (hir, target) = (cx.hir, cx.hir.jump_target(jump));
    let keyword = match hir[jump] {
        Node::Break | Node::BreakTo(_) => "break",
        Node::Continue | Node::ContinueTo(_) => "continue",
        Node::Return(_) => "return",
        _ => "yield",
    };
    let mut left = cx.around(jump).take_while(|&it| Some(it) != target);
    let is_border = |&it: &NodeId| match hir[it] {
        Node::Switch(switch) => switch.is_expression,
        ref other => matches!(other, Node::Lambda(_)),
    };
    let switch = left.find(is_border).filter(|&it| matches!(hir[it], Node::Switch(_)));
    let message = match hir[jump] {
        Node::Yield(_) if target.is_some() => return,
        Node::BreakTo(label) | Node::ContinueTo(label) if cx.meaning(label).is_none() => return,
        _ if switch.is_some() => format!("`{keyword}` cannot leave a `switch` expression"),
        _ if target.is_some() => return,
        Node::Return(_) if cx.kind == BodyKind::Initializer => {
            "an initializer cannot `return`".to_owned()
        }
        Node::Return(_) => return,
        Node::Break => "`break` must be inside a loop or a `switch`".to_owned(),
        Node::Continue => "`continue` must be inside a loop".to_owned(),
        Node::ContinueTo(label) if is_in_reach(cx, jump, label) => {
            format!("`{}` is not the label of a loop", hir[label].name)
        }
        Node::BreakTo(label) | Node::ContinueTo(label) => {
            format!(
                "`{}` is out of reach, since no jump can leave a lambda or a class",
                hir[label].name
            )
        }
        _ => "`yield` must be inside a `switch` expression".to_owned(),
    };
    let mut finding = cx.error(Code::OUTSIDE_LOOP, jump, message);
    if switch.is_some() && keyword != "continue" {
        finding = finding.with_help("give the `switch` its value with `yield`");
    }
    cx.report(finding);
}

fn is_in_reach(cx: &Context<'_>, jump: NodeId, label: UseId) -> bool {
    let labeled = cx.hir.labeled_as(label);
    let mut around = cx.around(jump).take_while(|&it| !matches!(cx.hir[it], Node::Lambda(_)));
    around.any(|it| Some(it) == labeled)
}
