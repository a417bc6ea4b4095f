import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { gameInfo } from "../api/catalogue";
import { inWords } from "../api/client";
import { LiveTable } from "../api/live";
import { loadGame } from "../games";
import { WaitingRoom } from "../lobby/WaitingRoom";
import { t } from "../locales";
import { callPlayer } from "../shell/alerts";
import { Missing, Page, Unloaded } from "../shell/Page";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { TableContext } from "./context";
import { useFrames } from "./frames";
import { Playing } from "./Playing";
import { DamagedTable } from "./results/Dropping";
import { namesOf } from "./seats";
import "./table.css";

/** A table, from its waiting room to its result. */
export function TablePage({ id, spectate }: { id: string; spectate: boolean }) {
  const table = useMemo(() => new LiveTable(id, spectate), [id, spectate]);
  const { answer, link, presence, refusal } = useStore(table);
  const { frame, ...pacing } = useFrames(table);
  useLayoutEffect(() => {
    table.connect();
    return () => table.close();
  }, [table]);

  const name = answer?.game;
  const { value: loaded, ...loading } = useLoad(
    async () => name && Promise.all([loadGame(name), gameInfo(name)]),
    [name],
  );

  const waited = useRef(false);
  useLayoutEffect(() => {
    if (waited.current && answer?.status === "playing") callPlayer(t("room.started"), "Serai");
    waited.current = answer?.status === "waiting";
  }, [answer?.status]);

  if (refusal?.why.code === "server.damaged") return <DamagedTable id={id} cause={inWords(refusal)} />;
  if (link === "refused") {
    const title = refusal?.why.code === "server.unknown_token" ? t("signed_out") : undefined;
    return <Missing title={title} text={refusal ? inWords(refusal) : undefined} />;
  }
  const offline = link === "lost" && (
    <p class="offline" role="alert">
      {refusal ? inWords(refusal) : t("offline")}
    </p>
  );
  if (!answer || !loaded) {
    return (
      <Page>
        <Unloaded {...loading} />
        {offline}
      </Page>
    );
  }
  const [game, info] = loaded;
  const screen = spectate || (answer.is_host && answer.seats.length === 0);
  return (
    <TableContext.Provider
      value={{ table, answer, presence, live: link === "live", names: namesOf(answer.players), screen }}
    >
      <div data-link={link}>
        {frame ? <Playing game={game} frame={frame} {...pacing} /> : <WaitingRoom info={info} />}
        {offline}
      </div>
    </TableContext.Provider>
  );
}
