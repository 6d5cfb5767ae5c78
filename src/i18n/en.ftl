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
cmd-op-options = Options
cmd-preview-prompts = Preview
cmd-show-prompt = Show the prompt
cmd-copy-prompt = Copy the prompt
cmd-qualify-attractors = Ask the model to judge them
cmd-prompts = Prompts
cmd-clear-prompts = Erase the prompt log
cmd-combine-syntheses = Synthesise into one
cmd-chat = Chat
cmd-chat-send = Send
cmd-chat-board = With the board
cmd-chat-turns = With earlier turns
cmd-chat-size = Chat size: normal, wide or full
cmd-clear-chat = Clear the chat
cmd-restore-chat = Bring the chat back
cmd-mirror = Mirror mode
cmd-ambience = Ambient sound
cmd-use-api = Connect a provider or a server
cmd-use-relay = Use a chat site, by copy and paste
cmd-use-device = Run a model on this device
cmd-templates = Prompt templates
section-related = Related cards
cmd-related = Related cards
cmd-edit-full = Open in the full editor
cmd-compare = Compare
cmd-explain-comparison = Ask the model
cmd-related-layer = Show related pairs
cmd-duplicates = Review duplicates
cmd-export-related = Export related pairs as JSON
cmd-merge = Merge
cmd-merge-generate = Write it with the model
cmd-merge-confirm = Confirm the merge
cmd-meaning-on = Turn the meaning model on (40 MB)
cmd-meaning-pause = Stop for now
cmd-meaning-off = Turn the meaning model off, and delete it
cmd-restore-proposals = Bring the rejected proposals back
cmd-new-private-board = New private board
cmd-keep-board = Save it in this browser
cmd-library = All boards
cmd-bin = Open the bin
cmd-duplicate-board = Duplicate this board
cmd-delete-board = Delete this board
cmd-restore-board = Restore this board
cmd-versions = Earlier versions
cmd-version-restore = Go back to this version
cmd-version-copy = Open as a copy
cmd-import-folder = Import a folder of notes
cmd-import-here = Add a file to this board
cmd-export = Export…
cmd-export-markdown = Export as Markdown
cmd-export-mermaid = Export as Mermaid
cmd-export-svg = Export as SVG
cmd-export-png = Export as PNG
cmd-backup = Back up all boards
cmd-backup-sealed = Back up with a passphrase…
cmd-protect-storage = Ask to keep them
cmd-update = Save and update
cmd-captures = Captures
cmd-paste-conversation = Paste a conversation
cmd-map-capture = Map this conversation
cmd-map-chat = Map the chat
cmd-delete-capture = Delete this conversation
cmd-restore-capture = Bring the conversation back
cmd-show-source = Show the message that it came from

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
limit-message = A message holds at most 100,000 characters.
limit-export = A chat export or a backup can be at most 2 GB a JSON file, once unpacked.
limit-entry = One conversation or board in it is over 256 MB.
limit-notes = Its notes come to more than 256 MB once unpacked.
limit-captured = One import can bring at most 64 MB of conversation. Pick fewer.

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
engine-bad-request = The server refused the request. Check the model’s name, or try another model.
engine-stream-error = The server reported an error while replying ({ $detail }). Try again in a moment.
engine-cut-short = The reply was cut short by the model’s length limit. Ask for less, or turn extended thinking off.
engine-refused = The model or its provider declined to answer. Reword the cards, select others, or try another model.
engine-interrupted = The connection closed before the reply was complete. Try again.
engine-stalled = The server sent nothing for three minutes. Check that it is running, then try again.
engine-empty = The model’s reply was empty. Try again, or try another model.
engine-unusable = The model’s reply holds no card or link that can be used. Try again, or try another model.
engine-partial = { $why } What had arrived is kept.
assist-all-restate = Every proposed card only restates. Ask again, in a new direction?
dropped-ambiguous = { $link }: several cards match that text.
dropped-unreadable = Neither a card nor a link: { $text }
engine-no-key = This provider needs an API key. Enter it in Settings.
engine-no-model = Choose a model in Settings.
engine-no-verdict = The model’s reply holds no judgement that can be used. Try again, or try another model.
engine-redirected = The server sends requests on to another address, and Kairos does not follow. Enter the final address in Settings.
engine-browsers-barred = The key may be good, but its organisation bars calls from browsers. Use another account’s key, or a chat site by copy and paste.
engine-daily-quota = Today’s quota for this model is used up. Wait until tomorrow, or choose another model.
engine-too-long = The prompt is too long for this model. Select fewer cards, or lower the token budget in Settings.
engine-long-wait = The server asks to wait about { $minutes } minutes before trying again. (HTTP { $status })
engine-offline = This device is offline, so { $server } is out of reach. Reconnect, or use the built-in engine meanwhile.
engine-cors = { $server } is running, but does not let this page read its replies (CORS). Allow the origin { $page } on the server; for Ollama, set OLLAMA_ORIGINS={ $page }. Some hosts also answer this way to a wrong key.
engine-cors-ollama = Ollama is running at { $server }, but does not allow this page (CORS). Start it again with this in its environment: OLLAMA_ORIGINS={ $page }
engine-cors-lmstudio = LM Studio is running at { $server }, but does not allow { $page } (CORS). Turn on “Enable CORS” in its server settings, or run: lms server start --cors
engine-cors-llamacpp = llama.cpp is running at { $server }, but does not allow this page (CORS). Start it again with: --cors-origins { $page }
engine-mixed-safari = Safari does not let a secure page reach { $server }, even on this device. Use Chrome or Firefox, serve the model over https, or choose “Any chat site” and copy and paste.
engine-local-network = Could not reach { $server }. Check that it is running, and that this site may reach your local network: see the site’s permissions, left of the address bar. Or choose “Any chat site” and copy and paste.
engine-mixed = Browsers usually keep a secure page from reaching a plain address such as { $server }. Serve the model over https, or choose “Any chat site” and copy and paste.
tokens-used = Tokens: { $input } in, { $output } out
key-not-stored = The key could not be remembered ({ $why }). It still works until the page closes.
connection-testing = Testing…
connection-works = It works: the model answered.
connection-choose = Connected. Choose one of its { $count } models.
connection-no-models = The server lists no model. Check the address, install a model on the server, or type a model’s name.
device-no-pack = The on-device engine could not be fetched from this site. Check the connection. If you host Kairos yourself, run ./dev models and build it again.
device-no-model = That model is no longer stored in this browser. Add it again in Settings.
device-not-gguf = That is not a GGUF model file.
device-too-large = A model file must be under 2 GB. Choose a smaller model, or the address of one that is split in parts.
device-bad-address = Give the address of a file that ends in .gguf, starting with https://.
device-download-failed = The model could not be downloaded ({ $why }). Check the address, the connection and the free space, or download the file yourself and open it here.
device-load = The model could not be loaded ({ $why }). The file may be damaged or too large for this device, or the browser too old. Try a smaller model, in a recent Chrome or Firefox.
device-failed = The on-device engine stopped ({ $why }). Check that the browser has free space and memory, then try again.
dropped-beyond-count = More than you asked for: { $text }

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
save-private = Private, not saved
private-hint = This board is private: it is gone when this page closes.
update-ready = A new version of Kairos is ready.
update-later = Later
update-private = Updating would lose a private board. Save, export or delete it first.
update-unsaved = Kairos was not updated, because your changes are not saved.
storage-kept = The browser has agreed to keep your boards ({ $used } MB used).
storage-at-risk = The browser has not agreed to keep your boards, and may clear them ({ $used } MB used).
backup-never = No backup yet.
backup-last = Last backup: { $date }.
backup-reminder = Your latest work is only in this browser, which can lose it.
backup-title = Back up with a passphrase
backup-hint = The file holds all your boards, encrypted. Without the passphrase nobody can open it, not even you.
backup-passphrase = Passphrase
backup-again = Once more
backup-differs = The two differ.
backup-confirm = Back up
backup-done = The backup is in your downloads. Import it to restore your boards.
backup-done-but-private = The backup is in your downloads. Private boards are not in it.
backup-failed = No backup was made: { $why }
backup-wrong-passphrase = The passphrase is wrong, or the file is damaged.
backup-restored = Boards restored: { $restored }. Already here: { $same }. Added as copies, because yours differ: { $copies }.
storage-refused = The browser said no. It usually agrees once Kairos is installed as an app, or bookmarked. Until then, keep backups.
shelf-failed = A workflow, a recording or a brief could not be saved ({ $why }). It is kept while this page is open, and saving is retried.

