// One game: takes keys, judges words, and keeps the board.

import { Board } from "./board.js";
import { openDialog } from "./dialogs.js";
import { byId, element, sleep, toast } from "./dom.js";
import { BACKSPACE, ENTER, Keyboard } from "./keyboard.js";
import { ROWS, hardModeFault, judge, lettersOf } from "./rules.js";
import { countGame, loadBoard, saveBoard } from "./storage.js";

const PRAISE = ["Uncanny!", "Brilliant!", "Sharp!", "Nicely done!", "Got there!", "Just in time!"];
const RESULTS_DELAY_MS = 1200;
const ANSWER_TOAST_MS = 60_000;

export const isAfterWin = ({ name, delay, key }) => name === "sign-in" && !delay && !key;

export const isHard = () => byId("hard-mode").getAttribute("aria-checked") === "true";

export class Game {
  typed = [];
  turning = false;

  /** With a `practiceWord`, nothing is saved or counted. */
  constructor(puzzle, faults, press, practiceWord = null) {
    Object.assign(this, { puzzle, faults, saved: !practiceWord });
    this.daily = this.saved && !puzzle.switches.answer;
    this.answer = practiceWord ?? puzzle.accepted[puzzle.answer];
    this.length = lettersOf(this.answer).length;
    this.guesses = this.saved && !faults.on.forget ? loadBoard(puzzle.id) : [];
    this.board = new Board(this.length, puzzle.switches.animation);
    this.keyboard = new Keyboard([...puzzle.accepted, ...this.guesses], press);
    this.again = element("button", { id: "new-game", class: "pill", hidden: "" }, "New game");
  }

  get won() {
    return this.guesses.at(-1) === this.answer;
  }

  get over() {
    return this.won || this.guesses.length === ROWS;
  }

  mount() {
    this.guesses.forEach((guess, row) => {
      this.board.show(row, lettersOf(guess), judge(guess, this.answer));
      this.keyboard.mark(lettersOf(guess), judge(guess, this.answer));
    });
    byId("toasts").replaceChildren();
    byId("wordle-app-game").replaceChildren(this.board.node, this.again, this.keyboard.node);
    if (this.over) this.#showEnd();
  }

  takes(key) {
    return this.board.node.isConnected && !this.turning && !this.over && this.keyboard.keys.has(key);
  }

  press(key) {
    const row = this.guesses.length;
    if (key === ENTER) return this.#submit(row, this.typed.join(""));
    const joined = lettersOf(this.typed.join("") + key);
    if (key === BACKSPACE) this.typed.pop();
    else if (joined.length === this.typed.length) this.typed = joined;
    else if (this.typed.length < this.length && !this.faults.dropsKey()) {
      this.board.pop(row, this.typed.length);
      this.typed.push(key);
    }
    this.board.show(row, this.typed);
  }

  #refusal(word) {
    if (this.typed.length < this.length) return "Not enough letters";
    if (!this.puzzle.accepted.includes(word)) return "Not in word list";
    const broken = isHard() && hardModeFault(word, this.guesses, this.answer);
    return broken || (word !== this.answer && this.faults.refuses(word) && "Not in word list");
  }

  async #submit(row, word) {
    const refusal = this.#refusal(word);
    if (refusal) {
      toast(refusal);
      return this.board.shake(row);
    }
    this.turning = true;
    const states = this.faults.spoil(judge(word, this.answer));
    if (!states) return;
    this.#keep(word);
    await this.board.turn(row, states, () => this.faults.flipDelay());
    this.keyboard.mark(lettersOf(word), states);
    byId("narrator").textContent = this.board.describe(row);
    this.turning = false;
    if (this.over) await this.#finish(row);
    else this.faults.afterRow(row + 1);
  }

  #keep(word) {
    this.typed = [];
    this.guesses.push(word);
    if (this.saved) saveBoard(this.puzzle.id, this.guesses);
    if (this.daily && this.over) countGame(this.puzzle.date, this.won, this.guesses.length);
  }

  async #finish(row) {
    this.#showEnd();
    if (this.won) {
      if (this.puzzle.switches.gates.some(isAfterWin)) openDialog("sign-in", this);
      toast(PRAISE[row]);
      await this.board.celebrate(row);
    }
    await sleep(RESULTS_DELAY_MS * this.board.pace);
    if (this.board.node.isConnected) openDialog("results", this);
  }

  #showEnd() {
    this.again.hidden = false;
    if (!this.won) toast(this.answer.toUpperCase(), ANSWER_TOAST_MS);
  }
}
