//! Matches each value of an initializer with the part of the object that it is for (6.7.9).

mod cursor;
mod designators;
mod flattening;

use scopewell_frontend::{
    hir::{Code, Literal, Modifiers, Node, NodeId},
    syntax::{NESTING_LIMIT, with_stack},
};

use self::cursor::{Cursor, Level};
pub(super) use self::flattening::Flattened;
use super::{
    At, Typer,
    ty::{Kind, Length, Ty},
};
use crate::{code, tag};

/// The walk through one whole initializer.
struct Walk<'t, 'db> {
    typer: &'t Typer<'db>,
    cursor: Cursor,
    /// Kept only for passes.
    flattened: Option<Flattened>,
    /// Kept only where the object gets its value before the program runs.
    early_values: Option<Vec<(NodeId, Ty)>>,
}

impl Typer<'_> {
    /// Converts all that `value` gives to an object of the type `ty`, and gives that type with any length
    /// that it lacked.
    pub(super) fn initialize(&self, ty: Ty, value: NodeId) -> Ty {
        let is_empty = matches!(&self.hir[value], Node::List(items) if items.is_empty());
        let lacks_size = !ty.has_absent_length() && self.is_incomplete(&ty, At::Node(value));
        if ty.as_function().is_some() || lacks_size {
            // The checks report the declaration.
            return ty;
        } else if self.has_variable_size(&ty) && !(is_empty && self.target.is_compiler_recent) {
            self.error(
                code::INITIALIZER,
                value,
                "an array whose length is variable cannot have an initializer",
            );
            return ty;
        }
        let early_values =
            (self.is_outline() || self.is_for_an_early_variable(value)).then(Vec::new);
        let flattened = self.notes.as_ref().map(|_| Flattened::default());
        let mut walk = Walk { typer: self, cursor: Cursor::default(), flattened, early_values };
        let length = walk.object(&ty, value);
        if let Some(values) = walk.early_values.filter(|it| !it.is_empty()) {
            self.early_values.borrow_mut().insert(value, values);
        }
        if let Some((notes, flattened)) = self.notes.as_ref().zip(walk.flattened) {
            notes.borrow_mut().initializers.insert(value, flattened);
        }
        match ty.as_array() {
            Some(array) if array.length == Length::Absent => array.element.clone().array(length),
            _ => ty,
        }
    }

    fn is_for_an_early_variable(&self, value: NodeId) -> bool {
        let Some(&Node::Declare { decl, .. }) = self.hir.parent(value).map(|it| &self.hir[it])
        else {
            return false;
        };
        self.hir[decl].modifiers.intersects(Modifiers::STATIC | Modifiers::CONSTEXPR)
    }

    /// Whether `value` is a string, and `ty` an array of whole numbers that it must then be meant for.
    fn is_string_for(&self, ty: &Ty, value: NodeId) -> bool {
        ty.as_array().is_some_and(|it| it.element.is_integer()) && self.is_string(value)
    }
}

impl Walk<'_, '_> {
    /// Gives `value` to the part at the cursor, which has the type `ty`. For an array it gives the length
    /// that the value needs.
    fn object(&mut self, ty: &Ty, value: NodeId) -> Length {
        let typer = self.typer;
        if let Node::List(items) = &typer.hir[value] {
            if items.is_empty() && ty.is_scalar() && !typer.target.is_compiler_recent {
                typer.error(
                    code::INITIALIZER,
                    value,
                    "this compiler needs a value in the braces of a scalar",
                );
            }
            return match items[..] {
                [only] if self.is_string_in_braces(ty, only) => self.object(ty, only),
                _ => with_stack(|| self.list(ty, items)),
            };
        }
        self.note_value(ty, value);
        if let Some(values) = &mut self.early_values {
            // Most values of a large table are plain numbers, which are known to be fine.
            let is_plain = matches!(typer.hir[value], Node::Literal(Literal::Integer(0..128)));
            values.extend((!is_plain).then(|| (value, ty.clone())));
        }
        let Some(array) = ty.as_array() else {
            typer.assign(value, ty);
            return Length::Unknown;
        };
        let given = &typer.expr(value).ty;
        let is_literal = typer.is_string(value)
            || typer.hir[typer.chosen(value)].tag() == Some(tag::COMPOUND_LITERAL);
        match given.as_array().filter(|_| is_literal) {
            Some(own) if self.are_alike_elements(&array.element, &own.element) => {
                return own.length;
            }
            _ if given.is_unknown() => {}
            Some(_) => typer.error(
                code::INITIALIZER,
                value,
                format!("a `{given}` cannot initialize {}", ty.quoted()),
            ),
            None => typer.error(
                code::INITIALIZER,
                value,
                "an array needs a list in braces or a string as its initializer",
            ),
        }
        Length::Unknown
    }

