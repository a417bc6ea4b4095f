/** The panorama: every player's towers on one horizon and to one scale, over a wall that bears the name. */

import type { AsaraSection, AsaraTower } from "../../../api.gen";
import { t } from "../../../locales";
import { seatColour } from "../../../table/seats";
import { Targets } from "../../../table/Target";
import { Desert } from "../art/Desert";
import { Amount, Token } from "../art/Token";
import { heightOf, Tower } from "../art/Tower";
import { range, readTile, sectionsOf, type TowerColour } from "../shapes";
import { sentences, towerName } from "../words";
import { Fact, Help, Seal } from "./bits";
import { part } from "./parts";
import { Choice, type Scene, useScene } from "./scene";

export function Skylines() {
  const scene = useScene();
  const { year, players } = scene.view.board;
  const { years } = scene.view.edition;
  const skylines = range(players.length).map((seat) => towersOf(seat, scene));
  const scale = {
    "--tallest": tallestOf(skylines.flat()),
    "--most": Math.max(1, ...skylines.map((towers) => towers.length)),
  };
  return (
    <section class="asara-panorama" style={scale} aria-label={t("asara.skylines")} data-rules="towers">
      <Desert progress={(year - 0.5) / years} />
      <p class="asara-year" data-anchor="year" data-rules="year">
        {t("asara.year", { year, years })}
        <Help topic="year" />
      </p>
      {skylines.map((towers, seat) => (
        <Estate key={seat} seat={seat} towers={towers} />
      ))}
    </section>
  );
}

type Drawn = AsaraTower & { pending?: boolean };

const tallestOf = (towers: AsaraTower[]) => Math.max(1, ...towers.map(({ sections }) => heightOf(sections)));

/** A seat's towers, with any step of building that is on its way. */
function towersOf(seat: number, { view, coming }: Scene): Drawn[] {
  const towers: Drawn[] = [...(view.board.players[seat]?.towers ?? [])];
  for (const { tower, tiles } of seat === view.seat ? coming : []) {
    if (!tower) continue;
    const before = towers[tower - 1] ?? { colour: readTile(tiles[0] ?? "").colour, ornaments: 0, lit: 0, sections: [] };
    const sections = sectionsOf(tiles).reduce(sketch, before.sections);
    towers[tower - 1] = { ...before, sections, height: sections.length, pending: true };
  }
  return towers;
}

function sketch(sections: AsaraSection[], added: AsaraSection): AsaraSection[] {
  if (added.lit) {
    const covered = sections.findIndex(({ kind, lit }) => kind === "window" && !lit);
    return sections.with(covered, added);
  }
  const turret = sections.findIndex(({ kind }) => kind === "turret");
  return turret < 0 ? [...sections, added] : sections.toSpliced(turret, 0, added);
}

function Estate({ seat, towers }: { seat: number; towers: Drawn[] }) {
  const { view, names } = useScene();
  const mine = seat === view.seat;
  const label = t("asara.towers_of", { name: names[seat] });
  const drawn = towers.map((tower, index) => <Lot key={index} seat={seat} number={index + 1} tower={tower} />);
  return (
    <div
      class={mine ? "asara-estate mine" : "asara-estate"}
      style={{ "--seat": seatColour(seat), "--count": towers.length, "--own-tallest": tallestOf(towers) }}
      data-anchor={`skyline-${seat}`}
    >
      {mine ? (
        <Targets as="div" class="asara-skyline" label={label}>
          {drawn}
        </Targets>
      ) : (
        <div class="asara-skyline" role="group" aria-label={label}>
          {drawn}
        </div>
      )}
      <Plate seat={seat} />
    </div>
  );
}

function Lot({ seat, number, tower }: { seat: number; number: number; tower: Drawn }) {
  const { view, guide } = useScene();
  const contest = guide.details.contests.find(({ name }) => name === tower.colour);
  const leads = contest?.entries.some((entry) => entry.seat === seat && entry.tower === number && entry.place === 1);
  const label = sentences(towerName(tower), leads && t("asara.leads", { colour: tower.colour }));
  const classes = tower.pending ? "asara-lot sketched" : "asara-lot";
  const picture = (
    <span data-anchor={`tower-${seat}-${number}`} title={label}>
      <b class="asara-height">
        {leads && <Token name="first" />}
        {tower.height}
      </b>
      <Tower colour={tower.colour as TowerColour} sections={tower.sections} />
    </span>
  );
  return seat === view.seat ? (
    <Choice piece={{ part: part("tower", number) }} class={classes} label={label}>
      {picture}
    </Choice>
  ) : (
    <div class={classes} role="img" aria-label={label}>
      {picture}
    </div>
  );
}

function Plate({ seat }: { seat: number }) {
  const { view, names } = useScene();
  const { players, patronage, turn } = view.board;
  const { prestige = 0, hand_size: cards = 0 } = players[seat] ?? {};
  return (
    <div class="asara-plate" data-anchor={`seat-${seat}`} aria-current={turn?.seat === seat}>
      <Seal seat={seat} />
      <b class="asara-name">{names[seat]}</b>
      {seat === patronage && (
        <Fact label={t("asara.holds_patronage")}>
          <Token name="patronage" />
        </Fact>
      )}
      <Fact label={t("asara.hand_size", { count: cards })}>
        <Amount of="cards">{cards}</Amount>
      </Fact>
      <Fact label={t("asara.prestige", { prestige })}>
        <Amount of="prestige">{prestige}</Amount>
      </Fact>
    </div>
  );
}
