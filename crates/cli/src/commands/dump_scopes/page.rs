//! The scope explorer: one page that holds its own style, script and data.
//!
//! The script decides nothing about scopes. Every answer that it shows is the engine's, and is in
//! the data.

mod model;
mod views;

use self::model::model;
use crate::session::Session;

const PAGE: &str = include_str!("page/explorer.html");
const STYLE: &str = include_str!("page/explorer.css");
/// They share one scope, in this order.
const SCRIPTS: [&str; 5] = [
    include_str!("page/data.js"),
    include_str!("page/source.js"),
    include_str!("page/tree.js"),
    include_str!("page/details.js"),
    include_str!("page/explorer.js"),
];

pub(super) fn print(session: &mut Session) {
    let page = PAGE.replace("/*STYLE*/", STYLE).replace("/*SCRIPT*/", &SCRIPTS.concat());
    let (head, tail) = page.split_once("/*DATA*/").expect("the page has a place for its data");
    session.print(&format!("{head}["));
    session.print_each(",", |out, file| {
        let data = serde_json::to_string(&model(file)).expect("these types have only string keys");
        // Only `<` can end a script element.
        *out = data.replace('<', "\\u003c");
        Ok(())
    });
    session.print(&format!("]{tail}"));
}
