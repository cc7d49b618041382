//! How an editor shows Java's declarations, comments and libraries.

mod heading;
mod javadoc;

use scopewell_frontend::{
    hir::{SymbolId, Unit, parse},
    presentation::{Artifact, Documentation, FoldKind, Heading, LibrarySource, Presentation},
    syntax::TextRange,
    types::{Constant, Db, Type},
};

use crate::{Java, generated::Kind, project};

impl Presentation for Java {
    fn heading(&self, db: &dyn Db, symbol: SymbolId, at_use: Option<&Type>) -> Option<Heading> {
        heading::of(db, symbol, at_use)
    }

    fn documentation(&self, db: &dyn Db, documented: &[SymbolId]) -> Option<Documentation> {
        javadoc::of(db, documented)
    }

    fn literal(&self, value: &Constant, ty: &Type) -> String {
        match (value, ty.to_string().as_str()) {
            (&Constant::Integer(unit), "char") => quoted([unit as u16], '\''),
            (&Constant::Real(real), "float") => format!("{:?}", real as f32),
            _ => value.to_string(),
        }
    }

    fn library_source(&self, db: &dyn Db, unit: Unit) -> Option<LibrarySource> {
        project::library_source(db, unit)
    }

    fn artifact(&self, db: &dyn Db, unit: Unit) -> Option<Artifact> {
        Some(project::artifact(db, unit))
    }

    fn folds(&self, db: &dyn Db, file: Unit) -> Vec<(TextRange, FoldKind)> {
        let declarations = parse(db, file).tree().root::<Kind>().children();
        let imports = declarations.filter(|it| it.kind() == Kind::ImportDecl);
        let all = imports.map(|it| it.text_range()).reduce(TextRange::cover);
        Vec::from_iter(all.map(|it| (it, FoldKind::Imports)))
    }
}

/// A literal in ASCII for these UTF-16 code `units`.
pub(crate) fn quoted(units: impl IntoIterator<Item = u16>, quote: char) -> String {
    let escaped = |unit: u16| match u8::try_from(unit).map(char::from) {
        Ok('\n') => "\\n".to_owned(),
        Ok('\r') => "\\r".to_owned(),
        Ok('\t') => "\\t".to_owned(),
        Ok(it) if it == quote || it == '\\' => format!("\\{it}"),
        Ok(it @ ' '..='~') => it.to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("{quote}{}{quote}", String::from_iter(units.into_iter().map(escaped)))
}
