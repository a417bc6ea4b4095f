/** How far this browser has got in each table's log and chat. */

import { remembered, useStore } from "../shell/store";

const MOST_KEPT = 300;

const marks = remembered<Record<string, number>>("serai.marks", {});

const markOf = (key: string) => marks.value[key];

export const useMark = (key: string) => useStore(marks)[key];

export function setMark(key: string, value: number | undefined): void {
  if (markOf(key) === value) return;
  const others = Object.entries(marks.value).filter(([other]) => other !== key);
  marks.set({ ...Object.fromEntries(others.slice(-MOST_KEPT)), ...(value !== undefined && { [key]: value }) });
}
