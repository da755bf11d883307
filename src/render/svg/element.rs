//! The elements that SVG is written in.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use super::palette;
use crate::{format::printable, render::Tone};

pub const SANS: &str = "Helvetica, Arial, Liberation Sans, sans-serif";
pub const MONOSPACE: &str = "DejaVu Sans Mono, Menlo, Consolas, monospace";
/// The width of a letter as a share of the font's size. For [`SANS`] it is a generous average.
pub const SANS_LETTER: f64 = 0.54;
pub const MONOSPACE_LETTER: f64 = 0.61;

/// One element with its attributes and contents. It displays as markup.
#[derive(Clone, PartialEq)]
pub struct Element {
    name: &'static str,
    /// Where it stands, if it is a text.
    place: Option<Point>,
    attributes: String,
    contents: String,
}

/// A text, parted into what it shares with other texts and what is its own.
pub struct PartedText {
    /// A group that gives the texts in it their baseline and their style.
    pub style: Element,
    /// The words, with only their place along the baseline.
    pub words: Element,
}

impl Element {
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            place: None,
            attributes: String::new(),
            contents: String::new(),
        }
    }

    pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self::new("rect").at(x, y).sized(width, height)
    }

    pub fn circle(x: f64, y: f64, radius: f64) -> Self {
        Self::new("circle")
            .length("cx", x)
            .length("cy", y)
            .length("r", radius)
    }

    pub fn path(commands: impl Display) -> Self {
        Self::new("path").set("d", commands)
    }

    pub fn line(from: Point, to: Point) -> Self {
        Self::path(format!(
            "M{:.0} {:.0}L{:.0} {:.0}",
            from.x, from.y, to.x, to.y
        ))
    }

    /// Words on the baseline `y`. They stay text, whatever they contain.
    pub fn text(x: f64, y: f64, size: f64, words: &str) -> Self {
        let mut text = Self::new("text").length("font-size", size);
        text.place = Some(Point { x, y });
        text.contents = printable(words)
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        text
    }

    /// A group whose origin is at `x`, `y`.
    pub fn group_at(x: f64, y: f64) -> Self {
        Self::new("g").set("transform", format!("translate({x:.0} {y:.0})"))
    }

    /// Sets an attribute. Its value is never a user's text.
    pub fn set(mut self, name: &str, value: impl Display) -> Self {
        self.attributes += &format!(r#" {name}="{value}""#);
        self
    }

    /// Sets an attribute to a tenth of a pixel.
    pub fn length(self, name: &str, pixels: f64) -> Self {
        self.set(name, to_a_tenth(pixels))
    }

    pub fn at(self, x: f64, y: f64) -> Self {
        self.length("x", x).length("y", y)
    }

    pub fn sized(self, width: f64, height: f64) -> Self {
        self.length("width", width).length("height", height)
    }

    pub fn rounded(self, radius: f64) -> Self {
        self.length("rx", radius)
    }

    pub fn fill(self, tone: Tone) -> Self {
        self.set("fill", palette::colour(tone))
    }

    /// Fills with the shade of an ink that shows on a ground.
    pub fn fill_on(self, ink: Tone, ground: Tone) -> Self {
        self.set("fill", palette::colour_on(ink, ground))
    }

    pub fn unfilled(self) -> Self {
        self.set("fill", "none")
    }

    pub fn stroke(self, tone: Tone, width: f64) -> Self {
        self.set("stroke", palette::colour(tone))
            .length("stroke-width", width)
    }

    pub fn bold(self) -> Self {
        self.set("font-weight", "bold")
    }

    pub fn centred(self) -> Self {
        self.set("text-anchor", "middle")
    }

    pub fn right_aligned(self) -> Self {
        self.set("text-anchor", "end")
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        for child in children {
            self.contents += &child.to_string();
        }
        self
    }

    /// Parts a text, and moves it right. Any other element is given back.
    pub fn into_parted_text(self, shift: f64) -> Result<PartedText, Self> {
        let Some(place) = self.place else {
            return Err(self);
        };
        let baseline = format!("translate(0 {})", to_a_tenth(place.y));
        let mut style = Self::new("g").set("transform", baseline);
        style.attributes += &self.attributes;
        let mut words = Self::new("text").length("x", place.x + shift);
        words.contents = self.contents;
        Ok(PartedText { style, words })
    }

    /// The tag that starts it, for contents that are written as they are made.
    pub fn start_tag(&self) -> String {
        format!("<{}{}>", self.name, self.attributes)
    }
}

fn to_a_tenth(pixels: f64) -> f64 {
    (pixels * 10.0).round() / 10.0
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.name;
        let attributes = &self.attributes;
        write!(f, "<{name}")?;
        if let Some(Point { x, y }) = self.place {
            write!(f, r#" x="{}" y="{}""#, to_a_tenth(x), to_a_tenth(y))?;
        }
        match self.contents.as_str() {
            "" => write!(f, "{attributes}/>"),
            contents => write!(f, "{attributes}>{contents}</{name}>"),
        }
    }
}

/// About how wide some words are in [`SANS`].
pub fn text_width(words: &str, size: f64) -> f64 {
    words.width() as f64 * size * SANS_LETTER
}

/// A place in a drawing.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// A rectangle that something is drawn into.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn around(middle: Point, width: f64, height: f64) -> Self {
        Self {
            left: middle.x - width / 2.0,
            top: middle.y - height / 2.0,
            width,
            height,
        }
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn rect(self) -> Element {
        Element::rect(self.left, self.top, self.width, self.height)
    }
}

/// Elements from the back to the front, and the room that they take from the origin.
#[derive(Default)]
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub elements: Vec<Element>,
}

impl Drawing {
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            width,
            height,
            elements: Vec::new(),
        }
    }

    pub fn add(&mut self, element: Element) {
        self.elements.push(element);
    }

    /// Adds another drawing at its own size.
    pub fn place(&mut self, other: Self, left: f64, top: f64) {
        self.add(Element::group_at(left, top).holding(other.elements));
    }

    /// How much it must be magnified to fill an area. Below 1, it must shrink.
    pub fn scale_to_fill(&self, area: Area) -> f64 {
        (area.width / self.width).min(area.height / self.height)
    }

    pub fn scaled(self, scale: f64) -> Self {
        let group = Element::new("g").set("transform", format!("scale({scale:.5})"));
        Self {
            width: self.width * scale,
            height: self.height * scale,
            elements: vec![group.holding(self.elements)],
        }
    }

    /// As an element of a web page, which defines the sprites and may give it another size.
    pub fn inline(self) -> String {
        self.root().holding(self.elements).to_string()
    }

    pub(super) fn file_root(&self) -> Element {
        self.root().set("xmlns", "http://www.w3.org/2000/svg")
    }

    pub(super) fn paper(&self) -> Element {
        Element::rect(0.0, 0.0, self.width, self.height).fill(Tone::Paper)
    }

    fn root(&self) -> Element {
        let width = self.width.ceil();
        let height = self.height.ceil();
        Element::new("svg")
            .sized(width, height)
            .set("viewBox", format!("0 0 {width} {height}"))
            .set("font-family", SANS)
            .fill(Tone::Text)
    }
}
