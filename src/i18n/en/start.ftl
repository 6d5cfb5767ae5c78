## Editing

untitled = Untitled board
card-is-gone = That card is no longer on the board.
board-cleared = The board is cleared: { $what }.
removed = Deleted: { $what }.
removed-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
removed-groups =
    { $count ->
        [one] 1 group
       *[other] { $count } groups
    }
removed-links =
    { $count ->
        [one] 1 link
       *[other] { $count } links
    }
undo-kept = What another tab has since written on, or linked to, stays on the board.
undo-limit = Undo goes back no more than { $count } steps. Earlier versions go further.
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
limit-message = A message holds at most 100,000 characters.
limit-export = A chat export or a backup can be at most 2 GB a JSON file, once unpacked.
limit-entry = One conversation or other entry in it is over 256 MB.
limit-notes = Its notes come to more than 256 MB once unpacked.
limit-captured = One import can bring at most 64 MB of conversation. Pick fewer.

## The dock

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
suggest-circling = The board is going in circles. Develop what it lacks?
suggest-converging-restating = { $count } of the last 5 cards restate others. Develop what the board lacks?
suggest-converging = The last cards bring fewer new words: { $later }%, down from { $earlier }%. Develop them?
suggest-isolated = { $isolated } of { $count } cards have no link. Look for some?
suggest-dense = { $count } cards are held together by { $links } links. Time to synthesise?
suggest-many-linked = { $count } cards are linked. Time to synthesise?
suggest-nothing = No repeat or denial shows in the wording of these { $count } cards. That is all that was checked: Review reads their meaning.
suggest-deepen = Go deeper before it starts to circle?
dock-label = Thinking
oxygen = Oxygen
oxygen-hint = Oxygen falls as the board repeats itself. Grey means that it has not been read for its meaning. Press to see why.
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
call-previewing = The prompt is ready to send.
call-relaying = Waiting for the reply that you paste.
call-loading = Loading the model…
call-pausing = The server is busy. Trying again in { $seconds } s…
call-thinking = The model is thinking…
call-step = Step { $step } of { $steps }. { $doing }
review-twins =
    { $count ->
        [one] One restates: left out
       *[other] { $count } restate: left out
    }
proposal-twin = Restates “{ $text }”
options-instruction = An instruction, such as “only risks”
options-needs-model = To instruct, choose a model
options-count = How many
options-count-auto = Count: auto
options-count-of = Count: { $count }
options-mode = How to develop
options-mode-auto = Direction: auto
options-mode-deepen = Deepen
call-left = The call on the board that you left was stopped. What had arrived is kept there.
call-waits = The prompt waits for its reply on the board that you left.
call-cut-off = The last request had no whole reply when this page loaded, and does not go on here. Ask again to get one.
proposals-rejected = Rejected.

## The page

key-not-stored = The key could not be remembered ({ $why }). It still works until the page closes.
save-done = Saved
save-pending = Saving
save-failing = Not saved
save-failed = Your changes cannot be saved in this browser ({ $why }). They are kept while this page stays open, and Kairos keeps trying.
save-private = Private, not saved
private-hint = This board is private: it is gone when this page closes.
update-ready = A new version of Kairos is ready.
update-later = Later
import-reading = Reading “{ $name }”…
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
welcome-audit = Audit a chat that agrees too much
badge-user = You
badge-assistant = Assistant
welcome-hint = Or double-click anywhere. Everything stays in this browser.
welcome-hint-touch = Or double-tap anywhere. Everything stays on this device.
syntheses-empty = No synthesis yet. Press Synthesise to see what the board, or a selection, adds up to.
start-incomplete = Part of Kairos could not be downloaded, so nothing can be saved yet. Check the connection and keep this page open: it keeps trying.
screen-coming = Loading…
screen-not-fetched = This screen could not be downloaded. Check the connection, then open it again.
palette-prompt = Type a command
palette-none = No command has that name. Some need a selection first.
show-more = Show more
cancel = Cancel
megabytes = { $count } MB
megabytes-of = { $done } of { $all } MB
verbatim = { $text }
engine-builtin = Built in (no model)
engine-custom = OpenAI-compatible server
settings-engine = Engine
engine-relay = Any chat site (copy and paste)
engine-device = On this device
key-shift = Shift
key-enter = Enter
key-escape = Esc
key-delete = Del
key-backspace = Backspace
echo-badge =
    { $count ->
        [one] Show the related card
       *[other] Show the { $count } related cards
    }
board-in-bin = This board is in the bin.

## The canvas

canvas-label = Board. N writes a card, the arrows go from card to card, and ? lists the shortcuts.
tools-label = Tools
selection-label = Selection
selected-many = { $count } selected
selected-card = Card: { $text }
selected-link = Link: { $link }. { $text }
selected-implies = “{ $from }” implies “{ $to }”
selected-resonance = “{ $from }” resonates with “{ $to }”
selected-opposes = “{ $from }” opposes “{ $to }”
selected-group = Group: { $text }
link-aiming = Pick the card to link, or use the arrows and Enter.
link-aiming-touch = Tap the card to link.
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
suggest-review = Accept the proposals that you want to keep.
review-parts = Cards: { $cards } · Links: { $links }
badge-refuted = Refuted
