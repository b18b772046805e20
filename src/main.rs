//! The `ninefold` program.

fn main() -> std::process::ExitCode {
    ninefold::run()
}
