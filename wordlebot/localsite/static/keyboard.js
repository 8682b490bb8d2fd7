// The on-screen keys, for whatever alphabet the words use.

import { element } from "./dom.js";

export const [ENTER, BACKSPACE] = ["↵", "←"];
const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const RANK = ["absent", "present", "correct"];
const KEYS_IN_A_ROW = 11;

function layout(alphabet) {
  const others = [...alphabet].filter((letter) => !/[a-z]/.test(letter)).sort();
  const rows = [];
  while (others.length) rows.push(others.splice(0, KEYS_IN_A_ROW));
  if (/[a-z]/.test([...alphabet].join(""))) rows.push(...QWERTY.map((row) => [...row]));
  return rows.with(-1, [ENTER, ...rows.at(-1), BACKSPACE]);
}

function newKey(key) {
  const name = { [ENTER]: "enter", [BACKSPACE]: "delete" }[key];
  return element("button", { class: name ? "key wide" : "key", "data-key": key }, name ?? key);
}

export class Keyboard {
  constructor(words, press) {
    const rows = layout(new Set(words.join("")));
    this.keys = new Map(rows.flat().map((key) => [key, newKey(key)]));
    const lines = rows.map((row) => element("div", {}, ...row.map((key) => this.keys.get(key))));
    this.node = element("div", { class: "keyboard", role: "group", "aria-label": "Keyboard" }, ...lines);
    for (const [key, button] of this.keys) button.addEventListener("click", () => press(key));
  }

  /** Each key shows the best that is known of its letter. */
  mark(letters, states) {
    letters.forEach((letter, place) => {
      const key = this.keys.get(letter);
      if (!key || RANK.indexOf(states[place]) <= RANK.indexOf(key.dataset.state)) return;
      key.dataset.state = states[place];
      key.setAttribute("aria-label", `${letter}, ${states[place]}`);
    });
  }
}
