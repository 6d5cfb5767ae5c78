// Makes a source or a picture of a file, and moves stored files in and out of what is exported.
import { article, documentArticle } from "./articles.js";
import { Refusal, script } from "./libraries.js";
import { openPdf } from "./reader.js";

export { markdown } from "./articles.js";

const MAX_BYTES = 200 * 2 ** 20;
const MAX_PAGES = 5_000;
const MAX_PIXELS = 100e6;
const SMALL_SIDE = 640;
const THUMBNAIL_SIDE = 224;
/** A multiple of three, so that each part is whole Base64. */
const PART_BYTES = 6 * 2 ** 20;
const STORED_TYPES = /^(image\/(png|jpeg|webp|gif)|application\/pdf)$/;
/** As `formats::files::MARK`. */
const MARKS = /(\{"file":"\uf8e9[0-9a-f]{64}"\}|\uf8e9[0-9a-f]{64})/;

async function nameOf(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function typeOf(file) {
  const start = new TextDecoder("latin1").decode(await file.slice(0, 1_024).arrayBuffer());
  const signs = [
    [/^.PNG/s, "image/png"],
    [/^\xff\xd8\xff/, "image/jpeg"],
    [/^RIFF.{4}WEBP/s, "image/webp"],
    [/^GIF8/, "image/gif"],
    [/^PK/, "word"],
    [/%PDF-/, "application/pdf"],
  ];
  return signs.find(([sign]) => sign.test(start))?.[1] ?? (/html?$/i.test(file.name) ? "page" : null);
}

/** Its size is known from its header, before any of it is decoded. */
async function measure(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await new Promise((onload) => Object.assign(image, { onload, onerror: onload }));
  URL.revokeObjectURL(image.src);
  return [image.naturalWidth, image.naturalHeight];
}

async function shrunk(blob, side) {
  const [width, height] = await measure(blob);
  const [resizeWidth, resizeHeight] = [width, height].map((it) =>
    Math.ceil(it * Math.min(1, side / Math.max(width, height))),
  );
  return createImageBitmap(blob, { resizeWidth, resizeHeight, resizeQuality: "medium" });
}

export const thumbnail = (blob) => shrunk(blob, THUMBNAIL_SIDE);

async function picture(blob, files) {
  const [width, height] = await measure(blob);
  if (width * height > MAX_PIXELS) throw new Refusal("too-many-pixels");
  const bitmap = await shrunk(blob, SMALL_SIDE).catch(() => Promise.reject(new Refusal("damaged")));
  const canvas = Object.assign(document.createElement("canvas"), { width: bitmap.width, height: bitmap.height });
  canvas.getContext("bitmaprenderer").transferFromImageBitmap(bitmap);
  const isSmall = Math.max(width, height) <= SMALL_SIDE;
  const copy = isSmall
    ? blob
    : await new Promise((done) => canvas.toBlob(done, blob.type === "image/jpeg" ? blob.type : "image/png", 0.85));
  const [file, small] = [await nameOf(blob), await nameOf(copy)];
  files.set(file, blob).set(small, copy);
  return { kind: "picture", file, small, extension: blob.type.split("/")[1], width, height };
}

async function pdf(blob, files, password) {
  const file = await nameOf(blob);
  const opened = await openPdf(file, blob, password);
  if (opened.numPages > MAX_PAGES) throw new Refusal("too-many-pages");
  const { info } = await opened.getMetadata();
  const words = (value) => (typeof value === "string" ? value.trim() : "");
  const date = /^(?:D:)?(\d{4})(\d\d)(\d\d)/.exec(words(info.CreationDate))?.slice(1).join("-") ?? "";
  files.set(file, blob);
  return {
    kind: "pdf",
    title: words(info.Title),
    pages: opened.numPages,
    source: { file, author: words(info.Author), date },
  };
}

/** Gives what the editor needs as `json`, and the `files` to store, by their names. */
export async function take(file, password) {
  if (file.size > MAX_BYTES) throw new Refusal("too-large");
  const [type, files] = [await typeOf(file), new Map()];
  if (!type) throw new Refusal("damaged");
  // A copy, since the file on disk may change or go.
  const copy = async () => new Blob([await file.arrayBuffer()], { type });
  const readers = {
    page: () => article(file),
    word: () => documentArticle(file),
    "application/pdf": async () => pdf(await copy(), files, password),
  };
  return { json: JSON.stringify(await (readers[type]?.() ?? picture(await copy(), files))), files };
}

/** For each path that a vault names, its file among those given or in their ZIP. A note gives only a path's end. */
export async function find(given, paths) {
  let entries = [...given].map(([path, file]) => [path, async () => file]);
  if (entries.length === 1 && (await typeOf([...given.values()][0])) === "word") {
    const zip = await (await script("jszip.min.js", "JSZip")).loadAsync([...given.values()][0]);
    entries = Object.values(zip.files).map((entry) => [entry.name, () => unpacked(entry)]);
  }
  const plain = (path) =>
    `/${path
      .normalize()
      .toLowerCase()
      .replace(/^(\.*\/)+/, "")}`;
  const ending = (end) => entries.find(([path]) => plain(path).endsWith(plain(end)));
  const found = [];
  for (const path of paths) found.push(await (ending(path) ?? ending(path.split("/").pop()))?.[1]());
  return found;
}

/** It stops just past the limit, which `take` then reports. */
export function unpacked(entry) {
  return new Promise((done, failed) => {
    const [parts, stream] = [[], entry.internalStream("uint8array")];
    const end = () => done(new File(parts, entry.name.split("/").pop()));
    let size = 0;
    stream.on("data", (part) => {
      parts.push(part);
      size += part.length;
      if (size > MAX_BYTES && size - part.length <= MAX_BYTES) end(stream.pause());
    });
    stream.on("end", end).on("error", failed).resume();
  });
}

export async function zip(entries) {
  const archive = new (await script("jszip.min.js", "JSZip"))();
  for (const [path, content] of entries) if (content) archive.file(path, content);
  return archive.generateAsync({ type: "blob" });
}

async function base64(blob) {
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(blob));
  return reader.result.slice(reader.result.indexOf(",") + 1);
}

