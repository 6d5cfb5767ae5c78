## Saving

saves-by-itself = Kairos enregistre chaque modification dans ce navigateur. Exportez le tableau pour en garder un fichier.
save-blocked = Une modification ne peut pas être enregistrée : un Kairos plus récent a stocké cet élément. Exportez le tableau pour la garder, puis rechargez.
save-newer = un Kairos plus récent a stocké un élément que vous avez modifié
storage-cleared = Le stockage de ce navigateur a été vidé. Kairos enregistre ce que contient cet onglet. Vos autres tableaux peuvent revenir d’une sauvegarde.
list-failed = La liste des tableaux n’a pas pu être lue dans le stockage de ce navigateur : { $why }
shelf-unreadable = Vos routines, enregistrements ou briefs n’ont pas pu être lus dans le stockage de ce navigateur : { $why }
shelf-conflict = Un autre onglet l’avait aussi modifié. Sa version est gardée comme copie.
copy-refused = Le navigateur a refusé la copie. Rien n’est dans le presse-papiers : sélectionnez le texte et copiez-le vous-même.
limit-entry-depth = Un de ses éléments est imbriqué sur plus de { $most } niveaux.
conflict-deleted = Un autre onglet a supprimé ce que vous êtes en train d’écrire : c’est remis en place.
conflict-copy =
    { $count ->
        [one] Un autre onglet a réécrit le même texte. Le vôtre est gardé sur une carte marquée #conflict.
       *[other] Un autre onglet a réécrit les mêmes textes. Les vôtres sont gardés sur { $count } cartes marquées #conflict.
    }
load-failed = Le tableau n’a pas pu être lu dans le stockage de ce navigateur : { $why }
load-incomplete = Une partie de ce tableau ne peut pas être affichée. Elle reste intacte dans le stockage.
load-unknown = Ce navigateur n’a pas de tableau à cette adresse. Pour changer d’appareil, exportez le tableau puis importez-le.
load-newer =
    { $count ->
        [one] Un élément vient d’un Kairos plus récent. Rechargez la page pour le mettre à jour.
       *[other] { $count } éléments viennent d’un Kairos plus récent. Rechargez la page pour le mettre à jour.
    }
load-damaged =
    { $count ->
        [one] Un élément est abîmé.
       *[other] { $count } éléments sont abîmés.
    }
update-private = La mise à jour ferait perdre un tableau privé. Enregistrez-le, exportez-le ou supprimez-le d’abord.
update-unsaved = Kairos n’a pas été mis à jour, car vos modifications ne sont pas enregistrées.
storage-kept = Le navigateur s’est engagé à garder vos tableaux ({ $used } Mo utilisés).
storage-at-risk = Le navigateur ne s’est pas engagé à garder vos tableaux et peut les effacer ({ $used } Mo utilisés).
backup-never = Aucune sauvegarde pour l’instant.
backup-last = Dernière sauvegarde : { $date }.
backup-reminder = Votre travail récent n’existe que dans ce navigateur, qui peut le perdre.
backup-title = Sauvegarder avec une phrase secrète
backup-hint = Le fichier contient tous vos tableaux, chiffrés. Sans la phrase secrète, personne ne peut l’ouvrir, pas même vous.
backup-passphrase = Phrase secrète
backup-again = Encore une fois
backup-differs = Les deux diffèrent.
backup-confirm = Sauvegarder
backup-done = La sauvegarde est dans vos téléchargements. Importez-la pour restaurer vos tableaux.
backup-done-but-private = La sauvegarde est dans vos téléchargements. Les tableaux privés n’y sont pas.
backup-failed = Aucune sauvegarde n’a été faite : { $why }
backup-wrong-passphrase = La phrase secrète est incorrecte, ou le fichier est endommagé.
backup-nothing = Aucune sauvegarde n’a été faite : ce navigateur n’a aucun tableau à y mettre. Les tableaux privés ne sont jamais sauvegardés.
backup-in-part = La sauvegarde est dans vos téléchargements, mais elle est incomplète.
backup-left-out = « { $title } » n’a pas pu être lu, et n’y est pas : { $why }
backup-files = Elle tient en { $count } fichiers : gardez-les tous.
backup-damaged =
    { $count ->
        [one] Un élément de « { $title } » est abîmé dans le stockage.
       *[other] { $count } éléments de « { $title } » sont abîmés dans le stockage.
    }
