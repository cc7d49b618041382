//! Finds a pom's parents and BOMs, and remembers each pom that it has read.

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    rc::Rc,
};

use rustc_hash::FxHashMap;
use scopewell_base::{Trail, plain_path};

use super::{
    Coordinates, Dependency, Fault, Lineage, Management, Pom, Repository, Scope, Settings,
    VersionRange,
    activation::Activator,
    document::{self, Document, Parent},
};

/// The longest chain of parents, or of BOMs that import BOMs, that is followed.
const MAX_CHAIN: usize = 100;

/// The projects of a checkout, which are preferred to libraries with the same coordinates.
#[derive(Debug, Default)]
pub(crate) struct Checkout {
    /// By group and artifact.
    projects: RefCell<FxHashMap<[Rc<str>; 2], Versions>>,
    documents: RefCell<FxHashMap<PathBuf, Result<Rc<Document>, Fault>>>,
}

/// The versions of one project, each with its pom.
type Versions = Vec<(Rc<str>, Rc<PathBuf>)>;

impl Checkout {
    pub(crate) fn add(&self, coordinates: Coordinates, file: &Rc<PathBuf>) {
        let Coordinates { group, artifact, version } = coordinates;
        let mut projects = self.projects.borrow_mut();
        projects.entry([group, artifact]).or_default().push((version, file.clone()));
    }

    /// The pom of the project that is `wanted`. Of several, it is the one closest to `asker`.
    pub(crate) fn find(&self, wanted: &Coordinates, asker: &Path) -> Option<Rc<PathBuf>> {
        let projects = self.projects.borrow();
        let versions = projects.get(&[wanted.group.clone(), wanted.artifact.clone()])?;
        let range = VersionRange::parse(&wanted.version);
        let fitting = versions.iter().filter(|(version, _)| {
            // Maven 4 needs no version for a project of the same build.
            wanted.version.is_empty()
                || *version == wanted.version
                || range.as_ref().is_some_and(|it| it.contains(version))
        });
        let shared = |file: &Path| file.iter().zip(asker).take_while(|(a, b)| a == b).count();
        fitting.map(|it| &it.1).rev().max_by_key(|it| shared(it)).cloned()
    }

    pub(crate) fn document(&self, file: &Path, trail: &Trail) -> Result<Rc<Document>, Fault> {
        if let Some(known) = self.documents.borrow().get(file) {
            return known.clone();
        }
        let document = Document::read(file, trail).map(Rc::new);
        self.documents.borrow_mut().insert(file.to_owned(), document.clone());
        document
    }
}

/// Reads effective poms, each of them once.
pub(crate) struct Poms<'a> {
    pub(crate) repository: Rc<dyn Repository + 'a>,
    pub(crate) settings: Rc<Settings>,
    pub(crate) checkout: Rc<Checkout>,
    trail: &'a Trail,
    libraries: RefCell<FxHashMap<Coordinates, Option<Rc<Pom>>>>,
    projects: RefCell<FxHashMap<PathBuf, Result<Rc<Pom>, Fault>>>,
    /// The poms whose imports are being read.
    importing: RefCell<Vec<Coordinates>>,
}

impl<'a> Poms<'a> {
    pub(crate) fn new(
        repository: Rc<dyn Repository + 'a>,
        settings: Settings,
        trail: &'a Trail,
    ) -> Self {
        Self {
            repository,
            settings: Rc::new(settings),
            checkout: Rc::default(),
            trail,
            libraries: RefCell::default(),
            projects: RefCell::default(),
            importing: RefCell::default(),
        }
    }

    /// The pom of a library, unless that is absent or damaged.
    pub(crate) fn library(&self, coordinates: &Coordinates) -> Option<Rc<Pom>> {
        if let Some(known) = self.libraries.borrow().get(coordinates) {
            return known.clone();
        }
        let document = self.library_document(coordinates);
        let pom = document.map(|it| self.effective(self.lineage(it, false)));
        let pom = pom.filter(|it| it.fault.is_none()).map(Rc::new);
        self.libraries.borrow_mut().insert(coordinates.clone(), pom.clone());
        pom
    }

