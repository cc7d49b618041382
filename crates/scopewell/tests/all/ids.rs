//! Whatever a user keeps across an edit names the same thing afterwards, or nothing.

mod files;
mod keys;
mod recycling;
mod symbols;
