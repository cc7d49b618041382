//! Plans declarations and uses.

use std::{cmp::Reverse, iter::successors};

use super::{Part, Planner};
use crate::{
    NameId,
    hir::{Access, Destination, Lookup, Modifiers, ScopeKind, SymbolKind},
    own_parser::{
        plan::{PlannedDeclaration, PlannedUse, Step},
        sketch::Route,
    },
    scopes::SymbolRule,
    syntax::{SyntaxError, SyntaxErrorKind, TextRange, TextSize},
};

impl Planner<'_> {
    /// Puts one of the sketch's declarations into the current scope, unless it has been put somewhere. One that
    /// turns out to be an assignment gives `None`.
    pub(super) fn declare(&mut self, index: usize, at: TextSize) -> Option<Part> {
        if let Some(&known) = self.declarations.get(&index) {
            return known;
        }
        let (declared, scope) = (&self.sketch.declarations[index], self.current());
        let rule = self.rule_here(declared.kind);
        let mut around = successors(Some(scope), |&it| self.scopes[it].parent);
        let home = around.find(|&it| !(rule.is_hoisted() && self.scopes[it].is_block)).unwrap_or(0);
        let part = match self.scopes[home].sent.get(&declared.name) {
            Some(&destination) => {
                self.assign(index, destination);
                None
            }
            None => {
                self.globals.extend((home == 0).then_some(declared.name));
                self.add_declaration(index, at, home)
            }
        };
        self.declarations.insert(index, part);
        part
    }

    pub(super) fn refer(&mut self, index: usize) {
        let (it, scope) = (&self.sketch.references[index], self.current());
        let Some(range) = it.range else { return };
        // The program's own scope has nowhere to send a name.
        if let Some(destination) = it.sent_to.filter(|_| scope != 0) {
            self.scopes[scope].sent.entry(it.name).or_insert(destination);
            self.frame().steps.push(Step::Send(it.name, destination));
        }
        if let Some(kind) = it.edge {
            self.add_edge(scope, kind, Some(NameId(index)));
        }
        if let (Some(kind), Route::MemberOf(qualifier)) = (it.named_edge, it.route) {
            self.add_edge_for(Some(it.name), scope, kind, Some(qualifier));
        }
        self.scopes[scope].exported.extend(it.is_export.then_some(it.name));
        let route = if it.route == Route::Scope { Route::Scope } else { Route::Unknown };
        let part = self.add_use(PlannedUse {
            name: it.name,
            range,
            lookup: it.lookup,
            access: it.access,
            route,
        });
        if let Route::MemberOf(qualifier) = it.route {
            self.owners[part.owner].qualifiers.push((part.number, qualifier));
        }
        self.uses[index] = Some(part);
    }

    /// Declares the globals that only assignments inside other scopes have named.
    pub(super) fn declare_assigned_globals(&mut self, end: TextSize) {
        for index in std::mem::take(&mut self.assigned_globals) {
            if self.globals.insert(self.sketch.declarations[index].name) {
                self.add_declaration(index, end, 0);
            }
        }
    }

    fn assign(&mut self, index: usize, destination: Destination) {
        let declared = &self.sketch.declarations[index];
        let Some(range) = declared.range else { return };
        self.assigned_globals.extend((destination == Destination::Global).then_some(index));
        // The parser may have given the word as a use too, as it would that of `n += 1`.
        if !self.used_words.contains(&range) {
            self.add_use(PlannedUse {
                name: declared.name,
                range,
                lookup: Lookup::Value,
                access: Access::Write,
                route: Route::Scope,
            });
        }
    }

    fn rule_here(&self, kind: SymbolKind) -> SymbolRule {
        let scope = self.scopes[self.current()].kind.unwrap_or(ScopeKind::GLOBAL);
        self.rules.for_symbol_in(scope, kind)
    }

    fn add_declaration(&mut self, index: usize, at: TextSize, home: usize) -> Option<Part> {
        let (it, scope) = (&self.sketch.declarations[index], self.current());
        let (range, owner) = (it.range?, self.scopes[scope].owner);
        let rule = self.rule_here(it.kind);
        let mut modifiers = it.modifiers;
        if rule.is_joining() && !it.is_sole && !modifiers.contains(Modifiers::FORWARD) {
            modifiers |= Modifiers::REPEATABLE;
        }
        let (whole, number) =
            (it.whole.unwrap_or(range), self.owners[owner].plan.declarations.len());
        let planned = PlannedDeclaration {
            kind: it.kind,
            name: it.name,
            range,
            at,
            whole,
            modifiers,
            target: None,
        };
        self.owners[owner].plan.declarations.push(planned);
        self.owners[owner].homes.push(home);
        self.owners[owner].aliases.extend(it.target.map(|target| (number, target)));
        self.frame().steps.push(Step::Declare(number));
        match it.whole {
            _ if !rule.needs_initializer() => {}
            Some(whole) => self.scopes[scope].initializing.push(Reverse((whole.end(), number))),
            None if it.at.is_none() => self.lacks_extent(range, it.kind.as_str()),
            None => {}
        }
        Some(Part { owner, number })
    }

    fn add_use(&mut self, planned: PlannedUse) -> Part {
        let owner = self.scopes[self.current()].owner;
        let number = self.owners[owner].plan.uses.len();
        self.owners[owner].plan.uses.push(planned);
        self.frame().steps.push(Step::Use(number));
        Part { owner, number }
    }

    /// Without this, the rule would silently do nothing.
    fn lacks_extent(&mut self, name: TextRange, kind: &str) {
        let message = format!(
            "the rule for a {kind} depends on where its initializer ends, so the parser must give the `whole` declaration"
        );
        self.errors.push(SyntaxError::new(SyntaxErrorKind::Restriction, name, message));
    }
}
