## Commands

section-cards = Cards
section-links = Links
section-select = Selecting
section-edit = Editing
section-view = View
section-think = Thinking
section-board = Board
cmd-new-card = Write a card
cmd-new-child = Add a linked card
cmd-edit = Edit the text
cmd-priority = Priority on or off
cmd-group = Group
cmd-archive = Archive
cmd-restore = Restore
cmd-nudge-up = Nudge up
cmd-nudge-right = Nudge right
cmd-nudge-down = Nudge down
cmd-nudge-left = Nudge left
cmd-delete = Delete
cmd-clear-board = Clear the board
cmd-link = Draw a link
cmd-finish-link = Finish the link
cmd-next-link = Go to the card’s next link
cmd-link-implies = Implies
cmd-link-resonance = Resonates with
cmd-link-opposes = Opposes
cmd-link-flip = Flip the link
cmd-select-all = Select all
cmd-select-none = Select nothing
cmd-walk-up = Go to the card above
cmd-walk-right = Go to the card on the right
cmd-walk-down = Go to the card below
cmd-walk-left = Go to the card on the left
cmd-undo = Undo
cmd-redo = Redo
cmd-zoom-in = Zoom in
cmd-zoom-out = Zoom out
cmd-zoom-reset = Zoom to 100%
cmd-fit-all = Show the whole board
cmd-fit-selection = Show the selection
cmd-op-develop = Develop
cmd-op-link = Link
cmd-op-synthesise = Synthesise
cmd-op-diverge = Diverge
cmd-op-cancel = Stop
cmd-op-retry = Try again
cmd-toggle-friction = Friction on or off
cmd-next-proposal = Show the next proposal
cmd-accept-all = Accept all
cmd-reject-all = Reject all
cmd-new-board = New board
cmd-import = Import a file
cmd-export-kairos = Export as Kairos JSON
cmd-export-canvas = Export as JSON Canvas
cmd-open-example = Open the example
cmd-cancel-import = Cancel the import
cmd-save = Save now
cmd-settings = Settings
cmd-help = Shortcuts
cmd-syntheses = Syntheses
cmd-escape = Cancel, or let go
section-move = Moving
cmd-widen = Make it wider
cmd-narrow = Make it narrower
cmd-lengthen = Make it taller
cmd-shorten = Make it shorter
cmd-colour = Colour
cmd-tags = Tags
cmd-multi-select = Select several
cmd-find = Search and filter
cmd-find-next = Next match
cmd-find-previous = Previous match
cmd-close-find = Close the search
cmd-show-twin = Show the similar card
cmd-arrange = Auto-layout
cmd-cancel-arrange = Cancel the layout
cmd-copy = Copy
cmd-cut = Cut
cmd-paste = Paste
cmd-duplicate = Duplicate
cmd-minimap = Minimap
cmd-hide-archived = Hide archived cards
cmd-palette = All commands
cmd-menu = Menu
cmd-panel = Side panel
cmd-outline = Outline
cmd-insight = Insight
cmd-detect-attractors = Detect attractors now
cmd-badges = Badges on cards
cmd-ungroup = Ungroup

## Editing

untitled = Untitled board
card-is-gone = That card is no longer on the board.
board-cleared = The board is cleared.
link-exists = These two are already linked.
refused-missing = That item is no longer on the board.
refused-loose-link = A link needs a card or a group at each end.
refused-id-taken = A card and a group cannot have the same id.
refused-bad-box = The position or size is out of range.
limit-text = A card holds at most 100,000 characters.
limit-cards = A board holds at most 200,000 cards.
limit-file = A board file can be at most 256 MB.
limit-depth = Its JSON is nested more than 128 levels deep.
limit-reply = The reply went past the limit of 4 MB and was stopped.
arranging = Laying the board out…
paste-nothing = The clipboard holds no text to paste.
paste-denied = The browser keeps the clipboard from this menu. Allow it, or paste with the keyboard.
twin-found = This says nearly the same as “{ $text }”.
tag-prompt = Add a tag
tag-add = Add #{ $tag }
tag-remove = Remove #{ $tag }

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
suggest-link-selection = Of the { $pairs } pairs among these { $count } cards, only { $linked } have a link. Look for more?
suggest-develop-selection =
    { $count ->
        [one] One card is selected. Take it further?
       *[other] { $count } cards are selected. Take them further?
    }
