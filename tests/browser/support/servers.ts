// The servers that tests start for themselves, each on a free port of this machine.
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

export interface Server {
  url: string;
  close: () => void;
}

export async function serve(listener: RequestListener): Promise<Server> {
  const server = createServer(listener);
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

/** The release build, under a sub-path as a static host might have it. */
export async function serveSite(folder = DIST): Promise<Server> {
  const path = "/some/folder";
  const files = sirv(folder, { dev: true });
  const server = await serve((request, response) => {
    if (!request.url?.startsWith(`${path}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length);
    files(request, response);
  });
  return { ...server, url: `${server.url}${path}/` };
}

/** One call to the stand-in model, which the test answers by hand. */
export class Call {
  isClosed = false;

  constructor(
    readonly request: IncomingMessage,
    readonly body: string,
    readonly response: ServerResponse,
  ) {
    response.on("close", () => {
      this.isClosed = true;
    });
  }

  get prompt(): string {
    return JSON.parse(this.body).messages.at(-1).content;
  }

  say(content: string): void {
    this.write(`data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`);
  }

  write(frames: string): void {
    if (!this.response.headersSent) this.response.writeHead(200, { "content-type": "text/event-stream" });
    const event = Buffer.from(frames);
    // In small pieces, so that some end inside a character.
    for (let start = 0; start < event.length; start += 7) this.response.write(event.subarray(start, start + 7));
  }

  /** A whole reply. */
  answer(content: string): void {
    this.say(content);
    this.end();
  }

  end(): void {
    this.response.end("data: [DONE]\n\n");
  }
}

export interface Model extends Server {
  calls: Call[];
}

export async function serveModel(): Promise<Model> {
  const calls: Call[] = [];
  const server = await serve(async (request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("access-control-allow-headers", "authorization, *");
    response.setHeader("access-control-expose-headers", "retry-after");
    if (request.method === "OPTIONS") response.end();
    else calls.push(new Call(request, await text(request), response));
  });
  return { ...server, url: `${server.url}/v1`, calls };
}
