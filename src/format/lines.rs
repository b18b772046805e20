//! The rules whose clues are lines, as setters save them, draw them and speak of them.

pub(super) struct Line {
    pub(super) rule: &'static str,
    /// Its key in f-puzzles.
    pub(super) key: &'static str,
    /// The colour of the drawing that it is saved as a second time, if f-puzzles itself lacks it.
    pub(super) copy: Option<&'static str>,
    /// What its usual colour is called, if it is a bare line, without a bulb or a ring to go by.
    pub(super) colour: Option<&'static str>,
    /// How prose speaks of it. Words joined by `+` must all be in one sentence.
    pub(super) phrases: &'static [&'static str],
}

/// A drawn line is tried as each in turn, so the hardest to obey by chance come first.
pub(super) static LINES: &[Line] = &[
    Line {
        rule: "thermo",
        key: "thermometer",
        copy: None,
        colour: None,
        phrases: &["thermo", "increas+bulb", "increas+line"],
    },
    Line {
        rule: "between",
        key: "betweenline",
        copy: None,
        colour: None,
        phrases: &["between+line", "between+circle"],
    },
    Line {
        rule: "palindrome",
        key: "palindrome",
        copy: None,
        colour: Some("grey"),
        phrases: &["palindrom", "same+backward", "same+direction", "same+either end"],
    },
    Line {
        rule: "renban",
        key: "renban",
        copy: Some("#F067F0"),
        colour: Some("purple"),
        phrases: &[
            "renban",
            "consecutive+order",
            "consecutive+set",
            "consecutive+line+repeat",
            "consecutive+sequence+line",
        ],
    },
    Line {
        rule: "zipper",
        key: "zipperline",
        copy: Some("#CDB4F0"),
        colour: Some("purple"),
        phrases: &["zipper", "distan+cent+sum", "distan+cent+total", "distan+middle+sum"],
    },
    Line {
        rule: "region-sum",
        key: "regionsumline",
        copy: Some("#2ECBFF"),
        colour: Some("blue"),
        phrases: &[
            "region sum",
            "region-sum",
            "same+sum",
            "same+total",
            "equal+sum",
            "equal+total",
            "box+sum+line",
        ],
    },
    Line {
        rule: "whisper",
        key: "whispers",
        copy: Some("#67F067"),
        colour: Some("green"),
        phrases: &[
            "whisper",
            "differ+least",
            "differ+or more",
            "differ+or greater",
            "differ+minimum",
            "apart+least",
            "differ+more than",
        ],
    },
    Line {
        rule: "entropic",
        key: "entropicline",
        copy: Some("#FFCCAA"),
        colour: Some("orange"),
        phrases: &["entrop", "low+high", "123+789", "1,2,3+7,8,9", "1-3+7-9"],
    },
    Line {
        rule: "modular",
        key: "modularline",
        copy: Some("#33BBAA"),
        colour: Some("teal"),
        phrases: &["modul", "mod 3", "147", "1,4,7", "1, 4, 7", "remainder"],
    },
];