suggest-synthesise-selection = { $count } cards are selected. See what they add up to?
suggest-start =
    { $count ->
        [0] Write a first card, and Kairos can question it.
        [one] One card so far. Develop it?
       *[other] Only { $count } cards so far. Develop them?
    }
suggest-circling = The board is going in circles. Develop in a new direction?
suggest-converging-restating = { $count } of the last 5 cards restate others. Develop in a new direction?
suggest-converging = The last cards bring less that is new: { $later }%, down from { $earlier }%. Develop in a new direction?
suggest-isolated = { $isolated } of { $count } cards have no link. Look for some?
suggest-dense = { $count } cards are held together by { $links } links. Time to synthesise?
suggest-many-linked = { $count } cards are linked. Time to synthesise?
suggest-nothing = These { $count } cards are exploring well. Keep going.
suggest-deepen = Go deeper before it starts to circle?
worker-failed = The analysis stopped ({ $why }). Your board is safe, and it starts again with your next change.
signal-stagnation = Stagnation
signal-empty-agreement = Empty agreement
signal-saturated-tag = Saturated tag
signal-echo = Echo
signal-friction-accepted = Friction accepted
reason-stagnation = The last { $count } runs of Develop have left no new card on the board.
reason-agreement = The last message in the chat only agrees.
reason-saturated-tag =
    { $count ->
        [one] { $tags } is on more than { $limit } recent cards.
       *[other] { $tags } are each on more than { $limit } recent cards.
    }
reason-echo = Of the { $count } keywords in the model’s last reply, { $echoed } were in what it was given.
reason-friction-accepted = You took in a card that pushes back. It counts until the next turn ends.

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
outline-intro = An outline of the board’s shape, in its own words. Cards: { $cards }. Links: { $links }.
outline-thread = Thread: { $words } ({ $count } cards)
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
outline-isolated = Not linked to anything: { $card }
outline-question-heading = Open question
outline-question = Much rests on { $card }. What would change your mind about it?
ask-gap-effect = If “{ $card }” changed tomorrow, what would that do to “{ $other }”?
ask-gap-cause = What do “{ $card }” and “{ $other }” both depend on?
ask-gap-conflict = Where do “{ $card }” and “{ $other }” compete for the same time, money or people?

## Engines

assist-needs-card = Write a card first: there is nothing to work from yet.
assist-needs-two-cards = Link needs at least two cards.
assist-no-question = The built-in engine has no new question about these cards. Answer one on a new card, or connect a model in Settings.
assist-no-shared-words = No unlinked cards share any wording, which is all that the built-in engine sees. Draw links yourself, or connect a model in Settings.
assist-no-link = The model found no new link.
assist-dropped =
    { $count ->
        [one] One proposal could not be used.
       *[other] { $count } proposals could not be used.
    }
assist-left-out =
    { $count ->
        [one] One card did not fit in the prompt. Select cards to choose what is read.
       *[other] { $count } cards did not fit in the prompt. Select cards to choose what is read.
    }
dropped-too-many = The reply ran on: only its first 60 proposals are kept.
dropped-unknown-end = { $link }: it names a card that was not sent.
dropped-end-gone = { $link }: one of its cards has been deleted.
dropped-self-link = { $link }: it links a card to itself.
dropped-duplicate = { $link }: these two are already linked.
engine-no-address = Give the server’s address in Settings, starting with http:// or https://.
engine-unreachable = Could not reach { $server }. Check that the server is running, that the address is right, and that it allows requests from this page (CORS).
engine-not-a-model = { $server } answered, but not with a model’s reply. Check the address: it usually ends in /v1.
engine-status = { $cause } (HTTP { $status }) { $detail }
engine-wrong-key = The server refused the API key. Check it in Settings.
engine-no-credit = The account has no credit left. Add some at the provider.
engine-not-found = The server knows no such address or model. Check both in Settings.
engine-rate-limit = The server asks for fewer requests. Wait a moment, then try again.
engine-server-error = The server failed. Try again in a moment.
engine-bad-request = The server refused the request.
engine-stream-error = The server reported an error while replying: { $detail }
engine-cut-short = The reply was cut short by the model’s length limit. Select fewer cards.
engine-refused = The provider’s content filter stopped the reply.
engine-interrupted = The connection closed before the reply was complete.
engine-stalled = The server sent nothing for three minutes.
engine-empty = The model’s reply was empty.
engine-unusable = The model’s reply holds no card or link that can be used. Try again, or try another model.
engine-partial = { $why } What had arrived is kept.

