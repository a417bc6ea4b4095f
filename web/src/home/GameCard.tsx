import { useState } from "preact/hooks";
import type { GameInfo } from "../api.gen";
import { coverOf } from "../games";
import { NewTableDialog } from "../lobby/NewTableDialog";
import type { Company } from "../lobby/plan";
import { keysUnder, t } from "../locales";
import { Icon } from "../shell/Icon";

/** A game on the home page, with every way into it. A visitor to a club for members gets only what they can read. */
export function GameCard({ info, visitor }: { info: GameInfo; visitor?: boolean }) {
  const [company, setCompany] = useState<Company | null>(null);
  const { name, designers, min_players, max_players } = info;
  const Cover = coverOf(name);
  const pages = visitor ? [] : keysUnder(`${name}.page`);
  return (
    <section class="game-card card" data-game={name}>
      <div class="cover" aria-hidden="true">
        {Cover && <Cover />}
      </div>
      <div class="stack">
        <div class="grow">
          <h2>{t(`${name}.title`)}</h2>
          <p class="muted">{t("home.credits", { designers, least: min_players, most: max_players })}</p>
          <p class="tagline">{t(`${name}.tagline`)}</p>
        </div>
        {!visitor && (
          <div class="ways-in">
            <button type="button" class="button primary" onClick={() => setCompany("bots")}>
              <Icon name="bot" />
              {t("home.bots")}
            </button>
            <button type="button" class="button" onClick={() => setCompany("friends")}>
              <Icon name="people" />
              {t("home.friends")}
            </button>
          </div>
        )}
        <div class="more-ways">
          {!visitor && (
            <button type="button" class="button quiet small" onClick={() => setCompany("teacher")}>
              <Icon name="learn" />
              {t("home.learn")}
            </button>
          )}
          <a class="button quiet small" href={`/games/${name}/rules`}>
            <Icon name="rules" />
            {t("rules")}
          </a>
          {!visitor && (
            <a class="button quiet small" href={`/editions/${name}`}>
              <Icon name="copy" />
              {t("editions")}
            </a>
          )}
          {pages.map((page) => (
            <a key={page} class="button quiet small" href={`/games/${name}/${page}`}>
              <Icon name="log" />
              {t(`${name}.page.${page}`)}
            </a>
          ))}
        </div>
      </div>
      {company && <NewTableDialog info={info} company={company} onClose={() => setCompany(null)} />}
    </section>
  );
}
