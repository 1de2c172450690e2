#pragma once

#include <string_view>

namespace softkey::host {

inline constexpr std::string_view kCompatibilityPage = R"html(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Softkey compatibility</title>
<style>{style}</style>
</head>
<body>
<header>
<h1>Compatibility with Softkey {version}</h1>
<div id="bar"></div>
<nav id="ratings" aria-label="Ratings"></nav>
<div class="controls">
<input id="search" type="search" placeholder="Title, vendor, file, note or SHA-256" aria-label="Search">
<select id="warned" aria-label="Warnings">
<option value="">With or without warnings</option>
<option value="none">No warning</option>
<option value="frozen">Frozen</option>
<option value="wrong-screen">Wrong screen</option>
<option value="exception">Exception</option>
</select>
<select id="sort" aria-label="Order">
<option value="title">By title</option>
<option value="vendor">By vendor</option>
<option value="best">Best first</option>
<option value="worst">Worst first</option>
</select>
</div>
</header>
<noscript><p>This page needs JavaScript. results.csv holds the same list.</p></noscript>
<main></main>
<footer>
<button id="previous">Previous</button> <output id="shown"></output> <button id="next">Next</button>
<p>A title has the rating of its best build. ✓ marks a curator's rating. The others come from an unattended run:
in-game reached play, menus answered keys, and intro only drew.</p>
</footer>
<script id="data" type="application/json">{{"ratings":{ratings},"titles":[
{titles}]}}</script>
<script>{script}</script>
</body>
</html>
)html";

