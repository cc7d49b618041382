//! `@Getter`, `@Setter` and `@With`.

use scopewell_frontend::hir::Modifiers;

use super::Planner;
use crate::{
    lombok::{
        Marker, Member, Type,
        annotation::{Annotation, Read},
        naming::Accessor,
        source::Variable,
    },
    vocabulary::form,
};

impl Planner<'_> {
    pub(super) fn accessors(&mut self) -> Read<()> {
        let kinds: [(_, &[_]); 3] = [
            (Accessor::Getter, &[Marker::Getter, Marker::Data, Marker::Value]),
            (Accessor::Setter, &[Marker::Setter, Marker::Data]),
            (Accessor::Wither, &[Marker::With]),
        ];
        for (accessor, markers) in kinds {
            let of_class = self.any_annotation(markers);
            for index in 0..self.class.fields.len() {
                let field = &self.class.fields[index];
                let own = field.annotations.get(markers[0]);
                let source = own.or(of_class.as_ref().filter(|_| field.is_property()));
                if let Some(source) = source.cloned() {
                    self.accessor(accessor, index, &source)?;
                }
            }
        }
        Ok(())
    }

    fn accessor(&mut self, accessor: Accessor, index: usize, source: &Annotation) -> Read<()> {
        if ![Marker::Data, Marker::Value].contains(&source.marker) {
            source.takes_only(&["value", "lazy"])?;
        }
        let Some(access) = source.level_or_public("value")? else { return Ok(()) };
        let field = &self.class.fields[index];
        let style = self.accessors_of(&field.annotations, source)?;
        let is_boolean = field.type_name().as_deref() == Some("boolean");
        let names = style.names(accessor, (&field.name, is_boolean), self.config);
        let Some((parameters, result)) = signature(accessor, field, style.are_chained(self.config))
        else {
            return Ok(());
        };
        let exists = |name: &String| self.plan.members.has_accessor(name, parameters.len());
        if names.is_empty() || names.iter().any(exists) {
            return Ok(());
        }
        let more = match accessor {
            _ if field.is(Modifiers::STATIC) => Modifiers::STATIC,
            Accessor::Wither if self.class.modifiers.contains(Modifiers::ABSTRACT) => {
                Modifiers::ABSTRACT
            }
            _ if style.are_final(self.config) => Modifiers::FINAL,
            _ => Modifiers::empty(),
        };
        let method = Member::method(&names[0], field.at, access | more, result).taking(parameters);
        self.plan.members.add(Member { whole: Some(field.whole), ..method });
        self.is_used[index] = true;
        if source.flag("lazy")? == Some(true) {
            self.plan.field_marks.push((index, form::LAZY_FIELD));
        }
        Ok(())
    }
}

/// The parameters and the result, unless the field can have no such accessor.
fn signature(accessor: Accessor, field: &Variable, is_chained: bool) -> Option<(Vec<Type>, Type)> {
    let ty = field.ty.clone();
    match accessor {
        Accessor::Getter => Some((Vec::new(), ty)),
        Accessor::Setter if field.is(Modifiers::FINAL) => None,
        Accessor::Setter if is_chained && !field.is(Modifiers::STATIC) => {
            Some((vec![ty], Type::Own))
        }
        Accessor::Setter => Some((vec![ty], Type::VOID)),
        Accessor::Wither => field.is_settable().then(|| (vec![ty], Type::Own)),
    }
}
