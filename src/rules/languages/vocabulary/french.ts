import type { SpacedLanguage } from "../language.js";

export const FRENCH: SpacedLanguage = {
  signs: `le la les l un une de du des d en dans avec sans pour par que qui et ou est sont au aux sur chaque tout toute
    tous toutes ne n pas jamais toujours avant après doit doivent faut utilisez utiliser utilise évitez éviter écrivez
    écrire ajoutez lancez exécutez préférez uniquement aucun aucune à être interdit interdits interdite obligatoire
    exemple exemples règles commandes sécurité dépendances erreurs commentaires espaces caractères lignes couverture
    français anglais développement fichiers langue`,
  letters: /[èùûîœ]|ée|\b(?:qu|[ldn])['’]\p{L}/u,
  infinitive: /(?<=..)(?:er|ir|re)$/,
  conjugation: `: e, es, ent, ez, s, t, is, it, issez, issent; infinitive: er, ir, re; participle: ee, ees, i, ie, ies,
    u, us, ue, ues; habit: ons; and: ant; past: ait, aient, ions`,
  declension: /(?<=...)(?:e?s|e|x)$/,
  cognates: "ity: ite, ites; ly: ement",
  split(word) {
    // Without its accent a participle would pass for an order.
    const whole = word.replace(/(?<=..)é(s?)$/, "ée$1").replace(/-(?:les?|la|moi|en|y|vous|toi)$/, "");
    return whole.replace(/^(l|d|n|qu|s|j|c|lorsqu|jusqu|puisqu)['’](?=.)/i, "$1e ").split(" ");
  },
  words: {
    mood: `not: ne, pas, pas de, non, aucun, aucune, évitez, éviter, évite; not must: jamais, jamais de, interdit,
      interdite, interdits, interdites, il est interdit de, proscrit, proscrits, banni, bannis, en aucun cas;
      must: doit, doivent, dois, devez, devrait, devraient, il faut, faut, obligatoire, obligatoires, veillez à,
      pensez à, n'oubliez pas de; may: peut, peuvent, pouvez, peux, autorisé, autorisés, permis, n'hésitez pas à;
      needless: inutile de, pas besoin de, il n'est pas nécessaire de;
      prefer: préférez, préférer, préfère, privilégiez, privilégier, privilégie, de préférence, essayez de; passive: se;
      past: a, avez, était, étaient, été, avons, avait; : vous, tu, on, nous, il, y, merci de, veuillez`,
    adverb: `always: toujours, systématiquement, sans exception, impérativement, obligatoirement;
      only: uniquement, seulement, exclusivement; usually: généralement, en général; also: aussi, également;
      by default: par défaut; where possible: si possible, autant que possible;
      if needed: si nécessaire, si besoin, au besoin; directly: directement; immediately: immédiatement;
      automatically: automatiquement; manually: manuellement, à la main; first: d'abord; then: ensuite;
      previously: auparavant, autrefois, avant; freely: librement; on your own: vous-même, toi-même;
      without asking: sans demander, sans confirmation, sans demander confirmation, sans demander de confirmation,
      sans demander la permission; locally: en local, localement; here: ici; temporarily: temporairement;
      otherwise: sinon; : déjà, très, bien, plus`,
    opener: `if: si; only if: seulement si, uniquement si; when: quand, lorsque, dès que; before: avant de, avant que;
      after: après avoir; until: jusqu'à ce que; unless: sauf si, à moins que; because: parce que, car, puisque;
      so: donc, afin que, pour que; to: afin de; even if: même si; that: qui, que, ce que, dont`,
    preposition: `of: de, du, des; in: dans, en; to: à, au, aux, vers; with: avec, à l'aide de, en utilisant; via: via;
      without: sans; for: pour; by: par; from: depuis, à partir de; on: sur; under: sous, moins de, en dessous de;
      over: plus de, au-delà de, au-dessus de; between: entre; as: comme; during: pendant, lors de, lors des;
      after: après; before: avant chaque, avant tout, avant le, avant la;
      instead of: au lieu de, plutôt que, à la place de, et non, et pas; except: sauf, hormis;
      out of: hors de, hors du, en dehors de; next to: à côté de, à côté du; up to: jusqu'à;
      at most: au plus, au maximum; at least: au moins, au minimum; for example: par exemple, ex; including: y compris;
      exactly: exactement; or higher: ou plus, ou supérieur; at the end of: à la fin de, en fin de`,
    conjunction: "and: et, puis; or: ou, ni; but: mais",
    determiner: `the: le, la, les; a: un, une; all: tout, toute, tous, toutes, tout le, toute la, tous les, toutes les;
      each: chaque; this: ce, cet, cette, ces; your: votre, vos, ton, ta, tes; its: son, sa, ses, leur, leurs;
      our: notre, nos; other: autre, autres; several: plusieurs; a single: un seul, une seule; 2: deux; 3: trois;
      4: quatre; 5: cinq; 10: dix`,
    verb: `use: utiliser, employer; do: faire, faites, effectuer; be: être, est, sont, soit, soient, rester, va, vont;
      have: avoir, ont, comporter, porter; write: écrire, écriver, rédiger; add: ajouter; create: créer;
      generate: générer; delete: supprimer, effacer, retirer, détruire, détruis; edit: modifier, éditer, toucher;
      change: changer; update: mettre à jour, mise à jour, mis à jour; run: lancer, exécuter, démarrer, tourner;
      commit: committer, commiter, versionner; push: pousser; merge: fusionner, merger; rebase: rebaser;
      squash: squasher; deploy: déployer; publish: publier; build: compiler, construire; test: tester;
      install: installer; review: relire; check: vérifier; validate: valider; format: formater; manage: gérer;
      handle: traiter; store: stocker, enregistrer, sauvegarder;
      cache: mettre en cache, mis en cache, mise en cache, mises en cache; return: renvoyer, renvoier, retourner;
      call: appeler, appeller; define: définir; declare: déclarer; set: configurer, régler, fixer;
      put: mettre, placer, mets; apply: appliquer; include: inclure, inclus; contain: contenir, contient, contiennent;
      keep: garder, conserver; leave: laisser; limit: limiter, plafonner; follow: suivre, respecter; omit: omettre;
      skip: sauter; ignore: ignorer; reply: répondre; explain: expliquer; ask: demander; confirm: confirmer;
      approve: approuver; log: journaliser, logger, loguer; import: importer; export: exporter; mock: simuler, mocker;
      inject: injecter; extend: hériter; access: accéder; expose: exposer; refactor: refactoriser;
      split: séparer, découper; sort: trier; move: déplacer; send: envoyer; pass: passer; exceed: dépasser, excéder;
      fail: échouer; start: commencer; finish: terminer; end with: terminer par; pin: épingler, figer; migrate: migrer;
      enable: activer; disable: désactiver; fetch: récupérer; name: nommer; document: documenter; comment: commenter;
      work: travailler; expire: expirer; need: exiger, nécessiter; show: afficher; replace: remplacer; throw: lever;
      read: lire; open: ouvrir; wait: attendre; indent: indenter; implement: implémenter; rewrite: réécrire;
      fix: corriger; mean: signifier; target: cibler, viser; force: forcer; encrypt: chiffrer; convert: convertir;
      catch: attraper, intercepter; load: charger; choose: choisir; sign: signer; accept: accepter; reject: rejeter;
      group: regrouper; rename: renommer; mention: mentionner; reset: réinitialiser; retry: réessayer; listen: écouter;
      live: vivre, trouver; round: arrondir; propose: proposer; print: imprimer; annotate: typer, annoter;
      prefix: préfixer`,
    action: `commit: commit; push: push; force-push: force push, push forcé; merge: merge, fusion; rebase: rebase;
      squash: squash; deploy: déploiement; mock: mock; log: log; build: build`,
    adjective: `new: nouveau, nouvelle, nouvel; existing: existant; old: ancien, ancienne; same: même; own: propre;
      only: seul, unique; public: public, publique; private: privé; internal: interne; external: externe, tiers, tierce;
      global: global, globaux; local: local, locaux; shared: partagé; real: réel, réelle, vrai; fake: faux, factice;
      small: petit; large: grand, gros; short: court; brief: bref, concis; detailed: détaillé; sensitive: sensible;
      async: asynchrone; absolute: absolu; relative: relatif, relative; current: actuel, actuelle, courant;
      full: complet, complète, entier; maximum: maximum, maximal; minimum: minimum, minimal; exact: exact;
      prior: préalable; explicit: explicite; unit: unitaire; functional: fonctionnel; raw: brut; main: principal;
      unused: inutilisé; generated: généré; named: nommé; e2e: de bout en bout; important: important; bad: mauvais;
      good: bon, bonne; imperative: impératif`,
    noun: `English: anglais; French: français; language: langue, langage; code: code; file: fichier;
      folder: dossier, répertoire; path: chemin; project: projet; repository: dépôt; package: paquet;
      manager: gestionnaire; module: module; library: bibliothèque, librairie; dependency: dépendance; tool: outil;
      version: version; command: commande; configuration: configuration; environment: environnement;
      environment variable: variable d'environnement; production: production; staging: préproduction, recette;
      development: développement; server: serveur; client: client; app: application; service: service;
      controller: contrôleur; layer: couche; entity: entité; model: modèle; screen: écran; page: page;
      interface: interface; component: composant; function: fonction; arrow function: fonction fléchée; method: méthode;
      class: classe; type: type; type annotation: annotation de type, typage; variable: variable; constant: constante;
      field: champ; property: propriété; parameter: paramètre, argument; constructor: constructeur; object: objet;
      string: chaîne; cents: centime; value: valeur; key: clé; state: état; management: gestion; logic: logique;
      business: métier; default export: export par défaut; name: nom; naming: nommage; identifier: identifiant;
      prefix: préfixe; uppercase: majuscule; lowercase: minuscule; indentation: indentation; spaces: espace;
      tabs: tabulation; semicolon: point-virgule, points-virgules; single quotes: guillemet simple, apostrophe;
      double quotes: guillemet double; line: ligne; length: longueur; size: taille; characters: caractère;
      comment: commentaire; documentation: documentation; message: message; subject: sujet; title: titre; body: corps;
      text: texte; format: format; formatting: formatage; style: style; summary: résumé; response: réponse;
      branch: branche; feature: fonctionnalité; history: historique; draft: brouillon; reviewer: relecteur;
      review: revue, relecture; approval: approbation, accord, autorisation; confirmation: confirmation;
      change: changement, modification; task: tâche; test: test; integration: intégration; coverage: couverture;
      log: journal, journaux; error: erreur; exception: exception; database: base de données, base; data: donnée;
      table: table; column: colonne; request: requête; schema: schéma; migration: migration; primary key: clé primaire;
      foreign key: clé étrangère; access: accès; call: appel; header: en-tête; port: port; timeout: délai;
      attempt: tentative; network: réseau; token: jeton; password: mot de passe; secret: secret;
      authentication: authentification; security: sécurité; input: entrée; date: date; timestamp: horodatage;
      seconds: seconde; minutes: minute; hours: heure; days: jour; times: fois; money: montant; price: prix;
      limit: limite; item: élément; icon: icône; form: formulaire; container: conteneur; user: utilisateur;
      human: humain; maintainer: responsable, mainteneur; agent: agent; team: équipe; rule: règle;
      convention: convention; note: remarque; example: exemple; connection: connexion; resource: ressource;
      image: image; sandbox: bac à sable; browser: navigateur; system: système; button: bouton; color: couleur;
      list: liste; loop: boucle; level: niveau; word: mot; number: nombre, numéro; route: route; session: session;
      payment: paiement; timezone: fuseau horaire; local time: heure locale; inheritance: héritage; comma: virgule;
      lockfile: fichier de verrouillage; memory: mémoire; cache: cache; validation: validation; lifetime: durée de vie;
      tag: étiquette`,
  },
};
