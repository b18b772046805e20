//! Plain characters in place of lines and signs, for terminals that lack or widen them.

use ratatui::buffer::Buffer;

pub(super) fn simplify(buffer: &mut Buffer, keep_letters: bool) {
    for place in buffer.content.iter_mut().filter(|place| !place.symbol().is_ascii()) {
        let plain = match place.symbol().chars().next().unwrap_or(' ') {
            '━' => '=',
            '─' => '-',
            '┃' => '|',
            '│' => ':',
            '═' | '║' | '╔'..='╬' => '#',
            '╲' | '↘' | '↖' => '\\',
            '╱' | '↗' | '↙' => '/',
            '╌' | '╎' => '.',
            '○' | '□' => 'o',
            '■' => '*',
            '▒' => '%',
            '\u{2500}'..='\u{257f}' => '+',
            '▁'..='▃' | '·' | '…' | '░' => '.',
            '▄'..='▆' => 'o',
            '▇'..='▟' => '#',
            '›' | '→' => '>',
            '‹' | '←' => '<',
            '↑' => '^',
            '↓' => 'v',
            '×' => 'x',
            '✓' => '+',
            '★' | '•' | '●' => '*',
            _ if keep_letters => continue,
            _ => '?',
        };
        place.set_char(plain);
    }
}
