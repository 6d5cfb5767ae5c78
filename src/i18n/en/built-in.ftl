## The built-in engine

ask-invert = Suppose the opposite of “{ $card }” is true. What would you expect to see?
ask-who-loses = Who loses if “{ $card }” holds, and what is their best argument?
ask-disprove = Which one fact would make you drop “{ $card }”?
ask-remove = Take “{ $card }” off the table. What is the next best path?
ask-outsider = What would a newcomer find odd about “{ $card }”?
ask-other-field = Which other trade has faced something like “{ $card }”, and what did it do?
ask-tenth = With a tenth of the time or money, what is left of “{ $card }”?
ask-later = Five years on, “{ $card }” looks like a mistake. What did you miss?
ask-unsaid = What does nobody want to say aloud about “{ $card }”?
ask-find-out = What is the cheapest way to answer “{ $card }” this week?
ask-best-guess = If you had to answer “{ $card }” today, what would you say, and how sure are you?
ask-presupposes = What does the question “{ $card }” take for granted?
ask-give-up = What do you give up by choosing “{ $card }”?
ask-smallest-trial = What is the smallest trial of “{ $card }” that could fail?
ask-stop-sign = Which early sign would tell you to stop “{ $card }”?
ask-problem-behind = Which problem is “{ $card }” meant to solve, and what else would solve it?
ask-exception = When was “{ $card }” last untrue? What was different then?
ask-evidence = What have you seen for yourself that supports “{ $card }”?
ask-consequence = If “{ $card }” is right, what should you do differently tomorrow?
ask-other-cause = “{ $card }”: which other cause would give the same result?
ask-assumption = What must be true for “{ $card }” to hold?
ask-why = “{ $card }”: why, and why that in turn?
ask-example = Name one real case of “{ $card }”, with a date and a number.
ask-position = What do you believe about “{ $card }”, in one sentence that could be wrong?
ask-success = What would good look like for “{ $card }”, and how would you measure it?
ask-obstacle = What is the hardest part of “{ $card }”?
ask-hub = { $count } links lean on “{ $card }” and nothing opposes it. What falls if it is wrong?
ask-mechanism = How exactly does “{ $card }” lead to “{ $other }”?
ask-isolated = “{ $card }” stands alone. Does it help or hinder “{ $other }”?
builtin-shared-words = Both mention: { $words }
outline-thread = { $words } ({ $count } cards)
outline-more-threads =
    { $count ->
        [one] There is one smaller thread.
       *[other] There are { $count } smaller threads.
    }
outline-more = and { $count } more
outline-loops = Loops
outline-tensions = Tensions
outline-tension = { $card } works against { $other }
outline-blind-spots = Blind spots
outline-unopposed = Nothing here opposes anything else.
outline-unexplained =
    { $count ->
        [one] One link gives no reason.
       *[other] { $count } links give no reason.
    }
outline-isolated =
    { $count ->
        [one] One card has no link, so the board does not say how it bears on the rest.
       *[other] { $count } cards have no link, so the board does not say how they bear on the rest.
    }
