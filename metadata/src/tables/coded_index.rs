//! Coded indexes (ECMA-335 II.24.2.6): columns that name a row of one of several tables, with a tag in the low bits.

use super::{Table, Token};

macro_rules! coded_indexes {
    (@tag _) => { None };
    (@tag $table:ident) => { Some(Table::$table) };
    ($($name:ident: [$($table:tt)*];)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum CodedIndex {
            $($name,)*
        }

        impl CodedIndex {
            /// The table of each tag; some tags are reserved.
            pub const fn tables(self) -> &'static [Option<Table>] {
                match self {
                    $(Self::$name => &[$(coded_indexes!(@tag $table)),*],)*
                }
            }
        }
    };
}

coded_indexes! {
    TypeDefOrRef: [TypeDef TypeRef TypeSpec];
    HasConstant: [Field Param Property];
    HasCustomAttribute: [
        MethodDef Field TypeRef TypeDef Param InterfaceImpl MemberRef Module DeclSecurity Property Event StandAloneSig
        ModuleRef TypeSpec Assembly AssemblyRef File ExportedType ManifestResource GenericParam GenericParamConstraint
        MethodSpec
    ];
    HasFieldMarshal: [Field Param];
    HasDeclSecurity: [TypeDef MethodDef Assembly];
    MemberRefParent: [TypeDef TypeRef ModuleRef MethodDef TypeSpec];
    HasSemantics: [Event Property];
    MethodDefOrRef: [MethodDef MemberRef];
    MemberForwarded: [Field MethodDef];
    Implementation: [File AssemblyRef ExportedType];
    CustomAttributeType: [_ _ MethodDef MemberRef _];
    ResolutionScope: [Module ModuleRef AssemblyRef TypeRef];
    TypeOrMethodDef: [TypeDef MethodDef];
    HasCustomDebugInformation: [
        MethodDef Field TypeRef TypeDef Param InterfaceImpl MemberRef Module DeclSecurity Property Event StandAloneSig
        ModuleRef TypeSpec Assembly AssemblyRef File ExportedType ManifestResource GenericParam GenericParamConstraint
        MethodSpec Document LocalScope LocalVariable LocalConstant ImportScope
    ];
}

impl CodedIndex {
    pub const fn tag_bits(self) -> u32 {
        self.tables().len().next_power_of_two().trailing_zeros()
    }

    /// `None` for a reserved tag, or a row number that no table can have.
    #[inline]
    pub fn decode(self, value: u32) -> Option<Token> {
        let (tag, row) = (value & ((1 << self.tag_bits()) - 1), value >> self.tag_bits());
        match row {
            0 => Some(Token::NIL),
            1..=Token::MAX_ROW => Some(Token::new((*self.tables().get(tag as usize)?)?, row)),
            _ => None,
        }
    }

    /// `None` if this kind of column cannot name the token's table.
    pub fn encode(self, token: Token) -> Option<u32> {
        if token.is_nil() {
            return Some(0);
        }
        let table = Some(token.table()?);
        let tag = self.tables().iter().position(|&candidate| candidate == table)?;
        Some(token.row() << self.tag_bits() | tag as u32)
    }
}
