## Saving

saves-by-itself = Kairos saves each change in this browser as you go. Export the board to keep a file.
save-blocked = A change cannot be saved, because a newer Kairos has stored that item. Export the board to keep the change, then reload.
save-newer = a newer Kairos has stored an item that you changed
storage-cleared = This browser’s storage has been cleared. Kairos is saving what this tab holds. Your other boards can come back from a backup.
list-failed = The list of boards could not be read from this browser’s storage: { $why }
shelf-unreadable = Your workflows, recordings or briefs could not be read from this browser’s storage: { $why }
shelf-conflict = Another tab had changed this too. Its version is kept as a copy.
copy-refused = The browser would not let Kairos copy. Nothing is on the clipboard: select the text and copy it yourself.
limit-entry-depth = An item in it is nested more than { $most } levels deep.
conflict-deleted = Another tab deleted what you are typing in, so it has been put back.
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
backup-nothing = No backup was made: this browser holds no board to put in it. Private boards are never backed up.
backup-in-part = The backup is in your downloads, but it is not complete.
backup-left-out = “{ $title }” could not be read, and is not in it: { $why }
backup-files = It comes in { $count } files: keep them all.
backup-damaged =
    { $count ->
        [one] One item of “{ $title }” is damaged in storage.
       *[other] { $count } items of “{ $title }” are damaged in storage.
    }
backup-bad-board =
    { $count ->
        [one] One entry is not a board, and was left out.
       *[other] { $count } entries are not boards, and were left out.
    }
backup-repaired =
    { $count ->
        [one] One board here was incomplete or damaged, and is repaired.
       *[other] { $count } boards here were incomplete or damaged, and are repaired.
    }
restore-unsaved =
    { $count ->
        [one] One board of the backup cannot be saved yet. Keep the file.
       *[other] { $count } boards of the backup cannot be saved yet. Keep the file.
    }
templates-restored = Prompt templates restored: { $count }.
templates-differ = These differ from yours, which stay as they are:
backup-restored = Boards restored: { $restored }. Already here: { $same }. Added as copies, because yours differ: { $copies }.
storage-refused = The browser said no. It usually agrees once Kairos is bookmarked, or installed as an app. Back up first: an app installed from Safari starts with no boards.
storage-safari = Back up before you install Kairos as an app: from Safari, it starts with no boards.
shelf-failed = A workflow, a recording or a brief could not be saved ({ $why }). It is kept while this page is open, and saving is retried.

## Import

import-done = Imported. Cards: { $cards }. Links: { $links }. Groups: { $groups }.
import-done-with-problems = { $counts } Some things were left out or mended.
import-refused = “{ $name }” was not imported. { $why }
import-not-fetched = The part of Kairos that reads files could not be downloaded. Check the connection, then try again.
import-not-text = It is not UTF-8 text. If it is text, save it again as UTF-8 (in a spreadsheet, “CSV UTF-8”).
import-not-a-board = It is not a board, a backup, a chat export or a Keep note that Kairos knows.
import-no-board = What it holds is not a board.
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
import-failed = The browser could not read it: { $why }
import-html = It holds Google’s My Activity as web pages. Export that again as JSON.
import-only-pages = It holds only web pages, which Kairos does not read. Export it again as Markdown or JSON.
import-binary = It is { $kind }, and not UTF-8 text that Kairos can read.
import-unread-kind = It is { $kind }, which Kairos does not read. Copy its text, and paste that on the board.
import-office = It is { $kind }, and holds no note, board or chat export. Save a spreadsheet as CSV, and a document as text.
kind-pdf = a PDF
kind-picture = a picture
kind-page = a web page
kind-xml = an XML file
kind-rich-text = a rich text file
kind-word = a Word document
kind-sheet = an Excel workbook
kind-slides = a PowerPoint presentation
kind-open-document = an OpenDocument file
kind-book = an e-book
kind-old-office = an older Office file
kind-archive = an archive other than a ZIP
import-bad-xml = Its XML is not valid at line { $line }.
import-drawing-unreadable = The drawing itself cannot be read, so its texts come without their arrows.
import-wordless-shapes = Shapes, pictures and loose arrows with no words, left out: { $count }.
import-bookkeeping = Lines of Logseq’s own bookkeeping, such as block ids, left out: { $count }.
import-title-rows = Read as a title or a column’s name, and not as a card: “{ $text }”.
import-exporter-lines = The exporter’s own lines, left out: { $count } ({ $names }).
import-speaker-name = “{ $name }” was read as the name of a speaker.
import-unshown-messages = Messages that the site does not show, such as earlier drafts, instructions and tool calls, left out: { $count }.
limit-zip-depth = It has ZIPs inside one another more than { $most } deep. Unpack it, and import the folder.
limit-inner-zips = The ZIPs inside it come to more than 256 MB or a million files. Unpack it, and import what it holds.
doubt-separator = It is not clear whether its lines are split into columns.
doubt-header = It is not clear whether its first row names the columns.
doubt-columns = It is not clear which columns hold the text of the cards.
doubt-conversation = It is not clear whether it is a conversation or notes.
doubt-among-others = { $doubt } Import it alone to choose.
way-question = How should “{ $name }” be read?
way-again = What it brought is replaced, but for the cards that you have rewritten.
way-form = Read it as
way-recognised = Its own format
way-notes = Notes
way-table = A table
way-conversation = A conversation
way-recognised-hint = It is read as it was the first time.
way-separator = Columns are split by
way-comma = Commas
way-semicolon = Semicolons
way-tab = Tabs
way-bar = Vertical bars
way-none = Nothing: there is one column
way-columns = Columns to put on each card
way-cards =
    { $count ->
        [0] This gives no card.
        [one] This gives one card:
       *[other] This gives { $count } cards:
    }
