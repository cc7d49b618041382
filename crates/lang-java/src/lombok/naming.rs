//! How Lombok makes the names of methods from those of fields.

use super::{
    Marker,
    annotation::{Annotation, Annotations, Read},
    config::Config,
};

/// What `@Accessors` say. Each setting that they leave out comes from lombok.config.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Accessors {
    fluent: Option<bool>,
    chain: Option<bool>,
    make_final: Option<bool>,
    prefixes: Option<Vec<String>>,
    pub(super) is_unreadable: bool,
}

impl Accessors {
    pub(super) fn among(annotations: &Annotations) -> Self {
        let written = annotations.get(Marker::Accessors).map_or(Ok(Self::default()), Self::read);
        written.unwrap_or(Self { is_unreadable: true, ..Self::default() })
    }

    fn read(annotation: &Annotation) -> Read<Self> {
        annotation.takes_only(&["fluent", "chain", "makeFinal", "prefix"])?;
        Ok(Self {
            fluent: annotation.flag("fluent")?,
            chain: annotation.flag("chain")?,
            make_final: annotation.flag("makeFinal")?,
            prefixes: annotation.words("prefix")?,
            is_unreadable: false,
        })
    }

    pub(super) fn within(self, outer: &Self) -> Self {
        Self {
            fluent: self.fluent.or(outer.fluent),
            chain: self.chain.or(outer.chain),
            make_final: self.make_final.or(outer.make_final),
            prefixes: self.prefixes.or_else(|| outer.prefixes.clone()),
            is_unreadable: self.is_unreadable || outer.is_unreadable,
        }
    }

    fn is_fluent(&self, config: &Config) -> bool {
        self.fluent.unwrap_or_else(|| config.is_on("lombok.accessors.fluent"))
    }

    pub(super) fn are_chained(&self, config: &Config) -> bool {
        let chain = self.chain.or_else(|| config.flag("lombok.accessors.chain"));
        chain.unwrap_or_else(|| self.is_fluent(config))
    }

    pub(super) fn are_final(&self, config: &Config) -> bool {
        self.make_final.unwrap_or_else(|| config.is_on("lombok.accessors.makeFinal"))
    }

    /// The name of a field without its prefix. Where there are prefixes, it must have one.
    pub(super) fn stem(&self, field: &str, config: &Config) -> Option<String> {
        let prefixes = self.prefixes.as_ref().unwrap_or(&config.prefixes);
        if prefixes.is_empty() {
            return Some(field.to_owned());
        }
        prefixes.iter().find_map(|prefix| {
            let rest = field.strip_prefix(prefix.as_str()).filter(|it| !it.is_empty())?;
            match prefix.chars().next_back() {
                None => Some(rest.to_owned()),
                Some(last) if last.is_alphabetic() && rest.starts_with(char::is_lowercase) => None,
                Some(_) => Some(decapitalized(rest)),
            }
        })
    }

