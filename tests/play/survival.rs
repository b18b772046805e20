//! Signals, a closed terminal, no room, and two games at once.

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;

impl Terminal {
    pub(super) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.child.process_id().unwrap() as i32), signal).unwrap();
        self
    }

    /// Continues a game that was told to stop, which it does a moment after it has given the
    /// terminal back.
    pub(super) fn resume(&mut self) -> &mut Self {
        while !self.signal(Signal::SIGCONT).parser.screen().alternate_screen() {
            self.receive(Duration::from_millis(50));
        }
        self
    }
}

#[test]
fn a_signal_to_end_restores_the_terminal() {
    use Signal::*;
    for signal in [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGABRT, SIGXCPU] {
        let home = Home::new();
        let mut terminal = home.play(&[]);
        assert_eq!(terminal.signal(signal).ends(), 0);
        terminal.assert_restored();
    }
}

#[test]
fn a_stop_gives_the_terminal_back_until_the_game_goes_on() {
    let home = Home::new();
    let mut terminal = home.play(&[PUZZLE]);
    terminal.signal(Signal::SIGTSTP).until(|screen| !screen.alternate_screen());
    terminal.resume().sees("quit").press("l1").sees("(1)");
}

/// A shell with job control, in which `$GAME` is the program.
fn shell(home: &Home, script: &str) -> Terminal {
    let mut command = home.command(&[]);
    *command.get_argv_mut() = ["sh", "-mc", script].map(Into::into).to_vec();
    command.env("GAME", PROGRAM);
    Terminal::run(command)
}

#[test]
fn a_stopped_game_that_is_killed_ends_and_leaves_the_terminal_alone() {
    let home = Home::new();
    let script =
        r#""$GAME"; echo "at the prompt"; read go; kill %1; bg %1; wait %1; echo "ended with $?""#;
    let mut terminal = shell(&home, script);
    let game = terminal.sees("quit").master.process_group_leader().unwrap();
    kill(Pid::from_raw(game), Signal::SIGTSTP).unwrap();
    terminal.sees("at the prompt").press("\n").sees("ended with 0").assert_restored();
}

#[test]
fn a_limit_on_file_size_is_told_and_kills_nothing() {
    let home = Home::new();
    let script = format!(
        r#"ulimit -f 0; echo status | "$GAME" --plain {PUZZLE} | tail -n 2
        "$GAME" print -o "$NINEFOLD_HOME/out.pdf" {PUZZLE}; echo "print ended with $?""#
    );
    shell(&home, &script).sees("49 cells to go").sees("print ended with 2");
}

#[test]
fn the_game_ends_when_its_terminal_closes_even_with_no_signal() {
    for controlling in [true, false] {
        let (home, pair) = (
            Home::new(),
            portable_pty::native_pty_system().openpty(terminal::size(80, 24)).unwrap(),
        );
        let mut command = home.command(&[PUZZLE]);
        command.set_controlling_tty(controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, mut seen, mut byte) =
            (pair.master.try_clone_reader().unwrap(), Vec::new(), [0]);
        while !seen.ends_with(b"quit") {
            reader.read_exact(&mut byte).unwrap();
            seen.extend(byte);
        }
        drop((reader, pair));
        assert_eq!(child.wait().unwrap().exit_code(), 0);
        assert_eq!(home.show()["givens"], PUZZLE);
    }
}

#[test]
fn the_game_goes_on_after_shrinking_to_nothing() {
    let home = Home::new();
    let mut terminal = home.play(&[PUZZLE]);
    terminal.master.resize(terminal::size(0, 0)).unwrap();
    terminal.until(|screen| screen.contents().is_empty());
    terminal.master.resize(terminal::size(20, 5)).unwrap();
    terminal.sees("25x13");
    terminal.master.resize(terminal::size(80, 24)).unwrap();
    terminal.press("l1").sees("(1)");
}

#[test]
fn a_game_finished_in_two_windows_is_kept_twice_and_counted_once() {
    let home = Home::new();
    let mut both = [home.play(&[PUZZLE]), home.play(&[PUZZLE])];
    both[1].sees("another window");
    for keys in winning_moves() {
        both.iter_mut().for_each(|terminal| _ = terminal.press(&keys));
    }
    both.iter_mut().for_each(|terminal| _ = terminal.sees("Solved!"));
    assert_eq!(home.0.path().join("finished").read_dir().unwrap().count(), 2);
    assert_eq!(
        std::fs::read_to_string(home.0.path().join("history.jsonl")).unwrap().lines().count(),
        1
    );
}

/// `NINEFOLD_KILLS` sets how many times.
#[test]
fn a_killed_game_has_every_move_that_was_drawn() {
    let kills = std::env::var("NINEFOLD_KILLS").map_or(8, |kills| kills.parse().unwrap());
    let (mut random, moves) = (Xoshiro256PlusPlus::seed_from_u64(1), winning_moves());
    for _ in 0..kills {
        let home = Home::new();
        let mut terminal = home.play(&[PUZZLE]);
        for keys in &moves[..random.next_u32() as usize % moves.len()] {
            terminal.press(keys).receive(Duration::from_micros(random.next_u64() % 600));
        }
        terminal.signal(Signal::SIGKILL).ends();
        let drawn = terminal.parser.screen().contents().matches('(').count();

        let saved = home.show()["grid"].as_str().unwrap().to_owned();
        let reached = saved.find('.').unwrap();
        assert_eq!(saved, format!("{}{}", &SOLUTION[..reached], &PUZZLE[reached..]));
        assert!(PUZZLE[..reached].matches('.').count() >= drawn);
        assert!(!home.play(&[]).parser.screen().contents().contains("damaged"));
    }
}
