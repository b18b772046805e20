//! Playing other kinds and sizes, line by line.

use serde_json::json;
use tempfile::TempDir;

use super::player::{as_json, in_home};
use super::run;

#[test]
fn a_kind_is_dealt_by_its_seed_solved_and_counted_apart() {
    let args = ["--plain", "--rules", "killer,x", "--size", "6", "--level", "easy", "--seed", "1"];
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    let [one, other] = homes.each_ref().map(|home| {
        assert!(in_home(home.path(), &args, &"apply\n".repeat(120)).contains("Solved!"));
        as_json(home.path(), "show")
    });
    assert_eq!(one["code"], other["code"]);
    assert_eq!((&one["size"], &one["rules"]), (&json!(6), &json!(["diagonal", "killer"])));

    let home = homes[0].path();
    assert_eq!(as_json(home, "stats")["kinds"][1]["rules"], one["rules"]);
    assert!(in_home(home, &["--plain"], "").starts_with("Killer X 6x6  Easy"));
    let said = in_home(home, &["--plain"], "new 4 extreme\nkinds\nnew jigsaw 6x6\n");
    for expected in ["It has only Easy.", "anti-king: Cells", "Jigsaw 6x6  Easy", "region 6: r"] {
        assert!(said.contains(expected), "no {expected:?} in\n{said}");
    }
}

#[test]
fn cages_are_read_out_with_their_combinations_and_added_up() {
    let home = TempDir::new().unwrap();
    let args = ["--plain", "--daily", "2026-12-25", "--rules", "killer"];
    let said = in_home(home.path(), &args, "r1c4 2\nr1c5\nsum r1c1 r1c2 r1c3 r1c4 r2c1\nr1c5 6\n");
    for expected in [
        "The digits in a cage add up",
        "the 14 cage at r1c1: r1c1, r1c2 and r1c3",
        "Cage 9 in 2 cells: r1c4 and r1c5. Combinations: 2 7.",
        "Sum 16 + 1 blank",
        "The 6 in r1c5 breaks the 9 cage at r1c4.",
    ] {
        assert!(said.contains(expected), "no {expected:?} in\n{said}");
    }
}

#[test]
fn rules_are_added_to_bare_givens() {
    let home = TempDir::new().unwrap();
    in_home(home.path(), &["--plain", "--rules", "x", "123....1........"], "");
    assert_eq!(as_json(home.path(), "show")["rules"], json!(["diagonal"]));
}

#[test]
fn what_cannot_be_dealt_is_refused_with_what_there_is() {
    for (args, cause) in [
        ("--size 4 --level extreme", "It has only Easy"),
        ("--size 7", "4, 6, 8, 9, 12 and 16"),
        ("--rules jigsaw,disjoint", "cannot be dealt together"),
        ("--rules palindrome", "is not dealt"),
        ("--daily --size 6", "a Killer"),
        ("--size 6 123....1........", "is 4x4, not 6x6"),
    ] {
        let ran = run(&args.split(' ').collect::<Vec<_>>(), "");
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}