    /// The name of an accessor, and then each other name of a method that counts as that accessor.
    pub(super) fn names(
        &self,
        accessor: Accessor,
        (field, is_boolean): (&str, bool),
        config: &Config,
    ) -> Vec<String> {
        let Some(stem) = self.stem(field, config) else { return Vec::new() };
        let is_boolean = is_boolean && !config.is_on("lombok.getter.noIsPrefix");
        let after_is = stem.strip_prefix("is").filter(|it| is_boolean && starts_a_word(it));
        if accessor != Accessor::Wither && self.is_fluent(config) {
            return [stem.clone()].into_iter().chain(after_is.map(decapitalized)).collect();
        }
        let verbs: &[&str] = match accessor {
            Accessor::Getter if is_boolean => &["is", "get"],
            Accessor::Getter => &["get"],
            Accessor::Setter => &["set"],
            Accessor::Wither => &["with"],
        };
        let stems = after_is.into_iter().chain([stem.as_str()]);
        stems.flat_map(|stem| verbs.iter().map(|verb| prefixed(verb, stem, config))).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Accessor {
    Getter,
    Setter,
    Wither,
}

pub(super) fn prefixed(prefix: &str, stem: &str, config: &Config) -> String {
    let follows_beans = || {
        let style = config.text("lombok.accessors.capitalization");
        style.is_some_and(|it| it.eq_ignore_ascii_case("beanspec"))
    };
    let keeps_its_case = prefix.is_empty()
        || (stem.chars().nth(1).is_some_and(char::is_uppercase) && follows_beans());
    if keeps_its_case {
        format!("{prefix}{stem}")
    } else {
        format!("{prefix}{}", capitalized(stem))
    }
}

/// `firstName` gives `FIRST_NAME`.
pub(super) fn constant_case(name: &str) -> String {
    let mut constant = String::new();
    for (index, letter) in name.char_indices() {
        if index > 0 && letter.is_uppercase() {
            constant.push('_');
        }
        constant.push(single(letter, letter.to_uppercase()));
    }
    constant
}

pub(super) fn capitalized(word: &str) -> String {
    let mut rest = word.chars();
    rest.next().map(|it| single(it, it.to_uppercase())).into_iter().chain(rest).collect()
}

fn decapitalized(word: &str) -> String {
    let mut rest = word.chars();
    rest.next().map(|it| single(it, it.to_lowercase())).into_iter().chain(rest).collect()
}

/// Java leaves a letter alone if it has no single letter in the other case, as `ß` has not.
fn single(letter: char, mut changed: impl ExactSizeIterator<Item = char>) -> char {
    let is_single = changed.len() == 1;
    changed.next().filter(|_| is_single).unwrap_or(letter)
}

fn starts_a_word(text: &str) -> bool {
    text.starts_with(|it: char| !it.is_lowercase())
}

/// The plurals that count only as a whole word of a name, each with its singular.
const WORDS: [(&str, &str); 7] = [
    ("crises", "crisis"),
    ("leaves", "leaf"),
    ("lice", "louse"),
    ("men", "man"),
    ("mice", "mouse"),
    ("testes", "testis"),
    ("women", "woman"),
];

/// Endings of plurals, each with how many of its letters go and what comes instead. The first that fits
/// counts.
const ENDINGS: [(&[&str], usize, &str); 12] = [
    (&["quizzes", "children"], 3, ""),
    (&["matrices"], 3, "x"),
    (&["indices", "vertices"], 4, "ex"),
    (&["octopodes"], 4, "us"),
    (&["minutiae"], 1, ""),
    (&["analyses", "diagnoses", "prognoses", "synopses", "theses"], 2, "is"),
    (&["axes", "hives", "moves", "movies", "saves", "shoes", "tives", "zombies"], 1, ""),
    (&["aliases", "buses", "statuses"], 2, ""),
    (&["ches", "oes", "shes", "sses", "xes"], 2, ""),
    (&["ies"], 3, "y"),
    (&["lves", "rves"], 3, "f"),
    (&["s"], 1, ""),
];

/// The name of the method that adds one element to the `@Singular` collection called `plural`.
pub(super) fn singular(plural: &str) -> Option<String> {
    let start_of = |ending: &str| {
        let start = plural.len().checked_sub(ending.len())?;
        plural.get(start..)?.eq_ignore_ascii_case(ending).then_some(start)
    };
    for (word, one) in WORDS {
        match start_of(word).map(|it| plural.split_at(it)) {
            Some((before, last)) if last.starts_with(char::is_uppercase) => {
                return Some(format!("{before}{}", capitalized(one)));
            }
            Some(("", _)) => return Some(one.to_owned()),
            _ => {}
        }
    }
    let (_, dropped, added) =
        ENDINGS.iter().find(|it| it.0.iter().any(|it| start_of(it).is_some()))?;
    Some(format!("{}{added}", &plural[..plural.len() - dropped])).filter(|it| !it.is_empty())
}
