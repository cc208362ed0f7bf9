// Passes each delivery on to the address in its query, and times the answer. It is a process of its own because the
// stand-in for GitHub is busy serving the App, and a clock in there would measure that.
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { listen } from "../../src/app/listen.js";

const milliseconds: number[] = [];

const server = createServer(async (incoming, outgoing) => {
  if (incoming.method === "GET") return void outgoing.end(JSON.stringify(milliseconds));
  const target = decodeURIComponent(incoming.url?.split("?")[1] ?? "");
  const body = await buffer(incoming);
  const started = performance.now();
  request(target, { method: "POST", headers: incoming.headers }, (answer) => {
    milliseconds.push(performance.now() - started);
    outgoing.writeHead(answer.resume().statusCode ?? 502).end();
  })
    .on("error", () => outgoing.destroy())
    .end(body);
});
server.keepAliveTimeout = 120_000;

process.on("disconnect", () => process.exit());
process.send?.(await listen(server, "127.0.0.1", 0));