outline-question-heading = Open question
outline-question = Much rests on { $card }. What would change your mind about it?
ask-gap-effect = If “{ $card }” changed tomorrow, what would that do to “{ $other }”?
ask-gap-cause = What do “{ $card }” and “{ $other }” both depend on?
ask-gap-conflict = Where do “{ $card }” and “{ $other }” compete for the same time, money or people?
outline-shared = These syntheses meet on: { $words }.
outline-nothing-shared = These syntheses share no keyword. What joins them?
ask-wrong-question = Suppose “{ $card }” is the wrong question. Which one are you avoiding?
ask-already-decided = If you have already answered “{ $card }” in private, what is the best case for the other answer?
ask-absent = Who is affected by “{ $card }” and appears nowhere on this board?
ask-third-way = “{ $card }” What is an answer that is neither all nor nothing?
ask-friend = A friend asks you “{ $card }” What do you tell them that you have not told yourself?
ask-regret = “{ $card }” Five years on, which answer would you regret more, and why?
ask-without-fear = Set “{ $card }” aside for a minute. Where do you then stand on “{ $other }”?
ask-worst-case = “{ $card }”: what exactly is the worst day like, and what would you do the day after?
ask-fear-before = When did you last face something like “{ $card }”, and what really happened?
ask-their-view = “{ $card }”: what would the same people say about “{ $other }”, and have you asked?
ask-how-firm = “{ $card }”: how firm is that? What would turn it into a date or a signature?
ask-their-reason = “{ $card }”: what do they really need, and what else would give it to them?
ask-cause-gone = “{ $card }”: if that cause went away tomorrow, which objection would come next?
ask-within-limit = Take “{ $card }” as given. Which version of “{ $other }” still works?
ask-who-lifts = Who has the power to change “{ $card }”, and what would they want in return?
ask-workaround = “{ $card }”: how do people get by today?
ask-why-not-yet = “{ $card }”: why has it not happened already?
ask-first-to-ask = “{ $card }”: who would have to say yes, and what would make them say no?
ask-threshold = “{ $card }”: at what figure would you change your mind about “{ $other }”?
ask-leaves-out = Where does the figure in “{ $card }” come from, and what does it leave out?
ask-compared-with = “{ $card }”: is that a lot or a little? Compared with what?
ask-decisive = If “{ $card }” proved false, would you see “{ $other }” differently?
ask-topic-matters = What do you still need to find out about “{ $card }” to settle “{ $other }”?
ask-skip = What would go wrong if you left out “{ $card }” altogether?
ask-settle = “{ $card }” works against “{ $other }”. What could you observe this month that would show which weighs more?
ask-break-loop = “{ $card }” feeds “{ $other }”, which comes back to feed it. Where is this loop cheapest to break, or to turn to your advantage?
ask-hub-topic = { $count } links meet at “{ $card }”. If it slips or fails, what can go ahead without it?
ask-which-way = Which way does “{ $card }” push “{ $other }”, and how hard?
ask-dependency = What exactly does “{ $other }” need from “{ $card }”? Would a rough version do?
outline-stake = **At stake:** { $card }
outline-options = What could be done
outline-known = What you hold true
outline-others = What others say or want
outline-obstacles = What stands in the way
outline-unexplored = Named, and not explored
outline-quoted = “{ $text }”
outline-question-open = Which one of these points would settle { $card } if you were sure of it?
outline-question-topic = If only one thing here could be finished, would it be { $card }?
outline-decided = Decided
outline-priorities = Priorities
outline-answered = Asked and answered
outline-unanswered = Still to answer
outline-only-thread = The argument
outline-also-said = Also said
ask-case-against = “{ $card }” What is the strongest case against, as someone who believes it would put it?
ask-went-wrong = “{ $card }” You went ahead, and a year on it has failed. What is the likeliest cause?
ask-who-objects = “{ $card }” Who would be worse off, and what would they tell you?
ask-case-for = “{ $card }” What is the strongest case in favour, as someone who believes it would put it?
ask-went-well = “{ $card }” You went ahead, and a year on you are glad. What went right?
ask-cost-of-staying = “{ $card }” What does it cost to leave things as they are?
ask-without-point = You keep coming back to “{ $card }”. Leave it out: what is the best reason that remains, on either side?
ask-which-holds = “{ $card }”, yet “{ $other }”. What could you look up today that would show which is true?
ask-what-changes = What would you do differently if “{ $other }” holds, and not “{ $card }”?
ask-cheapest-test = What is the cheapest test that “{ $card }” could fail this week?
ask-if-false = Suppose “{ $card }” turns out false. What is left of the case?
ask-best-answer = What is your best honest answer to “{ $card }”?
ask-if-it-stands = If “{ $card }” cannot be answered, what does it cost you, and can you bear that?