## Import

import-done = Imported. Cards: { $cards }. Links: { $links }. Groups: { $groups }.
import-done-with-problems = { $counts } Some things were left out or mended.
import-refused = “{ $name }” was not imported. { $why }
import-not-text = It is not UTF-8 text. If it is text, save it again as UTF-8 (in a spreadsheet, “CSV UTF-8”).
import-not-a-board = It is not a board, a backup, a chat export or a Keep note that Kairos knows.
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
import-html = It is HTML or XML, which Kairos does not read. From Google Takeout, export My Activity as JSON.
import-claude-manifest = It only lists Claude’s downloads, and holds no conversation. Download conversations-000.zip from Claude, and import that.
import-bad-zip = The ZIP is cut short, damaged or encrypted ({ $why }).
import-nothing-inside = It holds no note, board or chat export. Save a spreadsheet as CSV, and a document as text.
import-empty-list = Its list is empty.
import-no-text = It has no text to put on cards.
import-open-quote = A quotation mark is opened and never closed: the file may be cut short.
import-in-file = “{ $name }”: { $why }
import-properties = The properties at the top of the file are left out.
import-only-cards = Its chat and its proposals stay out. Import it as a new board to have them.
import-guessed-talks = Gemini’s export names no conversations. They are a guess: a pause of half an hour starts another.
import-unknown-entries = Entries of an unknown kind, left out: { $count }.
import-other-files = Other files, left out: { $count } ({ $names }).
import-other-columns = Other columns, left out: { $count } ({ $names }).
import-rows-without-text = Rows with no text, left out: { $count }.
import-long-rows = Rows with more cells than the header, which may be cut short: { $count }. Put their text in quotation marks.
import-unresolved-links = Links to something that is not among the notes, kept as text: { $count }.
import-trashed = Notes in the bin, left out: { $count }.
import-empty-notes = Notes with no text, left out: { $count }.
import-attachments = Attached files and pictures, left out: { $count }.
import-blank-talks = Conversations with no text, left out: { $count }.
import-unreadable-talks = Conversations that cannot be read, left out: { $count }.
import-not-prompts = Records that are not prompts, left out: { $count }.
import-both = { $first } { $second }
import-conversations =
    { $count ->
        [one] One conversation is in Captures.
       *[other] { $count } conversations are in Captures.
    }
