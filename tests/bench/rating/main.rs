//! How fast puzzles are rated in each band of the scale, beside other raters, and how long a
//! hint takes. `cargo bench --bench rating -- --help` lists the arguments.

#[cfg(unix)]
mod bands;
#[cfg(unix)]
mod hints;
#[cfg(unix)]
#[allow(dead_code, reason = "the speed benchmark uses the rest")]
#[path = "../speed/program.rs"]
mod program;
#[cfg(unix)]
mod report;

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    report::run()
}

#[cfg(not(unix))]
fn main() {
    eprintln!("This benchmark measures CPU time on Unix only.");
}
