import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { MARKETS, SERVICES } from "../shapes";
import { Circle } from "./Circle";
import { Market } from "./Market";
import { Service } from "./Service";
import { useScene } from "./scene";

/** Every area, around the building circle. */
export function City() {
  const { areas } = useScene().view.board;
  const services = SERVICES.filter((name) => name in areas).map((name) => <Service key={name} name={name} />);
  const half = Math.ceil(services.length / 2);
  return (
    <Targets as="div" class="asara-city" label={t("asara.city")}>
      {MARKETS.map((kind) => (
        <Market key={kind} kind={kind} />
      ))}
      <Circle />
      <div class="asara-street">{services.slice(0, half)}</div>
      <div class="asara-street">{services.slice(half)}</div>
    </Targets>
  );
}
