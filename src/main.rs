//! The `snakepit` binary.

fn main() -> std::process::ExitCode {
    snakepit::run_cli()
}
