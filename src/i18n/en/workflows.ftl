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
        [one] run once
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
step-ends = { $kind }: { $from } → { $to }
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
flaw-overwrites = It replaces all that the card says. Write { $own } where the card’s own words should stay.
run-confirm = The next step, “{ $step }”, takes away the words of the { $count } cards that are lit. Continue, or cancel the run.
workflow-deleted =
    { $count ->
        [one] “{ $name }” is deleted, with its one step.
       *[other] “{ $name }” is deleted, with its { $count } steps.
    }
flaw-no-maker = It needs the cards of a step that does not come before it.
flaw-no-target = It has no target.
flaw-masked = Its words were hidden when it was recorded. Edit the step to write them.
run-none-accepted = It is about proposals, and none had been accepted.
run-cut-off = “{ $name }” was waiting at step { $number } when this page loaded, and does not go on here. What it made is still on the board.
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
run-reviewing = Accept or reject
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
workflow-unused = never run
run-answer = Answer the questions first
event-move = Move
event-change = Change
