//! Loading code, and calling it with values.

use std::thread;

use clr_lite::{Capture, Error, Object, Runtime, Value, compile};

use crate::{assert_mismatch, assert_throws, call, runtime_with};

#[test]
fn every_kind_of_value_comes_back_as_it_went() {
    let runtime = runtime_with(Runtime::builder(), "public static object Echo(object value) => value;");
    let scalars = [Value::Null, true.into(), i32::MIN.into(), i64::MAX.into(), 0.1.into(), "a\0é😀".into()];
    let nested = Value::Array(vec![vec![0u8, 255].into(), scalars.iter().cloned().collect(), Value::Array(Vec::new())]);
    for value in scalars.into_iter().chain([nested]) {
        assert_eq!(call(&runtime, "Echo", std::slice::from_ref(&value)).unwrap(), value);
    }
}

#[test]
fn arguments_choose_an_overload_and_are_converted_to_it() {
    let members = r#"
        public static string F(int x) => "int"; public static string F(double x) => "double";
        public static string F(object x) => "object"; public static string F(string[] x) => "strings";
        public static string G(byte b, DayOfWeek day, char c, decimal m, float? f, IEnumerable<long> all, int last = 9) =>
            $"{b} {day} {c} {m} {f} {all.Sum()} {last}";
        public static void Either(string x) { } public static void Either(int[] x) { }
        public static object[] Results() => [(byte)1, 2u, 3ul, 0.5f, 'c', DayOfWeek.Friday, new[] { 6 }];"#;
    let runtime = runtime_with(Runtime::builder(), members);
    let (strings, numbers) = (Value::from_iter(["a"]), Value::from_iter([1, 2]));
    for (argument, chosen) in [
        (1.into(), "int"),
        (1i64.into(), "int"),
        (i64::MAX.into(), "double"),
        (strings, "strings"),
        (true.into(), "object"),
    ] {
        assert_eq!(call(&runtime, "F", &[argument]).unwrap(), chosen.into());
    }
    let mut arguments = [255.into(), 1.into(), "x".into(), 2.5.into(), Value::Null, numbers];
    assert_eq!(call(&runtime, "G", &arguments).unwrap(), "255 Monday x 2.5  3 9".into());
    arguments[0] = 256.into();
    assert_mismatch(call(&runtime, "G", &arguments), "no member of 'S' suits");
    assert_mismatch(call(&runtime, "Either", &[Value::Null]), "more than one");
    assert_mismatch(call(&runtime, "Absent", &[]), "no public static member 'Absent'");
    assert_mismatch(runtime.call_static("Absent[", "F", &[]), "no loaded assembly has a type");
    let results = vec![1.into(), 2i64.into(), 3i64.into(), 0.5.into(), "c".into(), 5.into(), Value::from_iter([6])];
    assert_eq!(call(&runtime, "Results", &[]).unwrap(), Value::Array(results));
}

#[test]
fn objects_have_members_and_live_while_they_are_held() {
    let members = "
        public class Cell(int value) { public int Value { get; set; } = value; public string Label; }
        static WeakReference watched; public static void Watch(Cell cell) => watched = new(cell);
        public static bool IsAlive() { GC.Collect(); return watched.IsAlive; }
        public static object[] Knot() { var knot = new object[1]; knot[0] = knot; return knot; }";
    let runtime = runtime_with(Runtime::builder(), members);
    let cell = runtime.construct("S+Cell", &[4.into()]).unwrap();
    assert_eq!(runtime.call(&cell, "Value", &[]).unwrap(), 4.into());
    for (member, value) in [("Value", Value::Int(5)), ("Label", "five".into())] {
        runtime.call(&cell, member, std::slice::from_ref(&value)).unwrap();
        assert_eq!(runtime.call(&cell, member, &[]).unwrap(), value);
    }
    assert_mismatch(Runtime::new().unwrap().call(&cell, "ToString", &[]), "another runtime's");
    // On another thread, whose stack then goes with any stale reference on it.
    let watched = thread::scope(|scope| {
        let watch = || {
            let cell = runtime.construct("S+Cell", &[0.into()]).unwrap();
            call(&runtime, "Watch", &[cell.clone().into()]).map(|_| cell).unwrap()
        };
        scope.spawn(watch).join().unwrap()
    });
    assert_eq!(call(&runtime, "IsAlive", &[]).unwrap(), true.into());
    drop(watched);
    assert_eq!(call(&runtime, "IsAlive", &[]).unwrap(), false.into());
    assert!(call(&runtime, "Knot", &[]).unwrap().get::<Vec<Value>>().unwrap()[0].get::<Object>().is_ok());
}

#[test]
fn tasks_are_awaited() {
    let members = "
        public static async Task<int> Later() { await Task.Delay(1); return 1; }
        public static async ValueTask<string> Soon() { await Task.Yield(); return \"s\"; }
        public static async Task Fail() { await Task.Yield(); throw new FormatException(); }";
    let runtime = runtime_with(Runtime::builder(), members);
    assert_eq!(call(&runtime, "Later", &[]).unwrap(), 1.into());
    assert_eq!(call(&runtime, "Soon", &[]).unwrap(), "s".into());
    assert_throws(call(&runtime, "Fail", &[]), "FormatException");
}

#[test]
fn a_program_runs_with_its_own_streams_and_libraries() {
    let library = compile("Numbers", "public static class Numbers { public static int Six() => 6; }", &[]).unwrap();
    let source = "Console.WriteLine(Console.In.ReadToEnd() + args[0]); Console.Error.Write('e'); return Numbers.Six();";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Numbers.dll"), &library).unwrap();
    std::fs::write(folder.path().join("app.dll"), compile("app", source, &[&library]).unwrap()).unwrap();
    let (output, errors) = (Capture::with_limit(8), Capture::default());
    let builder = Runtime::builder().input("é".as_bytes()).output(output.clone()).error_output(errors.clone());
    let runtime = builder.build().unwrap();
    let program = runtime.load_file(folder.path().join("app.dll")).unwrap();
    assert_eq!(runtime.run(program, &["!"]).unwrap(), 6);
    assert_eq!((output.take(), errors.take()), ("é!\n".to_owned(), "e".to_owned()));
    assert_throws(runtime.run(program, &["over the limit"]).map(Value::Int), "IOException");
    assert_mismatch(runtime.run(runtime.load_bytes(library).unwrap(), &[]).map(Value::Int), "no entry point");
    assert!(matches!(runtime.load_bytes(*b"MZ"), Err(Error::Load(_))));
    let wrong = runtime.compile("class C { int x = y; }");
    assert!(matches!(&wrong, Err(Error::Compile(errors)) if errors.contains("(1,19): error CS0103")), "{wrong:?}");
}

#[test]
fn runtimes_share_nothing_and_threads_share_a_runtime() {
    let members = "
        static int total; [ThreadStatic] static List<int> own;
        public static int Count() { Interlocked.Increment(ref total); GC.Collect(); (own ??= []).Add(0); return own.Count; }
        public static int Total() => total;";
    let runtimes = [(); 2].map(|()| runtime_with(Runtime::builder(), members));
    thread::scope(|scope| {
        for runtime in [0, 0, 0, 1].map(|index| &runtimes[index]) {
            scope.spawn(|| (1..=20).for_each(|count| assert_eq!(call(runtime, "Count", &[]).unwrap(), count.into())));
        }
    });
    assert_eq!(runtimes.map(|runtime| call(&runtime, "Total", &[]).unwrap()), [60.into(), 20.into()]);
}
