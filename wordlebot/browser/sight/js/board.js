// Finds the board: by a profile's selectors, or as the best grid of like cells.

const MIN_COLUMNS = 3;
const MAX_COLUMNS = 16;
const MAX_ROWS = 40;
const MAX_CELLS = 500; // Side by side in one parent.
const NO_BOARD = { rows: [], extra: [], likeness: 0, homes: [] };

/** Items in runs, where each belongs with the one before it. */
function runs(items, belongs) {
  const found = [];
  for (const item of items) {
    const run = found.at(-1);
    if (run && belongs(run.at(-1), item)) run.push(item);
    else found.push([item]);
  }
  return found;
}

function profileBoard({ rows, tiles, columns }) {
  if (rows) return select(rows).map((row) => select(tiles, row)).filter((row) => row.length && isShown(row[0]));
  const all = select(tiles).filter((tile) => tile.checkVisibility());
  return Array.from({ length: Math.floor(all.length / columns) }, (_, i) => all.slice(i * columns, (i + 1) * columns));
}

const alike = (a, b) => Math.abs(a - b) <= 0.3 * Math.max(a, b);

function asCell(element) {
  const cell = { element, ...geometry(element) };
  const widest = element.matches("input") ? 12 : 4; // An unstyled input is long and low.
  const isLow = cell.height < 14 || cell.width > widest * cell.height;
  const fits = cell.width >= 14 && cell.height <= 220 && (!isLow || (shape.several && cell.height >= 4)); // Rows to come may be thin.
  const solid = !element.matches("img, svg, br, option, select, input:is([type=radio], [type=checkbox], [type=password], [autocomplete=one-time-code])");
  const takesMore = element.matches("input") && element.maxLength !== 1 && lettersIn(element.placeholder).length > 1;
  return fits && solid && !takesMore && cell.height <= 2.5 * cell.width && isShown(element, shape.several !== false) ? cell : null;
}

/** A row less a number or a tick at either end, which is as large as a tile but holds a sign that no tile does. */
function withoutMargins(row) {
  const isSign = ({ element }) => /[^\s._·]/.test(element.textContent) && !lettersIn(element.textContent).length;
  return row.slice(1, -1).some(isSign) ? row : row.filter((cell) => !isSign(cell));
}

/** Hebrew and Arabic boards begin on the right. */
function inReadingOrder(row) {
  if (row.length < MIN_COLUMNS) return row;
  const [left, right] = [row[0].element, row.at(-1).element];
  const mirrored = left.compareDocumentPosition(right) & Node.DOCUMENT_POSITION_PRECEDING;
  return mirrored && getComputedStyle(parentOf(left)).direction === "rtl" ? row.toReversed() : row;
}

/** Cells that stand side by side. */
function rowsAmong(elements) {
  if (elements.length < MIN_COLUMNS) return [];
  const cells = elements.map(asCell).filter(Boolean).sort((a, b) => a.y - b.y);
  return runs(cells, (a, b) => b.y - a.y < 0.6 * a.height)
    .map((line) => line.sort((a, b) => a.x - b.x))
    .flatMap((line) =>
      runs(line, (a, b) => alike(a.width, b.width) && b.x - a.x > a.width / 2 && b.x - a.x < 3.5 * a.width),
    )
    .map(withoutMargins)
    .flatMap(sideBySide)
    .map(inReadingOrder)
    .filter((row) => row.length >= MIN_COLUMNS && row.length <= MAX_COLUMNS)
    .filter((row) => row.every((cell) => (cell.letter = letterOf(cell.element)) !== null));
}

/** Bare letters in a line of text are too small and uneven to be cells, unless they spell one of our words. */
function spelledAmong(elements, words) {
  const letters = elements.filter((element) => lettersIn(element.textContent).length === 1 && isShown(element));
  const cells = letters.map((element) => ({ element, letter: letterOf(element), ...geometry(element) }));
  return runs(cells, (a, b) => Math.abs(b.y - a.y) < a.height / 2).filter((row) => words.includes(plain(spelling(row))));
}

function rowsIn(parent, words) {
  if (parent.childElementCount < MIN_COLUMNS || parent.childElementCount > MAX_CELLS) return [];
  const children = [...parent.children];
  // A board may be built column by column.
  const rows = rowsAmong(children.every(isColumn) ? children.flatMap((child) => [...child.children]) : children);
  const known = new Set(rows.map(spelling).filter((text) => words.includes(plain(text))));
  const spelled = words.length ? spelledAmong(children, words).filter((row) => !known.has(spelling(row))) : [];
  return [...rows, ...spelled].map((row) => Object.assign(row, { parent }));
}

const isColumn = (element) => element.childElementCount >= 4 && element.offsetHeight > 3 * element.offsetWidth;

/** A dialog's example row may lie just where the board's next row would. */
const isLayer = (element) => element.matches(DIALOG) || getComputedStyle(element).position === "fixed";

/** Rows that are scrolled out of such a box lie where the next board's do. */
const scrolls = (element) => element.childElementCount > 5 && /auto|scroll/.test(getComputedStyle(element).overflowY);

function gridsIn(parents, words) {
  const grids = [];
  for (const row of parents.flatMap((parent) => rowsIn(parent, words)).sort((a, b) => a[0].y - b[0].y)) {
    const chain = ancestors(row[0].element);
    Object.assign(row, { depth: chain.length, layer: chain.find(isLayer), box: chain.slice(2).find(scrolls) });
    const above = grids.slice(-40).find((grid) => {
      const last = grid.at(-1);
      const gap = row[0].y - last[0].y;
      if (last.length !== row.length || last.depth !== row.depth || last.layer !== row.layer || last.box !== row.box) return false;
      const aligned = [0, row.length - 1].every((i) => Math.abs(last[i].x - row[i].x) < 0.6 * row[i].width);
      const heights = [last[0].height, row[0].height];
      return aligned && alike(last[0].width, row[0].width) && gap > Math.min(...heights) / 2 && gap < 3 * Math.max(...heights);
    });
    if (above) above.push(row);
    else grids.push([row]);
  }
  return grids.flatMap(stacked);
}

