import { type Clause, inEnglish, lacksObject, spaced } from "./clause.js";
import { gerund, participle } from "./inflect.js";
import { is, isNominal, isNumber, type Mood, moodsIn, type UnspacedLanguage, type Word } from "./language.js";
import { clauseOfPhrases, type Phrase, type Predicate } from "./marked-phrases.js";
import { isActor, isDuration, isIntransitive, isQuantity, nounPhrase } from "./noun-phrase.js";
import { ACTING_ON_MENTION, HAPPENINGS, MANNERS, SELF_SUFFICIENT } from "./vocabulary/gloss-words.js";

const ENDS_CLAUSE: Mood[] = ["and", "then", "or", "nominal"];
const CONDITIONS = /^(if|when|before|after|while|unless|until|even if|because|only if|only when|only after)$/;

/** Orders Korean and Japanese, where particles follow their nouns and each clause ends with its verb. */
export function orderVerbLast(words: Word[], { marksRelatives = false }: UnspacedLanguage): string {
  return new VerbLastReader(words, marksRelatives).read();
}

/** What a verdict on not doing a thing says about doing it. */
const onOmission = (verdict: string) => (verdict.startsWith("not") ? "must" : verdict === "may" ? "needless" : "not");

const doneTo = (word: Word | undefined) => (word ? `already ${participle(word.english)}` : "");

class VerbLastReader {
  private at = 0;
  private noun: Word[] = [];
  /** A relative clause that waits for the end of its noun. */
  private relative = "";
  private phrases: Phrase[] = [];
  private adverbs: string[] = [];
  private topic: Phrase | undefined;
  /** The subject of a condition, which the clauses after it act on without naming it. */
  private mentioned = "";
  private readonly clauses: Clause[] = [];
  private readonly asides: string[] = [];

  constructor(
    private readonly words: Word[],
    private readonly marksRelatives: boolean,
  ) {}

  read(): string {
    while (this.at < this.words.length) this.take(this.words[this.at++] as Word);
    if (this.noun.length + this.phrases.length + this.adverbs.length > 0) this.finish(this.nounPredicate(new Set()));
    return spaced(this.clauses.map(inEnglish).join(", "), ...this.asides);
  }

  private take(word: Word): void {
    const { role, english } = word;
    // Of a compound that is not listed, the second verb says the most.
    if (role === "verb" && !this.marksRelatives && english !== "do" && is(this.words[this.at], "verb")) return;
    if (role === "verb") this.afterVerb({ verb: this.verbFor(english), moods: this.endings() });
    else if (role === "ending") {
      this.at--;
      this.afterVerb({ verb: this.verbFor("do"), moods: this.endings() });
    } else if (role === "mood") this.verdict(word);
    else if (is(word, "adverb", "not")) this.negateNextVerb();
    else if (role === "adverb") this.adverbs.push(english);
    else if (role === "particle") this.particle(english);
    else if (role === "closer") this.fold(english, this.nounPredicate(new Set(), true));
    else if (role === "aside" && (this.noun.length === 0 || this.at === this.words.length)) this.asides.push(english);
    else if (
      role === "comma" &&
      this.noun.length > 1 &&
      this.noun.at(-1)?.role === "action" &&
      !isNominal(this.words[this.at])
    )
      this.finish(this.nounPredicate(new Set()));
    else if (role !== "comma" || this.noun.length > 0) this.noun.push(word);
  }

  /** The short Korean negation stands before its verb, and is also the word for "inside". */
  private negateNextVerb(): void {
    const verb = this.words[this.at]?.role === "verb" ? this.at : this.at + 1;
    if (this.words[verb]?.role === "verb") this.words.splice(verb + 1, 0, { role: "ending", english: "not" });
  }

  private particle(marker: string): void {
    // Japanese says "not ... but X" for "only X".
    if (marker === "only not") {
      const not = this.words.findIndex((word, at) => at >= this.at && is(word, "ending", "not"));
      if (not >= 0) this.words[not] = { role: "ending", english: "" };
    }
    if (marker === "only" || marker === "only not") this.noun.unshift({ role: "noun", english: "only" });
    else if (marker === "done") this.noun.push({ role: "noun", english: doneTo(this.noun.pop()) });
    else if (marker === "and" && is(this.words[this.at], "verb", "do")) this.closeNoun("means");
    else if (marker === "and" || marker === "or") this.noun.push({ role: "conjunction", english: marker });
    else if (marker !== "of" && marker !== "") this.closeNoun(marker);
  }

