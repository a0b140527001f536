//! Marshalling descriptors (ECMA-335 II.23.4, with the native types that .NET adds) as `marshal(...)`.

use clr_lite_metadata::{Cursor, Malformed};

use crate::literals::Text;

const FIXED_STRING: u8 = 0x17;
const SAFE_ARRAY: u8 = 0x1d;
const FIXED_ARRAY: u8 = 0x1e;
const ARRAY: u8 = 0x2a;
const CUSTOM: u8 = 0x2c;
const UNSPECIFIED: u8 = 0x50;

/// The native types from 1 up; an empty entry has a structure of its own, or no meaning.
const NATIVE_TYPES: &str = "void,bool,int8,unsigned int8,int16,unsigned int16,int32,unsigned int32,int64,\
    unsigned int64,float32,float64,syschar,variant,currency,*,decimal,date,bstr,lpstr,lpwstr,lptstr,,objectref,\
    iunknown,idispatch,struct,interface,,,int,unsigned int,nested struct,byvalstr,ansi bstr,tbstr,variant bool,\
    method,,as any,,,lpstruct,,error,iinspectable,hstring,lputf8str";
/// The element types of a safe array, from 0 up.
const VARIANT_TYPES: &str = ",null,int16,int32,float32,float64,currency,date,bstr,idispatch,error,bool,variant,\
    iunknown,decimal,,int8,unsigned int8,unsigned int16,unsigned int32,int64,unsigned int64,int,unsigned int,void,\
    hresult,*,safearray,carray,userdefined,lpstr,lpwstr,,,,,record";

pub(crate) fn descriptor(blob: &[u8]) -> Result<String, Malformed> {
    let mut cursor = Cursor::new(blob);
    let native_type = match cursor.u8()? {
        FIXED_STRING => format!("fixed sysstring [{}]", cursor.compressed()?),
        FIXED_ARRAY => format!("fixed array [{}]", cursor.compressed()?),
        SAFE_ARRAY => {
            let element = cursor.compressed().ok().and_then(|code| VARIANT_TYPES.split(',').nth(code as usize));
            format!("safearray {}", element.unwrap_or_default())
        }
        ARRAY => array(cursor)?,
        CUSTOM => {
            let mut text = || cursor.counted().map(String::from_utf8_lossy);
            let (_guid, _native_name, marshaler, cookie) = (text()?, text()?, text()?, text()?);
            format!("custom({}, {})", Text(&marshaler), Text(&cookie))
        }
        code => simple(code)?.to_owned(),
    };
    Ok(format!("marshal({native_type})"))
}

fn simple(code: u8) -> Result<&'static str, Malformed> {
    let word = NATIVE_TYPES.split(',').nth(usize::from(code).wrapping_sub(1)).filter(|word| !word.is_empty());
    word.ok_or_else(|| Malformed::new(format!("0x{code:02x} is no native type")))
}

fn array(mut cursor: Cursor<'_>) -> Result<String, Malformed> {
    let element = cursor.u8().ok().filter(|&code| code != UNSPECIFIED).map(simple).transpose()?.unwrap_or_default();
    let (parameter, count, has_parameter) = (cursor.compressed().ok(), cursor.compressed().ok(), cursor.compressed());
    let parameter = parameter.filter(|_| has_parameter != Ok(0)).map(|number| format!("+{number}"));
    let count = count.filter(|&count| count != 0 || parameter.is_none()).map(|count| count.to_string());
    Ok(format!("{element}[{}{}]", count.unwrap_or_default(), parameter.unwrap_or_default()))
}
