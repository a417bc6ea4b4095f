import { useLayoutEffect } from "preact/hooks";
import type { EditionList, ListedEdition } from "../api.gen";
import { t } from "../locales";
import { Select } from "../shell/fields";
import { Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import { defaultIn, loadEditions } from "./listing";

interface Props {
  game: string;
  /** While it is null, the club's default is chosen as soon as it is known. */
  value: ListedEdition | null;
  onChange(edition: ListedEdition): void;
  /** Say so if a game on the chosen edition is not rated. */
  warns?: boolean;
}

/** A choice among the built-in editions, the club's and the player's own. With only one, it shows nothing. */
export function EditionPicker({ game, value, onChange, warns }: Props) {
  const { value: list, ...loading } = useLoad(() => loadEditions(game), [game]);
  useLayoutEffect(() => {
    const first = list && defaultIn(list);
    if (first && !value) onChange(first);
  }, [list, value]);
  if (loading.error) return <Unloaded {...loading} />;
  return list && value ? <EditionSelect {...{ list, value, onChange, warns }} /> : null;
}

type SelectProps = Pick<Props, "onChange" | "warns"> & { list: EditionList; value: ListedEdition };

export function EditionSelect({ list, value, onChange, warns }: SelectProps) {
  const editions = list.editions.some(({ id }) => id === value.id) ? list.editions : [...list.editions, value];
  if (editions.length === 1) return null;
  return (
    <div class="field edition-picker">
      <Select
        label={t("editions.edition")}
        value={value.id}
        options={editions.map(({ id, kind, name }) => [id, t(`editions.option.${kind}`, { name })])}
        onChange={(id) => onChange(editions.find((each) => each.id === id) ?? value)}
      />
      {warns && !value.rated && <p class="callout">{t("editions.unrated")}</p>}
    </div>
  );
}
