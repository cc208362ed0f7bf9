import type { Topic } from "../topic.js";

/** How a user interface looks and behaves. */
export const INTERFACE: Record<string, Topic> = {
  "CSS units": {
    options: ["rem, rems", "px, pixel"],
    about: "unit, size, css, font, spacing, length, dimension",
    needs: "unit, sizing, use rem, use px, in rem, in px, in pixel, `rem`, `px`",
  },
  "colour values": {
    options: [
      "design tokens, theme tokens, css variables, css custom properties, semantic tokens, theme variables",
      "hex codes, hex values, hex literals, hex colors, hex colours",
    ],
    about: "colour, css, component, theme",
    needs: "color, colour",
    yields: true,
  },
  "colour notation": {
    options: ["hex, hexadecimal", "hsl", "rgb, rgba", "oklch"],
    about: "colour, css, notation, format",
    needs: "color, colour",
    yields: true,
  },
  "responsive design": {
    options: [
      "mobile-first, `min-width` (media)? query, base styles ... (mobile|phone|small screen)",
      "desktop-first, `max-width` (media)? query, base styles ... (desktop|large screen), scale down",
    ],
    about: "design, css, layout, responsive, breakpoint, media, query, `min-width`, `max-width`, scale, base",
    needs: "mobile-first, desktop-first, media query, breakpoint, base style, `min-width`, `max-width`",
  },
  "source of fonts": {
    options: [
      "a CDN, cdn, google fonts, third-party (host|domain|font host)",
      "self-hosting, self-host, self-hosted, (bundle|serve|host) ... (locally|ourselves|own domain|own origin)",
    ],
    about: "font, load, serve, google, web, cdn",
    needs: "font",
  },
  "link targets": {
    options: ['a new tab, new window, `target="_blank"`, `_blank`', "the same tab, same window, current (tab|window)"],
    about: "link, `target`, browser",
    needs: "link",
  },
  "invalid forms": {
    options: [
      "a disabled button: submit ... (disabled|greyed out|grayed out|inactive)",
      "an enabled button: submit ... (enabled|clickable|active), disable (the)? submit",
    ],
    about: "form, valid, invalid, button, error, click, submit",
    unless: "submitting, pending, flight, loading, request",
  },
  "time to validate": {
    options: [
      "on blur, (loses|leaves) (focus|the field)",
      "on submit, on submission, form is submitted",
      "on each keystroke, on (change|every keystroke|input), as (the user|they|you) type",
    ],
    about: "validate, form, field, error, input, inline",
    needs: "validate, validation",
  },
  "updates on screen": {
    options: [
      "optimistic updates, optimistic (ui|update), optimistically",
      "after the server replies, wait for the server, pessimistic (ui|update), (after|once|until) the server (confirms|responds)",
    ],
    about: "ui, edit, mutate, user, confirmation, response",
  },
  "loading states": {
    options: ["skeletons, skeleton (screen|loader), shimmer", "spinners, activity indicator"],
    about: "load, loading, state, data, indicator, placeholder, fetch",
    needs: "load, loading",
    unless: "button",
  },
  "long lists": {
    options: [
      "infinite scroll, endless scroll, infinite scrolling",
      "numbered pages, page (numbers|controls), classic pagination, pager",
    ],
    about: "list, long, paginate, result, feed, table",
    yields: true,
  },
  "screen orientation": {
    options: [
      "portrait only, (lock|locked|restrict|fix|fixed) ... portrait, portrait-only",
      "rotation: (screen|app|layout) ... rotate, both orientations, support ... landscape",
    ],
    about: "screen, app, orientation, landscape, lock",
    needs: "portrait, landscape, orientation, screens",
  },
  "colour schemes": {
    options: [
      "light only, light (mode|theme) only, only (a|the)? light (mode|theme)",
      "light and dark, (need|support|have|include|provide|add) ... dark (mode|theme|variant), both themes",
    ],
    about: "component, product, app, theme, dark mode, screen",
  },
  "text size": {
    options: [
      "scalable text, dynamic type, (scale|scales) with the (system|user), (text|font) scaling",
      "fixed sizes, fixed (font|text) size, (font|text) sizes are fixed",
    ],
    about: "text, font, size, system, support",
  },
  "telemetry consent": {
    options: [
      "on by default, enabled by default, opt-out",
      "opt-in, (off|disabled) by default, (until|after|once) ... (opted in|opt in|consent)",
    ],
    about: "telemetry, analytics, anonymous, collect, user, tracking",
    needs: "telemetry, analytics, tracking, crash report",
  },
  "time to ask for permissions": {
    options: [
      "at first launch, (on|at|during) (first|app)? (launch|startup|onboarding), up front",
      "when needed: just in time, in context, (when|until) the feature",
    ],
    about: "permission, prompt, request, notification, user",
    needs: "permission prompt, (notification|location|camera|runtime) permission",
  },
};
