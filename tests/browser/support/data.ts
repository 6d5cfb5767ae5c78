// Files to import, and what the browser has stored.
import { readFileSync } from "node:fs";
import { crc32, deflateRawSync } from "node:zlib";
import type { Page } from "@playwright/test";

export const FLATTERING = readFileSync(new URL("../../fixtures/conversations/bakery.txt", import.meta.url), "utf8");
export const CHAT = readFileSync(new URL("../../fixtures/circling-chat.txt", import.meta.url), "utf8");

/** The same numbers on every run, from 0 to below `limit`. */
export function seeded(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

export function chatGpt(title: string, texts: string[]) {
  const node = (text: string, at: number) => ({
    parent: `m${at - 1}`,
    message: { author: { role: at % 2 ? "assistant" : "user" }, content: { content_type: "text", parts: [text] } },
  });
  const mapping = Object.fromEntries(texts.map((text, at) => [`m${at}`, node(text, at)]));
  return { title, create_time: 1_750_000_000, current_node: `m${texts.length - 1}`, mapping };
}

export function zip(files: Record<string, string | Buffer>): Buffer {
  const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, content] of Object.entries(files)) {
    const [name, packed] = [Buffer.from(path), deflateRawSync(content)];
    const about = Buffer.concat([
      Buffer.of(20, 0),
      numbers(8 << 16, 33 << 16, crc32(content), packed.length, Buffer.byteLength(content), name.length),
    ]);
    directory = Buffer.concat([
      directory,
      Buffer.from("PK\x01\x02\x14\0"),
      about,
      Buffer.alloc(10),
      numbers(body.length),
      name,
    ]);
    body = Buffer.concat([body, Buffer.from("PK\x03\x04"), about, name, packed]);
  }
  const end = numbers(0x06054b50, 0, Object.keys(files).length * 0x10001, directory.length, body.length);
  return Buffer.concat([body, directory, end, Buffer.alloc(2)]);
}

export type Stored = [key: string[], value: string];

/** Puts `changes`, then gives all that IndexedDB holds. */
export function database(page: Page, changes: Stored[] = []): Promise<Stored[]> {
  return page.evaluate(async (changes) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const connection = await done(indexedDB.open("kairos"));
    const store = connection.transaction("records", "readwrite").objectStore("records");
    for (const [key, value] of changes) store.put(value, key);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    connection.close();
    const text = (value: unknown): string => {
      if (value instanceof ArrayBuffer || value instanceof Uint8Array) return new TextDecoder().decode(value);
      return typeof value === "object" && value ? Object.values(value).map(text).join() : String(value);
    };
    return keys.map((key, at): Stored => [key as string[], text(values[at])]);
  }, changes);
}
