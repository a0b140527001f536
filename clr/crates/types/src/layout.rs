//! Sizes, offsets and the places of references, for variables and for objects. `placement` chooses the offsets.

use clr_lite_abi::object::{ALIGNMENT, HEADER_SIZE};
use clr_lite_metadata::{ClassLayoutRow, FieldLayoutRow, TypeFlags, TypeSig};

use crate::definitions::{Category, Definition};
use crate::placement::{self, Order};
use crate::{FieldId, KnownType, MAX_DEPTH, Result, TypeId, TypeKind, TypeSystem};

/// The largest struct or class, in bytes.
const MAX_SIZE: u64 = 1 << 27;
/// The most scalars that a struct is flattened into.
const MAX_SCALARS: usize = 16;

/// How a value is held. Enums are their underlying scalar; `bool` is `U8`, `char` is `U16`, pointers are `NativeUInt`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Representation {
    Void,
    Scalar(Scalar),
    Struct,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    NativeInt,
    NativeUInt,
    F32,
    F64,
    Reference,
    ByRef,
}

impl Scalar {
    pub fn size(self) -> u32 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
            Self::NativeInt | Self::NativeUInt | Self::Reference | Self::ByRef => size_of::<usize>() as u32,
        }
    }

    pub fn of(primitive: KnownType) -> Option<Self> {
        Some(match primitive {
            KnownType::SByte => Self::I8,
            KnownType::Byte | KnownType::Boolean => Self::U8,
            KnownType::Int16 => Self::I16,
            KnownType::UInt16 | KnownType::Char => Self::U16,
            KnownType::Int32 => Self::I32,
            KnownType::UInt32 => Self::U32,
            KnownType::Int64 => Self::I64,
            KnownType::UInt64 => Self::U64,
            KnownType::IntPtr => Self::NativeInt,
            KnownType::UIntPtr => Self::NativeUInt,
            KnownType::Single => Self::F32,
            KnownType::Double => Self::F64,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct ScalarField {
    pub offset: u32,
    pub scalar: Scalar,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub size: u32,
    pub alignment: u32,
    /// Offsets of the object references, ascending.
    pub references: Box<[u32]>,
    /// Offsets of the `ref` fields, ascending.
    pub byrefs: Box<[u32]>,
    /// The value flattened, ascending. `None` for classes, and where fields may overlap, leave declared space or are
    /// very many.
    pub scalars: Option<Box<[ScalarField]>>,
}

impl Layout {
    /// Whether it holds anything that the collector follows.
    pub fn has_pointers(&self) -> bool {
        !self.references.is_empty() || !self.byrefs.is_empty()
    }

    fn of_scalar(scalar: Scalar) -> Self {
        let at_start = |kind| if scalar == kind { Box::from([0]) } else { Box::default() };
        Self {
            size: scalar.size(),
            alignment: scalar.size(),
            references: at_start(Scalar::Reference),
            byrefs: at_start(Scalar::ByRef),
            scalars: Some(Box::new([ScalarField { offset: 0, scalar }])),
        }
    }

    pub(crate) fn of_bytes(size: u32) -> Self {
        Self { size, alignment: 1, references: Box::default(), byrefs: Box::default(), scalars: None }
    }

    /// The layout that holds each part at its offset.
    fn combine<'a>(size: u32, alignment: u32, parts: impl Iterator<Item = (u32, &'a Layout)> + Clone) -> Self {
        let gather = |offsets: fn(&Layout) -> &[u32]| {
            let mut all: Vec<_> =
                parts.clone().flat_map(|(at, part)| offsets(part).iter().map(move |offset| at + offset)).collect();
            all.sort_unstable();
            all.dedup();
            all.into()
        };
        Self {
            size,
            alignment,
            references: gather(|part| &part.references),
            byrefs: gather(|part| &part.byrefs),
            scalars: None,
        }
    }

    fn flatten<'a>(parts: impl Iterator<Item = (u32, &'a Layout)>) -> Option<Box<[ScalarField]>> {
        let mut scalars = Vec::new();
        for (at, part) in parts {
            scalars
                .extend(part.scalars.as_ref()?.iter().map(|field| ScalarField { offset: at + field.offset, ..*field }));
        }
        scalars.sort_by_key(|field| field.offset);
        (scalars.len() <= MAX_SCALARS).then(|| scalars.into())
    }
}

/// The instance fields of a struct, or of a class together with its base classes and the object's header.
pub(crate) struct InstanceLayout {
    /// A class's size is not rounded up, so that a derived class can use the rest of the last word.
    layout: Layout,
    /// Of the type's own instance fields, in the order of their rows.
    offsets: Box<[(FieldId, u32)]>,
}

