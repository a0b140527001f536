//! Calls from C# to the host.

use std::sync::Arc;

use clr_lite::{Error, Runtime, Value};

use crate::{assert_throws, call, runtime_with};

const MEMBERS: &str = r#"
    [DllImport("__Host")] public static extern long Sum(int[] numbers);
    [DllImport("__Host", EntryPoint = "apply")] static extern T Apply(Func<int, T> function);
    [DllImport("__Host")] public static extern void Absent();
    [DllImport("__Host")] public static extern unsafe void ByAddress(int* pointer);
    [DllImport("__Host")] public static extern int Bounce(int depth);
    public record T(int Value);
    public static int Round() => Task.Run(() => Apply(n => new T(n + 1)).Value).Result;
    public static unsafe void PassAddress() => ByAddress(null);"#;

#[test]
fn host_functions_take_values_and_call_back() {
    let runtime = runtime_with(Runtime::builder(), MEMBERS);
    runtime.register("Sum", |_, arguments| {
        Ok(arguments[0].get::<Vec<Value>>()?.iter().map(Value::get::<i32>).sum::<Result<i32, _>>()?.into())
    });
    runtime.register("apply", |runtime, arguments| Ok(runtime.call(&arguments[0].get()?, "Invoke", &[41.into()])?));
    assert_eq!(call(&runtime, "Sum", &[Value::from_iter([1, 2, 3])]).unwrap(), 6i64.into());
    assert_eq!(call(&runtime, "Round", &[]).unwrap(), 42.into());
}

#[test]
fn their_failures_are_exceptions() {
    let runtime = runtime_with(Runtime::builder(), MEMBERS);
    assert_throws(call(&runtime, "Absent", &[]), "EntryPointNotFoundException");
    assert_throws(call(&runtime, "PassAddress", &[]), "MarshalDirectiveException");
    runtime.register("Sum", |_, _| Ok("six".into()));
    assert_throws(call(&runtime, "Sum", &[Value::Null]), "InvalidCastException");
    runtime.register("Sum", |_, _| panic!("on purpose"));
    assert_throws(call(&runtime, "Sum", &[Value::Null]), "ExternalException");
}

#[test]
fn two_runtimes_can_call_each_other() {
    let [first, second] = [(); 2].map(|()| Arc::new(runtime_with(Runtime::builder(), MEMBERS)));
    for (own, other) in [(&first, Arc::downgrade(&second)), (&second, Arc::downgrade(&first))] {
        own.register("Bounce", move |_, arguments| match arguments[0].get::<i32>()? {
            0 => Ok(0.into()),
            depth => Ok((call(&other.upgrade().unwrap(), "Bounce", &[(depth - 1).into()])?.get::<i32>()? + 1).into()),
        });
    }
    assert_eq!(call(&first, "Bounce", &[5.into()]).unwrap(), 5.into());
}

#[test]
fn endless_recursion_through_the_host_overflows() {
    let runtime = runtime_with(Runtime::builder().stack_size(1 << 20), MEMBERS);
    runtime.register("Bounce", |runtime, arguments| Ok(call(runtime, "Bounce", arguments)?));
    assert!(matches!(call(&runtime, "Bounce", &[0.into()]), Err(Error::StackOverflow(_))));
}

#[test]
fn safe_code_reaches_the_host_and_nothing_else() {
    let members = r#"
        [DllImport("__Host")] static extern object Get(); [DllImport("libc")] public static extern int getpid();
        [DllImport("__Host", EntryPoint = "Get")] public static extern string Mistyped();
        public static int Number() => (int)Get();
        public static string Read() => File.ReadAllText("/dev/null");"#;
    let runtime = runtime_with(Runtime::builder().safe(), members);
    runtime.register("Get", |_, _| Ok(7.into()));
    assert_eq!(call(&runtime, "Number", &[]).unwrap(), 7.into());
    assert_throws(call(&runtime, "Mistyped", &[]), "InvalidCastException");
    assert_throws(call(&runtime, "getpid", &[]), "SecurityException");
    assert_throws(call(&runtime, "Read", &[]), "SecurityException");
    let program =
        runtime.compile("class P { static int Main() => 4; public static async ValueTask<int> Five() => 5; }").unwrap();
    assert_eq!((runtime.run(program, &[]).unwrap(), runtime.call_static("P", "Five", &[]).unwrap()), (4, 5.into()));
}
