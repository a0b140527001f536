//! The class library, compiled. Its source is the C# in the folders beside this one.

/// The bytes of the assembly.
pub static IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/std-lib.dll"));
