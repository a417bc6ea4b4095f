import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { ControlsContext } from "../play/controls";
import "./offer.css";
import "./panels.css";
import "./projects.css";

interface Props {
  /** Its class, after `vegas-`. */
  name: string;
  title: string;
  /** The rules that its question mark opens. */
  topic: string;
  note?: ComponentChildren;
  children?: ComponentChildren;
}

export function Panel({ name, title, topic, note, children }: Props) {
  const controls = useContext(ControlsContext);
  return (
    <section class={`vegas-panel vegas-${name}`} aria-label={title} data-rules={topic}>
      <div class="panel-head">
        <h2>{title}</h2>
        <span class="panel-note">{note}</span>
        <button
          type="button"
          class="help"
          aria-label={t("vegas.ui.help", { topic: t(`vegas.rules.${topic}.title`) })}
          onClick={() => controls?.openRules(topic)}
        >
          ?
        </button>
      </div>
      {children}
    </section>
  );
}
