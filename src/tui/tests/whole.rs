//! Every kind to its finish and the whole course, at 80x24 on each board, theme and language.

use super::kinds::dealing;
use super::*;
use crate::course::{Drill, Lesson};
use crate::game::Outcome;
use crate::generate::Dealer;
use crate::text::say;

#[derive(Clone, Copy, Debug)]
struct Outfit {
    language: Language,
    theme: &'static str,
    /// The size of a character, if the board is in pixels.
    pixels: Option<(u16, u16)>,
}

fn outfits() -> impl Iterator<Item = Outfit> {
    let looks = ["dark", "light"].map(|theme| [(theme, None), (theme, Some((10, 20)))]);
    let looks = looks.into_iter().flatten();
    looks.flat_map(|(theme, pixels)| {
        Language::all().map(move |language| Outfit { language, theme, pixels })
    })
}

impl Outfit {
    fn start(self, start: Start) -> Player {
        let Self { language, theme, pixels } = self;
        let folder = TempDir::new().unwrap();
        let config = format!("language = '{}'\ntheme = '{theme}'", language.tag());
        std::fs::write(folder.path().join("config.toml"), config).unwrap();
        let mut player = Player::start(start, folder, Depth::True);
        player.session.app.model.pixels = pixels;
        player.resize(80, 24);
        player
    }
}

impl Player {
    /// Whether `words` show, however the panel wraps them and whatever stands beside it.
    fn reads(&self, words: &str) -> bool {
        let packed = |text: &str| text.split_whitespace().collect::<String>();
        let found = |from| packed(&self.text_from(from)).contains(&packed(words));
        found(0) || (38..=64).any(found)
    }

    /// Checks that no title is cut short, and that a board in pixels is drawn.
    #[track_caller]
    fn is_in_order(&mut self) -> &mut Self {
        let text = self.text();
        let mut top = text.lines().filter(|line| !line.is_empty()).take(2);
        assert!(!top.any(|line| line.contains('…')), "{text}");
        let is_painted = self.paint(Protocol::Kitty, None).is_some();
        assert_eq!(is_painted, self.session.app.model.pixels.is_some(), "{text}");
        self
    }

    #[track_caller]
    fn is_told(&mut self, words: String) -> &mut Self {
        assert!(self.reads(&words), "no {words:?} in\n{}", self.text());
        self.is_in_order()
    }
}

#[test]
fn a_narrow_title_takes_two_lines_and_row_numbers_keep_away_from_clues() {
    for outfit in outfits().filter(|it| it.pixels.is_none()) {
        let mut player = outfit.start(dealing("sandwich", 9));
        let title = player.game().title(outfit.language);
        player.press("a ? ? ?").is_told(say!(outfit.language, cost::aided));
        assert!(title.split("  ").all(|part| player.reads(part)), "{}", player.text());
        let margins: Vec<_> = player.text().lines().map(|it| it.chars().nth(4)).collect();
        assert!(!margins[2..22].iter().flatten().any(char::is_ascii_digit), "{}", player.text());
    }
}

#[test]
fn the_subject_is_cut_before_the_word_aided() {
    Player::playing(dealing("anti-knight", 9)).press("? esc").resize(26, 24).sees("… · aided");
}

#[test]
#[ignore = "takes minutes"]
fn every_kind_is_won_by_its_hints() {
    let ids = ["classic"].into_iter().chain(Dealer::rules().map(|rule| rule.id()));
    for (id, outfit) in ids.flat_map(|id| outfits().map(move |outfit| (id, outfit))) {
        let mut player = outfit.start(dealing(id, 9));
        for _ in 0..500 {
            if player.game().outcome().is_none() {
                player.is_in_order().press("? ? ?").is_in_order().press("enter");
            }
        }
        assert_eq!(player.game().outcome(), Some(Outcome::Won), "{id} in {outfit:?}");
        player.press("right").is_in_order();
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_whole_course_is_passed_by_keys() {
    for outfit @ Outfit { language, .. } in outfits() {
        let mut player = outfit.start(Start::Course(None));
        let first = say!(language, course::exercise_of, number = 1, total = 3);
        player.press("enter");
        for lesson in Lesson::all() {
            let name = lesson.name(language);
            player.sees(name.split(' ').next().unwrap());
            let has_begun = (0..200).any(|_| player.is_in_order().press("enter").reads(&first));
            assert!(has_begun, "the example of {lesson:?} never ends");
            for number in 1..=3 {
                assert_eq!(Drill::lesson_of(player.game()), Some(lesson));
                player.is_in_order().answer_exercise().is_told(say!(language, drill::right));
                if number < 3 || lesson.has_puzzle() {
                    player.press("enter");
                }
            }
            if lesson.has_puzzle() {
                player.is_in_order().finish_puzzle().press("esc");
            }
            if Lesson::all().last() == Some(lesson) {
                player.is_told(say!(language, course::all_passed));
            } else if lesson.has_puzzle() {
                player.is_told(say!(language, course::lesson_passed, lesson = name));
            }
            player.press("enter");
        }
        let (passed, lessons) = (Lesson::all().count(), Lesson::all().count());
        let title = say!(language, course::title, passed, lessons);
        assert!(player.relaunch(Start::Course(None)).reads(&title), "{outfit:?}");
    }
}