import-other-boards =
    { $count ->
        [one] One more board is in your library.
       *[other] { $count } more boards are in your library.
    }
import-pasted = Pasted text
import-title = Import
import-confirm = Import
import-which-talks = “{ $name }” has { $count } conversations. Pick those to keep with this board.
import-filter = Filter by title
import-all = All of these
import-picked = Picked: { $count }
import-which-column = Which column of “{ $name }” has the text for the cards?
import-has-header = The first row names the columns
import-sealed = “{ $name }” is a backup with a passphrase.
import-workflows =
    { $count ->
        [one] Imported one workflow.
       *[other] Imported { $count } workflows.
    }
import-briefs =
    { $count ->
        [one] Imported one brief.
       *[other] Imported { $count } briefs.
    }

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
show-more = Show more
cancel = Cancel
megabytes = { $count } MB
megabytes-of = { $done } of { $all } MB
verbatim = { $text }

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
options-needs-model = An instruction needs a model: see Settings
options-count = How many
options-count-auto = Count: auto
options-count-of = Count: { $count }
options-mode = How to develop
options-mode-auto = Direction: auto
options-mode-deepen = Deepen
call-left = The call on the board that you left was stopped. What had arrived is kept there.
proposals-rejected = Rejected.

## Settings

engine-builtin = Built in (no model)
engine-custom = OpenAI-compatible server
settings-engine = Engine
settings-address = Address
settings-model = Model
settings-key = API key, if any
settings-builtin-hint = It asks questions, finds shared wording and outlines the board, all without a language model. Nothing leaves this device.
settings-custom-hint = Cards go to this address only when you run an operation or chat. The key goes there alone, and is forgotten when you close or reload the page.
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
engine-relay = Any chat site (copy and paste)
engine-device = On this device
settings-key-needed = API key
settings-get-key = Get a key
settings-remember-key = Remember it in this browser
settings-model-hint = Type its name, or connect for a list
settings-choose-model = Choose a model ({ $count })
settings-test = Connect and test
settings-key-remembered = Cards go to this address only when you run an operation or chat. The key goes there alone. It is stored encrypted, but whoever uses this browser profile can use it.
settings-relay-hint = No key is needed. Press Develop, Link or Synthesise: Kairos writes the prompt, you paste it into Claude, ChatGPT, Gemini, DeepSeek or Grok, and paste the reply back.
settings-device-hint = A small model runs inside this page, and nothing leaves the device. It is slower and weaker than a hosted one. Add a GGUF file once: the browser keeps it.
device-address = Model’s address
device-download = Download
device-download-suggested = Download (about 500 MB)
device-pick = Open a file…
settings-advanced = Thinking, token budget and prompts
settings-thinking = Extended thinking, on models that have it
settings-previews = Show each prompt before it is sent
settings-budget = Token budget
settings-budget-hint = How much of the board one prompt may hold. A short card takes about 40 tokens.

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
section-files = Files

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
origin-brief = From a brief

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
insight-mirrored = Mirror mode hides the analysis. Leave it to see the figures again.
attractor-judgement = The model: { $verdict }. { $reason } { $action }
verdict-attractor = fertile
verdict-loop_risk = a risk of circling
verdict-candidate = too early to tell
insight-limits-meaning = These are observations, not verdicts. The meaning model sees a rewording in other words or in the other language, but cannot tell a claim from its opposite.

