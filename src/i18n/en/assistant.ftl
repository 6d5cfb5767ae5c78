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
chat-cleared =
    { $count ->
        [one] The chat is cleared: one message.
       *[other] The chat is cleared: { $count } messages.
    }
text-unfold = Show the rest
synthesis-unfinished = This text was cut short.
synthesis-not-accepted = The synthesis was cut short, so it has not been accepted.
chat-unfinished = This reply was not finished.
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
task-review = Review
template-review-system = Review: the role
template-review = Review
template-review-more = Review: only new cards
template-aim-repeat = Develop: after a repeat
template-aim-one-sided = Develop: the other side
template-aim-tension = Develop: a tension
template-aim-assumption = Develop: an assumption
template-aim-objection = Develop: an objection
