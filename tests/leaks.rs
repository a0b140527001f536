//! Dropping a runtime gives back all that it took. This counts what the process has, so it shares it with no other test.

use std::fs;
use std::time::Duration;

use clr_lite::{Capture, Runtime, compile};

/// A development build has no precompiled class library, so each runtime takes far longer.
const RUNTIMES: usize = if cfg!(debug_assertions) { 8 } else { 10_000 };
/// What `malloc` may come to hold on to, in kilobytes.
const SLACK: usize = 4096;

/// It leaves behind threads, a timer, a file, a library, a callback and hot code, and ends in one of four ways.
const UNTIDY: &str = r#"
    using System.Runtime.InteropServices;
    public static class Untidy
    {
        delegate int Order(nint left, nint right);
        [DllImport("libc")] static extern void qsort(int[] items, nint count, nint size, Order order);
        [DllImport("__Host")] static extern object Echo(object value);
        static List<object> kept = [];
        static int Deep(int n) => Deep(n + 1) + 1;
        public static object Run(int ending)
        {
            new Thread(() => Thread.Sleep(-1)).Start();
            kept.Add(new Timer(_ => { }, null, 1000, 1000));
            kept.Add(File.OpenRead("/dev/null"));
            qsort([2, 1], 2, 4, (_, _) => 0);
            for (int i = 0; i < 20_000; i++) kept.Add(Task.FromResult(i));
            Console.WriteLine(Task.Run(() => kept.Count).Result);
            if (ending == 1) Environment.Exit(1);
            return ending == 2 ? Deep(0) : ending == 3 ? throw new Exception() : Echo(kept);
        }
    }"#;

fn run_many(program: &[u8], count: usize) {
    for index in 0..count {
        let (printed, limit) = (Capture::default(), Duration::from_secs(60));
        let builder = Runtime::builder().stack_size(1 << 20).time_limit(limit).output(printed.clone());
        let runtime = builder.build().unwrap();
        runtime.register("Echo", |_, arguments| Ok(arguments[0].clone()));
        let ending = index as i32 % 4;
        if ending == 0 { runtime.compile(UNTIDY) } else { runtime.load_bytes(program) }.unwrap();
        let outcome = runtime.call_static("Untidy", "Run", &[ending.into()]);
        assert_eq!((outcome.is_ok(), printed.take().as_str()), (ending == 0, "20002\n"), "{outcome:?}");
    }
}

#[derive(Debug)]
struct Holdings {
    threads: usize,
    descriptors: usize,
    executable_mappings: usize,
    resident_kilobytes: usize,
}

fn holdings() -> Holdings {
    let entries = |folder| fs::read_dir(folder).unwrap().count();
    let [status, maps] = ["status", "maps"].map(|name| fs::read_to_string(format!("/proc/self/{name}")).unwrap());
    let resident = status.lines().find_map(|line| line.strip_prefix("RssAnon:")?.strip_suffix("kB"));
    Holdings {
        threads: entries("/proc/self/task"),
        descriptors: entries("/proc/self/fd"),
        executable_mappings: maps.lines().filter(|line| line.contains(" rwxp ")).count(),
        resident_kilobytes: resident.unwrap().trim().parse().unwrap(),
    }
}

#[test]
fn runtimes_leave_nothing_behind() {
    let program = compile("untidy", UNTIDY, &[]).unwrap();
    run_many(&program, RUNTIMES / 2);
    let before = holdings();
    run_many(&program, RUNTIMES);
    let after = holdings();
    println!("{before:?}\n{after:?}");
    assert!(after.threads <= before.threads && after.descriptors == before.descriptors, "{before:?}\n{after:?}");
    assert_eq!(after.executable_mappings, 0);
    assert!(after.resident_kilobytes < before.resident_kilobytes + SLACK, "{before:?}\n{after:?}");
}
