// The text that a page shows, and which of it is new.

const ASIDE = "aside, nav, marquee, [role=complementary], [role=contentinfo], [role=log], [role=feed], [role=marquee]";
const MAX_LINES = 500;

const speaks = (node) => node.tagName && !/^(script|style|input|textarea)$/i.test(node.tagName) && ownText(node).trim().length > 1;

const lineOf = (element) => tidy(element.innerText ?? element.textContent).slice(0, 300);

const shownText = () => [document.title, ...nearTheWindow().filter(speaks).filter((each) => isShown(each)).slice(0, MAX_LINES).map(lineOf)];

/** Gives the lines among some elements that have appeared since it last saw them, or have been written again. */
function makeNews() {
  const shown = new WeakMap();
  let first = true;
  return function news(elements, tiles) {
    const parts = new Set(tiles.flatMap(partsOf));
    const board = new Set(tiles.length ? ancestors(tiles[0]) : []);
    const fresh = elements.filter((element) => {
      const before = shown.get(element);
      if (parts.has(element) || !speaks(element) || !isShown(element)) return shown.delete(element) && false;
      shown.set(element, { text: element.textContent, node: element.lastChild });
      return !first && (before?.text !== element.textContent || before.node !== element.lastChild);
    });
    first = false;
    const isAside = (element) => ancestors(element).some((at) => at.matches(ASIDE) && !board.has(at));
    return fresh.slice(0, MAX_LINES).map((element) => ({ text: lineOf(element), place: isAside(element) ? "aside" : "page" }));
  };
}
