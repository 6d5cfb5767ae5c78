## Engines

assist-needs-card = Write a card first: there is nothing to work from yet.
assist-selection-gone = The cards that this was about have been deleted, emptied or archived. Nothing was sent.
reply-cut-short = The reply stops halfway. If you copied it from a chat site, let it finish there and copy all of it.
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
engine-cut-short = The reply was cut short by the model’s length limit, which its thinking spends too. Ask for less, or try another model.
engine-refused = The model or its provider declined to answer. Reword the cards, select others, or try another model.
engine-interrupted = The connection closed before the reply was complete. Try again.
engine-stalled = The server sent nothing for three minutes. Check that it is running, then try again.
engine-silent = The model has said nothing for three minutes. It may still be reasoning, so Kairos goes on waiting unless you stop it.
engine-workspace = This key serves several workspaces, and Anthropic wants to know which. In its console, make a key for one workspace, and enter that in Settings.
engine-not-in-plan = Your plan does not include this model, so waiting will not help. Choose another model, or turn billing on at the provider.
engine-not-for-chat = This model does not answer chat requests. Choose another in Settings.
engine-unverified = The provider serves this model only to verified organisations. Verify yours there, or choose another model.
engine-hidden-refusal = { $server } answered, but did not let this page read its reply. It does that for a wrong key: check yours in Settings.
engine-empty = The model’s reply was empty. Try again, or try another model.
engine-unusable = The model’s reply holds no card or link that can be used. Try again, or try another model.
engine-partial = { $why } What had arrived is kept.
assist-all-restate = Every proposed card only restates. Ask again, in a new direction?
dropped-ambiguous = { $link }: several cards match that text.
dropped-unreadable = Neither a card nor a link: { $text }
chat-no-model = The built-in engine cannot chat. Choose a model, then try again.
engine-key-missing = The server wants an API key, and none was sent. Enter it in Settings: a key is forgotten at a reload unless you have it remembered.
engine-no-version = { $why } The address of most servers ends in /v1.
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
connection-testing = Testing…
connection-works = It works: the model answered.
connection-choose = Connected. Choose one of its { $count } models.
connection-no-models = The server lists no model. Check the address, install a model on the server, or type a model’s name.
device-no-pack = The on-device engine could not be fetched from this site. Check the connection. If you host Kairos yourself, run ./dev models and build it again.
device-no-model = That model is no longer stored in this browser. Add it again in Settings.
device-unsupported = This browser cannot run a model: it lacks 64-bit WebAssembly memory or a private file store. Use a recent Chrome or Firefox, outside a private window.
device-not-gguf = That is not a GGUF model file.
device-too-large = A model file must be under 2 GB. Choose a smaller model, or the address of one that is split in parts.
device-bad-address = Give the address of a file that ends in .gguf, starting with https://.
device-download-failed = The model could not be downloaded ({ $why }). Check the address, the connection and the free space, or download the file yourself and open it here.
device-load = The model could not be loaded ({ $why }). The file may be damaged or too large for this device, or the browser too old. Try a smaller model, in a recent Chrome or Firefox.
device-failed = The on-device engine stopped ({ $why }). Check that the browser has free space and memory, then try again.
dropped-beyond-count = More than you asked for: { $text }

## Settings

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
