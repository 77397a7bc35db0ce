//! What is harmless in Java.

use super::super::{Node, Tree};
use super::{is_listed, member_of};

const TYPES: &str = "ArrayDeque ArrayList Arrays BigDecimal BigInteger BitSet Boolean \
    BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter Byte Character \
    CharSequence Cloneable Collection Collections Collectors Comparable Comparator DataInputStream \
    DecimalFormat Deque Double Entry FileInputStream FileReader Float Function HashMap HashSet \
    InputStream InputStreamReader IntStream Integer Iterable Iterator LinkedHashMap LinkedHashSet \
    LinkedList List ListIterator Long LongStream Map Matcher Math MathContext NavigableMap \
    NavigableSet Object Objects Optional OutputStream OutputStreamWriter Override Pattern Point \
    PriorityQueue Queue Random Reader RoundingMode Runnable Scanner Set Short SortedMap SortedSet \
    Stack Stream StreamTokenizer String StringBuffer StringBuilder StringJoiner StringReader \
    StringTokenizer SuppressWarnings Thread Throwable TreeMap TreeSet Vector Writer var";
/// The harmless parts of `System`.
const SYSTEM: &str = "arraycopy currentTimeMillis err exit gc in lineSeparator nanoTime out setIn";
/// These only read the `File` that they are made from.
const READERS: &str = "FileInputStream FileReader Scanner";

pub fn first_doubt<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let declared = tree.root().walk().filter_map(|node| match node.kind() {
        "type_parameter" => node.children().first().copied(),
        "method_invocation" | "scoped_identifier" => None,
        _ => node.field("name"),
    });
    let own: Vec<_> = declared.map(Node::text).collect();
    // An import alone does nothing, unless it lets a method be called without its class.
    let is_idle = |node: Node| match node.kind() {
        "import_declaration" => !node.text().contains("static"),
        kind => kind == "package_declaration",
    };
    let mut nodes = tree.root().walk_into(|node| !is_idle(node));
    nodes.find(|&node| is_type(node) && !own.contains(&node.text()) && !is_harmless_type(node))
}

/// In `Files.delete`, only the capital tells a class from a variable.
fn is_type(node: Node) -> bool {
    let name = node.text();
    let is_capitalised = || name.starts_with(char::is_uppercase);
    match node.kind() {
        "type_identifier" => is_capitalised(),
        "identifier" => is_capitalised() && name.contains(char::is_lowercase),
        _ => false,
    }
}

fn is_harmless_type(name: Node) -> bool {
    let outer = |node: &Node| node.kind() != "scoped_type_identifier";
    let creation = name.ancestors().find(outer).filter(|node| is_creation(*node));
    match name.text() {
        "System" => member_of(name).is_some_and(|member| is_listed(SYSTEM, member)),
        "File" => {
            let taker = creation.and_then(Node::parent).and_then(Node::parent);
            taker.is_some_and(|it| is_creation(it) && is_listed(READERS, it.field_text("type")))
        }
        // Given a string, these write to the file of that name.
        "PrintWriter" | "PrintStream" => match creation {
            Some(creation) => {
                let target =
                    creation.field("arguments").and_then(|it| it.children().first().copied());
                target.is_some_and(|it| {
                    it.text().starts_with("System.")
                        || it.field_text("type").ends_with("Writer")
                        || it.field_text("type").ends_with("Stream")
                })
            }
            None => name.kind() == "type_identifier",
        },
        name => is_listed(TYPES, name) || name.ends_with("Exception"),
    }
}

fn is_creation(node: Node) -> bool {
    node.kind() == "object_creation_expression"
}
