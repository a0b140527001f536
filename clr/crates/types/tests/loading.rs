//! Layouts, dispatch and sharing on hand-made metadata, including what no compiler writes.

mod fixture;

use std::fmt::Write;

use clr_lite_loader::TypeLocation;
use clr_lite_metadata::{FieldId, FieldLayoutRow, MethodFlags, TypeDefId, TypeFlags, TypeSig, TypeSpecRow};
use clr_lite_types::{ExceptionKind, KnownType, LoadError};
use expect_test::expect;
use fixture::*;

const SEQUENTIAL: TypeFlags = TypeFlags::SEQUENTIAL_LAYOUT;

/// Some of everything that is valid.
fn sample() -> Module {
    let mut module = Module::new("app");
    let padded = module.structure("Padded", SEQUENTIAL, &[BYTE, INT, BYTE]);
    let pair = module.structure("Pair`2", SEQUENTIAL, &[TypeSig::TypeParameter(0), TypeSig::TypeParameter(1)]);
    module.structure("Mixed", SEQUENTIAL, &[BYTE, value(pair, &[BYTE, STRING]), STRING, value(padded, &[])]);
    let shape = module.interface("IShape");
    module.virtual_method("Area", MethodFlags::NEW_SLOT | MethodFlags::ABSTRACT);
    let base = module.class("Base");
    module.implements(base, shape);
    module.fields(&[BYTE]);
    let area = module.virtual_method("Area", MethodFlags::NEW_SLOT);
    let middle = module.define("Middle", TypeFlags::empty(), base);
    module.fields(&[STRING, INT, BYTE]);
    let renamed = module.virtual_method("Renamed", MethodFlags::NEW_SLOT);
    module.overrides(middle, renamed, area);
    module.define("Leaf", TypeFlags::empty(), middle);
    module.virtual_method("Renamed", MethodFlags::empty());
    module
}

