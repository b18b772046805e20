//! Every sentence that a player reads, by language.
//!
//! The sentences are in `assets/lang`. The build script checks each translation against the
//! English and generates the `catalogue` that `say!` reads.

pub(crate) mod arithmetic;
mod clock;
#[cfg(feature = "app")]
mod fit;
mod language;
mod narrow;
mod phrases;
mod printable;

pub(crate) use clock::Clock;
#[cfg(feature = "app")]
pub(crate) use fit::{hang, pad, wrap};
pub(crate) use language::Language;
pub(crate) use narrow::narrow;
pub(crate) use printable::{printable, without_controls};

#[allow(non_camel_case_types, reason = "the types are named by the keys in the language files")]
pub(crate) mod catalogue {
    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

/// A sentence in a language: `say!(language, board::row, number = 4)`.
///
/// Each placeholder is `name = value`, or just `name` for a variable so called. `count` is a
/// `usize`; the others are anything that displays.
macro_rules! say {
    ($language:expr, $table:ident::$key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::catalogue::$table::$key {
            $($name: &$crate::text::say!(@value $name $($value)?)),*
        }
        .say($language)
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use say;
