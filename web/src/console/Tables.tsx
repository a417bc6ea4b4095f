import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { ClubResult, ClubTable } from "../api.gen";
import { loadGames } from "../games";
import { listOf, t } from "../locales";
import { GraveButton } from "../shell/actions";
import { Select } from "../shell/fields";
import { Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import { Marks, momentOf, SearchList } from "./parts";

const STATUSES = ["", "waiting", "playing", "over"];
const MOST_NAMED = 6;

function fewOf(names: string[]): string {
  if (names.length <= MOST_NAMED) return listOf(names);
  return listOf([...names.slice(0, MOST_NAMED), t("console.more", { count: names.length - MOST_NAMED })]);
}

export function Tables() {
  const games = useLoad(loadGames);
  const [status, setStatus] = useState("");
  if (!games.value) return <Unloaded {...games} />;
  const options = STATUSES.map((each): [string, string] => [each, t(each ? `status.${each}` : "console.all")]);
  return (
    <SearchList<ClubTable>
      name="tables"
      filter={status ? { status } : {}}
      tools={<Select label={t("console.status")} value={status} options={options} onChange={setStatus} />}
      row={(table, reload) => <TableRow table={table} onChange={reload} />}
    />
  );
}

function EarlyEnd({ ending }: Pick<ClubTable, "ending">) {
  return ending && ending !== "played_out" ? <span class="badge">{t(`results.ending.${ending}`)}</span> : null;
}

function TableRow({ table, onChange }: { table: ClubTable; onChange(): void }) {
  const { id, game, status, listed, practice } = table;
  const about = <p class="muted">{[momentOf(table.changed_at), fewOf(table.players)].filter(Boolean).join(" · ")}</p>;
  return (
    <>
      <div class="grow">
        <div class="row">
          <a href={`/tables/${id}`}>{t(game ? `${game}.title` : "damaged")}</a>
          {game && <span class="badge">{t(`status.${status}`)}</span>}
          <Marks {...{ listed, practice }} />
          <EarlyEnd ending={table.ending} />
        </div>
        {about}
      </div>
      {status === "playing" && (
        <GraveButton
          label={t("console.close")}
          question={t("console.close.question")}
          action={() => api.post(`/admin/tables/${id}/close`).then(onChange)}
        >
          {about}
        </GraveButton>
      )}
      <GraveButton
        label={t("console.delete")}
        question={t("console.delete.question")}
        action={() => api.delete(`/admin/tables/${id}`).then(onChange)}
      >
        {about}
      </GraveButton>
    </>
  );
}

export function Results() {
  const games = useLoad(loadGames);
  if (!games.value) return <Unloaded {...games} />;
  return (
    <SearchList<ClubResult> name="results" row={(each, reload) => <ResultRow result={each} onChange={reload} />} />
  );
}

function ResultRow({ result, onChange }: { result: ClubResult; onChange(): void }) {
  const scores = fewOf(result.players.map(({ name, score }) => (score === null ? name : `${name} (${score})`)));
  const about = <p class="muted">{`${momentOf(result.ended_at)} · ${scores}`}</p>;
  return (
    <>
      <div class="grow">
        <div class="row">
          <strong>{t(`${result.game}.title`)}</strong>
          <Marks rated={result.rated} practice={result.practice} />
          <EarlyEnd ending={result.ending} />
          {result.players.some(({ score }) => score === null) && <span class="badge">{t("console.sealed")}</span>}
        </div>
        {about}
      </div>
      <GraveButton
        label={t("console.void")}
        question={t("console.void.question")}
        action={() => api.delete(`/admin/results/${result.id}`).then(onChange)}
      >
        {about}
      </GraveButton>
    </>
  );
}
