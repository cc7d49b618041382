//! The subjects that a file has, for running a pass on all of them.

use crate::{Body, File, Location, Scope, Symbol};

/// A subject of any kind.
#[doc(hidden)]
#[allow(unreachable_pub, reason = "`Listed` names it")]
#[derive(Clone, Copy, Debug)]
pub enum AnySubject<'db> {
    Body(Body<'db>),
    Symbol(Symbol<'db>),
    Scope(Scope<'db>),
    File(File<'db>),
}

impl<'db> AnySubject<'db> {
    /// Where a message about it belongs.
    pub(crate) fn location(self) -> Option<Location<'db>> {
        match self {
            Self::Body(body) => body.symbol().map_or(Some(body.location()), Symbol::location),
            Self::Symbol(symbol) => symbol.location(),
            Self::Scope(scope) => Some(scope.location()),
            Self::File(_) => None,
        }
    }
}

#[doc(hidden)]
#[allow(unreachable_pub, reason = "a public trait names it")]
pub trait Listed<'db>: Sized {
    fn all_in(file: File<'db>) -> Vec<AnySubject<'db>>;

    /// `None` for a subject of another kind.
    fn from_any(subject: AnySubject<'db>) -> Option<Self>;
}

macro_rules! listed {
    ($($handle:ident => $all:expr),*) => {$(
        impl<'db> Listed<'db> for $handle<'db> {
            fn all_in(file: File<'db>) -> Vec<AnySubject<'db>> {
                $all(file).into_iter().map(AnySubject::$handle).collect()
            }

            fn from_any(subject: AnySubject<'db>) -> Option<Self> {
                if let AnySubject::$handle(it) = subject { Some(it) } else { None }
            }
        }
    )*};
}

listed!(Body => File::bodies, Symbol => File::symbols, Scope => File::scopes, File => Some);
