//! Words that carry grammar rather than a subject, in lower case and without accents.

use std::sync::LazyLock;

use crate::{board::Map, i18n::Lang};

const ENGLISH: &str = "about above after again against all almost also am among an and another any are aren around at be \
    because been before being below between both by can cannot could couldn did didn does doesn doing don down during each \
    either else etc even ever every few for from further get gets got had hadn has hasn have haven having he her here hers \
    herself him himself his how however if in into is isn it its itself just let ll many may might more most much must my \
    myself neither no nor not now of off once only onto other others our ours ourselves out over own per quite rather re \
    really same shall she should shouldn since so some still such than that the their theirs them themselves then there \
    these they this those though through thus to too under until up upon us ve very via was wasn we were weren what when \
    where whether which while who whom whose why will with within without won would wouldn yet you your yours yourself";

const FRENCH: &str = "afin ainsi alors apres assez au aucun aucune aupres aussi autre autres aux avaient avais avait avant \
    avec avez avoir avons ayant beaucoup bien ca ce ceci cela celle celles celui cependant ces cet cette ceux chaque chez \
    contre dans de deja depuis des devons devrait devrions dois doit doivent donc du elle elles en encore entre es est et etaient \
    etais etait etant etes etre eu eux faire fait faudrait faut ici il ils jamais je jusqu la laquelle le lequel les leur \
    leurs lorsqu lorsque lui ma mais meme memes mes moi moins mon ne ni non nos notre nous ont ou parce parmi pas peu peut \
    peuvent plutot pourquoi pourrait puis puisque qu quand que quel quelle quelles quelque quelques quels qui quoi sa sans \
    se selon sera serait seront ses si soi soit sommes sont sous suis sur ta tandis te tel telle tes toi toujours tous tout \
    toute toutes tres trop tu un une vers voici voila vos votre vous";

/// Grammar in one language and a subject in the other: a *car*, a *son*, « un but », « de l'or ».
const ONLY_ENGLISH: &str = "as but do or on me";
const ONLY_FRENCH: &str = "ai as car comme comment dont on or me par pendant plus pour son ton";

#[derive(Clone, Copy)]
pub enum Grammar {
    /// A stop word wherever it is met, and a sign of its language.
    Always(Lang),
    /// A stop word only in a text of these languages.
    Only { english: bool, french: bool },
}

static WORDS: LazyLock<Map<&'static str, Grammar>> = LazyLock::new(|| {
    let always = |list: &'static str, lang| list.split_whitespace().map(move |word| (word, Grammar::Always(lang)));
    let has = |list: &str, word| list.split(' ').any(|listed| listed == word);
    let only = ONLY_ENGLISH.split(' ').chain(ONLY_FRENCH.split(' '));
    let only =
        only.map(|word| (word, Grammar::Only { english: has(ONLY_ENGLISH, word), french: has(ONLY_FRENCH, word) }));
    always(ENGLISH, Lang::En).chain(always(FRENCH, Lang::Fr)).chain(only).collect()
});

pub fn grammar(word: &str) -> Option<Grammar> {
    WORDS.get(word).copied()
}
