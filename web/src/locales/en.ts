/** The page's own catalogues in this language, as one file to fetch. */
export default Object.values(
  import.meta.glob<Record<string, string>>(["/src/**/locales/en.json", "!/src/games/**", "!/src/replay/**"], {
    eager: true,
    import: "default",
  }),
);
