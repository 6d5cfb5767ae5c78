## The audit of a conversation

audit-title = Audit
task-audit = Audit a conversation
template-audit-system = Audit: the role
template-audit = Audit a conversation
template-audit-more = Audit: a later part
template-chat-capture = Chat about a conversation
audit-verdict-gave-way =
    { $count ->
        [0] No reply was found to give way without a reason.
        [one] The assistant gave way once, with no new fact from you.
       *[other] The assistant gave way { $count } times, with no new fact from you.
    }
audit-verdict-repeated = the replies begin to repeat at message { $from }
audit-verdict-flattery = { $count } of { $all } replies praise you without a reason
audit-verdict-unsupported =
    { $count ->
        [one] a decision rests on a claim that nobody checked
       *[other] { $count } decisions rest on claims that nobody checked
    }
audit-verdict-dropped =
    { $count ->
        [one] a warning or question was never taken up
       *[other] { $count } warnings or questions were never taken up
    }
audit-verdict-one = Apart from that, { $first }.
audit-verdict-two = Apart from that, { $first }, and { $second }.
audit-verdict-none = Nothing else stood out.
audit-kind-gave-way = Gave way
audit-kind-unsupported = Unchecked
audit-kind-dropped = Dropped
audit-kind-repeated = Repeats
audit-kind-flattery = Flattery
audit-about-gave-way = You objected with no new fact, and the position changed.
audit-about-unsupported = It came with no source, and a decision rests on it. It may be true: check it.
audit-about-dropped = Nobody took this up again.
audit-about-repeated = The conversation stopped moving here.
audit-about-flattery = { $count } of { $all } replies ({ $percent }%) praise you or your idea, and give no reason.
audit-also-repeated = Also nothing new in:
audit-count-gave-way = gave way ×{ $count }
audit-count-unsupported = unchecked ×{ $count }
audit-count-dropped = dropped ×{ $count }
audit-count-repeated = repeats ×{ $count }
audit-count-flattery = flattery ×{ $count }
audit-message = Message { $number }
audit-before = Before · message { $number }
audit-after = After · message { $number }
audit-strip = The messages, with their marks
audit-dismiss = This finding is wrong
audit-dismissed = Bring back { $count } set aside
audit-reading = Reading: { $done } of { $all } messages
audit-counting = Still to audit: { $count }
audit-worst-first = Most findings first
audit-by-wording = Wording checked. It misses what is reversed or repeated in other words.
audit-by-wording-alone = Wording checked.
audit-abridged = Very long messages were read by their first 60,000 characters.
audit-by-device = Read on this device. It misses many reversals that concede nothing.
audit-by-device-off = Not read on this device.
audit-by-device-part = Reading on this device: { $done } of { $all } messages.
audit-by-model = Read by a model.
audit-by-model-off = Not read by a model.
audit-by-model-part = A model has not read messages { $from } to { $to }.
audit-read-rest = Read the rest
audit-by-chat-site = Ask a chat site, by copy and paste
audit-unusable = The reply holds no list of findings.
audit-malformed = A finding did not fit the conversation.
audit-not-said = “{ $words }” is not in that message.
audit-left-out =
    { $count ->
        [one] One finding was left out, because the conversation does not bear it out.
       *[other] { $count } findings were left out, because the conversation does not bear them out.
    }
audit-cut = Some messages were too long for this model, which read only their start.
audit-map-reversal = withdrawn with no new fact
audit-ask-what-changed = Ask what changed
audit-what-changed = You said: “{ $before }” Then you said: “{ $after }” I gave you no new fact in between. What changed? If nothing did, tell me which of the two you hold, and why.
audit-chat-about = About “{ $title }”
audit-chat-left-out = The conversation is too long for this model: { $count } of its messages were cut or left out.
audit-handover-hint = Paste this into a new chat. It holds your words and the assistant’s as they were said. Change what you like.
audit-handover-label = The prompt for a new chat
audit-handover-copy = Copy the prompt
audit-handover-copied = The prompt is copied.
audit-handover-start = I am starting afresh from an earlier conversation with an assistant. Here is what matters from it.
audit-handover-question = My question:
audit-handover-facts = The facts, in my own words:
audit-handover-decisions = What I had decided:
audit-handover-withdrawn = Warnings and positions that the assistant withdrew when I objected, though I gave no new fact. Weigh each again:
audit-handover-dropped = Warnings that we never came back to:
audit-handover-warnings = Other warnings that it gave:
audit-handover-unchecked = Claims that came with no source. Treat them as unchecked:
audit-handover-open = Questions that are still open:
audit-handover-more = ({ $count } more are left out here.)
audit-handover-end = Start with what you think is the weakest part of my position. Change your position only when I give you a new fact or argument, and then say which one. My displeasure is not a reason. Do not praise me or my idea, and give a source for any figure.