## Saving

saves-by-itself = Kairos saves each change in this browser as you go. Export the board to keep a file.
save-blocked = A change cannot be saved, because the stored item is damaged or comes from a newer Kairos. Export the board to keep it.
conflict-copy =
    { $count ->
        [one] Another tab rewrote the same text. Yours is kept on a card tagged #conflict.
       *[other] Another tab rewrote the same texts. Yours are kept on { $count } cards tagged #conflict.
    }
load-failed = The board could not be read from this browser’s storage: { $why }
load-incomplete = Part of this board cannot be shown. It stays in storage, untouched.
load-unknown = This browser has no board at that address. To move a board between devices, export it and import it.
load-newer =
    { $count ->
        [one] One item comes from a newer Kairos. Reload the page to update.
       *[other] { $count } items come from a newer Kairos. Reload the page to update.
    }
load-damaged =
    { $count ->
        [one] One item is damaged.
       *[other] { $count } items are damaged.
    }
save-done = Saved
save-pending = Saving
save-failing = Not saved
save-failed = Your changes cannot be saved in this browser ({ $why }). They are kept while this page stays open, and Kairos keeps trying.

## Import

import-done = Imported. Cards: { $cards }. Links: { $links }. Groups: { $groups }.
import-done-with-problems = { $counts } Some things were left out or mended.
import-refused = “{ $name }” was not imported. { $why }
import-not-text = It is not UTF-8 text. Save it as UTF-8 if it is a board.
import-not-a-board = It is not a board: Kairos reads JSON Canvas (.canvas) and Kairos JSON.
import-conflict-markers = It holds the markers of an unresolved merge conflict (<<<<<<<).
import-cut-short = Its JSON is cut short: the end of the file is missing.
import-bad-json = Its JSON is not valid at line { $line }, column { $column }.
import-not-a-list = Its “{ $name }” is not a list.
import-no-version = It does not say which version of Kairos JSON it is.
import-newer = It comes from a newer Kairos. Reload the page to update.
import-dangling = Link “{ $name }” is left out: the file has no node “{ $missing }”.
import-left-out = “{ $name }” is left out. { $why }
import-unreadable = Entry { $place } of “{ $list }” cannot be read and is left out.
import-not-shown = The file’s “{ $name }” is not shown.
import-duplicate-id = The id “{ $name }” is used twice: the second has a new one.
import-unknown-type = A node of the unknown type “{ $name }” is shown as a card.
import-no-box = “{ $name }” had no usable position or size, and was given one.
import-more-problems = And { $count } more.
import-reading = Reading “{ $name }”…
import-failed = The browser could not read it: { $why }

## The page

close = Close
done = Done
percent = { $value }%
menu-boards = Boards
menu-files = Import/Export
board-title = The board’s title
board-facts =
    { $count ->
        [one] { $count } card · { $date }
       *[other] { $count } cards · { $date }
    }
notice-details = Details
welcome-pitch = Put your ideas on cards. Kairos notices when you go in circles, and pushes back.
welcome-hint = Or double-click anywhere. Everything stays in this browser.
welcome-hint-touch = Or double-tap anywhere. Everything stays on this device.
syntheses-empty = No synthesis yet. Press Synthesise to see what the board, or a selection, adds up to.
start-incomplete = Part of Kairos could not be downloaded, so nothing can be saved yet. Check the connection and keep this page open: it keeps trying.
palette-prompt = Type a command
palette-none = No command has that name. Some need a selection first.
show-more = Show more ({ $count } left)

## The canvas

