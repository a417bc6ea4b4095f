import { t } from "../../../locales";
import { Landmark } from "../art/Landmark";
import type { ServiceName } from "../shapes";
import { sentences } from "../words";
import { Area, Slots } from "./Area";
import { type Scene, useScene } from "./scene";

export const TOPICS = {
  coin: "money",
  bank: "money",
  patronage: "patronage",
  spies: "spies",
  recruit: "recruit",
  lit: "lit",
};

const drawCosts = ({ view }: Scene) => view.edition.lit.draws.map(({ cost }) => cost).join("/");

/** What an area gives, in a few words. */
export function gistOf(name: ServiceName, scene: Scene): string {
  const { payout } = scene.guide.details.areas[name] ?? {};
  return t(`asara.gist.${name}`, { payout, cards: scene.view.edition.recruit.cards, costs: drawCosts(scene) });
}

/** An area that sells no tiles from a market: a picture, what it gives, and slots that show its fees or payouts. */
export function Service({ name }: { name: ServiceName }) {
  const scene = useScene();
  const { fee, payout, fees = [], payouts = [] } = scene.guide.details.areas[name] ?? {};
  const signed = [...fees.map((cost) => (cost ? `−${cost}` : "0")), ...payouts.map((coins) => `+${coins}`)];
  const gist = gistOf(name, scene);
  const terms = fee ? t("asara.terms.fee", { fee }) : name === "bank" && payout ? t("asara.gist.coin", { payout }) : "";
  return (
    <Area name={name} topic={TOPICS[name]} class="asara-service" offers={sentences(gist, terms)}>
      <Landmark name={name} />
      <b class="asara-heading">{t(`asara.area.${name}`)}</b>
      <small>{gist}</small>
      <Slots
        area={name}
        labels={name === "coin" ? [`+${payout}`] : signed}
        next={name === "lit" ? `−${drawCosts(scene)}` : undefined}
      />
    </Area>
  );
}
