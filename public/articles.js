// Saved pages, Word files and rich text, as Markdown. A parsed document runs no script and loads nothing.
import { module, Refusal, script } from "./libraries.js";

const MAX_MARKUP_CHARS = 30e6;
/** What would break the page's policy merely by being parsed. */
const UNWANTED =
  /<(style|script)\b(?![^>]*ld\+json)[\s\S]*?<\/\1\s*>|<(?:base|link(?![^>]*canonical)|meta[^>]*http-equiv)\b[^>]*>/gi;

function parse(html) {
  if (html.length > MAX_MARKUP_CHARS) throw new Refusal("too-long");
  const inert = html
    .replace(UNWANTED, "")
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/\s(style|on\w+|src|srcset|poster)\s*=/gi, " data-$1="));
  const page = new DOMParser().parseFromString(inert, "text/html");
  for (const element of page.querySelectorAll("[data-style]")) {
    if (/display:\s*none/.test(element.getAttribute("data-style"))) element.remove();
  }
  return page;
}

async function toMarkdown(element) {
  const { default: Turndown } = await module("turndown.browser.es.js");
  const turndown = new Turndown({ headingStyle: "atx", bulletListMarker: "-", codeBlockStyle: "fenced" });
  const isPlainBold = (node) => node.nodeName === "B" && /font-weight:\s*normal/.test(node.getAttribute("data-style"));
  const leadsNowhere = (node) => node.nodeName === "A" && !/^(https?|mailto):/.test(node.getAttribute("href"));
  return turndown
    .remove(["script", "noscript", "title"])
    .addRule("words", { filter: (node) => isPlainBold(node) || leadsNowhere(node), replacement: (words) => words })
    .addRule("picture", { filter: "img", replacement: (_, node) => turndown.escape(node.alt) })
    .addRule("cell", {
      filter: ["td", "th"],
      replacement: (words, node) => `${words.trim().replace(/\s*\n+\s*/g, " ")}${node.nextElementSibling ? " · " : ""}`,
    })
    .turndown(element);
}

const letters = (text) => text.replace(/[^\p{L}]/gu, "").length;

/** Gives nothing if the Markdown would have fewer words than the plain text. */
export async function markdown(html, plain) {
  const converted = await toMarkdown(parse(html).body);
  return letters(converted) >= letters(plain) ? converted : null;
}

async function described(element, title, source) {
  const text = element ? await toMarkdown(element) : "";
  if (!letters(text)) throw new Refusal("no-article");
  return { kind: "article", title: title ?? "", markdown: text, source };
}

export async function article(file) {
  const html = await file.text();
  if (html.split("\ufffd").length > 3) throw new Refusal("not-utf8");
  const page = parse(html);
  const stated =
    page.querySelector('link[rel="canonical"]')?.getAttribute("href") ??
    page.querySelector('meta[property="og:url"]')?.content;
  // A browser notes where it saved a page from.
  const address = [stated, /<!-- saved from url=\(\d+\)(\S+)/.exec(html)?.[1]].find(
    (it) => /^https?:/.test(it) && URL.canParse(it),
  );
  for (const link of page.querySelectorAll("a[href]")) {
    const target = link.getAttribute("href");
    link.setAttribute(
      "href",
      URL.canParse(target, address) && !target.startsWith("#") ? new URL(target, address).href : "#",
    );
  }
  const Readability = await script("Readability.js", "Readability");
  const found = new Readability(page, { serializer: (element) => element }).parse();
  const date = /^\d{4}-\d\d-\d\d/.exec(found?.publishedTime)?.[0] ?? "";
  return described(found?.content, found?.title, { author: found?.byline ?? "", date, address: address ?? "" });
}

export async function documentArticle(file) {
  const [mammoth, zips] = await Promise.all([
    script("mammoth.browser.min.js", "mammoth"),
    script("jszip.min.js", "JSZip"),
  ]);
  const damaged = () => Promise.reject(new Refusal("damaged"));
  const zip = await zips.loadAsync(file).catch(damaged);
  // JSZip keeps the size that each entry declares only here, and refuses an entry that lies about it.
  const isHuge = (entry) => /\.(xml|rels)$/.test(entry.name) && entry._data?.uncompressedSize > 2 * MAX_MARKUP_CHARS;
  if (Object.values(zip.files).some(isHuge)) throw new Refusal("too-long");
  const withoutPictures = { convertImage: mammoth.images.imgElement(() => ({ src: "" })) };
  const { value } = await mammoth
    .convertToHtml({ arrayBuffer: await file.arrayBuffer() }, withoutPictures)
    .catch(damaged);
  const properties = new DOMParser().parseFromString(
    (await zip.file("docProps/core.xml")?.async("string")) ?? "<none/>",
    "text/xml",
  );
  const property = (name) => properties.getElementsByTagNameNS("*", name)[0]?.textContent ?? "";
  return described(parse(value).body, property("title"), {
    author: property("creator"),
    date: property("created").slice(0, 10),
  });
}
