//! Which types and signatures C can be given as they are. The JIT calls those directly; std-lib converts the rest.

use clr_lite_metadata::{FieldMarshalRow, ImplMapRow, MethodImplFlags, PInvokeFlags, Table, Token, TypeFlags};

use crate::{FieldId, KnownType, MethodId, Representation, Result, Scalar, Signature, TypeId, TypeKind, TypeSystem};

/// The library from which a program imports the functions of the host that embeds it.
const HOST_LIBRARY: &str = "__Host";

/// The native types (ECMA-335 II.23.4) in which a `char` keeps both its bytes.
const WIDE_CHARACTERS: [u8; 2] = [0x05, 0x06];

/// Whether values are converted on their way to C, which `[assembly: DisableRuntimeMarshalling]` turns off.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Marshalling {
    Enabled,
    Disabled,
}

#[derive(Clone, Copy, Debug)]
pub struct PlatformImport<'a> {
    pub library: &'a str,
    pub entry_point: &'a str,
    pub flags: PInvokeFlags,
}

impl PlatformImport<'_> {
    pub fn is_from_host(&self) -> bool {
        self.library == HOST_LIBRARY
    }

    pub fn sets_last_error(&self) -> bool {
        self.flags.contains(PInvokeFlags::SUPPORTS_LAST_ERROR)
    }
}

impl TypeSystem {
    pub fn platform_import(&self, method: MethodId) -> Result<PlatformImport<'_>> {
        let module = self.method_module(method);
        let image = self.image(module);
        let row = self.method_row(method).and_then(|row| image.first_owned::<ImplMapRow>(row));
        let missing = || format!("it does not say where '{}' is imported from", self.display_method(method));
        let row = row.ok_or_else(|| self.damaged(module, missing()))?;
        let name = Some(&image[row.import_name]).filter(|name| !name.is_empty());
        Ok(PlatformImport {
            library: &image[image.row(row.import_scope).name],
            entry_point: name.unwrap_or(self.method_name(method)),
            flags: row.flags,
        })
    }

    pub fn is_unmanaged_callers_only(&self, method: MethodId) -> bool {
        self.has_interop_attribute(method, "UnmanagedCallersOnlyAttribute")
    }

    pub fn suppresses_gc_transition(&self, method: MethodId) -> bool {
        self.has_interop_attribute(method, "SuppressGCTransitionAttribute")
    }

    fn has_interop_attribute(&self, method: MethodId, name: &str) -> bool {
        let image = self.image(self.method_module(method));
        self.method_row(method).is_some_and(|row| image.has_attribute(row, "System.Runtime.InteropServices", name))
    }

    /// Whether the C function has the method's own result, and not an HRESULT in its place.
    pub fn preserves_signature(&self, method: MethodId) -> bool {
        let image = self.image(self.method_module(method));
        self.method_row(method).is_some_and(|row| image.row(row).impl_flags.contains(MethodImplFlags::PRESERVE_SIG))
    }

    pub fn is_com_interface(&self, ty: TypeId) -> bool {
        self.is_interface(ty) && self.type_flags(ty).contains(TypeFlags::IMPORT)
    }

    /// What holds for the calls that a method makes. std-lib's stubs, which are dynamic, have converted already.
    pub fn marshalling_in(&self, method: MethodId) -> Marshalling {
        let manifest = self.image(self.loader.assembly_of(self.method_module(method)));
        let (assembly, namespace) = (Token::new(Table::Assembly, 1), "System.Runtime.CompilerServices");
        let is_disabled = self.dynamic_method(method).is_some()
            || manifest.has_attribute(assembly, namespace, "DisableRuntimeMarshallingAttribute");
        if is_disabled { Marshalling::Disabled } else { Marshalling::Enabled }
    }

    /// Whether a `DllImport` method needs no stub from std-lib.
    pub fn is_direct_import(&self, method: MethodId) -> Result<bool> {
        let image = self.image(self.method_module(method));
        let mut parameters = self.method_row(method).into_iter().flat_map(|row| image.params_of(row));
        Ok(!self.platform_import(method)?.is_from_host()
            && self.preserves_signature(method)
            && parameters.all(|parameter| image.first_owned::<FieldMarshalRow>(parameter).is_none())
            && self.is_direct_signature(self.signature(method)?, self.marshalling_in(method))?)
    }

    /// Whether every value is passed as it is or by its address. A `bool` is: only its width differs in C.
    pub fn is_direct_signature(&self, signature: &Signature, marshalling: Marshalling) -> Result<bool> {
        let is_plain = |ty| -> Result<bool> {
            Ok(matches!(self.as_known(ty), Some(KnownType::Void | KnownType::Boolean))
                || self.is_blittable(ty, marshalling)?)
        };
        for &parameter in &signature.parameters {
            let is_direct = match *self.kind(parameter) {
                TypeKind::ByRef(target) | TypeKind::Vector(target) => self.is_blittable(target, marshalling)?,
                _ => is_plain(parameter)?,
            };
            if !is_direct {
                return Ok(false);
            }
        }
        is_plain(signature.result)
    }

    /// Whether C lays out a variable of the type as the runtime does.
    pub fn is_blittable(&self, ty: TypeId, marshalling: Marshalling) -> Result<bool> {
        match self.representation(ty) {
            Representation::Void | Representation::Scalar(Scalar::Reference | Scalar::ByRef) => Ok(false),
            Representation::Scalar(_) => Ok(marshalling == Marshalling::Disabled
                || !matches!(self.as_known(ty), Some(KnownType::Boolean | KnownType::Char))),
            Representation::Struct => {
                self.blittable_structs.get((ty, marshalling), || self.is_blittable_struct(ty, marshalling))
            }
        }
    }

    fn is_blittable_struct(&self, ty: TypeId, marshalling: Marshalling) -> Result<bool> {
        let is_ordered = self.type_flags(ty).intersects(TypeFlags::SEQUENTIAL_LAYOUT | TypeFlags::EXPLICIT_LAYOUT);
        // Having a layout also shows that the struct does not contain itself.
        if self.layout(ty)?.has_pointers() || !is_ordered {
            return Ok(false);
        }
        for field in self.instance_fields(ty)? {
            if !self.is_blittable(self.field_type(field)?, marshalling)? && !self.is_wide_character(field)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_wide_character(&self, field: FieldId) -> Result<bool> {
        let owner = self.field_owner(field);
        let image = self.image(self.type_module(owner));
        let is_wide = match image.first_owned::<FieldMarshalRow>(self.field_token(field)) {
            Some(row) => image[row.native_type].first().is_some_and(|native| WIDE_CHARACTERS.contains(native)),
            None => self.type_flags(owner).contains(TypeFlags::UNICODE_CLASS),
        };
        Ok(is_wide && self.as_known(self.field_type(field)?) == Some(KnownType::Char))
    }
}
