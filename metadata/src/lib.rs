//! Managed PE files and ECMA-335 metadata: the one reader ([`Image`]), the one writer ([`ModuleBuilder`]), and the
//! encodings that both share. The compiler, the linker and the runtime meet here and nowhere else.

mod attribute;
mod bytes;
mod error;
mod flags;
pub mod framework;
mod identity;
mod il;
pub mod pdb;
mod platform;
mod read;
mod signature;
pub mod strong_name;
mod tables;
mod write;

pub use attribute::{AttributeArguments, AttributeType, AttributeValue, EnumReference, NamedArgument, Permission};
pub use bytes::{Cursor, Sink};
pub use error::{Malformed, OpenError};
pub use flags::*;
pub use identity::{AssemblyName, Friend, PublicKeyToken, Version, is_plain_file_name};
pub use il::*;
pub use platform::Platform;
pub use read::{CliHeader, Directory, Image, PeHeaders, Section};
pub use signature::*;
pub use tables::*;
pub use write::{FileKind, Manifest, ModuleBuilder, PeOptions, Resource, ResourceStorage, TooLarge, file_hash};
