//! The part of an object that the next value of its initializer is for.

use std::sync::Arc;

use scopewell_frontend::types::Selector;

use crate::typing::{
    At, Typer,
    tags::Definition,
    ty::{Kind, Length, Sort, Ty},
};

/// The way from the whole object to that part. A `base` is the depth of the list in braces that is being
/// read, which only that list's end leaves.
#[derive(Default)]
pub(super) struct Cursor(Vec<Level>);

/// An object, and one of its parts.
pub(super) struct Level {
    pub(super) shape: Shape,
    pub(super) index: u64,
    /// Where the range of a designator starts, of which `index` is the end.
    pub(super) range_start: Option<u64>,
}

pub(super) enum Shape {
    Array {
        element: Ty,
        length: Length,
        element_size: Option<u64>,
    },
    Record {
        definition: Arc<Definition>,
        is_union: bool,
    },
    /// A scalar in braces is its own only part.
    Scalar(Ty),
    /// Nothing can be told until the next designator.
    Lost,
}

impl Level {
    /// At the first part of an object of the type `ty`.
    pub(super) fn new(typer: &Typer<'_>, ty: &Ty) -> Self {
        let array = |element: &Ty, length| {
            let element_size = typer.notes.as_ref().and_then(|_| typer.size_of(element));
            Shape::Array { element: element.clone(), length, element_size }
        };
        let shape = match &ty.kind {
            Kind::Array(it) => array(&it.element, it.length),
            Kind::Vector(element, lanes) => array(element, Length::Known((*lanes).into())),
            Kind::Record(tag) if let Some(definition) = typer.definition(tag, At::End) => {
                Shape::Record { definition, is_union: tag.sort == Sort::Union }
            }
            _ if ty.is_scalar() => Shape::Scalar(ty.clone()),
            _ => Shape::Lost,
        };
        let mut level = Self { shape, index: 0, range_start: None };
        level.pass_ignored_members();
        level
    }

    fn pass_ignored_members(&mut self) {
        while let Shape::Record { definition, .. } = &self.shape
            && definition.members.get(self.index as usize).is_some_and(|it| !it.takes_room)
        {
            self.index += 1;
        }
    }

    /// `None` once there are no more parts.
    pub(super) fn part(&self) -> Option<&Ty> {
        match &self.shape {
            Shape::Array { length: Length::Known(length), .. } if self.index >= *length => None,
            Shape::Array { element, .. } => Some(element),
            Shape::Record { definition, .. } => {
                Some(&definition.members.get(self.index as usize)?.ty)
            }
            Shape::Scalar(ty) => (self.index == 0).then_some(ty),
            Shape::Lost => None,
        }
    }

    /// The step to its part, unless that is itself, and how many bits lie before the part.
    fn step(&self) -> (Option<Selector>, Option<u64>) {
        match &self.shape {
            Shape::Array { element_size, .. } => {
                let selector = self
                    .range_start
                    .map_or(Selector::Index(self.index), |it| Selector::Range(it, self.index));
                let first = self.range_start.unwrap_or(self.index);
                (Some(selector), element_size.and_then(|it| it.checked_mul(first)?.checked_mul(8)))
            }
            Shape::Record { definition, .. }
                if let Some(member) = definition.members.get(self.index as usize) =>
            {
                (Some(Selector::Field(member.symbol)), member.bit_offset)
            }
            _ => (None, Some(0)),
        }
    }
}

impl Cursor {
    pub(super) fn depth(&self) -> usize {
        self.0.len()
    }

    pub(super) fn enter(&mut self, level: Level) {
        self.0.push(level);
    }

    pub(super) fn leave_to(&mut self, depth: usize) {
        self.0.truncate(depth);
    }

    pub(super) fn lose(&mut self, base: usize) {
        self.leave_to(base);
        self.enter(Level { shape: Shape::Lost, index: 0, range_start: None });
    }

    pub(super) fn is_lost(&self) -> bool {
        self.0.last().is_some_and(|it| matches!(it.shape, Shape::Lost))
    }

    pub(super) fn part(&self, base: usize) -> Option<Ty> {
        self.0[base..].last()?.part().cloned()
    }

    /// How many elements the array of a list needs, to have the part at the cursor.
    pub(super) fn reach(&self, base: usize) -> Option<u64> {
        let level = self.0.get(base).filter(|_| !self.is_lost())?;
        level.index.checked_add(1)
    }

    pub(super) fn advance(&mut self, base: usize) {
        loop {
            let is_in_braces = self.depth() == base + 1;
            let Some(level) = self.0.last_mut() else { return };
            match &level.shape {
                Shape::Lost => return self.lose(base),
                // Where its braces are left out, only its length tells where it ends.
                Shape::Array { length: Length::Unknown, .. } if !is_in_braces => {
                    return self.lose(base);
                }
                Shape::Record { definition, is_union: true } => {
                    level.index = definition.members.len() as u64
                }
                _ => level.index = level.index.saturating_add(1),
            }
            level.range_start = None;
            level.pass_ignored_members();
            if is_in_braces || level.part().is_some() {
                return;
            }
            self.0.pop();
        }
    }

    /// The way to the part, and how many bits lie before it.
    pub(super) fn place(&self) -> (Vec<Selector>, Option<u64>) {
        let offset = self.0.iter().try_fold(0_u64, |sum, it| sum.checked_add(it.step().1?));
        (self.0.iter().filter_map(|it| it.step().0).collect(), offset)
    }

    /// The lengths of the ways to the unions that the part lies in.
    pub(super) fn unions(&self) -> Vec<usize> {
        let steps = self.0.iter().filter(|it| it.step().0.is_some()).enumerate();
        steps
            .filter(|(_, it)| matches!(it.shape, Shape::Record { is_union: true, .. }))
            .map(|it| it.0)
            .collect()
    }
}
