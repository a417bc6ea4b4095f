/** A table as its form describes it, and the request that opens it. */

import { api } from "../api/client";
import type { GameInfo, ListedEdition, NewSeat, NewTable, TableAnswer } from "../api.gen";
import { defaultIn, inRequest, loadEditions } from "../editions/listing";
import { loadGame } from "../games";
import { inviteBots } from "../listening/invite";
import { t } from "../locales";
import { readUpload } from "../shell/files";
import { type ClockTerms, NO_CLOCK } from "./clocks";

/** Whom the player wants to play with. `device` is pass and play, and `teacher` the guided first game. */
export type Company = "bots" | "friends" | "device" | "teacher";
export type Level = Exclude<NewSeat["kind"], "human" | "local">;
export type Options = GameInfo["presets"][string];

export interface Plan extends ClockTerms {
  company: Company;
  bots: number;
  level: Level;
  /** Each bot's own level, if they differ. */
  mix: Level[] | null;
  /** The others who share this device. */
  guests: string[];
  /** The ids of users' bots that are to sit too. */
  invited: string[];
  options: Options;
  random_order: boolean;
  listed: boolean;
  /** False if this device is only the room's screen. */
  sit: boolean;
  practice: boolean;
  hints: boolean;
  /** Null until the club's default is known. */
  edition: ListedEdition | null;
  /** If there is one, it stands in for the `edition`. */
  file: File | null;
}

const MOST_AT_ONE_DEVICE = 6;

export const defaultOptions = ({ options }: GameInfo): Options =>
  Object.fromEntries(Object.entries(options).map(([name, [first = false]]) => [name, first]));

export const guestName = (index: number) => t("new.guest", { number: index + 2 });

export const mostAtOneDevice = (info: GameInfo) => Math.min(info.max_players, MOST_AT_ONE_DEVICE);

export function firstPlan(info: GameInfo, company: Company, level: Level): Plan {
  return {
    company,
    bots: company === "bots" ? 2 : 0,
    level,
    mix: null,
    guests: [""],
    invited: [],
    options: defaultOptions(info),
    ...NO_CLOCK,
    random_order: company === "friends",
    listed: false,
    sit: true,
    practice: false,
    hints: false,
    edition: null,
    file: null,
  };
}

const peopleIn = ({ company, guests }: Plan) => (company === "device" ? 1 + guests.length : 1);

export const mostInvited = (info: GameInfo, plan: Plan) => mostAtOneDevice(info) - peopleIn(plan);

/** How many built-in bots may sit with the plan's people and invited bots. */
export function botCounts(info: GameInfo, plan: Plan): number[] {
  const people = peopleIn(plan) + plan.invited.length;
  const counts = Array.from({ length: mostAtOneDevice(info) - people + 1 }, (_, count) => count);
  return counts.filter((count) => people + count >= info.min_players);
}

export const levelsOf = ({ bots, level, mix }: Plan): Level[] =>
  Array.from({ length: bots }, (_, index) => mix?.[index] ?? level);

export async function openTable(info: GameInfo, plan: Plan, passphrase: string): Promise<TableAnswer> {
  const request = plan.company === "teacher" ? await lessonRequest(info) : await gameRequest(info, plan);
  const table = await api.post<TableAnswer>("/tables", { ...request, passphrase: passphrase || null });
  await inviteBots(table.id, plan.invited);
  return table;
}

async function gameRequest(info: GameInfo, plan: Plan): Promise<NewTable> {
  const { company, bots, level, mix, guests, invited, edition, file, listed, sit, ...common } = plan;
  const request = { ...common, game: info.name, ...(await editionRequest(info, plan)) };
  if (company === "friends")
    return { ...request, listed, sit, start: "host", seats: Array(info.max_players).fill("human") };
  const names = company === "device" ? guests.map((name, index) => name.trim() || guestName(index)) : [];
  return {
    ...request,
    names: [null, ...names],
    seats: ["human", ...names.map(() => "local" as const), ...invited.map(() => "human" as const), ...levelsOf(plan)],
  };
}

async function editionRequest({ name }: GameInfo, { edition, file }: Plan): Promise<Partial<NewTable>> {
  if (file) return { edition_file: await readUpload(file) };
  const chosen = edition ?? defaultIn(await loadEditions(name));
  return { edition: chosen && inRequest(chosen) };
}

/** The page plays the other seats while the lesson lasts, so they are the learner's own. */
async function lessonRequest(info: GameInfo): Promise<NewTable> {
  const { record } = (await loadGame(info.name)).tutorial;
  const others = Array(record.players - 1);
  return {
    record,
    practice: true,
    hints: true,
    lesson: 0,
    seats: ["human", ...others.fill("local")],
    names: [null, ...others.fill(t("lesson.partner"))],
  };
}