const spelling = (row) => row.map((cell) => cell.letter).join("");

const isDrawn = (element) =>
  facesOf(element).some((face) => {
    const style = getComputedStyle(face);
    const bordered = parseFloat(style.borderBottomWidth) || style.boxShadow !== "none" || style.outlineStyle !== "none";
    return bordered || parseColour(style.backgroundColor)[3] || style.backgroundImage !== "none" || ownText(face).trim();
  });

/** How much a grid looks like the board; zero or less when it cannot be. `typed` is what we have typed here. */
function likenessToAGame(grid, typed) {
  const texts = grid.map(spelling);
  const ours = texts.filter((text) => typed.includes(plain(text))).length;
  const full = grid.filter((row) => row.every((cell) => cell.letter)).length;
  const letters = texts.join("");
  const first = grid[0][0].element;
  if (grid.length > MAX_ROWS) return 0;
  if (!ours) {
    const keyboard = letters.length > 6 && new Set(letters).size === letters.length && full === grid.length;
    const pictures = grid.flat().some(({ element, letter }) => !letter && /[\d\p{So}]/u.test(element.textContent));
    const icons = grid[0].every(({ element }) => select("img, svg, i[class], a", element).length || element.matches("a"));
    if (keyboard || pictures || icons || !isDrawn(first)) return 0;
    // A title, or a help text's examples: no room to play, and too few rows for a finished game.
    if (full === grid.length && grid.length < 5) return 0;
    if (grid.length === 1 && first.matches("button, [role=button]")) return 0;
  }
  const usual = (grid.length >= 4 && grid.length <= 13 ? 20 : 0) + (grid[0].length >= 4 ? 5 : 0);
  const roomy = texts.some((text) => !text) ? 10 : 0;
  return 40 * ours + usual + roomy + Math.min(grid.length, 8) + grid[0][0].width / 100 - grid[0].depth / 1000;
}

const several = (boards, likeness, homes = []) => ({ rows: boards.flat(), extra: [], likeness, homes, boards });

/** The best grid among the parents' children, and as extras any rows of its width that hold or take our typing. */
function detectBoard(parents, { words, draft }) {
  const typed = draft ? [...words, draft] : words;
  const grids = gridsIn(parents, words).map((grid) => ({ grid, likeness: likenessToAGame(grid, typed) })).filter(({ likeness }) => likeness > 0);
  // A grid beside the window counts only as one of several boards, which a player slides between.
  const [best, ...others] = grids.sort((a, b) => b.likeness - a.likeness).filter(({ grid }) => shape.several || isShown(grid[0][0].element));
  if (!best) return NO_BOARD;
  const elements = (row) => row.map((cell) => cell.element);
  const twins = twinsOf(best.grid, grids.map(({ grid }) => grid), words);
  const homes = [...grids.slice(0, 4).map(({ grid }) => grid), ...twins].flat().map((row) => row.parent);
  const isTallForMany = best.grid.length > 13 && best.grid.length <= twins.length + 8;
  if (twins.length > 1 || shape.several) return several(twins.map((grid) => grid.map(elements)), best.likeness + 20 * isTallForMany, homes);
  const board = { rows: best.grid.map(elements), extra: [], likeness: best.likeness, homes };
  for (const { grid, likeness } of others.filter(({ grid }) => grid[0].length === best.grid[0].length)) {
    const first = grid[0][0].element;
    const isEntry = grid.length === 1 && grid[0].every((cell) => partsOf(cell.element).some(isEditable));
    if (isEntry && grid[0].layer !== best.grid[0].layer) continue;
    if (!isEntry && !grid.some((row) => typed.includes(plain(spelling(row))))) continue;
    if ([...board.rows, ...board.extra].flat().some((tile) => within(first, tile) || within(tile, first))) continue;
    board.extra.push(...grid.map(elements));
    board.likeness += isEntry ? 0 : likeness;
  }
  return board;
}

/** A selector for exactly these tiles, for a profile; null when there is none. */
function selectorFor(tiles) {
  const shared = (elements) => {
    const [first] = elements;
    if (first.id && elements.every((element) => element === first)) return `#${CSS.escape(first.id)}`;
    const classes = [...first.classList].filter((name) => elements.every((other) => other.classList.contains(name)));
    const tag = elements.every((other) => other.localName === first.localName) ? first.localName : "*";
    // The first class says what a thing is. Later ones tend to say what state it is in.
    const stable = classes.filter((name) => !/empty|blank|active|current|default|unknown|initial|^🔳/iu.test(name));
    return tag + (stable.length ? `.${CSS.escape(stable[0])}` : "");
  };
  let selector = shared(tiles);
  for (let level = tiles; level.every(Boolean); ) {
    const found = select(selector).filter((tile) => tile.checkVisibility());
    if (found.length === tiles.length && found.every((tile, i) => tile === tiles[i])) return selector;
    const joint = level[0].parentElement ? ">" : ">>>";
    level = level.map((element) => element.parentElement ?? element.getRootNode().host);
    if (level.every(Boolean)) selector = `${shared(level)} ${joint} ${selector}`;
  }
  return null;
}
