import { type Measure, measured, named } from "./measure.js";

const isPerThing = true;

export const INTERFACE_MEASURES: Record<string, Measure> = {
  "toast duration": measured(
    "duration",
    "toast, snackbar",
    "disappear, dismiss, auto, hide, screen, visible, duration, timeout, close, notification, display, vanish, message",
  ),
  debounce: measured("duration", "debounce", "input, box, field, delay, wait, keystroke, type, bar", { isPerThing }),
  "animation duration": measured("duration", "animation, transition, animate", "duration, ui, css, motion, long", {
    isPerThing,
  }),
  "touch target size": measured(
    "pixels",
    "touch target, tap target, hit area, hit target, tappable, click target",
    "size, tall, high, wide, square, area, x",
    { bound: "min" },
  ),
  "body font size": measured("pixels", "base font, body text, body font, body copy, root font", "size"),
  "spacing unit": measured(
    "pixels",
    "grid, spacing scale, spacing unit, base unit, multiple of",
    "space, layout, margin, padding, gap",
    {
      beside: "spacing, margin, padding, baseline",
      within: [2, 16],
    },
  ),
  "corner radius": measured("pixels", "radius, rounded corner, corner", "border, round", { isPerThing }),
  breakpoint: measured("pixels", "breakpoint", "width, layout, viewport, screen", { isPerThing }),
  "z-index": named("z index", "layer, stack", { isPerThing }),
  "bundle size": measured("size", "bundle", "size, gzip, gzipped, compress, js, javascript, initial, main, load", {
    bound: "max",
    isAlsoReported: true,
  }),
  "Lighthouse score": named("lighthouse", "score, page", { within: [50, 100], bound: "min", isAlsoReported: true }),
};