#[test]
fn layouts() {
    let (loaded, mut report) = (sample().load(), String::new());
    let types = &loaded.types;
    for ty in ["Padded", "Mixed", "Base", "Middle"].map(|name| loaded.get(name)) {
        let layout = if types.is_value_type(ty) { types.layout(ty) } else { types.object_layout(ty) }.unwrap();
        let offsets: Vec<_> =
            types.fields(ty).unwrap().iter().map(|&field| types.field_offset(field).unwrap()).collect();
        let (name, size, references) = (types.display_type(ty), layout.size, &layout.references);
        writeln!(report, "{name}: {size} bytes, fields at {offsets:?}, references at {references:?}").unwrap();
    }
    expect![[r#"
        Padded: 12 bytes, fields at [0, 4, 8], references at []
        Mixed: 48 bytes, fields at [8, 16, 0, 32], references at [0, 16]
        Base: 16 bytes, fields at [8], references at []
        Middle: 32 bytes, fields at [16, 24, 9], references at [16]
    "#]]
    .assert_eq(&report);
}

#[test]
fn a_method_impl_follows_overrides_of_its_body() {
    let loaded = sample().load();
    let types = &loaded.types;
    let area = types.find_method(loaded.get("IShape"), "Area").unwrap();
    let target = |name| types.display_method(types.resolve_virtual(loaded.get(name), area).unwrap());
    assert_eq!(["Base", "Middle", "Leaf"].map(target), ["Base::Area", "Middle::Renamed", "Leaf::Renamed"]);
}

#[test]
fn reference_arguments_become_placeholders_and_come_back() {
    let mut module = sample();
    module.class("List`1");
    module.virtual_method("Add", MethodFlags::NEW_SLOT);
    let loaded = module.load();
    let types = &loaded.types;
    let add = |first| {
        let pair = types.instantiate(loaded.get("Pair`2"), &[first, types.known(KnownType::Int32)]).unwrap();
        types.find_method(types.instantiate(loaded.get("List`1"), &[pair]).unwrap(), "Add").unwrap()
    };
    let exact = add(types.known(KnownType::String));
    let (canonical, shared) = types.canonicalize(exact);
    assert_eq!(types.display_method(canonical), "List`1[Pair`2[#0,System.Int32]]::Add");
    assert_eq!(types.canonicalize(add(types.vector_of(loaded.get("Padded")))).0, canonical);
    assert_eq!(types.substitute_method(canonical, &shared).unwrap(), exact);
    assert_eq!(types.canonicalize(add(loaded.get("Padded"))).1, []);
}

/// The limits on depth are sized for the runtime's stack, which is larger than a test's.
fn with_deep_stack(test: fn()) {
    std::thread::Builder::new().stack_size(64 << 20).spawn(test).unwrap().join().unwrap();
}

#[test]
fn impossible_types_fail_to_load() {
    with_deep_stack(|| {
        let mut module = Module::new("app");
        let first = module.define("First", TypeFlags::empty(), module.upcoming(1));
        module.define("Second", TypeFlags::empty(), first);
        let endless = module.interface("IEndless");
        module.implements(endless, endless);
        module.structure("Itself", SEQUENTIAL, &[value(module.upcoming(0), &[])]);
        let growing = module.upcoming(0);
        module.structure("Growing`1", SEQUENTIAL, &[value(growing, &[value(growing, &[TypeSig::TypeParameter(0)])])]);
        module.structure("Overlapping", TypeFlags::EXPLICIT_LAYOUT, &[STRING, INT]);
        module.0.add(FieldLayoutRow { offset: 0, field: FieldId(3) });
        module.0.add(FieldLayoutRow { offset: 4, field: FieldId(4) });
        module.class("HoldsByRef");
        module.fields(&[TypeSig::ByRef(Box::new(INT))]);

        let (loaded, mut report) = (module.load(), String::new());
        for name in ["First", "IEndless", "Itself", "Growing`1", "Overlapping", "HoldsByRef"] {
            let ty = loaded.get(name);
            let error = loaded.types.interfaces(ty).and_then(|_| loaded.types.object_layout(ty)).unwrap_err();
            assert_eq!(error.exception(), ExceptionKind::TypeLoad);
            writeln!(report, "{error}").unwrap();
        }
        expect![[r#"
            cannot load the type 'First' from '/app.dll': its base classes inherit in a circle, or too deeply
            cannot load the type 'IEndless' from '/app.dll': its interfaces inherit in a circle, or too deeply
            cannot load the type 'Itself' from '/app.dll': it contains itself, or structs nested too deeply
            cannot load the type 'Growing`1[T0]' from '/app.dll': its type arguments nest more than 1000 deep
            cannot load the type 'Overlapping' from '/app.dll': the reference at offset 0 is not aligned, or shares space with a field of another kind
            cannot load the type 'HoldsByRef' from '/app.dll': its field 'field' cannot be of type 'System.Int32&'
        "#]].assert_eq(&report);
    });
}

/// `I0<T>`, and each `In<T> : In-1<T[]>, In-1<Pair<T, T>>`.
#[test]
fn interfaces_that_double_at_each_level_are_refused() {
    let mut module = Module::new("app");
    let parameter = TypeSig::TypeParameter(0);
    let pair = value(module.structure("Pair`2", SEQUENTIAL, &[]), &[parameter.clone(), parameter.clone()]);
    let mut base = module.interface("I0`1");
    for level in 1..=40 {
        let derived = module.interface(&format!("I{level}`1"));
        for argument in [TypeSig::Vector(Box::new(parameter.clone())), pair.clone()] {
            let signature =
                module.0.signature(&TypeSig::Named { token: base, is_value_type: false, arguments: vec![argument] });
            let instantiation = module.0.add(TypeSpecRow { signature }).token();
            module.implements(derived, instantiation);
        }
        base = derived;
    }
    let loaded = module.load();
    assert_eq!(loaded.types.interfaces(loaded.get("I5`1")).unwrap().len(), 62);
    let error = loaded.types.interfaces(loaded.get("I40`1")).unwrap_err().to_string();
    assert!(error.ends_with("it has more than 65535 interfaces"), "{error}");
}

fn ask_everything(loaded: &Loaded, row: TypeDefId) -> Result<(), LoadError> {
    let types = &loaded.types;
    let ty = types.type_at(TypeLocation { module: loaded.module, row })?;
    types.full_name(ty);
    types.traits(ty);
    types.object_layout(ty)?;
    types.finalizer(ty)?;
    for &owner in types.interfaces(ty)?.iter().chain([&ty]) {
        for slot in 0..types.slot_count(owner)? {
            types.display_frame(types.resolve_virtual(ty, types.slot_method(owner, slot)?)?);
        }
    }
    Ok(())
}

#[test]
fn damaged_metadata_gives_errors_and_no_panic() {
    with_deep_stack(|| {
        let original = sample().bytes();
        let metadata = original.windows(4).position(|window| window == b"BSJB").unwrap();
        let (mut random, mut failures) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..600 {
            let mut bytes = original.clone();
            bytes[metadata + random.usize(100..1000)] = random.u8(..40);
            let Some(loaded) = Loaded::new(bytes) else { continue };
            let rows = loaded.types.loader().image(loaded.module).ids();
            failures += rows.filter(|&row| ask_everything(&loaded, row).is_err()).count();
        }
        assert!(failures > 30, "only {failures} types were damaged");
    });
}
