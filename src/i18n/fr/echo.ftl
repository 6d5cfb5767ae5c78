## The meaning model

meaning-missing = Le modèle n’a pas pu être chargé depuis ce site. Vérifiez la connexion. Si vous hébergez Kairos, lancez ./dev models puis reconstruisez-le.
meaning-cut-off = Le téléchargement du modèle a été interrompu. Vérifiez la connexion, puis réessayez.
meaning-corrupt = Le fichier du modèle est abîmé. Réessayez ; si vous hébergez Kairos, refaites-le et publiez-le de nouveau.
meaning-title = Le modèle de sens
meaning-offer = Chercher par le sens ({ $size } Mo)
meaning-hint = Le modèle de sens retrouve les cartes voisines sous d’autres mots, en français et en anglais. Il est téléchargé une fois depuis ce site, et tourne sur cet appareil.
meaning-downloading = Modèle de sens : { $done } sur { $all } Mo
meaning-reading = Lecture du sens : { $done } cartes sur { $all }
meaning-ready = Comparées par le sens
meaning-resume = Reprendre la lecture du sens
meaning-remove = Désactiver et supprimer
meaning-stopped = Le modèle de sens s’est arrêté ({ $why }).
meaning-failed = { $why } En attendant, les cartes sont comparées par leurs mots.

## Related cards

echo-summary =
    { $count ->
        [0] Aucune pour « { $text } »
        [one] Une pour « { $text } »
       *[other] { $count } pour « { $text } »
    }
echo-section = Cartes apparentées ({ $count })
echo-card = Carte
echo-none = Aucune carte, ici ou sur vos autres tableaux, ne ressemble à celle-ci. Elles apparaîtront ici à mesure que vous écrivez.
echo-failed = Les cartes apparentées n’ont pas pu être trouvées.
echo-filter = Filtrer
echo-sort = Trier
echo-sort-similar = Les plus proches
echo-sort-newest = Les plus récentes
echo-sort-oldest = Les plus anciennes
echo-previous-page = Page précédente
echo-next-page = Page suivante
echo-similar = proche à { $value } %
echo-shared = En commun : { $words }
echo-by-meaning = Proches par le sens
echo-by-spelling = Mots voisins
echo-through = Par « { $text } ». { $why }
echo-further = Apparentées à celles-ci ({ $count })
echo-hidden = Masquées ({ $count })
echo-other-board = Sur un autre tableau
echo-go = Y aller
echo-link = Relier
echo-linked = Reliées
echo-up = Utile : la mettre en tête
echo-down = Inutile : la mettre en dernier
echo-hide = Masquer cette paire pour de bon
echo-unhide = Réafficher cette paire
echo-compare-all = Tout comparer
echo-merge-all = Tout fusionner…
echo-add = Ajouter une carte…
echo-back = Retour à la liste
echo-scanning = { $done } cartes sur { $all }
echo-duplicates = Doublons
compare-hint = Les mots marqués ne sont pas dans toutes les cartes.
compare-left-out = Voici les cinq premières. Non affichées : { $count }.
compare-merge = Les fusionner…
merge-cards = Les cartes à fusionner
merge-instruction = Une consigne, si vous voulez
merge-preview = La carte fusionnée
merge-reset = Repartir des cartes
merge-use-text = Ne garder que le texte de cette carte
merge-add-back = L’ajouter à la carte fusionnée
merge-missing =
    { $count ->
        [one] Une phrase n’a pas d’équivalent dans la carte fusionnée :
       *[other] { $count } phrases n’ont pas d’équivalent dans la carte fusionnée :
    }
merge-archive = Archiver les originales
merge-keep-tags = Garder toutes leurs étiquettes
merge-newest-title = Prendre le titre de la plus récente
merge-link-back = Relier aux originales
merge-changed =
    { $count ->
        [one] L’une de ces cartes a été modifiée ou supprimée depuis cet aperçu.
       *[other] { $count } de ces cartes ont été modifiées ou supprimées depuis cet aperçu.
    }
merge-refresh = Prendre en compte les changements
merge-refused = Rien n’a été fusionné. Prenez d’abord en compte les changements.
merge-done = { $count } cartes sont fusionnées.
merge-namesake = Dans un autre contexte
merge-in = Dans { $groups }
merge-neighbours = Liens ({ $count }) : { $cards }
duplicates-place = Groupe { $place } sur { $count }. Lisez-les d’abord : des cartes semblables peuvent se contredire.
duplicates-previous = Précédent
duplicates-skip = Les laisser séparées
duplicates-passed =
    { $count ->
        [one] Vous avez déjà gardé séparé un ensemble de cartes proches.
       *[other] Vous avez déjà gardé séparés { $count } ensembles de cartes proches.
    }
duplicates-again = Revoir
duplicates-none = Aucune carte de ce tableau n’en redit une autre.
duplicates-done =
    { $count ->
        [0] C’était le dernier groupe. Rien n’a été fusionné.
        [one] C’était le dernier groupe. Vous avez fait une fusion, qu’Annuler peut défaire.
       *[other] C’était le dernier groupe. Vous avez fait { $count } fusions, qu’Annuler peut défaire une à une.
    }
