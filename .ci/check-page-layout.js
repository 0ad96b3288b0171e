// Tries the explanation page on small screens, with several puzzles, and clause by clause.
// `check-page` installs what it needs and runs it.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [binary, browserPath, scratch] = process.argv.slice(2);
const HARD = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
const EASY = "..639.........7...379.6.....2...467.4.8...5.1.612...8.....5.468...1.........831..";
const LARGE = path.join(__dirname, "../fixtures/puzzles/16x16.txt");

const sudoku = (...args) => execFileSync(binary, args, { encoding: "utf8", maxBuffer: 1e9 });
const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });
const visible = (page, selector) => page.locator(`${selector} >> visible=true`);
const counter = (page) => visible(page, "output").textContent();
const named = ({ cell, digit }) => `${cell}=${digit}`;

const { steps } = JSON.parse(sudoku("explain", "--format", "json", HARD));
const clauseCounts = steps.map((step) => step.clauses?.length ?? 0);
const longest = clauseCounts.indexOf(Math.max(...clauseCounts));

async function open(page, hash) {
  await page.goto(page.url().split("#")[0] + hash);
  await page.reload();
}

/** Whether the whole element is on the screen, with nothing over its middle. */
const isInSight = (page, selector) =>
  visible(page, selector).evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && element.contains(onTop);
  });

async function everythingStaysInSight(page) {
  await open(page, `#${longest + 1}`);
  for (const selector of ["h2", ".reasons p"]) assert(await visible(page, selector).isVisible());
  await page.mouse.wheel(0, 2000);
  for (const selector of ["h1", ".board", ".previous", ".next", ".next-part", ".reasons"]) {
    assert(await isInSight(page, selector), `${selector} is out of sight`);
  }
  const lines = await visible(page, ".reasons").evaluate(
    (pane) => pane.clientHeight / parseFloat(getComputedStyle(pane).lineHeight),
  );
  assert(lines >= 6, `only ${lines} lines of the reason show`);
}

async function aDoubleTapStaysOnItsStep(page) {
  await visible(page, ".list-button").tap();
  const list = await visible(page, "ol").boundingBox();
  const tap = () => page.touchscreen.tap(list.x + list.width / 2, list.y + list.height - 10);
  await tap();
  const first = await counter(page);
  assert.doesNotMatch(first, /^Step 1 of/);
  await tap();
  assert.equal(await counter(page), first);
}

async function marksCanBeEnlarged(page) {
  const size = () =>
    visible(page, ".board").evaluate((svg) => {
      const mark = svg.querySelector("text:not([class])");
      return Number(mark.getAttribute("font-size")) * svg.getScreenCTM().a;
    });
  assert((await size()) < 8);
  for (let press = 0; press < 3; press += 1) await visible(page, ".zoom-in").tap();
  assert((await size()) >= 12, `marks are ${await size()} px`);
  for (let step = 0; step < 5; step += 1) {
    await visible(page, ".next").tap();
    const badge = await visible(page, ".board .badge.placed").boundingBox();
    const view = await visible(page, ".window").boundingBox();
    const isInside = (at, start, length) => at >= start && at <= start + length;
    assert(isInside(badge.x, view.x, view.width) && isInside(badge.y, view.y, view.height));
  }
}

async function reloadAndBackKeepThePlace(page) {
  const isAt = async (puzzle, step) => {
    await page.waitForFunction((title) => document.title === title, `Puzzle ${puzzle}`);
    assert.equal(await visible(page, "select").inputValue(), `Puzzle ${puzzle}`);
    assert.equal(await visible(page, "article").locator("h1").textContent(), `Puzzle ${puzzle}`);
    assert.match(await counter(page), new RegExp(`^Step ${step} of`));
  };
  await visible(page, ".next").click();
  await visible(page, "select").selectOption({ index: 1 });
  for (let press = 0; press < 3; press += 1) await visible(page, ".next").click();
  await page.reload();
  await isAt(2, 4);
  await page.goto("about:blank");
  await page.goBack();
  await isAt(2, 4);
  await page.goBack();
  await isAt(1, 2);
  await page.goForward();
  await isAt(2, 4);
}

/** The candidates and the supposed digits on the board, each as `r1c2=5`. */
const board = (page) =>
  visible(page, ".board").evaluate((svg) => {
    const side = svg.querySelector(".paper").width.baseVal.value / 9;
    const place = (length) => Math.floor(length.baseVal[0].value / side) + 1;
    const shown = (selector) =>
      [...svg.querySelectorAll(selector)]
        .filter((text) => !text.closest("[hidden]"))
        .map((text) => `r${place(text.y)}c${place(text.x)}=${text.textContent}`);
    const links = svg.querySelectorAll(":scope > :not([hidden]) > .link").length;
    return { candidates: shown("text:not([class])"), supposed: shown(".supposed"), links };
  });

async function eachClauseShowsWhatIsKnownSoFar(page) {
  await open(page, `#${longest + 1}`);
  const start = await board(page);
  const { clauses } = steps[longest];
  assert(clauses.length > 5);
  /** The clauses that hold, by their depth. */
  const cases = [[]];
  for (const [index, clause] of clauses.entries()) {
    await visible(page, ".next-part").click();
    assert.equal(await visible(page, ".parts span").textContent(), `Clause ${index + 1} of ${clauses.length}`);
    assert.equal(await visible(page, ".reasons p").textContent(), clause.text);
    cases.length = clause.depth + (clause.supposed ? 0 : 1);
    const [known, now] = [cases.flat(), await board(page)];
    assert.deepEqual(now.supposed.sort(), known.flatMap((it) => it.placements.map(named)).sort());
    const removed = known.flatMap((it) => it.eliminations.map(named));
    assert(!removed.some((candidate) => now.candidates.includes(candidate)));
    if (known.length === 0) assert.deepEqual(now.candidates, start.candidates);
    assert.equal(now.links, clause.links.length);
    (cases[clause.depth] ??= []).push(clause);
  }
  await page.reload();
  assert.equal(await visible(page, ".reasons p").textContent(), clauses.at(-1).text);
}

const CHECKS = [
  ["a phone upright shows everything", [HARD], phone(390, 720), everythingStaysInSight],
  ["a small phone upright shows everything", [HARD], phone(320, 568), everythingStaysInSight],
  ["a small phone on its side shows everything", [HARD], phone(568, 320), everythingStaysInSight],
  ["a double tap stays on its step", [EASY], phone(390, 720), aDoubleTapStaysOnItsStep],
  ["the marks of a 16x16 can be enlarged", [LARGE], phone(390, 720), marksCanBeEnlarged],
  ["reload and Back keep the puzzle and the step", [EASY, HARD], {}, reloadAndBackKeepThePlace],
  ["each clause shows what is known so far", [HARD], {}, eachClauseShowsWhatIsKnownSoFar],
];

async function main() {
  const browser = await chromium.launch({ executablePath: browserPath });
  try {
    for (const [name, inputs, options, check] of CHECKS) {
      const file = path.join(scratch, "layout.html");
      sudoku("explain", "--format", "html", "--output", file, ...inputs);
      const page = await browser.newPage({ offline: true, ...options });
      const faults = [];
      page.on("pageerror", (error) => faults.push(error));
      await page.goto(pathToFileURL(file).href);
      await check(page);
      await page.close();
      assert.deepEqual(faults, []);
      console.log(`ok: ${name}`);
    }
  } finally {
    await browser.close();
  }
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