  private closeNoun(marker: string): void {
    if (this.relative) this.noun.push({ role: "aside", english: this.relative });
    const condition = CONDITIONS.test(marker) && !isDuration(this.noun);
    if (this.noun.length > 0) this.phrases.push({ marker, words: this.noun, condition });
    this.noun = [];
    this.relative = "";
  }

  private endings(moods = new Set<Mood>()): Set<Mood> {
    for (let word = this.words[this.at]; word?.role === "ending"; word = this.words[++this.at]) {
      for (const mood of ["relative", "and", "then", "or"] as const) moods.delete(mood);
      for (const mood of moodsIn(word.english)) moods.add(mood);
    }
    return moods;
  }

  /** "Do" takes its meaning from the noun before it. */
  private verbFor(verb: string): string {
    if (is(this.noun[0], "noun", "only") && isActor(nounPhrase(this.noun))) this.closeNoun("subject");
    if (verb !== "do" && verb !== "become" && verb !== "can") return verb;
    if (verb !== "do") this.words.splice(this.at, 0, { role: "ending", english: verb === "can" ? "may" : "passive" });
    if (isNominal(this.noun.at(-1)) && !isQuantity(this.noun)) return this.popAction();
    const last = this.phrases.at(-1);
    if (last && /^(means|only with|place)$/.test(last.marker)) {
      const named = this.phrases.findLast(({ marker }) => marker === "topic" || marker === "object");
      if (named?.words.at(-1)?.role === "action" && last.marker !== "place") return named.words.pop()?.english ?? verb;
      if (named) named.marker = "topic";
      if (last.marker === "only with") last.words.unshift({ role: "noun", english: "only" });
      last.marker = "object";
      return named && isNumber(last.words.find(({ role }) => role !== "noun")) ? "be" : "use";
    }
    return this.actionOf(this.phrases.findLast(({ marker }) => /^(topic|object)$/.test(marker))) ?? "do";
  }

  /** Takes the last noun as the verb. A noun of manner before it, as in "automatic save", is its adverb. */
  private popAction(noun = this.noun): string {
    const verb = noun.pop()?.english ?? "";
    if (verb === "generated") return "generate";
    const manner = MANNERS.get(noun.at(-1)?.english ?? "");
    if (manner) {
      noun.pop();
      this.adverbs.push(manner);
    }
    return verb;
  }

  /** A number just before the verb counts an earlier noun, or says how long or how often. */
  private placeQuantity(verb: string): void {
    if (!verb || isIntransitive(verb) || !isQuantity(this.noun)) return;
    const counted = this.phrases.findLast(({ marker }) => marker === "object" || marker === "topic");
    if (!counted) return;
    if (isDuration(this.noun)) this.closeNoun("for");
    else if (this.noun.some((word) => is(word, "counter", "times"))) this.closeNoun("");
    else if (!this.noun.some(({ role }) => role === "counter")) {
      counted.words = [{ role: "noun", english: nounPhrase(this.noun.splice(0)) }, ...counted.words];
      counted.marker = "object";
    }
  }

  private actionOf(phrase: Phrase | undefined): string | undefined {
    if (phrase?.words.at(-1)?.role !== "action" || phrase.words.some(isNumber)) return undefined;
    phrase.marker = "object";
    return this.popAction(phrase.words);
  }

  /** Notes and headings end in a noun: "pnpm use", "main-to direct push". */
  private nounPredicate(moods: Set<Mood>, anyAction = false): Predicate {
    const last = this.noun.at(-1);
    const governs =
      anyAction || /^(use|standardize)$/.test(last?.english ?? "") || this.phrases.length + this.adverbs.length > 0;
    const acts = last?.role === "action" && governs && (anyAction || this.noun.length + this.phrases.length > 1);
    return { verb: acts ? this.popAction() : "", moods };
  }

