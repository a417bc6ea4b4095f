import { api } from "../api/client";
import type { GameInfo, ListeningBots } from "../api.gen";
import { t } from "../locales";
import { Switch } from "../shell/fields";
import { useLoad } from "../shell/useLoad";

interface Props {
  info: GameInfo;
  /** The ids of those that are chosen. */
  value: string[];
  /** How many the table has seats for. */
  most: number;
  onChange(value: string[]): void;
}

/** A switch for each of the users' bots that is online for this game. With none, it shows nothing. */
export function InviteBots({ info, value, most, onChange }: Props) {
  const online = useLoad(() => api.get<ListeningBots>("/listening-bots")).value?.bots ?? [];
  return (
    <>
      {online
        .filter(({ games }) => games.includes(info.name))
        .map(({ id, name, busy }) => (
          <Switch
            key={id}
            label={t("listening.invite", { name })}
            help={t(busy ? "listening.busy" : "listening.help")}
            checked={value.includes(id)}
            disabled={!value.includes(id) && (busy || value.length >= most)}
            onChange={(on) => onChange(on ? [...value, id] : value.filter((other) => other !== id))}
          />
        ))}
    </>
  );
}
