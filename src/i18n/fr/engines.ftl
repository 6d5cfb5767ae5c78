## Engines

assist-needs-card = Écrivez d’abord une carte : il n’y a encore rien à travailler.
assist-selection-gone = Les cartes concernées ont été supprimées, vidées ou archivées. Rien n’a été envoyé.
reply-cut-short = La réponse s’arrête en chemin. Si vous l’avez copiée d’un site de discussion, laissez-la finir et copiez-la en entier.
assist-needs-two-cards = Relier demande au moins deux cartes.
assist-no-question = Le moteur intégré n’a plus de question sur ces cartes. Répondez à l’une d’elles sur une nouvelle carte, ou branchez un modèle dans les réglages.
assist-no-shared-words = Aucune carte non reliée ne partage de mots, et le moteur intégré ne voit que cela. Tracez les liens vous-même, ou branchez un modèle dans les réglages.
assist-no-link = Le modèle n’a trouvé aucun nouveau lien.
assist-dropped =
    { $count ->
        [one] Une proposition était inutilisable.
       *[other] { $count } propositions étaient inutilisables.
    }
assist-left-out =
    { $count ->
        [one] Une carte n’a pas tenu dans le prompt. Sélectionnez des cartes pour choisir ce qui est lu.
       *[other] { $count } cartes n’ont pas tenu dans le prompt. Sélectionnez des cartes pour choisir ce qui est lu.
    }