  /** "Forbidden", "required" and their like judge what stands before them. */
  private verdict({ english }: Word): void {
    const moods = new Set(moodsIn(english));
    // "Make it required".
    if (this.words[this.at]?.role === "particle" && is(this.words[this.at + 1], "verb", "do")) this.at++;
    if (/^(do|become|be)$/.test(this.words[this.at]?.english ?? "")) this.at++;
    if (this.words[this.at]?.english === "of") this.at++;
    const inflection = this.endings();
    if (inflection.has("not")) {
      const opposite = moods.has("not") ? "may" : moods.has("must") ? "needless" : "not";
      moods.clear();
      moods.add(opposite);
    }
    for (const mood of inflection) if (mood === "past" || mood === "relative" || mood === "and") moods.add(mood);
    if (this.noun.length > 0) this.closeNoun("object");
    const judged = this.phrases.findLast(({ marker }) => /^(topic|object|subject)$/.test(marker));
    if (judged) judged.marker = "object";
    // "A commit that has no signature" is no ban.
    const lacks = english === "not" && isNominal(this.words[this.at]);
    const needsSay = english === "must" && /^(approve|review|check)$/.test(judged?.words.at(-1)?.english ?? "");
    const verb =
      (needsSay && this.phrases.length > 1 && !moods.has("needless") ? "need" : this.actionOf(judged)) ??
      (lacks ? "exist" : undefined) ??
      (judged ? (english === "must" && !moods.has("needless") ? "need" : "use") : "");
    if (verb === "need") moods.delete("must");
    this.afterVerb({ verb, moods });
  }

  private afterVerb(predicate: Predicate): void {
    const { moods } = predicate;
    const next = this.words[this.at];
    if (predicate.verb === "ask for approval" && isQuantity(this.noun)) {
      this.noun.push({ role: "noun", english: "approval" });
      predicate.verb = "need";
    }
    this.placeQuantity(predicate.verb);
    if (moods.has("nominal") && !next) moods.add("order");
    const last = this.phrases.at(-1);
    const describes = this.marksRelatives ? moods.has("relative") : !ENDS_CLAUSE.some((mood) => moods.has(mood));
    const goesOn = isNominal(next) && !describes && [...moods].every((mood) => mood === "then");
    if (next?.role === "closer") {
      this.at++;
      this.fold(next.english, predicate);
    } else if (next?.role === "mood" || (moods.has("nominal") && next?.role === "particle")) this.asNoun(predicate);
    else if (goesOn && predicate.verb === "use" && last?.marker === "object") last.marker = "with";
    else if (moods.has("then") && this.endsInBan()) this.fold(moods.delete("not") ? "without" : "by", predicate);
    else if (isNominal(next) && describes) this.describeNoun(predicate);
    else this.finish(predicate);
  }

  /** In "copy it and not use it", with no comma, the ban is on doing both. */
  private endsInBan(): boolean {
    const rest = this.words.slice(this.at, this.at + 5);
    const ban = rest.findIndex(({ role, english }) => role === "ending" && english === "not");
    return ban >= 0 && ban <= 2 && !rest.slice(0, ban).some(({ role }) => role === "comma");
  }

  private asNoun({ verb, moods }: Predicate): void {
    const judged = this.words.slice(this.at, this.at + 3).some(({ role }) => role === "mood");
    if (!judged) {
      const clause = this.clauseOf({ verb: "", moods: new Set() }, this.ownPhrases());
      const english = spaced(moods.has("not") && "not", gerund(verb), inEnglish(clause));
      this.noun = [{ role: "noun", english }];
      return;
    }
    if (this.noun.length > 0) this.closeNoun("object");
    this.noun = [{ role: "action", english: verb }];
    while (this.words[this.at]?.role === "particle") this.at++;
    const verdict = this.words.findIndex(({ role }, at) => at >= this.at && role === "mood");
    if (moods.has("not"))
      this.words[verdict] = { role: "mood", english: onOmission(this.words[verdict]?.english ?? "") };
  }

