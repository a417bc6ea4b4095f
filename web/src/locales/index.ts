/**
 * The page's words. A catalogue is a flat JSON file of templates, one for each language, in the `locales` folder of
 * each part of the page. A game's and the replay's are fetched when needed, and all the others together.
 * A template's placeholders take three forms:
 *
 *     {coins}             the value, or a list of values
 *     {tile:asara.tile}   through the format of that name if there is one, else the message `asara.tile.<value>`
 *     {n|tower|towers}    the first word if the value is 1, else the second
 */

export const LANGUAGES = { en: "English", "zh-Hant": "繁體中文", ja: "日本語" };
export type Language = keyof typeof LANGUAGES;
type Catalogue = Record<string, string>;
export type Params = Record<string, unknown>;
export type Formats = Record<string, (value: string) => string>;

/** A sentence from the engine or the server: a stable code and its parameters, beside the English text. */
export interface Message {
  code: string;
  params: Params;
  text: string;
  /** In a log entry, whom it is about. */
  seat?: number | null;
}

const PLACEHOLDER = /\{(\w+)(?::([\w.]+)|\|([^|}]*)\|([^}]*))?\}/g;
const catalogues = import.meta.glob<Catalogue>(["/src/games/**/locales/*.json", "/src/replay/locales/*.json"], {
  import: "default",
});
const common = import.meta.glob<Catalogue[]>("./{en,zh-Hant,ja}.ts", { import: "default" });
const folders = new Set<string>();
const templates = new Map<string, string>();
const formats: Formats = {};
let current: Language = "en";

export const language = () => current;

/** The first of the browser's languages that the page speaks. */
export function browserLanguage(): Language {
  const spoken: Record<string, Language> = { en: "en", zh: "zh-Hant", ja: "ja" };
  return navigator.languages.map((tag) => spoken[tag.toLowerCase().replace(/-.*/, "")]).find(Boolean) ?? "en";
}

export async function setLanguage(chosen: Language): Promise<void> {
  const loaded = await Promise.all([
    common[`./${chosen}.ts`]?.() ?? [],
    ...[...folders].map((folder) => read(folder, chosen)),
  ]);
  current = chosen;
  document.documentElement.lang = chosen;
  templates.clear();
  loaded.flat().forEach(learn);
}

/** Load the catalogue in `/src/<folder>/locales`, now and whenever the language changes. */
export async function loadCatalogue(folder: string): Promise<void> {
  folders.add(`/src/${folder}`);
  const wanted = current;
  const catalogue = await read(`/src/${folder}`, wanted);
  if (wanted === current) learn(catalogue);
}

export function addFormats(added: Formats): void {
  Object.assign(formats, added);
}

/** The last words of the keys that read `<prefix>.<word>`. */
export function keysUnder(prefix: string): string[] {
  const rests = [...templates.keys()].flatMap((key) =>
    key.startsWith(`${prefix}.`) ? key.slice(prefix.length + 1) : [],
  );
  return rests.filter((rest) => !rest.includes("."));
}

/** A message in the reader's language. A missing one is an error on the console, which fails any browser test. */
export function t(key: string, params: Params = {}): string {
  const template = templates.get(key);
  if (template === undefined) console.error(`No message ${key} in ${current}`);
  return fill(template ?? key, params, formats);
}

/**
 * Translate the engine's or the server's sentence. `{seat:player}` is a seat's name, and `{who}` the name of whom a
 * log entry is about. English may leave a code out, and then shows the sentence as it came.
 */
export function say(message: Message, names: string[] = []): string {
  const template = templates.get(message.code);
  if (template === undefined) return message.text;
  const player = (seat: string) => names[Number(seat)] ?? seat;
  return fill(template, { who: names[message.seat ?? -1], ...message.params }, { ...formats, player });
}

export const listOf = (items: string[]) => new Intl.ListFormat(current).format(items);

function fill(template: string, params: Params, known: Formats): string {
  return template.replace(PLACEHOLDER, (_, name: string, format?: string, one?: string, many = "") => {
    const value = params[name] ?? "";
    if (one !== undefined) return value === 1 ? one : many;
    const words = [value].flat().map(String);
    return listOf(format ? counted(words.map((word) => known[format]?.(word) ?? t(`${format}.${word}`))) : words);
  });
}

/** Equal words are written once, with how many there are. */
function counted(words: string[]): string[] {
  return [...new Set(words)].map((word) => {
    const count = words.filter((other) => other === word).length;
    return count > 1 ? `${word}\u00a0×${count}` : word;
  });
}

async function read(folder: string, wanted: Language): Promise<Catalogue> {
  return (await catalogues[`${folder}/locales/${wanted}.json`]?.()) ?? {};
}

function learn(catalogue: Catalogue): void {
  for (const [key, template] of Object.entries(catalogue)) templates.set(key, template);
}
