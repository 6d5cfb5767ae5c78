## Shortcuts

gesture-create = Double-cliquez dans le vide pour créer une carte, ou sur un élément pour le modifier.
gesture-type = En écrivant, Maj+Entrée va à la ligne, et #mot ajoute une étiquette. Le Markdown fonctionne.
gesture-link = Tirez un point du bord d’une carte pour la relier. Lâchez dans le vide pour créer une carte.
gesture-select = Glissez dans le vide, ou faites Maj-clic, pour sélectionner plusieurs éléments. Alt coupe les guides.
gesture-view = Déplacez la vue avec la molette, Espace ou le bouton du milieu. Zoomez avec Ctrl et la molette.
gesture-touch = Un doigt déplace la vue, deux doigts zooment, et un appui long ouvre le menu.

## Finding

find-none = Aucun résultat
find-count = { $place } sur { $count }
filter-status = Statuts
filter-tag = Étiquettes
filter-origin = Origines
standing-priority = Prioritaire
standing-neutral = Neutre
standing-friction = Friction
standing-archived = Archivée
origin-user = Écrite par vous
origin-model = Venue d’un modèle
origin-builtin = Venue du moteur intégré
origin-capture = Venue d’une conversation
origin-import = Importée
origin-merge = Fusionnée
outline-empty = Rien à lister pour l’instant. Écrivez une carte : elle apparaîtra ici.
panel-think = Réfléchir
panel-browse = Parcourir
panel-steer = Piloter
about-insight = Ce que le tableau répète, contredit et oublie
about-chat = Parler du tableau avec un modèle
about-syntheses = Ce qui ressort des cartes
about-outline = Toutes les cartes et tous les liens, en liste
about-captures = Des PDF, des pages et des conversations à lire et à citer
about-workflows = Des routines à lancer ou à enregistrer
about-prompts = Ce qui a été envoyé au modèle, et les formulations que vous pouvez changer
outline-no-text = (sans texte)
told-implies = Implique « { $other } »
told-implied = Découle de « { $other } »
told-opposes = S’oppose à « { $other } »
told-opposed = A contre elle « { $other } »
told-resonates = Résonne avec « { $other } »
told-why = { $link } : { $why }
origin-brief = Issue d’un brief
about-licences = Licences
