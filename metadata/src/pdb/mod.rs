//! Portable PDBs, which say where in the source a module's IL comes from. One is metadata of its own, with the tables
//! from `Document` on, and the module's debug directory either names it or contains it.

mod directory;
mod read;
mod sequence_points;
mod write;

pub(crate) use directory::DebugEntry;
pub use directory::Placement;
pub use read::Pdb;
pub use sequence_points::{SequencePoint, SourceRange};
pub use write::{AwaitPoint, MethodInformation, PdbBuilder, Scope};

/// A GUID and a stamp, which tie a PDB to its module.
pub(crate) type PdbId = [u8; 20];

/// The start of a hash, with the version and variant of a random GUID (RFC 9562).
pub(crate) fn content_guid(hash: &[u8]) -> [u8; 16] {
    let mut guid: [u8; 16] = std::array::from_fn(|index| hash[index]);
    (guid[7], guid[8]) = (guid[7] & 0x0f | 0x40, guid[8] & 0x3f | 0x80);
    guid
}