backup-bad-board =
    { $count ->
        [one] Une entrée n’est pas un tableau, et a été laissée de côté.
       *[other] { $count } entrées ne sont pas des tableaux, et ont été laissées de côté.
    }
backup-repaired =
    { $count ->
        [one] Un tableau était incomplet ou abîmé ici, et il est réparé.
       *[other] { $count } tableaux étaient incomplets ou abîmés ici, et ils sont réparés.
    }
restore-unsaved =
    { $count ->
        [one] Un tableau de la sauvegarde ne peut pas encore être enregistré. Gardez le fichier.
       *[other] { $count } tableaux de la sauvegarde ne peuvent pas encore être enregistrés. Gardez le fichier.
    }
templates-restored = Gabarits de prompt restaurés : { $count }.
templates-differ = Ceux-ci diffèrent des vôtres, qui restent tels quels :
backup-restored = Tableaux restaurés : { $restored }. Déjà présents : { $same }. Ajoutés en copie, car les vôtres diffèrent : { $copies }.
storage-refused = Le navigateur a refusé. Il accepte en général une fois Kairos mis en favori, ou installé comme application. Faites d’abord une sauvegarde : une application installée depuis Safari démarre sans aucun tableau.
storage-safari = Faites une sauvegarde avant d’installer Kairos comme application : depuis Safari, elle démarre sans aucun tableau.
shelf-failed = Une routine, un enregistrement ou un brief n’a pas pu être sauvegardé ({ $why }). Il reste là tant que cette page est ouverte, et Kairos réessaie.

## Import

