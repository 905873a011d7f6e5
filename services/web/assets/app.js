// Every page works without this file. It keeps a page up to date, sends forms
// without leaving the page, shows an upload's progress and adds shortcuts.
"use strict";

const POLL_MS = 2000, IDLE_POLL_MS = 20000, TOAST_MS = 12000;
// A list must not move under a pointer that is about to click on it.
const POINTER_REST_MS = 1200;
// A menu or a selection that was left for this long no longer holds the page still.
const AWAY_MS = 60000;

const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

let sending = false, pointerMoved = -Infinity, touched = 0, loads = 0, toastTimer;

// Keeping the page up to date

function inUse() {
  if (sending || performance.now() - touched > AWAY_MS) return sending;
  return $("main .menu[open]") || $("main :is(input, select):focus") || !getSelection().isCollapsed ||
    $$("main input:not([type=hidden])").some((input) => input.value !== input.defaultValue) ||
    $$("main option").some((option) => option.index > 0 && option.selected !== option.defaultSelected) ||
    performance.now() - pointerMoved < POINTER_REST_MS;
}

async function refresh(polling) {
  const load = ++loads;
  const response = await fetch(location.href, { headers: polling ? { "If-None-Match": $("main").dataset.stamp } : {} });
  if (response.redirected) return location.reload();
  if (response.status >= 500) throw new Error(response.statusText);
  if (response.status === 304) return;
  const page = parse(await response.text());
  if (load === loads && !(polling && inUse())) show(page, polling);
}

async function poll() {
  try {
    if ($("main").dataset.stamp && !inUse()) await refresh(true);
    $("#offline").hidden = true;
  } catch {
    $("#offline").hidden = false;
  }
}

// show swaps in a new state of the page, and keeps the reader's place in it.
function show(page, polling) {
  const old = $("main"), fresh = $("main", page), active = document.activeElement;
  const holder = old.contains(active) && active.closest("[id]");
  const controls = (within) => $$("a[href], button, summary, input:not([type=hidden]), select", within);
  const place = holder && controls(holder).indexOf(active.closest(".menu") ? $("summary", active.closest(".menu")) : active);
  const posts = $$("[data-post]", old).map((post) => post.id);
  const anchor = scrollY > 0 && $$("[data-post]", old).find((post) => post.getBoundingClientRect().top >= 0 && page.getElementById(post.id));
  const anchorTop = anchor && anchor.getBoundingClientRect().top;
  const folds = (main) => $$("details:not(.menu)", main).map((fold) => [fold.closest("[id]").id + $("summary", fold).textContent, fold]);
  const opened = new Map(folds(old).map(([key, fold]) => [key, fold.open]));
  for (const [key, fold] of folds(fresh)) fold.open = opened.get(key) ?? fold.open;

  old.replaceWith(fresh);
  document.title = page.title;
  prepare();
  for (const post of $$(".post[data-post]")) post.classList.toggle("fresh", !posts.includes(post.id));
  if (anchor) scrollBy(0, document.getElementById(anchor.id).getBoundingClientRect().top - anchorTop);
  if (!holder) return;
  const same = document.getElementById(holder.id);
  // When the reader has dealt with a post, the next takes the focus. When someone else has, none does, lest a key meant for it hit another.
  const at = posts.indexOf(holder.id);
  const next = polling ? null : [...posts.slice(at + 1), ...posts.slice(0, at).reverse()].map((id) => document.getElementById(id)).find(Boolean);
  ((same ? controls(same)[place] ?? same : next) ?? fresh).focus({ preventScroll: true });
}

function prepare() {
  for (const time of $$("time")) time.title = new Date(time.dateTime).toLocaleString();
  // On a narrow screen, start at the latest week and at the middle of the graph.
  for (const box of $$(".scroll:has(.heat), .graph")) box.scrollLeft = (box.scrollWidth - box.clientWidth) / (box.matches(".graph") ? 2 : 1);
  // A search that has found nothing so far goes on by itself.
  const further = $("[data-continue]");
  if (further) {
    history.replaceState(null, "", further.href);
    further.textContent = "Searching…";
    refresh(false).catch(() => { further.textContent = "Search further"; });
  }
}

// Sending forms

function toast(outcome) {
  clearTimeout(toastTimer);
  const close = Object.assign(document.createElement("button"), { className: "quiet", textContent: "✕", ariaLabel: "Dismiss" });
  close.addEventListener("click", () => outcome.remove());
  outcome.append(close);
  $("#toast").replaceChildren(outcome);
  $(".secret", outcome)?.select();
  if (!("stays" in outcome.dataset)) toastTimer = setTimeout(() => outcome.matches(":hover, :focus-within") || outcome.remove(), TOAST_MS);
}

