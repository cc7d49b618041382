//! Finds which keywords may stand at a cursor by trying each on the language's parser.

use scopewell_frontend::{Fit, Prospect};

use super::Spot;

/// Each trial parses the text before the cursor. After more than this many bytes, all keywords are offered.
const LONGEST_TRIED: usize = 100_000;
const ANY_NAME: &str = "someName";

impl<'db> Spot<'db> {
    /// What may be typed in a language that has no rules of its own for that.
    pub(super) fn prospect_by_trial(&self) -> Prospect<'db> {
        let mut prospect = Prospect::visible(|_| Fit::Plain);
        if !self.selects_member {
            let all = self.file.front_end().keywords().iter().copied();
            prospect.keywords = all.filter(|it| self.parser_takes(it)).collect();
            prospect.takes_visible = prospect.keywords.is_empty() || self.parser_takes(ANY_NAME);
        }
        prospect
    }

    fn parser_takes(&self, word: &str) -> bool {
        if self.typed.start > LONGEST_TRIED {
            return true;
        }
        let text = format!("{}{word}", &self.file.text()[..self.typed.start]);
        // A missing token is blamed on the gap before the word, and the early end on the gap after it.
        let blamed = self.before.last().map_or(0, |it| it.end())..text.len();
        let parse = self.file.front_end().parse(&text);
        !parse.errors().iter().any(|it| blamed.contains(&it.range.start().into()))
    }
}
