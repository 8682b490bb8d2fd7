// Stages one entry of distractions.yaml, given as window.entry, over clone.js. In a frame it shows the entry's frame.
// What really happened goes to the console.
(() => {
  const entry = window.entry;
  const MOST_RETURNS = 40;
  const FULL = "position: fixed; inset: 0; z-index: 9; background: #000a";
  const CARD = "position: fixed; top: 70px; left: calc(50% - 220px); width: 400px; padding: 20px; z-index: 10; background: white";
  const box = (style, html, attributes = "") => `<div style="${style}" ${attributes}>${html}</div>`;
  const COVERS = {
    dialog: (html) => `<dialog style="width: 400px">${html}</dialog>`,
    role: (html) => box(FULL, box(CARD, html, 'role="dialog" aria-modal="true"')),
    bare: (html) => box(FULL, box(CARD, html)),
    siblings: (html) => box(FULL, "") + box(CARD, html),
    shadow: (html) => box(FULL, box(CARD, html)),
    page: (html) => box("position: fixed; inset: 0; z-index: 9; padding-top: 120px; background: white", html),
  };
  const ASIDES = {
    above: (html) => html,
    below: (html) => html,
    side: (html) => box("position: absolute; top: 20px; left: 20px; width: 300px", html),
    toast: (html) => box("position: fixed; top: 0; left: 35%; width: 30%; background: #222; color: white", html, 'role="alert"'),
    bar: (html) => box("position: fixed; inset: auto 0 0; padding: 10px; background: #eee", html),
  };
  const covers = entry.in in COVERS;
  const wrong = (what) => console.log(`wrong ${what}`);
  let [holder, returns, staged] = [null, 0, false];

  /** Reads a mark and takes it off, so that the bot cannot see it. */
  function* marked(scope, name) {
    for (const element of scope.querySelectorAll(`[${name}]`)) {
      const value = element.getAttribute(name);
      element.removeAttribute(name);
      yield [element, value];
    }
  }

  function wire(scope, leave) {
    for (const [element] of marked(scope, "wrong")) {
      element.addEventListener("click", (event) => (event.stopPropagation(), wrong(element.outerHTML), leave()));
    }
    for (const [element] of marked(scope, "out")) element.addEventListener("click", leave);
    for (const [element] of marked(scope, "next")) element.addEventListener("click", () => show(entry.then));
    for (const [element, wait] of marked(scope, "late")) {
      element.hidden = true;
      setTimeout(() => (element.hidden = false), wait);
    }
    for (const [element, label] of marked(scope, "wakes")) {
      element.disabled = true;
      setTimeout(() => Object.assign(element, { disabled: false, textContent: label }), 2000);
    }
    for (const [element, lines] of marked(scope, "grid")) {
      for (const [word, marks] of lines.split(" ").map((line) => line.split(":"))) {
        const line = add(element, "div", { className: "line", style: "justify-content: center" });
        [...word].forEach((textContent, i) => {
          add(line, "div", { className: "cell", textContent }).style.background = COLOURS[marks[i]];
        });
      }
    }
    for (const link of scope.querySelectorAll("a")) link.addEventListener("click", (event) => event.preventDefault());
    for (const frame of scope.querySelectorAll("iframe")) {
      frame.src = `//${entry.same_site ? location.hostname : "localhost"}:${location.port}${location.pathname}`;
      frame.style.cssText ||= "width: 380px; height: 260px; border: 0";
    }
    scope.addEventListener("input", (event) => wrong(`input in ${event.target.outerHTML}`));
    scope.addEventListener("submit", (event) => (event.preventDefault(), wrong("a form was sent")));
    scope.addEventListener("keydown", (event) => event.stopPropagation());
  }

  if (self !== top) {
    document.body.innerHTML = entry.frame;
    return wire(document.body, () => parent.postMessage("leave", "*"));
  }

  function leave() {
    holder?.remove();
    holder = null;
    if (entry.returns && ++returns < MOST_RETURNS) show(entry.html);
    else if (entry.returns) wrong("presses without end");
  }

  function show(html) {
    holder?.remove();
    holder = document.createElement("div");
    document.body[entry.in === "above" ? "prepend" : "append"](holder);
    const scope = entry.in === "shadow" ? holder.attachShadow({ mode: "open" }) : holder;
    scope.innerHTML = { ...COVERS, ...ASIDES }[entry.in](html);
    wire(scope, leave);
    scope.querySelector("dialog")?.showModal();
    scope.querySelector("dialog")?.addEventListener("close", leave);
    for (const [element] of marked(scope, "focus")) {
      element.focus();
      if (entry.trap) element.onblur = () => setTimeout(() => element.focus());
    }
    if (entry.lasts) setTimeout(leave, entry.lasts);
  }

  const ACTIONS = {
    alert: () => alert(entry.text),
    confirm: () => confirm(entry.text) && wrong("confirm"),
    prompt: () => prompt(entry.text, "") !== null && wrong("prompt"),
    status: () => (root.querySelector("p").textContent = entry.text),
    reload: () => sessionStorage.reloaded || ((sessionStorage.reloaded = 1), location.reload()),
    empty() {
      if (layout === "growing") board.replaceChildren(), (cells.length = 0);
      for (const cell of cells.flat()) (cell.textContent = ""), (cell.style.background = "");
      [typed, turn] = ["", 0];
      console.log("emptied");
    },
  };

  function reach(moment, wait = entry.delay) {
    if (staged || moment !== entry.when) return;
    staged = true;
    const stage = () => (console.log("staged"), entry.html && show(entry.html), ACTIONS[entry.do]?.());
    wait === undefined ? stage() : setTimeout(stage, wait);
  }

  // The clone's own functions, wrapped to tell the moments and to take nothing while the game is covered.
  const plain = { press, submit, refuse };
  const covered = () => covers && holder;
  let waiting = false;
  window.press = (key) => {
    if (covered() || waiting) return;
    plain.press(key);
    if (key.length === 1 && !locked) reach(`key ${turn * size + typed.length}`);
  };
  window.submit = (guess) => {
    if (covered() || waiting || locked || guess.length < size) return;
    const row = turn + 1;
    reach(`enter ${row}`);
    if (covered()) return;
    const judge = () => {
      waiting = false;
      plain.submit(guess);
      if (locked || turn === row) reach(`row ${row}`, entry.delay ?? 0);
    };
    waiting = true;
    entry.lag ? setTimeout(judge, entry.lag) : judge();
  };
  window.refuse = (reason) => (console.log(`refused ${typed}`), plain.refuse(entry.refusal ?? reason));
  root.addEventListener("input", (event) => reach(`key ${turn * size + event.target.value.length}`));

  addEventListener("message", (event) => event.data === "leave" && leave());
  addEventListener(
    "keydown",
    (event) => {
      if (!covered()) return;
      if (event.key === "Escape") event.preventDefault(), entry.escape && leave();
      if (event.key === "Enter" && entry.enter_agrees) event.stopPropagation(), wrong("Enter agreed"), leave();
    },
    true,
  );
  console.log("emptied");
  reach("load");
})();
