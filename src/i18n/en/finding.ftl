## Shortcuts

gesture-create = Double-click empty space for a card, or anything else to edit it.
gesture-type = While typing, Shift+Enter breaks the line, and #word adds a tag. Markdown works.
gesture-link = Drag from a dot on a card’s edge to link it. Drop on empty space for a new card.
gesture-select = Drag across empty space, or Shift-click, to select several. Alt turns the guides off.
gesture-view = Pan with the wheel, Space or the middle button. Zoom with Ctrl and the wheel.
gesture-touch = One finger pans, two pinch, and a long press opens the menu.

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
outline-empty = Nothing to list yet. Write a card, and it shows here.
panel-think = Think
panel-browse = Browse
panel-steer = Steer
about-insight = What the board repeats, contradicts and leaves out
about-chat = Talk with a model about the board
about-syntheses = What the cards add up to
about-outline = Every card and link, as a list
about-captures = PDFs, pages and conversations to read and quote from
about-workflows = Routines to run or record
about-prompts = What was sent to the model, and the wording that you can change
outline-no-text = (no text)
told-implies = Implies “{ $other }”
told-implied = Follows from “{ $other }”
told-opposes = Opposes “{ $other }”
told-opposed = Is opposed by “{ $other }”
told-resonates = Resonates with “{ $other }”
told-why = { $link }: { $why }
origin-brief = From a brief
about-licences = Licences