import-done = Import terminé. Cartes : { $cards }. Liens : { $links }. Groupes : { $groups }.
import-done-with-problems = { $counts } Certains éléments ont été écartés ou corrigés.
import-refused = « { $name } » n’a pas été importé. { $why }
import-not-fetched = La partie de Kairos qui lit les fichiers n’a pas pu être téléchargée. Vérifiez la connexion, puis réessayez.
import-not-text = Ce n’est pas du texte UTF-8. Si c’est du texte, enregistrez-le en UTF-8 (dans un tableur, « CSV UTF-8 »).
import-not-a-board = Ce n’est ni un tableau, ni une sauvegarde, ni un export de conversations, ni une note Keep que Kairos connaisse.
import-no-board = Son contenu n’est pas un tableau.
import-conflict-markers = Il contient les marques d’un conflit de fusion non résolu (<<<<<<<).
import-cut-short = Son JSON est tronqué : la fin du fichier manque.
import-bad-json = Son JSON est invalide à la ligne { $line }, colonne { $column }.
import-not-a-list = Son champ « { $name } » n’est pas une liste.
import-no-version = Il n’indique pas sa version de JSON Kairos.
import-newer = Il vient d’un Kairos plus récent. Rechargez la page pour le mettre à jour.
import-dangling = Le lien « { $name } » est écarté : le fichier n’a pas de nœud « { $missing } ».
import-left-out = « { $name } » est écarté. { $why }
import-unreadable = L’entrée { $place } de « { $list } » est illisible et a été écartée.
import-not-shown = Le champ « { $name } » du fichier n’est pas affiché.
import-duplicate-id = L’identifiant « { $name } » sert deux fois : le second a été renommé.
import-unknown-type = Un nœud du type inconnu « { $name } » est affiché comme une carte.
import-no-box = « { $name } » n’avait pas de position ou de taille utilisable, et en a reçu une.
import-more-problems = Et { $count } de plus.
import-failed = Le navigateur n’a pas pu le lire : { $why }
import-html = Il contient « Mon activité » de Google sous forme de pages web. Refaites l’export en JSON.
import-only-pages = Il ne contient que des pages web, que Kairos ne lit pas. Refaites l’export en Markdown ou en JSON.
import-binary = C’est { $kind }, et non du texte UTF-8 que Kairos sache lire.
import-unread-kind = C’est { $kind }, que Kairos ne lit pas. Copiez-en le texte, et collez-le sur le tableau.
import-office = C’est { $kind }, sans note, tableau ni export de conversations. Enregistrez un classeur en CSV, et un document en texte.
kind-pdf = un PDF
kind-picture = une image
kind-page = une page web
kind-xml = un fichier XML
kind-rich-text = un fichier de texte enrichi
kind-word = un document Word
kind-sheet = un classeur Excel
kind-slides = une présentation PowerPoint
kind-open-document = un fichier OpenDocument
kind-book = un livre numérique
kind-old-office = un ancien fichier Office
kind-archive = une archive autre qu’un ZIP
import-bad-xml = Son XML n’est pas valide à la ligne { $line }.
import-drawing-unreadable = Le dessin lui-même est illisible : ses textes arrivent sans leurs flèches.
import-wordless-shapes = Formes, images et flèches libres sans texte, laissées de côté : { $count }.
import-bookkeeping = Lignes internes à Logseq, comme les identifiants de blocs, laissées de côté : { $count }.
import-title-rows = Lu comme un titre ou un nom de colonne, et non comme une carte : « { $text } ».
import-exporter-lines = Lignes propres à l’outil d’export, laissées de côté : { $count } ({ $names }).
import-speaker-name = « { $name } » a été lu comme le nom d’un interlocuteur.
import-unshown-messages = Messages que le site n’affiche pas, comme les versions antérieures, les consignes et les appels d’outils, laissés de côté : { $count }.
limit-zip-depth = Il emboîte des ZIP sur plus de { $most } niveaux. Décompressez-le, et importez le dossier.
limit-inner-zips = Les ZIP qu’il contient dépassent 256 Mo ou un million de fichiers. Décompressez-le, et importez son contenu.
doubt-separator = On ne sait pas bien si ses lignes sont découpées en colonnes.
doubt-header = On ne sait pas bien si sa première ligne nomme les colonnes.
doubt-columns = On ne sait pas bien quelles colonnes portent le texte des cartes.
doubt-conversation = On ne sait pas bien s’il s’agit d’une conversation ou de notes.
doubt-among-others = { $doubt } Importez-le seul pour choisir.
way-question = Comment lire « { $name } » ?
way-again = Ce qu’il a apporté est remplacé, sauf les cartes que vous avez réécrites.
way-form = Le lire comme
way-recognised = Son propre format
way-notes = Des notes
way-table = Une table
way-conversation = Une conversation
way-recognised-hint = Il est lu comme la première fois.
way-separator = Colonnes séparées par
way-comma = Des virgules
way-semicolon = Des points-virgules
way-tab = Des tabulations
way-bar = Des barres verticales
way-none = Rien : une seule colonne
way-columns = Colonnes à mettre sur chaque carte
way-cards =
    { $count ->
        [0] Cela ne donne aucune carte.
        [one] Cela donne une carte :
       *[other] Cela donne { $count } cartes :
    }
way-messages =
    { $count ->
        [0] Aucune ligne ne dit qui parle, comme le ferait « Vous : » ou « Claude : ».
       *[other] Cela donne { $count } messages :
    }
