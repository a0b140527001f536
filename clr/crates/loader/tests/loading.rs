//! Binding, modules, resources and the shared cache, on small assemblies written into a scratch folder.

use std::fs;
use std::path::{Path, PathBuf};

use clr_lite_loader::{CacheError, Loader, LoaderError, LoaderOptions, ModuleId, SharedCache};
use clr_lite_metadata::strong_name::Key;
use clr_lite_metadata::*;
use tempfile::TempDir;

fn key() -> Key {
    Key::parse(include_bytes!("throwaway.snk")).unwrap()
}

fn module(file_name: &str, types: &[&str]) -> ModuleBuilder {
    let mut builder = ModuleBuilder::new(file_name);
    for name in ["<Module>"].iter().chain(types) {
        let (name, field_list, method_list) = (builder.string(name), builder.next_id(), builder.next_id());
        builder.add(TypeDefRow {
            flags: TypeVisibility::Public.into(),
            name,
            field_list,
            method_list,
            ..Default::default()
        });
    }
    builder
}

fn assembly(manifest: Manifest<'_>) -> ModuleBuilder {
    let mut builder = module(&format!("{}.dll", manifest.name), &[]);
    builder.define_assembly(manifest);
    builder
}

fn named(name: &str, major: u16) -> Manifest<'_> {
    Manifest { name, version: Version::new(major, 0, 0, 0), ..Manifest::default() }
}

fn reference(name: &str, major: u16) -> AssemblyName {
    AssemblyName { name: name.to_owned(), version: Version::new(major, 0, 0, 0), ..AssemblyName::default() }
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, builder: ModuleBuilder) -> PathBuf {
        self.write_with(name, builder, &PeOptions::default())
    }

    fn write_with(&self, name: &str, builder: ModuleBuilder, options: &PeOptions<'_>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, builder.finish(options).unwrap()).unwrap();
        path
    }

    fn write_signed(&self, name: &str, major: u16) -> PathBuf {
        let key = key();
        let builder = assembly(Manifest { public_key: key.public_key(), ..named("Lib", major) });
        self.write_with(name, builder, &PeOptions { key: Some(&key), ..PeOptions::default() })
    }

    /// A loader that has loaded `program` as `app.dll`.
    fn start(&self, program: ModuleBuilder) -> (Loader, ModuleId) {
        let core = Image::from_bytes(assembly(named("core", 0)).finish(&PeOptions::default()).unwrap()).unwrap();
        let loader = Loader::new(core, LoaderOptions { home: Some(self.path("home")), ..Default::default() }).unwrap();
        let app = loader.load_file(&self.write("app.dll", program)).unwrap();
        (loader, app)
    }
}

#[test]
fn a_private_assembly_must_be_at_least_the_version_wanted() {
    let folder = Folder::new();
    folder.write("Lib/Lib.dll", assembly(named("Lib", 2)));
    let (loader, app) = folder.start(assembly(named("app", 0)));
    assert!(matches!(loader.bind(&reference("Lib", 3), app), Err(LoaderError::WrongIdentity { .. })));
    assert_eq!(loader.bind(&reference("Lib", 1), app).unwrap(), loader.bind(&reference("LIB", 2), app).unwrap());
    assert_eq!(loader.bind(&reference("System.Runtime", 10), app).unwrap(), ModuleId::CORE);

    let message = loader.bind(&reference("Absent", 1), app).unwrap_err().to_string();
    assert!(
        ["Absent, Version=1.0.0.0", "app.dll", "Absent.exe"].iter().all(|part| message.contains(part)),
        "{message}"
    );
}

#[test]
fn a_satellite_lies_in_the_folder_of_its_culture() {
    let folder = Folder::new();
    let mut satellite = assembly(Manifest { culture: "fr", ..named("app.resources", 1) });
    let contents = b"bonjour".to_vec();
    satellite.add_resource(&Resource {
        name: "text".into(),
        is_public: true,
        storage: ResourceStorage::Embedded,
        contents,
    });
    folder.write("fr/app.resources.dll", satellite);
    let (loader, app) = folder.start(assembly(named("app", 1)));
    let french = loader.satellite(app, "fr").unwrap();
    assert_eq!(loader.resource(french, "text").unwrap().as_deref(), Some(&b"bonjour"[..]));
    assert_eq!(loader.resource(french, "other").unwrap(), None);
    assert!(matches!(loader.satellite(app, "de"), Err(LoaderError::AssemblyNotFound { .. })));
}

#[test]
fn names_from_metadata_stay_in_the_folder() {
    let folder = Folder::new();
    let part = Image::open(&folder.write("inner/part.netmodule", module("part.netmodule", &["Part"]))).unwrap();
    let mut program = assembly(named("app", 0));
    program.add_module("inner/part.netmodule", &part);
    let (loader, app) = folder.start(program);
    assert!(matches!(loader.find_type(app, "", "Part"), Err(LoaderError::NotAFileName { .. })));
    assert!(matches!(loader.bind(&reference("../Lib", 0), app), Err(LoaderError::NotAFileName { .. })));
    assert!(matches!(loader.satellite(app, ".."), Err(LoaderError::NotAFileName { .. })));
}

