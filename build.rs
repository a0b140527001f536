//! How the commands are linked.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // At a fixed address, a command's tables of pointers need no relocating. That would write to a hundred pages at each
    // start, none of which processes could then share. The libraries, the heap and all generated code are still at random.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
