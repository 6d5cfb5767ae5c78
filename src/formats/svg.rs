//! A board as a picture, in the light theme's colours. Its words stay text.

use super::files;
use crate::{
    board::{
        Board, Card, Group, Item, Link, LinkKind, Point, Rect, Status, nesting, point,
        route::{Route, Underpasses},
        sketch::{self, Sketch},
        spatial::Spatial,
    },
    text::{html, markdown, tags, words, wrap},
};

const MARGIN: f64 = 48.0;
const PADDING: f64 = 14.0;
const LINE_HEIGHT: f64 = 21.0;
const CANVAS: &str = "#f6f6f9";
const TEXT: &str = "#1d1d2b";
const MUTED: &str = "#5d5d70";
const PRESETS: [&str; 6] = ["#e0414f", "#e07a1c", "#c9a206", "#23a05a", "#139fb0", "#8457e8"];

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub svg: String,
    pub size: Point,
}

/// Only a colour that was parsed comes out.
pub(super) fn tint(colour: &str) -> Option<&str> {
    let is_hexadecimal =
        |digits: &str| matches!(digits.len(), 3 | 6) && digits.bytes().all(|it| it.is_ascii_hexdigit());
    let preset = colour.parse::<usize>().ok().and_then(|number| PRESETS.get(number.checked_sub(1)?).copied());
    preset.or(colour.strip_prefix('#').is_some_and(is_hexadecimal).then_some(colour))
}

