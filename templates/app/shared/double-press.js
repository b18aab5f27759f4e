// A double click, a double tap or a key pressed twice acts once, and only on what the user saw.

const CONTROLS = "a, button, input, select, textarea, summary, .plate, #map, [tabindex], [role=checkbox]";
const ACTS_ONCE = "a, .plate, button:not([data-repeats])";
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 16;

/**
 * @typedef {object} Press
 * @property {PointerEvent} [event]
 * @property {Element | null} control What is under the pointer.
 * @property {Element | null} [first] For a second press, what was under the pointer at the first.
 */

/** @type {Press} */
let press = { control: null };
/** @type {Press} */
let previous = press;
/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/** Whether the latest press of a button or a finger is the second of a double click, or a later one. */
export const isSecondPress = () => press.first !== undefined;

function countAsSecond() {
  press.first = previous.first === undefined ? previous.control : previous.first;
}

/**
 * Browsers count a mouse's clicks, but not all of them count taps.
 * @param {PointerEvent} event
 * @param {PointerEvent} [last]
 */
function isSecondTap(event, last) {
  if (event.pointerType !== "touch" || !last || event.timeStamp - last.timeStamp > DOUBLE_TAP_MS) return false;
  return Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PX;
}

/** @param {PointerEvent} event */
function notePress(event) {
  const target = /** @type {Element} */ (event.target);
  [previous, press] = [press, { event, control: target.closest("label") ?? target.closest(CONTROLS) }];
  if (isSecondTap(event, previous.event)) countAsSecond();
}

/**
 * The second press would land on whatever the first one brought under the pointer.
 * @param {MouseEvent} event
 */
function ignoreSecondPress(event) {
  if (event.detail > 1) countAsSecond();
  if (!event.detail || !isSecondPress()) return;
  const isStray = press.control !== press.first;
  if (!isStray && !(event.type === "click" && press.control?.matches(ACTS_ONCE))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function ignoreHeldEnter(event) {
  const target = /** @type {Element} */ (event.target);
  if (!event.repeat || event.key !== "Enter" || target.matches("textarea, [data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Starts to watch the whole page. */
export function guardAgainstDoublePresses() {
  addEventListener("pointerdown", notePress, true);
  addEventListener("mousedown", ignoreSecondPress, true);
  addEventListener("click", ignoreSecondPress, true);
  addEventListener("keydown", ignoreHeldEnter, true);
}

/**
 * Calls an element's listener, unless the work that a click or Enter began there is still going on.
 * @param {Element} element
 * @param {(event: Event) => unknown} listener It returns a promise if its work takes time.
 * @param {Event} event
 */
export function callUnlessBusy(element, listener, event) {
  const isEnter = event instanceof KeyboardEvent && event.key === "Enter";
  const acts = (isEnter || event.type === "click" || event.type === "submit") && !element.matches("[data-repeats]");
  if (acts && busy.has(element)) return event.preventDefault();
  const work = listener(event);
  if (!acts || !(work instanceof Promise)) return;
  busy.add(element);
  work.finally(() => busy.delete(element));
}
