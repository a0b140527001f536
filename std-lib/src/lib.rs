//! The class library, compiled. Its source is the C# in the folders beside this one.

/// The bytes of the assembly.
pub static IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/std-lib.dll"));

/// Its machine code. It is empty in a development build, where every method is compiled at its first call.
pub static NATIVE_IMAGE: &[u8] = &MACHINE_CODE;

macro_rules! native_image {
    () => {
        include_bytes!(concat!(env!("OUT_DIR"), "/std-lib.image"))
    };
}

// SAFETY: the section is for code, and this runs where it lies.
#[unsafe(link_section = ".text.std_lib")]
static MACHINE_CODE: [u8; native_image!().len()] = *native_image!();
