//! The front ends that come with the library. Each has a cargo feature of its name.

use crate::FrontEnd;

/// The front ends that this build of the library has.
pub fn front_ends() -> Vec<Box<dyn FrontEnd>> {
    vec![
        #[cfg(feature = "micro")]
        Box::new(scopewell_lang_micro::Micro),
        #[cfg(feature = "yarrgh")]
        Box::new(scopewell_lang_yarrgh::Yarrgh),
        #[cfg(feature = "wig")]
        Box::new(scopewell_lang_wig::Wig),
        #[cfg(feature = "simple-c")]
        Box::new(scopewell_lang_simple_c::SimpleC),
        #[cfg(feature = "jzero")]
        Box::new(scopewell_lang_java::Jzero),
        #[cfg(feature = "java")]
        Box::new(scopewell_lang_java::Java),
        #[cfg(feature = "c")]
        Box::new(scopewell_lang_c::C),
    ]
}

/// The tags of each language's own constructs, for a `match` on a
/// [`NodeKind::Extension`](crate::NodeKind::Extension). Jzero's one, `null`, is Java's.
pub mod tags {
    #[cfg(feature = "c")]
    pub use scopewell_lang_c::tag as c;
    #[cfg(any(feature = "java", feature = "jzero"))]
    pub use scopewell_lang_java::tag as java;
    #[cfg(feature = "wig")]
    pub use scopewell_lang_wig::tag as wig;
}

/// The codes of each language's own errors. Those that several languages have are constants of
/// [`Code`](crate::Code).
pub mod codes {
    #[cfg(feature = "c")]
    pub use scopewell_lang_c::code as c;
    #[cfg(feature = "java")]
    pub use scopewell_lang_java::code as java;
}