#[test]
fn a_module_is_read_when_needed_and_must_match_its_hash() {
    let folder = Folder::new();
    let path = folder.write("part.netmodule", module("part.netmodule", &["Part"]));
    let original = fs::read(&path).unwrap();
    let mut program = assembly(named("app", 0));
    program.add_module("part.netmodule", &Image::from_bytes(original.clone()).unwrap());
    fs::remove_file(&path).unwrap();
    let (loader, app) = folder.start(program);
    assert!(matches!(loader.find_type(app, "", "Part"), Err(LoaderError::FileNotFound { .. })));
    folder.write("part.netmodule", module("part.netmodule", &["Part", "Extra"]));
    assert!(matches!(loader.find_type(app, "", "Part"), Err(LoaderError::WrongHash { .. })));
    fs::write(&path, original).unwrap();
    assert_eq!(loader.assembly_of(loader.find_type(app, "", "Part").unwrap().unwrap().module), app);
    assert!(matches!(loader.load_file(&path), Err(LoaderError::NoManifest { .. })));
}

#[test]
fn forwarders_are_followed_but_not_in_a_circle() {
    let forwarding = |from, to| {
        let mut builder = assembly(named(from, 0));
        let implementation = builder.reference_assembly(&reference(to, 0)).token();
        for name in ["Moved", "Lost"] {
            let name = builder.string(name);
            builder.add(ExportedTypeRow { flags: TypeFlags::FORWARDER, name, implementation, ..Default::default() });
        }
        builder
    };
    let folder = Folder::new();
    let mut library = forwarding("Lib", "app");
    let (name, field_list, method_list) = (library.string("Moved"), library.next_id(), library.next_id());
    library.add(TypeDefRow { name, field_list, method_list, ..Default::default() });
    folder.write("Lib.dll", library);
    let (loader, app) = folder.start(forwarding("app", "Lib"));
    assert_eq!(loader.assembly_name(loader.find_type(app, "", "Moved").unwrap().unwrap().module).name, "Lib");
    assert!(matches!(loader.find_type(app, "", "Lost"), Err(LoaderError::Damaged { .. })));
}

#[test]
fn a_32_bit_assembly_is_refused_unless_it_only_prefers_that() {
    let folder = Folder::new();
    let (loader, _) = folder.start(assembly(named("app", 0)));
    let load = |name, platform| {
        loader.load_file(&folder.write_with(
            name,
            assembly(named(name, 0)),
            &PeOptions { platform, ..Default::default() },
        ))
    };
    assert!(matches!(load("requires", Platform::X86), Err(LoaderError::WrongPlatform { .. })));
    assert!(load("prefers", Platform::AnyCpu32BitPreferred).is_ok());
}

#[test]
fn shared_versions_live_side_by_side() {
    let folder = Folder::new();
    let home = folder.path("home");
    let cache = SharedCache::new(&home);
    let names = [1, 2].map(|major| cache.install(&folder.write_signed("elsewhere/Lib.dll", major)).unwrap());
    assert_eq!(cache.list().unwrap(), names);

    let (loader, app) = folder.start(assembly(named("app", 0)));
    for name in names.iter().rev() {
        assert_eq!(loader.assembly_name(loader.bind(name, app).unwrap()), *name);
    }
    assert_eq!(cache.uninstall("lib, Version=1.0.0.0").unwrap(), names[..1]);
    assert_eq!(cache.list().unwrap(), names[1..]);
    assert!(matches!(cache.uninstall("Li"), Err(CacheError::NotInstalled(_))));
}

#[test]
fn only_an_intact_signature_may_be_shared() {
    let folder = Folder::new();
    let (home, altered) = (folder.path("home"), folder.write_signed("Lib.dll", 1));
    let mut bytes = fs::read(&altered).unwrap();
    let position = bytes.windows(8).position(|window| window == b"<Module>").unwrap();
    bytes[position + 1] = b'm';
    fs::write(&altered, bytes).unwrap();
    for path in [altered, folder.write("Weak.dll", assembly(named("Weak", 1)))] {
        assert!(matches!(SharedCache::new(&home).install(&path), Err(CacheError::Untrusted { .. })));
    }
    assert_eq!(SharedCache::new(&home).list().unwrap(), []);
}

#[test]
fn racing_installs_leave_one_copy_and_clear_what_a_kill_left() {
    let folder = Folder::new();
    let (home, library) = (folder.path("home"), folder.write_signed("Lib.dll", 1));
    folder.write("home/gac-files/unfinished/lib.dll", assembly(named("Lib", 1)));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| SharedCache::new(&home).install(&library).unwrap());
        }
    });
    let count = |path: &Path| fs::read_dir(path).unwrap().count();
    assert_eq!((SharedCache::new(&home).list().unwrap().len(), count(&home.join("gac-files"))), (1, 1));
}
