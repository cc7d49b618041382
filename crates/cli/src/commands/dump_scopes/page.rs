//! The scope explorer: one page that holds its own style, script and data.
//!
//! The script decides nothing about scopes. Every answer that it shows is the engine's, and is in
//! the data.

mod model;
mod modeller;
mod numbering;
#[cfg(test)]
mod tests;
mod views;

use crate::session::Session;

const PAGE: &str = include_str!("page/explorer.html");
const STYLES: [&str; 2] = [include_str!("page/layout.css"), include_str!("page/panes.css")];
/// They share one scope, in this order.
const SCRIPTS: [&str; 15] = [
    include_str!("page/dom.js"),
    include_str!("page/text.js"),
    include_str!("page/data.js"),
    include_str!("page/address.js"),
    include_str!("page/model.js"),
    include_str!("page/phrases.js"),
    include_str!("page/listbox.js"),
    include_str!("page/problems.js"),
    include_str!("page/search.js"),
    include_str!("page/source.js"),
    include_str!("page/outline.js"),
    include_str!("page/tree.js"),
    include_str!("page/details.js"),
    include_str!("page/explorer.js"),
    include_str!("page/main.js"),
];

pub(super) fn print(session: &mut Session) {
    // Loading has said what is wrong with each input.
    if session.files.is_empty() {
        return;
    }
    let page = PAGE.replace("/*STYLE*/", &STYLES.concat()).replace("/*SCRIPT*/", &SCRIPTS.concat());
    let (head, tail) = page.split_once("/*DATA*/").expect("the page has a place for its data");
    let warnings = session.db.warnings();
    session.print(&format!("{head}["));
    session.print_each(",", |out, file| {
        let data = serde_json::to_string(&modeller::model(file, &warnings));
        // Only `<` can end a script element.
        *out = data.expect("these types have only string keys").replace('<', "\\u003c");
        Ok(())
    });
    session.print(&format!("]{tail}"));
}
