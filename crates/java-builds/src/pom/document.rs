//! One pom file, as it is written.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use rustc_hash::FxHashMap;
use scopewell_base::{BuildPlace, Trail};

use super::{Coordinates, Dependency, Element, Exclusion, Fault, Place, Scope};

#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) file: Rc<PathBuf>,
    /// With the parent's group and version where it has none of its own.
    pub(crate) coordinates: Coordinates,
    pub(crate) parent: Option<Parent>,
    pub(crate) main: Rc<Section>,
    pub(crate) profiles: Vec<Profile>,
    /// The elements that are in none of the other fields.
    pub(super) rest: Element,
}

#[derive(Debug)]
pub(crate) struct Parent {
    pub(crate) coordinates: Coordinates,
    /// It is empty if the parent is not to be looked for in the checkout.
    pub(super) relative_path: Rc<str>,
    pub(super) place: Place,
}

#[derive(Debug)]
pub(crate) struct Profile {
    pub(super) id: Rc<str>,
    pub(super) activation: Element,
    pub(crate) section: Rc<Section>,
}

/// What both a project and a profile can have.
#[derive(Debug)]
pub(crate) struct Section {
    pub(crate) file: Rc<PathBuf>,
    pub(crate) modules: Vec<Element>,
    pub(crate) build: Element,
    pub(super) properties: FxHashMap<Box<str>, Element>,
    pub(super) dependencies: Vec<Declared>,
    pub(super) managed: Vec<Declared>,
}

/// A `<dependency>` whose properties are not yet replaced.
#[derive(Debug)]
pub(super) struct Declared {
    pub(super) coordinates: Coordinates,
    pub(super) kind: Rc<str>,
    pub(super) classifier: Rc<str>,
    scope: Option<Rc<str>>,
    optional: Option<Rc<str>>,
    exclusions: Rc<[Exclusion]>,
    system_path: Option<Rc<str>>,
    place: Place,
}

impl Document {
    pub(super) fn read(path: &Path, trail: &Trail) -> Result<Self, Fault> {
        let fault = |line, message| (BuildPlace::line(path, line), message);
        let text = trail.read(path).map_err(|it| fault(1, format!("it cannot be read: {it}")))?;
        let mut root = Element::parse(&text)
            .map_err(|(line, why)| fault(line, format!("it is not well-formed XML: {why}")))?;
        if &*root.name != "project" {
            return Err(fault(root.line, "its root element is not `project`".into()));
        }
        let file = Rc::new(path.to_owned());
        let parent = root.child("parent").map(|it| Parent {
            coordinates: coordinates(it, &Coordinates::default()),
            relative_path: it.child("relativePath").map_or("..".into(), |it| it.text.clone()),
            place: Place { file: file.clone(), line: it.line },
        });
        let inherited = parent.as_ref().map(|it| it.coordinates.clone()).unwrap_or_default();
        let profiles = root.take("profiles").unwrap_or_default().children.into_iter();
        Ok(Self {
            coordinates: coordinates(&root, &Coordinates { artifact: "".into(), ..inherited }),
            parent,
            profiles: profiles.map(|it| Profile::of(it, &file)).collect(),
            main: Section::take(&mut root, &file),
            rest: root,
            file,
        })
    }

    /// The main section and those of all profiles, active or not.
    pub(crate) fn sections(&self) -> impl Iterator<Item = &Rc<Section>> {
        [&self.main].into_iter().chain(self.profiles.iter().map(|it| &it.section))
    }

    pub(crate) fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(Path::new(""))
    }
}

impl Profile {
    pub(super) fn of(mut element: Element, file: &Rc<PathBuf>) -> Self {
        Self {
            id: element.value("id").cloned().unwrap_or_else(|| "default".into()),
            activation: element.take("activation").unwrap_or_default(),
            section: Section::take(&mut element, file),
        }
    }
}

impl Section {
    fn take(element: &mut Element, file: &Rc<PathBuf>) -> Rc<Self> {
        let declared = |owner: &Element| {
            owner.list("dependencies").iter().map(|it| Declared::of(it, file)).collect()
        };
        let dependencies = declared(element);
        let mut take = |name| element.take(name).unwrap_or_default();
        let properties = take("properties").children.into_iter();
        Rc::new(Self {
            file: file.clone(),
            modules: [take("modules").children, take("subprojects").children].concat(),
            build: take("build"),
            properties: properties.map(|it| (it.name.clone(), it)).collect(),
            dependencies,
            managed: declared(&take("dependencyManagement")),
        })
    }
}

impl Declared {
    fn of(element: &Element, file: &Rc<PathBuf>) -> Self {
        let value = |name| element.value(name).cloned();
        let none = Coordinates::default();
        let exclusions = element.list("exclusions").iter().map(|it| coordinates(it, &none));
        Self {
            coordinates: coordinates(element, &none),
            kind: value("type").unwrap_or_else(|| "jar".into()),
            classifier: value("classifier").unwrap_or_default(),
            scope: value("scope"),
            optional: value("optional"),
            exclusions: exclusions
                .map(|it| Exclusion { group: it.group, artifact: it.artifact })
                .collect(),
            system_path: value("systemPath"),
            place: Place { file: file.clone(), line: element.line },
        }
    }

    pub(super) fn expanded(&self, expand: impl Fn(&Rc<str>) -> Rc<str>) -> Dependency {
        let Coordinates { group, artifact, version } = &self.coordinates;
        let (group, artifact, version) = (expand(group), expand(artifact), expand(version));
        let exclusion =
            |it: &Exclusion| Exclusion { group: expand(&it.group), artifact: expand(&it.artifact) };
        Dependency {
            coordinates: Coordinates { group, artifact, version },
            kind: expand(&self.kind),
            classifier: expand(&self.classifier),
            scope: self.scope.as_ref().and_then(|it| scope(&expand(it))),
            optional: self.optional.as_ref().is_some_and(|it| &*expand(it) == "true"),
            exclusions: match self.exclusions.is_empty() {
                true => self.exclusions.clone(),
                false => self.exclusions.iter().map(exclusion).collect(),
            },
            system_path: self.system_path.as_ref().map(&expand),
            place: self.place.clone(),
        }
    }
}

fn scope(name: &str) -> Option<Scope> {
    match name {
        "compile" => Some(Scope::Compile),
        "provided" => Some(Scope::Provided),
        "runtime" => Some(Scope::Runtime),
        "test" => Some(Scope::Test),
        "system" => Some(Scope::System),
        "import" => Some(Scope::Import),
        _ => None,
    }
}

/// The coordinates in `element`, with those of `default` for the parts that it leaves out.
pub(super) fn coordinates(element: &Element, default: &Coordinates) -> Coordinates {
    Coordinates {
        group: element.value("groupId").unwrap_or(&default.group).clone(),
        artifact: element.value("artifactId").unwrap_or(&default.artifact).clone(),
        version: element.value("version").unwrap_or(&default.version).clone(),
    }
}
