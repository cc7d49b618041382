//! The preprocessor, in two steps.
//!
//! [`scan`] obeys a unit's directives. It yields the *stream* of the tokens that they let through,
//! and the history of the macros. An [`Expander`] then replaces the macros in any part of that
//! stream, and needs nothing else. That is why a function's body can be expanded by itself.

mod condition;
mod configurations;
mod constants;
mod definition;
mod directives;
mod dynamic;
mod expand;
mod features;
mod includes;
mod invocation;
mod lexed;
mod lines;
mod macro_search;
mod macros;
mod packing;
mod patched;
mod pragmas;
mod print;
mod scanned;
mod scanner;
mod search;
mod stream;
mod stretch;
mod substitute;
mod verdict;
mod words;

pub(crate) use self::{
    configurations::alternatives,
    constants::{
        Spelled, character_units, character_value, integer_value, is_too_large, string_parts,
    },
    definition::Macro,
    dynamic::{Surroundings, Whereabouts},
    expand::{Expander, Fault, Report, Spelling, Token},
    features::Features,
    lines::WrittenMacro,
    macro_search::MacroSearch,
    macros::{Definition, DefinitionId, Home, Macros},
    packing::{Packing, packing_after},
    patched::{WordPatch, current_span, word_patches},
    pragmas::is_error_pragma,
    print::{expand_exactly, print},
    scanned::{Run, Scan, Spot},
    scanner::scan,
    stream::Stream,
    stretch::{Stretch, patched_words},
    words::{Source, Word, source},
};
