/** The rivals at a glance: each one's score, last move and races with the player. */

import { useRef } from "preact/hooks";
import { t } from "../../../locales";
import { Token } from "../art/Glyph";
import { Thumbnail } from "../city/Thumbnail";
import type { Opened } from "../Overlays";
import { writtenLots } from "../play/latest";
import { figure } from "../shapes";
import { ranked, type Sheet, shortened } from "../sheet";
import { useSize } from "../useSize";
import { LastTurn, Name, Ready } from "./captions";
import { type Race, racesBetween } from "./races";
import "./rivals.css";

const LEAST_TAB_WIDTH = 84;
const MOST_DOTS = 4;
const ALL_WIDTH = 44;
/** In ems: a bold letter's width, and what a tab needs besides the name. */
const LETTER = 0.594;
const BESIDE_NAME = 3;

interface Props {
  own: Sheet;
  sheets: Sheet[];
  open(opened: Opened): void;
}

/** A tab for each rival. Where not all fit, the leaders have tabs, and a button opens everyone's. */
export function Rivals({ own, sheets, open }: Props) {
  const row = useRef<HTMLElement>(null);
  const { width = 0, em = 1 } = useSize(row) ?? {};
  const allFit = (sheets.length - 1) * LEAST_TAB_WIDTH <= width;
  const room = allFit ? width : width - ALL_WIDTH;
  const tabs = allFit ? sheets.length - 1 : Math.max(1, Math.floor(room / LEAST_TAB_WIDTH));
  const named = shortened(sheets, Math.floor((room / tabs / em - BESIDE_NAME) / LETTER));
  const order = ranked(named);
  const shown = (allFit ? named : order).filter(({ seat }) => seat !== own.seat).slice(0, tabs);
  const rank = order.find(({ seat }) => seat === own.seat)?.rank;
  return (
    <nav ref={row} class="rivals" aria-label={t("vegas.ui.sheets")}>
      {shown.map((rival) => (
        <RivalTab key={rival.seat} {...rival} rank={undefined} own={own} open={open} />
      ))}
      {!allFit && (
        <button type="button" class="everyone" data-sheet="all" onClick={() => open("all")}>
          <b>{t("vegas.ui.all")}</b>{" "}
          <small title={t("vegas.ui.your_rank", { rank, players: sheets.length })}>
            {rank}/{sheets.length}
          </small>
        </button>
      )}
    </nav>
  );
}

export function RivalTab({ own, open, rank, ...rival }: Sheet & Pick<Props, "open"> & { own?: Sheet; rank?: number }) {
  const races = own && own.seat !== rival.seat ? racesBetween(own, rival) : [];
  return (
    <button type="button" class="rival" data-sheet={rival.seat} onClick={() => open(rival.seat)}>
      <span class="rival-face">
        <Thumbnail sheet={rival.sheet} latest={writtenLots(rival.latest)} />
        <span class="caption">
          {rank && <small class="rank">{rank}</small>}
          <Name {...rival} />
          <b class="score">{figure(rival.standing.total)}</b>
        </span>
        <span class="doings">
          <LastTurn {...rival} />
          <Ready {...rival} />
        </span>
        <span class="races">
          {races.map((race) => {
            const label = inWords(race, rival);
            return (
              <span key={race.prize} role="img" aria-label={label} title={label} data-ahead={race.theirs > race.mine}>
                <Token name={race.sign} bare />
                {race.place && <b>{race.place}</b>}
                <Headway {...race} />
              </span>
            );
          })}
        </span>
      </span>
    </button>
  );
}

/** How far the rival has got: as dots if they are few, so that the figure is not read with the avenue's. */
function Headway({ theirs, need }: Race) {
  if (!need || need > MOST_DOTS) return <small>{need ? `${theirs}/${need}` : theirs}</small>;
  return (
    <span class="dots">
      {Array.from({ length: need }, (_, step) => (
        <i key={step} data-done={step < theirs} />
      ))}
    </span>
  );
}

/** The races with one rival, in words. */
export function RaceList({ own, rival }: { own: Sheet; rival: Sheet }) {
  const races = racesBetween(own, rival);
  if (races.length === 0) return null;
  return (
    <ul class="race-list plain-list" aria-label={t("vegas.race.title")}>
      {races.map((race) => (
        <li key={race.prize}>
          <Token name={race.sign} /> {inWords(race, rival)}
        </li>
      ))}
    </ul>
  );
}

const inWords = (race: Race, { position, seat }: Sheet) =>
  t(race.need ? "vegas.race.to_need" : "vegas.race.to_most", { ...race, name: position.names[seat] });
