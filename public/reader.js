// The open source: a PDF's pages, which PDF.js draws as they come near, and for any source its highlights and what is
// selected in it. Orders and reports are JSON.
import { FOLDER, module, Refusal } from "./libraries.js";

const KEPT_PDFS = 3;
const MAX_CANVAS_PIXELS = 16e6;
const REGION_PIXELS = 1_600;

const library = () => module("pdf.min.mjs");
const [pdfs, passwords] = [new Map(), new Map()];

/** Its scripts are never run: that would take PDF.js's sandbox, which the site does not have. */
export async function openPdf(name, blob, password = passwords.get(name)) {
  if (pdfs.has(name)) return pdfs.get(name);
  const { getDocument, GlobalWorkerOptions } = await library();
  GlobalWorkerOptions.workerSrc = `${FOLDER}pdf.worker.min.mjs`;
  const folders = {
    cMapUrl: `${FOLDER}cmaps/`,
    standardFontDataUrl: `${FOLDER}standard_fonts/`,
    wasmUrl: `${FOLDER}wasm/`,
  };
  const task = getDocument({
    data: await blob.arrayBuffer(),
    password,
    ...folders,
    useWorkerFetch: false,
    useSystemFonts: false,
    verbosity: 0,
  });
  const opened = await task.promise.catch((error) => {
    task.destroy();
    throw new Refusal(
      error.name === "PasswordException" ? "locked" : /worker/i.test(error.message) ? "no-library" : "damaged",
    );
  });
  passwords.set(name, password);
  pdfs.set(name, opened);
  for (const [old, pdf] of [...pdfs].slice(0, -KEPT_PDFS)) {
    if (pdf !== shown?.pdf && !pdf.isBeingRead && pdfs.delete(old)) pdf.loadingTask.destroy();
  }
  return opened;
}

/** Line by line, with an empty line where the page leaves a gap. */
async function linesOf(page) {
  const reader = page.streamTextContent().getReader();
  let [text, last, isNewLine] = ["", null, false];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    for (const item of read.value.items) {
      const drop = last && item.str.trim() ? last.transform[5] - item.transform[5] : 0;
      const isApart = drop > 1.7 * Math.min(item.height, last?.height) && /[^-,]\s*$/.test(text.slice(-3));
      if (isNewLine && isApart) text += "\n";
      text += item.str + (item.hasEOL ? "\n" : "");
      if (item.str.trim()) [last, isNewLine] = [item, false];
      isNewLine ||= item.hasEOL;
    }
  }
  return text;
}

async function headings(pdf, entries, depth) {
  const found = [];
  for (const { title, dest, items } of entries ?? []) {
    const target = (typeof dest === "string" ? await pdf.getDestination(dest) : dest)?.[0];
    const place = Number.isInteger(target) ? target : await pdf.getPageIndex(target).catch(() => null);
    if (place !== null) found.push({ title, place, depth });
    found.push(...(await headings(pdf, items, depth + 1)));
  }
  return found;
}

/** The pages' text and the outline of a PDF that is open. */
export async function text(name) {
  const [pdf, pages] = [pdfs.get(name), []];
  pdf.isBeingRead = true;
  // The first page is drawn first.
  await new Promise((done) => setTimeout(done, 100));
  await shown?.drawing;
  for (let number = 1; number <= pdf.numPages; number++)
    pages.push(
      await pdf
        .getPage(number)
        .then(linesOf)
        .catch(() => ""),
    );
  const outline = await pdf
    .getOutline()
    .then((entries) => headings(pdf, entries, 0))
    .catch(() => []);
  pdf.isBeingRead = false;
  return JSON.stringify([pages, outline]);
}

/** The source that is open. */
let shown;
const report = (happening, picture) => shown.listener(JSON.stringify(happening), picture);
const placeOf = (node) => Number((node.closest ? node : node.parentElement)?.closest(".source-page")?.dataset.place);

function add(parent, className, tag = "div") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

function size(element, viewport, width) {
  Object.assign(element.style, { width: `${width}px`, height: `${(width * viewport.height) / viewport.width}px` });
  element.style.setProperty("--total-scale-factor", width / viewport.width);
}