    /// The pom of a project of the checkout, or why its file can't be read at all.
    pub(crate) fn project(&self, file: &Path) -> Result<Rc<Pom>, Fault> {
        if let Some(known) = self.projects.borrow().get(file) {
            return known.clone();
        }
        let document = self.checkout.document(file, self.trail);
        let pom = document.map(|it| Rc::new(self.effective(self.lineage(it, true))));
        self.projects.borrow_mut().insert(file.to_owned(), pom.clone());
        pom
    }

    fn library_document(&self, coordinates: &Coordinates) -> Option<Rc<Document>> {
        let file = self.repository.pom(&self.repository.pinned(coordinates)?)?;
        self.checkout.document(&file, self.trail).ok()
    }

    /// Follows the parents of `document`.
    pub(crate) fn lineage(&self, document: Rc<Document>, is_project: bool) -> Lineage {
        let mut lineage = Lineage::new(document.clone(), self.settings.clone());
        lineage.top_folder =
            is_project.then(|| Settings::top_folder(document.folder(), self.trail).to_owned());
        let mut chain = Vec::<Rc<Document>>::new();
        let (mut current, mut is_in_checkout) = (document.clone(), is_project);
        loop {
            let project = is_project.then(|| (document.folder(), &*current.main));
            let activator = Activator { settings: &self.settings, trail: self.trail, project };
            let profiles = activator.active(&current.profiles);
            lineage.generations.push([vec![current.main.clone()], profiles].concat());
            chain.push(current.clone());
            let Some(parent) = &current.parent else { break };
            let in_checkout = match is_in_checkout {
                true => self.parent_in_checkout(&current, parent),
                false => None,
            };
            is_in_checkout = matches!(in_checkout, Some(Ok(_)));
            let found = match in_checkout {
                Some(Ok(found)) => Some(found),
                Some(Err(fault)) => self.library_document(&parent.coordinates).or_else(|| {
                    _ = lineage.fault.set(fault);
                    None
                }),
                None => self.library_document(&parent.coordinates),
            };
            let repeated = |found: &Rc<Document>| chain.iter().position(|it| Rc::ptr_eq(it, found));
            match (found.as_ref().and_then(repeated), found) {
                (None, Some(found)) if chain.len() < MAX_CHAIN => current = found,
                (Some(start), _) if is_in_checkout => {
                    _ = parent_cycle(&chain[start..]).map(|it| lineage.fault.set(it));
                    break;
                }
                _ => {
                    if lineage.fault.get().is_none() {
                        let missing = (parent.coordinates.clone(), parent.place.clone());
                        lineage.missing_parent = Some(missing);
                    }
                    break;
                }
            }
        }
        lineage
    }

    /// The file that the `relativePath` of `document`'s parent leads to.
    pub(crate) fn relative_parent(document: &Document, trail: &Trail) -> Option<PathBuf> {
        let written = document.parent.as_ref().map(|it| &it.relative_path)?;
        let path = plain_path(&document.folder().join(written.replace('\\', "/")));
        let file = if trail.is_folder(&path) { path.join("pom.xml") } else { path };
        (!written.is_empty() && trail.is_file(&file)).then_some(file)
    }

    fn parent_in_checkout(
        &self,
        heir: &Document,
        parent: &Parent,
    ) -> Option<Result<Rc<Document>, Fault>> {
        let read = |file: &Path| self.checkout.document(file, self.trail);
        let relative = Self::relative_parent(heir, self.trail).map(|it| read(&it));
        if relative.iter().flatten().any(|it| is_parent(&it.coordinates, &parent.coordinates)) {
            return relative;
        }
        let listed = self.checkout.find(&parent.coordinates, &heir.file);
        listed.map(|it| read(&it)).or(relative.filter(Result::is_err))
    }

