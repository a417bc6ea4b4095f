import { t } from "../locales";
import "./paper.css";

interface Props {
  label: string;
  value: number;
  least: number;
  most?: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, least, most = Infinity, onChange }: Props) {
  const step = (to: number, allowed: boolean, sign: string, key: string) => (
    <button
      type="button"
      class="button"
      aria-label={t(key, { what: label })}
      aria-disabled={!allowed}
      data-repeat
      onClick={() => allowed && onChange(to)}
    >
      {sign}
    </button>
  );
  return (
    <div class="paper-stepper">
      <small class="muted">{label}</small>
      {step(value - 1, value > least, "−", "paper.less")}
      <output>{value}</output>
      {step(value + 1, value < most, "+", "paper.more")}
    </div>
  );
}
