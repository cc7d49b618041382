//! A pom with its parents and their active profiles, and the properties that they define.

use std::{
    cell::{OnceCell, RefCell},
    path::PathBuf,
    rc::Rc,
};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use scopewell_base::BuildPlace;

use super::{
    Coordinates, Dependency, Element, Fault, Place, Settings,
    document::{Declared, Document, Section},
};

/// These keep properties that are made of properties from growing without bounds.
const MAX_NESTING: usize = 64;
const MAX_LENGTH: usize = 1 << 16;

#[derive(Debug)]
pub(crate) struct Lineage {
    pub(crate) document: Rc<Document>,
    /// For the pom and then each ancestor, its main section and then its active profiles.
    pub(super) generations: Vec<Vec<Rc<Section>>>,
    /// The ancestor at which the line breaks off.
    pub(crate) missing_parent: Option<(Coordinates, Place)>,
    /// The top folder of the build. A library has none.
    pub(super) top_folder: Option<PathBuf>,
    pub(super) settings: Rc<Settings>,
    pub(super) fault: OnceCell<Fault>,
    values: RefCell<FxHashMap<Box<str>, Option<Rc<str>>>>,
    /// The properties whose values are being worked out.
    open: RefCell<Vec<Box<str>>>,
}

impl Lineage {
    pub(super) fn new(document: Rc<Document>, settings: Rc<Settings>) -> Self {
        Self {
            document,
            generations: Vec::new(),
            missing_parent: None,
            top_folder: None,
            settings,
            fault: OnceCell::new(),
            values: RefCell::default(),
            open: RefCell::default(),
        }
    }

    /// All sections that count. Each overrides those after it.
    pub(crate) fn sections(&self) -> impl DoubleEndedIterator<Item = &Section> {
        self.generations.iter().flat_map(|it| it.iter().rev()).map(|it| &**it)
    }

    /// The pom's own main section and active profiles.
    pub(crate) fn own_sections(&self) -> &[Rc<Section>] {
        self.generations.first().map_or(&[], |it| it)
    }

    pub(crate) fn coordinates(&self) -> Coordinates {
        self.expand_coordinates(&self.document.coordinates)
    }

    pub(super) fn expand_coordinates(&self, written: &Coordinates) -> Coordinates {
        Coordinates {
            group: self.expand(&written.group),
            artifact: self.expand(&written.artifact),
            version: self.expand(&written.version),
        }
    }

    /// `text` with each `${property}` replaced. One that has no value is left as it is.
    pub(crate) fn expand(&self, text: &Rc<str>) -> Rc<str> {
        replace_properties(text, |name| self.property(name))
    }

    /// The expanded value of a property.
    pub(crate) fn property(&self, name: &str) -> Option<Rc<str>> {
        if let Some(known) = self.values.borrow().get(name) {
            return known.clone();
        }
        if self.is_cyclic(name) {
            return None;
        }
        self.open.borrow_mut().push(name.into());
        let value = self.written(name).map(|it| self.expand(&it));
        self.open.borrow_mut().pop();
        self.values.borrow_mut().insert(name.into(), value.clone());
        value
    }

    /// Notes a fault if `name` is needed for its own value.
    fn is_cyclic(&self, name: &str) -> bool {
        let open = self.open.borrow();
        let Some(start) = open.iter().position(|it| &**it == name) else {
            return open.len() >= MAX_NESTING;
        };
        // Each heir of the pom must blame the same line, wherever it has entered the cycle.
        let blamed = open[start..].iter().filter_map(|it| self.definition(it));
        let (file, element) = (blamed.min_by_key(|(_, it)| &it.name))
            .unwrap_or((&self.document.file, &self.document.rest));
        let name = if open[start..].contains(&element.name) { &element.name } else { name };
        let message = format!("the property `{name}` is defined in terms of itself");
        _ = self.fault.set((BuildPlace::line(file, element.line), message));
        true
    }

    fn definition(&self, name: &str) -> Option<(&PathBuf, &Element)> {
        self.sections().find_map(|it| Some((&*it.file, it.properties.get(name)?)))
    }

