//! The definition of a struct or a union, and where its members lie (6.7.2.1).

use scopewell_frontend::hir::{DeclId, Fact, Layout, NodeId, TypeId, WrittenType};

use super::{
    At, Typer,
    tags::{Definition, Member},
    target::BitFields,
    ty::{Sort, Ty},
};
use crate::{form, vocabulary::kind};

/// How many members are searched one by one.
const MOST_SEARCHED: usize = 64;

/// A member or a bit-field without a name, as the layout sees it.
struct Field {
    layout: Layout,
    width: Option<u64>,
    is_named: bool,
    is_packed: bool,
    /// What `_Alignas` or an attribute asks for.
    asked: Option<u64>,
}

/// Places one field after another.
struct Placer {
    is_union: bool,
    rule: BitFields,
    /// The limit of `#pragma pack`.
    most_aligned: Option<u64>,
    /// In bits, how far the fields reach.
    end: u64,
    alignment: u64,
    /// By Microsoft's rule, the size of the unit that the last bit-field lies in, and the bits left there.
    open_unit: Option<(u64, u64)>,
}

impl Placer {
    /// Gives the field's offset in bits and its alignment, unless the whole has become too large.
    fn place(&mut self, field: &Field) -> Option<(u64, u64)> {
        let start = if self.is_union { 0 } else { self.end };
        let most = self.most_aligned.unwrap_or(u64::MAX);
        let natural = if field.is_packed { 1 } else { field.layout.alignment };
        let mut alignment = natural.max(field.asked.unwrap_or(1)).min(most);
        let (size, open_unit) = (field.layout.size.checked_mul(8)?, self.open_unit.take());
        let (offset, taken) = match field.width {
            None => (start.checked_next_multiple_of(8 * alignment)?, size),
            Some(width) if self.rule == BitFields::Microsoft => match open_unit {
                None if width == 0 => return Some((start, 1)),
                Some((unit, left))
                    if unit == size && (1..=left).contains(&width) && !self.is_union =>
                {
                    self.open_unit = Some((unit, left - width));
                    return Some((start - left, alignment));
                }
                _ => {
                    self.open_unit = (width > 0).then_some((size, size.saturating_sub(width)));
                    (
                        start.checked_next_multiple_of(8 * alignment)?,
                        if width > 0 { size } else { 0 },
                    )
                }
            },
            Some(width) => {
                // Under the pragma, the attribute says no more of a bit-field's alignment.
                if self.most_aligned.is_some() {
                    alignment = field.layout.alignment.max(field.asked.unwrap_or(1)).min(most);
                }
                if !field.is_named && self.rule != BitFields::Arm {
                    alignment = 1;
                }
                (self.start_of_bit_field(start, field, width)?, width)
            }
        };
        self.end = self.end.max(offset.checked_add(taken)?);
        self.alignment = self.alignment.max(alignment);
        Some((offset, alignment))
    }

    /// Unless it is packed, a bit-field lies within one aligned object of its type.
    fn start_of_bit_field(&self, mut start: u64, field: &Field, width: u64) -> Option<u64> {
        if let Some(asked) = field.asked {
            start = start
                .checked_next_multiple_of(8 * asked.min(self.most_aligned.unwrap_or(u64::MAX)))?;
        }
        let unit = 8 * field.layout.alignment;
        let may_straddle = field.is_packed || self.most_aligned.is_some();
        let must_move =
            width == 0 || (!may_straddle && start % unit + width > 8 * field.layout.size);
        if must_move { start.checked_next_multiple_of(unit) } else { Some(start) }
    }

    fn finish(self, asked: u64) -> Option<Layout> {
        let alignment = self.alignment.max(asked);
        Some(Layout { size: self.end.div_ceil(8).checked_next_multiple_of(alignment)?, alignment })
    }
}

