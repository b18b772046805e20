use super::*;
use crate::logic::pattern::testing::told;

#[test]
fn an_x_wing() {
    let givens =
        "....98.5.37......95.9....8...67...91..7.......8..51..22....6........576....1....5";
    assert_eq!(
        told(&X_WING, givens),
        "X-Wing 3.2: Look at where 8 can still go. Each of rows 4 and 9 needs one 8, and can \
         only have it in columns 5 and 7. Between them they use up the 8s of columns 5 and 7, \
         so no other cell there can be 8. Remove 8 from r5c5, r5c7 and r7c7."
    );
}

#[test]
fn a_swordfish() {
    let givens =
        ".15..8..4......83..7.......64.7...2...7....8..9..5...1..24...56....3.4..7....62..";
    assert_eq!(
        told(&SWORDFISH, givens),
        "Swordfish 3.8: Look at where 2 can still go. Each of rows 1, 6 and 8 needs one 2, \
         and can only have it in columns 1, 4 and 6. Between them they use up the 2s of \
         columns 1, 4 and 6, so no other cell there can be 2. Remove 2 from r2c1, r2c4, r2c6, \
         r3c1, r3c4, r3c6, r5c1, r5c4 and r5c6."
    );
}

#[test]
fn a_jellyfish() {
    let givens =
        "..89.6..4..4...56..6...3..71...5.3.8839........6....2..4.....5......87.3..3......";
    assert_eq!(
        told(&JELLYFISH, givens),
        "Jellyfish 5.2: Look at where 1 can still go. Each of rows 1, 5, 8 and 9 needs one 1, \
         and can only have it in columns 2, 4, 5 and 8. Between them they use up the 1s of \
         columns 2, 4, 5 and 8, so no other cell there can be 1. Remove 1 from r2c2, r2c4 and \
         r2c5."
    );
}

#[test]
fn a_fin_limits_what_goes() {
    let givens =
        "..5.........76.9...4...58.67...51.......98.3.5..34.1...19.7..2..6......92.....4..";
    assert_eq!(
        told(&FINNED_X_WING, givens),
        "Finned X-Wing 4.3: Look at where 3 can still go. In rows 3 and 9, the 3 can only go in \
         columns 3 and 5, apart from the fin r9c6. Either the fin is 3, or the rest use up the 3s \
         of columns 3 and 5. A cell there that sees the fin loses 3 both ways. Remove 3 from \
         r8c5."
    );
}

#[test]
fn a_missing_corner_makes_it_sashimi() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    assert_eq!(
        told(&FINNED_X_WING, givens),
        "Sashimi X-Wing 4.3: Look at where 7 can still go. In columns 6 and 9, the 7 can only go \
         in rows 4 and 8, apart from the fin r7c9. Either the fin is 7, or the rest use up the 7s \
         of rows 4 and 8. A cell there that sees the fin loses 7 both ways. Remove 7 from r8c8."
    );
}

#[test]
fn a_finned_swordfish() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    assert_eq!(
        told(&FINNED_SWORDFISH, givens),
        "Finned Swordfish 5.7: Look at where 7 can still go. In rows 2, 5 and 8, the 7 can only \
         go in columns 4, 5 and 8, apart from the fin r8c6. Either the fin is 7, or the rest use \
         up the 7s of columns 4, 5 and 8. A cell there that sees the fin loses 7 both ways. \
         Remove 7 from r9c5."
    );
}

#[test]
fn a_finned_jellyfish() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    assert_eq!(
        told(&FINNED_JELLYFISH, givens),
        "Finned Jellyfish 6.1: Look at where 7 can still go. In rows 2, 5, 7 and 9, the 7 can \
         only go in columns 3, 4, 5 and 8, apart from the fin r7c9. Either the fin is 7, or the \
         rest use up the 7s of columns 3, 4, 5 and 8. A cell there that sees the fin loses 7 both \
         ways. Remove 7 from r8c8."
    );
}

#[test]
fn a_box_makes_it_franken() {
    let givens =
        "....37.49.7........53......2.58....6.6.25...........1.7.4..........8.2.7.2.6.9..4";
    assert_eq!(
        told(&FRANKEN_FISH, givens),
        "Finned Franken Swordfish 7.5: Look at where 1 can still go. In rows 1 and 9 and box 4, \
         the 1 can only go in columns 1, 2 and 7, apart from the fin r9c3. Either the fin is 1, \
         or the rest use up the 1s of columns 1, 2 and 7. A cell there that sees the fin loses 1 \
         both ways. Remove 1 from r7c2, r8c1 and r8c2."
    );
}

#[test]
fn a_row_with_a_column_makes_it_mutant() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    assert_eq!(
        told(&MUTANT_FISH, givens),
        "Finned Mutant X-Wing 7.8: Look at where 7 can still go. In row 5 and column 6, the 7 can \
         only go in column 8 and box 5, apart from the fin r8c6. Either the fin is 7, or the rest \
         use up the 7s of column 8 and box 5. A cell there that sees the fin loses 7 both ways. \
         Remove 7 from r8c8."
    );
}
