import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { gameInfo } from "../api/catalogue";
import { api, inWords, Refused } from "../api/client";
import { NO_LOG } from "../api/live";
import type { ReplayAnswer, TableAnswer, TableResult } from "../api.gen";
import type { GameModule } from "../games/types";
import { t } from "../locales";
import { Select } from "../shell/fields";
import { Missing, Page, type Tool, Unloaded } from "../shell/Page";
import { Sheet } from "../shell/Sheet";
import { media, useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { Stage } from "../table/Stage";
import { useActions } from "./Actions";
import { AdviceSlot } from "./Advice";
import { ReplayContext } from "./context";
import { Graph } from "./Graph";
import { Notes } from "./Notes";
import { Progress } from "./Progress";
import { Retry } from "./Retry";
import { type Place, Reel, type Viewpoint } from "./reel";
import { Transport } from "./Transport";
import { useReview } from "./useReview";
import { Watching } from "./Watching";
import { loadCoached, namesIn } from "./words";
import "./replay.css";

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY = 300;

const roomBeside = media("(width >= 1400px) and (height >= 700px)");

async function load(id: string) {
  const outline = await api.get<ReplayAnswer>(`/replays/${id}`);
  const [game, { simultaneous }, table] = await Promise.all([
    loadCoached(outline.game),
    gameInfo(outline.game),
    outline.is_upload ? null : api.get<TableAnswer>(`/tables/${id}?${NO_LOG}`),
  ]);
  return { game, result: table?.result ?? null, reel: new Reel(outline, simultaneous, placeInAddress(outline)) };
}

/** By default the start, as the visitor saw it, or with everything revealed if they did not play. */
function placeInAddress({ names, seats }: ReplayAnswer): Place {
  const query = new URLSearchParams(location.search);
  const asked = query.get("seat") ?? String(seats[0]);
  const viewpoint = [...names.keys()].find((seat) => String(seat) === asked) ?? "all";
  return { at: Number(query.get("at")) || 0, viewpoint };
}

export function ReplayPage({ id }: { id: string }) {
  const { value, ...loading } = useLoad(() => load(id), [id]);
  if (loading.error instanceof Refused) return <Missing text={inWords(loading.error)} />;
  return value ? (
    <Replay {...value} />
  ) : (
    <Page>
      <Unloaded {...loading} />
    </Page>
  );
}

function Replay({ game, reel, result }: { game: GameModule; reel: Reel; result: TableResult | null }) {
  const { at, viewpoint, mode, shown, error } = useStore(reel);
  const beside = useStore(roomBeside);
  const [reading, setReading] = useState(false);
  const { tools, dialog } = useActions(reel);
  const [adviceSlot, setAdviceSlot] = useState<HTMLElement | null>(null);
  const coach = useReview(reel.path);
  const [focus, setFocus] = useState(reel.outline.seats[0] ?? 0);
  useLayoutEffect(() => void (viewpoint !== "all" && setFocus(viewpoint)), [viewpoint]);
  useEffect(() => {
    const note = () => history.replaceState(null, "", `${reel.path}?at=${at}&seat=${viewpoint}`);
    const timer = setTimeout(() => location.pathname === reel.path && note(), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [reel, at, viewpoint]);

  const trouble = <Unloaded error={error} reload={() => reel.go({})} />;
  if (!shown) return <Page>{trouble}</Page>;
  const [title, names] = [t(`${reel.outline.game}.title`), namesIn(reel.outline)];
  const viewpoints: [Viewpoint, string][] = [
    ["all", t("replay.revealed")],
    ...names.map((name, seat): [Viewpoint, string] => [seat, t("replay.view_of", { name })]),
  ];
  const review: Tool = {
    icon: "review",
    label: t("replay.tab.review"),
    action: "notes",
    onClick: () => setReading(true),
  };
  const notes = (
    <>
      <div class="replay-overview">
        <Select
          bare
          label={t("replay.viewpoint")}
          value={viewpoint}
          options={viewpoints}
          onChange={(chosen) => reel.go({ viewpoint: chosen })}
        />
        <Graph />
        <Progress {...coach} />
      </div>
      <Notes />
    </>
  );
  const showBoard = () => setReading(false);
  return (
    <ReplayContext.Provider
      value={{ reel, shown, game, names, result, focus, review: coach.value?.review ?? null, showBoard, setFocus }}
    >
      <Stage
        title={`${t("replay.title")} · ${title}`}
        heading={title}
        tools={beside ? tools : [review, ...tools]}
        strip={
          error ? (
            trouble
          ) : (
            <>
              <Transport />
              {!beside && !reading && <Graph />}
              <div ref={setAdviceSlot} class="advice-slot" />
            </>
          )
        }
        aside={beside && <div class="stage-aside replay-side">{notes}</div>}
      >
        <AdviceSlot.Provider value={adviceSlot}>
          {mode === "retry" && reel.arrived ? <Retry key={at} /> : <Watching />}
        </AdviceSlot.Provider>
        {reading && !beside && (
          <Sheet title={t("replay.notes")} onClose={showBoard}>
            {notes}
          </Sheet>
        )}
        {dialog}
      </Stage>
    </ReplayContext.Provider>
  );
}
