//! The manifest (ECMA-335 II.6): an assembly's identity, its other files, the types in them, and its resources. The
//! compiler and the linker both write it through these calls.

use rustc_hash::FxHashMap;
use sha1::{Digest, Sha1};
use sha2::{Sha256, Sha384, Sha512};

use crate::identity::hash_algorithm::{SHA1, SHA256, SHA384, SHA512};
use crate::*;

/// The hash of a file, by the `hash_algorithm` of a manifest; `None` if that is not one of the SHA family.
pub fn file_hash(algorithm: u32, contents: &[u8]) -> Option<Vec<u8>> {
    match algorithm {
        // Linkers write 0 for the default.
        0 | SHA1 => Some(Sha1::digest(contents).to_vec()),
        SHA256 => Some(Sha256::digest(contents).to_vec()),
        SHA384 => Some(Sha384::digest(contents).to_vec()),
        SHA512 => Some(Sha512::digest(contents).to_vec()),
        _ => None,
    }
}

/// The identity of the assembly that is being written.
#[derive(Debug, Clone, Copy, Default)]
pub struct Manifest<'a> {
    pub name: &'a str,
    pub version: Version,
    pub culture: &'a str,
    /// Empty without a strong name.
    pub public_key: &'a [u8],
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ResourceStorage {
    Embedded,
    /// In a file of this name, beside the manifest.
    Linked(String),
}

#[derive(Debug, Clone)]
pub struct Resource {
    pub name: String,
    pub is_public: bool,
    pub storage: ResourceStorage,
    pub contents: Vec<u8>,
}

impl ModuleBuilder {
    pub fn define_assembly(&mut self, manifest: Manifest<'_>) -> AssemblyId {
        let Version { major, minor, build, revision } = manifest.version;
        let flags = if manifest.public_key.is_empty() { AssemblyFlags::empty() } else { AssemblyFlags::PUBLIC_KEY };
        let public_key = self.blob(manifest.public_key);
        let (name, culture) = (self.string(manifest.name), self.string(manifest.culture));
        self.add(AssemblyRow { hash_algorithm: SHA1, major, minor, build, revision, flags, public_key, name, culture })
    }

    pub fn reference_assembly(&mut self, assembly: &AssemblyName) -> AssemblyRefId {
        let Version { major, minor, build, revision } = assembly.version;
        let public_key_or_token = assembly.public_key_token.map(|token| self.blob(&token.0)).unwrap_or_default();
        let (name, culture) = (self.string(&assembly.name), self.string(&assembly.culture));
        let row =
            AssemblyRefRow { major, minor, build, revision, public_key_or_token, name, culture, ..Default::default() };
        self.intern(row)
    }

    pub fn reference_module(&mut self, file_name: &str) -> ModuleRefId {
        let name = self.string(file_name);
        self.intern(ModuleRefRow { name })
    }

    pub fn reference_type(&mut self, scope: impl Into<Token>, namespace: &str, name: &str) -> TypeRefId {
        let (namespace, name) = (self.string(namespace), self.string(name));
        self.intern(TypeRefRow { scope: scope.into(), name, namespace })
    }

    pub fn reference_member(
        &mut self,
        parent: impl Into<Token>,
        name: &str,
        signature: &impl Signature,
    ) -> MemberRefId {
        let (name, signature) = (self.string(name), self.signature(signature));
        self.intern(MemberRefRow { parent: parent.into(), name, signature })
    }

    pub fn add_resource(&mut self, resource: &Resource) {
        let (offset, implementation) = match &resource.storage {
            ResourceStorage::Embedded => (self.resource_data(&resource.contents), Token::NIL),
            ResourceStorage::Linked(file) => {
                (0, self.add_file(file, FileFlags::CONTAINS_NO_METADATA, &resource.contents).token())
            }
        };
        let flags = if resource.is_public { ResourceFlags::PUBLIC } else { ResourceFlags::PRIVATE };
        let name = self.string(&resource.name);
        self.add(ManifestResourceRow { offset, flags, name, implementation });
    }

    /// Embeds the contents of a resource, and returns the `offset` of its row.
    pub fn resource_data(&mut self, contents: &[u8]) -> u32 {
        self.resources.align(8);
        let offset = self.resources.len() as u32;
        self.resources.put_u32(contents.len() as u32);
        self.resources.put(contents);
        offset
    }

    /// Makes a module part of the assembly: lists its file with its hash, exports its public types, and lists the
    /// resources that it embeds.
    pub fn add_module(&mut self, file_name: &str, module: &Image) -> FileId {
        let file = self.add_file(file_name, FileFlags::empty(), module.bytes());
        let mut exported = FxHashMap::default();
        for id in module.ids() {
            self.export_type(module, id, file, &mut exported);
        }
        for (_, row) in module.rows::<ManifestResourceRow>().filter(|(_, row)| row.implementation.is_nil()) {
            let name = self.string(&module[row.name]);
            self.add(ManifestResourceRow { name, implementation: file.token(), ..row });
        }
        file
    }

    fn add_file(&mut self, file_name: &str, flags: FileFlags, contents: &[u8]) -> FileId {
        let (name, hash) = (self.string(file_name), self.blob(&Sha1::digest(contents)));
        self.intern(FileRow { flags, name, hash })
    }

    /// `None` if the type cannot be named from outside the assembly.
    fn export_type(
        &mut self,
        module: &Image,
        id: TypeDefId,
        file: FileId,
        exported: &mut FxHashMap<TypeDefId, ExportedTypeId>,
    ) -> Option<ExportedTypeId> {
        if let Some(&export) = exported.get(&id) {
            return Some(export);
        }
        let row = module.row(id);
        let implementation = match row.flags.visibility() {
            TypeVisibility::Public => file.token(),
            TypeVisibility::NestedPublic => {
                self.export_type(module, module.enclosing_type(id)?, file, exported)?.token()
            }
            _ => return None,
        };
        let (name, namespace) = (self.string(&module[row.name]), self.string(&module[row.namespace]));
        let flags = row.flags.visibility().into();
        let export = self.add(ExportedTypeRow { flags, type_def_hint: id.token().0, name, namespace, implementation });
        exported.insert(id, export);
        Some(export)
    }
}
