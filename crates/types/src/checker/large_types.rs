//! Reports the types that are too large for others to be built on them.

use scopewell_hir::{Category, Code, HirId};

use super::Checker;
use crate::{
    Type,
    written::{MOST_PARTS, is_too_large},
};

impl Checker<'_> {
    pub(super) fn report_large_types(&mut self) {
        let hir = self.hir;
        let aliases = hir.decls().filter(|(_, decl)| decl.kind.category() == Category::Type);
        let aliases =
            aliases.filter_map(|(id, decl)| Some((HirId::Decl(id), self.written(decl.ty?))));
        let mut places = Vec::new();
        for (at, ty) in aliases {
            // What is built on a type that was given up has a hole, and is the same fault.
            if is_too_large(ty) && (places.is_empty() || !has_unknown_part(ty)) {
                places.push(at);
            }
        }
        for at in places {
            let message = format!("this type has more than {MOST_PARTS} parts, so it is unknown");
            self.error(Code::LIMIT, at, message);
        }
    }
}

fn has_unknown_part(ty: &Type) -> bool {
    let mut pending = vec![ty];
    while let Some(part) = pending.pop() {
        match part {
            Type::Unknown => return true,
            Type::Function(it) => pending.extend(it.parameters.iter().chain([&it.result])),
            _ => pending.extend(part.element()),
        }
    }
    false
}
