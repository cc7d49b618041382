//! The flags that a Makefile or a CMakeLists.txt gives a file. Both are only read, and nothing is run.

mod arguments;
mod cmake;
mod disk;
mod listing;
mod make;
mod shell;
mod switches;
mod unknown;

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use scopewell_frontend::hir::{Db, Name, Unit, depend_on_path, shown_path};

use self::{
    switches::{Given, OptionalSources, Switch},
    unknown::Undecided,
};
use super::{
    root::{RealFolder, home_of},
    systems::System,
};

/// What a build file says of one source file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BuildArguments {
    /// What relative paths start from.
    pub(crate) working_folder: PathBuf,
    /// As gcc takes them, without the program's name.
    pub(crate) arguments: Vec<String>,
    /// The file that says so.
    pub(crate) origin: PathBuf,
    /// The macros that the build may define, with a value that only running it would tell.
    unsure_macros: Vec<Name>,
}

/// How a build compiles one file.
#[derive(Clone)]
struct Command {
    folder: PathBuf,
    /// Parts of them may be [unknown](unknown::UNKNOWN).
    words: Vec<String>,
    origin: PathBuf,
}

/// A build file that has been read, with those that it brings in. All paths are absolute.
trait Build: Send + Sync {
    /// The files that it may list.
    fn sources(&self) -> Vec<&Path>;
    /// The command for a file that it lists.
    fn command(&self, db: &dyn Db, source: &Path) -> Option<Command>;
    /// The command that the author's general rules would give a file that it does not list.
    fn general_command(&self, db: &dyn Db, source: &Path) -> Option<Command>;
    /// The variables with which it runs the build file in `folder`, as a build of its own.
    fn given_to(&self, _db: &dyn Db, _folder: &Path) -> Given {
        Given::default()
    }
    fn undecided(&self) -> &Undecided;
    fn optional(&self) -> &OptionalSources;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tool {
    Make,
    CMake,
    Automake,
}

/// In the order in which they are trusted. make reads only the first of its three.
const FILE_NAMES: [(Tool, &[&str]); 3] = [
    (Tool::Make, &["GNUmakefile", "makefile", "Makefile"]),
    (Tool::CMake, &["CMakeLists.txt"]),
    (Tool::Automake, &["Makefile.am"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct BuildFile {
    tool: Tool,
    path: Name,
    /// That of its project.
    root: Name,
}

#[salsa::interned(revisions = usize::MAX)]
struct Reading<'db> {
    #[returns(copy)]
    file: BuildFile,
    #[returns(copy)]
    system: System,
    #[returns(deref)]
    switches: Vec<Switch>,
}

/// The arguments of the nearest build file that lists `file`, or that would with some options, or else of
/// the nearest that has any to lend.
#[salsa::tracked(returns(as_ref))]
pub(crate) fn arguments_for(db: &dyn Db, file: Unit) -> Option<BuildArguments> {
    let (source, builds) = (real_source(db, file)?, || builds(db, file));
    let listed = builds().find_map(|it| Some((it, it.command(db, &source)?)));
    let (build, command) = listed
        .or_else(|| optional_command(db, file, &source))
        .or_else(|| builds().find_map(|it| Some((it, unlisted_command(db, it, &source)?))))?;
    let (arguments, mut unsure_macros) = arguments::plain(&command.words);
    unsure_macros.extend(build.undecided().macros());
    Some(BuildArguments {
        working_folder: command.folder,
        arguments,
        origin: command.origin,
        unsure_macros,
    })
}

/// The macros whose definitions in the build of `file` could not be worked out.
pub(crate) fn unsure_macros(db: &dyn Db, file: Unit) -> &[Name] {
    arguments_for(db, file).map_or(&[], |it| &it.unsure_macros)
}

/// If no build file lists `file` for this system, another system for which one does, and that build file.
#[salsa::tracked(returns(as_ref))]
pub(crate) fn other_system_of(db: &dyn Db, file: Unit) -> Option<(System, PathBuf)> {
    let source = real_source(db, file).filter(|it| !is_built(db, file, it))?;
    let mut sure = build_files_around(db, file);
    sure.retain(|&it| !read(db, it, System::host()).undecided().names(&source));
    System::others().find_map(|system| {
        let mut builds = sure.iter().map(|&it| read(db, it, system));
        // Going through every recipe of every other system would take longer than the check.
        let command = builds
            .find_map(|it| it.sources().contains(&&*source).then(|| it.command(db, &source))?)?;
        Some((system, shown_path(&command.origin)))
    })
}

/// If no build file lists `file` for this system, another system that its path in the project names.
pub(crate) fn other_system_in_path(db: &dyn Db, file: Unit) -> Option<System> {
    let source = real_source(db, file).filter(|it| !is_built(db, file, it))?;
    let inside = source.strip_prefix(home_of(db, file).root?.as_str()).ok()?;
    inside.iter().find_map(|it| System::other_named_in(it.to_str()?))
}

/// Whether a build file compiles `file` by itself on this system.
pub(crate) fn is_listed_in_build_file(db: &dyn Db, file: Unit) -> bool {
    real_source(db, file).is_some_and(|it| is_built(db, file, &it))
}

fn is_built(db: &dyn Db, file: Unit, source: &Path) -> bool {
    builds(db, file).any(|it| it.command(db, source).is_some())
}

fn builds(db: &dyn Db, file: Unit) -> impl Iterator<Item = &dyn Build> {
    build_files_around(db, file).into_iter().map(move |it| read(db, it, System::host()))
}

fn optional_command<'db>(
    db: &'db dyn Db,
    file: Unit,
    source: &Path,
) -> Option<(&'db dyn Build, Command)> {
    build_files_around(db, file).into_iter().find_map(|it| {
        read(db, it, System::host()).optional().switches_for(source).find_map(|switches| {
            let build = read_with(db, Reading::new(db, it, System::host(), switches.to_vec()));
            Some((build, build.command(db, source)?))
        })
    })
}

fn unlisted_command(db: &dyn Db, build: &dyn Build, source: &Path) -> Option<Command> {
    if let Some(command) = build.general_command(db, source) {
        return Some(command);
    }
    let shared = |other: &Path| source.iter().zip(other).take_while(|(a, b)| a == b).count();
    let mut neighbours = build.sources();
    neighbours.sort_by_cached_key(|it| Reverse(shared(it)));
    let mut present = neighbours.into_iter().filter(|it| disk::is_file(db, it));
    let mut command = present.find_map(|it| build.command(db, it))?;
    // A strict standard hides names, and nothing says that this file keeps to its neighbour's.
    command.words.retain(|it| !it.starts_with("-std=") && it != "-ansi");
    Some(command)
}

fn real_source(db: &dyn Db, file: Unit) -> Option<PathBuf> {
    Some(Path::new(home_of(db, file).folder.as_str()).join(file.file(db).path(db).file_name()?))
}

/// Those in and above the file's folder, nearest first. But a CMakeLists.txt may make sense only as a
/// part of one above it, so those take each other's places, outermost first.
fn build_files_around(db: &dyn Db, file: Unit) -> Vec<BuildFile> {
    let home = home_of(db, file);
    let Some(root) = home.root else { return Vec::new() };
    let mut files = build_files_from(db, Path::new(home.folder.as_str()), root);
    let mut lists = Vec::from_iter(files.iter().copied().filter(|it| it.tool == Tool::CMake));
    for file in files.iter_mut().filter(|it| it.tool == Tool::CMake) {
        *file = lists.pop().unwrap_or(*file);
    }
    files
}

fn build_files_from(db: &dyn Db, folder: &Path, root: Name) -> Vec<BuildFile> {
    let folders = folder.ancestors().take_while(|it| it.starts_with(root.as_str()));
    let files = folders.flat_map(|it| build_files_in(db, RealFolder::at(db, it)));
    files.map(|&(tool, path)| BuildFile { tool, path, root }).collect()
}

#[salsa::tracked(returns(deref))]
fn build_files_in<'db>(db: &'db dyn Db, folder: RealFolder<'db>) -> Vec<(Tool, Name)> {
    let found = FILE_NAMES.into_iter().filter_map(|(tool, names)| {
        let mut paths = names.iter().map(|it| folder.path(db).join(it));
        let path = paths.find(|it| disk::is_file(db, it))?;
        Some((tool, Name::new(&path.to_string_lossy())))
    });
    found.collect()
}

/// What the nearest makefile above `file` gives it.
fn given_from_above(db: &dyn Db, file: BuildFile, system: System) -> Given {
    let Some(folder) = Path::new(file.path.as_str()).parent() else { return Given::default() };
    let above = folder.parent().map(|it| build_files_from(db, it, file.root)).unwrap_or_default();
    let outer = above.into_iter().find(|it| it.tool == Tool::Make);
    outer.map(|it| read(db, it, system).given_to(db, folder)).unwrap_or_default()
}

fn read(db: &dyn Db, file: BuildFile, system: System) -> &dyn Build {
    read_with(db, Reading::new(db, file, system, Vec::new()))
}

#[salsa::tracked(no_eq, returns(deref))]
fn read_with<'db>(db: &'db dyn Db, reading: Reading<'db>) -> Box<dyn Build> {
    let (BuildFile { tool, path, .. }, system) = (reading.file(db), reading.system(db));
    let path = Path::new(path.as_str());
    depend_on_path(db, path);
    match tool {
        Tool::Make => {
            let mut given = given_from_above(db, reading.file(db), system);
            given.switches.extend(reading.switches(db));
            Box::new(make::read(db, path, system, &given))
        }
        Tool::CMake => Box::new(cmake::read(db, path, system, reading.switches(db))),
        Tool::Automake => Box::new(make::read_automake(db, path, system)),
    }
}
