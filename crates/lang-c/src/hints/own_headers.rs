//! The fix that includes one of the project's own headers.

use std::path::{Component, Path};

use scopewell_frontend::{
    FixRules,
    hir::{Fix, Preprocessor, Span, Unit, real_path},
    syntax::TextSize,
    text_edit,
    types::Db,
};

use super::inclusion::new_directive;
use crate::{C, options::options};

impl FixRules for C {
    fn is_header(&self, db: &dyn Db, file: Unit) -> bool {
        file.file(db).path(db).extension().is_some_and(|it| it == "h")
    }

    fn inclusion(&self, db: &dyn Db, file: Unit, header: Unit) -> Option<Fix<Span>> {
        let unit = self.unit_at(db, file, TextSize::new(0));
        // If the file's own unit reads the header already, the name is left out or comes too late.
        let is_read = unit == file && self.inclusions(db, unit).iter().any(|it| it.file == header);
        if is_read || options(db, unit).is_preprocessed {
            return None;
        }
        let directive = format!("#include \"{}\"", spelling(db, unit, file, header)?);
        let (offset, text) = new_directive(db, file, &directive);
        Some(Fix::new(
            format!("add `{directive}`"),
            vec![text_edit(db, file, offset..offset, text)],
            true,
        ))
    }
}

/// The shortest path by which `file` finds `header`, from its own folder or from one that is searched.
fn spelling(db: &dyn Db, unit: Unit, file: Unit, header: Unit) -> Option<String> {
    let [own, header] = [file, header].map(|it| real_path(it.file(db).path(db)));
    let own_folder = own.parent()?;
    let searched = options(db, unit).folders.iter().map(|it| real_path(&it.path));
    let roots = Vec::from_iter([own_folder.to_owned()].into_iter().chain(searched));
    // A namesake in a folder that is searched earlier would be found instead.
    let leads_to_it =
        |&(index, path): &(usize, &Path)| roots[..index].iter().all(|it| !it.join(path).exists());
    let direct = roots
        .iter()
        .enumerate()
        .filter_map(|(index, it)| Some((index, header.strip_prefix(it).ok()?)));
    let shortest =
        direct.filter(leads_to_it).map(|it| it.1).min_by_key(|it| it.components().count());
    let (steps_up, path) = match shortest {
        Some(path) => (0, path),
        None => own_folder
            .ancestors()
            .enumerate()
            .find_map(|(up, it)| Some((up, header.strip_prefix(it).ok()?)))?,
    };
    let parts = std::iter::repeat_n(Component::ParentDir, steps_up).chain(path.components());
    Some(parts.map(|it| it.as_os_str().to_str()).collect::<Option<Vec<_>>>()?.join("/"))
}
