//! Members of structs and unions, those of anonymous ones included (6.5.2.3).

use std::sync::Arc;

use scopewell_frontend::{
    hir::{Code, Finding, HirId, Modifiers, Name, Node, NodeId, Placement, UnaryOp, UseId},
    scopes::{Resolution, closest_name, member_of},
    syntax::with_stack,
};

use super::{
    At, Expr, Typer,
    tags::{Definition, Member},
    ty::{Kind, Qualifiers, Tag, Ty},
};

/// How many members one suggestion looks at, so that many misspelt ones take linear time.
const MOST_CANDIDATES: usize = 200;

/// A member, in the struct or union that it is directly in.
pub(crate) struct Step {
    pub(super) record: Arc<Definition>,
    pub(super) index: usize,
}

impl Step {
    pub(crate) fn member(&self) -> &Member {
        &self.record.members[self.index]
    }
}

/// The way to a member.
pub(crate) struct Way {
    /// The anonymous members that it lies in, outermost first.
    pub(super) around: Vec<Step>,
    pub(crate) last: Step,
}

impl Way {
    pub(crate) fn bit_offset(&self) -> Option<u64> {
        self.around.iter().chain([&self.last]).map(|it| it.member().bit_offset).sum()
    }
}

impl Typer<'_> {
    /// Whether `node` is the dereference that a `->` implies.
    pub(super) fn is_arrow(&self, node: NodeId) -> bool {
        matches!(self.hir[node], Node::Unary { op: UnaryOp::Dereference, .. })
            && !self.hir.is_parenthesized(node)
            && self.hir.parent(node).is_some_and(|it| matches!(self.hir[it], Node::Member { .. }))
    }

    pub(super) fn member(&self, node: NodeId, receiver: NodeId, name: UseId) -> Expr {
        let mended;
        let whole = match self.expr(receiver) {
            whole if whole.ty.as_record().is_some() => whole,
            _ => {
                mended = self.meant_receiver(node, receiver, name);
                &mended
            }
        };
        if self.is_variable_without_size(receiver) {
            return Expr::UNKNOWN;
        }
        let Some(way) = self.find_member(&whole.ty, name, node) else { return Expr::UNKNOWN };
        let of_anonymous = way.around.iter().map(|it| it.member().ty.qualifiers);
        let qualifiers = (whole.ty.qualifiers | of_anonymous.collect()) - Qualifiers::ATOMIC;
        if let Some(notes) = &self.notes {
            notes.borrow_mut().bit_offsets.extend(way.bit_offset().map(|it| (node, it)));
        }
        let member = way.last.member();
        Expr { ty: member.ty.clone().qualified(qualifiers), width: member.width, ..*whole }
    }

    /// Reports a `.` that stands for a `->` or the other way round, and gives what was meant.
    fn meant_receiver(&self, node: NodeId, receiver: NodeId, name: UseId) -> Expr {
        let mend = |message: String, operator: &str| {
            let finding = Finding::error(Code::TYPE_MISMATCH, self.site(name), message);
            let edit = (self.site(HirId::Operator(node)), Placement::Instead);
            let title = format!("use `{operator}`");
            self.report(finding.with_help(&title).with_fix(
                title,
                edit,
                format!("{operator}{}", self.hir[name].name),
            ));
        };
        let whole = self.expr(receiver);
        match self.hir[receiver] {
            Node::Unary { operand, .. } if self.is_arrow(receiver) => {
                let given = self.expr(operand);
                if given.ty.is_unknown() || given.ty.decayed().is_pointer() {
                    return whole.clone();
                }
                let message =
                    format!("`->` needs a pointer, but this has the type {}", given.ty.quoted());
                if given.ty.as_record().is_none() {
                    return self.mismatch(name, message).into();
                }
                mend(message, ".");
                given.clone()
            }
            _ if let Some(target) =
                whole.ty.decayed().pointee().filter(|it| it.as_record().is_some()) =>
            {
                mend(
                    format!(
                        "`.` needs a struct or a union, but this has the type {}",
                        whole.ty.quoted()
                    ),
                    "->",
                );
                Expr::place(target.clone())
            }
            _ => whole.clone(),
        }
    }

    /// Whether `node` names a variable whose declaration is at fault for its incomplete type. Its uses are
    /// then not at fault too.
    pub(super) fn is_variable_without_size(&self, node: NodeId) -> bool {
        let Node::Name(name) = self.hir[node] else { return false };
        let (Kind::Record(tag) | Kind::Enum(tag)) = &self.expr(node).ty.kind else { return false };
        if tag.underlying.is_some() || !tag.is_tagged {
            return false;
        }
        self.definition(tag, At::Node(node)).is_none()
            && self.later_definition(tag).is_none()
            && self.bindings[name]
                .symbol()
                .is_some_and(|it| !self.declaration(it).modifiers.contains(Modifiers::EXTERN))
    }

    /// Binds `name`, which lies in the node `at`, to a member of `ty`, or reports that there is none.
    pub(super) fn find_member(&self, ty: &Ty, name: UseId, at: NodeId) -> Option<Way> {
        let spelled = self.hir[name].name;
        let tag = match &ty.kind {
            Kind::Record(tag) => tag,
            Kind::Unknown | Kind::Opaque(_) => return None,
            _ => {
                self.inference.borrow_mut().resolve(name, Resolution::NotFound, None);
                self.error(
                    Code::NO_MEMBER,
                    name,
                    format!("{} has no member `{spelled}`", ty.quoted()),
                );
                return None;
            }
        };
        let complete = self.definition(tag, At::Node(at));
        if complete.is_none() && self.sees_all() {
            let consequence = format!("it has no member `{spelled}`");
            let finding = self.incompleteness(Code::NO_MEMBER, self.site(name), ty, &consequence);
            self.report(finding.with_label(tag.symbol, "it is first declared here"));
        }
        // The name is bound all the same, so that an editor finds and renames it.
        let definition = complete.or_else(|| self.later_definition(tag))?;
        let way = self.way_to(&definition, spelled);
        match &way {
            Some(Way { last, .. }) => {
                let found = Resolution::Found(last.member().symbol);
                self.inference.borrow_mut().resolve(name, found, Some(last.record.symbol));
            }
            None => self.report_no_member(ty, &definition, name),
        }
        way
    }

    /// What is stored into a bit-field is promoted like one, but is none.
    pub(crate) fn is_bit_field(&self, node: NodeId) -> bool {
        let source = self.hir.source_of(self.chosen(node));
        self.expr(node).width.is_some() && matches!(self.hir[source], Node::Member { .. })
    }

    /// The member of `tag` that is called `name`. Nothing is bound or reported.
    pub(crate) fn member_named(&self, tag: &Tag, name: Name, at: NodeId) -> Option<Way> {
        self.way_to(&self.definition(tag, At::Node(at))?, name)
    }

    fn way_to(&self, record: &Arc<Definition>, name: Name) -> Option<Way> {
        let step = |index| Step { record: Arc::clone(record), index };
        let direct = match record.indexes.is_empty() {
            true => record.members.iter().position(|it| it.name == Some(name)),
            false => record.indexes.get(&name).copied(),
        };
        if let Some(index) = direct {
            return Some(Way { around: Vec::new(), last: step(index) });
        }
        self.anonymous_in(record).find_map(|(index, inner)| {
            let mut way = with_stack(|| self.way_to(&inner?, name))?;
            way.around.insert(0, step(index));
            Some(way)
        })
    }

    /// The index of each anonymous member, with its definition if that is known.
    pub(crate) fn anonymous_in(
        &self,
        record: &Definition,
    ) -> impl Iterator<Item = (usize, Option<Arc<Definition>>)> {
        let anonymous = record.members.iter().enumerate().filter(|(_, it)| it.name.is_none());
        let records = anonymous.filter(|(_, it)| it.ty.is_unknown() || it.ty.as_record().is_some());
        records.map(|(index, it)| {
            (index, it.ty.as_record().and_then(|tag| self.definition(tag, At::End)))
        })
    }

    /// Whether broken code, or a macro that is not known, may declare a member `name`.
    fn may_have_member(&self, record: &Definition, name: UseId) -> bool {
        member_of(self.db, record.symbol, (&self.hir[name]).into()) != Resolution::NotFound
            || self.anonymous_in(record).any(|(_, inner)| {
                inner.is_none_or(|it| with_stack(|| self.may_have_member(&it, name)))
            })
    }

    fn report_no_member(&self, ty: &Ty, record: &Definition, name: UseId) {
        if self.may_have_member(record, name) {
            return;
        }
        self.inference.borrow_mut().resolve(name, Resolution::NotFound, Some(record.symbol));
        let spelled = self.hir[name].name;
        let message = format!("{} has no member `{spelled}`", ty.unqualified().quoted());
        let mut finding = Finding::error(Code::NO_MEMBER, self.site(name), message);
        let candidates =
            record.members.iter().take(MOST_CANDIDATES).filter_map(|it| Some((it.name?, ())));
        if let Some(similar) = closest_name(spelled, candidates, |()| true) {
            finding = finding.with_suggested_name(similar);
        }
        self.report(finding.with_label(record.symbol, "it is declared here"));
    }
}