## Syntheses

syntheses-tick = Tick two or more to join them.
synthesis-tick = Join this one
synthesis-facts =
    { $count ->
        [one] { $count } card · { $date }
       *[other] { $count } cards · { $date }
    }
synthesis-edit = Rename or edit
synthesis-title = Title
synthesis-archive-on-accept = Archive its cards, and leave one in their place
synthesis-archive = Archive its cards
synthesis-restore = Restore its cards
synthesis-reinject = Include it in later prompts
synthesis-copy = Copy as rich text
synthesis-copied = The synthesis is copied, with its citations as footnotes.
synthesis-export = Export as Markdown
synthesis-accepted-early = The synthesis will be accepted as soon as it is complete.

## Chat

chat-empty = Talk the board over, or select cards to talk about those. Pin whatever is worth keeping as a card.
chat-needs-model = The built-in engine has no model, so it cannot chat.
chat-prompt =
    { $count ->
        [0] Ask about the board…
        [one] Ask about the selected card…
       *[other] Ask about the { $count } selected cards…
    }
chat-prompt-fresh = Ask anything…
chat-context = What goes with the message
chat-you = You
chat-model = The model
chat-pin = Pin
chat-pin-hint = Make a card of this message, or of the words selected in it
chat-pinned = Pinned as a card.
chat-unfinished = This reply was not finished.
chat-cleared = The chat is cleared.
mirror-hint = The gauge, the badges and the suggestions go away, and the chat only reflects and asks.
mirror-intention = What do you want to stay with?
mirror-begin = Begin
mirror-leave = Leave
mirror-empty = Say what is on your mind. You will get a reflection and a question, and no advice.

## Prompts

prompt-title = The prompt
prompt-size = About { $tokens } tokens. Cards: { $cards }. Left out: { $left_out }.
relay-copy = 1. Copy the prompt, and paste it into a chat site
relay-copied = Copied
relay-paste = 2. Paste its reply here
relay-paste-hint = The whole reply, as the site’s copy button gives it
relay-use = Use this reply
prompts-empty = No call yet. Each Develop, Link, Synthesise and chat message will be listed here, with exactly what was sent.
prompts-hint = This board’s last 50 calls. Open one to see exactly what was sent.
task-develop = Develop
task-link = Link
task-synthesise = Synthesise
task-combine = Join syntheses
task-chat = Chat
task-mirror = Mirror
task-qualify = Judge attractors
outcome-done = Done
outcome-failed = Failed
outcome-cancelled = Stopped
outcome-running = Under way
outcome-pending = No reply was recorded
log-seconds = { $seconds } s
log-cards = Cards
log-scope = { $cards } read, { $selected } selected, { $left_out } left out
log-pressure = Score { $score }; it starts above { $threshold }
log-attempts = Attempts
log-nothing-sent = The built-in engine answered on this device. Nothing was sent.
log-system = System prompt
log-message = Message
log-earlier-reply = Earlier reply
log-friction-block = Friction block
log-reasoning = Reasoning
log-reply = Reply
log-parsed = Read as
log-request = The request, as it went
task-compare = Compare
task-merge = Merge
relay-own-prompt = This is the prompt itself. Copy the site’s reply, and paste that.
task-map = Map a conversation
task-brief-dialogue = Brief: questions
task-brief-thinker = Brief: analysis
task-brief-writer = Brief: writing

