## Les documents

import-source = Le texte est sous Documents, dans le panneau latéral.
source-taking = Lecture du fichier { $number } sur { $all }…
source-refused = « { $name } » : { $why }
source-several-refused = { $count } fichiers n’ont pas pu être pris.
source-too-large = Il dépasse 200 Mo.
source-too-long = Il a plus de texte que Kairos n’en peut lire à la fois. Découpez-le.
source-too-many-pages = Il a plus de 5 000 pages.
source-too-many-pixels = Il a plus de 100 millions de pixels.
source-damaged = Il est endommagé, ou n’est pas ce que dit son nom.
source-no-article = Il n’a aucun texte à lire. Une page construite par des scripts doit être enregistrée complète, ou imprimée en PDF.
source-not-utf8 = La page n’est pas enregistrée en UTF-8. Imprimez-la en PDF, puis importez celui-ci.
source-no-library = La partie de Kairos qui le lit n’a pas pu être téléchargée. Connectez-vous une fois, puis réessayez.
source-locked = Il demande son mot de passe.
source-not-stored = Il n’a pas pu être stocké, et rien n’en a été gardé. Libérez de la place, puis réessayez. ({ $why })
source-failed = Il n’a pas pu être lu : { $why }
source-board-left = Un autre tableau a été ouvert avant la fin de sa lecture. Importez-le à nouveau.
source-files-damaged = Images ou PDF endommagés ou absents du fichier : { $count }.
source-file-missing = Son fichier n’est pas dans ce navigateur. Importez à nouveau le PDF pour voir ses pages.
source-picture-missing = Cette image n’est pas dans ce navigateur.
source-gone = « { $title } » n’est pas parmi les documents de ce tableau.
source-password = Le mot de passe du PDF
source-password-hint = Le mot de passe n’est pas conservé. Le texte des pages l’est, pour qu’on puisse y chercher.
source-password-wrong = Ce n’est pas son mot de passe. Réessayez.
source-unlock = L’ouvrir
source-pages =
    { $count ->
        [one] PDF, une page
       *[other] PDF de { $count } pages
    }
source-article = Texte
source-reader = Le document
source-opening = Ouverture…
source-reading = Lecture en cours…
source-no-text = Ce PDF n’a pas de texte : c’est un scan ou une image. Vous pouvez épingler une zone d’une page.
source-search = Y chercher
source-matches = { $number } sur { $all }
source-next = Occurrence suivante
source-outline = Sommaire
source-page = Numéro de page
source-region = Zone
source-region-hint = Tracez un cadre sur une page pour l’épingler en image
source-pin-hint = Sélectionnez des mots, puis épinglez-les ou glissez-les sur le tableau
source-select-first = Sélectionnez d’abord des mots dans le document.
source-exact = { $place }
source-edited = Citation modifiée : { $place }
memo-quoted = « { $words } »
memo-picture = Image sur le tableau : { $words }
share-sources = Les documents, avec tout leur texte et leurs fichiers ({ $count })
format-vault = JSON Canvas, avec ses fichiers
format-vault-hint = Un ZIP avec les images et les PDF, à déplier dans un coffre

## Les preuves

task-evidence = Chercher des preuves
template-evidence = Chercher des preuves
evidence-no-source = Ce tableau n’a aucun document où chercher. Importez un PDF, une page enregistrée ou un fichier Word.
evidence-contradicts = À l’encontre · { $count }
evidence-supports = À l’appui · { $count }
evidence-related = Sur le sujet, à vous d’en juger · { $count }
evidence-wording = Seules les phrases qui partagent les mots de la carte sont pesées. La formulation repère une négation nette, ou un autre chiffre.
evidence-judging = Cet appareil est en train de les peser…
evidence-judged = Cet appareil a pesé celles en anglais.
evidence-read = Un modèle a lu { $count } pages ou sections sur { $all }.
evidence-ask = Faire chercher le modèle
evidence-by-model = Trouvé par le modèle, et vérifié dans le document
evidence-unusable = La réponse ne contient aucune liste de passages.
evidence-not-there = « { $words } » n’est pas dans les documents.
evidence-dropped = Passages écartés, car absents des documents : { $count }.
