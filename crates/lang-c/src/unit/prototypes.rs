//! Tells a header that only declares a name, which is the same in all its units, from one that may use it.

use scopewell_frontend::{
    hir::{Db, Name, Unit},
    syntax::TextSize,
};

use crate::{
    generated::Kind,
    preprocess::{Source, source},
    survey::{files_joining_arguments, macros_making},
};

/// Where `header` declares `name`, unless it may do anything else with it outside its `#define`s.
pub(super) fn declarations_alone(db: &dyn Db, header: Unit, name: Name) -> Option<Vec<TextSize>> {
    if files_joining_arguments(db, header, name.as_str()).contains(&header) {
        return None;
    }
    let (source, makers) = (source(db, header), macros_making(db, header, name.as_str()));
    let (mut places, mut depth, mut is_in_expression) = (Vec::new(), 0_usize, false);
    for (index, word) in source.words.iter().enumerate() {
        let (operand, is_name) = (source.operand_at(index), word.name() == Some(name));
        if matches!(operand, Some(("define", rank)) if rank > 0 || !is_name) {
            continue;
        }
        match word.kind {
            Kind::LBrace if opens_linkage_block(source, index) => {}
            Kind::LParen | Kind::LBracket | Kind::LBrace => depth += 1,
            Kind::RParen | Kind::RBracket | Kind::RBrace => depth = depth.saturating_sub(1),
            Kind::Eq => is_in_expression = true,
            Kind::Semi => is_in_expression = false,
            Kind::Name if is_name => {
                let is_declared = depth == 0
                    && !is_in_expression
                    && operand.is_none()
                    && follows_type(source, index);
                places.push(is_declared.then(|| source.ranges[index].start())?);
            }
            Kind::Name if makers.contains(word.as_str()) => return None,
            _ => {}
        }
    }
    Some(places)
}

/// Whether the brace at `index` is that of an `extern "C" {`.
fn opens_linkage_block(source: &Source, index: usize) -> bool {
    source.words[..index].last().is_some_and(|it| it.kind == Kind::String)
}

/// A header that is included in a function may have statements outside all braces.
fn follows_type(source: &Source, index: usize) -> bool {
    source.words[..index].last().is_some_and(|before| match before.kind {
        Kind::Name => !matches!(before.as_str(), "return" | "else" | "do" | "sizeof"),
        kind => kind == Kind::Star,
    })
}
