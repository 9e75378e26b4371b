//! What GraphML, GXL and GEXF share: a guarded XML parser, and nodes that edges name by id.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use graphent_core::Direction;
use memchr::memmem;
use roxmltree::{Document, Node, ParsingOptions};

use super::{gexf, graphml, gxl};
use crate::error::Result;
use crate::read::draft::Batch;
use crate::read::draft::fields::Fields;
use crate::read::draft::node_index::NodeIndex;
use crate::read::source::Source;
use crate::read::source::text::Place;
use crate::{Limit, Note};

/// The graphs of a GraphML, GXL or GEXF file, whichever its root element says.
pub fn parse(bytes: &[u8], source: Source) -> Result<Batch> {
    with_root(bytes, source, |root| match root.tag_name().name() {
        "graphml" => graphml::parse(root, source),
        "gxl" => gxl::parse(root, source),
        "gexf" => gexf::parse(root, source),
        other => {
            let problem = format!("the root element is <{other}>, not <graphml>, <gxl> or <gexf>");
            Err(source.malformed(place(root), problem))
        }
    })
}

/// Parses `bytes` and hands the root element to `work`.
pub fn with_root<T>(
    bytes: &[u8],
    source: Source,
    work: impl FnOnce(Node) -> Result<T>,
) -> Result<T> {
    let text = decode(bytes, source)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    check_markup(&text, source)?;
    let document = Document::parse_with_options(&text, options).map_err(|error| {
        let line = match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                Place::After(text.trim_end().as_bytes())
            }
            _ => Place::Line(error.pos().row.into()),
        };
        source.malformed(line, format!("invalid XML: {error}"))
    })?;
    work(document.root_element())
}

/// The text in the encoding that the XML declaration names. UTF-16 is already decoded.
fn decode<'a>(bytes: &'a [u8], source: Source) -> Result<Cow<'a, str>> {
    let declaration =
        bytes.strip_prefix(b"<?xml").and_then(|rest| rest.split(|&b| b == b'>').next());
    let label = declaration.and_then(|text| {
        text[memmem::find(text, b"encoding")?..].split(|byte| b"\"'".contains(byte)).nth(1)
    });
    let encoding = label.and_then(Encoding::for_label).map_or(UTF_8, Encoding::output_encoding);
    encoding.decode_without_bom_handling_and_without_replacement(bytes).ok_or_else(|| {
        let place = Place::After(&bytes[..Encoding::utf8_valid_up_to(bytes)]);
        source.malformed(place, format!("the text is not {}", encoding.name()))
    })
}

/// Refuses deep nesting and entities before the parser builds a tree. Whatever is malformed is
/// left to it.
fn check_markup(text: &str, source: Source) -> Result<()> {
    let (mut rest, mut depth) = (text, 0_u64);
    while let Some((_, tag)) = rest.split_once('<') {
        let skip_to = |end: &str| tag.split_once(end).map_or("", |parts| parts.1);
        rest = match tag.as_bytes() {
            [b'!', b'-', b'-', ..] => tag[3..].split_once("-->").map_or("", |parts| parts.1),
            [b'!', b'[', ..] => skip_to("]]>"),
            [b'?', ..] => skip_to("?>"),
            // Entities can expand without bound, and no graph format needs them.
            _ if tag.starts_with("!ENTITY") => {
                let place = Place::After(&text.as_bytes()[..text.len() - tag.len()]);
                let problem = "XML entity definitions are refused: they inflate without limit";
                return Err(source.malformed(place, problem));
            }
            bytes if tag.starts_with("!DOCTYPE") => {
                &tag[unquoted(bytes, b">[").unwrap_or(tag.len())..]
            }
            [b'!', ..] => skip_to(">"),
            [b'/', ..] => {
                depth = depth.saturating_sub(1);
                tag
            }
            bytes => {
                let Some(end) = unquoted(bytes, b">") else { break };
                source.check(Limit::Nesting, depth + 1)?;
                depth += u64::from(!bytes[..end].ends_with(b"/"));
                &tag[end..]
            }
        };
    }
    Ok(())
}