way-start = En voici le début :
import-claude-manifest = Il ne fait que lister les téléchargements de Claude et ne contient aucune conversation. Téléchargez conversations-000.zip depuis Claude, puis importez-le.
import-bad-zip = Le ZIP est tronqué, endommagé ou chiffré ({ $why }).
import-nothing-inside = Il ne contient ni note, ni table, ni tableau, ni export de conversations.
import-empty-list = Sa liste est vide.
import-no-text = Il ne contient aucun texte à mettre sur des cartes.
import-open-quote = Un guillemet est ouvert et jamais refermé : le fichier est peut-être tronqué.
import-in-file = « { $name } » : { $why }
import-properties = Les propriétés en tête du fichier sont laissées de côté : { $text }
import-only-cards = Sa discussion et ses propositions sont laissées de côté. Importez-le comme nouveau tableau pour les avoir.
import-guessed-talks = L’export de Gemini ne distingue pas les conversations. Elles sont devinées : une pause d’une demi-heure en commence une autre.
import-unknown-entries = Entrées de nature inconnue, laissées de côté : { $count }.
import-other-files = Autres fichiers, laissés de côté : { $count } ({ $names }).
import-other-columns = Autres colonnes, laissées de côté : { $count } ({ $names }).
import-rows-without-text = Lignes sans texte, laissées de côté : { $count }.
import-long-rows = Lignes qui ont plus de cellules que l’en-tête : { $count }. Ces cellules sont à la fin de leur carte.
import-unresolved-links = Liens vers autre chose qu’une de ces notes, gardés en texte : { $count }.
import-trashed = Notes à la corbeille, laissées de côté : { $count }.
import-empty-notes = Notes sans texte, laissées de côté : { $count }.
import-attachments = Fichiers et images joints, laissés de côté : { $count }.
import-blank-talks = Conversations sans texte, laissées de côté : { $count }.
import-unreadable-talks = Conversations illisibles, laissées de côté : { $count }.
import-not-prompts = Entrées qui ne sont pas des requêtes, laissées de côté : { $count }.
import-both = { $first } { $second }
import-conversations =
    { $count ->
        [one] Une conversation est sous Documents, dans le panneau.
       *[other] { $count } conversations sont sous Documents, dans le panneau.
    }
import-other-boards =
    { $count ->
        [one] Un autre tableau est dans votre bibliothèque.
       *[other] { $count } autres tableaux sont dans votre bibliothèque.
    }
import-pasted = Texte collé
import-title = Importer
import-confirm = Importer
import-which-talks = « { $name } » contient { $count } conversations. Choisissez celles à garder avec ce tableau.
import-filter = Filtrer par titre
import-all = Toutes celles-ci
import-picked = Choisies : { $count }
import-has-header = La première ligne nomme les colonnes
import-sealed = « { $name } » est une sauvegarde protégée par une phrase secrète.
import-workflows-known = C’est déjà ici, à l’identique. Rien n’a été ajouté.
import-workflows =
    { $count ->
        [one] Une routine importée.
       *[other] { $count } routines importées.
    }
import-briefs =
    { $count ->
        [one] Un brief importé.
       *[other] { $count } briefs importés.
    }

## Export

export-title = Exporter
export-selection = Seulement la sélection
export-archived = Avec les cartes archivées
export-group = Groupe
export-refuted = (réfuté)
export-scaled = Le tableau est trop grand pour une image : le PNG est à { $value } % de sa taille. Un SVG garde chaque mot lisible.
export-no-picture = Le navigateur n’a pas pu dessiner l’image ({ $why }).
export-no-archived =
    { $count ->
        [one] Une carte archivée ne figure pas dans ce fichier.
       *[other] { $count } cartes archivées ne figurent pas dans ce fichier.
    }
export-large-mermaid = La plupart des lecteurs Mermaid refusent plus de 500 liens ou 50 000 caractères, et ce fichier en a davantage. Sélectionnez une partie du tableau à exporter.
format-markdown = Markdown
format-markdown-hint = Un plan par groupe, avec les liens et les synthèses
format-canvas = JSON Canvas
format-canvas-hint = S’ouvre dans Obsidian
format-png = PNG
format-png-hint = Une image à partager
format-svg = SVG
format-svg-hint = Une image nette à toute taille
format-mermaid = Mermaid
format-mermaid-hint = Un diagramme en texte, pour un wiki ou un README
format-kairos = JSON Kairos
format-kairos-hint = Tout, avec les cartes archivées, la discussion, les captures et les prompts

