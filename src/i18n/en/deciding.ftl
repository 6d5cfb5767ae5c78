## The decision

panel-conclude = Conclude
about-decide = Weigh the options, choose, and say what would change your mind
about-write-memo = The decision or the board’s points, as a document to send
decide-empty = Write your question on a card, and what weighs on it on others. The decision starts from them.
decide-question = The question
decide-options = Options
decide-yes = Yes
decide-nothing = Do nothing
decide-unnamed = An option with no name
decide-option-name = Name this option
decide-add-option = Add an option
decide-remove-option = Remove this option
decide-removed = “{ $name }” is removed.
decide-side =
    { $side ->
        [for] For
       *[against] Against
    } · { $count }
decide-counts-once = { $count } cards
decide-unsort = Take this point off the option
decide-unsorted = Points to sort · { $count }
decide-sort-into = Is each for or against this option?
decide-for = For
decide-against = Against
decide-aside = Set aside
decide-promote = It is an option
decide-bring-back = Bring back { $count } set aside
decide-unseen = This board is large, so { $count } cards are not listed. Select cards and press Review to bring them in.
decide-open = Still open
decide-open-hint = Settle these in Insight, or decide anyway. They are then recorded as risks that you accept.
decide-none-open = The reading found no tension, assumption or objection that is unsettled. Review finds more than wording does.
decide-choice = Your choice
decide-words = Why, in your own words
decide-confidence = How sure are you?
decide-percent = { $percent }%
decide-argue = Argue against my choice
decide-argue-needs-model = Arguing against you takes a model. Any chat site will do, by copy and paste.
decide-argue-instruction = I have chosen “{ $chosen }”. { $why } Make the strongest case for “{ $other }” instead, one new reason a card. Do not reassure me, and do not make the choice for me.
decide-reversal = What would reverse it
decide-signs = Signs to watch
decide-look-again = Look again on
decide-save-date = Save to a calendar
decide-reminder = Look again: { $question }
decide-record = Record the decision
decide-discard = Delete this decision
decide-discarded = The decision is deleted. Its cards stay.
decide-taken = Decided on { $day }.
decide-to-memo = Open the memo
decide-reopen = Reopen
decide-reopened = Reopened. The choice of { $day } was “{ $option }”. { $words }
decide-changed =
    { $count ->
        [one] A card that it rested on has changed
       *[other] { $count } cards that it rested on have changed
    }
decide-card-gone = It has been deleted.
decide-due = It is time to look again. What has happened since?
decide-happened = What has happened since
decide-record-look = Record this
decide-rested-on = What it rested on
decide-accepted = Accepted risks
decide-accepted-hint = These were still open when you decided.
decide-listed = Decisions
decide-listed-due = Due since { $day }.
decide-day =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
criteria-title = Criteria
criteria-hint = Optional. Weigh what matters from 1 to 5, and mark each option from 0 (worst) to 5 (best).
criteria-add = Add a criterion
criteria-remove = Remove this criterion
criteria-name = Criterion
criteria-weight = Weight
criteria-mark = Mark for { $option }
criteria-total = Total
criteria-unfinished = Give every mark to see which option leads.
criteria-tie = No option leads by these criteria.
criteria-leader = “{ $option }” leads, by { $total } to { $next }.
criteria-by-mark = “{ $winner }” would win if “{ $option }” had { $to } for “{ $criterion }”, not { $from }.
criteria-by-weight = “{ $winner }” would win if “{ $criterion }” weighed { $to }, not { $from }.
criteria-robust = No change of one weight or one mark would put another option ahead.

## The memo

