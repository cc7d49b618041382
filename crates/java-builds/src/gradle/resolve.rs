//! Works out a compile class path: walks the graph of dependencies until its versions have settled.

mod traversal;

use std::{cell::RefCell, path::PathBuf, rc::Rc};

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use scopewell_base::{BuildPlace, Trail};

use self::traversal::Walk;
use super::{
    configurations::{Contents, contents},
    metadata::{Libraries, ModuleId, module_id},
    model::{Model, ProjectId, configuration_name},
    versions::Demands,
};

/// A new version can bring new demands. Real graphs settle after a few walks.
const MAX_WALKS: usize = 16;

/// Something on a class path.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Entry {
    SourceSet(ProjectId, String),
    Library(String, PathBuf),
    Missing(String),
}

#[derive(Default)]
pub(super) struct ClassPath {
    /// Each has the line of a script that brings it.
    pub(super) entries: IndexMap<Entry, Rc<BuildPlace>>,
    pub(super) doubt: Option<String>,
}

pub(super) struct Resolver<'a> {
    pub(super) model: &'a Model,
    pub(super) libraries: &'a Libraries<'a>,
    pub(super) trail: &'a Trail,
    /// The projects of included builds, by the coordinates that they stand in for.
    pub(super) substitutes: FxHashMap<ModuleId, ProjectId>,
    pub(super) offers: RefCell<FxHashMap<(ProjectId, &'static str), Rc<Contents>>>,
}

impl Resolver<'_> {
    /// What those who depend on a source set get besides its classes.
    fn offered(&self, project: ProjectId, set: &'static str) -> Rc<Contents> {
        let find =
            || Rc::new(contents(self.model, project, &configuration_name(set, "apiElements")));
        self.offers.borrow_mut().entry((project, set)).or_insert_with(find).clone()
    }

    pub(super) fn class_path(&self, project: ProjectId, set: &str) -> ClassPath {
        let own = contents(self.model, project, &configuration_name(set, "compileClasspath"));
        let (declared, exclusions) = (own.declared, Rc::from(own.exclusions));
        let (mut earlier, mut walks) = (Demands::default(), 0);
        loop {
            let mut walk = Walk::new(self, project, set, &earlier, own.doubt.clone());
            walk.run(&declared, &exclusions);
            walks += 1;
            let cache = &self.libraries.cache;
            let is_settled = walk.used.iter().all(|(asked, used)| {
                walk.demands.choose(asked, cache) == *used
                    && !walk.demands.projects.contains_key(&module_id(asked))
            });
            if is_settled || walks == MAX_WALKS {
                walk.path.entries.shift_remove(&Entry::SourceSet(project, set.into()));
                return walk.path;
            }
            earlier = walk.demands;
        }
    }
}
