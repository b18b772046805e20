//! Running a command over many puzzles on all cores, with its output in input order.