task-memo = Write a memo
template-memo = Write a memo
memo-audience = Who is it for?
memo-for = For { $audience }
memo-length = Length
memo-length-brief = Brief
memo-length-page = A page
memo-length-full = In full
memo-length-later = That length applies when the memo is next written.
memo-edit = Edit
memo-title = Title
memo-text = Text, in Markdown
memo-cite-hint = To cite a card, type its mark after the sentence:
memo-assemble = Assemble again
memo-by-model = Have the model write it
memo-by-chat-site = Have a chat site write it
memo-stale = The decision or its cards have changed since this memo was written.
memo-earlier = Earlier memo: { $title }
memo-earlier-kept = The memo that you had edited is kept among the syntheses.
memo-empty = There is nothing to write from yet. Put some points on the board.
memo-too-long = These cards are too long for this model. Raise its budget in the settings.
memo-to-check = To check before you send it · { $count }
memo-uncited = It cites no card.
memo-figure = { $figure } is in none of the cards that it cites.
memo-export = Send the memo
memo-copy = Copy
memo-copied = The memo is copied, as rich text.
memo-markdown = Markdown
memo-word = Word
memo-no-word = The Word file could not be made. Check the connection, and try again.
memo-print = Print
memo-recommendation = Recommendation
memo-confidence = Confidence: { $percent }%.
memo-record = The decision recorded on { $day }.
memo-reasons = Reasons
memo-marks = Weight { $weight }, with marks out of 5: { $marks }.
memo-overrides = The choice was made against these marks.
memo-open-question = Not known:
memo-cards-changed = It gives these cards as they were. They have been rewritten or deleted since:
decide-written-for = Your reasons, confidence and signs were written for “{ $option }”. Check that they still hold.
decide-about = For or against “{ $option }”?
share-all-cards = Every card goes in, also one that you set aside in the decision. Archive a card to keep it out.
memo-alternatives = Alternatives, and why not
memo-in-favour = In its favour:
memo-against = Against it:
memo-forgoes = It would forgo the gains above.
memo-unweighed = No point was recorded for or against it.
memo-risks = Risks
memo-accepted = Still open, and accepted:
memo-open-tension = These cannot both be true:
memo-open-assumption = Not tested:
memo-open-objection = Not answered:
memo-reversal = What would change our mind
memo-look-again = To be looked at again on { $day }.
memo-since = Since then
memo-options = The options
memo-points = The points
memo-other-points = Other points
memo-more =
    { $count ->
        [one] One more point is on the board.
       *[other] { $count } more points are on the board.
    }
memo-references = References
memo-see-note = See note { $number }.

## A shared page

share-hint = One HTML file that opens in any browser, offline, without Kairos. Nothing is uploaded.
share-goes-in = What goes in
share-board = “{ $title }”: { $counts }
share-counts = cards: { $cards }, links: { $links }, groups: { $groups }
share-memo = The memo
share-withheld = Passages of the memo that cite deleted or archived cards are left out: { $count }. A tick below brings them in.
share-stays-out = What stays out unless you tick it
share-archived = Archived cards ({ $count })
share-copies = Syntheses and the decision’s workings. They hold copies of cards, which may be text that you have deleted
share-chat = The chat’s messages ({ $count })
share-prompts = The prompt log ({ $count }), which may quote deleted cards and the chat
share-captures = Conversations that you brought in ({ $count })
share-save = Save the page
page-board = The board
page-cards = All the cards
page-search = Search the cards
page-picture = The board. Drag or use the arrows to move, and + or − to zoom. Its cards are listed below.
page-back = Back to the memo
page-implies = Leads to:
page-resonance = Goes with:
page-opposes = Opposes:
page-user = User
page-footer = Made with Kairos. Import this file there to work on the board.

## A copy that comes back

returning-title = Bring a copy back
returning-hint = This file is a copy of “{ $title }”. What you tick is merged into the board, as one step that you can undo.
returning-same = This file is a copy of “{ $title }”, and has nothing that the board lacks.
returning-new = New in the copy · { $count }
returning-rewritten = Rewritten in the copy · { $count }
returning-both = Worded differently on each side: both are kept · { $count }
returning-altered = Moved, recoloured or marked in the copy · { $count }
returning-deleted-here = Deleted here: tick to bring back · { $count }
returning-gone = Not in the copy: tick to delete here · { $count }
returning-here = Here:
returning-there = In the copy:
returning-link = Link from “{ $from }” to “{ $to }”. { $why }
returning-merge = Merge
returning-apart = Open as a new board
returning-add = Add it all as new cards
returning-merged =
    { $count ->
        [one] One change is merged.
       *[other] { $count } changes are merged.
    }{ $stale ->
        [0] {""}
       *[other] {" "}Left out, because another tab changed them meanwhile: { $stale }.
    }
