//! The game line by line, for screen readers: commands in, sentences out, the same saves.

mod brief;
mod command;
mod course;
mod dealing;
mod drawing;
mod habit;
mod hints;
mod moves;
mod reading;
mod voice;

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use brief::Proving;
use command::Command;
use course::Course;
use hints::Hinting;
use voice::Voice;

use crate::coach::{Found, Glossary, Review};
use crate::course::{Drill, Lesson};
use crate::game::{Aids, Costs, Game, Order};
use crate::habit::Onward;
use crate::logic::{Cancel, Rating, rate_up_to};
use crate::random::Seed;
use crate::store::{Choice, Home, Library, Settings, Trouble};
use crate::text::{Language, say};

/// Far longer than any command, and a limit on what a line without an end can take.
const LONGEST_LINE: u64 = 4096;

/// The game that is open, and what goes with it until the player quits.
struct Session {
    library: Library,
    game: Game,
    language: Language,
    aids: Aids,
    hint: Option<Hinting>,
    /// The hint last given, whose route the next one goes on with.
    last_hint: Option<Found>,
    glossary: Glossary,
    drill: Option<Drill>,
    proving: Option<Proving>,
    /// Where `next` leads, after an exercise or a lesson's puzzle.
    onward: Option<Course>,
    costs: Costs,
    paused: bool,
    /// Why the game is not being saved, which is said once.
    unsaved: Option<Trouble>,
    /// The lines to be said.
    said: Vec<String>,
}

/// What the game opens on.
pub(crate) enum Start {
    Game(Choice),
    Deal(Order),
    Course(Course),
}

impl Start {
    /// The course, at this lesson or where the player left off.
    pub(crate) fn course(lesson: Option<Lesson>) -> Self {
        Self::Course(lesson.map_or(Course::LeftOff, Course::Start))
    }

    /// Opens the game. What there is to say before it goes to `said`.
    fn open(self, library: &mut Library, said: &mut Vec<String>, language: Language) -> Game {
        let (choice, order) = match self {
            Self::Game(choice) => (choice, None),
            // The classic game is played only if no puzzle of that order turns up.
            Self::Deal(order) => (Choice::Deal(None, None), Some(order)),
            Self::Course(course) => {
                (course.take_up(library, said, language).unwrap_or(Choice::Resume), None)
            }
        };
        let resumes = choice == Choice::Resume;
        let game = library.open(choice);
        let order = order.or_else(|| library.order_instead(Seed::fresh()).filter(|_| resumes));
        let dealt = order.and_then(|it| dealing::deal(&it, library, said, language));
        dealt.map_or(game, |choice| library.open(choice))
    }
}

/// Plays until `quit` or the end of the input.
pub(crate) fn run(
    start: Start,
    home: Home,
    mut input: impl BufRead,
    output: impl Write + Send,
) -> io::Result<()> {
    let loaded = Settings::load(&home, |_| Ok(()));
    let settings = loaded.clone().unwrap_or_default();
    let (language, mut library) = (settings.language(), Library::new(home));
    let mut said = loaded
        .err()
        .map(|error| say!(language, config::defaults, error = error.describe(language)))
        .into_iter()
        .collect();
    let mut voice = Voice { output, language };
    let is_course = matches!(start, Start::Course(_));
    let game = voice.during(|| start.open(&mut library, &mut said, language));
    let mut session = Session {
        library,
        costs: Costs::of(&game),
        game,
        language,
        aids: settings.aids(),
        hint: None,
        last_hint: None,
        glossary: Glossary::default(),
        drill: None,
        proving: None,
        onward: None,
        paused: false,
        unsaved: None,
        said,
    };
    voice.during(|| session.begin());
    let reminder = session.reminder().filter(|_| !is_course);
    session.said.extend(reminder);
    let mut since = Instant::now();
    loop {
        session.said.extend(session.costs.news(&session.game, language));
        session.save();
        voice.say(session.said.drain(..))?;
        let mut line = Vec::new();
        let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        if read as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            return Err(io::Error::other(say!(language, plain::too_long)));
        }
        let waited = std::mem::replace(&mut since, Instant::now()).elapsed();
        if !session.paused {
            session.game.pass_time(waited);
        }
        match Command::parse(&String::from_utf8_lossy(&line), session.game.rules()) {
            Some(Command::Quit) => break,
            _ if read == 0 => break,
            Some(command) => voice.during(|| session.obey(command)),
            None if line.trim_ascii().is_empty() => {}
            None => session.said.push(say!(language, plain::unknown)),
        }
    }
    session.save();
    voice.say(session.said)
}

