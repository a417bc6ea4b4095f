import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../locales";
import { Icon } from "./Icon";
import "./share-link.css";

/** A link to hand on: as a QR code, as text, and by the clipboard or the device's share sheet. */
export function ShareLink({ label, url, qr }: { label: string; url: string; qr: string }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="share-link">
      <img src={qr} alt={t("share.qr")} width="180" height="180" />
      <input ref={field} readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
      <Handing field={field} label={t("share.copy")} shared={{ url }} />
    </div>
  );
}

interface HandingProps {
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  label: string;
  shared: ShareData;
}

/** The buttons that copy a field's text, or pass it to the device's share sheet. */
export function Handing({ field, label, shared }: HandingProps) {
  const [outcome, setOutcome] = useState<"copied" | "selected" | null>(null);

  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(field.current?.value ?? "");
      setOutcome("copied");
    } catch {
      // Over plain HTTP a browser withholds the clipboard, but still copies a selection.
      setOutcome(document.execCommand("copy") ? "copied" : "selected");
    }
  };

  return (
    <>
      <div class="row">
        <button type="button" class="button" onClick={copy}>
          <Icon name={outcome === "copied" ? "check" : "copy"} />
          {label}
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={() => navigator.share(shared).catch(copy)}>
            <Icon name="share" />
            {t("share.send")}
          </button>
        )}
      </div>
      <p class="muted" role="status">
        {outcome && t(`share.${outcome}`)}
      </p>
    </>
  );
}
