## Syntheses

syntheses-tick = Cochez-en au moins deux pour les réunir.
synthesis-tick = Réunir celle-ci
synthesis-facts =
    { $count ->
        [one] { $count } carte · { $date }
       *[other] { $count } cartes · { $date }
    }
synthesis-edit = Renommer ou modifier
synthesis-title = Titre
synthesis-archive-on-accept = Archiver ses cartes, et en laisser une à leur place
synthesis-archive = Archiver ses cartes
synthesis-restore = Restaurer ses cartes
synthesis-reinject = L’inclure dans les prochains prompts
synthesis-copy = Copier en texte enrichi
synthesis-copied = La synthèse est copiée, avec ses citations en notes.
synthesis-export = Exporter en Markdown
synthesis-accepted-early = La synthèse sera acceptée dès qu’elle sera complète.

## Chat

chat-empty = Discutez du tableau, ou sélectionnez des cartes pour parler d’elles. Épinglez sur une carte ce qui mérite d’être gardé.
chat-needs-model = Le moteur intégré n’a pas de modèle : il ne peut pas discuter.
chat-prompt =
    { $count ->
        [0] Une question sur le tableau…
        [one] Une question sur la carte sélectionnée…
       *[other] Une question sur les { $count } cartes sélectionnées…
    }
chat-prompt-fresh = Posez votre question…
chat-context = Ce qui accompagne le message
chat-you = Vous
chat-model = Le modèle
chat-pin = Épingler
chat-pin-hint = Faire une carte de ce message, ou des mots sélectionnés dedans
chat-pinned = Épinglé sur une carte.
chat-cleared =
    { $count ->
        [one] La discussion est effacée : un message.
       *[other] La discussion est effacée : { $count } messages.
    }
text-unfold = Afficher la suite
synthesis-unfinished = Ce texte a été interrompu.
synthesis-not-accepted = La synthèse a été interrompue, et n’a donc pas été acceptée.
chat-unfinished = Cette réponse est inachevée.
mirror-hint = La jauge, les badges et les suggestions s’effacent, et la discussion ne fait que refléter et questionner.
mirror-intention = À quoi voulez-vous prêter attention ?
mirror-begin = Commencer
mirror-leave = Quitter
mirror-empty = Dites ce qui vous occupe. Vous recevrez un reflet et une question, sans conseil.

## Prompts

prompt-title = Le prompt
prompt-size = Environ { $tokens } jetons. Cartes : { $cards }. Laissées de côté : { $left_out }.
relay-copy = 1. Copiez le prompt, et collez-le dans un site de discussion
relay-copied = Copié
relay-paste = 2. Collez sa réponse ici
relay-paste-hint = Toute la réponse, telle que la donne le bouton de copie du site
relay-use = Utiliser cette réponse
prompts-empty = Aucun appel pour l’instant. Chaque opération et chaque message figurera ici, avec exactement ce qui a été envoyé.
prompts-hint = Les 50 derniers appels de ce tableau. Ouvrez-en un pour voir exactement ce qui a été envoyé.
task-develop = Développer
task-link = Relier
task-synthesise = Synthétiser
task-combine = Réunir des synthèses
task-chat = Discussion
task-mirror = Miroir
task-qualify = Juger les attracteurs
outcome-done = Terminé
outcome-failed = Échec
outcome-cancelled = Arrêté
outcome-running = En cours
outcome-pending = Aucune réponse enregistrée
log-seconds = { $seconds } s
log-cards = Cartes
log-scope = lues : { $cards }, sélectionnées : { $selected }, laissées de côté : { $left_out }
log-pressure = Score { $score } ; elle commence au-delà de { $threshold }
log-attempts = Tentatives
log-nothing-sent = Le moteur intégré a répondu sur cet appareil. Rien n’a été envoyé.
log-system = Prompt système
log-message = Message
log-earlier-reply = Réponse précédente
log-friction-block = Bloc de friction
log-reasoning = Raisonnement
log-reply = Réponse
log-parsed = Lue comme
log-request = La requête, telle qu’envoyée
task-compare = Comparer
task-merge = Fusionner
relay-own-prompt = Ceci est le prompt lui-même. Copiez la réponse du site, et collez-la ici.
task-map = Cartographier une conversation
task-brief-dialogue = Brief : questions
task-brief-thinker = Brief : analyse
task-brief-writer = Brief : rédaction

## Templates

templates-hint = Un prompt se compose de ces parties, dans la langue du tableau. Chaque changement est enregistré à la frappe. Ces noms sont remplacés :
template-text = Texte
template-reset = Rétablir
template-unknown-variable = La variable { $name } n’existe pas. Le gabarit n’est pas enregistré tant qu’elle y figure.
template-system = Prompt système
template-reinjected = Synthèses incluses
template-selection = Sélection
template-framing-develop = Développer : cadrage
template-framing-link = Relier : cadrage
template-framing-synthesise = Synthétiser : cadrage
template-develop-deepen = Développer : approfondir
template-develop-diverge = Développer : diverger
template-develop-bridge = Développer : combler un écart
template-link = Relier
template-synthesise = Synthétiser
template-synthesise-part = Synthétiser : une partie d’un grand tableau
template-synthesise-several = Synthétiser : réunir des synthèses
template-instruction = Votre consigne
template-reply-format = Forme de la réponse
template-friction-develop-moderate = Friction : Développer
template-friction-develop-strong = Friction forte : Développer
template-friction-link-moderate = Friction : Relier
template-friction-link-strong = Friction forte : Relier
template-qualify = Juger les attracteurs
template-chat = Discussion
template-mirror = Mode miroir
variable-count = Le nombre de cartes ou de liens à proposer
variable-instruction = La consigne saisie dans les options
variable-intention = L’intention du mode miroir
variable-isolated = Le nombre de cartes sans lien
variable-one_side = Les cartes d’un côté d’un écart
variable-other_side = Les cartes de l’autre côté
variable-recent_keywords = Les mots-clés des cinq dernières cartes
variable-recent_mechanisms = Les mécanismes des cinq derniers liens
variable-selected = Les cartes sélectionnées
variable-signals = Pourquoi le tableau semble tourner en rond
variable-top_keywords = Les dix premiers mots-clés du tableau
template-compare = Comparer des cartes
template-merge = Fusionner des cartes
template-map = Cartographier une conversation
template-brief = Le brief du tableau
template-brief-dialogue = Brief : questions
template-brief-thinker = Brief : analyse
template-brief-writer = Brief : rédaction
template-brief-repair = Brief : correction
variable-sensitivity = Ce qu’un brief compte comme manquant, de 0 à 1
task-review = Relire
template-review-system = Relire : le rôle
template-review = Relire
template-review-more = Relire : les nouvelles cartes seules
template-aim-repeat = Développer : après une redite
template-aim-one-sided = Développer : l’autre camp
template-aim-tension = Développer : une tension
template-aim-assumption = Développer : un présupposé
template-aim-objection = Développer : une objection
