//! `.member` and `[index]` before a value (6.7.9).

use scopewell_frontend::hir::{Node, NodeId};

use super::{
    Walk,
    cursor::{Level, Shape},
};
use crate::{
    code,
    typing::ty::{Length, Ty},
};

impl Walk<'_, '_> {
    /// Moves the cursor to the part of an object of the type `ty` that `designators` name.
    pub(super) fn designate(&mut self, ty: &Ty, designators: &[NodeId]) {
        let (base, mut whole) = (self.cursor.depth(), ty.clone());
        for &designator in designators {
            match self.follow(&whole, designator).and_then(|()| self.cursor.part(base)) {
                Some(part) => whole = part,
                None => return self.cursor.lose(base),
            }
        }
    }

    fn follow(&mut self, whole: &Ty, designator: NodeId) -> Option<()> {
        let typer = self.typer;
        let Node::Extension(extension) = &typer.hir[designator] else { return None };
        let Some(&name) = extension.uses.first() else {
            let level = self.indexed(whole, designator, &extension.children)?;
            self.cursor.enter(level);
            return Some(());
        };
        let (way, mut container) = (typer.find_member(whole, name, designator)?, whole.clone());
        for step in way.around.iter().chain([&way.last]) {
            self.cursor.enter(Level { index: step.index as u64, ..Level::new(typer, &container) });
            container = step.member().ty.clone();
        }
        Some(())
    }

    fn indexed(&self, whole: &Ty, designator: NodeId, bounds: &[NodeId]) -> Option<Level> {
        let typer = self.typer;
        let values: Vec<_> = bounds
            .iter()
            .map(|&it| typer.required_integer(it, "the index of a designator"))
            .collect();
        let level = Level::new(typer, whole);
        let refuse = |message: String| {
            typer.error(code::INITIALIZER, designator, message);
            None
        };
        let length = match level.shape {
            Shape::Array { length, .. } => length,
            Shape::Lost => return None,
            _ => return refuse(format!("{} is no array, so it has no index", whole.quoted())),
        };
        let (first, last) = ((*values.first()?)?, (*values.last()?)?);
        let is_outside = first < 0 || matches!(length, Length::Known(it) if last >= it.into());
        if !typer.sees_all() && (is_outside || first > last) {
            return None;
        } else if is_outside {
            return refuse(format!(
                "{} has no element {}",
                whole.quoted(),
                if first < 0 { first } else { last }
            ));
        } else if first > last {
            return refuse(format!("the range from {first} to {last} is empty"));
        }
        Some(Level {
            index: last.try_into().ok()?,
            range_start: (first < last).then_some(first as u64),
            ..level
        })
    }
}
