//! The declaration of every table. Each gives a [`Table`], a [`Handle`], an id type and a row type.

use super::{BlobId, Cell, CodedIndex, Column, ColumnKind, GuidId, RawRow, Row, RowId, Rva, StringId, Token};
use crate::flags::*;

/// A column is `name: Type`, `name: [Id]` for the start of a run of rows, or `name: (CodedIndex)`, held as a token.
macro_rules! column {
    (type [$id:ident]) => {
        $id
    };
    (type ($coded:ident)) => {
        Token
    };
    (type $cell:ident) => {
        $cell
    };
    (kind [$id:ident]) => {
        ColumnKind::List($id::TABLE)
    };
    (kind ($coded:ident)) => {
        ColumnKind::Coded(CodedIndex::$coded)
    };
    (kind $cell:ident) => {
        <$cell as Cell>::KIND
    };
    (read ($coded:ident), $raw:expr) => {
        Token($raw)
    };
    (read $other:tt, $raw:expr) => {
        Cell::from_raw($raw)
    };
    (write ($coded:ident), $value:expr) => {
        $value.0
    };
    (write $other:tt, $value:expr) => {
        Cell::to_raw($value)
    };
}

macro_rules! tables {
    ($($number:literal $table:ident $id:ident $row:ident $(by $key:ident)? { $($column:ident: $cell:tt),* })*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Table {
            $($table = $number,)*
        }

        impl Table {
            pub const COUNT: usize = [$($number),*].len();
            /// Indexed by table number.
            pub const ALL: [Table; Self::COUNT] = [$(Self::$table),*];

            #[inline]
            pub const fn columns(self) -> &'static [Column] {
                match self {
                    $(Self::$table => const { &[$(Column { name: stringify!($column), kind: column!(kind $cell) }),*] },)*
                }
            }

            /// The column that says whom a row belongs to, by which the table is sorted and searched.
            pub fn key_column(self) -> Option<usize> {
                match self {
                    $($(Self::$table => self.columns().iter().position(|column| column.name == stringify!($key)),)?)*
                    _ => None,
                }
            }
        }

        /// A [`Token`] in a form to match on.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Handle {
            $($table($id),)*
            /// No row, or no table.
            Nil,
        }

        impl Token {
            #[inline]
            pub fn handle(self) -> Handle {
                match (self.0 >> 24, self.row()) {
                    (_, 0) => Handle::Nil,
                    $(($number, row) => Handle::$table($id(row)),)*
                    _ => Handle::Nil,
                }
            }
        }

        $(
            #[doc = concat!("The number of a row of the ", stringify!($table), " table, counted from 1.")]
            #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
            pub struct $id(pub u32);

            impl $id {
                pub const fn token(self) -> Token {
                    Token::new(Table::$table, self.0)
                }

                /// The row's position counted from 0, for tables of one's own.
                pub const fn index(self) -> usize {
                    (self.0 as usize).wrapping_sub(1)
                }
            }

            impl From<$id> for Token {
                fn from(id: $id) -> Token {
                    id.token()
                }
            }

            impl RowId for $id {
                type Row = $row;
                const TABLE: Table = Table::$table;

                fn from_number(number: u32) -> Self {
                    Self(number)
                }

                fn number(self) -> u32 {
                    self.0
                }
            }

            impl Cell for $id {
                const KIND: ColumnKind = ColumnKind::Row(Table::$table);

                fn from_raw(raw: u32) -> Self {
                    Self(raw)
                }

                fn to_raw(self) -> u32 {
                    self.0
                }
            }

            #[doc = concat!("A row of the ", stringify!($table), " table.")]
            #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
            pub struct $row {
                $(pub $column: column!(type $cell),)*
            }

            impl Row for $row {
                type Id = $id;

                #[inline]
                fn from_raw(raw: &RawRow) -> Self {
                    let [$($column,)* ..] = *raw;
                    Self { $($column: column!(read $cell, $column),)* }
                }

                fn to_raw(self) -> RawRow {
                    let cells: &[u32] = &[$(column!(write $cell, self.$column)),*];
                    std::array::from_fn(|index| cells.get(index).copied().unwrap_or(0))
                }
            }
        )*
    };
}