impl Session {
    fn begin(&mut self) {
        let (language, puzzle, cancel) =
            (self.language, self.game.puzzle().clone(), Cancel::default());
        self.game.adopt(self.aids);
        self.begin_proof();
        // A setter's puzzle can take long to rate, and the game must not wait for that.
        if self.game.rating().is_none() && self.game.brief().is_none() {
            self.save();
            rate_up_to(&puzzle, Rating::MAX, &cancel)
                .into_iter()
                .for_each(|found| self.game.set_rating(found.rating));
        }
        self.said.push(reading::status(&self.game, language));
        self.said.extend(self.brief());
        self.said.extend(reading::board(&self.game, language));
        self.said.extend(reading::clues(&self.game, language));
        self.set_exercise();
        self.said.extend(self.drill.is_none().then(|| say!(language, plain::welcome)));
    }

    fn change_game(&mut self, choice: Choice) {
        self.library.leave(&self.game);
        (self.game, self.hint) = (self.library.open(choice), None);
        self.costs = Costs::of(&self.game);
        self.begin();
    }

    fn save(&mut self) {
        let unsaved = self.library.save_now(&self.game).err();
        let news = unsaved.clone().filter(|_| unsaved != self.unsaved);
        self.said.extend(
            self.library
                .troubles()
                .iter()
                .chain(&news)
                .map(|trouble| trouble.describe(self.language)),
        );
        self.unsaved = unsaved;
    }

    fn obey(&mut self, command: Command) {
        self.collect_proof(command.needs_solution() && !self.game.puzzle().has_solution());
        let (language, before) = (self.language, self.game.sheet().clone());
        let was_solved = self.game.outcome().is_some();
        self.paused = command == Command::Pause;
        match command {
            Command::New(asked) => return self.new_game(asked),
            Command::Daily(edition) => return self.daily(edition),
            Command::Nudge(nudge) => return self.go(Onward::Nudge(nudge)),
            Command::Learn(course) => return self.learn(course),
            Command::Lessons => return self.list_lessons(),
            Command::Next if let Some(course) = self.onward => return self.learn(course),
            Command::Next => {
                return match self.standing() {
                    Some(standing) => self.go(standing.onward),
                    None => self.said.push(say!(language, spoken::not_finished)),
                };
            }
            _ => {}
        }
        let said = match self.read_out(&command) {
            Some(lines) => lines,
            None if was_solved && !matches!(command, Command::Undo | Command::Redo) => {
                vec![say!(language, plain::already_solved)]
            }
            None => self.change(command.clone()),
        };
        self.said.extend(said);
        if *self.game.sheet() != before {
            self.hint = None;
            self.said.extend(self.uncovered_since(&before));
            if self.game.outcome().is_none() && !matches!(command, Command::Undo | Command::Redo) {
                self.said.extend(self.completed_since(before.grid()));
            }
            self.after_move(was_solved);
        }
    }

    /// The answer to a command that changes nothing.
    fn read_out(&self, command: &Command) -> Option<Vec<String>> {
        let (game, language) = (&self.game, self.language);
        Some(match *command {
            Command::Board => {
                reading::board(game, language).chain(reading::clues(game, language)).collect()
            }
            Command::Rules if game.brief().is_some() => self.brief(),
            Command::Rules => reading::rules(game, language),
            Command::Clues => match reading::clues(game, language) {
                none if none.is_empty() => vec![say!(language, clues::none)],
                clues => clues,
            },
            Command::Sum(cells) => vec![game.total_of(cells).describe(language)],
            Command::House(house) => vec![reading::house(game, house, language)],
            Command::Cell(cell) => reading::cell_and_clues(game, cell, language),
            Command::Digit(digit) => vec![reading::digit(game, digit, language)],
            Command::Status => {
                [reading::status(game, language)].into_iter().chain(self.proof_progress()).collect()
            }
            Command::Kinds => dealing::kinds(language),
            Command::Pause => vec![say!(language, plain::paused)],
            Command::Help => vec![say!(language, plain::help), say!(language, plain_course::help)],
            Command::Review if game.finish().is_none() => vec![say!(language, review::not_yet)],
            Command::Review => reading::review(&Review::of(game, &Cancel::default()), language),
            _ => return None,
        })
    }
}
