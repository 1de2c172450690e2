#pragma once

#include <string_view>

namespace softkey::host {

inline constexpr std::string_view kGalleryPage = R"html(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Softkey test results</title>
<style>{style}</style>
</head>
<body>
<header>
<h1>Softkey test results</h1>
<input id="search" type="search" placeholder="Search" aria-label="Search">
<select id="sort" aria-label="Order">
<option value="file">By file</option>
<option value="title">By title</option>
<option value="rank">Worst verdict first</option>
<option value="frames">Most frames first</option>
<option value="cpu">Slowest first</option>
</select>
<nav>{filters}</nav>
<output id="shown"></output>
<a href="compatibility.html">Compatibility list</a>
</header>
{changes}{apis}<main>
{cards}</main>
<script>{script}</script>
</body>
</html>
)html";

inline constexpr std::string_view kGalleryStyle = R"css(
:root { color-scheme: light dark; --page: #eef0f4; --card: #fff; --ink: #1a2230; --muted: #566173; --link: #1c64d6; }
@media (prefers-color-scheme: dark) {
  :root { --page: #12161d; --card: #1d242f; --ink: #e6eaf0; --muted: #9aa6b8; --link: #7fb0ff; }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.4 system-ui, sans-serif; }
a { color: var(--link); }
header { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 8px 12px; align-items: center;
  padding: 10px 16px; background: #1c2636; color: #fff; }
header a { color: inherit; }
h1 { margin: 0; font-size: 18px; }
h2 { margin: 0 0 8px; font-size: 17px; }
h3 { margin: 0; font-size: 15px; }
h3, p { overflow-wrap: anywhere; }
p { margin: 4px 0; }
input, select { padding: 4px 8px; font: inherit; }
input { flex: 1; min-width: 14em; }
nav { display: flex; flex-wrap: wrap; gap: 6px; }
button { font: inherit; cursor: pointer; }
button[aria-pressed="true"] { outline: 2px solid #ffd75e; outline-offset: 1px; }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 660px), 1fr));
  gap: 12px; margin: 16px; }
section { margin: 16px; }
article, section { padding: 12px; border-radius: 8px; background: var(--card); }
article { min-width: 0; scroll-margin-top: 110px; content-visibility: auto; contain-intrinsic-size: auto 260px; }
.changes { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr)); gap: 12px;
  max-height: 60vh; overflow: auto; }
.tag { padding: 1px 9px; border: 0; border-radius: 10px; background: #566173; color: #fff; font-size: 13px; }
.plays, .improvement { background: #1b7f41; }
.starts, .changed { background: #1c64d6; }
.blank { background: #8a6500; }
.hung { background: #b4500a; }
.crashed, .regression { background: #c42828; }
.missing-api { background: #7d38c0; }
.failure { color: #d64040; }
.facts, figcaption { color: var(--muted); font-size: 13px; }
.strip { display: flex; gap: 6px; }
figure { flex: 0 1 120px; min-width: 0; margin: 0; text-align: center; }
img { display: block; box-sizing: border-box; width: 100%; border: 1px solid var(--muted); }
pre { overflow: auto; max-height: 24em; font-size: 12px; }
th, td { padding: 2px 20px 2px 0; text-align: left; }
td button { padding: 0; border: 0; background: none; color: var(--link); text-align: left; }
)css";

inline constexpr std::string_view kGalleryScript = R"js(
const main = document.querySelector("main");
const search = document.getElementById("search");
const sort = document.getElementById("sort");
const cards = [...main.children].map((element) => ({ element, ...element.dataset,
  text: (element.textContent + element.dataset.apis).toLowerCase() }));

const pressed = (name) => [...document.querySelectorAll(`button[data-${name}][aria-pressed="true"]`)]
  .map((button) => button.dataset[name]);

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  const verdicts = pressed("verdict");
  const apis = pressed("api");
  for (const card of cards) {
    card.element.hidden = !(words.every((word) => card.text.includes(word))
      && (verdicts.length === 0 || verdicts.includes(card.verdict))
      && (apis.length === 0 || card.apis.split("\n").some((api) => apis.includes(api))));
  }
  const shown = cards.filter((card) => !card.element.hidden).length;
  document.getElementById("shown").textContent = `${shown} of ${cards.length}`;
}

function reorder() {
  const key = sort.value;
  const collator = new Intl.Collator(undefined, { numeric: true });
  const byText = key === "file" || key === "title";
  const sorted = [...cards].sort((a, b) => (byText ? collator.compare(a[key], b[key]) : b[key] - a[key]));
  main.append(...sorted.map((card) => card.element));
}

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
    filter();
  });
}
search.addEventListener("input", filter);
sort.addEventListener("change", reorder);
filter();
)js";

}  // namespace softkey::host
