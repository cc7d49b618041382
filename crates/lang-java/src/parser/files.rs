//! Compilation units: packages, imports and modules.

use scopewell_frontend::syntax::Marker;

use super::{
    Parser, eat_word, forbid_token,
    members::{member, member_after_modifiers},
    modifiers::modifiers,
    names::qualified_name,
    owner::Owner,
    recovery::{end_statement, resumes},
    scan::Scan,
    word,
};
use crate::{generated::Kind::*, project::DEEPEST_PACKAGE};

/// The parts of a file, in the order in which they must come.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Section {
    Start,
    Header,
    Declarations,
}

// package a; import b.C; class D {}
pub(super) fn file(p: &mut Parser<'_>) {
    let mut reached = Section::Start;
    p.items(
        "a declaration",
        |_| false,
        resumes,
        |p| {
            if p.at(RBrace) && p.has_errors() {
                // An earlier mistake, such as a missing `{`, has closed the class too soon.
                p.leaf(Error);
            } else if !p.eat(Semi) {
                reached = if p.at(ImportKw) { import(p, reached) } else { declaration(p, reached) };
            }
        },
    );
}

fn declaration(p: &mut Parser<'_>, reached: Section) -> Section {
    if !p.at_any(&[At, PackageKw]) && !at_module(p) {
        return if member(p, Owner::FILE) { Section::Declarations } else { reached };
    }
    let (start, keywords) = (p.start(), modifiers(p));
    if p.at(PackageKw) {
        keywords.allow_only(p, &[], "a package");
        package(p, start, reached);
        return Section::Header;
    }
    if at_module(p) {
        keywords.allow_only(p, &[], "a module");
        module(p, start);
    } else {
        member_after_modifiers(p, start, &keywords, Owner::FILE);
    }
    Section::Declarations
}

// package a.b;
fn package(p: &mut Parser<'_>, start: Marker, reached: Section) {
    if reached > Section::Start {
        p.misplaced("the package declaration must come first in its file");
    }
    p.bump();
    let mut name = Scan::unbounded(p);
    name.qualified_name();
    if name.passed().div_ceil(2) > DEEPEST_PACKAGE {
        p.past_limit(&format!(
            "this package's name has more than {DEEPEST_PACKAGE} parts, so its classes are unknown \
             in other packages"
        ));
    }
    qualified_name(p);
    end_statement(p);
    start.complete(p, PackageDecl);
}

// import static a.B.*;
// import module java.base;
fn import(p: &mut Parser<'_>, reached: Section) -> Section {
    // After an error, what was taken for a declaration may have been a broken import.
    if reached > Section::Header && !p.has_errors() {
        p.misplaced("imports must come before the first declaration");
    }
    p.node(ImportDecl, |p| {
        p.bump();
        let is_of_module = !p.eat(StaticKw) && p.nth(1) == Name && eat_word(p, ModuleKw);
        if !is_of_module && p.at(Name) && p.nth(1) == Semi {
            forbid_token(
                p,
                "an import needs a qualified name; the unnamed package cannot be imported",
            );
        }
        qualified_name(p);
        if is_of_module && p.at(Dot) {
            forbid_token(p, "the import of a module has no `.*`");
        }
        _ = p.eat(Dot) && p.expect(Star);
        end_statement(p);
    });
    Section::Header
}

fn at_module(p: &Parser<'_>) -> bool {
    match word(p, 0) {
        OpenKw => word(p, 1) == ModuleKw && p.nth(2) == Name,
        ModuleKw => p.nth(1) == Name && !matches!(p.nth(2), LParen | Eq | Semi | Comma),
        _ => false,
    }
}

// open module a.b { requires c; }
fn module(p: &mut Parser<'_>, start: Marker) {
    eat_word(p, OpenKw);
    p.bump_as(ModuleKw);
    qualified_name(p);
    p.close(LBrace, at_directive);
    p.items(
        "a module directive",
        |p| p.at(RBrace),
        at_directive,
        |p| {
            if at_directive(p) {
                p.node(ModuleDirective, directive);
            }
        },
    );
    p.expect(RBrace);
    start.complete(p, ModuleDecl);
}

fn at_directive(p: &Parser<'_>) -> bool {
    matches!(word(p, 0), RequiresKw | ExportsKw | OpensKw | UsesKw | ProvidesKw)
}

// requires static transitive a.b;
// exports a.b to c, d;
fn directive(p: &mut Parser<'_>) {
    let keyword = word(p, 0);
    p.bump_as(keyword);
    // In `requires transitive;` the word names a module.
    while keyword == RequiresKw
        && (p.eat(StaticKw) || (!matches!(p.nth(1), Semi | Dot) && eat_word(p, TransitiveKw)))
    {}
    qualified_name(p);
    match (keyword, word(p, 0)) {
        (ExportsKw | OpensKw, link @ ToKw) | (ProvidesKw, link @ WithKw) => {
            p.node(DirectiveTargets, |p| {
                p.bump_as(link);
                p.separated(Comma, qualified_name);
            });
        }
        (ProvidesKw, _) => p.missing("`with`"),
        _ => {}
    }
    end_statement(p);
}
