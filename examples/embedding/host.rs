//! A Rust program that runs a C# plug-in: `cargo run --example host`.

use std::error::Error;
use std::io::{self, Write};
use std::time::Duration;

use clr_lite::{Capture, Runtime};

fn main() -> Result<(), Box<dyn Error>> {
    shop(&mut io::stdout())
}

fn shop(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let printed = Capture::default();
    let limited = Runtime::builder().safe().max_heap(64 << 20).time_limit(Duration::from_secs(3));
    let runtime = limited.output(printed.clone()).build()?;
    runtime.register("PriceOf", |_, arguments| match arguments[0].get::<String>()?.as_str() {
        "tea" => Ok(2.into()),
        "cake" => Ok(3.5.into()),
        other => Err(format!("there is no {other}").into()),
    });
    runtime.compile(include_str!("plugin.cs"))?;

    let basket = runtime.construct("Basket", &["Ada".into()])?;
    runtime.call(&basket, "Add", &["tea".into()])?;
    runtime.call(&basket, "Add", &["cake".into()])?;
    let total: f64 = runtime.call(&basket, "Total", &[])?.try_into()?;
    write!(out, "plugin: {}", printed.take())?;
    writeln!(out, "total: {total:.2}")?;

    // Neither an exception nor an endless loop harms the host.
    runtime.call(&basket, "Add", &["caviar".into()])?;
    for method in ["Total", "Haggle"] {
        if let Err(error) = runtime.call(&basket, method, &[]) {
            writeln!(out, "error: {error}")?;
        }
    }
    Ok(())
}

#[test]
fn prints_what_is_expected() {
    let mut printed = Vec::new();
    shop(&mut printed).unwrap();
    assert_eq!(String::from_utf8(printed).unwrap(), include_str!("host.out"));
}
