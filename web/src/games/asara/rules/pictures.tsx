/** The rules' illustrations, made of the board's own pieces. */

import type { FunctionComponent } from "preact";
import type { AsaraEdition } from "../../../api.gen";
import { t } from "../../../locales";
import { Card } from "../art/Card";
import { Landmark } from "../art/Landmark";
import { LineIcon } from "../art/LineIcon";
import { Tile } from "../art/Tile";
import { Amount, Token } from "../art/Token";
import { Tower } from "../art/Tower";
import Cover from "../Cover";
import { CARD_COLOURS, HIDDEN, range, sectionsOf, TOWER_COLOURS } from "../shapes";

type Picture = FunctionComponent<{ edition: AsaraEdition }>;

const RED_TOWER = ["red-base-gold", "red-trunk", "red-window", "red-turret"];

const Cards: Picture = () => (
  <>
    {CARD_COLOURS.map((colour) => (
      <Card key={colour} colour={colour} />
    ))}
    <hr />
    <Card colour="blue" small />
    <b>=</b>
    <Card colour={HIDDEN} />
    <b>+</b>
    <Card colour={HIDDEN} />
  </>
);

const Prices: Picture = ({ edition }) =>
  TOWER_COLOURS.map((colour) => (
    <span key={colour}>
      <Tile tile={`${colour}-turret`} />
      {t(`asara.colour.${colour}`)}
      <Amount of="coin">{edition.colours[colour].price}</Amount>
    </span>
  ));

const Anatomy: Picture = () => (
  <>
    {RED_TOWER.map((tile) => (
      <span key={tile}>
        <Tile tile={tile} />
        {t(`asara.kind.${tile.split("-")[1]}`)}
      </span>
    ))}
    <b>→</b>
    <Tower colour="red" sections={sectionsOf(RED_TOWER)} />
  </>
);

const TAKEN_PLOTS = [2, 3];

const Plots: Picture = ({ edition }) =>
  range(edition.build.plots).map((index) =>
    TAKEN_PLOTS.includes(index + 1) ? (
      <Card key={index} colour="orange" small />
    ) : (
      <b key={index} class={index + 1 === 4 ? "plot due" : "plot"}>
        {index + 1}
      </b>
    ),
  );

const Lighting: Picture = () => (
  <>
    <Tower colour="green" sections={sectionsOf(["green-base", "green-window", "green-turret"])} />
    <b>+</b>
    <Tile tile="green-lit" />
    <b>→</b>
    <Tower colour="green" sections={sectionsOf(["green-base", "green-lit", "green-turret"])} />
  </>
);

const Year: Picture = ({ edition: { scoring } }) => (
  <>
    <Tower colour="white" sections={sectionsOf(["white-base-gold", "white-trunk", "white-turret-gold"])} />
    <Tower colour="brown" sections={sectionsOf(["brown-base", "brown-turret"])} />
    <Token name="patronage" />
    <b>→</b>
    <Amount of="prestige">{2 * scoring.tower + 2 * scoring.ornament + scoring.patronage}</Amount>
  </>
);

const Prizes: Picture = ({ edition: { colours, scoring } }) => {
  const byColour = Object.fromEntries(TOWER_COLOURS.map((colour) => [colour, colours[colour].prizes]));
  const prizes = { ...byColour, tallest: scoring.tallest, most_towers: scoring.most_towers };
  return (
    <table class="figures">
      <thead>
        <tr>
          {["asara.rules.contest", "asara.first", "asara.rules.second"].map((heading) => (
            <th key={heading} scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(prizes).map(([line, [first, second]]) => (
          <tr key={line}>
            <th scope="row">
              <LineIcon line={line} /> {t(`asara.score.${line}`)}
            </th>
            <td>{first}</td>
            <td>{second}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
};

export const PICTURES: Record<string, Picture> = {
  goal: Cover,
  cards: Cards,
  markets: Prices,
  towers: Anatomy,
  building: Plots,
  money: () => [<Landmark key="coin" name="coin" />, <Landmark key="bank" name="bank" />],
  patronage: () => [<Landmark key="palace" name="patronage" />, <Token key="turban" name="patronage" />],
  spies: () => <Landmark name="spies" />,
  recruit: () => <Landmark name="recruit" />,
  lit: Lighting,
  year: Year,
  scoring: Prizes,
};
