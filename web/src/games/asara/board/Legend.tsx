import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { Sheet } from "../../../shell/Sheet";
import { Landmark } from "../art/Landmark";
import { MARKETS, SERVICES } from "../shapes";
import { Help } from "./bits";
import { gistOf, TOPICS } from "./Service";
import { useScene } from "./scene";

/** What a small board has no room for, one tap away: the piles' sizes, what each area gives, and a way to its rules. */
export function Legend() {
  const scene = useScene();
  const { areas, piles } = scene.view.board;
  const [open, setOpen] = useState(false);
  const title = t("asara.legend");
  const sizes = MARKETS.map((kind) => `${t(`asara.pile_name.${kind}`)} ${piles[kind]}`).join(" · ");
  return (
    <>
      <button
        type="button"
        class="asara-help asara-legend-button"
        aria-label={title}
        data-action="legend"
        onClick={() => setOpen(true)}
      >
        ?
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <div class="asara-legend">
            <Entry name={t("asara.piles")} gist={sizes} topic="markets" />
            <Entry name={t("asara.area.build")} gist={t("asara.gist.build")} topic="building" />
            {SERVICES.filter((name) => name in areas).map((name) => (
              <Entry key={name} name={t(`asara.area.${name}`)} gist={gistOf(name, scene)} topic={TOPICS[name]}>
                <Landmark name={name} />
              </Entry>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}

interface EntryProps {
  name: string;
  gist: string;
  topic: string;
  children?: ComponentChildren;
}

function Entry({ name, gist, topic, children }: EntryProps) {
  return (
    <div>
      {children}
      <p>
        <b>{name}</b>
        {gist}
      </p>
      <Help topic={topic} tabIndex={0} />
    </div>
  );
}
