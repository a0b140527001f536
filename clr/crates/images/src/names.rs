//! Types and members as they are named outside a process: by module and metadata row, in place of ids.

use clr_lite_loader::{ModuleId, TypeLocation};
use clr_lite_metadata::{self as metadata, MethodDefId, TypeDefId};
use clr_lite_types::{FieldId, Implementation, MethodId, TypeId, TypeKind};

use crate::codec::{Codec, Reader, Writer};

// A type starts with one of these, or with `TYPE_TAGS` plus its place among those already spelled out.
const NAMED: u32 = 0;
const VECTOR: u32 = 1;
const ARRAY: u32 = 2;
const POINTER: u32 = 3;
const BY_REF: u32 = 4;
const SHARED: u32 = 5;
const DEFINITION: u32 = 6;
const TYPE_TAGS: u32 = 7;

// And likewise a method.
const DEFINED: u32 = 0;
const OF_ARRAY: u32 = 1;
const METHOD_TAGS: u32 = 2;

impl Writer<'_> {
    fn put(&mut self, value: impl Codec) -> Option<&mut Self> {
        value.write(self).map(|()| self)
    }

    fn put_all(&mut self, types: &[TypeId]) -> Option<&mut Self> {
        types.iter().try_fold(self.put(types.len() as u32)?, |writer, &ty| writer.put(ty))
    }
}

impl Reader<'_> {
    fn get<T: Codec>(&mut self) -> Option<T> {
        T::read(self)
    }
}

impl Codec for ModuleId {
    fn write(&self, writer: &mut Writer) -> Option<()> {
        (writer.scope.modules.iter().position(|module| module == self)? as u32).write(writer)
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.scope.modules.get(reader.get::<u32>()? as usize).copied()
    }
}

impl Codec for TypeId {
    fn write(&self, writer: &mut Writer) -> Option<()> {
        if let Some(place) = writer.mentioned.types.iter().position(|ty| ty == self) {
            return (TYPE_TAGS + place as u32).write(writer);
        }
        let types = writer.scope.types;
        match types.kind(*self) {
            TypeKind::Named { .. } if types.generic_definition(*self) == *self => {
                let TypeLocation { module, row } = types.location(*self)?;
                writer.put(DEFINITION)?.put(module)?.put(row.0)
            }
            TypeKind::Named { arguments, .. } => {
                let TypeLocation { module, row } = types.location(*self)?;
                writer.put(NAMED)?.put(module)?.put(row.0)?.put_all(arguments)
            }
            &TypeKind::Vector(element) => writer.put(VECTOR)?.put(element),
            &TypeKind::Array { element, rank } => writer.put(ARRAY)?.put(element)?.put(rank),
            &TypeKind::Pointer(target) => writer.put(POINTER)?.put(target),
            &TypeKind::ByRef(target) => writer.put(BY_REF)?.put(target),
            &TypeKind::Shared(index) => writer.put(SHARED)?.put(index),
            TypeKind::FunctionPointer(_) | TypeKind::Parameter { .. } => None,
        }?;
        writer.mentioned.types.push(*self);
        Some(())
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let types = reader.scope.types;
        let ty = match reader.get()? {
            NAMED => {
                let location = TypeLocation { module: reader.get()?, row: TypeDefId(reader.get()?) };
                types.type_with(location, reader.get::<Vec<_>>()?.into()).ok()?
            }
            DEFINITION => types.type_at(TypeLocation { module: reader.get()?, row: TypeDefId(reader.get()?) }).ok()?,
            VECTOR => types.vector_of(reader.get()?),
            ARRAY => types.array_of(reader.get()?, reader.get()?),
            POINTER => types.pointer_to(reader.get()?),
            BY_REF => types.byref_to(reader.get()?),
            SHARED => {
                let index: u32 = reader.get()?;
                reader.arguments.get(index as usize).copied().unwrap_or_else(|| types.placeholder(index))
            }
            tag => return reader.mentioned.types.get((tag - TYPE_TAGS) as usize).copied(),
        };
        reader.mentioned.types.push(ty);
        Some(ty)
    }
}

impl Codec for MethodId {
    fn write(&self, writer: &mut Writer) -> Option<()> {
        if let Some(place) = writer.mentioned.methods.iter().position(|method| method == self) {
            return (METHOD_TAGS + place as u32).write(writer);
        }
        let types = writer.scope.types;
        let owner = types.method_owner(*self);
        match types.method_row(*self) {
            Some(row) => writer.put(DEFINED)?.put(owner)?.put(row.0)?.put_all(types.method_arguments(*self)),
            None => match types.implementation(*self) {
                Implementation::Array(kind) => writer.put(OF_ARRAY)?.put(owner)?.put(kind),
                _ => None,
            },
        }?;
        writer.mentioned.methods.push(*self);
        Some(())
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let types = reader.scope.types;
        let method = match reader.get()? {
            DEFINED => types.method_with(reader.get()?, MethodDefId(reader.get()?), reader.get::<Vec<_>>()?.into()),
            OF_ARRAY => types.array_method_of(reader.get()?, reader.get()?),
            tag => return reader.mentioned.methods.get((tag - METHOD_TAGS) as usize).copied(),
        };
        reader.mentioned.methods.push(method);
        Some(method)
    }
}

impl Codec for FieldId {
    fn write(&self, writer: &mut Writer) -> Option<()> {
        let types = writer.scope.types;
        writer.put(types.field_owner(*self))?.put(types.field_token(*self).row()).map(drop)
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some(reader.scope.types.field_of(reader.get()?, metadata::FieldId(reader.get()?)))
    }
}
