//! Access flags (JVMS 4.1, 4.5, 4.6 and 4.7.6).

/// The modifiers of a class, a field or a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flags(pub(crate) u16);

impl Flags {
    /// Whether it is `public`.
    pub fn is_public(self) -> bool {
        self.has(0x0001)
    }

    /// Whether it is `private`.
    pub fn is_private(self) -> bool {
        self.has(0x0002)
    }

    /// Whether it is `protected`.
    pub fn is_protected(self) -> bool {
        self.has(0x0004)
    }

    /// Whether it is `static`.
    pub fn is_static(self) -> bool {
        self.has(0x0008)
    }

    /// Whether it is `final`.
    pub fn is_final(self) -> bool {
        self.has(0x0010)
    }

    /// Whether it is a method of variable arity. Ask only of a method: a `transient` field has the same bit.
    pub fn is_varargs(self) -> bool {
        self.has(0x0080)
    }

    /// Whether it is `synchronized`. Ask only of a method: a class has the same bit for another purpose.
    pub fn is_synchronized(self) -> bool {
        self.has(0x0020)
    }

    /// Whether it is `volatile`. Ask only of a field: a bridge method has the same bit.
    pub fn is_volatile(self) -> bool {
        self.has(0x0040)
    }

    /// Whether it is `transient`. Ask only of a field.
    pub fn is_transient(self) -> bool {
        self.has(0x0080)
    }

    /// Whether it is `native`.
    pub fn is_native(self) -> bool {
        self.has(0x0100)
    }

    /// Whether it is `strictfp`, which only files from before Java 17 record.
    pub fn is_strict(self) -> bool {
        self.has(0x0800)
    }

    /// Whether it is an annotation interface.
    pub fn is_annotation(self) -> bool {
        self.has(0x2000)
    }

    /// Whether it is an interface or an annotation interface.
    pub fn is_interface(self) -> bool {
        self.has(0x0200)
    }

    /// Whether it is `abstract`.
    pub fn is_abstract(self) -> bool {
        self.has(0x0400)
    }

    /// Whether it is an enum class or an enum constant.
    pub fn is_enum(self) -> bool {
        self.has(0x4000)
    }

    pub(crate) fn is_synthetic(self) -> bool {
        self.has(0x1000)
    }

    fn has(self, bit: u16) -> bool {
        self.0 & bit != 0
    }
}
