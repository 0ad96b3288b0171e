// Walks through the explanation page in a browser. `check-page` installs what it needs and runs it.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [binary, browserPath, scratch] = process.argv.slice(2);
const HARD = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
const EASY = "..639.........7...379.6.....2...467.4.8...5.1.612...8.....5.468...1.........831..";
const MARKUP = "<script>alert(1)<\/script>";
const FILE_NAME = "<script>alert(2)<img src=x>.txt";

const sudoku = (...args) => execFileSync(binary, args, { cwd: scratch, encoding: "utf8", maxBuffer: 1e9 });

/** Opens the page of these inputs, runs the check, and fails on any error, dialog or request. */
async function onPage(browser, inputs, options, check) {
  const file = path.join(scratch, "page.html");
  sudoku("explain", "--format", "html", "--output", file, ...inputs);
  const page = await browser.newPage({ offline: true, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(`uncaught: ${error}`));
  page.on("console", (message) => faults.push(`console: ${message.text()}`));
  page.on("dialog", (dialog) => dialog.dismiss(faults.push(`dialog: ${dialog.message()}`)));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await check(page);
  await page.close();
  assert.deepEqual(faults, []);
}

const visible = (page, selector) => page.locator(`${selector} >> visible=true`);
const counter = (page) => visible(page, "output").textContent();

/** What the board shows, as `r1c2=5` for each digit and each candidate. */
const board = (page) =>
  visible(page, ".board").evaluate((svg) => {
    const side = svg.querySelector(".paper").width.baseVal.value / 9;
    const place = (length) => Math.floor(length.baseVal[0].value / side) + 1;
    const isShown = (element) => element.getBoundingClientRect().width > 0;
    const named = (selector) =>
      [...svg.querySelectorAll(selector)]
        .filter(isShown)
        .map((text) => `r${place(text.y)}c${place(text.x)}=${text.textContent}`);
    const struck = [...svg.querySelectorAll(".strike")].filter(isShown);
    return { digits: named(".given, .entry"), candidates: named("text:not([class])"), struck: struck.length };
  });

async function everyStepMatchesTheJson(page, steps) {
  const named = ({ cell, digit }) => `${cell}=${digit}`;
  for (const [index, step] of steps.entries()) {
    assert.equal(await counter(page), `Step ${index + 1} of ${steps.length}`);
    assert.equal(await visible(page, ".reasons p").textContent(), step.text);
    const before = await board(page);
    assert.equal(before.struck, step.eliminations.length);
    await page.keyboard.press("ArrowRight");
    const after = await board(page);
    for (const gone of [...step.eliminations, ...step.placements].map(named)) {
      assert(before.candidates.includes(gone) && !after.candidates.includes(gone), gone);
    }
    assert.deepEqual(after.digits.sort(), [...before.digits, ...step.placements.map(named)].sort());
  }
  const end = await board(page);
  assert.deepEqual([await counter(page), end.digits.length, end.candidates], ["The end", 81, []]);
}

async function controlsWork(page, steps) {
  const isAt = async (index) => assert.equal(await counter(page), `Step ${index + 1} of ${steps.length}`);
  const openList = async () => (await page.locator("ol").isVisible()) || page.locator(".list-button").click();
  await page.locator(".next").click();
  await isAt(1);
  await page.locator(".previous").click();
  await isAt(0);
  await openList();
  await page.locator("ol button").nth(7).click();
  await isAt(7);
  await page.reload();
  await isAt(7);

  const chain = steps.findIndex((step) => step.links.length > 2 && !step.clauses);
  await openList();
  await page.locator("ol button").nth(chain).click();
  await page.keyboard.type("..");
  assert.equal(await page.locator(".link.later").count(), steps[chain].links.length - 2);

  await page.keyboard.press("Home");
  await page.getByLabel("Skip the singles").check();
  for (const [index, step] of steps.entries()) {
    if (/-single$|^full-house$/.test(step.technique)) continue;
    await isAt(index);
    await page.keyboard.press("n");
  }
  assert.equal(await counter(page), "The end");
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "too wide");
}

async function markupShowsAsText(page) {
  assert((await visible(page, "select").innerText()).includes(MARKUP));
  assert((await page.title()).includes(MARKUP));
  await visible(page, "select").selectOption({ index: 1 });
  assert((await page.title()).includes(FILE_NAME));
  await visible(page, ".next").click();
  assert.match(await counter(page), /^Step 2 of/);
  assert.equal(await page.locator("script, img").count(), 1);
}

async function main() {
  fs.writeFileSync(path.join(scratch, "titled.txt"), `${MARKUP}\n${EASY.match(/.{9}/g).join("\n")}\n`);
  fs.writeFileSync(path.join(scratch, FILE_NAME), `${EASY}\n`);
  const { steps } = JSON.parse(sudoku("explain", "--format", "json", HARD));
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true, colorScheme: "dark" };
  const checks = [
    ["every step matches the JSON", [HARD], {}, everyStepMatchesTheJson],
    ["the controls work on a desk", [HARD], {}, controlsWork],
    ["the controls work on a phone", [HARD], phone, controlsWork],
    ["markup in a title or a file's name shows as text", ["titled.txt", FILE_NAME], {}, markupShowsAsText],
  ];
  const browser = await chromium.launch({ executablePath: browserPath });
  try {
    for (const [name, inputs, options, check] of checks) {
      await onPage(browser, inputs, options, (page) => check(page, steps));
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