impl TypeSystem {
    pub fn representation(&self, ty: TypeId) -> Representation {
        Representation::Scalar(match *self.kind(ty) {
            TypeKind::Named { definition, .. } => match self.definition(definition).category {
                Category::Void => return Representation::Void,
                Category::Struct => return Representation::Struct,
                Category::Primitive(scalar) | Category::Enum { scalar, .. } => scalar,
                Category::Class | Category::Interface | Category::Delegate => Scalar::Reference,
            },
            TypeKind::Pointer(_) | TypeKind::FunctionPointer(_) => Scalar::NativeUInt,
            TypeKind::ByRef(_) => Scalar::ByRef,
            TypeKind::Vector(_) | TypeKind::Array { .. } | TypeKind::Parameter { .. } | TypeKind::Shared(_) => {
                Scalar::Reference
            }
        })
    }

    /// Of a variable, field or element of this type: 8 bytes for a reference.
    pub fn layout(&self, ty: TypeId) -> Result<&Layout> {
        self.variable_layout(ty, 0)
    }

    /// Of an instance of a class or of a boxed value, header included; the size is a multiple of 8. Not for arrays.
    pub fn object_layout(&self, ty: TypeId) -> Result<&Layout> {
        let compute = || {
            let (at, content) = match self.is_reference_type(ty) {
                true => (0, &self.instance_layout(ty, 0)?.layout),
                false => (HEADER_SIZE as u32, self.layout(ty)?),
            };
            let size = (at + content.size).next_multiple_of(ALIGNMENT as u32);
            Ok(Box::new(Layout::combine(size, ALIGNMENT as u32, [(at, content)].into_iter())))
        };
        Ok(self.facts(ty).object_layout.get(compute)?)
    }

    /// From the start of the object (header included) for a class, from the start of the value for a value type.
    pub fn field_offset(&self, field: FieldId) -> Result<u32> {
        let owner = self.field_owner(field);
        let offsets = &self.instance_layout(owner, 0)?.offsets;
        let position =
            offsets.binary_search_by_key(&self.field_key(field).row, |&(field, _)| self.field_key(field).row);
        let not_instance = |_| self.invalid_type(owner, format!("its field '{}' is static", self.field_name(field)));
        Ok(offsets[position.map_err(not_instance)?].1)
    }

    fn variable_layout(&self, ty: TypeId, depth: u32) -> Result<&Layout> {
        let simple = match self.representation(ty) {
            Representation::Struct => return Ok(&self.instance_layout(ty, depth)?.layout),
            Representation::Scalar(scalar) => Some(scalar),
            Representation::Void => None,
        };
        Ok(self.facts(ty).layout.get(|| Ok(Box::new(simple.map_or_else(|| Layout::of_bytes(1), Layout::of_scalar))))?)
    }

    fn instance_layout(&self, ty: TypeId, depth: u32) -> Result<&InstanceLayout> {
        let compute = || {
            if depth > MAX_DEPTH {
                return Err(self.invalid_type(ty, "it contains itself, or structs nested too deeply"));
            }
            let header = Layout::of_bytes(if self.is_value_type(ty) { 0 } else { HEADER_SIZE as u32 });
            let inherited = match self.base_type(ty)? {
                Some(base) if !self.is_value_type(ty) => &self.instance_layout(base, depth + 1)?.layout,
                _ => &header,
            };
            let instance = match self.definition_facts(ty) {
                Some(definition) => self.lay_out(ty, definition, inherited, depth)?,
                None => InstanceLayout { layout: inherited.clone(), offsets: Box::default() },
            };
            self.loader.trace(|| format!("type {} ({} bytes)", self.display_type(ty), instance.layout.size));
            Ok(Box::new(instance))
        };
        Ok(self.facts(ty).instance.get(compute)?)
    }

