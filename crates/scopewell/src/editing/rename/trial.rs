//! Makes a rename's edits in a copy of the project, and compares the meanings before and after.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{file_at, own_unit};

use super::{
    Family, FileMove, Obstacle, Refusal, Rename,
    edits::Edits,
    family::is_linked,
    occurrences::{symbols_named, uses_named},
    order, signatures,
};
use crate::{
    Category, Code, Database, Diagnostic, File, Location, Modifiers, Name, Resolution, Severity,
    Symbol, Use,
    distinct::distinct,
    queries::{
        diagnostics::{diagnostics_in, syntax_errors_in},
        inclusion::home_unit,
    },
};

/// A position in the text as it is before the edits.
type Spot<'db> = (&'db Path, usize);

/// What a use means, in terms that are the same in both databases.
type Meaning = BTreeSet<String>;

struct Trial<'a, 'db> {
    family: &'a Family<'db>,
    new_name: &'a str,
    original: &'db Database,
    copy: &'a Database,
    edits: &'a Edits<'a>,
    moves: &'a [FileMove<'db>],
    /// The files that the family's files include, which need not be the project's.
    included: BTreeMap<&'db Path, File<'db>>,
    /// The units that are tried. An included file is judged by those alone.
    units: Vec<File<'db>>,
}

pub(super) fn run<'db>(
    family: &Family<'db>,
    rename: &Rename<'db>,
    new_name: &str,
) -> Result<(), Refusal<'db>> {
    let original = family.members[0].file().database();
    must_not_overwrite(rename, original)?;
    let edits = Edits::new(&rename.places, new_name);
    let (files, moves) = (family.members[0].file().peers().into_iter(), &*rename.moves);
    let copy = original.scratch_copy(files.map(|it| (it, path_after(moves, it), edits.apply(it))));
    let mut affected = files_to_try(family, rename);
    let units = distinct(
        affected.iter().map(|it| File { id: own_unit(it.db, home_unit(it.db, it.id)), ..*it }),
    );
    let included = units.iter().flat_map(|it| it.inclusions());
    let included = included.map(|it| (it.file.path(), it.file)).collect();
    let trial =
        Trial { family, new_name, original, copy: &copy, edits: &edits, moves, included, units };
    affected.retain(|&it| trial.affects(it));
    let renamed = trial.renamed(&affected)?;
    trial.must_stay_declared(&affected)?;
    trial.must_not_join()?;
    trial.must_paste_alike(&affected)?;
    trial.must_parse(&affected)?;
    trial.must_not_collide(&renamed)?;
    trial.must_keep_meanings(&affected)?;
    trial.must_not_hide(&affected, &renamed)?;
    trial.must_add_no_error(&affected)?;
    trial.must_not_become_the_start(&renamed)
}

/// The units to try the edits in, and the files of theirs in which an error may then show.
fn files_to_try<'db>(family: &Family<'db>, rename: &Rename<'db>) -> Vec<File<'db>> {
    let Some(tried) = &family.tried else {
        // A macro may have the new name in any one of the units that read an edited file.
        let edited = distinct(rename.places.iter().map(|it| it.file()));
        return distinct(
            family.files.iter().copied().chain(edited.into_iter().flat_map(File::units)),
        );
    };
    let read: FxHashSet<_> =
        tried.iter().flat_map(|it| it.inclusions()).map(|it| it.file).collect();
    let headers = family.files.iter().filter(|it| read.contains(it));
    distinct(tried.iter().chain(headers).copied())
}

fn path_after<'a>(moves: &'a [FileMove<'_>], file: File<'a>) -> &'a Path {
    moves.iter().find(|it| it.file == file).map_or(file.path(), |it| &it.to)
}

fn must_not_overwrite<'db>(rename: &Rename<'db>, db: &'db Database) -> Result<(), Refusal<'db>> {
    let taken = rename.moves.iter().filter_map(|it| db.file_at(&it.to)?.location(0..0));
    let places = taken.map(|at| (at, "this file is in the way".to_owned()));
    Refusal::if_any(Obstacle::Collision, "a file of the new name exists".to_owned(), places)
}

impl<'a, 'db> Trial<'a, 'db> {
    fn affects(&self, file: File<'db>) -> bool {
        self.edits.touch(file)
            || uses_named(file, self.family.name)
                .chain(uses_named(file, self.new_name))
                .next()
                .is_some()
            || symbols_named(file, self.new_name).next().is_some()
            || (!file.is_preprocessed() && !file.citations_of(self.new_name).is_empty())
            || (file.is_preprocessed() && symbols_named(file, self.family.name).next().is_some())
    }

