//! Sizes, offsets and the places of references, for variables and for objects. `placement` chooses the offsets.

use clr_lite_abi::object::{ALIGNMENT, HEADER_SIZE};
use clr_lite_loader::ModuleId;
use clr_lite_metadata::{ClassLayoutRow, FieldLayoutRow, TypeFlags, TypeSig};

use crate::definitions::Definition;
use crate::placement::{self, Order};
use crate::{FieldId, KnownType, MAX_DEPTH, Representation, Result, Scalar, TypeId, TypeSystem};

/// The largest struct or class, in bytes.
const MAX_SIZE: u64 = 1 << 27;
/// The most scalars that a struct is flattened into.
const MAX_SCALARS: usize = 16;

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
    /// How many levels of structs and base classes it has.
    depth: u32,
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
            depth: 0,
        }
    }

    fn of_bytes(size: u32) -> Self {
        Self { size, alignment: 1, references: Box::default(), byrefs: Box::default(), scalars: None, depth: 0 }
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
            depth: parts.map(|(_, part)| part.depth + 1).max().unwrap_or(0),
        }
    }

    /// The layout of `length` values of this one, end to end.
    fn repeat(&self, length: u32) -> Self {
        let with_pointers = if self.has_pointers() { length } else { 0 };
        let elements = (0..with_pointers).map(|index| (index * self.size, self));
        Self { depth: self.depth, ..Self::combine(self.size * length, self.alignment, elements) }
    }

    fn flatten<'a>(parts: impl Iterator<Item = (u32, &'a Layout)>) -> Option<Box<[ScalarField]>> {
        let mut scalars = Vec::new();
        for (at, part) in parts {
            let inner = part.scalars.as_ref()?;
            scalars.extend(inner.iter().map(|field| ScalarField { offset: at + field.offset, ..*field }));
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
    /// Of a variable, field or element of this type: 8 bytes for a reference.
    pub fn layout(&self, ty: TypeId) -> Result<&Layout> {
        self.variable_layout(ty, 0)
    }

    /// Of an instance of a class or of a boxed value, header included; the size is a multiple of 8. Not for arrays.
    pub fn object_layout(&self, ty: TypeId) -> Result<&Layout> {
        let compute = || {
            let (at, content) = if self.is_reference_type(ty) {
                (0, &self.instance_layout(ty, 0)?.layout)
            } else {
                (HEADER_SIZE as u32, self.layout(ty)?)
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
            let too_deep = || Err(self.invalid_type(ty, "it contains itself, or structs nested too deeply"));
            if depth > MAX_DEPTH {
                return too_deep();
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
            // The recursion alone does not count the levels that were laid out before.
            if instance.layout.depth > MAX_DEPTH {
                return too_deep();
            }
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
        let repeats = self.inline_array_length(ty, fields.len())?;
        if size.saturating_mul(repeats.unwrap_or(1).into()) > MAX_SIZE {
            return Err(self.invalid_type(ty, format!("it is larger than {MAX_SIZE} bytes")));
        }

        let own = placed.offsets.iter().zip(&parts).map(|(&offset, part)| (offset as u32, part.layout));
        let mut layout =
            Layout::combine(size as u32, self.alignment_of(ty, &placed), own.clone().chain([(0, inherited)]));
        if let Some(length) = repeats {
            layout = layout.repeat(length);
        } else if is_value && size == natural && !matches!(order, Order::Explicit { .. }) {
            layout.scalars = Layout::flatten(own.clone());
        }
        Ok(InstanceLayout { layout, offsets: fields.into_iter().zip(own.map(|(offset, _)| offset)).collect() })
    }

    /// The 128-bit integers are two words in std-lib, but are aligned as C aligns its own. The heap aligns no object so
    /// well, so only offsets and sizes can rely on it.
    fn alignment_of(&self, ty: TypeId, fields: &placement::Placement) -> u32 {
        let may_be_wide = fields.end == size_of::<i128>() as u64 && self.type_module(ty) == ModuleId::CORE;
        let is_wide = may_be_wide && matches!(self.definition_name(ty), ("System", "Int128" | "UInt128"));
        if is_wide { align_of::<i128>() as u32 } else { fields.alignment }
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

    fn field_order(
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
}
