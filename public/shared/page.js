// The board of a shared page, which Kairos writes into the file. While the view moves, the last picture is only
// shifted and scaled, so that a board of any size keeps up. It is drawn afresh when the view rests.
const REST_MILLIS = 90;
const MARGIN = 300;
const READABLE_FROM = 0.3;
const LINE = 22;

const find = (selector) => document.querySelector(selector);
const { cards, groups, links } = JSON.parse(find("#shapes").textContent);
const [viewer, stage, canvas, search] = ["#viewer", "#stage", "canvas", "#viewer input"].map(find);
const pictures = new Map([...document.images].map((image) => [image.parentElement.id, image]));
const pen = canvas.getContext("2d");
const token = (name) => getComputedStyle(stage).getPropertyValue(`--${name}`);

/** The board's point at the stage's top left corner, and the scale. */
const view = { x: 0, y: 0, zoom: 1 };
let drawn = { ...view };
let found = new Set();
let chosen = -1;
let resting;

function wrapped(text, width, most) {
  const lines = [];
  for (const paragraph of text.split("\n")) {
    lines.push("");
    for (const word of paragraph.match(/[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]{1,28} ?/g) ?? []) {
      if (lines.length > most) return [...lines.slice(0, most - 1), `${lines[most - 1]}…`];
      if (lines.at(-1) && pen.measureText(lines.at(-1) + word.trimEnd()).width > width) lines.push("");
      lines[lines.length - 1] += word;
    }
  }
  return lines.slice(0, most);
}

function drawLinks(isShown, isReadable) {
  pen.lineWidth = Math.max(2, 0.6 / view.zoom);
  pen.font = "13px system-ui, sans-serif";
  pen.textAlign = "center";
  const colours = Object.fromEntries(
    ["implies", "resonance", "opposes", "muted", "canvas"].map((it) => [it, token(it)]),
  );
  for (const [[ax, ay, bx, by, cx, cy, dx, dy], kind, why] of links) {
    if (!isShown([Math.min(ax, dx), Math.min(ay, dy), Math.abs(dx - ax), Math.abs(dy - ay)])) continue;
    pen.strokeStyle = colours[kind];
    pen.beginPath();
    pen.moveTo(ax, ay);
    pen.bezierCurveTo(bx, by, cx, cy, dx, dy);
    // An arrowhead, or a bar for a link that opposes.
    const [angle, spread] = [Math.atan2(cy - dy, cx - dx), kind === "opposes" ? Math.PI / 2 : 0.45];
    for (const turn of isReadable && kind !== "resonance" ? [-spread, spread] : []) {
      pen.moveTo(dx, dy);
      pen.lineTo(dx + 11 * Math.cos(angle + turn), dy + 11 * Math.sin(angle + turn));
    }
    pen.stroke();
    const [x, y] = [(ax + 3 * bx + 3 * cx + dx) / 8, (ay + 3 * by + 3 * cy + dy) / 8];
    for (const [row, line] of (isReadable && why ? wrapped(why, 170, 3) : []).entries()) {
      const { width } = pen.measureText(line);
      pen.fillStyle = colours.canvas;
      pen.fillRect(x - width / 2 - 2, y + 17 * row - 13, width + 4, 17);
      pen.fillStyle = colours.muted;
      pen.fillText(line, x, y + 17 * row);
    }
  }
  pen.textAlign = "left";
}

function drawCards(isShown, isReadable) {
  const [face, edge, ink, accent] = ["card", "edge", "text", "accent"].map(token);
  pen.font = "15px system-ui, sans-serif";
  for (const [place, [box, colour, text]] of cards.entries()) {
    if (!isShown(box)) continue;
    const [x, y, width, height] = box;
    const isLit = place === chosen || found.has(place);
    pen.strokeStyle = isLit ? accent : (colour ?? edge);
    pen.fillStyle = isReadable ? face : pen.strokeStyle;
    if (!isReadable) {
      pen.fillRect(x, y, width, height);
      continue;
    }
    pen.lineWidth = isLit ? 4 : 1.5;
    pen.beginPath();
    pen.roundRect(x, y, width, height, 10);
    pen.fill();
    pen.stroke();
    pen.fillStyle = ink;
    const picture = pictures.get(`card-${place + 1}`);
    if (picture?.naturalWidth) {
      const scale = Math.min((width - 12) / picture.naturalWidth, (height - 40) / picture.naturalHeight);
      const [across, down] = [picture.naturalWidth * scale, picture.naturalHeight * scale];
      pen.drawImage(picture, x + (width - across) / 2, y + 6, across, down);
      pen.fillText(wrapped(text, width - 26, 1)[0], x + 14, y + height - 12);
      continue;
    }
    const lines = wrapped(text, width - 26, Math.max(1, Math.floor((height - 14) / LINE)));
    for (const [row, line] of lines.entries()) pen.fillText(line, x + 14, y + 28 + LINE * row);
  }
}

function draw() {
  const [width, height] = [stage.clientWidth + 2 * MARGIN, stage.clientHeight + 2 * MARGIN];
  const [left, top, scale] = [view.x - MARGIN / view.zoom, view.y - MARGIN / view.zoom, devicePixelRatio * view.zoom];
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  canvas.style.width = `${width}px`;
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  const isShown = ([x, y, across, down]) =>
    x + across >= left && y + down >= top && x <= left + width / view.zoom && y <= top + height / view.zoom;
  pen.font = "bold 16px system-ui, sans-serif";
  for (const [box, colour, label] of groups.filter(([box]) => isShown(box))) {
    pen.strokeStyle = colour ?? token("edge");
    pen.strokeRect(...box);
    pen.fillStyle = token("text");
    pen.fillText(label, box[0] + 4, box[1] - 9);
  }
  drawLinks(isShown, view.zoom >= READABLE_FROM);
  drawCards(isShown, view.zoom >= READABLE_FROM);
  drawn = { ...view };
  shift();
}

