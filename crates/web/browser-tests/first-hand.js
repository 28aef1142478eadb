// Prints how long a first visit takes over a slow connection.

import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { serve } from "./host.js";

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const host = await serve();
const [{ read }, gzipped] = [host, {}];
host.read = (path) => (gzipped[path] ??= read(path).then(gzipSync));
host.headers = { "Content-Encoding": "gzip" };
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

async function visit() {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.goto(`${host.url}#play`, { waitUntil: "commit" });
  const times = await page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return paint && document.querySelector("#slots button:enabled") && [paint.startTime, performance.now()];
  });
  return times.jsonValue().finally(() => page.close());
}

// The first visit only has the host compress its files.
await visit();
const visits = [];
while (visits.length < 5) visits.push(await visit());
const median = (at) => Math.round(visits.map((times) => times[at]).sort((a, b) => a - b)[2]);
console.log(`Medians of five visits: first paint at ${median(0)} ms, a playable hand at ${median(1)} ms`);
await browser.close();
host.stop();