async function draw(element) {
  const { pdf, width } = shown;
  const [page, { TextLayer }] = await Promise.all([pdf.getPage(placeOf(element) + 1), library()]);
  const natural = page.getViewport({ scale: 1 });
  size(element, natural, width);
  const sharp = Math.min(
    (width / natural.width) * devicePixelRatio,
    Math.sqrt(MAX_CANVAS_PIXELS / (natural.width * natural.height)),
  );
  const viewport = page.getViewport({ scale: sharp });
  element.replaceChildren();
  const canvas = Object.assign(add(element, "", "canvas"), { width: viewport.width, height: viewport.height });
  const container = add(element, "source-words");
  container.dataset.testid = "source-text";
  const words = new TextLayer({
    textContentSource: page.streamTextContent(),
    container,
    viewport: page.getViewport({ scale: width / natural.width }),
  });
  await Promise.all([page.render({ canvas, viewport }).promise, words.render()]);
  element.dataset.drawn = "";
  mark(element);
}

function drawOnce(element) {
  element.drawing ??= shown.pdf ? draw(element).catch(() => {}) : Promise.resolve(mark(element));
  shown.drawing = element.drawing;
  return element.drawing;
}

/** Fits the pages to the reader's width, and stays at the same place. */
function layOut() {
  const { body, pages, first, zoom, near } = shown;
  const share = body.scrollTop / body.scrollHeight || 0;
  shown.width = Math.round((body.clientWidth - 16) * zoom);
  near.disconnect();
  for (const element of pages) {
    element.drawing = null;
    if (first) size(element, first, shown.width);
    near.observe(element);
  }
  body.scrollTop = share * body.scrollHeight;
}

function pageCameOrWent({ target, isIntersecting }) {
  if (isIntersecting) return drawOnce(target);
  if (!shown.pdf || getSelection().containsNode(target, true) || placeOf(target) === shown.sought?.[0]) return;
  target.replaceChildren();
  target.drawing = null;
}

export async function open(body, listener, name, blob, password) {
  const pdf = blob && (await openPdf(name, blob, password));
  const first = pdf && (await pdf.getPage(1)).getViewport({ scale: 1 });
  if (!body.isConnected) return;
  shown?.near.disconnect();
  for (let place = 0; place < (pdf?.numPages ?? 0); place++) add(body, "source-page").dataset.place = place;
  const near = new IntersectionObserver((entries) => entries.forEach(pageCameOrWent), {
    root: body,
    rootMargin: "100% 0px",
  });
  shown = { body, listener, pdf, first, near, pages: [...body.children], zoom: 1, quotes: [] };
  layOut();
  let width = body.clientWidth;
  new ResizeObserver(() => {
    if (shown.body !== body || !body.isConnected || body.clientWidth === width) return;
    width = body.clientWidth;
    layOut();
  }).observe(body);
  listen(body);
}

export function zoom(factor) {
  shown.zoom = Math.min(4, Math.max(0.5, shown.zoom * JSON.parse(factor)));
  layOut();
}

const lettersOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Where these words are on a page, whatever lies between their letters. */
function rangeOf(element, words, nth = 0) {
  const [walker, spots] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
  let letters = "";
  while (walker.nextNode()) {
    for (const [offset, character] of walker.currentNode.data.split("").entries()) {
      letters += lettersOf(character);
      while (spots.length < letters.length) spots.push([walker.currentNode, offset]);
    }
  }
  const whole = lettersOf(words);
  // A quote may run on to the next page.
  const wanted = letters.includes(whole) ? whole : whole.slice(0, 30);
  let start = letters.indexOf(wanted);
  for (let turn = 0; turn < nth && start >= 0; turn++) start = letters.indexOf(wanted, start + wanted.length);
  if (!wanted || start < 0) return null;
  const [range, [last, offset]] = [new Range(), spots[Math.min(start + whole.length, spots.length) - 1]];
  range.setStart(...spots[start]);
  range.setEnd(last, offset + 1);
  return range;
}

/** The boxes of a range's words alone, and not of the elements around them. */
function boxesOf(range) {
  const [walker, boxes] = [document.createTreeWalker(range.commonAncestorContainer, NodeFilter.SHOW_TEXT), []];
  for (let node = walker.currentNode; node; node = walker.nextNode()) {
    if (node.nodeType !== Node.TEXT_NODE || !range.intersectsNode(node)) continue;
    const own = new Range();
    own.setStart(node, node === range.startContainer ? range.startOffset : 0);
    own.setEnd(node, node === range.endContainer ? range.endOffset : node.length);
    boxes.push(...own.getClientRects());
  }
  return boxes;
}