function shift() {
  const ratio = view.zoom / drawn.zoom;
  const [x, y] = ["x", "y"].map((axis) => (drawn[axis] - view[axis]) * view.zoom - MARGIN * ratio);
  canvas.style.transform = `translate(${x}px, ${y}px) scale(${ratio})`;
}

function moved() {
  shift();
  clearTimeout(resting);
  resting = setTimeout(draw, REST_MILLIS);
}

function pan(x, y) {
  view.x -= x / view.zoom;
  view.y -= y / view.zoom;
  moved();
}

function zoomBy(factor, x = stage.clientWidth / 2, y = stage.clientHeight / 2) {
  const zoom = Math.min(3, Math.max(0.002, view.zoom * factor));
  Object.assign(view, { x: view.x + x / view.zoom - x / zoom, y: view.y + y / view.zoom - y / zoom, zoom });
  moved();
}

function frame(boxes) {
  const [left, top] = [0, 1].map((at) => boxes.reduce((least, box) => Math.min(least, box[at]), Infinity));
  const [right, bottom] = [0, 1].map((at) =>
    boxes.reduce((most, box) => Math.max(most, box[at] + box[at + 2]), -Infinity),
  );
  view.zoom = Math.min(1, stage.clientWidth / (right - left + 80), stage.clientHeight / (bottom - top + 80));
  view.x = (left + right - stage.clientWidth / view.zoom) / 2;
  view.y = (top + bottom - stage.clientHeight / view.zoom) / 2;
  draw();
}

const fit = () => frame([...cards, ...groups].map(([box]) => box));

/** Shows the whole of a card under the picture. */
function choose(place, isFramed) {
  chosen = place;
  const words = find(`#card-${place + 1}`)?.cloneNode(true).childNodes ?? [];
  find("#chosen").replaceChildren(...words);
  find("#chosen").className = place < 0 ? "" : "chosen";
  if (isFramed && place >= 0) frame([cards[place][0]]);
  else draw();
}

const pointers = new Map();
let travelled = 0;
const local = ({ clientX, clientY }) => {
  const { left, top } = stage.getBoundingClientRect();
  return [clientX - left, clientY - top];
};
stage.addEventListener("pointerdown", (event) => {
  stage.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, local(event));
  travelled = pointers.size > 1 ? Infinity : 0;
});
stage.addEventListener("pointermove", (event) => {
  const [from, to] = [pointers.get(event.pointerId), local(event)];
  if (!from) return;
  const other = [...pointers.values()].find((point) => point !== from);
  const apart = ([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
  if (other) zoomBy(apart(to) / apart(from), ...other);
  else pan(to[0] - from[0], to[1] - from[1]);
  travelled += Math.hypot(to[0] - from[0], to[1] - from[1]);
  pointers.set(event.pointerId, to);
});
stage.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
stage.addEventListener("pointerup", (event) => {
  pointers.delete(event.pointerId);
  const [x, y] = local(event).map((at, axis) => [view.x, view.y][axis] + at / view.zoom);
  const isUnder = ([[left, top, width, height]]) => x >= left && y >= top && x <= left + width && y <= top + height;
  if (travelled < 6) choose(cards.findLastIndex(isUnder), view.zoom < READABLE_FROM);
});
// Until the board has been clicked, the wheel scrolls the page past it.
stage.addEventListener("wheel", (event) => {
  if (!event.ctrlKey && document.activeElement !== stage) return;
  event.preventDefault();
  zoomBy(Math.exp(-Math.max(-60, Math.min(60, event.deltaY)) / 200), ...local(event));
});
const KEYS = {
  ArrowLeft: () => pan(80, 0),
  ArrowRight: () => pan(-80, 0),
  ArrowUp: () => pan(0, 80),
  ArrowDown: () => pan(0, -80),
  "+": () => zoomBy(1.4),
  "-": () => zoomBy(1 / 1.4),
};
stage.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
find("#in").addEventListener("click", KEYS["+"]);
find("#out").addEventListener("click", KEYS["-"]);
find("#fit").addEventListener("click", fit);

const fold = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
let folded;
function showMatch(at) {
  const matches = [...found];
  find("output").value = search.value.trim() && `${matches.length && (at % matches.length) + 1} / ${matches.length}`;
  choose(matches[at % matches.length] ?? -1, true);
}
search.addEventListener("input", () => {
  folded ??= cards.map(([, , text]) => fold(text));
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  found = new Set(
    [...folded.keys()].filter((place) => words.length && words.every((it) => folded[place].includes(it))),
  );
  showMatch(0);
});
search.addEventListener("keydown", ({ key }) => key === "Enter" && showMatch([...found].indexOf(chosen) + 1));

let citation;
addEventListener("click", (event) => {
  const link = event.target.closest?.('a[href^="#card-"]');
  if (!link) return;
  event.preventDefault();
  if (link.closest("#memo")) citation = link;
  find("#back").hidden = !citation;
  choose(Number(link.hash.slice("#card-".length)) - 1, true);
  viewer.scrollIntoView();
  stage.focus({ preventScroll: true });
});
find("#back").addEventListener("click", () => {
  citation.scrollIntoView({ block: "center" });
  citation.focus();
});

if (cards.length + groups.length > 0) {
  viewer.hidden = false;
  fit();
  addEventListener("resize", moved);
  addEventListener("load", () => pictures.size && draw());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
}
