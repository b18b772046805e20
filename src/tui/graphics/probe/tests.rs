use super::*;
use BoardStyle::{Auto, Pixels, Text};

fn probe(variables: &[(&str, &str)]) -> Probe {
    Probe::new(|name| Some(variables.iter().find(|(set, _)| *set == name)?.1.to_owned()))
}

/// All that is asked of a terminal with these attributes and other answers, and the outcome.
fn talk(mut probe: Probe, attributes: &[u16], others: &[Reply]) -> (String, Option<Protocol>) {
    let mut asked = String::new();
    for _ in 0..3 {
        let questions = probe.questions(Auto);
        others
            .iter()
            .filter(|_| questions.contains(NAME))
            .for_each(|reply| probe.hear(reply.clone()));
        if questions.ends_with(ATTRIBUTES) {
            probe.hear(Reply::Attributes(attributes.to_vec()));
        }
        asked += &questions;
    }
    (asked, probe.protocol(Auto))
}

#[test]
#[cfg(unix)]
fn each_terminal_gets_the_protocol_that_suits_it() {
    let name = |name: &str| Reply::Name(name.to_owned());
    let sixel = |colours| Some(Protocol::Sixel { colours, layered: true });
    for (attributes, others, protocol) in [
        (&[62][..], vec![Reply::Kitty], Some(Protocol::Kitty)),
        (&[62, 1, 4], vec![Reply::Kitty, name("Konsole 24.12")], Some(Protocol::Kitty)),
        (&[65, 4, 6], vec![Reply::Kitty, name("WezTerm 2024")], Some(Protocol::Inline)),
        (&[63, 1, 2, 4], vec![Reply::SixelColours(1024)], sixel(256)),
        (&[63, 1, 2, 4], vec![Reply::SixelColours(16)], None),
        (&[61, 4, 6], vec![], sixel(256)),
        (&[65, 1, 9], vec![name("VTE(7600)")], None),
        (
            &[62, 4],
            vec![name("contour 0.5")],
            Some(Protocol::Sixel { colours: 256, layered: false }),
        ),
        (&[4, 6], vec![], None),
    ] {
        assert_eq!(talk(probe(&[]), attributes, &others).1, protocol, "{others:?}");
    }
}

#[test]
#[cfg(unix)]
fn an_old_terminal_is_asked_only_what_all_know() {
    assert_eq!(talk(probe(&[]), &[1, 2], &[]), (ATTRIBUTES.to_owned(), None));
}

#[test]
fn auto_asks_nothing_without_colour_or_in_a_multiplexer() {
    for set in [("NO_COLOR", "1"), ("TMUX", "/tmp/x"), ("STY", "1"), ("TERM", "screen.xterm")] {
        let probe = probe(&[set, ("TERM", "xterm-kitty")]);
        assert_eq!(talk(probe, &[62, 4], &[Reply::Kitty]), (String::new(), None));
    }
    assert_eq!(probe(&[("TERM", "xterm-kitty")]).questions(Text), "");
}

#[test]
fn only_insisting_trusts_the_environment() {
    let probe = probe(&[("TERM", "xterm-kitty")]);
    assert_eq!([Auto, Pixels].map(|style| probe.protocol(style)), [None, Some(Protocol::Kitty)]);
}

#[test]
fn the_size_of_a_character_comes_from_whoever_knows_it() {
    let mut probe = probe(&[]);
    assert_eq!(probe.cell((80, 24), (0, 0)), None);
    assert_eq!(probe.cell((0, 0), (0, 0)), None);
    assert_eq!(probe.cell((80, 24), (810, 490)), Some((10, 20)));
    assert_eq!(probe.cell((58, 16), (700, 400)), Some((12, 24)));
    assert_eq!(probe.cell((80, 24), (960, 576)), Some((12, 24)));
    assert_eq!(probe.cell((58, 16), (700, 389)), Some((12, 24)));
    probe.hear(Reply::CellSize(9, 19));
    assert_eq!(probe.cell((80, 24), (0, 0)), Some((9, 19)));
    assert_eq!(probe.cell((80, 24), (810, 490)), Some((9, 19)));
    assert_eq!(probe.cell((80, 24), (880, 528)), Some((11, 22)));
}
