//! The examples of README.md and docs/, run as a reader would type them.
//!
//! Every fenced block is taken up by its language, and one of any other language fails:
//!
//! | Language | Is |
//! |---|---|
//! | `sh` | Commands that succeed. One that opens the game must come to its board and quit. |
//! | `console` | Commands after `$ `, each with what it prints, if that is shown. |
//! | `toml` | A config, or a theme if it `inherits`, that the game takes without a complaint. |
//! | `json` | A step, a save, a line of the history or the state, that the program agrees with. |
//! | `rust` | On a page that `src/lib.rs` includes, so that it is a doc test. |
//! | `text` | A drawing, without commands or messages. |

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use jiff::ToSpan;
use serde_json::json;

use super::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Block {
    page: String,
    language: String,
    text: String,
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn blocks() -> Vec<Block> {
    let mut pages = files_in(&Path::new(ROOT).join("docs"));
    pages.retain(|path| path.extension().is_some_and(|end| end == "md"));
    pages.push(Path::new(ROOT).join("README.md"));
    let of_page = |path: &PathBuf| {
        let (page, text) = (path.file_name().unwrap(), fs::read_to_string(path).unwrap());
        let block = |fenced: &str| {
            let (language, text) = fenced.split_once('\n').unwrap();
            Block { page: page.display().to_string(), language: language.into(), text: text.into() }
        };
        text.split("```").skip(1).step_by(2).map(block).collect::<Vec<_>>()
    };
    pages.iter().flat_map(of_page).collect()
}

fn blocks_of(languages: &[&str]) -> Vec<Block> {
    let mut found = blocks();
    found.retain(|block| languages.contains(&block.language.as_str()));
    assert!(!found.is_empty());
    found
}

impl Block {
    /// Each command, and what it is shown to print.
    fn commands(&self) -> Vec<(String, String)> {
        let mut commands = Vec::<(String, String)>::new();
        for line in self.text.replace("\\\n", "").lines().filter(|line| !line.trim().is_empty()) {
            match line.strip_prefix("$ ").or((self.language == "sh").then_some(line)) {
                Some(command) => commands.push((command.to_owned(), String::new())),
                None => {
                    commands.last_mut().expect("a command comes first").1 += &format!("{line}\n")
                }
            }
        }
        commands
    }
}

impl Home {
    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// With the files and the streak that the manual speaks of. Its `curl` only prints a puzzle.
    fn of_a_reader() -> Self {
        let home = Self::new();
        let rows = (0..9).map(|row| format!("{}\n", &PUZZLE[9 * row..][..9])).collect::<String>();
        for name in ["puzzle.sdk", "saved.sdk", "puzzle.txt", "list.txt"] {
            home.write(name, &rows);
        }
        home.write("paper.txt", format!("Monday\n{}", rows.replacen("..3.1", ".3.1", 1)));
        home.write(
            "puzzles.opensudoku",
            format!("<opensudoku><game data='{PUZZLE}'/></opensudoku>"),
        );
        let drawn = Path::new(ROOT).join("tests/fixtures/formats/setters/drawn.json");
        home.write("drawn.json", fs::read(drawn).unwrap());
        home.write("bin/curl", format!("#!/bin/sh\necho {PUZZLE}\n"));
        let bin = home.0.path().join("bin");
        fs::set_permissions(bin.join("curl"), fs::Permissions::from_mode(0o755)).unwrap();
        std::os::unix::fs::symlink(PROGRAM, bin.join("ninefold")).unwrap();
        let win = |back: i64| {
            let day = jiff::Zoned::now().date() - back.days();
            let record = json!({
                "version": 2, "game": format!("{back}-1"), "date": day, "origin": {"daily": day},
                "outcome": "won", "seconds": 241, "hints": 0, "unaided": true,
            });
            format!("{record}\n")
        };
        home.write("history.jsonl", (1..=12).map(win).collect::<String>());
        home
    }

    /// Types a line into a shell, and gives its exit status and what is left on the screen.
    fn type_in(&self, line: &str) -> (u32, String) {
        let mut command = self.command(&[]);
        *command.get_argv_mut() = ["sh", "-c", line].map(Into::into).to_vec();
        command.cwd(self.0.path());
        let bin = self.0.path().join("bin");
        command.env("PATH", format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()));
        let mut terminal = Terminal::run(command);
        // Ctrl-D ends a game line by line, and Ctrl-C one on the full screen.
        if line.contains("--plain") {
            terminal.press("\x04");
        }
        while terminal.receive(Duration::from_secs(60)).is_some() {
            let screen = terminal.parser.screen();
            if screen.alternate_screen() && screen.contents().lines().count() > 20 {
                terminal.press("\x03");
                break;
            }
        }
        (terminal.ends(), terminal.parser.screen().contents())
    }

    fn complaints_of_the_game(&self) -> Vec<String> {
        let (status, screen) =
            self.type_in("echo quit | ninefold --plain >/dev/null; ninefold show");
        assert_eq!(status, 0, "{screen}");
        let screen = self.play(&[]).parser.screen().contents();
        let is_complaint = |line: &&str| line.contains(".toml") || line.contains("damaged");
        screen.lines().filter(is_complaint).map(str::to_owned).collect()
    }
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A build inside a test would take minutes, so only the targets and tests that it names are sought.
fn check_cargo(command: &str) {
    let command = command.split(" #").next().unwrap().split(" -- ").next().unwrap();
    let mut arguments = command.split_whitespace().skip_while(|word| *word != "cargo").skip(1);
    assert!(
        matches!(arguments.next(), Some("run" | "build" | "test" | "bench" | "install" | "add")),
        "{command}"
    );
    let manifest = fs::read_to_string(Path::new(ROOT).join("Cargo.toml")).unwrap();
    let sources = ["src", "tests"].map(|folder| files_in(&Path::new(ROOT).join(folder))).concat();
    while let Some(argument) = arguments.next() {
        let is_there = match argument {
            "--test" | "--bench" => manifest.contains(&format!(
                "[[{}]]\nname = {:?}",
                &argument[2..],
                arguments.next().unwrap()
            )),
            "--path" | "--git" | "--profile" => arguments.next().is_some(),
            _ if argument.starts_with("--") => true,
            filter => {
                let name = filter.trim_end_matches(':').rsplit(':').next().unwrap();
                let has_it = |text: String| text.contains(name);
                sources.iter().any(|path| fs::read_to_string(path).is_ok_and(has_it))
            }
        };
        assert!(is_there, "{argument} in {command}");
    }
}

#[test]
fn every_command_does_what_the_manual_shows() {
    for block in blocks_of(&["sh", "console"]) {
        let home = Home::of_a_reader();
        let link = |format: &str| {
            home.type_in(&format!("ninefold convert puzzle.sdk --to {format} > link"));
            format!("'{}'", fs::read_to_string(home.0.path().join("link")).unwrap().trim())
        };
        for (mut command, shown) in block.commands() {
            if command.split_whitespace().any(|word| word == "cargo") {
                check_cargo(&command);
                continue;
            }
            // The manual cuts links short, and leaves the playing to its reader.
            for (cut, format) in [
                ("'https://sudokupad.app/scl…'", "sudokupad"),
                ("'https://sudokuexchange.com/play/?s=…'", "link"),
            ] {
                if command.contains(cut) {
                    command = command.replace(cut, &link(format));
                }
            }
            if command.ends_with("# after a win") {
                home.type_in("yes apply | head -n 60 | ninefold --daily --level easy --plain");
            }
            let (status, screen) = home.type_in(&command);
            match shown.is_empty() {
                true => assert_eq!(status, 0, "{}: {command}\n{screen}", block.page),
                false => assert_eq!(words(&screen), words(&shown), "{}: {command}", block.page),
            }
        }
    }
}

#[test]
fn every_config_and_theme_in_the_manual_is_taken() {
    let broken = Home::of_a_reader();
    broken.write("config.toml", "no_such_setting = true");
    assert!(!broken.complaints_of_the_game().is_empty());

    for Block { page, text, .. } in blocks_of(&["toml"]) {
        let home = Home::of_a_reader();
        if text.starts_with("[dependencies]") {
            assert!(text.contains("ninefold = "), "{page}");
        } else if text.contains("inherits") {
            home.write("themes/mine.toml", text);
            home.write("config.toml", "theme = 'mine'");
        } else {
            home.write("config.toml", text);
        }
        assert_eq!(home.complaints_of_the_game(), [""; 0], "{page}");
    }
}

#[test]
fn every_piece_of_json_in_the_manual_is_what_the_program_reads_or_writes() {
    for Block { page, text, .. } in blocks_of(&["json"]) {
        let home = Home::of_a_reader();
        let first: Value = serde_json::from_str(text.lines().next().unwrap()).unwrap();
        let ask = |command: &str| -> Value {
            home.type_in(&format!("ninefold {command} --json > answer"));
            serde_json::from_slice(&fs::read(home.0.path().join("answer")).unwrap()).unwrap()
        };
        if first["technique"].is_string() {
            let step = ask("hint puzzle.sdk");
            let keys = |of: &Value| {
                Vec::from_iter(
                    of.as_object().unwrap().keys().filter(|key| *key != "steps_to_digit").cloned(),
                )
            };
            assert_eq!(keys(&first), keys(&step), "{page}");
        } else if first["started"].is_string() {
            home.write("games/1-1.jsonl", &text);
            assert_eq!(ask("show")["givens"], first["givens"], "{page}");
        } else if first["outcome"].is_string() {
            home.write("history.jsonl", &text);
            assert_eq!(
                ask("stats")["levels"]["medium"]["best_seconds"],
                first["seconds"],
                "{page}"
            );
        } else {
            assert!(first["familiar"].is_array(), "{page}: no test knows {first}");
            home.write("state.json", &text);
            assert_eq!(home.complaints_of_the_game(), [""; 0], "{page}");
            assert_eq!(ask("show")["rules"], first["rules"], "{page}");
        }
        assert!(
            home.complaints_of_the_game().is_empty() && !home.0.path().join("damaged").exists()
        );
    }
}

#[test]
fn no_example_escapes_these_tests() {
    let library = fs::read_to_string(Path::new(ROOT).join("src/lib.rs")).unwrap();
    for Block { page, language, text } in blocks() {
        let is_covered = match language.as_str() {
            "sh" | "console" | "toml" | "json" => true,
            "rust" => library.contains(&page),
            "text" => {
                !text.lines().any(|line| line.starts_with("$ ") || line.starts_with("ninefold"))
            }
            _ => false,
        };
        assert!(is_covered, "{page}: ```{language}\n{text}");
    }
}
