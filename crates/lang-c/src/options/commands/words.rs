//! From the text of a command, and of its response files, to its arguments.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Db, Trail, depend_on_path};

use crate::options::flags::path_from;

/// How many response files one command may read, counting each time. gcc's limit is 2,000.
const MOST_RESPONSE_FILES: usize = 200;
/// How many bytes of arguments they may add to it.
const MOST_RESPONSE_BYTES: usize = 1 << 22;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Quoting {
    Unix,
    /// A backslash is an ordinary character, except before a quotation mark.
    Windows,
}

pub(super) fn split_command(command: &str, quoting: Quoting) -> Vec<String> {
    match quoting {
        Quoting::Unix => shlex::split(command).unwrap_or_else(|| split_as_gcc(command)),
        Quoting::Windows => split_as_windows(command),
    }
}

/// Unlike a shell, gcc has no comments in a response file, and lets a backslash escape anywhere.
fn split_as_gcc(text: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        if character.is_ascii_whitespace() && quote.is_none() {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert_default();
        match character {
            '\\' => word.extend(characters.next()),
            '"' | '\'' if quote.is_none() => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            _ => word.push(character),
        }
    }
    words.extend(word);
    words
}

/// The rules are those by which Microsoft's C library splits a program's command line.
fn split_as_windows(text: &str) -> Vec<String> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), None::<String>, false);
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if character.is_ascii_whitespace() && !is_quoted {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert_default();
        match character {
            '\\' => {
                let count = 1 + std::iter::from_fn(|| characters.next_if_eq(&'\\')).count();
                let escapes = characters.peek() == Some(&'"');
                word.extend(std::iter::repeat_n('\\', if escapes { count / 2 } else { count }));
                word.extend(characters.next_if(|_| escapes && count % 2 == 1));
            }
            '"' if is_quoted && characters.next_if_eq(&'"').is_some() => word.push('"'),
            '"' => is_quoted = !is_quoted,
            _ => word.push(character),
        }
    }
    words.extend(word);
    words
}

/// The response files that the commands of one compile_commands.json have named so far.
#[derive(Default)]
pub(super) struct ResponseFiles(FxHashMap<(PathBuf, Quoting), Option<Rc<[String]>>>);

/// The arguments of a command, with those of its response files in the place of each `@FILE`.
#[derive(Default)]
pub(super) struct Expanded {
    pub(super) arguments: Vec<String>,
    /// The files that cannot be read, or that lie past a limit.
    pub(super) unread: Vec<PathBuf>,
}

impl ResponseFiles {
    pub(super) fn expand(
        &mut self,
        db: &dyn Db,
        working_folder: &Path,
        arguments: Vec<String>,
        quoting: Quoting,
    ) -> Expanded {
        let (mut expanded, mut files, mut bytes) = (Expanded::default(), 0, 0);
        // The command, and then each file that is being read, with the words that it has left.
        let mut open = vec![(PathBuf::new(), arguments.into_iter())];
        while let Some((current, words)) = open.last_mut() {
            let Some(word) = words.next() else {
                open.pop();
                continue;
            };
            let Some(name) = word.strip_prefix('@').map(|it| path_in(it, quoting)) else {
                expanded.arguments.push(word);
                continue;
            };
            // gcc looks in the working folder, and clang may look beside the file that names it.
            let usual = path_from(working_folder, &name);
            let beside = current.parent().map(|folder| path_from(folder, &name));
            let mut places = [usual.clone()].into_iter().chain(beside);
            match places.find_map(|path| Some((self.read(db, &path, quoting)?, path))) {
                // A file that names itself has nothing new to say the second time.
                Some((_, path)) if open.iter().any(|it| it.0 == path) => {}
                Some((words, path))
                    if files < MOST_RESPONSE_FILES && bytes < MOST_RESPONSE_BYTES =>
                {
                    files += 1;
                    bytes += words.iter().map(|it| it.len() + 1).sum::<usize>();
                    open.push((path, Vec::from(&*words).into_iter()));
                }
                _ => expanded.unread.push(usual),
            }
        }
        expanded.unread.sort_unstable();
        expanded.unread.dedup();
        expanded
    }

    fn read(&mut self, db: &dyn Db, path: &Path, quoting: Quoting) -> Option<Rc<[String]>> {
        let words = self.0.entry((path.into(), quoting)).or_insert_with(|| {
            depend_on_path(db, path);
            path.metadata().ok().filter(|it| it.len() <= MOST_RESPONSE_BYTES as u64)?;
            let text = Trail::default().read(path).ok()?;
            Some(match quoting {
                Quoting::Unix => split_as_gcc(&text).into(),
                Quoting::Windows => split_as_windows(&text).into(),
            })
        });
        words.clone()
    }
}

/// A path as a command with this `quoting` writes it.
pub(super) fn path_in(written: &str, quoting: Quoting) -> PathBuf {
    match quoting {
        Quoting::Unix => written.into(),
        Quoting::Windows => written.replace('\\', "/").into(),
    }
}
