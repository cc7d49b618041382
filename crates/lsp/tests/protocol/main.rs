//! The server as an editor sees it, over a connection in memory.

mod c;
mod c_lists;
mod clients;
mod completion;
mod disk;
mod editor;
mod hover;
mod libraries;
mod lifecycle;
mod links;
mod navigation;
mod quick_fixes;
mod rename;
mod rename_reach;
mod signature_help;
mod structure;
mod sync;
mod targets;