dropped-too-many = La réponse est trop longue : seules ses 60 premières propositions sont gardées.
dropped-unknown-end = { $link } : ce lien cite une carte qui n’a pas été envoyée.
dropped-end-gone = { $link } : l’une de ses cartes a été supprimée.
dropped-self-link = { $link } : ce lien relie une carte à elle-même.
dropped-duplicate = { $link } : ces deux cartes sont déjà reliées.
engine-no-address = Indiquez l’adresse du serveur dans les réglages, en commençant par http:// ou https://.
engine-unreachable = Impossible de joindre { $server }. Vérifiez que le serveur tourne, que l’adresse est la bonne et qu’il accepte les requêtes de cette page (CORS).
engine-not-a-model = { $server } a répondu, mais pas comme un modèle. Vérifiez l’adresse : elle finit en général par /v1.
engine-status = { $cause } (HTTP { $status }) { $detail }
engine-wrong-key = Le serveur a refusé la clé d’API. Vérifiez-la dans les réglages.
engine-no-credit = Le compte n’a plus de crédit. Ajoutez-en chez le fournisseur.
engine-not-found = Le serveur ne connaît pas cette adresse ou ce modèle. Vérifiez les deux dans les réglages.
engine-rate-limit = Le serveur demande de ralentir. Patientez un instant, puis réessayez.
engine-server-error = Le serveur est en panne. Réessayez dans un instant.
engine-bad-request = Le serveur a refusé la requête. Vérifiez le nom du modèle, ou changez de modèle.
engine-stream-error = Le serveur a signalé une erreur en cours de réponse ({ $detail }). Réessayez dans un instant.
engine-cut-short = La réponse a été coupée par la limite de longueur du modèle, que sa réflexion entame aussi. Demandez moins, ou essayez un autre modèle.
engine-refused = Le modèle ou son fournisseur a refusé de répondre. Reformulez les cartes, choisissez-en d’autres, ou changez de modèle.
engine-interrupted = La connexion s’est fermée avant la fin de la réponse. Réessayez.
engine-stalled = Le serveur n’a rien envoyé pendant trois minutes. Vérifiez qu’il fonctionne, puis réessayez.
engine-silent = Le modèle n’a rien dit depuis trois minutes. Il raisonne peut-être encore : Kairos continue d’attendre, sauf si vous l’arrêtez.
engine-workspace = Cette clé sert à plusieurs espaces de travail, et Anthropic veut savoir lequel. Dans sa console, créez une clé pour un seul espace, et saisissez-la dans les Réglages.
engine-not-in-plan = Votre offre ne comprend pas ce modèle : attendre n’y changera rien. Choisissez-en un autre, ou activez la facturation chez le fournisseur.
engine-not-for-chat = Ce modèle ne répond pas aux demandes de discussion. Choisissez-en un autre dans les Réglages.
engine-unverified = Le fournisseur réserve ce modèle aux organisations vérifiées. Faites vérifier la vôtre, ou choisissez un autre modèle.
engine-hidden-refusal = { $server } a répondu, sans laisser cette page lire sa réponse. C’est ce qu’il fait pour une clé erronée : vérifiez la vôtre dans les Réglages.
engine-empty = La réponse du modèle était vide. Réessayez, ou changez de modèle.
engine-unusable = La réponse du modèle ne contient ni carte ni lien utilisable. Réessayez, ou changez de modèle.
engine-partial = { $why } Ce qui était arrivé est conservé.
assist-all-restate = Toutes les cartes proposées ne font que redire. Redemander, dans une autre direction ?
dropped-ambiguous = { $link } : plusieurs cartes correspondent à ce texte.
dropped-unreadable = Ni une carte ni un lien : { $text }
chat-no-model = Le moteur intégré ne sait pas discuter. Choisissez un modèle, puis réessayez.
engine-key-missing = Le serveur demande une clé d’API, et aucune n’a été envoyée. Saisissez-la dans les réglages : sauf si vous la faites retenir, un rechargement l’oublie.
engine-no-version = { $why } L’adresse de la plupart des serveurs finit par /v1.
engine-no-key = Ce fournisseur demande une clé d’API. Saisissez-la dans les réglages.
engine-no-model = Choisissez un modèle dans les réglages.
engine-no-verdict = La réponse du modèle ne contient aucun avis utilisable. Réessayez, ou changez de modèle.
engine-redirected = Le serveur renvoie vers une autre adresse, et Kairos ne la suit pas. Saisissez l’adresse finale dans les réglages.
engine-browsers-barred = La clé est peut-être bonne, mais son organisation interdit les appels depuis un navigateur. Prenez la clé d’un autre compte, ou un site de discussion en copier-coller.
engine-daily-quota = Le quota du jour pour ce modèle est épuisé. Attendez demain, ou choisissez un autre modèle.
engine-too-long = Le prompt est trop long pour ce modèle. Sélectionnez moins de cartes, ou baissez le budget de jetons dans les réglages.
engine-long-wait = Le serveur demande d’attendre environ { $minutes } minutes avant de réessayer. (HTTP { $status })
engine-offline = Cet appareil est hors ligne : { $server } est hors d’atteinte. Reconnectez-vous, ou utilisez le moteur intégré en attendant.
engine-cors = { $server } fonctionne, mais ne laisse pas cette page lire ses réponses (CORS). Autorisez l’origine { $page } sur le serveur ; pour Ollama, définissez OLLAMA_ORIGINS={ $page }. Certains hébergeurs répondent aussi de la sorte à une mauvaise clé.
engine-cors-ollama = Ollama fonctionne à { $server }, mais n’autorise pas cette page (CORS). Relancez-le avec ceci dans son environnement : OLLAMA_ORIGINS={ $page }
engine-cors-lmstudio = LM Studio fonctionne à { $server }, mais n’autorise pas { $page } (CORS). Activez « Enable CORS » dans les réglages de son serveur, ou lancez : lms server start --cors
engine-cors-llamacpp = llama.cpp fonctionne à { $server }, mais n’autorise pas cette page (CORS). Relancez-le avec : --cors-origins { $page }
engine-mixed-safari = Safari ne laisse pas une page sécurisée joindre { $server }, même sur cet appareil. Prenez Chrome ou Firefox, servez le modèle en https, ou choisissez « Un site de discussion » et copiez-collez.
engine-local-network = Impossible de joindre { $server }. Vérifiez qu’il fonctionne, et que ce site a le droit d’accéder à votre réseau local : voyez ses autorisations, à gauche de la barre d’adresse. Sinon, choisissez « Un site de discussion » et copiez-collez.
engine-mixed = Les navigateurs empêchent en général une page sécurisée de joindre une adresse non chiffrée comme { $server }. Servez le modèle en https, ou choisissez « Un site de discussion » et copiez-collez.
tokens-used = Jetons : { $input } envoyés, { $output } reçus
connection-testing = Test en cours…
connection-works = Tout fonctionne : le modèle a répondu.
connection-choose = Connecté. Choisissez l’un de ses { $count } modèles.
connection-no-models = Le serveur ne liste aucun modèle. Vérifiez l’adresse, installez un modèle sur le serveur, ou saisissez le nom d’un modèle.
device-no-pack = Le moteur local n’a pas pu être chargé depuis ce site. Vérifiez la connexion. Si vous hébergez Kairos, lancez ./dev models puis reconstruisez-le.
device-no-model = Ce modèle n’est plus enregistré dans ce navigateur. Ajoutez-le de nouveau dans les réglages.
device-unsupported = Ce navigateur ne peut pas faire tourner de modèle : il lui manque la mémoire WebAssembly 64 bits ou un espace de fichiers privé. Utilisez un Chrome ou un Firefox récent, hors navigation privée.
device-not-gguf = Ce fichier n’est pas un modèle GGUF.
device-too-large = Un fichier de modèle doit faire moins de 2 Go. Choisissez un modèle plus petit, ou l’adresse d’un modèle découpé en parties.
device-bad-address = Donnez l’adresse d’un fichier en .gguf, commençant par https://.
device-download-failed = Le modèle n’a pas pu être téléchargé ({ $why }). Vérifiez l’adresse, la connexion et l’espace libre, ou téléchargez le fichier vous-même et ouvrez-le ici.
device-load = Le modèle n’a pas pu être chargé ({ $why }). Le fichier est peut-être abîmé ou trop gros pour cet appareil, ou le navigateur trop ancien. Essayez un modèle plus petit, dans un Chrome ou un Firefox récent.
device-failed = Le moteur local s’est arrêté ({ $why }). Vérifiez que le navigateur a assez d’espace et de mémoire, puis réessayez.
dropped-beyond-count = Plus que vous n’en demandiez : { $text }