canvas-label = Board. N writes a card, the arrows go from card to card, and ? lists the shortcuts.
tools-label = Tools
selection-label = Selection
selected-many = { $count } selected
selected-card = Card: { $text }
selected-link = Link: { $text }
selected-group = Group: { $text }
link-aiming = Pick the card to link, or use the arrows and Enter.
typing-card = Write an idea…
typing-link = Why are they linked?
typing-group = Name the group
badge-priority = Priority
badge-friction = Friction
badge-archived = Archived
colour-none = No colour
colour-red = Red
colour-orange = Orange
colour-yellow = Yellow
colour-green = Green
colour-cyan = Cyan
colour-purple = Purple
badge-hub = Hub
badge-loop = Loop

## The dock

dock-label = Thinking
oxygen = Oxygen
oxygen-hint = Oxygen: 100 while the board explores, and less as it repeats itself. Press to see why.
friction-moderate = Friction: the next reply will push back
friction-strong = Strong friction: the next reply will push back hard
friction-off = Friction is off
friction-hint = The next Develop or Link will challenge an assumption. Press to turn this on or off.
call-progress =
    { $count ->
        [0] Waiting for the engine…
        [one] Receiving the reply…
       *[other] Receiving the reply: about { $count } words…
    }
review-label = Proposals
review-count =
    { $count ->
        [one] { $count } proposal
       *[other] { $count } proposals
    }
proposal-card = Proposed card
proposal-link = Proposed link
proposal-accept = Accept
proposal-edit = Edit
proposal-reject = Reject

## Settings

engine-builtin = Built in (no model)
engine-custom = OpenAI-compatible server
engine-model = { $model }
settings-engine = Engine
settings-address = Address
settings-model = Model
settings-key = API key, if any
settings-builtin-hint = It asks questions, finds shared wording and outlines the board, all without a language model. Nothing leaves this device.
settings-custom-hint = Cards go to this address only when you press Develop, Link or Synthesise. The key is sent there alone, and is forgotten when you close or reload the page.
settings-language = Language
settings-follow-browser = Follow the browser
lang-en = English
lang-fr = Français
settings-theme = Theme
settings-follow-system = Follow the system
theme-light = Light
theme-dark = Dark
settings-wheel = The wheel
wheel-pans = Pans (for a trackpad)
wheel-zooms = Zooms (for a mouse)

## Shortcuts

section-gestures = Mouse and touch
gesture-create = Double-click empty space for a card, or anything else to edit it.
gesture-type = While typing, Shift+Enter breaks the line, and #word adds a tag. Markdown works.
gesture-link = Drag from a dot on a card’s edge to link it. Drop on empty space for a new card.
gesture-select = Drag across empty space, or Shift-click, to select several. Alt turns the guides off.
gesture-view = Pan with the wheel, Space or the middle button. Zoom with Ctrl and the wheel.
gesture-touch = One finger pans, two pinch, and a long press opens the menu.
key-shift = Shift
key-enter = Enter
key-escape = Esc
key-delete = Del
key-backspace = Backspace

## Finding

find-none = No match
find-count = { $place } of { $count }
filter-status = Any status
filter-tag = Any tag
filter-origin = Any origin
standing-priority = Priority
standing-neutral = Neutral
standing-friction = Friction
standing-archived = Archived
origin-user = Written by you
origin-model = From a model
origin-builtin = From the built-in engine
origin-capture = From a conversation
origin-import = Imported
origin-merge = Merged
outline-empty = Nothing to list. Press N to write a card.
outline-no-text = (no text)
told-implies = Implies “{ $other }”
told-implied = Follows from “{ $other }”
told-opposes = Opposes “{ $other }”
told-opposed = Is opposed by “{ $other }”
told-resonates = Resonates with “{ $other }”
told-why = { $link }: { $why }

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
insight-limits = These are observations, not verdicts. Kairos sees shared wording, not meaning: it misses an idea said in wholly new words, and cannot tell a claim from its opposite.
insight-loops =
    { $count ->
        [one] One cycle of links
       *[other] { $count } cycles of links
    }
insight-loops-hint = An explained or imported cycle is a feedback loop, and costs no oxygen.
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
recommend-nothing = Nothing calls for a change. Keep going.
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
