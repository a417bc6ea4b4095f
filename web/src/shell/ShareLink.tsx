import { useRef, useState } from "preact/hooks";
import { t } from "../locales";
import { Icon } from "./Icon";
import "./share-link.css";

/** A link to hand on: as a QR code, as text, and by the clipboard or the device's share sheet. */
export function ShareLink({ label, url, qr }: { label: string; url: string; qr: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "selected" | null>(null);

  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setOutcome("copied");
    } catch {
      // Over plain HTTP a browser withholds the clipboard, but still copies a selection.
      setOutcome(document.execCommand("copy") ? "copied" : "selected");
    }
  };

  return (
    <div class="share-link">
      <img src={qr} alt={t("share.qr")} width="180" height="180" />
      <input ref={field} readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
      <div class="row">
        <button type="button" class="button" onClick={copy}>
          <Icon name={outcome === "copied" ? "check" : "copy"} />
          {t("share.copy")}
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={() => navigator.share({ url }).catch(copy)}>
            <Icon name="share" />
            {t("share.send")}
          </button>
        )}
      </div>
      <p class="muted" role="status">
        {outcome && t(`share.${outcome}`)}
      </p>
    </div>
  );
}
