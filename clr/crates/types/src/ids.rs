//! The handles that stand for types and members. They mean something only to the type system that gave them out.

macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct $id(u32);

        impl $id {
            /// Ids are dense, so they can index a table and pass through managed code.
            pub fn index(self) -> usize {
                self.0 as usize
            }

            pub fn from_index(index: usize) -> Self {
                Self(index as u32)
            }
        }
    )*};
}

ids! {
    /// An exact type: two ids are equal exactly when the types are.
    TypeId;
    /// An exact method: its declaring type and its own type arguments are part of it.
    MethodId;
    /// A field of an exact type.
    FieldId;
    /// A TypeDef row of some module, which all instantiations of a generic type share.
    DefinitionId;
}
