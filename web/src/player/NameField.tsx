import { serverInfo } from "../api/catalogue";
import { t } from "../locales";
import { useLoad } from "../shell/useLoad";

interface Props {
  value: string;
  label?: string;
  /** The name that is used if none is typed. Without one, a name is required. */
  fallback?: string;
  onChange(name: string): void;
}

export function NameField({ value, label, fallback, onChange }: Props) {
  const limits = useLoad(serverInfo).value;
  return (
    <label class="field grow">
      <span>{label ?? t("name.yours")}</span>
      <input
        value={value}
        placeholder={fallback}
        required={!fallback}
        maxLength={limits?.name_length}
        autocomplete={label ? "off" : "nickname"}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
