//! What may be typed at a cursor.

mod paths;
mod place;

use scopewell_frontend::{
    CompletionRules, Cursor, Fit, Lexeme, Phrase, ProposalKind, Prospect,
    hir::{
        Carrier, Category, Fact, Hir, Local, Name, Node, SymbolId, SymbolKind, Unit, WrittenType,
        hir, outline, own_unit,
    },
    scopes::{Scope, ScopeKey, symbols_in},
    slash_lexemes,
    types::{Db, Type},
};

use self::place::{Place, directive_at, keywords_at, place_of};
use crate::{
    C,
    generated::Kind,
    unit::dialect,
    vocabulary::{NO_NAME, kind},
};

impl CompletionRules for C {
    fn lexemes<'t>(
        &self,
        text: &'t str,
        start: usize,
    ) -> Option<Box<dyn Iterator<Item = Lexeme<'t>> + 't>> {
        Some(Box::new(slash_lexemes(text, start)))
    }

    fn prospect<'db>(&self, db: &'db dyn Db, cursor: &Cursor<'_>) -> Option<Prospect<'db>> {
        let (unit, directive) = (cursor.scope.unit(db), directive_at(cursor));
        let place = place_of(db, cursor, directive);
        let selector = (place == Place::Case).then(|| cursor.selector_type(db)).flatten();
        let covered = Vec::from_iter(cursor.words_after("case").into_iter().map(str::to_owned));
        let (wants_reserved, own) = (cursor.prefix().starts_with('_'), own_unit(db, unit));
        let mut prospect = Prospect::visible(move |symbol| match place {
            _ if !wants_reserved && is_reserved(db, symbol, own) => Fit::Wrong,
            Place::Case if covered.iter().any(|it| it == symbol.name(db).as_str()) => Fit::Wrong,
            Place::Case if selector.is_some_and(|it| C.is_constant_of(db, symbol, it)) => Fit::Good,
            _ => fit(place, symbol.kind(db)),
        });
        prospect.is_prompted = place == Place::DirectiveName;
        let is_keyword = |it: &&str| {
            let is_word = place == Place::DirectiveName
                || place == Place::Macro
                || dialect(db, unit).kind_of(it) != Kind::Name;
            (is_word || it.starts_with("__")) && (wants_reserved || !it.starts_with('_'))
        };
        prospect.keywords = keywords_at(cursor, place)
            .into_iter()
            .flat_map(str::split_whitespace)
            .filter(is_keyword)
            .collect();
        if let Some(definition @ [_, Lexeme { text: "define", .. }, _, ..]) = directive {
            add_for_definition(db, cursor, definition, &mut prospect);
        }
        Some(prospect)
    }

    fn paths(&self, db: &dyn Db, file: Unit, offset: usize) -> Option<(usize, Vec<Phrase>)> {
        paths::at(db, file, offset)
    }

    /// An enumerator is an `int`. An enum is known by its tag, or else by the name that `ty` is spelled with.
    fn is_constant_of(&self, db: &dyn Db, symbol: SymbolId, ty: &Type) -> bool {
        let name = (symbol.kind(db) == kind::ENUMERATOR).then(|| name_of_enum(db, symbol));
        name.flatten().is_some_and(|name| match ty {
            Type::Named(named) => named.name == name,
            other => other.to_string().rsplit(' ').next() == Some(name.as_str()),
        })
    }
}

/// The tag of the enum that lists `enumerator`, or else the typedef name that is declared with it.
fn name_of_enum(db: &dyn Db, enumerator: SymbolId) -> Option<Name> {
    let at = enumerator.locate(db)?;
    let hir = hir(db, at.owner);
    let declares_it = |&node: &_| matches!(hir[node], Node::Declare { decl, .. } if decl == at.id);
    let whole = hir.all_facts().iter().find_map(|fact| match fact {
        (Carrier::Type(whole), Fact::Constants(list)) if list.iter().any(declares_it) => {
            Some(*whole)
        }
        _ => None,
    })?;
    match hir[whole] {
        WrittenType::Declared(tag) => Some(hir[tag].name),
        _ => hir
            .decls()
            .find(|(_, it)| it.kind == kind::TYPEDEF && it.ty == Some(whole))
            .map(|it| it.1.name),
    }
}

fn fit(place: Place, kind: SymbolKind) -> Fit {
    let is_tag = kind::TAGS.contains(&kind);
    let suits = match place {
        Place::Member => true,
        Place::DirectiveName => false,
        Place::Macro => kind == kind::MACRO,
        Place::Tag(wanted) => kind == wanted,
        Place::Label => kind == kind::LABEL,
        Place::Case => [kind::ENUMERATOR, kind::MACRO].contains(&kind),
        _ if is_tag || kind == kind::LABEL => false,
        Place::Declaration if ![Category::Type, Category::Macro].contains(&kind.category()) => {
            return Fit::Poor;
        }
        _ => true,
    };
    if suits { Fit::Plain } else { Fit::Wrong }
}

/// Whether the name of `symbol` is one that the standard keeps for the implementation (7.1.3), and that
/// the unit `own` does not declare itself.
fn is_reserved(db: &dyn Db, symbol: SymbolId, own: Unit) -> bool {
    let name = symbol.name(db).as_str();
    let Some(rest) = name.strip_prefix('_') else { return name == NO_NAME };
    let is_always_reserved = rest.starts_with(|it: char| it == '_' || it.is_ascii_uppercase());
    symbol.home(db).unit(db) != own && (is_always_reserved || symbol.kind(db) != kind::MEMBER)
}

/// The text of a macro may name its parameters, and whatever is declared by the time it is used. What a
/// parameter stands for is not known, so any member may follow one.
fn add_for_definition(
    db: &dyn Db,
    cursor: &Cursor<'_>,
    definition: &[Lexeme<'_>],
    prospect: &mut Prospect<'_>,
) {
    let [_, _, name, rest @ ..] = definition else { return };
    let has_parameters = rest.first().is_some_and(|it| it.text == "(" && it.start == name.end());
    let parameters =
        rest.iter().take_while(|it| has_parameters && it.text != ")").filter(|it| it.is_word());
    let owner = outline(db, cursor.scope.unit(db));
    let top = Scope::of_block(db, Local { owner, id: Hir::OUTERMOST });
    let all = symbols_in(db, ScopeKey::new(db, top)).iter().copied();
    let uses_parameter =
        parameters.clone().any(|it| rest.iter().filter(|other| other.text == it.text).count() > 1);
    if !cursor.selects_member {
        prospect.symbols = all.collect();
        prospect.phrases = parameters.map(|it| Phrase::new(ProposalKind::Name, it.text)).collect();
        prospect.phrases.iter_mut().for_each(|it| it.fit = Fit::Good);
    } else if uses_parameter && !cursor.typed.is_empty() {
        let records = all.filter(|it| it.kind(db).category() == Category::Type);
        let members =
            records.filter_map(|it| Scope::owned_by(db, it)).flat_map(|it| it.symbols(db));
        prospect.symbols = members.copied().filter(|it| it.kind(db) == kind::MEMBER).collect();
    }
}