  /** A verb before a noun describes it, and takes the phrase just before it along. */
  private describeNoun({ verb, moods }: Predicate): void {
    const last = this.phrases.at(-1);
    const own = last && last.marker !== "topic" && !last.condition ? this.phrases.splice(-1) : [];
    const adverbs = this.adverbs.filter((adverb) => adverb !== "always");
    this.adverbs = this.adverbs.filter((adverb) => adverb === "always");
    const [thing = []] = own.map(({ words }) => words);
    const owned = thing.length > 0 ? thing : this.noun;
    if (owned.length > 0 && /^(lack|exist)$/.test(verb)) {
      this.relative = `${verb === "lack" || moods.has("not") ? "without" : "with"} ${nounPhrase(owned.splice(0))}`;
    } else if (thing.length === 0) {
      // The Korean for "done" is also "one".
      if (verb === "do") return;
      const quality = verb.startsWith("be ") ? verb.slice(3) : participle(verb);
      this.noun.push({ role: "noun", english: spaced(...adverbs, `${moods.has("not") ? "un" : ""}${quality}`) });
    } else {
      const clause = this.clauseOf({ verb, moods }, own);
      if (!clause.subject && !clause.object && !isIntransitive(verb)) moods.add("passive");
      this.relative = inEnglish({ ...clause, adverbs, lead: "that" });
    }
  }

  /** The phrases of a dependent clause: the topic and earlier conditions belong to the main one. */
  private ownPhrases(): Phrase[] {
    return this.phrases.splice(
      this.phrases.findLastIndex((phrase) => phrase.marker === "topic" || phrase.condition) + 1,
    );
  }

  private fold(lead: string, predicate: Predicate): void {
    // After a noun, "just by" is "only with".
    if (lead === "by" && !predicate.verb) {
      this.closeNoun("only with");
      return;
    }
    if (lead === "but") {
      this.finish(predicate);
      return;
    }
    if (/^(when|if)$/.test(lead) && is(this.words[this.at], "particle", "except")) {
      this.at++;
      this.fold("unless", predicate);
      return;
    }
    if (!predicate.verb && (!CONDITIONS.test(lead) || isDuration(this.noun))) {
      this.closeNoun(lead === "to" || lead === "while" ? "for" : lead);
      return;
    }
    if (HAPPENINGS.has(predicate.verb)) this.closeNoun("subject");
    const isBare = !predicate.verb && this.noun.length > 0 && this.phrases.at(-1)?.marker !== "subject";
    const clause = this.clauseOf(predicate, isBare ? [] : this.ownPhrases());
    const adverbs = this.adverbs.filter((adverb) => adverb !== "always");
    this.adverbs = this.adverbs.filter((adverb) => adverb === "always");
    const words: Word[] = [{ role: "noun", english: inEnglish({ ...clause, adverbs, lead }) }];
    const isAboutThing = /^(if|when)$/.test(lead) && clause.subject !== "" && !isActor(clause.subject);
    if (isAboutThing && /^(fail|change|exist|occur)$/.test(clause.verb)) this.mentioned = clause.subject;
    this.phrases.push({ marker: "", words, condition: CONDITIONS.test(lead) || lead === "to" });
  }

  private finish(predicate: Predicate, lead?: string): void {
    const phrases = this.phrases.splice(0);
    const topic = phrases.find(({ marker }) => marker === "topic");
    const hasObject = this.noun.length > 0 || phrases.some(({ marker }) => marker === "object");
    if (!topic && this.topic && predicate.verb) phrases.unshift(...this.carried(this.topic, predicate.verb, hasObject));
    this.topic = topic ?? this.topic;
    const previous = this.clauses.at(-1);
    if (predicate.moods.has("not") && previous?.moods.has("or")) previous.moods.add("not");
    const clause = { ...this.clauseOf(predicate, phrases), adverbs: this.adverbs.splice(0), lead };
    if (lacksObject(clause) && ACTING_ON_MENTION.has(clause.verb)) clause.object = this.mentioned;
    this.clauses.push(clause);
  }

  /** The topic holds for later clauses too, in the part that it played in the first. */
  private carried(topic: Phrase, verb: string, hasObject: boolean): Phrase[] {
    const text = nounPhrase(topic.words);
    if (this.clauses.some(({ subject }) => subject === text)) return [topic];
    const wasObject = this.clauses.some(({ object }) => object === text);
    if (hasObject) return wasObject ? [] : [{ ...topic, marker: "for" }];
    return SELF_SUFFICIENT.has(verb) || (wasObject && isIntransitive(verb)) ? [] : [topic];
  }

  private clauseOf(predicate: Predicate, phrases: Phrase[]): Clause {
    const kept = this.phrases;
    this.phrases = phrases;
    this.closeNoun("object");
    this.phrases = kept;
    return clauseOfPhrases(predicate, phrases);
  }
}
