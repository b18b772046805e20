//! The course, line by line and in the statistics.

use serde_json::json;
use tempfile::TempDir;

use super::player::{as_json, in_home};
use super::run;

#[test]
fn an_exercise_that_took_a_hint_is_remembered_and_not_resumed() {
    let home = TempDir::new().unwrap();
    let said = in_home(home.path(), &["learn", "pointing", "--plain"], "apply\nnext\n");
    assert!(
        said.starts_with("Lesson: Pointing\n") && said.contains("Right, with a hint."),
        "{said}"
    );
    assert_eq!(said.matches("Exercise 1 of 3").count(), 2);

    let course = &as_json(home.path(), "stats")["course"];
    assert_eq!((&course["passed"], &course["next"]), (&json!(0), &json!("pointing")));
    assert_eq!(course["records"][0]["missed"], 1);
    let listed = in_home(home.path(), &["learn", "--list"], "");
    assert_eq!(course["lessons"], listed.lines().filter(|line| line.starts_with("  ")).count());

    assert!(in_home(home.path(), &["learn", "--plain"], "").contains("Pointing: find it"));
    assert!(!in_home(home.path(), &["--plain"], "").contains("Practice"));
}

#[test]
fn an_unknown_lesson_and_a_missing_terminal_are_errors() {
    for (args, cause) in [(&["learn", "x-wings"][..], "learn --list"), (&["learn"], "--plain")] {
        let ran = run(args, "");
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}
