//! What Lombok knows of the place where a class is declared.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Db, Item, Unit},
    syntax::ast::AstNode,
};

use super::{annotation::Annotations, imports::Imports, naming::Accessors};
use crate::{generated::ast, lexer::identifier, parser};

/// A place in a file that names Lombok. Other files have none, and pay for nothing here.
#[derive(Clone)]
pub(crate) struct Place {
    pub(super) imports: Arc<Imports>,
    /// What the `@Accessors` of the classes around say.
    pub(super) accessors: Accessors,
}

/// All that a body needs from the rest of its file. It holds no positions, so few edits change it.
#[derive(PartialEq)]
struct Surroundings {
    imports: Arc<Imports>,
    /// By the simple name of the class that they are written on.
    accessors: FxHashMap<String, Accessors>,
}

impl Place {
    pub(crate) fn at_top_of(db: &dyn Db, unit: Unit, file: &ast::File) -> Option<Self> {
        names_lombok(unit.file(db).text(db))
            .then(|| Self { imports: Arc::new(Imports::of(file)), accessors: Accessors::default() })
    }

    pub(crate) fn in_body(db: &dyn Db, body: Item) -> Option<Self> {
        let file = surroundings(db, body.unit(db)).as_ref()?;
        let outward = std::iter::successors(Some(body), |it| it.container(db).or(it.home(db)));
        let names = outward.filter_map(|it| Some(it.symbol(db)?.name(db)));
        let written = names.filter_map(|it| file.accessors.get(it.as_str()));
        let accessors = written.fold(Accessors::default(), Accessors::within);
        Some(Self { imports: Arc::clone(&file.imports), accessors })
    }
}

/// The imports of a file that names Lombok.
pub(crate) fn imports_of(db: &dyn Db, unit: Unit) -> Option<&Imports> {
    surroundings(db, unit).as_ref().map(|it| &*it.imports)
}

fn names_lombok(text: &str) -> bool {
    memchr::memmem::find(text.as_bytes(), b"lombok").is_some()
}

/// A body may be lowered by the very query that lowers its outline, so this parses the text for itself.
#[salsa::tracked]
fn surroundings(db: &dyn Db, unit: Unit) -> Option<Box<Surroundings>> {
    let text = unit.file(db).text(db);
    if !names_lombok(text) {
        return None;
    }
    // Skimming would pass over the annotations of local classes.
    let has_accessors = text.contains("Accessors");
    let skimmed = if has_accessors { None } else { parser::skim(text) };
    let parse = skimmed.unwrap_or_else(|| parser::parse(text));
    let file = ast::File::cast(parse.tree().root())?;
    let (imports, mut accessors) = (Imports::of(&file), FxHashMap::default());
    if has_accessors {
        for class in file.syntax().descendants().filter_map(ast::TypeDecl::cast) {
            let own = Accessors::among(&Annotations::among(class.modifiers().as_ref(), &imports));
            if let Some(name) = class.name().filter(|_| own != Accessors::default()) {
                accessors.insert(identifier(name.text()).into_owned(), own);
            }
        }
    }
    Some(Box::new(Surroundings { imports: Arc::new(imports), accessors }))
}
