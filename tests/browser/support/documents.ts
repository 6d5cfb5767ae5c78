// Small documents and pictures, written here.
import { crc32, deflateSync } from "node:zlib";
import { zip } from "./data.ts";

/** Each page is its lines. `extra` goes into the catalogue, and `trailer` into the trailer. */
export function pdf(pages: string[][], extra = "", trailer = ""): Buffer {
  const content = (lines: string[]) =>
    `BT /F1 12 Tf 14 TL 72 720 Td ${lines.map((line) => `(${line}) Tj T*`).join(" ")} ET`;
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${extra} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ...pages.flatMap((lines, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F1 3 0 R >> >> /Contents ${5 + 2 * at} 0 R >>`,
      `<< /Length ${content(lines).length} >>\nstream\n${content(lines)}\nendstream`,
    ]),
  ];
  let [body, table] = ["%PDF-1.4\n", "0000000000 65535 f \n"];
  for (const [at, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  return Buffer.from(
    `${body}xref\n0 ${size}\n${table}trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${body.length}\n%%EOF\n`,
  );
}

const NO_KEY = `<${"ab".repeat(32)}>`;
/** No password opens it. */
export const LOCKED = pdf(
  [["Sealed"]],
  "",
  `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${NO_KEY} /U ${NO_KEY} >>`,
);

/** Black and white stripes, at a bit a pixel. */
export function png(width: number, height: number): Buffer {
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (name: string, data: Buffer) => {
    const named = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([number(data.length), named, number(crc32(named))]);
  };
  const row = Buffer.concat([Buffer.of(0), Buffer.alloc(Math.ceil(width / 8), Buffer.of(0, 0, 255, 255))]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([number(width), number(height), Buffer.of(1, 0, 0, 0, 0)])),
    chunk("IDAT", deflateSync(Buffer.alloc(row.length * height, row))),
    chunk("IEND", Buffer.of()),
  ]);
}

export function word(paragraph: string): Buffer {
  const body = `<w:body><w:p><w:r><w:t>${paragraph}</w:t></w:r></w:p></w:body>`;
  return zip({
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${body}</w:document>`,
  });
}

export const SURVEY = pdf(
  [
    ["A survey of the town"],
    ["Sunday trading does not raise weekly sales.", "The ef-", "fects on the staff are lasting."],
  ],
  "/OpenAction << /S /JavaScript /JS (app.alert\\(1\\)) >>",
);

/** A saved page, all of whose scripts, styles and pictures would call `elsewhere`. */
export const savedPage = (elsewhere: string) => `<!doctype html><html><head><title>Why bakers rest</title>
<meta name="author" content="The Guild"><link rel="canonical" href="https://example.org/rest">
<link rel="stylesheet" href="${elsewhere}/a.css"><style>body { background: url(${elsewhere}/b.png) }</style>
<script>fetch("${elsewhere}/c")</script></head><body><nav><a href="/">Home</a> <a href="/shop">Subscribe now</a></nav>
<article><h2>The day off</h2>${'<p style="color: red">A rested baker makes better bread, as the <a href="/tests">tests of the guild</a> have shown, year after year, in every town that took part.</p>'.repeat(6)}
<img src="${elsewhere}/d.png" onerror="fetch('${elsewhere}/e')"><iframe src="${elsewhere}/f"></iframe></article></body></html>`;