tables! {
    0x00 Module ModuleId ModuleRow { generation: u16, name: StringId, mvid: GuidId, enc_id: GuidId, enc_base_id: GuidId }
    0x01 TypeRef TypeRefId TypeRefRow { scope: (ResolutionScope), name: StringId, namespace: StringId }
    0x02 TypeDef TypeDefId TypeDefRow {
        flags: TypeFlags, name: StringId, namespace: StringId, extends: (TypeDefOrRef),
        field_list: [FieldId], method_list: [MethodDefId]
    }
    0x03 FieldPtr FieldPtrId FieldPtrRow { field: FieldId }
    0x04 Field FieldId FieldRow { flags: FieldFlags, name: StringId, signature: BlobId }
    0x05 MethodPtr MethodPtrId MethodPtrRow { method: MethodDefId }
    0x06 MethodDef MethodDefId MethodDefRow {
        rva: Rva, impl_flags: MethodImplFlags, flags: MethodFlags, name: StringId, signature: BlobId,
        param_list: [ParamId]
    }
    0x07 ParamPtr ParamPtrId ParamPtrRow { param: ParamId }
    0x08 Param ParamId ParamRow { flags: ParamFlags, sequence: u16, name: StringId }
    0x09 InterfaceImpl InterfaceImplId InterfaceImplRow by class { class: TypeDefId, interface: (TypeDefOrRef) }
    0x0a MemberRef MemberRefId MemberRefRow { parent: (MemberRefParent), name: StringId, signature: BlobId }
    0x0b Constant ConstantId ConstantRow by parent { element_type: u16, parent: (HasConstant), value: BlobId }
    0x0c CustomAttribute CustomAttributeId CustomAttributeRow by parent {
        parent: (HasCustomAttribute), constructor: (CustomAttributeType), value: BlobId
    }
    0x0d FieldMarshal FieldMarshalId FieldMarshalRow by parent { parent: (HasFieldMarshal), native_type: BlobId }
    0x0e DeclSecurity DeclSecurityId DeclSecurityRow by parent {
        action: u16, parent: (HasDeclSecurity), permission_set: BlobId
    }
    0x0f ClassLayout ClassLayoutId ClassLayoutRow by parent { packing_size: u16, class_size: u32, parent: TypeDefId }
    0x10 FieldLayout FieldLayoutId FieldLayoutRow by field { offset: u32, field: FieldId }
    0x11 StandAloneSig StandAloneSigId StandAloneSigRow { signature: BlobId }
    0x12 EventMap EventMapId EventMapRow by parent { parent: TypeDefId, event_list: [EventId] }
    0x13 EventPtr EventPtrId EventPtrRow { event: EventId }
    0x14 Event EventId EventRow { flags: AssociationFlags, name: StringId, event_type: (TypeDefOrRef) }
    0x15 PropertyMap PropertyMapId PropertyMapRow by parent { parent: TypeDefId, property_list: [PropertyId] }
    0x16 PropertyPtr PropertyPtrId PropertyPtrRow { property: PropertyId }
    0x17 Property PropertyId PropertyRow { flags: AssociationFlags, name: StringId, signature: BlobId }
    0x18 MethodSemantics MethodSemanticsId MethodSemanticsRow by association {
        semantics: SemanticsFlags, method: MethodDefId, association: (HasSemantics)
    }
    0x19 MethodImpl MethodImplId MethodImplRow by class {
        class: TypeDefId, body: (MethodDefOrRef), declaration: (MethodDefOrRef)
    }
    0x1a ModuleRef ModuleRefId ModuleRefRow { name: StringId }
    0x1b TypeSpec TypeSpecId TypeSpecRow { signature: BlobId }
    0x1c ImplMap ImplMapId ImplMapRow by member {
        flags: PInvokeFlags, member: (MemberForwarded), import_name: StringId, import_scope: ModuleRefId
    }
    0x1d FieldRva FieldRvaId FieldRvaRow by field { rva: Rva, field: FieldId }
    0x1e EncLog EncLogId EncLogRow { token: u32, function: u32 }
    0x1f EncMap EncMapId EncMapRow { token: u32 }
    0x20 Assembly AssemblyId AssemblyRow {
        hash_algorithm: u32, major: u16, minor: u16, build: u16, revision: u16, flags: AssemblyFlags,
        public_key: BlobId, name: StringId, culture: StringId
    }
    0x21 AssemblyProcessor AssemblyProcessorId AssemblyProcessorRow { processor: u32 }
    0x22 AssemblyOs AssemblyOsId AssemblyOsRow { platform: u32, major: u32, minor: u32 }
    0x23 AssemblyRef AssemblyRefId AssemblyRefRow {
        major: u16, minor: u16, build: u16, revision: u16, flags: AssemblyFlags, public_key_or_token: BlobId,
        name: StringId, culture: StringId, hash: BlobId
    }
    0x24 AssemblyRefProcessor AssemblyRefProcessorId AssemblyRefProcessorRow { processor: u32, assembly: AssemblyRefId }
    0x25 AssemblyRefOs AssemblyRefOsId AssemblyRefOsRow { platform: u32, major: u32, minor: u32, assembly: AssemblyRefId }
    0x26 File FileId FileRow { flags: FileFlags, name: StringId, hash: BlobId }
    0x27 ExportedType ExportedTypeId ExportedTypeRow {
        flags: TypeFlags, type_def_hint: u32, name: StringId, namespace: StringId, implementation: (Implementation)
    }
    0x28 ManifestResource ManifestResourceId ManifestResourceRow {
        offset: u32, flags: ResourceFlags, name: StringId, implementation: (Implementation)
    }
    0x29 NestedClass NestedClassId NestedClassRow by nested { nested: TypeDefId, enclosing: TypeDefId }
    0x2a GenericParam GenericParamId GenericParamRow by owner {
        number: u16, flags: GenericParamFlags, owner: (TypeOrMethodDef), name: StringId
    }
    0x2b MethodSpec MethodSpecId MethodSpecRow { method: (MethodDefOrRef), instantiation: BlobId }
    0x2c GenericParamConstraint GenericParamConstraintId GenericParamConstraintRow by owner {
        owner: GenericParamId, constraint: (TypeDefOrRef)
    }
    0x2d Reserved2d Reserved2dId Reserved2dRow {}
    0x2e Reserved2e Reserved2eId Reserved2eRow {}
    0x2f Reserved2f Reserved2fId Reserved2fRow {}
    // The rest are only in portable PDBs.
    0x30 Document DocumentId DocumentRow { name: BlobId, hash_algorithm: GuidId, hash: BlobId, language: GuidId }
    0x31 MethodDebugInformation MethodDebugInformationId MethodDebugInformationRow {
        document: DocumentId, sequence_points: BlobId
    }
    0x32 LocalScope LocalScopeId LocalScopeRow by method {
        method: MethodDefId, import_scope: ImportScopeId, variable_list: [LocalVariableId],
        constant_list: [LocalConstantId], start_offset: u32, length: u32
    }
    0x33 LocalVariable LocalVariableId LocalVariableRow { attributes: u16, index: u16, name: StringId }
    0x34 LocalConstant LocalConstantId LocalConstantRow { name: StringId, signature: BlobId }
    0x35 ImportScope ImportScopeId ImportScopeRow { parent: ImportScopeId, imports: BlobId }
    0x36 StateMachineMethod StateMachineMethodId StateMachineMethodRow by move_next {
        move_next: MethodDefId, kickoff: MethodDefId
    }
    0x37 CustomDebugInformation CustomDebugInformationId CustomDebugInformationRow by parent {
        parent: (HasCustomDebugInformation), kind: GuidId, value: BlobId
    }
}