    fn are_alike_elements(&self, a: &Ty, b: &Ty) -> bool {
        let is_character = |ty: &Ty| matches!(ty.kind, Kind::Integer(it) if it.is_character());
        (is_character(a) && is_character(b)) || self.typer.compatibility().holds_unqualified(a, b)
    }

    /// A string that cannot be meant for the whole array is a pointer for its first element.
    fn is_string_in_braces(&self, ty: &Ty, value: NodeId) -> bool {
        let elements = || ty.as_array().zip(self.typer.expr(value).ty.as_array());
        self.typer.is_string_for(ty, value)
            && elements().is_some_and(|(a, b)| self.are_alike_elements(&a.element, &b.element))
    }

    fn list(&mut self, ty: &Ty, items: &[NodeId]) -> Length {
        let (typer, base) = (self.typer, self.cursor.depth());
        self.note_braces();
        self.cursor.enter(Level::new(typer, ty));
        let mut length = Some(0);
        for &item in items {
            let value = match &typer.hir[item] {
                Node::Extension(it)
                    if it.tag == tag::DESIGNATED
                        && let Some((&value, designators)) = it.children.split_last() =>
                {
                    self.cursor.leave_to(base);
                    self.designate(ty, designators);
                    value
                }
                _ => item,
            };
            let part = self.part_for(base, value);
            length = length.zip(self.cursor.reach(base)).map(|(so_far, reach)| reach.max(so_far));
            match part {
                Some(part) => {
                    self.refuse_flexible_member(&part, value);
                    self.object(&part, value);
                }
                // Compilers only warn of a value for which there is no part.
                None => self.skip(value),
            }
            self.cursor.advance(base);
        }
        self.cursor.leave_to(base);
        length.map_or(Length::Unknown, Length::Known)
    }

    /// Moves to the part that `value` is for, whose inner braces may be left out, and gives its type.
    fn part_for(&mut self, base: usize, value: NodeId) -> Option<Ty> {
        let typer = self.typer;
        loop {
            let ty = self.cursor.part(base)?;
            let given = &typer.expr(value).ty;
            let has_parts = matches!(ty.kind, Kind::Array(_) | Kind::Record(_) | Kind::Vector(..));
            if matches!(typer.hir[value], Node::List(_)) || self.is_string_in_braces(&ty, value) {
                return Some(ty);
            } else if ty.is_unknown()
                || (matches!(ty.kind, Kind::Opaque(_)) && given.kind != ty.kind)
                || (given.is_unknown() && (has_parts || self.may_be_many(value)))
            {
                break;
            } else if !has_parts
                || (ty.is_vector() && given.is_vector())
                || (ty.as_array().is_none() && typer.compatibility().holds_unqualified(given, &ty))
            {
                return Some(ty);
            } else if self.cursor.depth() - base >= NESTING_LIMIT {
                let message = format!(
                    "this value is for a part more than {NESTING_LIMIT} levels deep, and is not checked"
                );
                typer.error(Code::LIMIT, value, message);
                break;
            }
            self.refuse_flexible_member(&ty, value);
            self.cursor.enter(Level::new(typer, &ty));
        }
        self.cursor.lose(base);
        None
    }

    /// What `#embed` or a macro that is not known leaves may stand for any number of values.
    fn may_be_many(&self, value: NodeId) -> bool {
        matches!(self.typer.hir[value], Node::Broken(_)) || !self.typer.sees_all()
    }

    /// GNU C gives values to a flexible array member only at the end of an object that lasts.
    fn refuse_flexible_member(&self, part: &Ty, value: NodeId) {
        let is_empty = matches!(&self.typer.hir[value], Node::List(items) if items.is_empty());
        if part.has_absent_length()
            && !is_empty
            && (self.early_values.is_none() || self.cursor.depth() > 1)
        {
            let message = "a flexible array member can have values only at the end of a whole static variable";
            self.typer.error(code::INITIALIZER, value, message);
        }
    }

    fn skip(&mut self, value: NodeId) {
        if self.cursor.is_lost()
            && let Some(flattened) = &mut self.flattened
        {
            flattened.is_partial = true;
        }
        if self.typer.is_expression(value) {
            self.typer.value(value);
        }
    }
}