impl Typer<'_> {
    pub(super) fn define_record(
        &self,
        record: DeclId,
        sort: Sort,
        mut definition: Definition,
    ) -> Definition {
        let has = |name| self.attribute(record, name).is_some();
        let (is_packed, mut most_aligned, mut paddings) = (has("packed"), None, Vec::new());
        for fact in self.hir.facts(record.into()) {
            match *fact {
                Fact::Packing(bytes) => most_aligned = Some(bytes.into()),
                Fact::Padding { ty, width, position } => paddings.push((position, ty, width)),
                _ => {}
            }
        }
        let rule = match (has("ms_struct"), has("gcc_struct"), self.target.bit_fields) {
            (true, ..) => BitFields::Microsoft,
            (_, true, BitFields::Microsoft) => BitFields::SystemV,
            (.., usual) => usual,
        };
        let placer = Placer {
            is_union: sort == Sort::Union,
            rule,
            most_aligned,
            end: 0,
            alignment: 1,
            open_unit: None,
        };
        // Once the room of one field is not known, nor is the place of any later one.
        let mut placer = Some(placer).filter(|_| !self.has_form(record, form::UNSURE));
        let mut place = |field: Option<Field>| {
            let placed =
                placer.as_mut().zip(field).and_then(|(placer, field)| placer.place(&field));
            placer.take_if(|_| placed.is_none());
            placed
        };
        let mut paddings = paddings.into_iter().peekable();
        for (position, id) in (0..).zip(self.members_of(record)) {
            while let Some((_, ty, width)) = paddings.next_if(|it| it.0 <= position) {
                place(self.padding(ty, width, is_packed));
            }
            let mut member = self.member_declared(id);
            if member.takes_room
                && let Some((offset, alignment)) = place(self.field(id, &member, is_packed))
            {
                (member.bit_offset, member.alignment) = (Some(offset), alignment);
            }
            self.add_member(&mut definition, member);
        }
        paddings.for_each(|(_, ty, width)| _ = place(self.padding(ty, width, is_packed)));
        definition.layout = placer.and_then(|it| it.finish(self.asked_alignment(record)?));
        definition.is_transparent = has("transparent_union");
        if definition.members.len() > MOST_SEARCHED {
            let named = definition.members.iter().enumerate().rev();
            definition.indexes = named.filter_map(|(index, it)| Some((it.name?, index))).collect();
        }
        definition
    }

    /// They are declared in a row, after all that their types declare.
    pub(crate) fn members_of(&self, record: DeclId) -> impl Iterator<Item = DeclId> {
        let block = self.hir[record].members;
        let is_member = move |id: &DeclId| Some(self.hir[self.hir[*id].place].block) == block;
        let end = block.map(|it| self.hir[self.hir[it].end].point);
        let count = self.hir.decls().size_hint().0 as u32;
        let later = (record.into_raw().into_u32() + 1..count).map(|it| DeclId::from_raw(it.into()));
        later
            .take_while(move |&it| Some(self.hir[self.hir[it].place].point) <= end)
            .filter(is_member)
    }

    fn member_declared(&self, id: DeclId) -> Member {
        let (decl, ty) = (&self.hir[id], &self.declared(id).ty);
        let is_anonymous = decl.kind == kind::ANONYMOUS_MEMBER;
        let is_plainly_anonymous = || {
            let is_defined_here =
                decl.ty.is_some_and(|it| matches!(self.hir[it], WrittenType::Declared(_)));
            ty.as_record().is_some_and(|tag| {
                (is_defined_here && !tag.is_tagged) || self.target.has_microsoft_members
            })
        };
        // Such a member is reported by the checks. A struct that held itself would have no end.
        let is_sized =
            ty.has_absent_length() || decl.ty.is_none_or(|it| !self.has_no_definition(ty, it));
        Member {
            symbol: self.hir.symbol(self.owner, id),
            name: (!is_anonymous).then_some(decl.name),
            ty: if is_sized { ty.clone() } else { Ty::UNKNOWN },
            bit_offset: None,
            width: self.hir.width(id).map(|it| self.bit_width(it).unwrap_or(0)),
            alignment: 1,
            takes_room: !is_anonymous || ty.is_unknown() || is_plainly_anonymous(),
        }
    }

    fn has_no_definition(&self, ty: &Ty, at: TypeId) -> bool {
        ty.is_void()
            || ty.as_record().is_some_and(|tag| self.definition(tag, At::Type(at)).is_none())
    }

    fn add_member(&self, definition: &mut Definition, member: Member) {
        let inner =
            member.ty.innermost_element().as_record().and_then(|it| self.definition(it, At::End));
        definition.has_const_member |=
            member.ty.is_const() || inner.is_some_and(|it| it.has_const_member);
        definition.has_variable_size |= self.has_variable_size(&member.ty);
        definition.members.push(member);
    }

    fn bit_width(&self, width: NodeId) -> Option<u16> {
        self.integer_value(width)?.try_into().ok()
    }

    fn field(&self, id: DeclId, member: &Member, is_packed: bool) -> Option<Field> {
        let layout = match member.ty.as_array() {
            Some(array) if member.ty.has_absent_length() => {
                Layout { size: 0, ..self.layout(&array.element)? }
            }
            _ => self.layout(&member.ty)?,
        };
        (member.width != Some(0)).then_some(Field {
            layout,
            width: member.width.map(u64::from),
            is_named: true,
            is_packed: is_packed || self.attribute(id, "packed").is_some(),
            asked: self.has_asked_alignment(id).then_some(self.asked_alignment(id)?),
        })
    }

    fn padding(&self, ty: TypeId, width: NodeId, is_packed: bool) -> Option<Field> {
        let layout = self.layout(Some(self.written(ty)).filter(|it| it.is_integer())?)?;
        let width = Some(self.bit_width(width)?.into());
        Some(Field { layout, width, is_named: false, is_packed, asked: None })
    }
}
