//! Turns the sentences in `assets/lang` into Rust, so that a missing translation, a misspelt
//! key or a forgotten placeholder is a compile error and nothing is parsed at start-up.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use toml_edit::{Document, Item, Table};

const SOURCE: &str = "assets/lang";
const REFERENCE: &str = "en";
/// The table whose sentences are looked up at run time, by the id of what they describe.
const NAMED: &str = "named";

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Sentences by their path of keys. Each has one form, or a singular and a plural.
type Catalogue = BTreeMap<Vec<String>, Vec<String>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let mut languages = Vec::new();
    for entry in fs::read_dir(SOURCE)? {
        let path = entry?.path();
        if path.is_dir() {
            let tag = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            languages.push((tag, read(&path)?));
        }
    }
    languages.sort_by_key(|(tag, _)| (tag != REFERENCE, tag.clone()));
    for (tag, catalogue) in &languages {
        compare(tag, catalogue, &languages[0].1);
    }
    let target = Path::new(&env::var("OUT_DIR")?).join("catalogue.rs");
    Ok(fs::write(target, generate(&languages)?)?)
}

/// The sentences of all the files in one language's folder.
fn read(folder: &Path) -> Result<Catalogue> {
    let mut catalogue = Catalogue::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|end| end == "toml") {
            Document::parse(fs::read_to_string(&path)?)
                .map_err(Into::into)
                .and_then(|document| collect(document.as_table(), &[], &mut catalogue))
                .map_err(|error| format!("{}: {error}", path.display()))?;
        }
    }
    Ok(catalogue)
}

fn collect(table: &Table, parent: &[String], into: &mut Catalogue) -> Result<()> {
    for (key, item) in table {
        let path = [parent, &[key.to_owned()]].concat();
        if let Item::Table(inner) = item {
            collect(inner, &path, into)?;
            continue;
        }
        let form = |name| item.get(name).and_then(Item::as_str);
        let forms = match (item.as_str(), form("one"), form("other")) {
            (Some(only), ..) => vec![only.to_owned()],
            (_, Some(one), Some(other)) => vec![one.to_owned(), other.to_owned()],
            _ => return Err(format!("{} is not text or {{ one, other }}", path.join(".")).into()),
        };
        if into.insert(path.clone(), forms).is_some() {
            return Err(format!("{} stands in another file too", path.join(".")).into());
        }
    }
    Ok(())
}

/// The `{names}` in a sentence. One with a plural form also takes the `count` that chooses it.
fn placeholders(forms: &[String]) -> BTreeSet<&str> {
    let is_name = |name: &&str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
    };
    let braced = forms.iter().flat_map(|form| form.split('{').skip(1));
    let names = braced.filter_map(|rest| Some(rest.split_once('}')?.0)).filter(is_name);
    names.chain((forms.len() > 1).then_some("count")).collect()
}

fn compare(tag: &str, catalogue: &Catalogue, reference: &Catalogue) {
    for path in reference.keys().chain(catalogue.keys()).collect::<BTreeSet<_>>() {
        let fault = match (reference.get(path), catalogue.get(path)) {
            (None, _) => "is not an English key",
            (_, None) => "is missing",
            (Some(english), Some(own)) => {
                // A language without plurals may have no use for the count.
                let (mut wanted, used) = (placeholders(english), placeholders(own));
                wanted.retain(|name| *name != "count" || used.contains(name));
                if wanted == used {
                    continue;
                }
                "does not have the placeholders of the English"
            }
        };
        println!("cargo::error={SOURCE}/{tag}: {} {fault}", path.join("."));
    }
}

fn generate(languages: &[(String, Catalogue)]) -> Result<String> {
    let tags: Vec<_> = languages.iter().map(|(tag, _)| tag).collect();
    let mut named = Vec::new();
    let mut modules = BTreeMap::<&str, String>::new();
    for (path, english) in &languages[0].1 {
        let forms = languages.iter().map(|(_, catalogue)| catalogue.get(path).unwrap_or(english));
        match path.as_slice() {
            [table, id @ ..] if table == NAMED => {
                named.push((id.join("."), joined(forms.map(|forms| &forms[0]))));
            }
            [table, key] => {
                sentence(modules.entry(table).or_default(), key, &forms.collect::<Vec<_>>())?
            }
            _ => return Err(format!("{} must stand in one table", path.join(".")).into()),
        }
    }
    let mut code = format!("pub(super) const TAGS: [&str; {}] = {tags:?};\n", tags.len());
    named.sort();
    let (mut text, mut spans) = (String::new(), Vec::new());
    for (id, translations) in named {
        spans.push([text.len(), text.len() + id.len(), text.len() + id.len() + translations.len()]);
        text.extend([id, translations]);
    }
    writeln!(code, "pub(super) static NAMED_TEXT: &str = {text:?};")?;
    writeln!(code, "pub(super) static NAMED: &[[u32; 3]] = &{spans:?};")?;
    for (table, body) in modules {
        writeln!(code, "pub(crate) mod {table} {{\n{body}}}")?;
    }
    Ok(code)
}

/// One sentence in every language, as one string. A table of strings would be a table of
/// pointers, and the loader has to fix up each of those before the program starts.
fn joined<'a>(translations: impl Iterator<Item = &'a String>) -> String {
    translations.map(String::as_str).collect::<Vec<_>>().join("\x1f")
}

/// A struct with a field for each placeholder, and a method that writes the sentence.
fn sentence(code: &mut String, key: &str, languages: &[&Vec<String>]) -> Result<()> {
    let names = placeholders(languages[0]);
    let (mut fields, mut values) = (String::new(), String::new());
    for name in &names {
        let kind = if *name == "count" { "&'a usize" } else { "&'a dyn std::fmt::Display" };
        write!(fields, "pub(crate) {name}: {kind}, ")?;
        write!(values, "({name:?}, self.{name}), ")?;
    }
    let (declared, elided) = if names.is_empty() { ("", "") } else { ("<'a>", "<'_>") };
    let singular = joined(languages.iter().map(|forms| &forms[0]));
    let plural = joined(languages.iter().map(|forms| &forms[forms.len() - 1]));
    let forms = if singular == plural {
        format!("{plural:?}")
    } else {
        format!("if *self.count == 1 {{ {singular:?} }} else {{ {plural:?} }}")
    };
    writeln!(
        code,
        "pub(crate) struct {key}{declared} {{ {fields}}}
        impl {key}{elided} {{
            pub(crate) fn say(&self, language: crate::text::Language) -> String {{
                language.fill({forms}, &[{values}])
            }}
        }}"
    )?;
    Ok(())
}