    /// The family's members in the copy. If one is missing, the new name did not parse as a name.
    fn renamed(&self, affected: &[File<'db>]) -> Result<Vec<Symbol<'a>>, Refusal<'db>> {
        let declared: BTreeSet<_> =
            self.family.members.iter().filter_map(|it| it.location()).map(order).collect();
        let symbols = affected.iter().flat_map(|&it| symbols_named(self.twin(it), self.new_name));
        let spot = |it: Symbol<'_>| Some(order(self.before(it.location()?)?));
        let renamed: Vec<_> =
            symbols.filter(|&it| spot(it).is_some_and(|at| declared.contains(&at))).collect();
        let found: BTreeSet<_> = renamed.iter().filter_map(|&it| spot(it)).collect();
        if found == declared { Ok(renamed) } else { Err(Refusal::invalid_name(self.new_name)) }
    }

    /// A declaration in an included file must get the new name in each unit that reads it.
    fn must_stay_declared(&self, affected: &[File<'db>]) -> Result<(), Refusal<'db>> {
        let declared: BTreeSet<_> =
            self.family.members.iter().filter_map(|it| it.location()).map(order).collect();
        let mut places = Vec::new();
        for &unit in affected.iter().filter(|it| it.is_preprocessed()) {
            let after = symbols_named(self.twin(unit), self.new_name);
            let kept: BTreeSet<_> =
                after.filter_map(|it| self.before(it.location()?)).map(order).collect();
            let before = symbols_named(unit, self.family.name).filter_map(Symbol::location);
            let lost =
                before.filter(|&at| declared.contains(&order(at)) && !kept.contains(&order(at)));
            let how = format!("in {}, the name would be replaced here", unit.path().display());
            places.extend(lost.map(|at| (at, how.clone())));
        }
        Refusal::if_meaningful(self.new_name, places)
    }

    /// Linked names are one thing in all units, even in those that share no header.
    fn must_not_join(&self) -> Result<(), Refusal<'db>> {
        let files = self.family.files.iter().filter(|_| is_linked(self.family.members[0]));
        let rivals =
            files.flat_map(|&it| symbols_named(it, self.new_name)).filter(|&it| is_linked(it));
        let places = rivals.filter_map(|it| {
            Some((it.location()?, format!("the {} has that name", described(it))))
        });
        let message = format!("`{}` would collide with another declaration", self.new_name);
        Refusal::if_any(Obstacle::Collision, message, places)
    }

    /// A macro may use its argument as it is, and also make another name of it.
    fn must_paste_alike(&self, affected: &[File<'db>]) -> Result<(), Refusal<'db>> {
        fn pasted<'db>(file: File<'db>, names: &[&str]) -> Vec<(&'db str, Location<'db>)> {
            let uses = file.uses_near(names).filter(|it| it.spelling().is_none());
            let declared = file.symbols_near(names).filter(|it| it.spelling().is_none());
            let mut all: Vec<_> = uses
                .map(|it| (it.name(), it.location()))
                .chain(declared.filter_map(|it| Some((it.name(), it.location()?))))
                .collect();
            all.sort_by_key(|&(_, at)| order(at));
            all
        }
        let names = [self.family.name, self.new_name];
        let files = affected.iter().filter(|it| it.preprocessor().is_some());
        let pairs = files.flat_map(|&file| {
            pasted(file, &names).into_iter().zip(pasted(self.twin(file), &names))
        });
        let changed = pairs.filter(|(before, after)| before.0 != after.0);
        let places = changed
            .map(|((name, at), _)| (at, format!("a macro pastes `{name}` together from it")));
        let message = format!("`{}` may be used where renaming cannot follow", self.family.name);
        Refusal::if_any(Obstacle::OutOfSight, message, places)
    }

    fn must_parse(&self, affected: &[File<'db>]) -> Result<(), Refusal<'db>> {
        let twins = self.twin_units();
        let before = |file: File<'db>| syntax_errors_in(file, &file.units_among(&self.units)).len();
        let after = |file: File<'a>| syntax_errors_in(file, &file.units_among(&twins)).len();
        match affected.iter().any(|&file| after(self.twin(file)) > before(file)) {
            true => Err(Refusal::invalid_name(self.new_name)),
            false => Ok(()),
        }
    }

    fn must_not_collide(&self, renamed: &[Symbol<'a>]) -> Result<(), Refusal<'db>> {
        let mut pairs = Vec::new();
        for &symbol in renamed {
            let siblings =
                symbol.scope().symbols().into_iter().filter(|it| it.name() == self.new_name);
            pairs.extend(siblings.filter_map(|it| Some([it, it.redeclares()?])));
        }
        if renamed.iter().any(|&it| signatures::is_method(it)) {
            let rivals = signatures::rivals(&self.copy.files(), self.new_name);
            pairs.extend(rivals.into_iter().map(|(_, pair)| pair));
        }
        let places = pairs.into_iter().filter_map(|pair| self.conflict(pair, renamed));
        let places = places.map(|(at, other, _)| (at, format!("the {other} has that name")));
        let message = format!("`{}` would collide with another declaration", self.new_name);
        Refusal::if_any(Obstacle::Collision, message, places)
    }

    fn must_keep_meanings(&self, affected: &[File<'db>]) -> Result<(), Refusal<'db>> {
        let mut places = Vec::new();
        for &file in affected {
            let before = self.meanings(file, Some);
            let after = self.meanings(self.twin(file), |it| self.before(it));
            for (spot, (at, meaning)) in before {
                let new = after.get(&spot).map(|(_, it)| it);
                if new != Some(&meaning) {
                    let (old, new) = (in_words(Some(&meaning)), in_words(new));
                    places.push((at, format!("this means {old}, and would mean {new}")));
                }
            }
        }
        let message = format!("`{}` would change what a name refers to", self.new_name);
        Refusal::if_any(Obstacle::Capture, message, places)
    }

    fn must_not_hide(
        &self,
        affected: &[File<'db>],
        renamed: &[Symbol<'a>],
    ) -> Result<(), Refusal<'db>> {
        let own_symbols = |twin: File<'a>| {
            let is_own = move |it: &Symbol<'a>| it.location().is_none_or(|at| at.file() == twin);
            symbols_named(twin, self.new_name).filter(is_own)
        };
        let symbols = affected.iter().flat_map(|&file| own_symbols(self.twin(file)));
        let pairs = symbols.filter_map(|it| Some([it, it.hides()?]));
        let conflicts = pairs.filter_map(|pair| self.conflict(pair, renamed));
        let mut places: Vec<_> = conflicts
            .map(|(at, other, is_hidden)| match is_hidden {
                true => (at, format!("the {other} would be hidden")),
                false => (at, format!("the {other} would hide it")),
            })
            .collect();
        places.extend(self.family.members.iter().filter_map(|&it| self.displaced_by(it)));
        let message =
            format!("with the name `{}`, one declaration would hide another", self.new_name);
        Refusal::if_any(Obstacle::Hiding, message, places)
    }

    /// What the member's own scope inherits or imports under the new name.
    fn displaced_by(&self, member: Symbol<'db>) -> Option<(Location<'db>, String)> {
        let name: fn(&str) -> Name = match member.kind().category() {
            Category::Type => Name::ty,
            category if category.is_value() => |it| Name::from(it),
            _ => return None,
        };
        let scope = member.scope().whole();
        scope.resolve(name(member.name())).symbol().filter(|&it| it == member)?;
        let other = scope.resolve(name(self.new_name)).symbol()?;
        Some((
            other.location().or(member.location())?,
            format!("the {} would be hidden", described(other)),
        ))
    }

    fn must_add_no_error(&self, affected: &[File<'db>]) -> Result<(), Refusal<'db>> {
        let is_error = |it: &Diagnostic<'_>| it.severity == Severity::Error;
        let (twins, mut places) = (self.twin_units(), Vec::new());
        for &file in affected {
            let twin = self.twin(file);
            let mut errors = diagnostics_in(twin, &twin.units_among(&twins));
            errors.retain(is_error);
            if errors.is_empty() {
                continue;
            }
            let known = diagnostics_in(file, &file.units_among(&self.units));
            let known: BTreeSet<(Spot<'_>, Code)> =
                known.iter().map(|it| (order(it.at), it.code)).collect();
            let placed = errors.into_iter().filter_map(|it| Some((self.before(it.at)?, it)));
            let new = placed.filter(|(at, it)| !known.contains(&(order(*at), it.code)));
            places.extend(new.map(|(at, it)| (at, it.message)));
        }
        let message = format!("`{}` would cause an error", self.new_name);
        Refusal::if_any(Obstacle::NewError, message, places)
    }

    fn must_not_become_the_start(&self, renamed: &[Symbol<'a>]) -> Result<(), Refusal<'db>> {
        let starts = renamed.iter().filter(|it| it.modifiers().contains(Modifiers::MAIN));
        let places = starts.filter_map(|it| self.before(it.location()?));
        let why = "the program would start here";
        Refusal::if_meaningful(self.new_name, places.map(|at| (at, why.to_owned())))
    }

    /// If exactly one of a pair is renamed: where the other is, what it is, and whether it is the second.
    fn conflict(
        &self,
        pair: [Symbol<'a>; 2],
        renamed: &[Symbol<'a>],
    ) -> Option<(Location<'db>, String, bool)> {
        let (own, other) = match pair.map(|it| renamed.contains(&it)) {
            [true, false] => (pair[0], pair[1]),
            [false, true] => (pair[1], pair[0]),
            _ => return None,
        };
        let at = other
            .location()
            .and_then(|it| self.before(it))
            .or_else(|| self.before(own.location()?))?;
        Some((at, described(other), other == pair[1]))
    }

    /// What each use of either name means. `back` leads from `file`'s database to the original.
    fn meanings<'any>(
        &self,
        file: File<'any>,
        back: impl Fn(Location<'any>) -> Option<Location<'db>>,
    ) -> BTreeMap<Spot<'db>, (Location<'db>, Meaning)> {
        let target = |symbol: &Symbol<'any>| match symbol.location().and_then(&back) {
            None if symbol.kind().category() == Category::Package => format!("a {}", symbol.kind()),
            Some(at) => format!("the {} at {at}", symbol.kind()),
            None => format!(
                "the {}{}",
                described(*symbol),
                symbol.ty().map(|it| format!(": {it}")).unwrap_or_default()
            ),
        };
        let meaning = |name: Use<'any>| match name.resolution() {
            Resolution::Unknown => vec!["something unknown".to_owned()],
            other => other.candidates().iter().map(target).collect(),
        };
        let mut meanings = BTreeMap::new();
        for name in uses_named(file, self.family.name).chain(uses_named(file, self.new_name)) {
            let Some(at) = back(name.location()) else { continue };
            meanings.entry(order(at)).or_insert((at, Meaning::new())).1.extend(meaning(name));
        }
        // A preprocessor's citations are guesses, and its front end has judged those words itself.
        let names =
            [self.family.name, self.new_name].into_iter().filter(|_| !file.is_preprocessed());
        for cited in names.flat_map(|it| file.citations_of(it)) {
            let Some(at) = back(cited.location) else { continue };
            meanings.insert(order(at), (at, cited.symbols.iter().map(target).collect()));
        }
        meanings
    }

    fn twin(&self, file: File<'db>) -> File<'a> {
        let twin = self.copy.file_at(path_after(self.moves, file));
        twin.expect("the copy has all of a family's files")
    }

    fn imported_from_disk(&self, path: &Path) -> Option<File<'db>> {
        let file = Some(self.family.members[0].file()).filter(|it| it.sees_other_files())?;
        Some(File { id: file_at(file.db, file.id.language(file.db), path)?, ..file })
    }

    fn twin_units(&self) -> Vec<File<'a>> {
        self.units.iter().map(|&it| self.twin(it)).collect()
    }

    /// Where a place of the copy is in the original.
    fn before(&self, after: Location<'_>) -> Option<Location<'db>> {
        let (path, range) = (after.file().path(), after.range());
        let moved = self.moves.iter().find(|it| it.to == path).map(|it| it.file);
        let file = moved
            .or_else(|| self.original.file_at(path))
            .or_else(|| self.included.get(path).copied())
            .or_else(|| self.imported_from_disk(path))?;
        file.location(self.edits.undo(file, range.start)..self.edits.undo(file, range.end))
    }
}

fn described(symbol: Symbol<'_>) -> String {
    format!("{} `{}`", symbol.kind(), symbol.qualified_name())
}

fn in_words(meaning: Option<&Meaning>) -> String {
    let targets: Vec<_> = meaning.into_iter().flatten().map(String::as_str).collect();
    if targets.is_empty() { "nothing".to_owned() } else { targets.join(" or ") }
}
