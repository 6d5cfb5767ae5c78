## The meaning model

meaning-missing = The model could not be fetched from this site. Check the connection. If you host Kairos yourself, run ./dev models and build it again.
meaning-cut-off = The model’s download was cut off. Check the connection, and try again.
meaning-corrupt = The model’s file is damaged. Try again; if you host Kairos yourself, pack and upload it again.
meaning-title = The meaning model
meaning-offer = Find by meaning ({ $size } MB)
meaning-hint = The meaning model finds related cards in other words, in English and French. It is downloaded once from this site, and runs on this device.
meaning-downloading = Meaning model: { $done } of { $all } MB
meaning-reading = Reading for meaning: { $done } of { $all } cards
meaning-ready = Compared by meaning
meaning-resume = Go on reading for meaning
meaning-remove = Turn off and delete
meaning-stopped = The meaning model stopped ({ $why }).
meaning-failed = { $why } Meanwhile, cards are compared by their wording.

## Related cards

echo-summary =
    { $count ->
        [0] None for “{ $text }”
        [one] One for “{ $text }”
       *[other] { $count } for “{ $text }”
    }
echo-section = Related cards ({ $count })
echo-card = Card
echo-none = No card, here or on your other boards, is like this one. They will show here as you write more.
echo-failed = The related cards could not be found.
echo-filter = Filter
echo-sort = Sort
echo-sort-similar = Most similar
echo-sort-newest = Newest
echo-sort-oldest = Oldest
echo-previous-page = Previous page
echo-next-page = Next page
echo-similar = { $value }% similar
echo-shared = Shared: { $words }
echo-by-meaning = Close in meaning
echo-by-spelling = Similar words
echo-through = Through “{ $text }”. { $why }
echo-further = Related to these in turn ({ $count })
echo-hidden = Hidden ({ $count })
echo-other-board = On another board
echo-go = Go to
echo-link = Link
echo-linked = Linked
echo-up = Useful: list it first
echo-down = Not useful: list it last
echo-hide = Hide this pair for good
echo-unhide = Show this pair again
echo-compare-all = Compare all
echo-merge-all = Merge all…
echo-add = Add a card…
echo-back = Back to the list
echo-scanning = { $done } of { $all } cards
echo-duplicates = Duplicates
compare-hint = The marked words are not in every card.
compare-left-out = These are the first five. Not shown: { $count }.
compare-merge = Merge these…
merge-cards = The cards to merge
merge-instruction = An instruction, if you like
merge-preview = The merged card
merge-reset = Start again from the cards
merge-use-text = Keep this card’s text alone
merge-add-back = Add it to the merged card
merge-missing =
    { $count ->
        [one] One sentence has no counterpart in the merged card:
       *[other] { $count } sentences have no counterpart in the merged card:
    }
merge-archive = Archive the originals
merge-keep-tags = Keep all their tags
merge-newest-title = Take the newest card’s title
merge-link-back = Link back to the originals
merge-changed =
    { $count ->
        [one] One of these cards has been edited or deleted since this preview was made.
       *[other] { $count } of these cards have been edited or deleted since this preview was made.
    }
merge-refresh = Take in the changes
merge-refused = Nothing was merged. Take in the changes first.
merge-done = { $count } cards are merged.
merge-namesake = In another context
merge-in = In { $groups }
merge-neighbours = Links ({ $count }): { $cards }
duplicates-place = Cluster { $place } of { $count }. Read them first: alike cards can say opposite things.
duplicates-previous = Previous
duplicates-skip = Keep them apart
duplicates-passed =
    { $count ->
        [one] You kept one set of close cards apart before.
       *[other] You kept { $count } sets of close cards apart before.
    }
duplicates-again = Look again
duplicates-none = No two cards on this board say nearly the same.
duplicates-done =
    { $count ->
        [0] That was the last cluster. Nothing was merged.
        [one] That was the last cluster. You made one merge, which Undo takes back.
       *[other] That was the last cluster. You made { $count } merges, which Undo takes back one by one.
    }
