fn main() -> std::process::ExitCode {
    clr_lite::command::csc_lite::main()
}
