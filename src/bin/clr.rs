fn main() -> std::process::ExitCode {
    clr_lite::command::clr::main()
}
