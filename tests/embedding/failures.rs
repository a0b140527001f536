//! What would end a process comes back as an error.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clr_lite::{Builder, Error, Runtime};

use crate::{call, runtime_with};

fn runtime_running(builder: Builder, statements: &str) -> Runtime {
    let members = format!(
        r#"delegate int Order(nint left, nint right);
        [DllImport("libc")] static extern void qsort(int[] items, nint count, nint size, Order order);
        [DllImport("__Host")] static extern void Began();
        static int Deep(int n) => Deep(n + 1) + 1;
        static Thread Start(ThreadStart body) {{ var thread = new Thread(body); thread.Start(); return thread; }}
        static class Stuck {{ static Stuck() {{ while (true) {{ }} }} public static void Touch() {{ }} }}
        static System.Diagnostics.ProcessStartInfo Cat => new("cat") {{ RedirectStandardInput = true, RedirectStandardOutput = true }};
        public static int One() => 1;
        public static void Run() {{ {statements} }}"#
    );
    runtime_with(builder, &members)
}

/// Runs statements. If that ends the runtime, the next call must fail in the same way.
fn failure(builder: Builder, statements: &str) -> Error {
    let runtime = runtime_running(builder, statements);
    let error = call(&runtime, "Run", &[]).expect_err(statements);
    let next = call(&runtime, "One", &[]).map_err(|again| again.to_string());
    assert_eq!(next, if error.is_fatal() { Err(error.to_string()) } else { Ok(1.into()) }, "{statements}");
    error
}

#[test]
fn an_exception_has_its_type_message_and_trace() {
    let Error::Exception(thrown) = failure(Runtime::builder(), r#"throw new FormatException("why");"#) else {
        panic!()
    };
    assert_eq!((&*thrown.type_name, &*thrown.message), ("System.FormatException", "why"));
    assert!(thrown.details.contains("at S.Run() in "), "{}", thrown.details);
}

#[test]
fn an_exception_that_no_call_can_return_is_a_crash() {
    for statements in [
        "Start(() => throw new FormatException()).Join(); Thread.Sleep(-1);",
        "qsort(new int[9], 9, 4, (_, _) => throw new FormatException());",
    ] {
        let error = failure(Runtime::builder(), statements);
        assert!(matches!(&error, Error::Crash(report) if report.contains("FormatException")), "{error:?}");
    }
}

#[test]
fn a_stack_overflows_on_any_thread() {
    let overflow = || {
        for statements in
            ["Deep(0);", "Start(() => Deep(0)); Thread.Sleep(-1);", "qsort([1, 2], 2, 4, (_, _) => Deep(0));"]
        {
            let error = failure(Runtime::builder(), statements);
            assert!(matches!(&error, Error::StackOverflow(report) if report.contains("S.Deep")), "{error:?}");
        }
    };
    thread::Builder::new().stack_size(128 << 10).spawn(overflow).unwrap().join().unwrap();
}

#[test]
fn exit_gives_its_code_from_any_thread() {
    for statements in
        ["try { Environment.Exit(3); } finally { Deep(0); }", "Task.Run(() => Environment.Exit(3)).Wait();"]
    {
        assert!(matches!(failure(Runtime::builder(), statements), Error::Exit(3)));
    }
}

#[test]
fn a_full_heap_leaves_the_runtime_usable() {
    let hoard = "var all = new List<byte[]>(); while (true) all.Add(new byte[100_000]);";
    for statements in [hoard, "_ = new long[10_000_000].Sum();"] {
        assert!(matches!(failure(Runtime::builder().max_heap(16 << 20), statements), Error::OutOfMemory));
    }
}

#[test]
fn a_call_that_takes_too_long_is_stopped() {
    let limited = Runtime::builder().time_limit(Duration::from_secs(3));
    assert!(matches!(failure(limited, "Start(() => { while (true) { } }).Join();"), Error::TimeLimit));
}

#[test]
fn stopping_ends_loops_and_waits() {
    let endless = [
        "while (true) { }",
        "var a = new int[1000]; for (long n = 0; ; n++) for (int i = 0; i < a.Length; i++) a[i] += i;",
        "while (true) try { try { throw new Exception(); } finally { while (true) { } } } catch { }",
        "Thread.Sleep(-1);",
        "System.Diagnostics.Process.Start(Cat).WaitForExit();",
        "System.Diagnostics.Process.Start(Cat).StandardOutput.ReadToEnd();",
        "Start(() => { while (true) { } }); Task.Delay(-1).Wait();",
        "lock (\"\") Start(() => { lock (\"\") { } }).Join();",
        "Start(Stuck.Touch); Thread.Sleep(50); Stuck.Touch();",
        "qsort([1, 2], 2, 4, (_, _) => { while (true) { } });",
    ];
    for statements in endless {
        let (runtime, (began, beginning)) =
            (runtime_running(Runtime::builder(), &format!("Began(); {statements}")), mpsc::channel());
        runtime.register("Began", move |_, _| Ok(began.send(()).is_ok().into()));
        thread::scope(|scope| {
            let running = scope.spawn(|| call(&runtime, "Run", &[]));
            beginning.recv().unwrap();
            thread::sleep(Duration::from_millis(500));
            runtime.stop();
            assert!(matches!(running.join().unwrap(), Err(Error::Stopped)), "{statements}");
        });
    }
}