way-messages =
    { $count ->
        [0] No line says who speaks, as “You:” or “Claude:” would.
       *[other] This gives { $count } messages:
    }
way-start = It starts so:
import-claude-manifest = It only lists Claude’s downloads, and holds no conversation. Download conversations-000.zip from Claude, and import that.
import-bad-zip = The ZIP is cut short, damaged or encrypted ({ $why }).
import-nothing-inside = It holds no note, table, board or chat export.
import-empty-list = Its list is empty.
import-no-text = It has no text to put on cards.
import-open-quote = A quotation mark is opened and never closed: the file may be cut short.
import-in-file = “{ $name }”: { $why }
import-properties = The properties at the top of the file are left out: { $text }
import-only-cards = Its chat and its proposals stay out. Import it as a new board to have them.
import-guessed-talks = Gemini’s export names no conversations. They are a guess: a pause of half an hour starts another.
import-unknown-entries = Entries of an unknown kind, left out: { $count }.
import-other-files = Other files, left out: { $count } ({ $names }).
import-other-columns = Other columns, left out: { $count } ({ $names }).
import-rows-without-text = Rows with no text, left out: { $count }.
import-long-rows = Rows with more cells than the header: { $count }. Those cells are at the end of their cards.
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
        [one] One conversation is under Sources, in the side panel.
       *[other] { $count } conversations are under Sources, in the side panel.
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
import-has-header = The first row names the columns
import-sealed = “{ $name }” is a backup with a passphrase.
import-workflows-known = That is here already, unchanged. Nothing was added.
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

## Export

export-title = Export
export-selection = Only the selection
export-archived = With the archived cards
export-group = Group
export-refuted = (refuted)
export-scaled = The board is too large for one picture, so the PNG is at { $value }% of its size. An SVG keeps every word readable.
export-no-picture = The browser could not draw the picture ({ $why }).
export-no-archived =
    { $count ->
        [one] One archived card is not in this file.
       *[other] { $count } archived cards are not in this file.
    }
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
format-kairos-hint = Everything, with archived cards, chat, conversations and prompts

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
board-deleted-private = The private board is in the bin until this tab closes. Then it is gone for good.
board-deleted = The board is in the bin, for { $days } days.
bin-days =
    { $count ->
        [one] Erased in a day
       *[other] Erased in { $count } days
    }
bin-erase = Erase
bin-empty = Empty the bin
bin-leaves = Erasing a board leaves the request that it was started from, and the workflows recorded on it. Delete those where they are listed.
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

captures-empty = Import a PDF, a saved web page or a Word file to read and quote from. Or paste a conversation with a model below, to see where it gave way, flattered you or repeated itself. Nothing leaves this browser.
captures-search = Search the sources
captures-no-match = Nothing has all these words.
captures-paste = Paste a conversation
captures-import = Import a file
captures-add = Audit it
captures-back = All sources
captures-earlier = Show earlier messages
captures-thinking = Thinking
captures-repeats = Repeats { $number }
capture-messages =
    { $count ->
        [one] One message
       *[other] { $count } messages
    }
capture-no-speakers = Kairos cannot tell who speaks. Start each message with a line such as “You:” or “Claude:”.
capture-deleted = The source is deleted. Its cards stay.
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
map-topped-up = The model mostly repeated itself, so key sentences complete the map. { $finding }