## Templates

templates-hint = A prompt is made of these parts, in the board’s language. A change is saved as you type. These names are filled in:
template-text = Text
template-reset = Reset
template-unknown-variable = There is no variable { $name }. The template is not saved until this is mended.
template-system = System prompt
template-reinjected = Included syntheses
template-selection = Selection
template-framing-develop = Develop: framing
template-framing-link = Link: framing
template-framing-synthesise = Synthesise: framing
template-develop-deepen = Develop: deepen
template-develop-diverge = Develop: diverge
template-develop-bridge = Develop: bridge a gap
template-link = Link
template-synthesise = Synthesise
template-synthesise-part = Synthesise: one part of a large board
template-synthesise-several = Synthesise: several into one
template-instruction = Your instruction
template-reply-format = Form of the reply
template-friction-develop-moderate = Friction: Develop
template-friction-develop-strong = Strong friction: Develop
template-friction-link-moderate = Friction: Link
template-friction-link-strong = Strong friction: Link
template-qualify = Judge attractors
template-chat = Chat
template-mirror = Mirror mode
variable-count = How many cards or links to propose
variable-instruction = The instruction typed in the options
variable-intention = The intention of mirror mode
variable-isolated = How many cards have no link
variable-one_side = The cards on one side of a gap
variable-other_side = The cards on its other side
variable-recent_keywords = The keywords of the last five cards
variable-recent_mechanisms = The mechanisms of the last five links
variable-selected = The selected cards
variable-signals = Why the board seems to be circling
variable-top_keywords = The board’s ten top keywords
template-compare = Compare cards
template-merge = Merge cards
template-map = Map a conversation
template-brief = The board’s brief
template-brief-dialogue = Brief: questions
template-brief-thinker = Brief: analysis
template-brief-writer = Brief: writing
template-brief-repair = Brief: repair
variable-sensitivity = How much a brief counts as missing, from 0 to 1

## The meaning model

meaning-missing = The meaning model could not be fetched from this site. Check the connection. If you host Kairos yourself, run ./dev models and build it again.
meaning-cut-off = The meaning model’s download was cut off. Check the connection, and try again.
meaning-corrupt = The meaning model’s file is damaged. Try again; if you host Kairos yourself, pack and upload it again.
meaning-title = The meaning model
meaning-offer = Find by meaning ({ $size } MB)
meaning-hint = The meaning model finds the same idea in other words, in English and French, and notices when you circle that way. It is downloaded once from this site, and runs on this device.
meaning-downloading = Meaning model: { $done } of { $all } MB
meaning-reading = Reading for meaning: { $done } of { $all } cards
meaning-ready = Compared by meaning
meaning-resume = Go on reading for meaning
meaning-remove = Turn off and delete
meaning-stopped = The meaning model stopped ({ $why }).
meaning-failed = { $why } Meanwhile, cards are compared by their wording.

## Related cards

echo-badge =
    { $count ->
        [one] Show the related card
       *[other] Show the { $count } related cards
    }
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
duplicates-none = No two cards on this board say nearly the same.
duplicates-done =
    { $count ->
        [0] That was the last cluster. Nothing was merged.
        [one] That was the last cluster. You made one merge, which Undo takes back.
       *[other] That was the last cluster. You made { $count } merges, which Undo takes back one by one.
    }

## Export

export-title = Export
export-selection = Only the selection
export-archived = With the archived cards
export-group = Group
export-scaled = The board is too large for one picture, so the PNG is at { $value }% of its size. An SVG keeps every word readable.
export-no-picture = The browser could not draw the picture ({ $why }).
export-large-mermaid = Most Mermaid viewers refuse over 500 links or 50,000 characters, and this file has more. Select a part of the board to export.
format-markdown = Markdown
format-markdown-hint = An outline by group, with links and syntheses
format-canvas = JSON Canvas
format-canvas-hint = Opens in Obsidian
format-png = PNG
format-png-hint = A picture to share
format-svg = SVG
format-svg-hint = A picture that stays sharp at any size
format-mermaid = Mermaid
format-mermaid-hint = A diagram as text, for wikis and READMEs
format-kairos = Kairos JSON
format-kairos-hint = Everything, with archived cards, chat, captures and prompts

