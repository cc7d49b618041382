//! The scope explorer: one page that holds its own style, script and data.
//!
//! The script decides nothing about scopes. Every answer that it shows is the engine's, and is in
//! the data.

mod model;
mod views;

use self::model::FileModel;
pub(super) use self::model::model;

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

pub(super) fn document(files: Vec<FileModel>) -> String {
    let data = serde_json::to_string(&files).expect("these types have only string keys");
    // Only `<` can end a script element. The data goes in last, so that it is never searched.
    let data = data.replace('<', "\\u003c");
    PAGE.replace("/*STYLE*/", STYLE)
        .replace("/*SCRIPT*/", &SCRIPTS.concat())
        .replacen("/*DATA*/", &data, 1)
}
