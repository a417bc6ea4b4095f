/** The party's screen: the table as a whole, for a television or for anyone who watches. */

import { listOf, t } from "../../../locales";
import { Token } from "../art/Glyph";
import type { Opened } from "../Overlays";
import { Ending } from "../panels/Ending";
import { Pairs } from "../panels/Pairs";
import { ProjectCards } from "../panels/Projects";
import { Vote } from "../panels/Vote";
import { ControlsContext } from "../play/controls";
import { fewNames } from "../rivals/captions";
import type { Props } from "../shapes";
import { ranked, type Sheet, shortened } from "../sheet";
import { Awaited } from "./Awaited";
import { Finale } from "./Finale";
import { Gallery } from "./Gallery";
import { columnsFor, Leaderboard } from "./Leaderboard";
import { News } from "./News";
import "./party.css";

interface PartyProps {
  props: Props;
  sheets: Sheet[];
  open(opened: Opened): void;
}

export function Party({ props, sheets, open }: PartyProps) {
  const { view } = props;
  const { board } = view;
  const named = shortened(sheets, 15);
  const brief = shortened(sheets, 8);
  const columns = columnsFor(view.players);
  const winnersOf = (pile: number) => {
    const points = ({ sheet }: Sheet) => sheet.projects[pile] ?? 0;
    const winners = brief.filter(points).sort((a, b) => points(b) - points(a));
    return (
      winners.length > 0 && (
        <span class="winners">
          <Token name="check" bare />
          {listOf(fewNames(winners, 2))}
        </span>
      )
    );
  };
  return (
    <ControlsContext.Provider value={null}>
      <div class="party" data-crowded={columns > 1} style={{ "--columns": columns }}>
        <div class="hand">
          {board.phase === "vote" && <Vote view={view} />}
          {board.phase === "round" && (
            <>
              <h2 class="neon">
                <small>{t("vegas.ui.word_round")}</small> {board.round}
              </h2>
              <Pairs board={board} />
            </>
          )}
          {board.phase === "over" && <Ending {...props} />}
        </div>
        <section class="vegas-projects goals" aria-label={t("vegas.ui.projects")} data-rules="projects">
          <ProjectCards board={board} remark={winnersOf} />
        </section>
        {view.is_over ? <Finale order={ranked(named)} open={open} /> : <Gallery order={ranked(named)} open={open} />}
        <News view={view} sheets={named} />
        <div class="standings">
          {board.phase !== "over" && <Awaited {...props} sheets={brief} />}
          <Leaderboard order={ranked(shortened(sheets, columns > 1 ? 14 : 12))} open={open} />
        </div>
      </div>
    </ControlsContext.Provider>
  );
}
