/** The panorama: every player's towers on one horizon and to one scale, over a wall that bears the name. */

import { t } from "../../../locales";
import { seatColour } from "../../../table/seats";
import { Desert } from "../art/Desert";
import { Amount, Token } from "../art/Token";
import { range } from "../shapes";
import { Fact, Name, Seal } from "./bits";
import { yearScoresIn } from "./history";
import { LastMove } from "./LastMove";
import { type Lot, LotPicture, lotName, lotsOf, tallestOf } from "./Lot";
import { Prizes } from "./Prizes";
import { part } from "./parts";
import { useScene } from "./scene";
import { YearEnd } from "./YearEnd";

/** An estate grows with its towers, but keeps this share of the widest one's width for its name plate. */
const LEAST_SHARE = 0.8;

export function Skylines() {
  const scene = useScene();
  const { year, players } = scene.view.board;
  const skylines = range(players.length).map((seat) => lotsOf(seat, scene));
  const most = Math.max(1, ...skylines.map((lots) => lots.length));
  const scale = { "--tallest": tallestOf(skylines.flat()) };
  return (
    <section class="asara-panorama" style={scale} aria-label={t("asara.skylines")} data-rules="towers">
      <Desert progress={(year - 0.5) / scene.view.edition.years} />
      {skylines.map((lots, seat) => (
        <Estate key={seat} seat={seat} lots={lots} room={Math.max(lots.length, LEAST_SHARE * most)} />
      ))}
    </section>
  );
}

function Estate({ seat, lots, room }: { seat: number; lots: Lot[]; room: number }) {
  const { view, names, lastTurns, sinceMyMove, pick } = useScene();
  const mine = seat === view.seat;
  const last = lastTurns.find((turn) => turn.seat === seat);
  const scored = yearScoresIn(sinceMyMove).findLast((score) => score.seat === seat);
  const half = Math.floor(lots.length / 2);
  const lowerSide = tallestOf(lots.slice(0, half)) > tallestOf(lots.slice(lots.length - half)) ? "right" : "left";
  return (
    <div
      class={mine ? "asara-estate mine" : "asara-estate"}
      style={{ "--seat": seatColour(seat), "--lots": room }}
      data-anchor={`skyline-${seat}`}
    >
      {view.result ? <Prizes seat={seat} /> : scored && <YearEnd score={scored} />}
      <div class="asara-skyline" role="group" aria-label={t("asara.towers_of", { name: names[seat] })}>
        {lots.map((lot) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: only a short cut, as the workshop has the same towers
          <div
            key={lot.number}
            class={last?.towers.includes(lot.number) ? "asara-lot fresh" : "asara-lot"}
            role="img"
            aria-label={lotName(lot)}
            title={lotName(lot)}
            data-anchor={`tower-${seat}-${lot.number}`}
            onClick={() => mine && pick({ part: part("tower", lot.number) })}
          >
            <LotPicture lot={lot} />
          </div>
        ))}
      </div>
      {last && <LastMove turn={last} side={lowerSide} />}
      <Plate seat={seat} />
    </div>
  );
}

function Plate({ seat }: { seat: number }) {
  const { board, result } = useScene().view;
  const { prestige: track = 0, hand_size: cards = 0 } = board.players[seat] ?? {};
  const prestige = result?.scores[seat] ?? track;
  return (
    <div class="asara-plate" data-anchor={`seat-${seat}`} aria-current={board.turn?.seat === seat}>
      <b class="asara-owner">
        <Seal seat={seat} />
        <Name seat={seat} width={7} />
        <Name seat={seat} width={12} />
      </b>
      {!result && seat === board.patronage && (
        <Fact label={t("asara.holds_patronage")}>
          <Token name="patronage" />
        </Fact>
      )}
      {!result && (
        <Fact label={t("asara.hand_size", { count: cards })}>
          <Amount of="cards">{cards}</Amount>
        </Fact>
      )}
      <Fact label={t("asara.prestige", { prestige })}>
        <Amount of="prestige">{prestige}</Amount>
      </Fact>
    </div>
  );
}
