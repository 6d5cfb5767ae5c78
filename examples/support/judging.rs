//! Has the judge read a board, as the page does.

use kairos::{
    analysis::{Activity, Corpus, Subject, reading::Lens},
    i18n::Lang,
    text::meaning::{
        Model,
        judge::{Judge, Judgement, Query},
    },
};

/// `./dev` says where its pack is.
pub fn load() -> Result<Judge, String> {
    let pack = std::fs::read(std::env::var_os("KAIROS_JUDGE").unwrap_or_default());
    Judge::unpack(&pack.unwrap_or_default()).map_err(|why| why.say(Lang::En))
}

/// Each answer may raise further queries, so it asks until none is left.
pub fn read(judge: &Judge, model: &Model, corpus: &mut Corpus) {
    loop {
        let queries = Subject::through(Lens::new(true), corpus, &Activity::default()).reading().unjudged.clone();
        if queries.is_empty() {
            return;
        }
        corpus.judgements.learn(answer(judge, model, &queries));
    }
}

pub fn answer(judge: &Judge, model: &Model, queries: &[Query]) -> Vec<Judgement> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = queries.iter().map(|query| scope.spawn(|| judge.answer(model, query))).collect();
        let answers = threads.into_iter().map(|thread| thread.join());
        answers.map(|answer| answer.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}
