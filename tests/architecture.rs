//! Imports go one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may use only those before it.
const LAYERS: &[&str] = &[
    "array", "order", "random", "cancel", "board", "text", "scene", "rules", "solve", "puzzle",
    "logic", "format", "generate", "api", "picture", "game", "coach", "course", "habit", "store",
    "plain", "tui", "cli",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            Vec::from_iter(path.extension().is_some_and(|end| end == "rs").then(|| path.to_owned()))
        }
    }
}

/// The first name after each `crate::`, leaving out comments and a file's own tests.
fn imports(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    let names = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(group) => group.split(',').collect(),
        None => vec![path],
    });
    names
        .map(|name| name.trim().chars().take_while(|symbol| symbol.is_alphanumeric()).collect())
        .collect()
}

/// Whether the module at `path`, or one that it is in, is declared under `#[cfg(test)]`.
fn is_for_tests(path: &Path, root: &Path) -> bool {
    path.ancestors().take_while(|module| *module != root).any(|module| {
        let parent = fs::read_to_string(module.with_file_name("mod.rs")).unwrap_or_default();
        let declaration = format!("mod {};", module.file_name().unwrap().display());
        parent
            .split("#[cfg(test)]\n")
            .skip(1)
            .any(|rest| rest.lines().next().unwrap().ends_with(&declaration))
    })
}

#[test]
fn a_module_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layer = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let mut checked = 0;
    for file in sources(&root) {
        let module = file.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<_> = module.iter().map(|part| part.to_str().unwrap()).collect();
        // Tests may reach up, for instance to the generator for puzzles to try.
        if ["lib", "main"].contains(&parts[0]) || is_for_tests(&file.with_extension(""), &root) {
            continue;
        }
        let own = layer(parts[0]).unwrap_or_else(|| panic!("{} is in no layer", file.display()));
        for import in imports(&fs::read_to_string(&file).unwrap()) {
            assert!(
                layer(&import).is_some_and(|used| used <= own),
                "{} uses `{import}`",
                file.display()
            );
            checked += 1;
        }
    }
    assert!(checked > 100);
}
