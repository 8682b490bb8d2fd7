// The panel lives in a closed shadow root, where neither the page's styles nor our own reader can reach it.

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children); // Strings go in as text, never as markup.
  return element;
}

const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

const section = (title, ...children) => make("section", "", make("h2", "", title), ...children);

function bar(size, largest) {
  const element = make("i", "");
  element.style.height = `${Math.max(4, (100 * size) / largest)}%`;
  return element;
}

function drawThinking({ word, open, left, likeliest, best, scoreName, groups, sizes }) {
  const guess = (row) =>
    make(
      "li",
      row.word === word ? "chosen" : "",
      make("b", "", row.word),
      make("span", "note", row.fits ? "could be it" : ""),
      row.score?.toLocaleString("en", { maximumSignificantDigits: 4, minimumSignificantDigits: 4 }) ?? "",
    );
  return [
    section(`${count(left, "word")} left${open > 1 ? ` on the nearest of ${open} boards` : ""}`, make("p", "words", likeliest.join(" ").replace(/[-/]/g, "$&\u2060") + (left > likeliest.length ? " …" : ""))),
    best.length ? section(`Best guesses · ${scoreName}`, make("ol", "", ...best.map(guess))) : "",
    section(
      `${word.toUpperCase()} splits them into ${count(groups, "group")}`,
      make("div", "bars", ...sizes.map((size) => bar(size, sizes[0]))),
      make("p", "note", `The largest has ${count(sizes[0], "word")}.`),
    ),
  ];
}

function drawTurn({ word, feedback, remaining, skill, luck_score: luck, board, why, ignored }) {
  const tiles = [...new Intl.Segmenter().segment(word)].map(({ segment: letter }, i) => make("span", `tile ${feedback[i]}`, letter));
  const left = /^g+$/.test(feedback) ? board && `board ${board}` : remaining !== null && `${remaining.toLocaleString("en")} left`;
  const scores = Object.entries({ Skill: skill, Luck: luck }).filter(([, score]) => Number.isInteger(score));
  const lesson = [ignored, why && `Better: ${why}`].filter(Boolean).join(" ");
  const row = Object.assign(make("span", "word", ...tiles), { dir: "auto" });
  return make("li", "turn", row, make("span", "note", left || ""), scores.map((each) => each.join(" ")).join(" · "), lesson && make("p", "lesson", lesson));
}

const drawHelp = ({ hints }) =>
  hints.length ? section("Hints", ...hints.map((hint) => make("p", "", hint))) : make("p", "note", "Play on the page. Nothing is given away until you ask.");

function makePanel(css) {
  document.querySelector("wordlebot-panel")?.remove();
  const host = document.createElement("wordlebot-panel");
  const root = host.attachShadow({ mode: "closed" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];

  let paused = false;
  let steps = 0;
  const pause = make("button", "", "Pause");
  const step = make("button", "", "Step");
  const setPaused = (value) => {
    [paused, steps] = [value, 0];
    pause.textContent = paused ? "Play" : "Pause";
  };
  pause.onclick = () => setPaused(!paused);
  step.onclick = () => (paused ? steps++ : setPaused(true));
  const requests = [];
  const asking = (request, label) => Object.assign(make("button", "", label), { onclick: () => requests.push(request) });
  const [hint, forMe] = [asking("hint", "Hint"), asking("play", "Play this one for me")];
  const [header, body, footer] = [make("header", ""), make("main", ""), make("footer", "")];
  const panel = make("aside", "", header, body, footer);
  // The page keeps the focus, and never sees these clicks.
  for (const type of ["mousedown", "pointerdown", "click"]) {
    panel.addEventListener(type, (event) => (event.preventDefault(), event.stopPropagation()));
  }
  root.append(panel);
  document.documentElement.append(host);
  host.popover = "manual";
  /** Above the shade of a page's dialog. */
  const raise = () => (host.togglePopover(false), host.togglePopover(true));
  const width = panel.offsetWidth;
  /** The page moves over, where that leaves it room. */
  function makeRoom() {
    const isWide = innerWidth >= 2.2 * width;
    document.documentElement.style.setProperty("padding-right", isWide ? `${width}px` : "", "important");
    document.documentElement.style.setProperty("box-sizing", "border-box", "important");
    panel.className = isWide ? "" : "away";
    makeRoomBelow();
  }
  /** In a narrow window a person's panel is a strip, and the page's last keys must clear it. */
  function makeRoomBelow() {
    const height = panel.className === "away" ? panel.offsetHeight : 0;
    document.documentElement.style.setProperty("padding-bottom", height ? `${height}px` : "", "important");
  }
  makeRoom();
  addEventListener("resize", makeRoom);

  return {
    raise,
    request: () => requests.shift(),
    draw({ solver, controls, thinking, turns, result, help, notice }) {
      header.replaceChildren(make("h1", "", "wordlebot"), make("span", result ? "result" : "note", result ?? solver));
      const played = turns.length ? section(turns[0].skill === undefined ? "So far" : "Review", make("ol", "", ...turns.map(drawTurn))) : "";
      body.replaceChildren(...(thinking && !result ? drawThinking(thinking) : []), played, help ? drawHelp(help) : "", notice && !result ? make("p", "notice", notice) : "");
      if (help) panel.dataset.person = "";
      const buttons = help ? [hint, forMe] : controls ? [pause, step] : [];
      if (footer.firstChild !== (buttons[0] ?? null)) footer.replaceChildren(...buttons);
      if (help) Object.assign(hint, { textContent: `Hint ${Math.min(help.level + 1, 3)} of 3`, disabled: help.level >= 3 });
      raise();
      makeRoomBelow();
    },
    /** Stand on whichever side the board leaves free, or else step aside. */
    avoid(tiles) {
      const free = (from, to) => tiles.every((tile) => tile.right <= from || tile.left >= to);
      panel.className = free(innerWidth - width, innerWidth) ? "" : free(0, width) ? "left" : "away";
    },
    holds() {
      if (!paused || !steps) return paused;
      steps--;
      return false;
    },
  };
}
