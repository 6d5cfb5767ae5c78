//! The workflows that come with the app. Their words are beside their steps, in both languages.

use super::{Action, Class, Edit, Parameter, Source, Step, StepId, Target, Workflow};
use crate::{
    analysis::{Mode, Operation},
    board::{Id, LinkKind, point},
    i18n::Lang,
};

const PREFIX: &str = "starter-";

/// In English and in French.
type Words = [&'static str; 2];

struct Script {
    workflow: Workflow,
    lang: Lang,
}

impl Script {
    fn new(lang: Lang, id: &str, name: Words, about: Words) -> Self {
        let [name, about] = [name, about].map(|words| words[lang as usize].to_owned());
        let id = format!("{PREFIX}{id}").into();
        Self { workflow: Workflow { id, name, about, class: Class::Entry, ..Workflow::default() }, lang }
    }

    fn say(&self, words: Words) -> String {
        words[self.lang as usize].into()
    }

    /// Returns what stands for it in a step.
    fn parameter(&mut self, name: Words, default: Words) -> String {
        self.workflow.parameters.push(Parameter { name: self.say(name), default: self.say(default) });
        format!("{{{}}}", self.say(name))
    }

    fn step(&mut self, action: Action) -> Target {
        let id = self.workflow.steps.len() as StepId + 1;
        self.workflow.steps.push(Step { id, action });
        Source::Step(id).into()
    }

    fn card(&mut self, text: String, column: f64, row: f64) -> Target {
        self.step(Action::write(text, Some(point(400.0 * column, 170.0 * row))))
    }

    fn subject(&mut self, text: String, column: f64) -> Target {
        let card = self.card(text, column, 0.0);
        self.step(Action::Edit { cards: vec![card.clone()], edit: Edit::Priority(true) });
        card
    }

    fn link(&mut self, from: &Target, to: &Target, kind: LinkKind) {
        self.step(Action::link(from.clone(), to.clone(), kind));
    }

    fn ask(
        &mut self,
        operation: Operation,
        mode: Option<Mode>,
        count: usize,
        cards: &[&Target],
        words: Words,
    ) -> Target {
        let (cards, count) = (cards.iter().copied().cloned().collect(), Some(count).filter(|count| *count > 0));
        self.step(Action::Ask { operation, mode, instruction: self.say(words), count, cards })
    }
}

fn decision(lang: Lang) -> Workflow {
    let mut script = Script::new(
        lang,
        "decision",
        ["Weigh a decision", "Peser une décision"],
        [
            "Two options side by side, each with what supports and what opposes it.",
            "Deux options côte à côte, chacune avec ce qui la soutient et ce qui s’y oppose.",
        ],
    );
    let question = script.parameter(
        ["Decision", "Décision"],
        ["Where should the team work?", "Où l’équipe doit-elle travailler\u{a0}?"],
    );
    let options = [
        script.parameter(["First option", "Première option"], ["Keep the office", "Garder les bureaux"]),
        script.parameter(["Second option", "Seconde option"], ["Go fully remote", "Passer au télétravail complet"]),
    ];
    let (question, mut made) = (script.subject(question, 1.3), Vec::new());
    // Worded apart, or the board would start by repeating itself.
    let prompts = [
        [["What would it gain?", "Qu’y gagnerait-on\u{a0}?"], ["What would it cost?", "Quel en serait le prix\u{a0}?"]],
        [["Why is it tempting?", "Pourquoi est-ce tentant\u{a0}?"], ["Where is the risk?", "Où est le risque\u{a0}?"]],
    ];
    for ((option, column), [gain, cost]) in options.into_iter().zip([0.0, 1.8]).zip(prompts) {
        let card = script.card(option.clone(), column + 0.4, 1.3);
        script.link(&question, &card, LinkKind::Implies);
        let sides = [(gain, LinkKind::Implies, 0.0), (cost, LinkKind::Opposes, 0.8)];
        let mut cards = vec![card.clone()];
        for (words, kind, shift) in sides {
            cards.push(script.card(script.say(words), column + shift, 2.3));
            script.link(&cards[cards.len() - 1], &card, kind);
        }
        script.step(Action::Group { label: option, cards });
        made.push(card);
    }
    let words = [
        "For each option, give the strongest reason for it and the strongest against it, and link each to its option.",
        "Pour chaque option, donne la meilleure raison pour et la meilleure raison contre, et relie chacune à son option.",
    ];
    script.ask(Operation::Develop, Some(Mode::Deepen), 4, &[&made[0], &made[1]], words);
    script.workflow
}

fn pre_mortem(lang: Lang) -> Workflow {
    let mut script = Script::new(
        lang,
        "pre-mortem",
        ["Pre-mortem", "Pré-mortem"],
        [
            "Suppose that the plan has failed, find out why, and decide what to do about it now.",
            "Supposez que le projet a échoué, cherchez pourquoi, et décidez quoi faire dès maintenant.",
        ],
    );
    let plan = script
        .parameter(["Plan", "Projet"], ["Open a second shop next spring", "Ouvrir une seconde boutique au printemps"]);
    let plan = script.subject(plan, 0.0);
    let failure = script.card(
        script.say(["A year on, it has failed. Why?", "Un an plus tard, c’est un échec. Pourquoi\u{a0}?"]),
        0.0,
        1.0,
    );
    script.link(&failure, &plan, LinkKind::Opposes);
    let words = [
        "The plan has failed. Give distinct, concrete causes.",
        "Le projet a échoué. Donne des causes concrètes et distinctes.",
    ];
    let causes = script.ask(Operation::Develop, Some(Mode::Diverge), 4, &[&plan], words);
    let tag = script.say(["risk", "risque"]);
    script.step(Action::Edit { cards: vec![causes.clone()], edit: Edit::Tag(tag) });
    let words = [
        "Rank the causes of failure, and say what could be done now against each.",
        "Classe les causes d’échec, et dis ce qu’on peut faire dès maintenant contre chacune.",
    ];
    script.ask(Operation::Synthesise, None, 0, &[&plan, &failure, &causes], words);
    script.workflow
}

fn five_whys(lang: Lang) -> Workflow {
    let mut script = Script::new(
        lang,
        "five-whys",
        ["Five whys", "Les cinq pourquoi"],
        [
            "A chain to fill in, from a problem down to a cause that you can act on.",
            "Une chaîne à remplir, d’un problème jusqu’à une cause sur laquelle agir.",
        ],
    );
    let problem = script
        .parameter(["Problem", "Problème"], ["Our releases are always late", "Nos livraisons sont toujours en retard"]);
    let problem = script.subject(problem, 0.0);
    let whys = [
        ["Why does this happen?", "Pourquoi cela arrive-t-il\u{a0}?"],
        ["What leads to that?", "Qu’est-ce qui y conduit\u{a0}?"],
        ["Why was it not prevented?", "Pourquoi ne l’a-t-on pas empêché\u{a0}?"],
        ["Which habit or rule allows it?", "Quelle habitude ou règle le permet\u{a0}?"],
        ["The root: what can we change?", "La racine\u{a0}: que peut-on changer\u{a0}?"],
    ];
    let mut effect = problem.clone();
    for (why, row) in whys.into_iter().zip(1..) {
        let cause = script.card(script.say(why), 0.0, 0.7 * f64::from(row));
        script.link(&cause, &effect, LinkKind::Implies);
        effect = cause;
    }
    let words = [
        "Give the likeliest direct causes of the problem.",
        "Donne les causes directes les plus probables du problème.",
    ];
    script.ask(Operation::Develop, Some(Mode::Deepen), 2, &[&problem], words);
    script.workflow
}

fn steelman(lang: Lang) -> Workflow {
    let mut script = Script::new(
        lang,
        "steelman",
        ["Steelman the opposite", "Défendre la thèse adverse"],
        [
            "Make the best case against what you believe, then see what is left of it.",
            "Plaidez au mieux contre ce que vous croyez, puis voyez ce qu’il en reste.",
        ],
    );
    let belief = script
        .parameter(["Belief", "Conviction"], ["Small teams do better work", "Les petites équipes travaillent mieux"]);
    let belief = script.subject(belief, 0.0);
    let words = ["What would its best opponent say?", "Que dirait son meilleur adversaire\u{a0}?"];
    let opposite = script.card(script.say(words), 0.0, 1.0);
    script.link(&opposite, &belief, LinkKind::Opposes);
    let words = [
        "Argue the opposite as its most thoughtful defender would. No straw man.",
        "Défends la thèse opposée comme le ferait son partisan le plus réfléchi, sans la caricaturer.",
    ];
    let case = script.ask(Operation::Develop, Some(Mode::Diverge), 3, &[&belief], words);
    let words = [
        "Say what survives of the belief, and what evidence would settle the matter.",
        "Dis ce qui reste de la conviction, et quels faits permettraient de trancher.",
    ];
    script.ask(Operation::Synthesise, None, 0, &[&belief, &opposite, &case], words);
    script.workflow
}

pub fn all(lang: Lang) -> Vec<Workflow> {
    [decision, pre_mortem, five_whys, steelman].map(|starter| starter(lang)).into()
}

pub fn is_starter(id: &Id) -> bool {
    id.as_str().starts_with(PREFIX)
}

/// For a subject that is on the board already: the starter builds on that card, and writes no second one.
pub fn around(mut starter: Workflow, subject: &str) -> Workflow {
    let written = Source::Step(starter.steps.remove(0).id);
    for Step { action, .. } in &mut starter.steps {
        for place in 0..action.targets().len() {
            let target = action.target_mut(place).filter(|target| target.from == written);
            target.into_iter().for_each(|target| *target = Source::Text(subject.into()).into());
        }
    }
    starter
}