## The library

library-title = Boards
library-search = Search all boards
library-active = In use
library-archived = Archived
library-bin = Bin
library-period = Last edited
period-any = Any time
period-day = Last 24 hours
period-week = Last 7 days
period-month = Last 30 days
library-searching = Searching…
library-no-match = No board matches. Try fewer words, or another period.
library-empty = No board yet. Start one, or import a file.
library-none-archived = Archive a board to put it out of the way. Searches still find it.
library-empty-bin = The bin is empty. A deleted board waits here for 30 days.
library-counts = Cards: { $cards } · Links: { $links }
library-rename = Rename
library-unarchive = Take out of the archive
board-copy = { $title } (copy)
board-deleted = The board is in the bin, for { $days } days.
board-in-bin = This board is in the bin.
bin-days =
    { $count ->
        [one] Erased in a day
       *[other] Erased in { $count } days
    }
bin-erase = Erase
bin-empty = Empty the bin
bin-sure = For good? Press again
versions-title = Earlier versions
versions-hint = Going back is one undo step, and keeps the board as it is now as a version too.
versions-none = None yet. Kairos keeps one every two minutes while you work, and before you delete several cards.
versions-failing = The last version could not be stored. Storage may be full: back up your boards.
versions-preview = Preview
versions-same = Its cards have the same words as now.
versions-returning = Would come back ({ $count })
versions-leaving = Would go ({ $count })
version-restored = The board is back as it was.
version-unreadable = This version cannot be read. Try another.

## Captures

captures-empty = Bring in a conversation that you had elsewhere, to pin what matters or map it as cards. Paste it below, or import an export from ChatGPT, Claude, Gemini, DeepSeek or Grok.
captures-search = Search the conversations
captures-no-match = No message has all these words.
captures-paste = Paste a conversation
captures-import = Import an export
captures-add = Add
captures-back = All conversations
captures-earlier = Show earlier messages
captures-thinking = Thinking
captures-repeats = Repeats { $number }
capture-messages =
    { $count ->
        [one] One message
       *[other] { $count } messages
    }
capture-no-speakers = Kairos cannot tell who speaks. Start each message with a line such as “You:” or “Claude:”.
capture-deleted = The conversation is deleted.
map-nothing = This conversation has no sentence to make a card of.
map-repeats = The talk begins to repeat itself at message { $from }.
map-no-repeat = No message repeats the wording of an earlier one.
map-abridged = { $finding } It is very long, so only a part of it was read.
map-repeat-card =
    { $count ->
        [0] The talk starts to circle: message { $later } says again what message { $earlier } said.
        [one] The talk starts to circle: message { $later } says again what message { $earlier } said, and one later message repeats too.
       *[other] The talk starts to circle: message { $later } says again what message { $earlier } said, and { $count } later messages repeat too.
    }

## Commands

section-workflows = Workflows
cmd-brief-start = Start from a question
cmd-show-brief = Show the brief
cmd-forget-brief = Leave the brief out of prompts
cmd-workflows = Workflows
cmd-new-workflow = New workflow
cmd-record = Record a workflow
cmd-record-pause = Pause the recording
cmd-record-stop = Stop recording
cmd-record-discard = Discard the recording
cmd-run-step = Run one step
cmd-run-continue = Continue
cmd-run-cancel = Cancel the run
cmd-builder-test = Test
cmd-builder-earlier = Move the step up
cmd-builder-later = Move the step down
cmd-builder-done = Back to the board

## The brief

