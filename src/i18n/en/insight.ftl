## Analysis

signal-reformulation = Reformulation
signal-loop = Loop
reason-reformulation =
    { $count ->
        [one] One recent card restates an older one.
       *[other] { $count } recent cards restate older ones.
    }
reason-loop-restates = { $count } cards lead back to one another, and one of them restates another.
reason-loop-unexplained = { $count } cards lead back to one another through a link that gives no reason.
worker-failed = The analysis stopped ({ $why }). Your board is safe, and it starts again with your next change.
signal-stagnation = Stagnation
signal-empty-agreement = Empty agreement
signal-saturated-tag = Saturated tag
signal-echo = Echo
signal-friction-accepted = Friction accepted
reason-stagnation = All that was added over the last { $count } runs of Develop restates older cards.
reason-agreement = The last message in the chat only agrees.
reason-saturated-tag =
    { $count ->
        [one] { $tags } is on more than { $limit } recent cards.
       *[other] { $tags } are each on more than { $limit } recent cards.
    }
reason-echo = Of the { $count } keywords in the model’s last reply, { $echoed } were in what it was given.
reason-friction-accepted = You took in a card that pushes back. It counts until the next turn ends.

## Insight

decimal-mark = .
insight-empty = Write a few cards, and this panel shows whether they explore or go in circles.
insight-signals = Signals
insight-recommendations = You might
insight-novelty = Novelty
insight-attractors = Attractors: where you keep coming back
insight-gaps = Gaps
insight-keywords = Top keywords
insight-ownership = Ownership
insight-counts = Counts
insight-limits = These are observations, not verdicts. Any reader can miss something, or be wrong, and your word outranks them all.
insight-loops =
    { $count ->
        [one] One cycle of links
       *[other] { $count } cycles of links
    }
insight-loops-hint = An explained or imported cycle is a feedback loop, and costs no oxygen.
badge-feedback = Feedback
oxygen-healthy =
    { $count ->
        [0] No sign of circling.
        [one] One point of repetition: nothing unusual.
       *[other] { $count } points of repetition: not circling yet.
    }
oxygen-circling = { $count } points of repetition: the board seems to be going in circles.
oxygen-history =
    { $count ->
        [one] At the last turn, then now. Under the dashes, it circles.
       *[other] At each of the last { $count } turns, then now. Under the dashes, it circles.
    }
novelty-of = “{ $card }”: { $value }% new
novelty-restates = “{ $card }”: { $value }% new, restates an older card
novelty-hint = How new each recent card’s wording is, oldest first. A striped one restates another.
trend-unknown = Too few cards to see a trend.
trend-restating = Converging: { $count } of the last 5 cards restate others.
trend-converging = Converging: from { $earlier }% new to { $later }%.
trend-stable = Stable, at about { $later }% new.
trend-exploring = Exploring: from { $earlier }% new to { $later }%.
recommend-new-idea = Bring in an idea from elsewhere.
recommend-hub = Explore the hub “{ $card }”.
recommend-loops =
    { $count ->
        [one] Look again at the attractor that sits in a loop.
       *[other] Look again at the { $count } attractors that sit in loops.
    }
recommend-angles = Vary the angle: there is a little repetition.
recommend-nothing = The signals suggest nothing.
recommend-show = Show
attractors-too-few = Attractors are looked for from { $count } cards on.
attractors-found =
    { $count ->
        [0] No card stands out as an attractor, which is normal.
        [one] One card stands out as an attractor.
       *[other] { $count } cards stand out as attractors.
    }
attractor-parts = Links { $links } ({ $recent } new) · selected { $selections } · sent or pinned { $sends }
gaps-none = No two clusters of cards stand apart.
gaps-pending = Looking…
gap-between = “{ $one }” and “{ $other }”
gap-sizes = { $one } and { $other } cards, with no link across
gap-bridge = Bridge this gap
gap-bridge-hint = Develop ideas that join the two
keywords-none = The cards hold no keyword yet.
ownership = You wrote or edited { $own } of the { $count } cards and links ({ $value }%).
ownership-imported = Imported, author unknown: { $count }.
count-linked = Linked
count-isolated = Isolated
count-directed = Arrows
count-resonances = Resonances
count-density = Links a card
recommend-break-out = Break out of the circle with an idea from another angle.
insight-mirrored = Mirror mode hides the analysis. Leave it to see the figures again.
attractor-judgement = The model: { $verdict }. { $reason } { $action }
verdict-attractor = fertile
verdict-loop_risk = a risk of circling
verdict-candidate = too early to tell
oxygen-unproven = No sign of circling in the wording. A point made again in new words would not show yet.
reason-repeats =
    { $count ->
        [one] One card makes an earlier point again.
       *[other] { $count } cards make earlier points again.
    }
reason-repeats-doubted = The board seems to circle: { $count } cards look like earlier points.
