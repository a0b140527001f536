//! What `[DllImport]` and `[MarshalAs]` stand for (ECMA-335 II.22.22 and II.23.4).

use clr_lite_metadata::{FieldMarshalRow, ImplMapRow, MethodDefId, PInvokeFlags, Sink, Token};
use clr_lite_symbols::{Attribute, AttributeValue, Constant, MethodId, Modifiers, Symbol, Symbols};

use super::Writer;
use super::attributes::{Pseudo, integer, is_named};

/// The members of `UnmanagedType` that take further arguments.
mod native {
    pub const BY_VAL_STRING: u32 = 0x17;
    pub const UNKNOWN: u32 = 0x19;
    pub const DISPATCH: u32 = 0x1a;
    pub const INTERFACE: u32 = 0x1c;
    pub const SAFE_ARRAY: u32 = 0x1d;
    pub const BY_VAL_ARRAY: u32 = 0x1e;
    pub const ARRAY: u32 = 0x2a;
    pub const CUSTOM: u32 = 0x2c;
    /// In place of an array's element type: whatever suits the managed one.
    pub const UNSPECIFIED: u32 = 0x50;
}

/// `StringMarshalling.Utf16`
const UTF16_STRINGS: i128 = 2;

/// Options of an import that have one bit for true and another for false.
const TWO_WAY_OPTIONS: [(&str, u16, u16); 2] =
    [("BestFitMapping", 0x10, 0x20), ("ThrowOnUnmappableChar", 0x1000, 0x2000)];

fn import_flags(symbols: &Symbols, import: &Attribute) -> PInvokeFlags {
    let option = |name| integer(import.named(symbols.name(name)));
    // `CharSet` counts from `None` at 1, and `CallingConvention` from `Winapi` at 1, in the order of their flags.
    let char_set = option("StringMarshalling").is_none().then(|| integer(symbols.character_set(Some(import))));
    let char_set = char_set.flatten().unwrap_or(1).clamp(1, 4) - 1;
    let convention = option("CallingConvention").unwrap_or(1).clamp(1, 5);
    let mut bits = (char_set << 1 | convention << 8) as u16;
    for (name, enabled, disabled) in TWO_WAY_OPTIONS {
        bits |= option(name).map_or(0, |value| if value == 0 { disabled } else { enabled });
    }
    let mut flags = PInvokeFlags::from_bits_retain(bits);
    if option("StringMarshalling") == Some(UTF16_STRINGS) {
        flags |= PInvokeFlags::CHAR_SET_UNICODE;
    }
    flags.set(PInvokeFlags::NO_MANGLE, option("ExactSpelling") == Some(1));
    flags.set(PInvokeFlags::SUPPORTS_LAST_ERROR, option("SetLastError") == Some(1));
    flags
}

impl<'a> Writer<'a> {
    /// A method's `[DllImport]`, or the `[LibraryImport]` that has made it `extern`. Their options have the same names.
    pub(super) fn import(&self, method: MethodId) -> Option<&'a Attribute> {
        let symbols = self.symbols;
        let is_library_import =
            |it: &&Attribute| is_named(symbols, it, "System.Runtime.InteropServices", "LibraryImport");
        let is_extern = symbols[method].modifiers.contains(Modifiers::EXTERN);
        let implied = || symbols.attributes(method).iter().filter(|_| is_extern).find(is_library_import);
        self.pseudo(method, Pseudo::DllImport).or_else(implied)
    }

    pub(super) fn write_import(&mut self, row: MethodDefId, method: MethodId) {
        let Some(import) = self.import(method) else { return };
        let library = import.argument(0).and_then(Constant::to_text).unwrap_or_default();
        let entry_point = import.named(self.symbols.name("EntryPoint")).and_then(Constant::to_text);
        let import_name =
            self.builder.string(entry_point.as_deref().unwrap_or(self.symbols.text(self.symbols[method].name)));
        let import_scope = self.builder.reference_module(&library);
        self.builder.add(ImplMapRow {
            flags: import_flags(self.symbols, import),
            member: row.token(),
            import_name,
            import_scope,
        });
    }

    pub(super) fn write_marshalling(&mut self, parent: Token, symbol: impl Into<Symbol>) {
        let Some(attribute) = self.pseudo(symbol, Pseudo::MarshalAs) else { return };
        let option = |name| integer(attribute.named(self.symbols.name(name))).map(|value| value as u32);
        let kind = integer(attribute.argument(0)).unwrap_or(0) as u32;
        let details = match kind {
            native::BY_VAL_STRING => vec![option("SizeConst")],
            native::BY_VAL_ARRAY => vec![option("SizeConst").or(Some(1)), option("ArraySubType")],
            native::SAFE_ARRAY => vec![option("SafeArraySubType")],
            native::UNKNOWN | native::DISPATCH | native::INTERFACE => vec![option("IidParameterIndex")],
            native::ARRAY => {
                let element = option("ArraySubType").or(Some(native::UNSPECIFIED));
                let (parameter, size) = (option("SizeParamIndex"), option("SizeConst"));
                // A size has to follow a parameter's index, so a last number says whether that index is meant.
                vec![element, parameter.or(size.map(|_| 0)), size, size.map(|_| parameter.is_some().into())]
            }
            _ => Vec::new(),
        };
        let mut blob = Vec::new();
        std::iter::once(kind).chain(details.into_iter().flatten()).for_each(|number| blob.put_compressed(number));
        if kind == native::CUSTOM {
            let cookie =
                attribute.named(self.symbols.name("MarshalCookie")).and_then(Constant::to_text).unwrap_or_default();
            for text in ["", "", &self.marshaller_name(attribute), &cookie] {
                blob.put_compressed(text.len() as u32);
                blob.put(text.as_bytes());
            }
        }
        let native_type = self.builder.blob(&blob);
        self.builder.add(FieldMarshalRow { parent, native_type });
    }

    fn marshaller_name(&self, attribute: &Attribute) -> String {
        let by_type = attribute.named_arguments.iter().find_map(|argument| match argument.value {
            AttributeValue::Type(ty) if self.symbols.text(argument.name) == "MarshalTypeRef" => {
                Some(self.reflection_name(ty))
            }
            _ => None,
        });
        by_type.or_else(|| attribute.named(self.symbols.name("MarshalType"))?.to_text()).unwrap_or_default()
    }
}
