//! Which key asks for which action.

use super::action::{Action, Scope};
use super::key::Key;
use crate::board::{Digit, Size};
use crate::store::{Binding, Fault};

#[derive(Clone, Debug)]
pub(super) struct Keymap {
    keys: Vec<(Key, Action)>,
    /// Whether the arrow keys are shown as arrows, and not by name.
    arrows: bool,
}

impl Keymap {
    /// The default keys, with the player's in place of those of the actions that they rebound.
    pub(super) fn new(bindings: &[Binding]) -> Self {
        let bind = |action: Action, names: &[String]| {
            names.iter().filter_map(|name| Some((Key::parse(name)?, action))).collect::<Vec<_>>()
        };
        let mut keys: Vec<_> =
            Action::all().flat_map(|action| bind(action, &action.default_keys())).collect();
        for binding in bindings {
            let Some(action) = Action::from_id(&binding.action) else { continue };
            let own = bind(action, &binding.keys);
            let is_taken = |key: Key, other: Action| {
                other.scope() == action.scope() && own.iter().any(|(taken, _)| *taken == key)
            };
            keys.retain(|&(key, other)| other != action && !is_taken(key, other));
            keys.extend(own);
        }
        Self { keys, arrows: true }
    }

    pub(super) fn showing_arrows(self, arrows: bool) -> Self {
        Self { arrows, ..self }
    }

    /// Checks that a binding names an action and keys.
    pub(super) fn vet(binding: &Binding) -> Result<(), Fault> {
        Action::from_id(&binding.action).ok_or_else(|| Fault::Unknown(binding.action.clone()))?;
        let unknown = binding.keys.iter().find(|name| Key::parse(name).is_none());
        unknown.map_or(Ok(()), |name| Err(Fault::UnknownKey(name.clone())))
    }

    pub(super) fn action(&self, key: Key, scope: Scope) -> Option<Action> {
        let within = |scope| {
            self.keys.iter().find(|(bound, action)| *bound == key && action.scope() == scope)
        };
        let bound = within(scope).or_else(|| within(Scope::General)).map(|&(_, action)| action);
        // However the keys are rebound, there is a way out.
        bound.or_else(|| key.is_interrupt().then_some(Action::Quit))
    }

    pub(super) fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.keys.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    /// The first key of an action as it is shown, or nothing if it has none.
    pub(super) fn label(&self, action: Action) -> String {
        self.keys(action).next().map(|key| key.label(self.arrows)).unwrap_or_default()
    }

    /// The keys of the first and last of an action for each digit of a board, as in `1-9`.
    pub(super) fn range(&self, action: fn(Digit) -> Action, size: Size) -> String {
        let [first, last] = [0, size.get() - 1].map(|n| self.label(action(Digit::from_index(n))));
        if size > Size::NINE {
            return format!("{first}-{}", size.get());
        }
        let shared = first.chars().zip(last.chars()).take_while(|(a, b)| a == b).count();
        format!("{first}-{}", last.chars().skip(shared).collect::<String>())
    }

    /// The main keys of an action as they are shown.
    pub(super) fn labels(&self, action: Action) -> String {
        self.keys(action).take(3).map(|key| key.label(self.arrows)).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn key(name: &str) -> Key {
        Key::parse(name).unwrap()
    }

    #[test]
    fn every_default_key_reaches_its_action_and_survives_being_saved() {
        let keymap = Keymap::new(&[]);
        for action in Action::all() {
            assert!(
                Language::all().all(|language| !action.describe(language).is_empty()),
                "{action:?}"
            );
            for name in action.default_keys() {
                assert_eq!(keymap.action(key(&name), action.scope()), Some(action), "{name}");
                assert_eq!(key(&key(&name).name()), key(&name));
            }
        }
    }

    #[test]
    fn the_manual_names_every_action() {
        let manual = include_str!("../../docs/settings.md");
        for action in super::super::action::GROUPS.iter().flat_map(|(_, actions)| *actions) {
            assert!(manual.contains(&format!("`{}`", action.id())), "{action:?}");
        }
    }

    #[test]
    fn a_rebound_key_leaves_its_old_action() {
        let keymap =
            Keymap::new(&[Binding { action: "hint".to_owned(), keys: vec!["h".to_owned()] }]);
        assert_eq!(keymap.action(key("h"), Scope::General), Some(Action::Hint));
        assert_eq!(keymap.action(key("?"), Scope::General), None);
        assert_eq!(keymap.labels(Action::Left), "←");
    }
}
