//! What the environment says that the terminal can show.

use crate::tui::theme::{Depth, Display};

/// Terminals with 256 colours or more whose `TERM` does not say so.
const COLOURFUL: [&str; 7] = ["256", "direct", "kitty", "alacritty", "wezterm", "foot", "ghostty"];

/// An environment variable in lower case, unless it is empty.
pub(super) fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().to_lowercase();
    Some(value).filter(|value| !value.is_empty())
}

pub(super) fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Display {
    let term = variable("TERM").unwrap_or_default();
    // DEC's terminals, such as vt100, but not GNOME's vte.
    let is_dec = term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    let depth = if variable("NO_COLOR").is_some() || is_dec {
        Depth::None
    } else if term == "linux" || term.ends_with("-16color") {
        Depth::Sixteen
    } else if cfg!(windows)
        || matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
    {
        Depth::True
    } else if COLOURFUL.iter().any(|sign| term.contains(sign)) {
        Depth::Palette
    } else {
        Depth::Sixteen
    };
    // Where no locale is set, as in most containers, the terminal is UTF-8 all the same.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let unicode = locale.is_none_or(|locale| {
        locale.contains("utf") || !locale.contains('.') && locale != "c" && locale != "posix"
    });
    // The Linux console takes UTF-8, but its font has no heavy or rounded lines.
    Display { depth, unicode: unicode && term != "linux", background: None }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn display(variables: &[(&str, &str)]) -> (Depth, bool) {
        let found = from_variables(|name| {
            Some(variables.iter().find(|(set, _)| *set == name)?.1.to_lowercase())
        });
        (found.depth, found.unicode)
    }

    #[test]
    fn the_environment_decides_colours_and_characters() {
        assert_eq!(
            display(&[("TERM", "xterm-256color"), ("LANG", "en_GB.UTF-8")]),
            (Depth::Palette, true)
        );
        assert_eq!(
            display(&[("TERM", "screen"), ("LANG", "en_GB.UTF-8"), ("LC_ALL", "C")]),
            (Depth::Sixteen, false)
        );
        assert_eq!(
            display(&[("COLORTERM", "truecolor"), ("LANG", "zh_CN.GBK")]),
            (Depth::True, false)
        );
        assert_eq!(display(&[("TERM", "vte-256color")]), (Depth::Palette, true));
        assert_eq!(display(&[("TERM", "vt220")]), (Depth::None, true));
        assert_eq!(display(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), (Depth::None, true));
    }
}
