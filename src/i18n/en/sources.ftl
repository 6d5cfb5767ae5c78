## Sources

import-source = The text is under Sources, in the side panel.
source-taking = Reading file { $number } of { $all }…
source-refused = “{ $name }”: { $why }
source-several-refused = { $count } files could not be taken in.
source-too-large = It is larger than 200 MB.
source-too-long = It has more text than Kairos can read at once. Split it.
source-too-many-pages = It has more than 5,000 pages.
source-too-many-pixels = It has more than 100 million pixels.
source-damaged = It is damaged, or is not what its name says.
source-no-article = It has no text to read. A page that is built by scripts must be saved complete, or printed as a PDF.
source-not-utf8 = The page is not saved as UTF-8. Print it as a PDF, and import that.
source-no-library = The part of Kairos that reads it could not be fetched. Go online once, and try again.
source-locked = It needs its password.
source-not-stored = It could not be stored, so nothing of it was kept. Free some space, and try again. ({ $why })
source-failed = It could not be read: { $why }
source-board-left = Another board was opened before it had been read. Import it again.
source-files-damaged = Pictures or PDFs that are damaged or missing in the file: { $count }.
source-file-missing = Its file is not in this browser. Import the PDF again to see its pages.
source-picture-missing = This picture is not in this browser.
source-gone = “{ $title }” is not among this board’s sources.
source-password = The PDF’s password
source-password-hint = The password is not stored. The text of the pages is, so that it can be searched.
source-password-wrong = That is not its password. Try again.
source-unlock = Open it
source-pages =
    { $count ->
        [one] PDF, one page
       *[other] PDF, { $count } pages
    }
source-article = Text
source-reader = The source
source-opening = Opening…
source-reading = Still reading…
source-no-text = This PDF has no text: it is a scan or a picture. You can pin a region of a page.
source-search = Search it
source-matches = { $number } of { $all }
source-next = Next match
source-outline = Contents
source-page = Page number
source-region = Region
source-region-hint = Drag across a page to pin that part as a picture
source-pin-hint = Select words, then pin them or drag them to the board
source-select-first = Select some words in the source first.
source-exact = { $place }
source-edited = No longer exact: { $place }
memo-quoted = “{ $words }”
memo-picture = Picture on the board: { $words }
share-sources = Sources, with their whole text and their files ({ $count })
format-vault = JSON Canvas, with its files
format-vault-hint = A ZIP with the pictures and PDFs, to unpack in a vault

## Evidence

task-evidence = Find evidence
template-evidence = Find evidence
evidence-no-source = This board has no source to look in. Import a PDF, a saved page or a Word file.
evidence-contradicts = Against it · { $count }
evidence-supports = For it · { $count }
evidence-related = On the subject, for you to judge · { $count }
evidence-wording = Only sentences that share the card’s words are weighed. Wording finds a plain denial, or another figure.
evidence-judging = This device is weighing them…
evidence-judged = This device has weighed those in English.
evidence-read = A model has read { $count } of { $all } pages or sections.
evidence-ask = Have the model look
evidence-by-model = Found by the model, and checked against the source
evidence-unusable = The reply holds no list of passages.
evidence-not-there = “{ $words }” is not in the sources.
evidence-dropped = Passages that were dropped because they are not in the sources: { $count }.
