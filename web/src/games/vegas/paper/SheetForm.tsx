import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../../api/client";
import type { SheetReading } from "../../../api.gen";
import { say, t } from "../../../locales";
import { Segments } from "../../../shell/fields";
import { Icon } from "../../../shell/Icon";
import type { Edition } from "../shapes";
import { described, type Entry } from "./entries";
import { Keypad } from "./Keypad";
import { JunctionTargets, LotTargets, PadCity, type SheetProps, SkylineTargets } from "./PadCity";
import { Tracks } from "./Tracks";

const PARTS = ["numbers", "skyline", "limo", "tracks"] as const;
type Part = (typeof PARTS)[number];

/** The part of the form in which each of a score file's keys is entered. All others are among the tracks. */
const PART_OF: Record<string, Part> = { streets: "numbers", large_hotels: "skyline", golf: "skyline", limo: "limo" };
const PAUSE = 300;

/** What the engine makes of an entry, whenever the taps pause. With no answer, mistakes show when it is scored. */
function useDraft(entry: Entry, edition: Edition): SheetReading | undefined {
  const [draft, setDraft] = useState<SheetReading>();
  const sheet = described({ ...entry, name: "" }, edition);
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      const answer = await api.post<SheetReading>("/paper/sheet", { sheet, edition }).catch(() => undefined);
      if (wanted) setDraft(answer);
    };
    const timer = setTimeout(ask, PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify([sheet, edition])]);
  return draft;
}

/** One player's sheet, tapped in part by part. */
export function SheetForm(given: SheetProps) {
  const { entry, edition, onChange } = given;
  const [part, setPart] = useState<Part>("numbers");
  const [lot, setLot] = useState("A1");
  const form = useRef<HTMLDivElement>(null);
  const draft = useDraft(entry, edition);
  const props = { ...given, read: draft?.sheet };
  const mistakesIn = (wanted: Part) =>
    draft?.mistakes.filter(({ place }) => (PART_OF[place[0] ?? ""] ?? "tracks") === wanted) ?? [];
  const wrongLots = mistakesIn("numbers").map(({ params }) => String(params.lot));
  const next = PARTS[PARTS.indexOf(part) + 1];
  const goTo = (chosen: Part) => {
    setPart(chosen);
    form.current?.querySelectorAll<HTMLElement>(".segments input")[PARTS.indexOf(chosen)]?.focus();
    form.current?.scrollIntoView({ block: "start" });
  };
  return (
    <div ref={form} class="stack pad-sheet" data-part={part}>
      <Segments
        bare
        label={t("paper.part")}
        value={part}
        options={PARTS.map((each) => [each, t(`paper.part.${each}`)])}
        onChange={setPart}
      />
      <div class="pad-part">
        {part !== "tracks" && (
          <div class="vegas-art pad-city">
            <PadCity {...props}>
              {part === "numbers" && <LotTargets {...props} chosen={lot} wrong={wrongLots} onChoose={setLot} />}
              {part === "skyline" && <SkylineTargets {...props} />}
              {part === "limo" && <JunctionTargets {...props} />}
            </PadCity>
          </div>
        )}
        <div class="stack">
          {part === "numbers" && <Keypad {...props} lot={lot} onChoose={setLot} />}
          <p class="muted">{t(`paper.help.${part}`)}</p>
          {part === "tracks" && <Tracks {...props} />}
          {part === "limo" && (
            <button
              type="button"
              class="button"
              aria-disabled={!entry.limo}
              data-repeat
              onClick={() => onChange({ limo: entry.limo.slice(0, -1) })}
            >
              <Icon name="back" />
              {t("paper.back_a_stretch")}
            </button>
          )}
          <div role="status">
            {mistakesIn(part).map((mistake, index) => (
              <p key={index} class="complaint" data-mistake={mistake.code}>
                {say(mistake)}
              </p>
            ))}
          </div>
          {next && (
            <button type="button" class="button" onClick={() => goTo(next)}>
              {t("paper.next_part", { part: t(`paper.part.${next}`) })}
              <Icon name="next" />
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
