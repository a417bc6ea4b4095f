import { useEffect, useRef } from "preact/hooks";
import { useCheckedParts } from "../editions/assumed";
import type { GameModule, View } from "../games/types";
import { t } from "../locales";
import { Dialog } from "./Dialog";

interface Props {
  game: GameModule;
  view: View;
  /** The `data-topic` to open at. */
  topic?: string;
  onClose(): void;
}

export function RulesDialog({ game, view, topic, onClose }: Props) {
  const rules = useRef<HTMLDivElement>(null);
  const checked = useCheckedParts();
  useEffect(() => rules.current?.querySelector(`[data-topic="${topic}"]`)?.scrollIntoView(), [topic]);
  return (
    <Dialog wide title={t("rules.of", { game: t(`${view.game}.title`) })} onClose={onClose}>
      <div ref={rules}>
        <game.Rules view={view} checked={checked} />
      </div>
    </Dialog>
  );
}
