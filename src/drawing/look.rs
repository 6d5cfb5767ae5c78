//! The colours and weights that each shape is drawn with.

use std::fmt;

use crate::{
    board::{Card, Group, Id, Kind, Link, LinkKind, Status},
    editor::Editor,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// `#rgb` or `#rrggbb`; any transparency after them is ignored.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits: Vec<u8> =
            text.strip_prefix('#')?.chars().map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
        match digits[..] {
            [r, g, b] | [r, g, b, _] => Some(Self([r, g, b].map(|digit| digit * 17))),
            _ if matches!(digits.len(), 6 | 8) => Some(Self([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1]))),
            _ => None,
        }
    }

    /// `rgb(1, 2, 3)`, as a browser reports a computed colour.
    pub fn from_computed(text: &str) -> Option<Self> {
        let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        Some(Self([numbers.next()?, numbers.next()?, numbers.next()?]))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|at| (f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share + 0.5) as u8))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// The theme's tokens that the canvas is drawn with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Palette {
    pub canvas: Rgb,
    pub dot: Rgb,
    pub card: Rgb,
    pub edge: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub priority: Rgb,
    pub friction: Rgb,
    pub implies: Rgb,
    pub resonance: Rgb,
    pub presets: [Rgb; 6],
}

impl Palette {
    /// `token` gives the colour of a custom property in `style/tokens.css`.
    pub fn read(token: impl Fn(&str) -> Rgb) -> Self {
        Self {
            canvas: token("canvas"),
            dot: token("dot"),
            card: token("card"),
            edge: token("card-edge"),
            text: token("text"),
            muted: token("muted"),
            accent: token("accent-text"),
            priority: token("priority"),
            friction: token("friction"),
            implies: token("implies"),
            resonance: token("resonance"),
            presets: crate::board::PRESET_COLOURS.map(token),
        }
    }

    /// A stored colour. One that JSON Canvas does not define is drawn as none.
    pub fn tint(&self, colour: &str) -> Option<Rgb> {
        match colour.as_bytes() {
            [preset @ b'1'..=b'6'] => Some(self.presets[usize::from(preset - b'1')]),
            _ => Rgb::from_hex(colour),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub fill: Rgb,
    pub line: Rgb,
    pub text: Rgb,
    /// Drawn with a heavier line.
    pub stands_out: bool,
}

/// How much of what is archived, or out of the spotlight, fades into the canvas.
const FADE: f32 = 0.55;
/// How much of its colour a card's inside takes.
const TINT: f32 = 0.12;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub editor: &'a Editor,
    pub palette: &'a Palette,
}

impl Scene<'_> {
    fn is_selected(&self, kind: Kind, id: &Id) -> bool {
        let selection = &self.editor.view.selection;
        !selection.is_empty() && selection.contains(&kind.key(id))
    }

    fn faded(&self, look: Look, is_faded: bool) -> Look {
        let fade = |colour: Rgb| colour.mix(self.palette.canvas, FADE);
        if is_faded {
            Look { fill: fade(look.fill), line: fade(look.line), text: fade(look.text), ..look }
        } else {
            look
        }
    }

    pub fn card(&self, card: &Card) -> Look {
        let (palette, tint) = (self.palette, self.palette.tint(&card.color));
        let is_lit = self.editor.is_lit(&card.id);
        let mark = if is_lit == Some(true) || self.is_selected(Kind::Card, &card.id) {
            Some(palette.accent)
        } else if card.friction {
            Some(palette.friction)
        } else {
            (card.status == Status::Priority).then_some(palette.priority)
        };
        let fill = tint.map_or(palette.card, |tint| palette.card.mix(tint, TINT));
        let look =
            Look { fill, line: mark.or(tint).unwrap_or(palette.edge), text: palette.text, stands_out: mark.is_some() };
        self.faded(look, is_lit.map_or(card.archived, |is_lit| !is_lit))
    }

    /// Its fill is laid thinly over what is behind, so that nested groups show.
    pub fn group(&self, group: &Group) -> Look {
        let (palette, stands_out) =
            (self.palette, self.is_selected(Kind::Group, &group.id) || self.editor.is_lit(&group.id) == Some(true));
        let fill = palette.tint(&group.color).unwrap_or(palette.muted);
        let line = if stands_out { palette.accent } else { fill.mix(palette.canvas, 0.45) };
        Look { fill, line, text: palette.text, stands_out }
    }

    pub fn link(&self, link: &Link) -> Look {
        let palette = self.palette;
        let own = palette.tint(&link.color).unwrap_or(match link.kind {
            LinkKind::Implies => palette.implies,
            LinkKind::Resonance => palette.resonance,
            LinkKind::Opposes => palette.friction,
        });
        let is_selected = self.is_selected(Kind::Link, &link.id);
        let stands_out = is_selected || [&link.from, &link.to].iter().any(|end| self.is_selected(Kind::Card, end));
        let text = if stands_out { palette.text } else { palette.muted };
        let look =
            Look { fill: palette.canvas, line: if is_selected { palette.accent } else { own }, text, stands_out };
        let is_unlit = |id| self.editor.is_lit(id) == Some(false);
        let is_aside = is_unlit(&link.id) && (is_unlit(&link.from) || is_unlit(&link.to));
        self.faded(look, is_aside || !self.editor.board().is_link_active(link))
    }
}
