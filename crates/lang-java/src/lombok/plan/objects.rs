//! `@ToString` and `@EqualsAndHashCode`.

use scopewell_frontend::{hir::Modifiers, syntax::TextRange};

use super::Planner;
use crate::lombok::{Marker, Member, Type, source::Variable};

impl Planner<'_> {
    pub(super) fn object_methods(&mut self) {
        if let Some(it) =
            self.any_annotation(&[Marker::EqualsAndHashCode, Marker::Data, Marker::Value])
        {
            self.equality(it.at);
        }
        if let Some(it) = self.any_annotation(&[Marker::ToString, Marker::Data, Marker::Value]) {
            self.plan.members.add_if_absent(to_string(it.at));
            self.use_fields(Variable::is_property);
        }
    }

    fn equality(&mut self, at: TextRange) {
        let members = &mut self.plan.members;
        if members.has_method("equals", 1) || members.has_method("hashCode", 0) {
            return;
        }
        let test = |name, access| {
            Member::method(name, at, access, Type::BOOLEAN).taking([Type::java_lang("Object")])
        };
        members.add(test("equals", Modifiers::PUBLIC));
        if !self.class.modifiers.contains(Modifiers::FINAL) || self.class.has_superclass() {
            members.add_if_absent(test("canEqual", Modifiers::PROTECTED));
        }
        members.add(Member::method("hashCode", at, Modifiers::PUBLIC, Type::Primitive("int")));
        self.use_fields(Variable::is_property);
    }
}

pub(super) fn to_string(at: TextRange) -> Member {
    Member::method("toString", at, Modifiers::PUBLIC, Type::java_lang("String"))
}
