fn main() -> std::process::ExitCode {
    clr_lite::command::al_lite::main()
}