/// XML has no way to write most control characters.
fn escape(text: &str) -> String {
    html::escape(&text.replace(|c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}'), " "))
}

/// About Arial's widths, in ems, and on the wide side: nothing here can measure a font.
fn advance(character: &str) -> f64 {
    match character.chars().next().unwrap_or(' ') {
        ' ' | 'i' | 'j' | 'l' | 'f' | 't' | 'r' | 'I' | '.' | ',' | ':' | ';' | '!' | '\'' | '’' => 0.32,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.9,
        c if c > '\u{2e80}' => 1.1,
        c if c.is_uppercase() => 0.72,
        _ => 0.57,
    }
}

fn lines(text: &str, room: Point, size: f64) -> Vec<String> {
    wrap::lines(text, room.x, ((room.y / LINE_HEIGHT) as usize).max(1), |character| size * advance(character))
}

/// `lines` are those of `text`, and `at` is where the first starts, on its baseline.
fn lettering(text: &str, lines: &[String], at: Point, attributes: &str) -> String {
    let direction = if words::runs_leftward(text) { " direction=\"rtl\"" } else { "" };
    let line = |(row, line): (usize, &String)| {
        format!("<tspan x=\"{:.0}\" y=\"{:.0}\">{} </tspan>", at.x, at.y + LINE_HEIGHT * row as f64, escape(line))
    };
    format!("<text {attributes}{direction}>{}</text>", lines.iter().enumerate().map(line).collect::<String>())
}

fn rectangle(rect: Rect, attributes: &str) -> String {
    let (at, size) = (rect.min, rect.size());
    format!("<rect x=\"{:.0}\" y=\"{:.0}\" width=\"{:.0}\" height=\"{:.0}\" {attributes}/>", at.x, at.y, size.x, size.y)
}

fn group(group: &Group) -> String {
    let colour = tint(&group.color).unwrap_or(MUTED);
    let label = lines(&group.label, point(group.size.x.max(200.0), 0.0), 17.0);
    let x = if words::runs_leftward(&group.label) { group.size.x - 4.0 } else { 4.0 };
    rectangle(
        group.rect(),
        &format!("rx=\"12\" fill=\"{colour}\" fill-opacity=\".06\" stroke=\"{colour}\" stroke-opacity=\".55\""),
    ) + &lettering(&group.label, &label, group.at + point(x, -9.0), "font-size=\"16\" font-weight=\"bold\"")
}

fn card(card: &Card) -> String {
    let marks = tags::untyped(&card.tags, &card.text).iter().map(|tag| format!("#{tag} ")).collect::<String>();
    let star = if card.status == Status::Priority { "★ " } else { "" };
    let mut blocks = markdown::blocks(&card.text);
    if let Some(first) = blocks.first_mut() {
        first.insert_str(0, star);
    }
    blocks.extend((!marks.is_empty()).then(|| marks.trim_end().to_owned()));
    let mark = card.friction.then_some("#cf2f3c").or((!star.is_empty()).then_some("#d98306"));
    let (colour, width) = (mark.or(tint(&card.color)).unwrap_or("#bcbccb"), if mark.is_some() { 2 } else { 1 });
    let wash =
        tint(&card.color).map(|it| rectangle(card.rect(), &format!("rx=\"10\" fill=\"{it}\" fill-opacity=\".12\"")));
    let (room, mut words, mut rows) = (card.size - point(2.0 * PADDING, PADDING), String::new(), 0.0);
    blocks.extend(super::credit::brief(card).map(|credit| format!("— {credit}")));
    if let Some(picture) = card.picture() {
        rows = ((room.y / LINE_HEIGHT).floor() - blocks.len().min(2) as f64).max(1.0);
        let (Point { x, y }, file) =
            (card.at + point(PADDING, PADDING) / 2.0, files::address_mark(picture.for_export()));
        let (width, height) = (card.size.x - PADDING, rows * LINE_HEIGHT);
        words =
            format!("<image x=\"{x:.0}\" y=\"{y:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" href=\"{file}\"/>");
    }
    let mut is_cut = false;
    for block in &blocks {
        let left = room - point(0.0, rows * LINE_HEIGHT);
        let shown = if rows > 0.0 && left.y < LINE_HEIGHT { Vec::new() } else { lines(block, left, 15.0) };
        is_cut |= shown.last().is_none_or(|last| last.ends_with('…'));
        let x = if words::runs_leftward(block) { card.size.x - PADDING } else { PADDING };
        words += &lettering(block, &shown, card.at + point(x, PADDING + 13.0 + rows * LINE_HEIGHT), "");
        rows += shown.len() as f64;
    }
    // What does not fit the box is still in the file.
    let whole = is_cut.then(|| format!("<title>{}</title>", escape(&blocks.join("\n"))));
    format!(
        "<g>{}{}{}{}</g>",
        whole.unwrap_or_default(),
        rectangle(card.rect(), &format!("rx=\"10\" fill=\"#fff\" stroke=\"{colour}\" stroke-width=\"{width}\"")),
        wash.unwrap_or_default(),
        words
    )
}

fn curve(link: &Link, route: &Route, underpasses: Underpasses) -> String {
    let own = match link.kind {
        LinkKind::Implies => "#9a7d2e",
        LinkKind::Resonance => "#1f9484",
        LinkKind::Opposes => "#cf2f3c",
    };
    let (colour, spot) = (tint(&link.color).unwrap_or(own), |at: Point| format!("{:.0} {:.0}", at.x, at.y));
    let head = |end: usize| {
        let (tip, back) = (route.points[3 * end], route.tail(end));
        let across = point(back.y, -back.x);
        let corners = match link.kind {
            LinkKind::Opposes => {
                vec![across * 8.0, across * 8.0 + back * 4.0, across * -8.0 + back * 4.0, across * -8.0]
            }
            _ => vec![Point::default(), back * 11.0 + across * 5.0, back * 11.0 + across * -5.0],
        };
        format!("M{}Z", corners.into_iter().map(|corner| spot(tip + corner)).collect::<Vec<_>>().join("L"))
    };
    let line = |(points, is_under): ([Point; 4], bool)| {
        let ([a, b, c, d], dots) = (points.map(spot), if is_under { " stroke-dasharray=\"2 5\"" } else { "" });
        format!("<path d=\"M{a}C{b} {c} {d}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\"{dots}/>")
    };
    let heads = head(1) + &if link.kind.is_directed() { String::new() } else { head(0) };
    route.stretches(underpasses).map(line).collect::<String>() + &format!("<path d=\"{heads}\" fill=\"{colour}\"/>")
}

fn mechanism(link: &Link, route: &Route) -> String {
    let shown = lines(&link.mechanism, route.label_room() + point(0.0, LINE_HEIGHT), 13.0);
    let at = route.middle() + point(0.0, 15.0 - LINE_HEIGHT * shown.len() as f64 / 2.0);
    let halo = format!("stroke=\"{CANVAS}\" stroke-width=\"6\" stroke-linejoin=\"round\" paint-order=\"stroke\"");
    let words = lettering(
        &link.mechanism,
        &shown,
        at,
        &format!("font-size=\"13\" text-anchor=\"middle\" fill=\"{MUTED}\" {halo}"),
    );
    format!("<g><title>{}</title>{words}</g>", escape(&link.mechanism))
}

pub fn write(board: &Board) -> Picture {
    let spatial = Spatial::steered(board);
    let label = |link: &Link| {
        let route = spatial.route(&link.id)?;
        Some(Rect::around(route.middle(), route.label_size(&link.mechanism).max(point(140.0, 0.0))))
    };
    let boxes = board.unordered_items().filter_map(|item| item.rect()).chain(board.links().filter_map(|it| label(it)));
    picture(board, &spatial, Rect::enclosing(boxes).unwrap_or_default().grow(MARGIN))
}

pub fn write_region(board: &Board, region: Rect) -> Picture {
    let mut spatial = Spatial::of(board);
    while spatial.steer_within(board, region).is_some() {}
    picture(board, &spatial, region)
}

fn picture(board: &Board, spatial: &Spatial, region: Rect) -> Picture {
    let (items, size) = (board.items(), region.size().round());
    let routed = items.iter().filter_map(|item| match item {
        Item::Link(link) => Some((link, *spatial.route(&link.id)?)),
        _ => None,
    });
    let routed: Vec<_> = routed.filter(|(_, route)| route.bounds().intersects(region)).collect();
    let groups =
        nesting::smallest_first(board).into_iter().rev().filter(|it| it.rect().intersects(region)).map(|it| group(it));
    let cards = items.iter().filter_map(|item| match item {
        Item::Card(it) if it.rect().intersects(region) => Some(card(it)),
        _ => None,
    });
    let labels =
        routed.iter().filter(|(link, _)| !link.mechanism.trim().is_empty()).map(|(link, route)| mechanism(link, route));
    let curves = routed.iter().map(|(link, route)| curve(link, route, spatial.underpasses(&link.id)));
    let shapes: Vec<String> = groups.chain(curves).chain(labels).chain(cards).collect();
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"{:.0} {:.0} {width} {height}\" \
         font-family=\"Arial, Helvetica, sans-serif\" font-size=\"15\" fill=\"{TEXT}\">\n{}\n{}\n</svg>\n",
        region.min.x,
        region.min.y,
        rectangle(region, &format!("fill=\"{CANVAS}\"")),
        shapes.join("\n"),
        width = size.x,
        height = size.y,
    );
    Picture { svg, size }
}

/// For a board whose words could not be read at any size that a picture may have.
pub fn write_sketch(Sketch { groups, links, cards }: &Sketch) -> Picture {
    let (size, Point { x, y }) = (sketch::SIZE * 3.0, sketch::SIZE);
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {x} {y}\" stroke-width=\".4\">\
         <path d=\"M0 0H{x}V{y}H0\" fill=\"{CANVAS}\"/><path d=\"{groups}\" fill=\"{MUTED}\" opacity=\".1\"/>\
         <path d=\"{links}\" stroke=\"#9a7d2e\"/><path d=\"{cards}\" fill=\"#fff\" stroke=\"{MUTED}\"/></svg>",
        size.x, size.y
    );
    Picture { svg, size }
}
