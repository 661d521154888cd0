"use strict";
const claims = [...document.querySelectorAll(".claim")];
const detailsOf = (claim) => document.getElementById(claim.hash.slice(1));
const sources = new Map([...document.querySelectorAll(".source")].map((source) => [source.id, source]));

// Each source is in the page once. A claim's details get a copy, with that claim's passage lit.
function showInSource(passage) {
  const copy = sources.get(passage.dataset.source).cloneNode(true);
  const key = passage.dataset.key;
  copy.removeAttribute("id");
  copy.querySelectorAll(`[data-for~="${key}"]`).forEach((mark) => mark.classList.add("lit"));
  copy.querySelectorAll(`[data-value~="${key}"]`).forEach((mark) => mark.classList.add("value"));
  passage.append(copy);
  const lit = copy.querySelector(".lit");
  if (lit) copy.scrollTop = lit.getBoundingClientRect().top - copy.getBoundingClientRect().top - copy.clientHeight / 3;
}

function select(chosen) {
  document.querySelectorAll(".passage .source").forEach((copy) => copy.remove());
  for (const claim of claims) {
    claim.setAttribute("aria-current", claim === chosen);
    detailsOf(claim).classList.toggle("open", claim === chosen);
  }
  const details = detailsOf(chosen);
  details.querySelectorAll("[data-source]").forEach(showInSource);
  document.getElementById("said").textContent = details.querySelector("h2").textContent;
}

function open(claim) {
  select(claim);
  const details = detailsOf(claim);
  details.tabIndex = -1;
  details.focus({ preventScroll: true });
  details.scrollIntoView({ block: "nearest" });
}

claims.forEach((claim, index) => {
  claim.addEventListener("click", (event) => {
    event.preventDefault();
    open(claim);
  });
  // Only the keyboard's focus selects: a change of layout under a finger would send its tap astray.
  claim.addEventListener("focus", () => claim.matches(":focus-visible") && select(claim));
  const step = (event, keys) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !(event.key in keys)) return;
    event.preventDefault();
    const next = claims[index + keys[event.key]] ?? claim;
    select(next);
    next.focus();
  };
  claim.addEventListener("keydown", (event) => {
    step(event, { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 });
    if (event.key === " ") {
      event.preventDefault();
      open(claim);
    }
  });
  detailsOf(claim).addEventListener("keydown", (event) => {
    // Up and down are left to scroll the source.
    step(event, { Escape: 0, ArrowLeft: -1, ArrowRight: 1 });
  });
});

document.documentElement.classList.add("scripted");
const linked = () => claims.find((claim) => location.hash === claim.hash || location.hash === `#${claim.id}`);
const first = linked() ?? document.querySelector(".claim.fail") ?? document.querySelector(".claim.review") ?? claims[0];
if (first) select(first);
addEventListener("hashchange", () => linked() && select(linked()));