    fn lay_out(&self, ty: TypeId, definition: &Definition, inherited: &Layout, depth: u32) -> Result<InstanceLayout> {
        let image = self.image(definition.module);
        let fields = self.instance_fields(ty)?;
        let parts = fields.iter().map(|&field| self.field_layout(field, depth)).collect::<Result<Vec<_>>>()?;
        let declared = image.first_owned::<ClassLayoutRow>(definition.row).unwrap_or_default();
        let order = self.field_order(ty, &fields, &parts, declared.packing_size.into())?;
        let placed =
            placement::place(&order, inherited.size.into(), &parts).map_err(|cause| self.invalid_type(ty, cause))?;

        let is_value = self.is_value_type(ty);
        let natural = if is_value { placed.struct_size(&order) } else { placed.end };
        let size = match declared.class_size {
            bytes if bytes == 0 || matches!(order, Order::Automatic) => natural,
            bytes => {
                let has_pointers = parts.iter().any(|part| part.layout.has_pointers());
                let unit = if has_pointers { ALIGNMENT as u64 } else { 1 };
                placed.end.max(u64::from(inherited.size) + u64::from(bytes)).next_multiple_of(unit)
            }
        };
        let repeats = self.inline_array_length(ty, definition, fields.len())?;
        if size * u64::from(repeats.unwrap_or(1)) > MAX_SIZE {
            return Err(self.invalid_type(ty, format!("it is larger than {MAX_SIZE} bytes")));
        }

        let own = placed.offsets.iter().zip(&parts).map(|(&offset, part)| (offset as u32, part.layout));
        let mut layout = Layout::combine(size as u32, placed.alignment, own.clone().chain([(0, inherited)]));
        if let Some(length) = repeats {
            let elements =
                (0..if layout.has_pointers() { length } else { 0 }).map(|index| (index * layout.size, &layout));
            layout = Layout::combine(layout.size * length, layout.alignment, elements);
        } else if is_value && size == natural && !matches!(order, Order::Explicit { .. }) {
            layout.scalars = Layout::flatten(own.clone());
        }
        Ok(InstanceLayout { layout, offsets: fields.into_iter().zip(own.map(|(offset, _)| offset)).collect() })
    }

    fn field_layout(&self, field: FieldId, depth: u32) -> Result<placement::Part<'_>> {
        let ty = match self.field_sig(field)?.unmodified() {
            // A reference is laid out without loading what it refers to.
            TypeSig::Named { is_value_type: false, .. } | TypeSig::Vector(_) | TypeSig::Array(..) => {
                self.known(KnownType::Object)
            }
            _ => self.field_type(field)?,
        };
        let (owner, representation) = (self.field_owner(field), self.representation(ty));
        let needs_stack = representation == Representation::Scalar(Scalar::ByRef) || self.is_byref_like(ty);
        if representation == Representation::Void || (needs_stack && !self.is_byref_like(owner)) {
            let (name, ty) = (self.field_name(field), self.display_type(ty));
            return Err(self.invalid_type(owner, format!("its field '{name}' cannot be of type '{ty}'")));
        }
        Ok(placement::Part {
            layout: self.variable_layout(ty, depth + 1)?,
            is_struct: representation == Representation::Struct,
        })
    }

    pub(crate) fn field_order(
        &self,
        ty: TypeId,
        fields: &[FieldId],
        parts: &[placement::Part<'_>],
        packing: u32,
    ) -> Result<Order> {
        let flags = self.type_flags(ty);
        if flags.contains(TypeFlags::EXPLICIT_LAYOUT) {
            let offset = |&field: &FieldId| {
                let row = self.image(self.type_module(ty)).first_owned::<FieldLayoutRow>(self.field_key(field).row);
                let missing = || self.invalid_type(ty, format!("its field '{}' has no offset", self.field_name(field)));
                row.map(|row| row.offset).ok_or_else(missing)
            };
            return Ok(Order::Explicit { packing, offsets: fields.iter().map(offset).collect::<Result<_>>()? });
        }
        // As on .NET, a type with references is never handed to native code as it is, so its order is not kept.
        let keeps_order =
            flags.contains(TypeFlags::SEQUENTIAL_LAYOUT) && parts.iter().all(|part| part.layout.references.is_empty());
        Ok(if keeps_order { Order::Sequential { packing } } else { Order::Automatic })
    }

    /// The element type and the length of an `[InlineArray]` struct.
    pub fn inline_array(&self, ty: TypeId) -> Result<Option<(TypeId, u32)>> {
        let (Some(definition), fields) = (self.definition_facts(ty), self.instance_fields(ty)?) else {
            return Ok(None);
        };
        let length = self.inline_array_length(ty, definition, fields.len())?;
        length.map(|length| Ok((self.field_type(fields[0])?, length))).transpose()
    }

    /// How many times `[InlineArray]` repeats a struct's one field.
    pub(crate) fn inline_array_length(
        &self,
        ty: TypeId,
        definition: &Definition,
        field_count: usize,
    ) -> Result<Option<u32>> {
        if definition.category != Category::Struct {
            return Ok(None);
        }
        let image = self.image(definition.module);
        let mut attributes =
            image.attributes_named(definition.row, "System.Runtime.CompilerServices", "InlineArrayAttribute");
        let Some(attribute) = attributes.next() else { return Ok(None) };
        match image[attribute.value] {
            [1, 0, a, b, c, d, ..] if field_count == 1 && i32::from_le_bytes([a, b, c, d]) > 0 => {
                Ok(Some(u32::from_le_bytes([a, b, c, d])))
            }
            _ => Err(self.invalid_type(ty, "an inline array needs exactly one field and a positive length")),
        }
    }
}
