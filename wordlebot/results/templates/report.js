const byId = (id) => document.getElementById(id);
const TODAY = byId("today").textContent;
const SITES = JSON.parse(byId("data").textContent);
const SPOKEN = { g: "correct", y: "present", b: "absent" };
let months; // The chosen site's games, by YYYY-MM.
let firstDay;

/** Strings among the children become text nodes, so nothing from the log can be markup. */
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

const midnight = (date) => new Date(`${date}T00:00Z`);
const spell = (date, parts) => midnight(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
const pad = (number) => String(number).padStart(2, "0");
const isResult = (game) => game.outcome === "won" || game.outcome === "lost";

function showSite() {
  const chosen = byId("site").selectedIndex;
  document.querySelectorAll(".site").forEach((site, index) => (site.hidden = index !== chosen));
  months = new Map();
  firstDay = SITES[chosen][0][0];
  for (const [date, outcome, rows, hard, solver, answer, guesses, error, bot, review, language, boards] of SITES[chosen]) {
    const score = `${outcome === "won" ? guesses.length : "X"}/${rows}${hard ? "*" : ""}`;
    const month = date.slice(0, 7);
    if (!months.has(month)) months.set(month, []);
    months.get(month).push({ date, outcome, score, solver, answer, guesses, error, bot, review, language, boards });
  }
  const latestFirst = [...months.keys()].reverse();
  const years = new Set(latestFirst.map((month) => month.slice(0, 4)));
  const name = (month) => `${MONTH_NAMES[month.slice(5) - 1]} ${month.slice(0, 4)}`;
  byId("year").replaceChildren(...[...years].map((year) => new Option(year)));
  byId("month").replaceChildren(...latestFirst.map((month) => new Option(name(month), month)));
  showCalendar();
  showGames();
}

function showCalendar() {
  const due = (month) => months.has(month) || (firstDay.slice(0, 7) <= month && month <= TODAY);
  const all = MONTH_NAMES.map((_, index) => `${byId("year").value}-${pad(index + 1)}`);
  byId("calendar").replaceChildren(...all.filter(due).map(monthGrid));
}

function monthGrid(month) {
  const dates = Array.from({ length: 31 }, (_, index) => `${month}-${pad(index + 1)}`);
  const days = dates.filter((date) => midnight(date).getUTCDate() === Number(date.slice(8))).map(dayCell);
  days[0].style.gridColumn = midnight(dates[0]).getUTCDay() || 7;
  const weekdays = [..."MTWTFSS"].map((initial) => element("small", { "aria-hidden": true }, initial));
  const title = element("h3", {}, MONTH_NAMES[month.slice(5) - 1]);
  return element("div", {}, title, element("div", { class: "days" }, ...weekdays, ...days));
}

function dayCell(date) {
  const games = months.get(date.slice(0, 7))?.filter((game) => game.date === date) ?? [];
  const game = games.find(isResult) ?? games.at(-1);
  if (!game) {
    const missed = firstDay <= date && date < TODAY;
    const spoken = missed ? { class: "day missed", role: "img", title: `${date}: missed` } : {};
    return element("span", { class: "day", ...spoken }, String(Number(date.slice(8))));
  }
  const turns = { won: String(game.guesses.length), lost: "X" }[game.outcome] ?? "!";
  const label = `${date}: ${verdict(game)}`;
  const shade = game.outcome === "won" ? turns - Math.max(game.boards.length - 1, 0) : turns;
  const cell = element("button", { class: "day", "data-turns": shade, title: label, "aria-label": label }, turns);
  cell.onclick = () => {
    byId("month").value = date.slice(0, 7);
    showGames();
    document.querySelector(`.game[data-date="${date}"]`).focus();
  };
  return cell;
}

function verdict(game) {
  return isResult(game) ? `${game.outcome} ${game.score}` : game.error ? "failed" : "unfinished";
}

function showGames() {
  const games = [...months.get(byId("month").value)].reverse();
  byId("games").classList.toggle("reviewed", games.some((game) => game.review.length));
  byId("games").replaceChildren(...games.map((game) => gameCard(game, game.date >= TODAY)));
}

/** Until a hidden game is revealed, none of its words is in the document. */
function gameCard(game, hidden) {
  const day = spell(game.date, { weekday: "short", day: "numeric", month: "short" });
  const boards = game.boards.length ? game.boards.map(([, rows]) => rows) : [game.guesses];
  const card = element(
    "article",
    { class: `card game${game.boards.length ? " several" : ""}`, "data-date": game.date, tabindex: -1 },
    element("h3", {}, day, element("small", {}, isResult(game) ? game.score : verdict(game))),
    element("p", {}, game.solver),
    element("div", { class: "boards" }, ...boards.map((rows) => element("div", { class: "board" }, ...rows.map((row) => boardRow(row, hidden))))),
  );
  if (hidden && (game.guesses.length || game.answer)) card.append(revealButton(game, card));
  else card.append(...details(game).filter(Boolean));
  // Turkish has its own capitals.
  for (const board of card.querySelectorAll(".board")) board.lang = game.language ?? "";
  return card;
}

function revealButton(game, card) {
  const button = element("button", { class: "reveal" }, "Show the words");
  button.onclick = () => {
    const open = gameCard(game, false);
    card.replaceWith(open);
    open.focus();
  };
  return button;
}

function details({ outcome, answer, guesses, error, bot, review, language }) {
  return [
    outcome === "lost" && answer && element("p", {}, `Answer: ${answer.toLocaleUpperCase(language === "tr" ? "tr" : "en")}`),
    error && element("p", {}, error),
    review.length > 0 && reviewTable(review),
    ...(bot.length ? botGame(bot, guesses) : []),
  ];
}

function botGame(bot, guesses) {
  const words = (rows) => rows.map((row) => row.split(" ")[0]).join();
  if (words(bot) === words(guesses)) return [element("p", {}, "The default solver plays the same words.")];
  const board = element("div", { class: "board bot" }, ...bot.map((guess) => boardRow(guess, false)));
  return [element("p", {}, "The default solver would have played:"), board];
}

function boardRow(guess, hidden) {
  const [word, feedback, remaining] = guess.split(" ");
  const [letters, marks] = [hidden ? [] : [...new Intl.Segmenter().segment(word)].map(({ segment }) => segment), [...feedback]];
  const tiles = marks.map((mark, place) => element("span", { class: `tile ${mark}` }, letters[place]));
  const label = marks.map((mark, place) => `${letters[place] ?? ""} ${SPOKEN[mark]}`.trim()).join(", ");
  const left = element("small", { title: "Candidates left" }, /[yb]/.test(feedback) && remaining);
  return element("div", { class: "row", dir: "auto", role: "img", "aria-label": label }, ...tiles, left);
}

function reviewTable(review) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const rows = review.map(({ word, before, remaining, best, given_away, luck }) =>
    row("td", [word, `${before} → ${remaining}`, best, given_away.toFixed(2), `${Math.round(100 * luck)}%`]),
  );
  return element("table", { class: "review" }, row("th", ["Guess", "Candidates", "Best", "Cost", "Luck"]), ...rows);
}

const MONTH_NAMES = Array.from({ length: 12 }, (_, index) => spell(`2000-${pad(index + 1)}-01`, { month: "long" }));
byId("site").onchange = showSite;
byId("year").onchange = showCalendar;
byId("month").onchange = showGames;
showSite();
