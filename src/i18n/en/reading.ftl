## The reading

reading-question = The question
reading-change-question = Choose another card as the question
question-marked = This card is now the board’s question.
reading-recent = Read in part: { $count } of { $all } cards, the recent ones with their groups and neighbours. To read others, select them and press Review.
reading-selection = Read in part: the { $count } of { $all } cards that you selected.
reading-back = Read the recent cards
reading-findings = Findings
reading-points =
    { $count ->
        [0] No card beside the question yet
        [one] { $cards ->
            [one] One card, one point
           *[other] { $cards } cards make one point
        }
       *[other] { $cards } cards make { $count } points
    }
reading-none = No finding is open.
reading-none-yet = No finding is open, but not every card has been read for its meaning.
reading-settled = Settled ({ $count })
reading-missing = Missing, says the model
missing-add = Add a card
reading-checked = What has been checked
checked-wording = Wording: repeats and denials in nearly the same words.
checked-device-off = This device can also look for points in new words, sides and tensions. Nothing leaves it.
checked-device-failed = This device has stopped reading. { $why }
checked-device = This device has read { $count } of { $all } cards. It guesses, and misses much.
checked-french =
    { $count ->
        [one] One card is in French, in which it reads points, but neither sides nor tensions.
       *[other] { $count } cards are in French, in which it reads points, but neither sides nor tensions.
    }
checked-foreign =
    { $count ->
        [one] It cannot read one card: it knows only English and French.
       *[other] It cannot read { $count } cards: it knows only English and French.
    }
checked-model-off = A language model reads best, and also finds assumptions and what is missing.
checked-model = A language model has reviewed { $count } of { $all } cards.
by-wording = Found by wording
by-device = A guess made on this device
by-model = Found by the model’s review
by-user = From the board’s groups, tags or links
found-repeat =
    { $count ->
        [2] You have made this point twice
       *[other] You have made this point { $count } times
    }
doubt-repeat =
    { $count ->
        [2] Same point?
       *[other] Same point, { $count } times?
    }
found-tension = These cannot both hold. Which does?
doubt-tension = Can these both hold?
found-one-sided =
    { $side ->
        [for] { $count ->
            [one] One reason
           *[other] { $count } reasons
        } for, none against
       *[against] { $count ->
            [one] One reason
           *[other] { $count } reasons
        } against, none for
    }
doubt-one-sided =
    { $side ->
        [for] { $count ->
            [one] One reason
           *[other] { $count } reasons
        } for, and none against?
       *[against] { $count ->
            [one] One reason
           *[other] { $count } reasons
        } against, and none for?
    }
found-assumption = The case rests on this, untested
found-objection = Nothing answers this
doubt-objection = An objection that nothing answers?
finding-about = “{ $text }” · { $says }
finding-about-two = “{ $one }”, yet “{ $other }” · { $says }
finding-test = The cheapest test: { $text }
finding-unplaced =
    { $count ->
        [one] One card has no side yet. Review gives it one.
       *[other] { $count } cards have no side yet. Review gives them one.
    }
finding-show = Light these cards on the board
settle-gather = Gather them
settle-merge = Merge
settle-differ = They differ
settle-apart = This one makes another point
settle-choose = This holds
settle-both = Both, because…
typing-both = Both hold, because…
settle-no-conflict = No conflict
settle-other-side = Write the other side
settle-dismiss = Dismiss
settle-evidence = Add evidence
settle-risk = Accept the risk
settle-answer = Answer it
settle-concede = Concede it
settle-reopen = Reopen
settled-gathered = Gathered as one point
settled-differ = These differ
settled-apart = The first of these makes another point
settled-refuted = One holds, and the other is refuted
settled-both = Both hold
settled-no-conflict = These do not conflict
settled-one-sided = One side is enough here
settled-risk = Untested, and the risk is accepted
settled-evidence = Evidence is linked to this
settled-conceded = Conceded
settled-answered = Answered
gathered = { $count } cards are gathered as one point.
tag-for = for
tag-against = against
dock-settle =
    { $kind ->
        [repeat] Gather, merge or tell apart
        [tension] Choose
       *[other] Settle this
    }{ $others ->
        [0] {""}
       *[other] {" "}· { $others } more
    }
suggest-circles = The board is going in circles.
suggest-other-side = · Develop aims at the other side.
suggest-nothing-reviewed = All { $count } cards have been reviewed, and no finding is open.
suggest-nothing-device = This device sees nothing to settle in these { $count } cards. Review with a model sees more.
suggest-review-again =
    { $count ->
        [one] No finding is open. One card has yet to be reviewed.
       *[other] No finding is open. { $count } cards have yet to be reviewed.
    }
judge-offer = Read for meaning on this device ({ $size } MB)
judge-hint = It looks for points in new words, sides and tensions. The models are downloaded once from this site, and your cards stay here.
judge-decline = Do not offer this again
judge-resume = Go on reading on this device
judge-downloading = Entailment model: { $done } of { $all } MB
judge-reading = Reading points and sides: { $done } of { $all } cards
judge-failed = This device cannot read points, sides and tensions. { $why } Wording and Review still work.
review-built-in = With no model, Review shows what Kairos has found by itself. Any chat site can read much more, by one copy and paste.
review-connect = Connect a model
review-needs-cards = Review needs a question, and a card beside it.
review-unusable = The reply holds no reading of these cards.
review-in-part = Part of the review could not be used. The rest is kept.
review-cut-short = The reply was cut short.
review-unknown-card = It names “{ $name }”, which is no card that it was given.
review-changed-card = Card { $name } has changed since it was sent, and waits for the next review.
review-no-sorting = It puts the same cards in several points. A larger model may do better.
review-overlap = “{ $name }” claims a card that is in an earlier point, where it stays.
review-not-a-pair = A tension does not name two cards. { $why }
review-unreadable =
    { $count ->
        [one] One item could not be read.
       *[other] { $count } items could not be read.
    }
keep-reviewing-hint = After a pause, this board’s new cards and known points go to the model, at most once a minute.
review-tokens =
    { $count ->
        [one] The last review used { $tokens } tokens.
       *[other] The last { $count } reviews used { $tokens } tokens.
    }
review-tokens-about =
    { $count ->
        [one] The last review used about { $tokens } tokens.
       *[other] The last { $count } reviews used about { $tokens } tokens.
    }
points-title = The points
points-unread = Until a card is read for its meaning, it counts as a point of its own. Open a point to give it a side.
points-absent = No point is on this side.
points-times = { $count } times
points-times-doubted = { $count } times?
points-tension = In tension
points-assumption = Untested
points-side = Its side
side-for = For
side-against = Against
side-none = On neither side
