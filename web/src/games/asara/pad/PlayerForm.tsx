import { t } from "../../../locales";
import { Stepper } from "../../../paper/Stepper";
import { Icon } from "../../../shell/Icon";
import { seatColour } from "../../../table/seats";
import { Tile } from "../art/Tile";
import { plainSections, Tower } from "../art/Tower";
import { TOWER_COLOURS } from "../shapes";
import { nameOf, type PadPlayer, type PadTower } from "./entries";

/** A base and a turret, which no lit window can cover. */
const BARE_HEIGHT = 2;

interface Props {
  seat: number;
  player: PadPlayer;
  onChange(changes: Partial<PadPlayer>): void;
  onRemove?: () => void;
}

export function PlayerForm({ seat, player, onChange, onRemove }: Props) {
  const { towers } = player;
  const name = nameOf(player, seat);
  const field = (key: "name" | "prestige" | "coins") => ({
    value: player[key],
    onInput: (event: { currentTarget: HTMLInputElement }) => onChange({ [key]: event.currentTarget.value }),
  });
  return (
    <div
      class="card stack asara-pad-player"
      role="group"
      aria-label={name}
      style={{ borderTopColor: seatColour(seat) }}
    >
      <div class="asara-pad-fields">
        <label>
          {t("asara.pad.name")}
          <input {...field("name")} placeholder={name} maxLength={24} />
        </label>
        <label>
          {t("asara.pad.prestige")}
          <input {...field("prestige")} placeholder="0" inputMode="numeric" maxLength={3} />
        </label>
        <label>
          {t("asara.coins")}
          <input {...field("coins")} placeholder="0" inputMode="numeric" maxLength={3} />
        </label>
      </div>
      {towers.map((tower, index) => (
        <TowerRow
          key={index}
          tower={tower}
          onChange={(changed) =>
            onChange({ towers: changed ? towers.with(index, changed) : towers.toSpliced(index, 1) })
          }
        />
      ))}
      <div class="asara-pad-colours">
        <span class="muted">{t("asara.pad.add_a_tower")}</span>
        {TOWER_COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={t("asara.pad.add_tower", { colour })}
            onClick={() => onChange({ towers: [...towers, { colour, height: BARE_HEIGHT, lit: 0 }] })}
          >
            <Tile tile={`${colour}-turret`} />
          </button>
        ))}
      </div>
      {onRemove && (
        <button type="button" class="button quiet small danger" onClick={onRemove}>
          {t("asara.pad.remove_player", { name })}
        </button>
      )}
    </div>
  );
}

function TowerRow({ tower, onChange }: { tower: PadTower; onChange(tower: PadTower | null): void }) {
  const { colour, height, lit } = tower;
  return (
    <div class="asara-pad-tower" role="group" aria-label={t("asara.tower", { colour, height })}>
      <Tower colour={colour} sections={plainSections(height, lit)} />
      <Stepper
        label={t("asara.pad.height")}
        value={height}
        least={BARE_HEIGHT + lit}
        onChange={(to) => onChange({ ...tower, height: to })}
      />
      <Stepper
        label={t("asara.pad.lit")}
        value={lit}
        least={0}
        most={height - BARE_HEIGHT}
        onChange={(to) => onChange({ ...tower, lit: to })}
      />
      <button
        type="button"
        class="button quiet"
        aria-label={t("asara.pad.remove_tower")}
        onClick={() => onChange(null)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