/// The first of `wanted` that stands outside quotes.
fn unquoted(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    let mut quote = None;
    bytes.iter().position(|&byte| {
        match quote {
            None if matches!(byte, b'"' | b'\'') => quote = Some(byte),
            Some(open) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && wanted.contains(&byte)
    })
}

/// The attribute without a prefix. The parser's own look-up would also take `other:id` for `id`.
pub fn attribute<'a>(element: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let is_own = |space| space == element.tag_name().namespace();
    let named = || element.attributes().filter(|found| found.name() == name);
    let plain = named().find(|found| found.namespace().is_none());
    plain.or_else(|| named().find(|found| is_own(found.namespace()))).map(|found| found.value())
}

pub fn place<'input>(element: Node<'_, 'input>) -> Place<'input> {
    Place::After(&element.document().input_text().as_bytes()[..element.range().start])
}

pub fn is(element: Node, name: &str) -> bool {
    element.is_element() && element.tag_name().name() == name
}

pub fn children<'a, 'input>(
    parent: Node<'a, 'input>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> + Clone {
    parent.children().filter(move |&child| is(child, name))
}

/// The `name` elements of a graph and of the graphs nested in it, but not those inside data.
pub fn members<'a, 'input>(
    graph: Node<'a, 'input>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    graph.descendants().filter(move |&element| {
        is(element, name) && element.parent().is_some_and(|parent| is(parent, "graph"))
    })
}

pub fn required<'a>(element: Node<'a, '_>, name: &str, source: Source) -> Result<&'a str> {
    attribute(element, name).ok_or_else(|| {
        let tag = element.tag_name().name();
        source.malformed(place(element), format!("<{tag}> has no {name} attribute"))
    })
}

/// The text of an element, passing over a comment that may come first.
pub fn text<'a>(element: Node<'a, '_>) -> &'a str {
    let mut texts = element.children().filter(Node::is_text).filter_map(|child| child.text());
    texts.clone().find(|text| !text.trim().is_empty()).or_else(|| texts.next()).unwrap_or_default()
}

/// Numbers the nodes, and lets `describe` read the fields of each.
pub fn nodes<'a, 'input: 'a>(
    elements: impl Iterator<Item = Node<'a, 'input>>,
    source: Source,
    describe: impl Fn(Node<'a, 'input>, u32, &mut Fields),
) -> Result<(NodeIndex, Fields)> {
    let (mut index, mut fields) = (NodeIndex::default(), Fields::default());
    for element in elements {
        let id = required(element, "id", source)?;
        if index.get(id.as_bytes()).is_some() {
            return Err(
                source.malformed(place(element), format!("a second node has the id {id:?}"))
            );
        }
        if element.children().any(|child| is(child, "graph") || is(child, "nodes")) {
            source.note(Note::Ignored { what: "the levels of nested graphs" });
        }
        describe(element, index.intern(id.as_bytes(), source)?, &mut fields);
    }
    Ok((index, fields))
}

/// The direction that the Boolean attribute `name` gives an edge.
pub fn own_direction(edge: Node, name: &str, source: Source) -> Result<Option<Direction>> {
    match attribute(edge, name) {
        None => Ok(None),
        Some("true" | "True" | "1") => Ok(Some(Direction::Directed)),
        Some("false" | "False" | "0") => Ok(Some(Direction::Undirected)),
        Some(other) => {
            Err(source.malformed(place(edge), format!("{name} is {other:?}, not true or false")))
        }
    }
}

/// The nodes that the attributes `names` of an `<edge>` refer to.
pub fn ends(edge: Node, names: [&str; 2], index: &NodeIndex, source: Source) -> Result<(u32, u32)> {
    let end = |name| {
        let id = required(edge, name, source)?;
        let unknown = || format!("the edge names node {id:?}, which is not declared");
        index.get(id.as_bytes()).ok_or_else(|| source.malformed(place(edge), unknown()))
    };
    Ok((end(names[0])?, end(names[1])?))
}
