// What a visitor must fetch before the canvas can be used, and what follows unasked.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, visit } from "./support/app.ts";
import { DIST } from "./support/servers.ts";

/** Today's size, and a little for other versions of the compilers. Lower it when the download shrinks. */
const MOST_KILOBYTES_AT_FIRST = 483;
const MOST_KILOBYTES_JUST_AFTER = 2_700;

test.use({ serviceWorkers: "block" });

async function kilobytes(files: string[]): Promise<number> {
  let bytes = 0;
  for (const file of files) bytes += gzipSync(await readFile(`${DIST}/${file}`), { level: 9 }).length;
  return Math.round(bytes / 1000);
}

test("the first download does not grow, nor does the code that follows it", async ({ context, site }) => {
  const fetched = new Set<string>();
  context.on("request", (request) => fetched.add(basename(new URL(request.url()).pathname)));
  const code = () => [...fetched].filter((file) => /\.(js|css|wasm)$/.test(file));
  const app = await visit(context, site.url);
  await app.write("Seed");
  await expect(app.page.getByTestId("oxygen")).toBeVisible();

  const isLater = (file: string) => /^(rest|chunk|later|(start-)?worker)/.test(file);
  const workerPart = code()
    .find((file) => file.startsWith("worker"))
    ?.match(/\d+/)?.[0];
  const later = code().filter((file) => isLater(file) || file === `split-${workerPart}.js`);
  const [atFirst, justAfter] = [
    await kilobytes(code().filter((file) => !later.includes(file))),
    await kilobytes(later),
  ];
  console.log(`${atFirst} kB at first, and ${justAfter} kB just after`);
  expect(later.filter((file) => /^(rest|worker).*wasm$/.test(file))).toHaveLength(2);
  expect(atFirst).toBeLessThan(MOST_KILOBYTES_AT_FIRST);
  expect(justAfter).toBeLessThan(MOST_KILOBYTES_JUST_AFTER);
});