inline constexpr std::string_view kCompatibilityStyle = R"css(
:root { color-scheme: light dark; --page: #fff; --band: #eef0f4; --ink: #1a2230; --muted: #566173; }
@media (prefers-color-scheme: dark) { :root { --page: #12161d; --band: #1d242f; --ink: #e6eaf0; --muted: #9aa6b8; } }
body { max-width: 1100px; margin: 0 auto; padding: 12px; background: var(--page); color: var(--ink);
  font: 15px/1.4 system-ui, sans-serif; }
h1 { margin: 0 0 10px; font-size: 20px; }
button, input, select { font: inherit; }
input, select { padding: 4px 8px; }
input { flex: 1; min-width: 14em; }
nav, .controls { display: flex; flex-wrap: wrap; gap: 6px; margin: 10px 0; }
#bar { display: flex; height: 10px; overflow: hidden; border-radius: 5px; }
.tag { padding: 1px 9px; border: 0; border-radius: 10px; background: #566173; color: #fff; font-size: 13px;
  text-align: center; white-space: nowrap; }
button.tag { cursor: pointer; }
button[aria-pressed="true"] { outline: 2px solid var(--ink); outline-offset: 1px; }
.perfect { background: #0b6e6e; }
.playable { background: #1b7f41; }
.in-game { background: #55801a; }
.menus { background: #1c64d6; }
.intro { background: #8a6500; }
.broken { background: #c42828; }
.untested { background: #566173; }
.warning { margin-left: 6px; background: #b4500a; }
summary { display: grid; grid-template-columns: 6.5em minmax(0, 3fr) minmax(0, 2fr) 6em; gap: 10px;
  align-items: baseline; padding: 4px 6px; cursor: pointer; }
summary:hover, details[open] { background: var(--band); }
details { border-top: 1px solid var(--band); overflow-wrap: anywhere; }
.muted, footer p { color: var(--muted); font-size: 13px; }
.build { display: flex; gap: 10px; justify-content: space-between; padding: 6px 12px 6px 24px; }
.build p { margin: 2px 0; }
.build img { align-self: start; max-width: 120px; max-height: 160px; }
.note { white-space: pre-line; }
footer { margin-top: 12px; text-align: center; }
)css";

inline constexpr std::string_view kCompatibilityScript = R"js(
const PAGE_SIZE = 100;
const $ = (id) => document.getElementById(id);
const { ratings, titles: rows } = JSON.parse($("data").textContent);
$("data").remove();
const plain = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

const titles = rows.map(([name, vendor, cases]) => {
  const builds = cases.map(([rating, byCurator, file, hash, part, version, summary, isCopy, warnings, note, reason,
    picture]) => ({ rating, byCurator, file, hash, part, version, summary, isCopy, warnings, note, reason, picture }));
  // A curator's word on any build outranks an unattended run of another.
  const merit = (build) => (build.byCurator ? 0 : 1000) + build.rating * 10 + build.warnings.length;
  const best = builds.reduce((one, other) => (merit(other) < merit(one) ? other : one));
  return { name, vendor, builds, best, key: plain(name) };
});

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const ratingTag = (build) => element("span", `tag ${ratings[build.rating]}`,
  ratings[build.rating] + (build.byCurator ? " ✓" : ""));

function buildView(build) {
  const facts = [build.part, build.version && `version ${build.version}`, build.summary, build.isCopy && "a duplicate"];
  const text = element("div", "", element("p", "", ratingTag(build), " ", element("bdi", "", build.file)),
    element("p", "muted", facts.filter(Boolean).join(" · ")), element("p", "note", build.note),
    element("p", "", build.reason),
    ...build.warnings.map(([kind, detail]) => element("p", "", element("b", "", kind), `: ${detail}`)),
    element("p", "muted", build.hash));
  const view = element("div", "build", text);
  if (build.picture) {
    // The page may have been published without the pictures.
    const picture = Object.assign(new Image(), { loading: "lazy", alt: "", src: build.picture });
    picture.addEventListener("error", () => picture.remove());
    view.append(picture);
  }
  return view;
}

function titleView(title) {
  const count = new Set(title.builds.map((build) => build.hash)).size;
  const name = element("span", "", element("bdi", "", title.name),
    ...title.best.warnings.map(([kind]) => element("span", "tag warning", kind)));
  if (title.best.note) name.append(element("div", "muted", title.best.note.slice(0, 120)));
  const view = element("details", "", element("summary", "", ratingTag(title.best), name,
    element("bdi", "muted", title.vendor), element("span", "muted", count > 1 ? `${count} builds` : "")));
  view.addEventListener("toggle", () => view.append(...title.builds.map(buildView)), { once: true });
  return view;
}

const compareText = (one, other) => (one < other ? -1 : Number(one > other));
const ORDERS = {
  title: (a, b) => compareText(a.key, b.key),
  vendor: (a, b) => compareText(a.vendorKey ??= plain(a.vendor), b.vendorKey ??= plain(b.vendor)),
  best: (a, b) => a.best.rating - b.best.rating,
  worst: (a, b) => b.best.rating - a.best.rating,
};
titles.sort(ORDERS.title);
let ordered = titles;
let matches = titles;
let page = 0;
const chosenRatings = new Set();

function show() {
  const first = page * PAGE_SIZE;
  const visible = matches.slice(first, first + PAGE_SIZE);
  document.querySelector("main").replaceChildren(...visible.map(titleView));
  $("shown").textContent = visible.length ? `${first + 1} to ${first + visible.length} of ${matches.length} titles`
    : "No title matches";
  $("previous").disabled = page === 0;
  $("next").disabled = first + PAGE_SIZE >= matches.length;
}

function hasWord(title, word) {
  title.text ??= plain([title.name, title.vendor, ...title.builds.map((build) => `${build.file} ${build.note}`)].join(" "));
  return title.text.includes(word) || (word.length >= 8 && title.builds.some((build) => build.hash.startsWith(word)));
}

function filter() {
  const words = plain($("search").value).split(/\s+/).filter(Boolean);
  const warned = $("warned").value;
  const isWarned = (title) => (warned === "none" ? title.best.warnings.length === 0
    : title.builds.some((build) => build.warnings.some(([kind]) => kind === warned)));
  matches = ordered.filter((title) => (chosenRatings.size === 0 || chosenRatings.has(title.best.rating))
    && (!warned || isWarned(title)) && words.every((word) => hasWord(title, word)));
  page = 0;
  show();
}

ratings.forEach((name, rating) => {
  const count = titles.filter((title) => title.best.rating === rating).length;
  if (count === 0) return;
  const button = element("button", `tag ${name}`, `${name} ${count} (${(100 * count / titles.length).toFixed(1)}%)`);
  button.setAttribute("aria-pressed", false);
  button.addEventListener("click", () => {
    if (!chosenRatings.delete(rating)) chosenRatings.add(rating);
    button.setAttribute("aria-pressed", chosenRatings.has(rating));
    filter();
  });
  $("ratings").append(button);
  $("bar").appendChild(element("span", name)).style.flex = count;
});
$("search").addEventListener("input", filter);
$("warned").addEventListener("change", filter);
$("sort").addEventListener("change", () => {
  ordered = [...titles].sort(ORDERS[$("sort").value]);
  filter();
});
for (const [id, step] of [["previous", -1], ["next", 1]]) {
  $(id).addEventListener("click", () => {
    page += step;
    show();
    scrollTo(0, 0);
  });
}
filter();
)js";

}  // namespace softkey::host
