import { t } from "../../../locales";
import { range } from "../shapes";
import { Area, latestIn, useWorkers, Worker } from "./Area";
import { useScene } from "./scene";

/** The building circle. The builder's card waits in the middle until `done` gives it a plot. */
export function Circle() {
  const { view, guide, coming } = useScene();
  const workers = useWorkers("build");
  const plots = range(view.edition.build.plots).map((index) => index + 1);
  const builder = workers.find(({ plot }) => plot === null);
  const due = (coming.at(-1) ?? guide.details.choices.done)?.plot;
  const vacant = plots.filter((plot) => !workers.some((worker) => worker.plot === plot));
  return (
    <Area name="build" topic="building" class="asara-circle" offers={t("asara.plots", { plots: vacant })}>
      <span class="asara-heading">
        <b>{t("asara.build")}</b>
        {builder ? (
          <span class="asara-slot">
            <Worker worker={builder} anchor={latestIn("build")} />
          </span>
        ) : (
          <small>{t("asara.gist.build")}</small>
        )}
      </span>
      {plots.map((plot) => {
        const worker = workers.find((each) => each.plot === plot);
        const style = { "--turn": `${(plot - 1) / plots.length}turn`, "--plots": plots.length };
        return (
          <span
            key={plot}
            class={plot === due ? "asara-slot asara-plot due" : "asara-slot asara-plot"}
            style={style}
            data-anchor={`plot-${plot}`}
          >
            {worker ? <Worker worker={worker} /> : plot}
          </span>
        );
      })}
    </Area>
  );
}