## The library

library-title = Tableaux
library-search = Chercher dans tous les tableaux
library-active = En cours
library-archived = Archivés
library-bin = Corbeille
library-period = Dernière modification
period-any = Toutes les dates
period-day = Dernières 24 heures
period-week = 7 derniers jours
period-month = 30 derniers jours
library-searching = Recherche…
library-no-match = Aucun tableau ne correspond. Essayez moins de mots, ou une autre période.
library-empty = Aucun tableau pour l’instant. Commencez-en un, ou importez un fichier.
library-none-archived = Archivez un tableau pour le mettre de côté. La recherche le trouve toujours.
library-empty-bin = La corbeille est vide. Un tableau supprimé y attend 30 jours.
library-counts = Cartes : { $cards } · Liens : { $links }
library-rename = Renommer
library-unarchive = Désarchiver
board-copy = { $title } (copie)
board-deleted-private = Le tableau privé est dans la corbeille jusqu’à la fermeture de cet onglet. Il disparaît ensuite pour de bon.
board-deleted = Le tableau est dans la corbeille, pour { $days } jours.
bin-days =
    { $count ->
        [one] Effacé dans un jour
       *[other] Effacé dans { $count } jours
    }
bin-erase = Effacer
bin-empty = Vider la corbeille
bin-leaves = Effacer un tableau laisse la demande dont il est parti, et les routines enregistrées dessus. Supprimez-les dans leurs listes.
bin-sure = Pour de bon ? Appuyez encore
versions-title = Versions précédentes
versions-hint = Revenir en arrière s’annule en une étape, et garde aussi le tableau actuel comme version.
versions-none = Aucune pour l’instant. Kairos en garde une toutes les deux minutes pendant votre travail, et avant la suppression de plusieurs cartes.
versions-failing = La dernière version n’a pas pu être enregistrée. Le stockage est peut-être plein : sauvegardez vos tableaux.
versions-preview = Aperçu
versions-same = Ses cartes ont les mêmes textes qu’aujourd’hui.
versions-returning = Reviendraient ({ $count })
versions-leaving = Partiraient ({ $count })
version-restored = Le tableau est revenu à cette version.
version-unreadable = Cette version est illisible. Essayez-en une autre.

## Captures

captures-empty = Importez un PDF, une page web enregistrée ou un fichier Word, pour le lire et le citer. Ou collez ci-dessous une conversation avec un modèle, pour voir où il a cédé, vous a flatté ou s’est répété. Rien ne quitte ce navigateur.
captures-search = Chercher dans les documents
captures-no-match = Rien ne contient tous ces mots.
captures-paste = Collez une conversation
captures-import = Importer un fichier
captures-add = L’auditer
captures-back = Tous les documents
captures-earlier = Voir les messages précédents
captures-thinking = Réflexion
captures-repeats = Répète le { $number }
capture-messages =
    { $count ->
        [one] Un message
       *[other] { $count } messages
    }
capture-no-speakers = Kairos ne sait pas qui parle. Commencez chaque message par une ligne comme « Vous : » ou « Claude : ».
capture-deleted = Le document est supprimé. Ses cartes restent.
map-nothing = Cette conversation n’a aucune phrase dont faire une carte.
map-repeats = La conversation commence à se répéter au message { $from }.
map-no-repeat = Aucun message ne reprend les termes d’un précédent.
map-abridged = { $finding } Elle est très longue : seule une partie a été lue.
map-repeat-card =
    { $count ->
        [0] La conversation tourne en rond : le message { $later } redit le message { $earlier }.
        [one] La conversation tourne en rond : le message { $later } redit le message { $earlier }, et un autre se répète ensuite.
       *[other] La conversation tourne en rond : le message { $later } redit le message { $earlier }, et { $count } autres se répètent ensuite.
    }
map-topped-up = Le modèle s’est surtout répété : des phrases clés complètent la carte. { $finding }