function failure(message) {
  const outcome = parse('<div class="outcome failed" data-stays><p></p></div>').body.firstChild;
  outcome.firstChild.textContent = message;
  return outcome;
}

// transmit uses XMLHttpRequest because fetch does not report an upload's progress.
function transmit(form, submitter) {
  const fields = new FormData(form, submitter), progress = $(".progress", form), request = new XMLHttpRequest();
  if (progress) {
    const bar = $("progress", progress), words = $("span", progress);
    progress.hidden = false;
    request.upload.onprogress = ({ loaded, total }) => {
      bar.value = loaded / total;
      words.textContent = `Sending: ${Math.round(100 * bar.value)}%`;
    };
    request.upload.onload = () => {
      bar.removeAttribute("value");
      words.textContent = "Reading the file…";
    };
  }
  return new Promise((resolve) => {
    request.onloadend = () => {
      if (progress) progress.hidden = true;
      resolve(request);
    };
    request.open("POST", form.getAttribute("action"));
    request.send(progress ? fields : new URLSearchParams(fields));
  });
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post" || "plain" in form.dataset || !$("#toast")) return;
  event.preventDefault();
  if (sending || form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  sending = true;
  loads++;
  try {
    const answer = await transmit(form, event.submitter);
    if (answer.responseURL.includes("/sign-in")) return location.reload();
    const outcome = $("#outcome", parse(answer.responseText)) ??
      failure("The server did not answer, or the file was too large for it. Check whether this took effect, and try again.");
    // After a mistake in a form, what was typed stays to be put right.
    if (answer.status > 0 && answer.status !== 400 && answer.status !== 401) await refresh(false).catch(() => {});
    toast(outcome);
  } finally {
    sending = false;
  }
});

// Menus and shortcuts

document.addEventListener("click", (event) => {
  for (const menu of $$(".menu[open]")) if (!menu.contains(event.target)) menu.open = false;
  if (event.target.closest("[data-shortcuts]")) $("#shortcuts").showModal();
});
document.addEventListener("focusin", (event) => {
  for (const menu of $$(".menu[open]")) if (!menu.contains(event.target)) menu.open = false;
});
for (const kind of ["keydown", "pointerdown", "input"]) document.addEventListener(kind, () => { touched = performance.now(); });
document.addEventListener("pointermove", (event) => {
  if (event.target.closest?.(".posts")) pointerMoved = performance.now();
});

function steer(menu, key) {
  const items = $$("div :is(a, button)", menu), at = items.indexOf(document.activeElement);
  if (key === "Escape") {
    menu.open = false;
    $("summary", menu).focus();
  } else if (key === "ArrowDown" || key === "j") items[(at + 1) % items.length].focus();
  else if (key === "ArrowUp" || key === "k") items.at(Math.max(at, 0) - 1).focus();
  else return false;
  return true;
}

function shortcut(key) {
  const posts = $$("[data-post]"), post = document.activeElement.closest("[data-post]") ?? $(".columns[data-post]");
  let control;
  if (key === "?") $("#shortcuts").showModal();
  else if (key === "/") $("#search")?.focus();
  else if (key === "z") $("#toast [data-undo]")?.click();
  else if (key === "j" || key === "k") posts[post ? posts.indexOf(post) + (key === "j" ? 1 : -1) : 0]?.focus();
  else if (!post || key === "Enter" && document.activeElement !== post) return false;
  else if (/^[1-5]$/.test(key)) $$(".labels > button", post)[key - 1]?.click();
  else if ((control = $$("[data-key]", post).find((candidate) => candidate.dataset.key === key))) {
    control.click();
    if (control.matches("summary")) $("button", control.parentElement).focus();
  } else return false;
  return true;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !$("#shortcuts") || $("#shortcuts").open) return;
  const menu = $(".menu[open]");
  if (menu) {
    if (steer(menu, event.key)) event.preventDefault();
  } else if (event.target.matches("input, select")) {
    if (event.key === "Escape") event.target.blur();
  } else if (event.key === "Escape") $("#toast").replaceChildren();
  // A key that is held down moves, but does not resolve one post after another.
  else if ($("#shortcuts-on").checked && (!event.repeat || "jk".includes(event.key)) && shortcut(event.key)) event.preventDefault();
});

if ($("#toast")) {
  const on = $("#shortcuts-on");
  on.checked = localStorage.getItem("shortcuts") !== "off";
  on.addEventListener("change", () => localStorage.setItem("shortcuts", on.checked ? "on" : "off"));
  const nav = $(".side nav"), current = $("[aria-current]", nav);
  if (current) nav.scrollLeft = current.offsetLeft - nav.clientWidth / 2 + current.clientWidth / 2;
  prepare();
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  (async () => {
    for (;;) {
      await new Promise((wake) => setTimeout(wake, document.hidden ? IDLE_POLL_MS : POLL_MS));
      await poll();
    }
  })();
}
