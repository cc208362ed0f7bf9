import type { SpacedLanguage } from "../language.js";

export const GERMAN: SpacedLanguage = {
  signs: `der die das den dem des ein eine einen einem einer und oder mit ohne für von vom zu zum zur im auf aus bei
    nach vor über ist sind wird werden nicht nie niemals kein keine keinen immer stets nur alle jede jeder jeden jedes
    muss müssen soll sollen darf dürfen wenn statt bitte wir verwende verwenden nutze nutzen benutze schreibe schreiben
    vermeide vermeiden verboten erlaubt beispiel beispiele regeln befehle sicherheit dokumentation abhängigkeiten
    fehler kommentare einrückung leerzeichen zeichen zeilen deutsch englisch wichtig dateien sprache`,
  letters: /[äöüß]/,
  infinitive: /(?<=...)e?n$/,
  conjugation: `: , e, st, est, t, et; infinitive: en, n; past: te, ten`,
  declension: /(?<=...)(?:e[nmrs]?|s|n){1,2}$/,
  cognates: "ity: itat",
  headLast: true,
  split(word) {
    // A participle or an infinitive with "zu" is looked up by its plain verb, and a compound by its parts.
    const verb = word.replace(
      /^(an|ab|aus|ein|auf|hinzu|durch|fest|frei)?(?:ge|zu)(?=[a-zäöü]{3,}(?:t|en)$)(?!nerier|nau|gen)/,
      "$1",
    );
    return /^\p{L}+(?:-\p{Lu}\p{L}+)+$/u.test(verb) ? verb.split("-") : [verb];
  },
  words: {
    mood: `not: nicht, kein, keine, keinen, keinem, keiner, vermeide, vermeiden, verzichte auf, nicht mehr;
      not must: nie, niemals, verboten, untersagt, tabu, keinesfalls, auf keinen Fall, unter keinen Umständen;
      must: muss, müssen, musst, soll, sollen, sollst, sollte, sollten, Pflicht, verpflichtend, erforderlich;
      may: darf, dürfen, darfst, erlaubt, zulässig; can: kann, können, kannst;
      needless: nicht nötig, nicht erforderlich, nicht notwendig, brauchst nicht, musst nicht;
      prefer: bevorzuge, bevorzugen, bevorzugt, vorzugsweise, lieber; passive: wird, werden;
      past: wurde, wurden, war, waren, früher; : bitte, du, wir, Sie, man, sich, es`,
    adverb: `always: immer, stets, grundsätzlich, ausnahmslos, ohne Ausnahme, unbedingt, zwingend, durchgehend;
      only: nur, ausschließlich; usually: normalerweise, in der Regel; also: auch; by default: standardmäßig;
      where possible: möglichst, wenn möglich, nach Möglichkeit; if needed: bei Bedarf, wenn nötig, falls nötig;
      directly: direkt; immediately: sofort; automatically: automatisch; manually: manuell, von Hand;
      first: zuerst, vorher, zunächst; then: dann, danach; on your own: selbst, selbstständig, eigenständig;
      without asking: ohne Rückfrage, ohne Nachfrage, ohne zu fragen, ohne nachzufragen, ungefragt; locally: lokal;
      here: hier; as a fallback: ersatzweise, notfalls; as an exception: ausnahmsweise; otherwise: sonst, andernfalls;
      : schon, bereits, sehr, hinzu, ab, ein`,
    opener: `if: wenn, falls, sofern; only if: nur wenn, nur falls; when: sobald; before: bevor; after: nachdem;
      unless: es sei denn, außer wenn; because: weil, da, denn; so: damit, sodass, deshalb, daher;
      even if: auch wenn, selbst wenn; that: dass; to: um`,
    preposition: `of: von, vom, des; in: in, im, ins, innerhalb, auf; to: zu, zum, zur, an; with: mit;
      via: über, per, mittels, durch; without: ohne; for: für, bei, beim; from: aus; under: unter, weniger als;
      over: mehr als, länger als; between: zwischen; against: gegen; as: als; before: vor; after: nach; during: während;
      per: pro, je, gemäß; instead of: statt, anstatt, anstelle, anstelle von, und nicht; except: außer;
      out of: außerhalb; next to: neben; up to: bis, bis zu; at most: höchstens, maximal; at least: mindestens;
      exactly: genau; for example: zum Beispiel, etwa; or higher: oder höher, oder neuer`,
    conjunction: "and: und, sowie; or: oder, noch, bzw; but: aber, sondern",
    determiner: `the: der, die, das, den, dem; a: eine, einen, einem, einer, eines; all: alle, allen, aller, sämtliche;
      each: jede, jeder, jeden, jedem, jedes; this: dies, diese, dieser, diesem, diesen, dieses;
      your: dein, deine, deinen; our: unser, unsere; other: andere, anderen; several: mehrere; 2: zwei; 3: drei;
      4: vier; 5: fünf; 10: zehn`,
    verb: `use: verwenden, nutzen, benutzen, einsetzen; do: machen, erfolgen, durchführen; be: sein, ist, sind, bleiben;
      have: haben, hat; write: schreiben, schrieben, verfassen; add: hinzufügen, fügen, ergänzen, versehen;
      create: erstellen, anlegen, erzeugen; generate: generieren; delete: löschen, entfernen;
      edit: bearbeiten, ändern, ändere, verändern, editieren, anfassen; update: aktualisieren;
      run: ausführen, führen, starten, laufen, läuft; commit: committen, einchecken, versionieren; push: pushen;
      merge: mergen, zusammenführen; rebase: rebasen; squash: squashen; deploy: deployen, ausrollen;
      publish: veröffentlichen; build: bauen, kompilieren; test: testen; install: installieren;
      check: prüfen, überprüfen; validate: validieren; format: formatieren; manage: verwalten; handle: behandeln;
      store: speichern, speichere, ablegen; cache: cachen; return: zurückgeben, liefern; call: aufrufen, rufen;
      define: definieren; declare: deklarieren; set: setzen, einstellen, konfigurieren, festlegen;
      put: legen, platzieren; live: liegen, gehören, stehen; contain: enthalten, enthält; keep: halten, behalten;
      leave: lassen; limit: begrenzen, beschränken; follow: folgen, einhalten, befolgen; omit: weglassen;
      skip: überspringen; ignore: ignorieren; reply: antworten; explain: erklären; ask: fragen, nachfragen;
      confirm: bestätigen; log: loggen, protokollieren; import: importieren; export: exportieren; mock: mocken;
      inject: injizieren; access: zugreifen; split: aufteilen, trennen; sort: sortieren; move: verschieben;
      send: senden; exceed: überschreiten; fail: fehlschlagen; start: beginnen; finish: enden, beenden; pin: pinnen;
      enable: aktivieren; disable: deaktivieren; name: benennen, benannt, heißen; document: dokumentieren;
      comment: kommentieren; work: arbeiten; need: brauchen, benötigen, erfordern; replace: ersetzen;
      throw: werfen, wirf, worfen; catch: abfangen; read: lesen; open: öffnen; wait: warten; indent: einrücken, rücken;
      implement: implementieren, umsetzen; cover: abdecken; amount to: betragen, beträgt; sign: signieren; load: laden;
      choose: wählen; encrypt: verschlüsseln, verschlüssele; round: runden; rename: umbenennen; mention: erwähnen;
      print: ausgeben; annotate: annotieren, typisieren; give: geben, gib, angeben; wrap: kapseln, umbrechen;
      mark: markieren; expire: ablaufen; render: rendern; refactor: refaktorieren; convert: konvertieren;
      take: nehmen, nimm; get: einholen, holen, bekommen, erhalten`,
    noun: `new: neu; existing: bestehend, vorhanden; old: alt; own: eigen; single: einzig, einzeln; public: öffentlich;
      private: privat; internal: intern; external: extern; global: global; local: lokale; real: echt; small: klein;
      large: groß; short: kurz, knapp; detailed: ausführlich; long: lang; absolute: absolut; relative: relativ;
      current: aktuell; full: vollständig, gesamt, komplett; maximum: maximale; unused: ungenutzt, unbenutzt;
      generated: generierte; named: benannte; available: verfügbar; important: wichtig; bad: schlecht; wrong: falsch;
      good: gut, richtig; English: Englisch; German: Deutsch; language: Sprache; code: Code, Quellcode; file: Datei;
      file name: Dateiname; folder: Ordner, Verzeichnis; path: Pfad; project: Projekt; package: Paket;
      package manager: Paketmanager, Paketverwaltung; module: Modul; library: Bibliothek; dependency: Abhängigkeit;
      tool: Werkzeug; version: Version; command: Befehl; configuration: Konfiguration; environment: Umgebung;
      environment variable: Umgebungsvariable; production: Produktion; development: Entwicklung; app: Anwendung;
      service: Dienst; layer: Schicht; entity: Entität; page: Seite; ui: Oberfläche; interface: Schnittstelle;
      component: Komponente; function: Funktion; method: Methode; class: Klasse; type: Typ;
      type annotation: Typannotation, Typangabe; variable: Variable; variable name: Variablenname; constant: Konstante;
      field: Feld; parameter: Parameter; constructor: Konstruktor; object: Objekt; value: Wert; key: Schlüssel;
      state: Zustand; business logic: Geschäftslogik; name: Name; identifier: Bezeichner; prefix: Präfix;
      indentation: Einrückung; spaces: Leerzeichen; tabs: Tabulator, Tab; semicolon: Semikolon, Semikola;
      single quotes: einfache Anführungszeichen; double quotes: doppelte Anführungszeichen; line: Zeile;
      line length: Zeilenlänge; length: Länge; size: Größe; characters: Zeichen; comment: Kommentar;
      code comment: Codekommentar; documentation: Dokumentation, Doku; message: Nachricht, Meldung;
      error message: Fehlermeldung; subject: Betreff, Betreffzeile; text: Text; formatting: Formatierung;
      summary: Zusammenfassung; response: Antwort; main branch: Hauptbranch; commit: Commit; history: Historie;
      draft: Entwurf; approval: Freigabe, Zustimmung, Genehmigung, Erlaubnis; confirmation: Bestätigung, Rückfrage;
      change: Änderung; task: Aufgabe; test: Test; integration test: Integrationstest;
      coverage: Testabdeckung, Abdeckung; error: Fehler; exception: Ausnahme; database: Datenbank;
      database access: Datenbankzugriff; data: Daten; table: Tabelle; table name: Tabellenname; column: Spalte;
      query: Abfrage; migration: Migration; primary key: Primärschlüssel; foreign key: Fremdschlüssel; access: Zugriff;
      request: Anfrage; call: Aufruf; endpoint: Endpunkt; port: Port; attempt: Versuch; network: Netzwerk;
      password: Passwort, Passwörter; secret: Geheimnis, Zugangsdaten; security: Sicherheit; input: Eingabe;
      date: Datum; timestamp: Zeitstempel; local time: Ortszeit; seconds: Sekunde; minutes: Minute; hours: Stunde;
      days: Tag; percent: Prozent; decimals: Nachkommastelle; money: Geldbetrag, Betrag; user: Benutzer, Nutzer;
      human: Mensch; implementation: Implementierung; system: System; rule: Regel; convention: Konvention;
      note: Hinweis; example: Beispiel`,
  },
};
