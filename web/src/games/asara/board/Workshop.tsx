import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Desert } from "../art/Desert";
import { LotPicture, lotName, lotsOf, tallestOf } from "./Lot";
import { part } from "./parts";
import { Choice, useScene } from "./scene";

/** The builder's own towers, large enough to touch. It lies over areas that building does not depend on. */
export function Workshop({ seat }: { seat: number }) {
  const scene = useScene();
  const lots = lotsOf(seat, scene);
  const scale = { "--tallest": tallestOf(lots), "--lots": Math.max(1, lots.length) };
  return (
    <div class="asara-workshop" style={scale} data-rules="towers">
      <Desert progress={0} />
      <b>{t("asara.your_towers")}</b>
      <Targets as="div" class="asara-skyline" label={t("asara.your_towers")}>
        {lots.map((lot) => (
          <Choice key={lot.number} piece={{ part: part("tower", lot.number) }} class="asara-lot" label={lotName(lot)}>
            <LotPicture lot={lot} />
          </Choice>
        ))}
      </Targets>
    </div>
  );
}