brief-step-request = Request
brief-step-questions = Questions
brief-step-brief = Brief
brief-question = What do you want to think about?
brief-example = For example: should our bakery open on Sundays?
brief-sensitivity = Sensitivity to what is missing
brief-blocking = Ask only what blocks
brief-every-detail = Ask every detail
brief-send = Send
brief-go-on = Write the brief
brief-restart = Start over
brief-accept = Make the board
brief-accept-here = Add to this board
brief-skip = Leave empty to skip
brief-more = Anything else?
brief-state = State { $id }
brief-export = Export
brief-schema = JSON Schema
brief-earlier = Earlier requests
brief-done = brief written
brief-unfinished = unfinished
brief-objective = Main objective
brief-level = Audience or level
brief-objectives = Other objectives
brief-constraints = Constraints
brief-hypotheses = Hypotheses
brief-questions = Open questions
brief-priorities = Priorities
brief-add = Add a line
brief-remove = Remove
brief-tick = Put it on the board
brief-guess = The model’s guess: you did not say this.
brief-waits = The brief is waiting for you.
brief-forgotten = Prompts no longer carry the brief.
brief-needs-objective = Write the main objective first.
brief-refused = The model’s reply broke the rules, even after one repair. { $why } Your text is kept: try again, or choose another engine.
brief-malformed = It is not a valid brief: { $why }
brief-other-version = Its state version is “{ $version }”, and Kairos reads 1abc_v1.
limit-request = A request and its answers hold up to 20,000 characters. Shorten them, or import the text as cards.
breach-no-json = The reply is not one whole JSON object.
breach-empty = “{ $field }” is missing or empty.
breach-foreign = “{ $field }” belongs to another stage.
breach-shape = “{ $field }” has the wrong form.
breach-long = “{ $field }” is over { $most } characters.
breach-many = “{ $field }” has more than { $most } items.
breach-sentences = “{ $field }” has too many sentences: { $most } at most.
breach-keywords = “{ $field }” takes keywords, of { $most } words at most.
gap-goal = Goal
gap-goal-question = What do you want to have decided or made at the end?
gap-subject = Exact subject
gap-subject-question = What exactly is the subject?
gap-audience = Audience
gap-audience-question = Who is it for, or whom does it affect?
gap-constraints = Constraints
gap-constraints-question = Which limits apply, such as time, money or length?
gap-measure = Length or amount
gap-measure-question = What length or amount do you have in mind, in figures?
gap-deadline = Deadline
gap-deadline-question = By when is it needed?
gap-success = Sign of success
gap-success-question = How will you know that it has worked?
brief-tag-objective = objective
brief-tag-constraint = constraint
brief-tag-hypothesis = hypothesis
brief-tag-question = question
brief-link-objective = includes
brief-link-constraint = limits
brief-link-hypothesis = underlies
brief-link-question = leaves open

## Workflows

workflows-pitch = Record a way of thinking once, and replay it on the next subject.
workflows-mask = Anonymise: mask the text in new recordings
workflows-search = Search workflows
workflows-filters = Filters
workflows-any-class = Any type
workflows-any-board = Any board
workflows-any-standing = Any status
workflows-no-match = No workflow matches. Change the search or the filters.
workflows-back = All workflows
workflows-unreadable =
    { $count ->
        [one] One stored workflow is damaged or from a later version. It is left as it is.
       *[other] { $count } stored workflows are damaged or from a later version. They are left as they are.
    }
period-today = Today
period-custom = Between dates
period-from = From
period-to = To
class-entry = Entry
class-navigation = Navigation
class-search = Search
class-edit = Edit
class-other = Other
standing-draft = Draft
standing-ready = Ready
standing-in-use = In use
name-entry = Entry_{ $subject }_{ $date }
name-navigation = Navigation_{ $board }_to_{ $subject }_{ $date }
name-search = Search_{ $subject }_in_{ $board }_{ $date }
name-edit = Edit_{ $subject }_{ $action }_{ $date }
name-other = Workflow_{ $subject }_{ $date }_{ $time }
name-plain = { $kind }: { $subject }
workflow-untitled = Untitled workflow
workflow-name = Name
workflow-other-names = Other names
workflow-starter = Starter
workflow-uses =
    { $count ->
        [one] run { $count } time
       *[other] run { $count } times
    }
workflow-run = Run
workflow-step = Step by step
workflow-edit = Edit
workflow-export = Export
workflow-keep = Keep it
workflow-private = It was recorded on a private board, so it is not stored.
workflow-no-step = No step yet. Edit it to add some.
workflow-quality =
    { $count ->
        [one] One step · quality { $quality }%
       *[other] { $count } steps · quality { $quality }%
    }
workflow-events =
    { $count ->
        [one] One recorded event
       *[other] { $count } recorded events
    }
