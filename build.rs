//! How the commands are linked.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // At a fixed address, a command's tables of pointers need no relocating. That would write to some eighty pages at each
    // start, none of which processes could then share. Libraries, stacks, the heap and the arena are still placed at random.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
