/** Line icons on a grid of 24. */
const PATHS = {
  back: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  bot: "M5 9h14v10H5zM12 9V5m-1 0h2M9 13v2m6-2v2M2 13v2m20-2v2",
  branch: "M6 21V4m0 12c0-5 4-6 12-6m-4-4 4 4-4 4",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "m5 13 4 4L19 7",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3 2",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "m4 8 4 4 4-7 4 7 4-4-2 11H6z",
  device: "M7 3h10v18H7zm4 15h2",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  history: "M4 12a8 8 0 1 0 3-6L4 9m0-5v5h5m3-1v5l3 2",
  holiday:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5",
  home: "m3 11 9-7 9 7M6 9v11h12V9",
  learn: "m2 9 10-5 10 5-10 5zm4 3v5c4 3 8 3 12 0v-5",
  log: "M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11v2m7-2v2m7-2v2",
  mute: "M4 9v6h4l5 4V5L8 9zm13 0 5 6m0-6-5 6",
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14m8-14v14",
  people: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM2 21c0-8 14-8 14 0m0-17c4 1 4 7 0 8m3 4c2 1 3 3 3 5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 21c0-8 14-8 14 0",
  play: "M7 4v16l13-8z",
  plus: "M12 5v14M5 12h14",
  previous: "m15 5-7 7 7 7",
  review: "M4 4v16h16M8 15l4-6 3 3 5-6",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zm0 0v14",
  screen: "M3 4h18v12H3zm5 16h8m-4-4v4",
  share: "M12 15V4M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
