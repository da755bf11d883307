//! Following a piece of advice, from the menu or the statistics.

use crate::{
    modes::{Advice, Upcoming, practice, tutorial},
    store::{Event, Save, tutorial::TutorialStep},
    tui::context::{Context, DemoSetup, Destination, Place},
};

pub fn follow(advice: Advice, cx: &mut Context) {
    match advice {
        Advice::DueBoards { kind, .. } | Advice::Practise(kind) => {
            let upcoming = practice::start(Some(kind), cx.player());
            cx.open(upcoming);
        }
        Advice::GoOnLearning(TutorialStep { kind, .. }) | Advice::BeginLearning(kind) => {
            // Esc then leads to the other steps.
            cx.open(Upcoming::Steps(kind));
            match tutorial::where_left_off(kind, &cx.progress) {
                Some(next) => cx.follow(next, Place::Above),
                None => cx.warn(&format!("{} has no tutorial.", kind.profile().title)),
            }
        }
        Advice::StudyTemptation { kind, method, .. } => {
            cx.save([Save::Event(kind, Event::TemptationStudied(method.name))]);
            cx.open(Destination::Demo(DemoSetup::lesson(kind, vec![method])));
        }
    }
}