## Settings

settings-address = Adresse
settings-model = Modèle
settings-key = Clé d’API, si besoin
settings-builtin-hint = Il pose des questions, repère les mots en commun et dresse un plan du tableau, sans modèle de langage. Rien ne quitte cet appareil.
settings-custom-hint = Les cartes ne partent à cette adresse que si vous lancez une opération ou discutez. La clé ne va que là, et est oubliée quand vous fermez ou rechargez la page.
settings-language = Langue
settings-follow-browser = Suivre le navigateur
lang-en = English
lang-fr = Français
settings-theme = Thème
settings-follow-system = Suivre le système
theme-light = Clair
theme-dark = Sombre
settings-wheel = La molette
wheel-pans = Déplace la vue (pavé tactile)
wheel-zooms = Zoome (souris)
settings-key-needed = Clé d’API
settings-get-key = Obtenir une clé
settings-remember-key = La mémoriser dans ce navigateur
settings-model-hint = Son nom, ou testez pour avoir la liste
settings-choose-model = Choisir un modèle ({ $count })
settings-test = Connecter et tester
settings-key-remembered = Les cartes ne partent à cette adresse que si vous lancez une opération ou discutez. La clé ne va que là. Elle est chiffrée, mais quiconque utilise ce profil de navigateur peut s’en servir.
settings-relay-hint = Aucune clé n’est nécessaire. Appuyez sur Développer, Relier ou Synthétiser : Kairos écrit le prompt, vous le collez dans Claude, ChatGPT, Gemini, DeepSeek ou Grok, puis vous collez la réponse ici.
settings-device-hint = Un petit modèle tourne dans cette page, et rien ne quitte l’appareil. Il est plus lent et plus faible qu’un modèle hébergé. Ajoutez une fois un fichier GGUF : le navigateur le garde.
device-address = Adresse du modèle
device-download = Télécharger
device-download-suggested = Télécharger (environ 500 Mo)
device-pick = Ouvrir un fichier…
settings-advanced = Réflexion, budget de jetons et prompts
settings-thinking = Réflexion étendue, pour les modèles qui l’ont
settings-previews = Montrer chaque prompt avant son envoi
settings-budget = Budget de jetons
settings-budget-hint = La part du tableau qu’un prompt peut contenir. Une carte courte prend environ 40 jetons.
