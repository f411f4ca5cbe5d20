import { create } from "@bufbuild/protobuf";
import { Alphabet, type Rules, RulesSchema } from "../gen/bullscows/game/v1/rules_pb.ts";
import { t } from "../i18n/index.ts";

export const ALPHABETS = {
  digits: Alphabet.DIGITS,
  colors: Alphabet.COLORS,
  pictograms: Alphabet.PICTOGRAMS,
  words: Alphabet.WORDS,
} as const;

export type AlphabetName = keyof typeof ALPHABETS;

export const ALPHABET_NAMES = Object.keys(ALPHABETS) as AlphabetName[];

export function alphabetName(rules: Rules): AlphabetName {
  return ALPHABET_NAMES.find((name) => ALPHABETS[name] === rules.alphabet) ?? "digits";
}

/** Reads rules from a query string, in the filled-in form that the server returns. */
export function parseRules(query: URLSearchParams | string): Rules {
  const params = new URLSearchParams(query);
  const count = (name: string): number => Number(/^\d{1,5}$/.exec(params.get(name) ?? "") ?? 0);
  const name = ALPHABET_NAMES.find((known) => known === params.get("alphabet")) ?? "digits";
  return create(RulesSchema, {
    alphabet: ALPHABETS[name],
    length: Math.min(count("length") || 4, 6),
    symbolCount: name === "words" ? 0 : count("symbols") || (name === "digits" ? 10 : 6),
    allowRepeats: params.has("repeats"),
    allowLeadingZero: name === "digits" && params.has("zero"),
    language: name === "words" ? params.get("language") || "en" : "",
    maxMoves: count("limit"),
  });
}

/** The inverse of `parseRules`, added to the other parameters of `query`. */
export function withRules(query: string, rules: Rules): string {
  const fields = {
    alphabet: alphabetName(rules),
    language: rules.language,
    length: rules.length,
    symbols: rules.symbolCount,
    repeats: Number(rules.allowRepeats),
    zero: Number(rules.allowLeadingZero),
    limit: rules.maxMoves,
  };
  const params = new URLSearchParams(query);
  for (const [name, value] of Object.entries(fields)) {
    if (value) params.set(name, String(value));
    else params.delete(name);
  }
  return params.toString();
}

/** The rules as a query string. Equal rules give equal strings. */
export function rulesQuery(rules: Rules): string {
  return withRules("", rules);
}

export function distinctRules(list: Rules[]): Rules[] {
  return [...new Map(list.map((rules) => [rulesQuery(rules), rules])).values()];
}

export const CLASSIC = parseRules("");
export const COLORS = parseRules("alphabet=colors");
export const MASTERMIND = parseRules("alphabet=colors&repeats");
export const PICTOGRAMS = parseRules("alphabet=pictograms");

export function wordRules(language: string): Rules {
  return parseRules(`alphabet=words&language=${language}`);
}

/** The rules that have a leaderboard. */
export const RANKED_RULES: Rules[] = [
  CLASSIC,
  COLORS,
  MASTERMIND,
  PICTOGRAMS,
  ...["en", "ru", "bg"].map(wordRules),
];

export function rulesTitle(rules: Rules): string {
  const text = t().rules;
  const key = rulesQuery(rules);
  if (key === rulesQuery(CLASSIC)) return text.classic;
  if (key === rulesQuery(MASTERMIND)) return text.mastermind;
  return text.wordsIn[rules.language] ?? text.alphabets[alphabetName(rules)];
}

export function barsLeadingZero(rules: Rules): boolean {
  return rules.alphabet === Alphabet.DIGITS && !rules.allowLeadingZero;
}

/** What a guess has to look like. */
export function rulesOutline(rules: Rules): string {
  const text = t().rules;
  const words = rules.alphabet === Alphabet.WORDS;
  const inDigits = rules.alphabet === Alphabet.DIGITS;
  const size = words
    ? text.letters(rules.length)
    : text.size(rules.length, rules.symbolCount, inDigits);
  return `${size}, ${rules.allowRepeats ? text.withRepeats : text.noRepeats}`;
}

export function rulesDetails(rules: Rules): string {
  const text = t().rules;
  return [
    rulesOutline(rules),
    rules.allowLeadingZero && text.withZero,
    barsLeadingZero(rules) && text.noZero,
    rules.maxMoves > 0 && text.within(rules.maxMoves),
  ]
    .filter(Boolean)
    .join(", ");
}

/** The title alone where it says everything, and with the details otherwise. */
export function rulesLabel(rules: Rules): string {
  const standard = RANKED_RULES.some((ranked) => rulesQuery(ranked) === rulesQuery(rules));
  return standard ? rulesTitle(rules) : `${rulesTitle(rules)}: ${rulesDetails(rules)}`;
}
