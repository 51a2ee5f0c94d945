// Reads a JSON list of block lists on standard input, and prints a page that draws them.
import { readFileSync } from "node:fs";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { Message } from "slack-blocks-to-jsx";

// Unlike Slack, the library shows raw markup where `verbatim` is set, takes a colon before a digit for
// the start of an emoji, and puts a space after `&gt;`. So those two pass through it as look-alikes.
const cards = JSON.parse(readFileSync(0, "utf8"), (key, value) => {
  if (key === "verbatim") return undefined;
  if (key !== "text" || typeof value !== "string") return value;
  return value.replace(/:(?=\d)/g, "∶").replaceAll("&gt;", "›");
});
const style = readFileSync(new URL("node_modules/slack-blocks-to-jsx/dist/style.css", import.meta.url));
const logo = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#12305c" d="M0 0h9v9H0z"/>' +
    '<path fill="none" stroke="#fff" d="M1 6q2-5 3.500-1.500T8 3"/></svg>',
)}`;
const time = new Date(2026, 2, 14, 3, 2);
const drawn = cards.map((blocks) =>
  renderToStaticMarkup(createElement(Message, { blocks, name: "rwbot", logo, time }))
    .replaceAll("∶", ":")
    .replace(/<(pre|code)\b.*?<\/\1>/gs, (code) => code.replaceAll("›", "&gt;")),
);
console.log(`<!doctype html><meta charset="utf-8"><style>${style}
  body { margin: 16px; font-family: Lato, sans-serif; display: flex; gap: 24px }
  body > * { flex: none; width: 660px }
</style>${drawn.map((card) => `<div>${card}</div>`).join("")}`);