    fn written(&self, name: &str) -> Option<Rc<str>> {
        let field = name.strip_prefix("project.").or_else(|| name.strip_prefix("pom."));
        let overriding = || self.top_folder.as_ref().and(self.settings.overriding_property(name));
        (field.or((name == "basedir").then_some(name)).and_then(|it| self.field(it)))
            .or_else(overriding)
            .or_else(|| self.definition(name).map(|it| it.1.text.clone()))
            .or_else(|| self.settings.property(name))
            .or_else(|| self.field(name))
    }

    /// The value of the pom's element at a dotted `path`.
    fn field(&self, path: &str) -> Option<Rc<str>> {
        let document = &self.document;
        let parent = document.parent.as_ref().map(|it| &it.coordinates);
        let folder = |path: &std::path::Path| Some(path.to_string_lossy().into());
        let in_build = |name, default: &str| {
            let written = self.sections().find_map(|it| it.build.value(name));
            let written = written.map_or(default, |it| it);
            let is_relative = !written.starts_with(['$', '/']) && !written.contains(':');
            Some(if is_relative {
                format!("${{basedir}}/{written}").into()
            } else {
                written.into()
            })
        };
        match path {
            "groupId" => Some(document.coordinates.group.clone()),
            "artifactId" => Some(document.coordinates.artifact.clone()),
            "version" => Some(document.coordinates.version.clone()),
            "parent.groupId" => parent.map(|it| it.group.clone()),
            "parent.artifactId" => parent.map(|it| it.artifact.clone()),
            "parent.version" => parent.map(|it| it.version.clone()),
            "packaging" => Some(document.rest.value(path).cloned().unwrap_or_else(|| "jar".into())),
            "basedir" => self.top_folder.as_ref().and(folder(document.folder())),
            "parent.basedir" => folder(self.generations.get(1)?.first()?.file.parent()?),
            "rootDirectory" | "session.rootDirectory" | "maven.multiModuleProjectDirectory" => {
                folder(self.top_folder.as_ref()?)
            }
            "build.directory" => in_build("directory", "target"),
            "build.sourceDirectory" => in_build("sourceDirectory", "src/main/java"),
            "build.testSourceDirectory" => in_build("testSourceDirectory", "src/test/java"),
            "build.outputDirectory" => {
                in_build("outputDirectory", "${project.build.directory}/classes")
            }
            "build.testOutputDirectory" => {
                in_build("testOutputDirectory", "${project.build.directory}/test-classes")
            }
            _ => {
                let element = path.split('.').try_fold(&document.rest, Element::child)?;
                element.children.is_empty().then(|| element.text.clone())
            }
        }
    }

    /// The dependencies in the `list` of each section. A profile replaces the entries of its pom,
    /// and a parent adds those that its heir lacks.
    pub(super) fn inherited(&self, list: impl Fn(&Section) -> &[Declared]) -> Vec<Dependency> {
        let mut all = IndexMap::<_, (usize, &Declared), FxBuildHasher>::default();
        for (generation, sections) in self.generations.iter().enumerate() {
            for declared in sections.iter().flat_map(|it| list(it)) {
                let Coordinates { group, artifact, .. } = &declared.coordinates;
                let key = [group, artifact, &declared.kind, &declared.classifier];
                let entry = all.entry(key).or_insert((generation, declared));
                if entry.0 == generation {
                    entry.1 = declared;
                }
            }
        }
        all.values().map(|(_, it)| it.expanded(|text| self.expand(text))).collect()
    }
}

/// `text` with each `${name}` replaced, if it has a `value`.
pub(super) fn replace_properties(
    text: &Rc<str>,
    value: impl Fn(&str) -> Option<Rc<str>>,
) -> Rc<str> {
    if !text.as_bytes().contains(&b'$') {
        return text.clone();
    }
    let (mut replaced, mut rest) = (String::new(), &**text);
    while let Some((before, after)) = rest.split_once("${")
        && let Some((name, after)) = after.split_once('}')
    {
        match value(name) {
            Some(value) if name.len() + "${}".len() == text.len() => return value,
            Some(value) if replaced.len() + value.len() <= MAX_LENGTH => {
                replaced.extend([before, &value]);
            }
            _ => replaced.extend([before, "${", name, "}"]),
        }
        rest = after;
    }
    (replaced + rest).into()
}
