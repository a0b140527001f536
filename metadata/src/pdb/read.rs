//! Finds a module's PDB, and the source of an instruction in it.

use std::fs;
use std::path::Path;

use super::{PdbId, SourceRange, sequence_points};
use crate::{BlobId, Cursor, DocumentId, Image, MethodDebugInformationId, MethodDefId};

pub struct Pdb {
    metadata: Image,
    id: PdbId,
}

impl Pdb {
    /// The PDB that a module contains, or else the one that it names, from beside `path`, where the module is.
    /// One that is damaged or is of another build counts as none.
    pub fn of_module(module: &Image, path: &Path) -> Option<Pdb> {
        let (id, recorded) = module.pdb_identity()?;
        let bytes = module.embedded_pdb().or_else(|| {
            let path = path.with_file_name(recorded.rsplit(['/', '\\']).next()?);
            path.is_file().then(|| fs::read(path).ok())?
        })?;
        Pdb::from_bytes(bytes).filter(|pdb| pdb.id == id)
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Option<Pdb> {
        let (metadata, stream) = Image::of_pdb(bytes).ok()?;
        let id = *metadata.bytes()[stream].first_chunk()?;
        Some(Pdb { metadata, id })
    }

    /// The source of the last point at or before an offset that is not hidden.
    pub fn source_at(&self, method: MethodDefId, il_offset: u32) -> Option<SourceRange> {
        let row = self.metadata.row(MethodDebugInformationId(method.0));
        let points = sequence_points::decode(row.document, self.metadata.blob(row.sequence_points)).ok()?;
        points.iter().take_while(|point| point.il_offset <= il_offset).filter_map(|point| point.source).last()
    }

    /// A name is stored as a separator and its parts, which documents share.
    pub fn document_name(&self, document: DocumentId) -> Option<String> {
        const LONGEST_NAME: usize = 1 << 16;
        let mut cursor = Cursor::new(self.metadata.blob(self.metadata.row(document).name));
        let separator = Some(cursor.u8().ok()?).filter(|&separator| separator != 0);
        let mut name = self.metadata.blob(BlobId(cursor.compressed().ok()?)).to_vec();
        while cursor.peek().is_some() && name.len() < LONGEST_NAME {
            name.extend(separator);
            name.extend(self.metadata.blob(BlobId(cursor.compressed().ok()?)));
        }
        String::from_utf8(name).ok()
    }
}
