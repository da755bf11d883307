//! Web pages that need no other file. Their markup, styles and script are in `assets/pages`.

mod changes;
mod demo;
mod wording;
mod worksheet;

use minijinja::{Environment, UndefinedBehavior, value::Serde};
use serde::Serialize;

pub use demo::{check_page_size, demo_page};
pub use worksheet::{Worksheet, most_boards_on_a_worksheet};

use super::svg::Legend;
use crate::engine::puzzle::Profile;

/// The name and the text of each file that pages are made of.
const TEMPLATES: [(&str, &str); 6] = [
    ("page.css", include_str!("../../../assets/pages/page.css")),
    ("demo.html", include_str!("../../../assets/pages/demo.html")),
    ("demo.css", include_str!("../../../assets/pages/demo.css")),
    ("demo.js", include_str!("../../../assets/pages/demo.js")),
    (
        "worksheet.html",
        include_str!("../../../assets/pages/worksheet.html"),
    ),
    (
        "worksheet.css",
        include_str!("../../../assets/pages/worksheet.css"),
    ),
];

/// An entry of a page's legend.
#[derive(Serialize)]
struct LegendItem {
    sample: String,
    meaning: String,
}

fn legend_items(legend: &Legend, profile: &Profile) -> Vec<LegendItem> {
    let entries = legend.entries(profile).into_iter();
    entries
        .map(|entry| LegendItem {
            sample: entry.sample.inline(),
            meaning: entry.meaning,
        })
        .collect()
}

/// Fills in a template. It escapes every value but those that it marks as `safe`, which are our own SVG.
fn render(template: &str, values: &impl Serialize) -> String {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    for (name, text) in TEMPLATES {
        let added = templates.add_template(name, text);
        added.expect("a test renders every page");
    }
    let page = templates
        .get_template(template)
        .and_then(|template| template.render(Serde(values)));
    page.expect("a test renders every page") + "\n"
}
