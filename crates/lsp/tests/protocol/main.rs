//! The server as an editor sees it, over a connection in memory.

mod c;
mod completion;
mod editor;
mod lifecycle;
mod navigation;
mod rename;
mod sync;
