//! Builds a PDB alongside its module. The same calls always give the same bytes.

use std::ops::Range;

use sha2::{Digest, Sha256};

use super::{PdbId, Placement, SequencePoint, content_guid, directory, sequence_points};
use crate::write::write_pdb;
use crate::*;

/// The GUIDs by which a PDB names things. Every PDB's heap has them all, in this order.
#[derive(Clone, Copy)]
enum Guid {
    CSharp = 1,
    Sha256,
    HoistedLocalScopes,
    AsyncStepping,
    EmbeddedSource,
    SourceLink,
}

const GUIDS: [u128; 6] = [
    0x3f5162f8_07c6_11d3_9053_00c04fa302a1,
    0x8829d00f_11b8_4213_878b_770e8597ac16,
    0x6da9a61e_f8c7_4874_be62_68bc5630df71,
    0x54fd2ac5_e925_401a_9c2a_f94f171072f8,
    0x0e8a571b_6926_466e_b4ad_8ab04611f5fe,
    0xcc110556_a091_4d38_9fec_25ab9a351a6a,
];

/// The first three groups of a GUID are stored little-endian.
fn guid_bytes(guid: u128) -> [u8; 16] {
    let mut bytes = guid.to_be_bytes();
    [0..4, 4..6, 6..8].into_iter().for_each(|group| bytes[group].reverse());
    bytes
}

impl From<Guid> for GuidId {
    fn from(guid: Guid) -> GuidId {
        GuidId(guid as u32)
    }
}

/// A stretch of IL, and the slot and name of each variable that is declared for it.
pub struct Scope {
    pub offsets: Range<u32>,
    pub variables: Vec<(u16, String)>,
}

/// The offsets at which an `await` suspends and resumes.
#[derive(Clone, Copy)]
pub struct AwaitPoint {
    pub suspends: u32,
    pub resumes: u32,
}

pub struct MethodInformation<'a> {
    pub locals: Option<StandAloneSigId>,
    /// In the order of their offsets, which are distinct.
    pub points: Vec<SequencePoint>,
    /// Each before those inside it. The first is the whole method.
    pub scopes: Vec<Scope>,
    /// For the `MoveNext` of a state machine, the method that starts it.
    pub kickoff: Option<MethodDefId>,
    /// The scope of each variable that has become a field, by the number in that field's name.
    pub hoisted: &'a [Range<u32>],
    pub awaits: &'a [AwaitPoint],
}

pub struct PdbBuilder {
    rows: ModuleBuilder,
    imports: ImportScopeId,
}

impl Default for PdbBuilder {
    fn default() -> Self {
        let mut rows = ModuleBuilder::empty();
        let imports = rows.add(ImportScopeRow::default());
        PdbBuilder { rows, imports }
    }
}

impl PdbBuilder {
    /// Adds a C# file. By the hash of its contents, a debugger can tell that it has the right one.
    pub fn add_document(&mut self, path: &str, contents: Option<&[u8]>) -> DocumentId {
        let mut name = vec![b'/'];
        path.split('/').for_each(|part| name.put_compressed(self.rows.blob(part.as_bytes()).0));
        let mut row = DocumentRow { name: self.rows.blob(&name), language: Guid::CSharp.into(), ..Default::default() };
        if let Some(contents) = contents {
            (row.hash_algorithm, row.hash) = (Guid::Sha256.into(), self.rows.blob(&Sha256::digest(contents)));
        }
        self.rows.add(row)
    }

    pub fn embed_source(&mut self, document: DocumentId, contents: &[u8]) {
        let not_compressed = 0u32.to_le_bytes();
        self.add_custom(document, Guid::EmbeddedSource, &[&not_compressed, contents].concat());
    }

    /// Adds the JSON that says where on a server the documents are.
    pub fn add_source_link(&mut self, json: &[u8]) {
        self.add_custom(ModuleId(1), Guid::SourceLink, json);
    }

    /// Methods are added in the order of their rows; those without code may be left out.
    pub fn add_method(&mut self, method: MethodDefId, information: &MethodInformation) {
        self.pad_methods(method.0 - 1);
        let (document, points) = sequence_points::encode(information.locals, &information.points);
        let sequence_points = self.rows.blob(&points);
        self.rows.add(MethodDebugInformationRow { document, sequence_points });
        information.scopes.iter().for_each(|scope| self.add_scope(method, scope));
        if let Some(kickoff) = information.kickoff {
            self.rows.add(StateMachineMethodRow { move_next: method, kickoff });
        }
        if !information.hoisted.is_empty() {
            let words = information.hoisted.iter().flat_map(|scope| [scope.start, scope.end - scope.start]);
            self.add_custom(method, Guid::HoistedLocalScopes, &Vec::from_iter(words.flat_map(u32::to_le_bytes)));
        }
        if !information.awaits.is_empty() {
            let no_catch_handler = 0u32;
            let mut blob = no_catch_handler.to_le_bytes().to_vec();
            for point in information.awaits {
                blob.put_u32(point.suspends);
                blob.put_u32(point.resumes);
                blob.put_compressed(method.0);
            }
            self.add_custom(method, Guid::AsyncStepping, &blob);
        }
    }

    fn add_scope(&mut self, method: MethodDefId, Scope { offsets, variables }: &Scope) {
        self.rows.add(LocalScopeRow {
            method,
            import_scope: self.imports,
            variable_list: self.rows.next_id(),
            constant_list: self.rows.next_id(),
            start_offset: offsets.start,
            length: offsets.end - offsets.start,
        });
        for &(index, ref name) in variables {
            let name = self.rows.string(name);
            self.rows.add(LocalVariableRow { attributes: 0, index, name });
        }
    }

    fn add_custom(&mut self, parent: impl Into<Token>, kind: Guid, value: &[u8]) {
        let value = self.rows.blob(value);
        self.rows.add(CustomDebugInformationRow { parent: parent.into(), kind: kind.into(), value });
    }

    /// The table has a row for every method.
    fn pad_methods(&mut self, count: u32) {
        while self.rows.row_count(Table::MethodDebugInformation) < count {
            self.rows.add(MethodDebugInformationRow::default());
        }
    }

    /// Ties the PDB to its module, which must have all its rows. Returns the file, if it is to be one of its own.
    pub fn finish(
        mut self,
        module: &mut ModuleBuilder,
        entry_point: Token,
        path: &str,
        placement: Placement,
    ) -> Option<Vec<u8>> {
        self.pad_methods(module.row_count(Table::MethodDef));
        let present = || Table::ALL.into_iter().filter(|&table| module.row_count(table) != 0);
        let mut stream = PdbId::default().to_vec();
        stream.put_u32(entry_point.0);
        stream.put_u64(present().map(|table| 1 << table as u8).sum());
        present().for_each(|table| stream.put_u32(module.row_count(table)));
        let indexed_rows = Table::ALL.map(|table| module.row_count(table) + self.rows.row_count(table));
        let mut file = write_pdb(&mut self.rows, &indexed_rows, GUIDS.map(guid_bytes).as_flattened(), &stream);

        let hash = Sha256::digest(&file);
        let guid = content_guid(&hash);
        let id: PdbId = std::array::from_fn(|index| *guid.get(index).unwrap_or(&hash[index]));
        // The header of the first stream, which is `#Pdb`, starts with its position.
        let position = u32::from_le_bytes([file[32], file[33], file[34], file[35]]) as usize;
        file[position..][..id.len()].copy_from_slice(&id);
        module.debug_directory = directory::entries(path, &id, &hash, &file, placement);
        (placement == Placement::Separate).then_some(file)
    }
}
