//! The layouts of JDKs.

mod find;
mod older_release;

use std::{
    io::Read,
    path::{Path, PathBuf},
};

pub use self::find::find_jdk;
use crate::{
    Cause, Library, Problem,
    archive::Archive,
    class_path::{files_in, jars_in},
    container::open_file,
    image,
    index::Index,
    jar,
    manifest::Manifest,
};

const IMAGE: &str = "lib/modules";
const JMODS: &str = "jmods";
const OLDER_RELEASES: &str = "lib/ct.sym";
const RELEASE: &str = "release";
/// Every runtime since Java 9 has this jar, whose manifest gives the version.
const FILE_SYSTEM_JAR: &str = "lib/jrt-fs.jar";

/// Where the home lies in a macOS bundle, and in a Homebrew prefix on macOS and on Linux.
const INNER_HOMES: [&str; 3] = ["Contents/Home", "libexec/openjdk.jdk/Contents/Home", "libexec"];

/// The folder with Java 8's jars, in a JDK and in a mere runtime.
const JAR_FOLDERS: [&str; 2] = ["jre/lib", "lib"];
/// Java 8's boot class path. The other jars of that folder serve Web Start and such.
const BOOT_JARS: [&str; 7] =
    ["resources.jar", "rt.jar", "sunrsasign.jar", "jsse.jar", "jce.jar", "charsets.jar", "jfr.jar"];

/// A JDK, or a Java runtime, on the disk.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Jdk {
    home: PathBuf,
}

/// The form in which a JDK has its classes.
enum Layout {
    Image,
    Jmods(Vec<PathBuf>),
    /// Java 8's jars, which are in this folder.
    Jars(PathBuf),
}

impl Layout {
    fn of(home: &Path) -> Option<Self> {
        // The image comes first, because it opens faster than the jmods.
        if home.join(IMAGE).is_file() {
            return Some(Self::Image);
        }
        let jmods = files_in(&home.join(JMODS), &["jmod"]).unwrap_or_default();
        if !jmods.is_empty() {
            return Some(Self::Jmods(jmods));
        }
        let mut folders = JAR_FOLDERS.iter().map(|it| home.join(it));
        folders.find(|it| it.join("rt.jar").is_file()).map(Self::Jars)
    }
}

impl Jdk {
    /// The JDK whose home is `home`, which may also be a macOS bundle, a Homebrew prefix or the `jre`
    /// folder of JDK 8. If no JDK is there, [`open`](Self::open) says so.
    pub fn at(home: &Path) -> Self {
        let around = home.parent().filter(|_| home.ends_with("jre"));
        let around = around.filter(|it| it.join(RELEASE).is_file() || has_compiler(it));
        let inner = INNER_HOMES.iter().map(|it| home.join(it));
        let mut candidates = around.into_iter().chain([home]).map(Path::to_owned).chain(inner);
        Self { home: candidates.find(|it| Layout::of(it).is_some()).unwrap_or_else(|| home.into()) }
    }

    /// The folder that has `bin` and `lib`.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// The feature release, such as 8 or 21.
    pub fn release(&self) -> Option<u32> {
        self.stated_release().or_else(|| match Layout::of(&self.home)? {
            Layout::Jars(_) => Some(8),
            Layout::Image | Layout::Jmods(_) => self.release_of_file_system_jar(),
        })
    }

    /// The files and folders that the other methods may read, whether or not they exist.
    pub fn paths(&self) -> Vec<PathBuf> {
        let mut paths = [IMAGE, RELEASE, OLDER_RELEASES].map(|it| self.home.join(it)).to_vec();
        match Layout::of(&self.home) {
            Some(Layout::Image) => {}
            Some(Layout::Jmods(jmods)) => {
                paths.push(self.home.join(JMODS));
                paths.extend(jmods);
            }
            Some(Layout::Jars(folder)) => {
                paths.extend([folder.join("endorsed"), folder.join("ext")]);
                paths.extend(platform_jars(&folder));
            }
            None => {
                paths.push(self.home.join(JMODS));
                paths.extend(JAR_FOLDERS.map(|it| self.home.join(it).join("rt.jar")));
            }
        }
        paths
    }

    /// Lists its classes. What cannot be opened is reported and left out.
    pub fn open(&self) -> (Library, Vec<Problem>) {
        let mut index = Index::default();
        let mut add_each =
            |files: Vec<PathBuf>, add: fn(&mut Index, &Path) -> Result<(), Cause>| {
                Vec::from_iter(
                    files.iter().filter_map(|it| Some(add(&mut index, it).err()?.at(it))),
                )
            };
        let problems = match Layout::of(&self.home) {
            Some(Layout::Image) => add_each(vec![self.home.join(IMAGE)], image::add),
            Some(Layout::Jmods(jmods)) => add_each(jmods, jar::add_jmod),
            Some(Layout::Jars(folder)) => {
                let jars = platform_jars(&folder).filter(|it| it.exists()).collect();
                add_each(jars, |index, path| jar::add(index, path, Some(8)).map(drop))
            }
            None if self.home.exists() => vec![Cause::NotAJdk.at(&self.home)],
            None => vec![Cause::Missing.at(&self.home)],
        };
        (Library::of_jdk(index), problems)
    }

    /// The API of an older release, as `javac --release` sees it; `None` if `lib/ct.sym` lacks it.
    ///
    /// Many JDKs leave their own release out of that file.
    pub fn open_release(&self, release: u32) -> Option<Library> {
        older_release::list(&self.home.join(OLDER_RELEASES), release).map(Library::of_jdk)
    }

    fn stated_release(&self) -> Option<u32> {
        let (file, _) = open_file(&self.home.join(RELEASE)).ok()?;
        let mut bytes = Vec::new();
        file.take(1 << 20).read_to_end(&mut bytes).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        feature_release(lines.find_map(|it| it.strip_prefix("JAVA_VERSION="))?.trim_matches('"'))
    }

    fn release_of_file_system_jar(&self) -> Option<u32> {
        let mut manifest = None;
        let archive = Archive::list(&self.home.join(FILE_SYSTEM_JAR), |name, entry| {
            if name == jar::MANIFEST {
                manifest = Some(entry);
            }
        });
        let manifest = archive.ok()?.read(manifest?, |it| Manifest::read(it)).ok()?;
        feature_release(manifest.get("Implementation-Version")?)
    }
}

fn has_compiler(home: &Path) -> bool {
    home.join(format!("bin/javac{}", std::env::consts::EXE_SUFFIX)).is_file()
}

/// The jars that javac 8 reads before the class path, in its order. Not every boot jar exists.
fn platform_jars(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let all_in = |name| jars_in(&folder.join(name)).unwrap_or_default();
    all_in("endorsed").into_iter().chain(BOOT_JARS.map(|it| folder.join(it))).chain(all_in("ext"))
}

/// 8 for `1.8.0_402`, and 21 for `21.0.2` or `21-ea`.
fn feature_release(version: &str) -> Option<u32> {
    let version = version.strip_prefix("1.").unwrap_or(version);
    version.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}
