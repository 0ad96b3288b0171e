// Walks through the articles of the page. The page holds every moment of a path: each step, and
// each clause of a long one. This script only hides and reveals.

"use strict";

/** Each press of a zoom button changes the board's size by this factor. */
const ZOOM_FACTOR = 1.5;
/** The board grows until one of its units is this many pixels. */
const LARGEST_UNIT = 1.3;

/**
 * A step, and its clause or link counted from 1. Part 0 is the whole step.
 * @typedef {{ step: number, part: number }} Place
 */

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function required(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * A button that is truly disabled would swallow the keys while it has the focus.
 * @param {HTMLElement} button
 * @param {boolean} isUsable
 */
function enable(button, isUsable) {
  button.ariaDisabled = String(!isUsable);
}

/** The board's window, in which it can be enlarged and moved about. */
class Zoom {
  /** @param {HTMLElement} article */
  constructor(article) {
    this.window = required(article, ".window", HTMLElement);
    this.board = required(article, ".board", SVGSVGElement);
    this.larger = required(article, ".zoom-in", HTMLElement);
    this.smaller = required(article, ".zoom-out", HTMLElement);
    this.level = 0;
    this.larger.addEventListener("click", () => this.change(1));
    this.smaller.addEventListener("click", () => this.change(-1));
  }

  get canGrow() {
    return this.board.getBoundingClientRect().width < LARGEST_UNIT * this.board.viewBox.baseVal.width;
  }

  /** @param {number} levels */
  change(levels) {
    if (levels > 0 && !this.canGrow) return;
    this.level = Math.max(0, this.level + levels);
    this.window.style.setProperty("--zoom", String(ZOOM_FACTOR ** this.level));
    this.follow();
  }

  /** Centres what the step concludes. */
  follow() {
    enable(this.larger, this.canGrow);
    enable(this.smaller, this.level > 0);
    const badges = ":scope > :not([hidden]) > .badge";
    const target =
      this.board.querySelector(`${badges}:is(.placed, .removed)`) ?? this.board.querySelector(badges);
    if (!target) return;
    const [at, view] = [target.getBoundingClientRect(), this.window.getBoundingClientRect()];
    this.window.scrollBy(at.x - view.x - view.width / 2, at.y - view.y - view.height / 2);
  }
}

/** One puzzle's controls. */
class Walk {
  /**
   * @param {HTMLElement} article
   * @param {() => void} onMove
   */
  constructor(article, onMove) {
    this.article = article;
    this.onMove = onMove;
    this.timed = [...article.querySelectorAll("[data-toggles]")].map((element) => ({
      element,
      toggles: (element.getAttribute("data-toggles") ?? "").split(" ").map(Number),
    }));
    this.list = required(article, "ol", HTMLElement);
    this.items = [...this.list.querySelectorAll("li")];
    this.skip = required(article, "[type=checkbox]", HTMLInputElement);
    this.listButton = required(article, ".list-button", HTMLElement);
    this.zoom = new Zoom(article);
    /** @type {Place} */
    this.place = { step: 0, part: 0 };
    this.parts = 0;

    /** @type {Record<string, () => void>} */
    const buttons = {
      ".previous": () => this.stepBy(-1),
      ".next": () => this.stepBy(1),
      ".previous-part": () => this.partBy(-1),
      ".next-part": () => this.partBy(1),
      ".list-button": () => this.toggleList(),
    };
    for (const [selector, press] of Object.entries(buttons)) {
      required(article, selector, HTMLElement).addEventListener("click", press);
    }
    this.items.forEach((item, step) => {
      // The list stays where it is, so that a second tap meets the same step.
      item.addEventListener("click", () => this.go({ step, part: 0 }, false));
    });
    this.skip.addEventListener("change", () => {
      this.list.classList.toggle("skipping", this.skip.checked);
      this.go(this.isSkipped(this.place.step) ? { step: this.neighbour(1), part: 0 } : this.place);
    });
  }

  /** @returns {Record<string, () => void>} */
  get keys() {
    return {
      ArrowLeft: () => this.stepBy(-1),
      p: () => this.stepBy(-1),
      ArrowRight: () => this.stepBy(1),
      n: () => this.stepBy(1),
      Home: () => this.go({ step: 0, part: 0 }),
      End: () => this.go({ step: this.items.length - 1, part: 0 }),
      s: () => this.skip.click(),
      ".": () => this.partBy(1),
      ",": () => this.partBy(-1),
      "+": () => this.zoom.change(1),
      "-": () => this.zoom.change(-1),
    };
  }

  /** @param {number} step */
  isSkipped(step) {
    return this.skip.checked && Boolean(this.items[step]?.classList.contains("single"));
  }

  /**
   * The nearest step that is not skipped, in this direction; the present one if there is none.
   * @param {number} direction
   */
  neighbour(direction) {
    let step = this.place.step + direction;
    while (this.isSkipped(step)) step += direction;
    return this.items[step] ? step : this.place.step;
  }

  /** @param {number} direction */
  stepBy(direction) {
    this.go({ step: this.neighbour(direction), part: 0 });
  }

  /**
   * Goes round the ends, through the whole step.
   * @param {number} direction
   */
  partBy(direction) {
    const stops = this.parts + 1;
    this.go({ step: this.place.step, part: (this.place.part + direction + stops) % stops });
  }

  /** On a small screen the list takes the place of the reason. */
  toggleList() {
    this.listButton.ariaPressed = String(this.article.classList.toggle("listing"));
    this.revealItem();
  }

  /** @param {Place} place */
  go(place, movesList = true) {
    this.show(place, movesList);
    this.onMove();
  }

  /** @param {Place} wanted */
  show(wanted, movesList = true) {
    const step = this.items[wanted.step] ? wanted.step : 0;
    const { moment, clauses } = this.items[step]?.dataset ?? {};
    const clauseCount = Number(clauses ?? 0);
    this.showMoment(Number(moment) + (wanted.part <= clauseCount ? wanted.part : 0));

    const links = [...this.article.querySelectorAll(".board > :not([hidden]) > .link")];
    this.parts = clauseCount || (links.length > 1 ? links.length : 0);
    const part = wanted.part <= this.parts ? wanted.part : 0;
    const followed = clauseCount ? 0 : part;
    links.forEach((link, index) => {
      link.classList.toggle("earlier", index + 1 < followed);
      link.classList.toggle("later", followed > 0 && index + 1 > followed);
    });

    this.items[this.place.step]?.removeAttribute("aria-current");
    this.items[step]?.setAttribute("aria-current", "step");
    this.place = { step, part };
    this.label(clauseCount ? "Clause" : "Link");
    required(this.article, ".reasons", HTMLElement).scrollTop = 0;
    this.zoom.follow();
    if (movesList) this.revealItem();
  }

  /**
   * An element shows from its first toggle to its second, from its third to its fourth, and so on.
   * @param {number} moment
   */
  showMoment(moment) {
    for (const { element, toggles } of this.timed) {
      element.toggleAttribute("hidden", toggles.filter((at) => at <= moment).length % 2 === 0);
    }
  }

  /** @param {string} noun */
  label(noun) {
    const [{ step, part }, end] = [this.place, this.items.length - 1];
    required(this.article, "output", HTMLOutputElement).value =
      step < end ? `Step ${step + 1} of ${end}` : "The end";
    enable(required(this.article, ".previous", HTMLElement), this.neighbour(-1) !== step);
    enable(required(this.article, ".next", HTMLElement), this.neighbour(1) !== step);
    required(this.article, ".parts", HTMLElement).hidden = this.parts === 0;
    required(this.article, ".parts span", HTMLElement).textContent = part
      ? `${noun} ${part} of ${this.parts}`
      : `Follow its ${this.parts} ${noun.toLowerCase()}s`;
  }

  /** Moves the list only if the present step is out of sight. */
  revealItem() {
    const top = this.items[this.place.step]?.offsetTop ?? 0;
    const { scrollTop, clientHeight } = this.list;
    if (top < scrollTop || top > scrollTop + clientHeight * 0.8) {
      this.list.scrollTop = top - clientHeight / 3;
    }
  }
}

/** All puzzles. The address is `#STEP` or `#STEP.PART`, after `PUZZLE/` if there are several. */
class Viewer {
  constructor() {
    this.articles = [...document.querySelectorAll("article")];
    /** @type {Walk[]} */
    this.walks = [];
    this.chosen = 0;
    this.picker = document.createElement("select");
    this.picker.ariaLabel = "Puzzle";
    this.picker.autocomplete = "off";
    this.picker.append(...this.articles.map((_, index) => new Option(this.title(index))));
    this.picker.addEventListener("change", () => {
      this.open(this.picker.selectedIndex);
      this.picker.focus();
      history.pushState(null, "", this.address);
    });
    addEventListener("hashchange", () => this.followAddress());
    // Going back to the page restores its controls after the script has run.
    addEventListener("pageshow", () => this.followAddress());
    addEventListener("resize", () => this.walks[this.chosen]?.zoom.follow());
    addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {number} index */
  title(index) {
    return this.articles[index]?.querySelector("h1")?.textContent ?? "";
  }

  get address() {
    const { step, part } = this.walks[this.chosen]?.place ?? { step: 0, part: 0 };
    const puzzle = this.articles.length > 1 ? `${this.chosen + 1}/` : "";
    return `#${puzzle}${step + 1}${part ? `.${part}` : ""}`;
  }

  followAddress() {
    const [, puzzle, step, part] = /^#(?:(\d+)\/)?(\d+)(?:\.(\d+))?$/.exec(location.hash) ?? [];
    const index = Number(puzzle ?? 1) - 1;
    this.open(this.articles[index] ? index : 0, { step: Number(step ?? 1) - 1, part: Number(part ?? 0) });
  }

  /**
   * @param {number} index
   * @param {Place} [place] where the reader left that puzzle, unless given
   */
  open(index, place) {
    const article = this.articles[index];
    if (!article) return;
    this.articles.forEach((other) => (other.hidden = other !== article));
    this.chosen = this.picker.selectedIndex = index;
    if (this.articles.length > 1) required(article, "header", HTMLElement).prepend(this.picker);
    document.title = this.title(index);
    const walk = (this.walks[index] ??= new Walk(article, () => {
      history.replaceState(null, "", this.address);
    }));
    walk.show(place ?? walk.place);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const keys = this.walks[this.chosen]?.keys ?? {};
    const isForPicker = event.key.length > 1 && event.target === this.picker;
    const isTaken = isForPicker || event.altKey || event.ctrlKey || event.metaKey;
    if (isTaken || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]?.();
  }
}

new Viewer().followAddress();
