import { AlertSettings } from "../alerts/AlertSettings";
import { LANGUAGES, type Language, t } from "../locales";
import { Dialog } from "./Dialog";
import { Segments, Switch } from "./fields";
import { PACES, type Settings, settings } from "./settings";
import { useStore } from "./store";

const THEMES = ["auto", "light", "dark"] as const;

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const { language, theme, pace, quick } = useStore(settings);
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Segments<Settings["language"]>
        label={t("settings.language")}
        value={language}
        options={[["auto", t("settings.language.auto")], ...(Object.entries(LANGUAGES) as [Language, string][])]}
        onChange={(language) => settings.update({ language })}
      />
      <Segments
        label={t("settings.theme")}
        value={theme}
        options={THEMES.map((each) => [each, t(`settings.theme.${each}`)])}
        onChange={(theme) => settings.update({ theme })}
      />
      <Segments
        label={t("settings.pace")}
        value={pace}
        options={(Object.keys(PACES) as Settings["pace"][]).map((each) => [each, t(`settings.pace.${each}`)])}
        onChange={(pace) => settings.update({ pace })}
      />
      <Switch
        label={t("settings.quick")}
        help={t("settings.quick.help")}
        checked={quick}
        onChange={(quick) => settings.update({ quick })}
      />
      <AlertSettings />
    </Dialog>
  );
}