    fn effective(&self, lineage: Lineage) -> Pom {
        let coordinates = lineage.coordinates();
        let rest = &lineage.document.rest;
        let moved = rest.child("distributionManagement").and_then(|it| it.child("relocation"));
        let moved = moved.map(|it| document::coordinates(it, &coordinates));
        let mut pom = Pom {
            packaging: lineage.property("project.packaging").unwrap_or_default(),
            relocation: moved.map(|it| lineage.expand_coordinates(&it)),
            dependencies: lineage.inherited(|it| &it.dependencies),
            managed: Management::default(),
            missing: Vec::from_iter(lineage.missing_parent.clone()),
            fault: None,
            coordinates,
            lineage,
        };
        pom.relocation.take_if(|it| *it == pom.coordinates);
        self.add_management(&mut pom);
        for dependency in &mut pom.dependencies {
            if let Some(managed) = pom.managed.get(&dependency.key()) {
                complete(dependency, managed);
            }
        }
        if pom.lineage.top_folder.is_some() {
            // Maven refuses a cycle of properties even if nothing uses them.
            let names = pom.lineage.own_sections().iter().flat_map(|it| it.properties.keys());
            names.for_each(|name| _ = pom.lineage.property(name));
        }
        pom.fault = pom.lineage.fault.get().cloned();
        pom
    }

    fn add_management(&self, pom: &mut Pom) {
        let entries = pom.lineage.inherited(|it| &it.managed);
        let mut own = FxHashMap::with_capacity_and_hasher(entries.len(), Default::default());
        self.importing.borrow_mut().push(pom.coordinates.clone());
        for entry in entries {
            if entry.scope == Some(Scope::Import) && &*entry.kind == "pom" {
                self.import(entry, pom);
            } else {
                own.entry(entry.key()).or_insert(entry);
            }
        }
        self.importing.borrow_mut().pop();
        if !own.is_empty() {
            pom.managed.tables.insert(0, Rc::new(own));
        }
    }

    fn import(&self, entry: Dependency, pom: &mut Pom) {
        let Dependency { coordinates, place, .. } = entry;
        let in_checkout = (pom.lineage.top_folder.as_ref())
            .and_then(|_| self.checkout.find(&coordinates, &pom.lineage.document.file));
        let is_cyclic = self.importing.borrow().contains(&coordinates);
        if is_cyclic && in_checkout.is_some() {
            let message = format!("the BOM `{coordinates}` imports itself");
            _ = pom.lineage.fault.set(((&place).into(), message));
            return;
        }
        let bom = match in_checkout {
            _ if is_cyclic || self.importing.borrow().len() > MAX_CHAIN => None,
            Some(file) => self.project(&file).ok(),
            None => self.library(&coordinates),
        };
        let Some(bom) = bom else { return pom.missing.push((coordinates, place)) };
        pom.managed.import(&bom.managed);
        for (missing, _) in &bom.missing {
            if !pom.missing.iter().any(|it| it.0 == *missing) {
                pom.missing.push((missing.clone(), place.clone()));
            }
        }
        _ = bom.fault.clone().map(|it| pom.lineage.fault.set(it));
    }
}

/// Whether the pom at a `relativePath` is the one that is `wanted`.
fn is_parent(found: &Coordinates, wanted: &Coordinates) -> bool {
    // Maven 4 lets an heir leave out what the path already tells.
    let fits = |found: &str, wanted: &str| wanted.is_empty() || found == wanted;
    let is_version = fits(&found.version, &wanted.version)
        || found.has_placeholder()
        || wanted.has_placeholder()
        || VersionRange::parse(&wanted.version).is_some_and(|it| it.contains(&found.version));
    fits(&found.group, &wanted.group) && fits(&found.artifact, &wanted.artifact) && is_version
}

/// The one fault for a `cycle` of parents, whichever of them it was entered by.
fn parent_cycle(cycle: &[Rc<Document>]) -> Option<Fault> {
    let first = cycle.iter().min_by_key(|it| &it.file)?;
    let message = format!("the parents of `{}` form a cycle", first.coordinates.artifact);
    Some(((&first.parent.as_ref()?.place).into(), message))
}

/// Fills in what `dependency` leaves out. Whether it is optional is not managed.
fn complete(dependency: &mut Dependency, managed: &Dependency) {
    if dependency.coordinates.version.is_empty() {
        dependency.coordinates.version = managed.coordinates.version.clone();
    }
    if dependency.exclusions.is_empty() {
        dependency.exclusions = managed.exclusions.clone();
    }
    dependency.scope = dependency.scope.or(managed.scope);
    dependency.system_path = dependency.system_path.take().or_else(|| managed.system_path.clone());
}
