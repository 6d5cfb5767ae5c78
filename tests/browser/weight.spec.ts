// What a visitor must fetch before the canvas can be used.
import { readdir, readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { DIST } from "./support/servers.ts";

/** Today's size, and a little for other versions of the compilers. Lower it when the download shrinks. */
const MOST_KILOBYTES = 628;

test("the first download does not grow", async () => {
  const files = (await readdir(DIST)).filter((file) => /^(app-|split-|start\.js)|^(?!later-).*\.css$/.test(file));
  expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
  let bytes = 0;
  for (const file of files) bytes += gzipSync(await readFile(`${DIST}/${file}`), { level: 9 }).length;
  expect(bytes / 1000).toBeLessThan(MOST_KILOBYTES);
});
