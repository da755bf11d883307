fn main() -> std::process::ExitCode {
    magrid::run()
}
