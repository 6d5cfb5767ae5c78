//! The user's last message only agrees.

use super::Finding;
use crate::{
    analysis::{CONFIG, Subject, activity::Event},
    phrase,
    text::words,
};

const ASSENT: &str = "yes yeah yep yup ok okay sure right exactly agree agreed true indeed absolutely definitely totally \
    correct perfect great good nice fine cool awesome excellent brilliant sense fair alright interesting course \
    oui ouais accord exactement exact effectivement absolument parfait parfaitement vrai raison bien super genial \
    certes carrement voila effet juste interessant entendu evidemment marche fait top";
/// Words that may stand around assent without adding to it.
const PADDING: &str = "i you we it that this s re m is are so very really quite completely much all of makes sounds looks \
    point enough idea thanks thank go on ahead continue please and with oh ah well a the \
    je j tu vous on c ca cela d est suis as avez ai tres tout en sur merci vas y continuez allez avec toi et bon bonne \
    idee me va ben vraiment totalement completement entierement";

fn is_assent(message: &str) -> bool {
    let words = words::words(message);
    let is_in = |list: &str, word: &words::Word| list.split_whitespace().any(|listed| listed == word.folded);
    let assents = words.iter().any(|word| is_in(ASSENT, word)) || message.contains(['👍', '👌', '✅', '💯']);
    assents && !message.contains('?') && words.iter().all(|word| is_in(ASSENT, word) || is_in(PADDING, word))
}

pub fn detect(subject: &Subject) -> Option<Finding> {
    subject.activity.latest().find_map(Event::message).filter(|message| is_assent(message))?;
    Some(Finding { points: CONFIG.agreement_points, cards: Vec::new(), reason: phrase!("reason-agreement") })
}
