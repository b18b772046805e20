//! The options that say what kind of puzzle to make.

use anyhow::anyhow;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::board::Size;
use crate::generate::Dealer;
use crate::logic::Level;

// A doc comment here would replace the help of each command that has these.
#[derive(Clone, Default, clap::Args)]
pub(super) struct KindArgs {
    /// The kind of puzzle, or several together, as in `killer,x` [default: classic]
    #[arg(long, value_name = "R[,R...]", value_delimiter = ',', value_parser = dealt_rule())]
    rules: Vec<String>,
    /// The number of rows, columns and digits: 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<Size>,
}

fn dealt_rule() -> impl TypedValueParser<Value = String> {
    let value = |id| PossibleValue::new(id).aliases((id == "diagonal").then_some("x"));
    let ids = ["classic"].into_iter().chain(Dealer::rules().map(|rule| rule.id()));
    PossibleValuesParser::new(ids.map(value))
        .map(|id| if id == "x" { "diagonal".into() } else { id })
}

pub(super) fn size(text: &str) -> Result<Size, &'static str> {
    text.parse()
        .ok()
        .and_then(Size::new)
        .ok_or("the sizes that are dealt are 4, 6, 8, 9, 12 and 16")
}

impl KindArgs {
    /// The dealer for this kind, if it can be dealt, and at `level` if one is asked for.
    pub(super) fn dealer(&self, level: Option<Level>) -> anyhow::Result<Dealer> {
        let dealer = Dealer::new(self.size.unwrap_or(Size::NINE), &self.rules);
        let dealer =
            dealer.and_then(|it| level.map_or(Ok(()), |level| it.offers(level)).map(|()| it));
        dealer.map_err(|why| anyhow!(why.describe(super::language())))
    }
}
