//! What is harmless in C and C++.

use rustc_hash::FxHashSet;

use super::super::{Node, Tree};
use super::{arguments_of, is_listed, is_reading_mode};
use crate::language::names_in;

const NAMES: &str = "FILE NULL EOF stdin stdout stderr scanf scanf_s sscanf fscanf printf sprintf \
    snprintf fprintf getchar getchar_unlocked getc fgetc putchar putc puts fputs gets fgets fread \
    fwrite fflush fclose setbuf exit assert malloc calloc realloc free qsort bsearch rand srand \
    memset memcpy memmove memcmp strlen strcmp strncmp strcpy strncpy strcat strchr strstr strtok \
    atoi atol atoll atof isalpha isdigit isalnum islower isupper isspace tolower toupper \
    abs labs llabs fabs sqrt sqrtl cbrt pow powl exp log log2 log10 ceil floor round llround fmod \
    fmin fmax hypot sin cos tan asin acos atan atan2 M_PI INT_MAX INT_MIN UINT_MAX LONG_MAX \
    LONG_MIN LLONG_MAX LLONG_MIN DBL_MAX INFINITY ONLINE_JUDGE BOJ LOCAL DEBUG __int128 \
    __builtin_popcount __builtin_popcountll __builtin_clz __builtin_ctz __gcd \
    std cin cout cerr endl ws flush fixed setprecision setw setfill getline ios ios_base istream \
    ostream ifstream stringstream istringstream ostringstream sync_with_stdio string npos \
    to_string stoi stol stoll stod vector array deque list queue stack priority_queue set multiset \
    map multimap unordered_map unordered_set bitset pair tuple function iterator const_iterator \
    reverse_iterator size_type numeric_limits greater less make_pair make_tuple tie get ignore \
    move swap begin end size prev next advance distance back_inserter min max minmax clamp gcd lcm \
    sort stable_sort nth_element reverse rotate unique fill fill_n iota copy transform accumulate \
    partial_sum count count_if find find_if remove_if replace equal all_of any_of none_of for_each \
    merge lower_bound upper_bound equal_range binary_search min_element max_element \
    next_permutation prev_permutation";
/// What else a macro's text may hold, since it is not parsed.
const IN_MACROS: &str = "auto bool break char const continue double else false float for if int \
    long nullptr return short signed sizeof true unsigned void while first second push_back \
    emplace_back pop_back rbegin rend erase";
/// A shorter word in a macro is its loop's variable.
const SHORTEST_LIBRARY_NAME: usize = 3;
const NAME_KINDS: &[&str] = &["identifier", "type_identifier", "namespace_identifier"];

pub fn first_doubt<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let own = declared_names(tree);
    let is_known = |name: &str| own.contains(name) || is_listed(NAMES, name);
    let is_harmless = |node: Node| match node.kind() {
        // What the user's own header does is not known.
        "preproc_include" => {
            node.field_text("path").starts_with('<') || node.text().contains("std")
        }
        "gnu_asm_expression" => false,
        "preproc_arg" if node.parent().is_some_and(|it| it.kind() == "preproc_call") => true,
        "preproc_arg" => words(node.text()).all(|word| {
            word.len() < SHORTEST_LIBRARY_NAME || is_known(word) || is_listed(IN_MACROS, word)
        }),
        kind if NAME_KINDS.contains(&kind) => {
            is_harmless_call(node).unwrap_or_else(|| is_known(node.text()))
        }
        _ => true,
    };
    tree.root().walk().find(|&node| !is_harmless(node))
}

/// None unless this calls a function that is harmless only with certain arguments.
fn is_harmless_call(name: Node) -> Option<bool> {
    if !matches!(name.text(), "fopen" | "freopen" | "remove" | "system") {
        return None;
    }
    let qualified = name.parent().filter(|parent| parent.kind() == "qualified_identifier");
    let arguments = arguments_of(qualified.unwrap_or(name))?;
    Some(match name.text() {
        "remove" => arguments.len() != 1,
        // banrye's copy of the file has none of these.
        "system" => {
            arguments.first().is_some_and(|it| matches!(it.text(), "\"pause\"" | "\"cls\""))
        }
        _ => arguments.get(1).copied().is_some_and(is_reading_mode),
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = names_in(text);
    words.filter(|word| !word.starts_with(|c: char| c.is_ascii_digit()))
}

fn declared_names<'a>(tree: &'a Tree<'a>) -> FxHashSet<&'a str> {
    let mut names = FxHashSet::default();
    for node in tree.root().walk() {
        let declared = match node.kind() {
            "function_declarator" if is_prototype(node) => Vec::new(),
            "declaration" | "field_declaration" | "type_definition" => {
                let kind = node.field("type");
                node.children().into_iter().filter(|&part| Some(part) != kind).collect()
            }
            "reference_declarator"
            | "parenthesized_declarator"
            | "structured_binding_declarator"
            | "preproc_params"
            | "type_parameter_declaration" => node.children(),
            "struct_specifier"
            | "class_specifier"
            | "enum_specifier"
            | "union_specifier"
            | "enumerator"
            | "alias_declaration"
            | "preproc_def"
            | "preproc_function_def" => Vec::from_iter(node.field("name")),
            _ => Vec::from_iter(node.field("declarator")),
        };
        names.extend(declared.into_iter().filter(|name| name.is_token()).map(Node::text));
    }
    names
}

/// It may announce a library's function. `vector<int> v(n)` only looks like one.
fn is_prototype(declarator: Node) -> bool {
    let whole = declarator.ancestors().find(|node| !node.kind().ends_with("declarator"));
    whole.is_some_and(|whole| {
        let has_plain_type = whole.field("type").is_some_and(|it| it.kind() == "primitive_type");
        whole.kind() == "declaration" && has_plain_type
    })
}
