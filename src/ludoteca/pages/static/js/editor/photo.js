/** Cropping a photo. Only the part in the frame leaves the device, and without the camera's data. */

import { setOpen } from "../dialogs.js";
import { around, one } from "../dom.js";
import { tell } from "./requests.js";
import { save } from "./saving.js";

const JPEG_QUALITY = 0.88;
const KEY_PIXELS = 30;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function watchPhoto() {
  const file = /** @type {HTMLInputElement} */ (one("#photo-file"));
  const zoom = /** @type {HTMLInputElement} */ (one("#crop-zoom"));
  const canvas = /** @type {HTMLCanvasElement} */ (one("#crop"));
  /** @type {ImageBitmap | undefined} */
  let photo;
  // The point of the photo that is in the middle of the frame.
  let [x, y] = [0, 0];
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();

  /** Moves the photo by so many of the canvas's pixels, but never so far that it leaves a gap. */
  function draw(right = 0, down = 0) {
    const context = canvas.getContext("2d");
    if (!photo || !context) return;
    const scale = zoom.valueAsNumber * Math.max(canvas.width / photo.width, canvas.height / photo.height);
    const [width, height] = [canvas.width / scale, canvas.height / scale];
    x = Math.min(photo.width - width / 2, Math.max(width / 2, x - right / scale));
    y = Math.min(photo.height - height / 2, Math.max(height / 2, y - down / scale));
    // A JPEG would turn what is transparent black.
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(photo, x - width / 2, y - height / 2, width, height, 0, 0, canvas.width, canvas.height);
  }

  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    // So that the same file can be chosen again.
    file.value = "";
    if (!chosen) return;
    if (chosen.size > Number(file.dataset.mostBytes)) return tell(file.dataset.tooLarge);
    photo?.close();
    photo = await createImageBitmap(chosen).catch(() => undefined);
    if (!photo) return tell(file.dataset.unreadable);
    [x, y, zoom.value] = [photo.width / 2, photo.height / 2, "1"];
    draw();
    setOpen(one("#photo"), true);
  });
  zoom.addEventListener("input", () => draw());
  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    draw(KEY_PIXELS * arrow[0], KEY_PIXELS * arrow[1]);
  });
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
  });
  canvas.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const other = [...fingers.values()].find((finger) => finger !== last);
    if (other) zoom.valueAsNumber *= distance(event, other) / distance(last, other);
    fingers.set(event.pointerId, event);
    const pixels = canvas.width / canvas.clientWidth / fingers.size;
    draw(pixels * (event.clientX - last.clientX), pixels * (event.clientY - last.clientY));
  });
  document.addEventListener("click", (event) => {
    if (around(event, "#choose-photo")) file.click();
    if (!around(event, "#use-photo")) return;
    canvas.toBlob((cropped) => cropped && save(/** @type {HTMLButtonElement} */ (one("#choose-photo")), cropped), "image/jpeg", JPEG_QUALITY);
  });
}

/**
 * @param {PointerEvent} first
 * @param {PointerEvent} second
 */
function distance(first, second) {
  return Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1;
}
