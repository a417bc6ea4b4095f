/** A photo of the printed sheet, to lie under the grid. It is kept in this browser, and is never sent anywhere. */

import { useRef, useState } from "preact/hooks";
import { t } from "../../../locales";
import { Dialog } from "../../../shell/Dialog";
import { remembered, useStore } from "../../../shell/store";
import { LOT, lotAt, type Point, WIDTH } from "../city/geometry";
import { useSize } from "../useSize";
import { type Corners, transformOf } from "./perspective";

const CORNER_LOTS = ["A1", "A11", "D11", "D1"];
/** In pixels: enough to read the sheet by, and little enough for the browser's storage. */
const LONGEST_SIDE = 1400;
/** The photo is laid out as a square of this many pixels, which its transform then gives the grid's shape. */
const SIDE = 1000;
const NUDGES: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const NO_PHOTO = {
  image: "",
  /** Where the middles of the corner lots are, as shares of the photo's width and height. */
  corners: [
    [0.15, 0.25],
    [0.85, 0.25],
    [0.85, 0.75],
    [0.15, 0.75],
  ] as Corners,
  /** How opaque the drawing is over it. */
  strength: 0.35,
};

export const photo = remembered("serai.photo.vegas", NO_PHOTO);

async function shrunk(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.8);
}

export function Underlay() {
  const { image, corners } = useStore(photo);
  const frame = useRef<HTMLDivElement>(null);
  const scale = (useSize(frame)?.width ?? WIDTH) / WIDTH;
  const onPhoto = corners.map(([x, y]) => [x * SIDE, y * SIDE]);
  const onGrid = CORNER_LOTS.map(lotAt).map(([x, y]) => [(x + LOT.width / 2) * scale, (y + LOT.height / 2) * scale]);
  const transform = transformOf(onPhoto as Corners, onGrid as Corners);
  return (
    <div ref={frame} class="underlay">
      {image && <img src={image} alt="" width={SIDE} height={SIDE} style={{ transform }} />}
    </div>
  );
}

export function PhotoControls() {
  const { image, strength } = useStore(photo);
  const [aligning, setAligning] = useState(false);
  const [unreadable, setUnreadable] = useState(false);
  const open = async ({ files }: HTMLInputElement) => {
    if (!files?.[0]) return;
    const taken = await shrunk(files[0]).catch(() => "");
    photo.set({ ...NO_PHOTO, image: taken });
    setUnreadable(!taken);
    setAligning(!!taken);
  };
  if (!image) {
    return (
      <label class="field">
        <span>{t("vegas.photo.add")}</span>
        <input type="file" accept="image/*" onChange={({ currentTarget }) => open(currentTarget)} />
        <small class="muted">{t("vegas.photo.private")}</small>
        {unreadable && (
          <p class="complaint" role="alert">
            {t("vegas.photo.unreadable")}
          </p>
        )}
      </label>
    );
  }
  return (
    <>
      <label class="field">
        <span>{t("vegas.photo.strength")}</span>
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={strength}
          onChange={({ currentTarget }) => photo.update({ strength: currentTarget.valueAsNumber })}
        />
      </label>
      <div class="row">
        <button type="button" class="button small" onClick={() => setAligning(true)}>
          {t("vegas.photo.align")}
        </button>
        <button type="button" class="button small" onClick={() => photo.set(NO_PHOTO)}>
          {t("vegas.photo.remove")}
        </button>
      </div>
      {aligning && <Aligning onClose={() => setAligning(false)} />}
    </>
  );
}

function Aligning({ onClose }: { onClose(): void }) {
  const [corners, setCorners] = useState(photo.value.corners);
  const picture = useRef<HTMLImageElement>(null);
  const place = (index: number, point: Point) =>
    setCorners((now) => now.with(index, point.map((share) => Math.min(1, Math.max(0, share))) as Point) as Corners);
  const drag = (index: number, event: PointerEvent) => {
    const box = picture.current?.getBoundingClientRect();
    if (box && (event.currentTarget as Element).hasPointerCapture(event.pointerId))
      place(index, [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height]);
  };
  const nudge = (index: number, [x, y]: Point, event: KeyboardEvent) => {
    const [east, south] = NUDGES[event.key] ?? [];
    if (east === undefined || south === undefined) return;
    event.preventDefault();
    place(index, [x + east / 200, y + south / 200]);
  };
  const close = () => {
    photo.update({ corners });
    onClose();
  };
  return (
    <Dialog wide title={t("vegas.photo.align")} onClose={close}>
      <p>{t("vegas.photo.align.help")}</p>
      <div class="aligning">
        <img ref={picture} src={photo.value.image} alt={t("vegas.photo.yours")} draggable={false} />
        {corners.map(([x, y], index) => (
          <button
            key={CORNER_LOTS[index]}
            type="button"
            data-repeat
            style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(index, event)}
            onKeyDown={(event) => nudge(index, [x, y], event)}
          >
            <span>{CORNER_LOTS[index]}</span>
          </button>
        ))}
      </div>
      <button type="button" class="button primary" onClick={close}>
        {t("vegas.photo.done")}
      </button>
    </Dialog>
  );
}