/** The text as a blob, with each file's address or entries in place of its mark. */
export async function fillIn(text, files, type) {
  const pieces = [];
  for (const [place, piece] of text.split(MARKS).entries()) {
    const name = place % 2 === 1 && /[0-9a-f]{64}/.exec(piece)[0];
    const [file, isEntry] = [files.get(name), piece.startsWith("{")];
    if (!file) pieces.push(name && isEntry ? JSON.stringify({ file: name, part: 0, data: "" }) : piece);
    for (let part = 0; file && part * PART_BYTES < file.size; part++) {
      const data = await base64(file.slice(part * PART_BYTES, (part + 1) * PART_BYTES));
      const entry = () => `${part ? ",\n" : ""}${JSON.stringify({ file: name, type: file.type, part, data })}`;
      pieces.push(new Blob([isEntry ? entry() : `${part ? "" : `data:${file.type};base64,`}${data}`]));
    }
  }
  return new Blob(pieces, { type });
}

/** Puts entries together again. A file whose content is not what its name says is left out, and counted. */
export async function receive(entries) {
  const [parts, files] = [new Map(), new Map()];
  while (entries.length > 0) {
    const { file, type, part, data } = JSON.parse(entries.pop()) ?? {};
    if (!parts.has(file)) parts.set(file, { type, own: new Map() });
    try {
      const letters = atob(data);
      const bytes = new Uint8Array(letters.length);
      for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
      parts.get(file).own.set(part, new Blob([bytes]));
    } catch {}
  }
  for (const [name, { type, own }] of parts) {
    const blob = new Blob(
      [...own].sort(([a], [b]) => a - b).map(([, part]) => part),
      { type },
    );
    if (STORED_TYPES.test(type) && (await nameOf(blob)) === name) files.set(name, blob);
  }
  return { files, damaged: parts.size - files.size };
}
