/** Asara's steps in the editor of editions. */

import { Boxes, List, Mistakes, NumberBox, Numbers, OneNumber, Row } from "../../../editions/editor/fields";
import type { EditorForm } from "../../../editions/editor/types";
import { t } from "../../../locales";
import { Landmark } from "../art/Landmark";
import { LineIcon } from "../art/LineIcon";
import { Tile } from "../art/Tile";
import { MARKETS, type ServiceName, TOWER_COLOURS, type TowerColour } from "../shapes";
import "./editor.css";

const named = (at: string) => ({ at, label: t(`asara.figure.${at}`) });
const atArea = (at: string) => ({ ...named(at), sign: <Landmark name={at.split(".")[0] as ServiceName} /> });
const ofColours = (...keys: string[]) =>
  TOWER_COLOURS.flatMap((colour) => keys.map((key) => `colours.${colour}.${key}`));
const places = () => [t("asara.first"), t("asara.rules.second")];

function TileCount({ colour, kind, finish }: { colour: TowerColour; kind: string; finish?: "plain" | "gold" }) {
  const tile = `${colour}-${kind}${finish === "gold" ? "-gold" : ""}`;
  const at = ["colours", colour, kind, finish].filter(Boolean).join(".");
  return (
    <span class="tile-count">
      <Tile tile={tile} />
      <NumberBox at={at} label={t(`asara.figure.tiles.${finish ?? "plain"}`, { colour, kind })} />
    </span>
  );
}

const Tiles = () => (
  <div class="tile-colours">
    {TOWER_COLOURS.map((colour) => (
      <div key={colour} class="field">
        <h3>{t("asara.figure.towers", { colour })}</h3>
        <div class="tile-counts">
          {MARKETS.map((kind) => (
            <div key={kind}>
              <small>{t(`asara.kind.${kind}`)}</small>
              <TileCount colour={colour} kind={kind} finish="plain" />
              <TileCount colour={colour} kind={kind} finish="gold" />
            </div>
          ))}
          <div>
            <small>{t("asara.kind.lit")}</small>
            <TileCount colour={colour} kind="lit" />
          </div>
        </div>
        <Mistakes at={[...MARKETS, "lit"].map((kind) => `colours.${colour}.${kind}`)} />
      </div>
    ))}
  </div>
);

const Recruit = () => <List {...atArea("recruit.fees")} />;

const DRAW = ["see", "keep", "cost"];

const Lit = () => (
  <>
    <OneNumber {...atArea("lit.slots")} />
    <List
      {...named("lit.draws")}
      entry={(at, label) => (
        <Boxes at={at} label={label} keys={DRAW} headings={DRAW.map((key) => t(`asara.figure.draw.${key}`))} />
      )}
    />
  </>
);

const Prizes = () => (
  <>
    {TOWER_COLOURS.map((colour) => {
      const label = t("asara.figure.towers", { colour });
      return (
        <Row
          key={colour}
          at={`colours.${colour}.prizes`}
          also={`colours.${colour}.price`}
          label={label}
          sign={<Tile tile={`${colour}-turret`} />}
        >
          <Boxes at={`colours.${colour}`} label={label} keys={["price"]} headings={[t("asara.figure.price")]} />
          <Boxes at={`colours.${colour}.prizes`} label={label} headings={places()} />
        </Row>
      );
    })}
    {["tallest", "most_towers"].map((line) => (
      <Numbers
        key={line}
        at={`scoring.${line}`}
        label={t(`asara.score.${line}`)}
        sign={<LineIcon line={line} />}
        headings={places()}
      />
    ))}
  </>
);

const Areas = () => (
  <>
    <OneNumber {...named("markets.size")} />
    <OneNumber {...named("markets.slots")} />
    <OneNumber {...atArea("coin.payout")} />
    <List {...atArea("bank.payouts")} />
    <OneNumber {...atArea("patronage.slots")} />
    <List {...atArea("spies.fees")} />
    <OneNumber {...named("build.plots")} />
  </>
);

const SetUp = () => (
  <>
    <OneNumber {...named("years")} />
    <Numbers {...named("money.start")} headings={[1, 2, 3, 4].map((seat) => t("asara.figure.seat", { seat }))} />
    <OneNumber {...named("money.income")} />
    <OneNumber {...named("cards.per_colour")} />
    <Numbers {...named("cards.hands")} headings={[2, 3, 4].map((count) => t("asara.figure.players", { count }))} />
    <OneNumber {...atArea("recruit.cards")} />
  </>
);

const POINTS = ["section", "tower", "ornament", "lit", "patronage", "coins_per_point"].map((key) => `scoring.${key}`);

const Points = () => POINTS.map((at) => <OneNumber key={at} {...named(at)} />);

export default {
  art: "asara-editor",
  trial: { recruit: true, lit_windows: true },
  steps: [
    { name: "tiles", keys: ofColours(...MARKETS, "lit"), Fields: Tiles },
    { name: "recruit", keys: ["recruit.fees"], Fields: Recruit },
    { name: "lit", keys: ["lit.slots", "lit.draws"], Fields: Lit },
    {
      name: "prizes",
      keys: [...ofColours("price", "prizes"), "scoring.tallest", "scoring.most_towers"],
      Fields: Prizes,
    },
    { name: "areas", keys: ["markets", "coin", "bank", "patronage", "spies", "build"], Fields: Areas },
    { name: "setup", keys: ["years", "money", "cards", "recruit.cards"], Fields: SetUp },
    { name: "points", keys: POINTS, Fields: Points },
  ],
} satisfies EditorForm;