workflow-joined = Steps: { $built } as recorded, { $kept } once optimised.
workflow-processed =
    { $count ->
        [one] The workflow is ready, with one step.
       *[other] The workflow is ready, with { $count } steps.
    }
workflow-cut = A workflow holds up to 5,000 steps. The last { $count } were left out.
workflow-malformed = It is not a valid workflow: { $why }
workflow-bad-step = Step { $number } of the workflow is not valid: { $why }
workflow-same-id = another step has its id.
limit-workflow = A workflow holds up to 5,000 steps, 100 parameters and 16 MB.
limit-recording = The recording is full, and has been paused. Stop it to make the workflow.
record-running = Recording
record-masked = Recording, anonymised
record-paused = Paused
record-elsewhere = The recording waits on its own board
record-return = Go there
record-discard = Discard
record-counts = Actions: { $actions } · Texts: { $texts } · Pictures: { $pictures }
event-start = Start
event-end = End
event-type = Typing
event-pointer = Pointer
event-control = Control
event-in = in { $parent }
monitor-title = Making the workflow
monitor-left = About { $seconds } s left
stage-read = Read events
stage-resolve = Resolve targets
stage-build = Build steps
stage-optimise = Optimise
step-write = Write a card
step-group = Group
step-link = Link
step-unlink = Unlink
step-delete = Delete
step-arrange = Lay out
step-find = Find
step-title = Name the board
step-other = By hand
step-develop = Develop
step-diverge = Diverge
step-find-links = Ask for links
step-synthesise = Synthesise
step-rewrite = Rewrite
step-append = Add words
step-tag = Tag
step-untag = Untag
step-priority = Prioritise
step-no-priority = Unprioritise
step-colour = Colour
step-archive = Archive
step-restore = Restore
step-move = Move
step-resize = Resize
step-words = “{ $text }”
step-ends = { $from } → { $to } ({ $kind })
step-text = Text
step-instruction = Instruction to the model
step-mechanism = Mechanism
step-tag-name = Tag
step-colour-name = Colour
step-kind = Kind
step-cards = On
step-from = From
step-to = To
step-whole-board = On the whole board.
step-add-target = Add a target
target-selection = the selection
target-tag = the cards tagged #{ $tag }
target-by-tag = the cards with a tag…
target-text = the card “{ $text }”
target-written = “{ $text }” (step { $number })
target-step = the cards from step { $number }
target-gone = a step that was deleted
target-one = no. { $number } of { $all }
target-both = { $first }, { $second }
target-more = { $first } and { $count } more
target-board = the whole board
flaw = Step { $number }: { $why }
flaw-by-hand = It cannot be replayed, and a run passes over it.
flaw-one-card = It only works on a board with the card “{ $text }”. Give it another target.
flaw-no-maker = It needs the cards of a step that does not come before it.
flaw-no-target = It has no target.
missing-selection =
    { $count ->
        [one] It needs a selected card. Select one on the board first.
       *[other] It needs { $count } selected cards. Select them on the board first.
    }
missing-target = Its target is missing: { $target }.
missing-too-many-links = It would make more than 2,000 links.
run-refused = The workflow cannot start, because of step { $number }. { $why }
run-stopped = The workflow stopped at step { $number }. { $why }
run-needs-value = Fill in “{ $name }” first.
run-no-step = This workflow has no step yet.
run-done = “{ $name }” has run.
run-cancelled = The run was cancelled.
run-reviewing = Review the proposals
run-next = Next: { $step }
run-progress = Step { $number } of { $count }
builder-title = Workflow builder
builder-hint = Drag a step to reorder it. Changes are saved.
builder-pick = Select a step on the canvas to edit it, or add one.
builder-add = Add a step
builder-add-more = More kinds
builder-parameters = Parameters
builder-no-parameter = A parameter is text that each run asks for. Make one from a step’s words.
make-parameter = Make it a parameter
make-parameter-hint = Of the selected words, or of the whole text
parameter-stem = Subject
parameter-name = Parameter’s name
parameter-default = Default value
parameter-remove = Remove the parameter
parameter-needs-words = Select whole words that are not a parameter already.
test-passed = ✓ Passed
test-failed = ✗ Failed. { $why }
test-all-passed = Every step passed, on a copy of your board. No model was called.
test-some-failed =
    { $count ->
        [one] One step failed, on a copy of your board.
       *[other] { $count } steps failed, on a copy of your board.
    }
