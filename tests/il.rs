//! What the compiler writes. `tests/il/NAME.cs` is compiled as a library, and must disassemble to `NAME.il`, which
//! `UPDATE_EXPECT=1` rewrites.

use std::fs;
use std::path::Path;
use std::process::Command;

fn compile(source: &Path, output: &Path, threads: usize) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_csc-lite"));
    command.args(["/unsafe", "/t:library", &format!("/out:{}", output.display())]).arg(source);
    let compiled = command.env("RAYON_NUM_THREADS", threads.to_string()).output().unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stdout));
}

#[test]
fn each_feature_becomes_the_recorded_il() {
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("snapshot.dll");
    let pattern = format!("{}/tests/il/*.cs", glob::Pattern::escape(env!("CARGO_MANIFEST_DIR")));
    let sources: Vec<_> = glob::glob(&pattern).unwrap().map(Result::unwrap).collect();
    assert!(!sources.is_empty());
    for source in sources {
        compile(&source, &library, 1);
        let listing = Command::new(env!("CARGO_BIN_EXE_clr")).arg("ildasm").arg(&library).output().unwrap().stdout;
        let listing = String::from_utf8(listing).unwrap();
        let (_manifest, types) = listing.split_at(listing.find(".class").unwrap());
        expect_test::expect_file![source.with_extension("il")].assert_eq(types);
    }
}

#[test]
fn the_output_does_not_depend_on_the_number_of_threads() {
    let class = |n| {
        format!(
            "class C{n} {{
                System.Func<object> Shape(int x) => () => new {{ P{n} = x, Text = \"text {n}\" }};
                System.Collections.Generic.IEnumerable<long> Table<T>() {{
                    foreach (long cell in new long[] {{ {n}, 2, 3, 4, 5 }}) yield return cell;
                }}
            }}\n"
        )
    };
    let folder = tempfile::tempdir().unwrap();
    let (source, library) = (folder.path().join("many.cs"), folder.path().join("many.dll"));
    fs::write(&source, (0..100).map(class).collect::<String>()).unwrap();
    let [alone, together] = [1, 4].map(|threads| {
        compile(&source, &library, threads);
        fs::read(&library).unwrap()
    });
    assert!(alone == together);
}