function put(element, { left, top, width, height }) {
  const page = element.parentElement.getBoundingClientRect();
  Object.assign(element.style, {
    left: `${left - page.left}px`,
    top: `${top - page.top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

function mark(page) {
  for (const old of page.querySelectorAll(".source-mark")) old.remove();
  const own = [...shown.quotes, [null, ...(shown.sought ?? [])]].filter(([, place]) => place === placeOf(page));
  for (const [card, , words, nth] of own) {
    const range = rangeOf(page, words, nth);
    for (const box of range ? boxesOf(range) : [])
      put(Object.assign(add(page, `source-mark${card ? "" : " is-sought"}`), { card }), box);
  }
}

const markAll = () => shown.pages.filter((page) => page.drawing).forEach(mark);

export function highlight(quotes) {
  shown.quotes = JSON.parse(quotes);
  markAll();
}

/** To a place, and to some words there if they can be found. */
export async function go(destination) {
  const sought = JSON.parse(destination);
  const page = shown.pages[sought[0]];
  if (!page) return;
  shown.sought = sought;
  shown.body.scrollTop = page.offsetTop - 8;
  await drawOnce(page);
  if (shown.sought !== sought) return;
  markAll();
  const passage = page.querySelector(".is-sought");
  shown.body.scrollTop = page.offsetTop + (passage ? Math.max(0, passage.offsetTop - shown.body.clientHeight / 4) : -8);
}

/** Its place, and its words with their line ends. */
function selection() {
  const selected = getSelection();
  const range = selected.rangeCount > 0 && selected.getRangeAt(0);
  if (!range || !shown.body.contains(range.commonAncestorContainer)) return [0, ""];
  const place = shown.pages.findIndex((page) => range.intersectsNode(page));
  if (!shown.pdf) return [Math.max(0, place), selected.toString()];
  const copy = range.cloneContents();
  for (const end of copy.querySelectorAll("br, canvas")) end.replaceWith("\n");
  return [Math.max(0, place), copy.textContent];
}

export const pin = () => report({ pin: [...selection(), null] });

async function pinRegion(element, frame) {
  const page = await shown.pdf.getPage(placeOf(element) + 1);
  const sharpness = Math.min(4, REGION_PIXELS / Math.max(frame.offsetWidth, frame.offsetHeight));
  const [left, top, width, height] = ["Left", "Top", "Width", "Height"].map(
    (side) => frame[`offset${side}`] * sharpness,
  );
  const scale = (sharpness * element.offsetWidth) / page.getViewport({ scale: 1 }).width;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  await page.render({ canvas, viewport: page.getViewport({ scale, offsetX: -left, offsetY: -top }) }).promise;
  canvas.toBlob((blob) => report({ region: placeOf(element) }, new File([blob], "region.png")));
}

function frameRegion(down) {
  const page = down.target.closest(".is-framing .source-page");
  if (!page) return;
  const [frame, ended] = [add(page, "source-frame"), new AbortController()];
  const on = (name, listener) => addEventListener(name, listener, { signal: ended.signal });
  on("pointermove", ({ clientX, clientY }) => {
    const [left, top] = [Math.min(clientX, down.clientX), Math.min(clientY, down.clientY)];
    put(frame, { left, top, width: Math.abs(clientX - down.clientX), height: Math.abs(clientY - down.clientY) });
  });
  on("pointerup", async () => {
    ended.abort();
    if (Math.min(frame.offsetWidth, frame.offsetHeight) > 8) await pinRegion(page, frame);
    frame.remove();
  });
}

let dragged;
function listen(body) {
  body.addEventListener("scroll", () => {
    const line = body.scrollTop + body.clientHeight / 3;
    report({
      page: Math.max(
        0,
        shown.pages.findLastIndex((page) => page.offsetTop <= line),
      ),
    });
  });
  body.addEventListener("click", ({ clientX, clientY }) => {
    const isUnder = (it) =>
      (({ left, right, top, bottom }) => clientX >= left && clientX <= right && clientY >= top && clientY <= bottom)(
        it.getBoundingClientRect(),
      );
    const card = [...body.querySelectorAll(".source-mark")].find((it) => it.card && isUnder(it))?.card;
    if (card && getSelection().isCollapsed) report({ highlight: card });
  });
  body.addEventListener("pointerdown", frameRegion);
  body.addEventListener("dragstart", () => {
    dragged = selection();
  });
}

addEventListener("drop", (event) => {
  if (!dragged || !event.target.closest(".canvas")) return;
  event.preventDefault();
  report({ pin: [...dragged, [event.clientX, event.clientY]] });
});
addEventListener("dragend", () => {
  dragged = null;
});
