import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { SERVICES } from "../shapes";
import { Circle } from "./Circle";
import { Markets } from "./Market";
import { Service } from "./Service";
import { useScene } from "./scene";

/** Every area that takes a card. */
export function City() {
  const { areas } = useScene().view.board;
  return (
    <Targets as="div" class="asara-city" label={t("asara.city")}>
      <Markets />
      <Circle />
      <div class="asara-services">
        {SERVICES.filter((name) => name in areas).map((name) => (
          <Service key={name} name={name} />
        ))}
      </div>
    </Targets>
  );
}
