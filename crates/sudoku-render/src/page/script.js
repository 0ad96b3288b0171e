"use strict";

/** Wires one puzzle's controls, and returns what its keys do. */
function walkThrough(article, remembersStep) {
  const timed = [...article.querySelectorAll("[data-steps]")].map((element) => {
    const [first, last] = element.dataset.steps.split(" ").map(Number);
    return { element, first, last };
  });
  const list = article.querySelector("ol");
  const items = [...list.children];
  const end = items.length - 1;
  const previous = article.querySelector(".previous");
  const next = article.querySelector(".next");
  const skip = article.querySelector("[type=checkbox]");
  const slider = article.querySelector("[type=range]");
  let links = [];
  let current = 0;

  const skipped = (step) => skip.checked && items[step].classList.contains("single");

  /** The nearest step that is not skipped, in this direction; the current one if there is none. */
  function neighbour(direction) {
    let step = current + direction;
    while (items[step] && skipped(step)) step += direction;
    return items[step] ? step : current;
  }

  /** Picks out one link of the step, counted from 1; one past the last shows them all alike. */
  function follow(number) {
    slider.value = number;
    const followed = slider.valueAsNumber <= links.length ? slider.valueAsNumber : null;
    links.forEach((link, index) => {
      link.classList.toggle("earlier", followed !== null && index + 1 < followed);
      link.classList.toggle("later", followed !== null && index + 1 > followed);
    });
    slider.nextElementSibling.textContent = followed ? `Link ${followed}/${links.length}` : "All links";
  }

  /** Follows the next or the previous link, round the ends. */
  function followBy(direction) {
    const stops = links.length + 1;
    follow(((slider.valueAsNumber - 1 + direction + stops) % stops) + 1);
  }

  function show(step) {
    items[current].removeAttribute("aria-current");
    current = step;
    items[step].setAttribute("aria-current", "step");
    for (const { element, first, last } of timed) {
      element.toggleAttribute("hidden", step < first || step > last);
    }
    article.querySelector("output").value = step < end ? `Step ${step + 1} of ${end}` : "The end";
    links = [...article.querySelectorAll(".board > :not([hidden]) > .link")];
    slider.parentElement.hidden = links.length < 2;
    slider.max = links.length + 1;
    follow(slider.max);
    article.querySelector(".reasons").scrollTop = 0;
    // A button that is truly disabled would swallow the keys while it has the focus.
    previous.ariaDisabled = neighbour(-1) === step;
    next.ariaDisabled = neighbour(1) === step;
    // scrollIntoView would move the whole page, and on a phone the board with it.
    list.scrollTop = items[step].offsetTop - list.clientHeight / 3;
  }

  function go(step) {
    show(step);
    if (remembersStep) history.replaceState(null, "", `#${step + 1}`);
  }

  function showLinkedStep() {
    const step = Number(location.hash.slice(1)) - 1;
    show(remembersStep && items[step] ? step : 0);
  }

  const back = () => go(neighbour(-1));
  const forward = () => go(neighbour(1));
  previous.addEventListener("click", back);
  next.addEventListener("click", forward);
  slider.addEventListener("input", () => follow(slider.value));
  skip.addEventListener("change", () => {
    list.classList.toggle("skipping", skip.checked);
    go(skipped(current) ? neighbour(1) : current);
  });
  items.forEach((item, step) => {
    item.firstChild.dataset.number = step < end ? step + 1 : "";
    item.addEventListener("click", () => go(step));
  });
  addEventListener("hashchange", showLinkedStep);
  showLinkedStep();
  return {
    ArrowLeft: back,
    p: back,
    ArrowRight: forward,
    n: forward,
    Home: () => go(0),
    End: () => go(end),
    s: () => skip.click(),
    ".": () => followBy(1),
    ",": () => followBy(-1),
  };
}

const articles = [...document.querySelectorAll("article")];
const walks = [];
let keys = {};

function open(chosen) {
  articles.forEach((article, index) => (article.hidden = index !== chosen));
  keys = walks[chosen] ??= walkThrough(articles[chosen], articles.length === 1);
  document.title = articles[chosen].querySelector("h1").textContent;
}

if (articles.length > 1) {
  const picker = document.createElement("select");
  picker.ariaLabel = "Puzzle";
  picker.append(...articles.map((article) => new Option(article.querySelector("h1").textContent)));
  picker.addEventListener("change", () => open(picker.selectedIndex));
  document.body.prepend(picker);
}
if (articles.length > 0) open(0);

addEventListener("keydown", (event) => {
  const isForControl = event.key.length > 1 && event.target.matches("select, [type=range]");
  const taken = isForControl || event.altKey || event.ctrlKey || event.metaKey;
  if (taken || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
});
