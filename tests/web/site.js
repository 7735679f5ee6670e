// Serves target/web under a sub-path, as a plain static host would, and opens it in Chromium.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "target/web");
const SUB_PATH = "/some/class/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const QUIET = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/**
 * A test may change `folder` for a new deploy, or set `isDown`. `served` has the name of each file sent.
 * @typedef {{address: string, folder: string, isDown: boolean, served: string[], close: () => void}} Site
 * @returns {Promise<Site>}
 */
export async function serve() {
  const server = createServer(async (request, response) => {
    if (site.isDown) {
      request.socket.destroy();
      return;
    }
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const contents = await readFile(join(site.folder, name)).catch(() => null);
    if (!path.startsWith(SUB_PATH) || !contents) {
      response.writeHead(404).end();
      return;
    }
    site.served.push(name);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(contents);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const address = `http://127.0.0.1:${port}${SUB_PATH}`;
  /** @type {Site} */
  const site = { address, folder: SITE, isDown: false, served: [], close: () => server.close() };
  return site;
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  const executablePath = process.env.CHROMIUM ?? onPath().trim();
  return chromium.launch({ executablePath, args: [...QUIET, ...SOFTWARE_WEBGL] });
}

/**
 * Makes the page believe that the machine has so many cores.
 * @param {Page} page
 * @param {number} cores
 */
export async function setCores(page, cores) {
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  }, cores);
}

/**
 * Waits until the words for a screen reader hold a text.
 * @param {Page} page
 * @param {string} text
 */
export async function hear(page, text) {
  const isSaid = (/** @type {string} */ wanted) =>
    document.getElementById("sentence")?.textContent?.includes(wanted);
  try {
    await page.waitForFunction(isSaid, text, { polling: 20, timeout: 40_000 });
  } catch (cause) {
    const said = await page.textContent("body");
    throw new Error(`never heard "${text}": ${said?.trim()}`, { cause });
  }
}

/**
 * Waits until the address ends in a fragment.
 * @param {Page} page
 * @param {string} fragment
 */
export async function reach(page, fragment) {
  await page.waitForFunction((wanted) => location.hash === wanted, fragment, { polling: 20 });
}

/**
 * Waits until the browser's storage holds a text.
 * @param {Page} page
 * @param {string} text
 */
export async function stored(page, text) {
  const holds = (/** @type {string} */ wanted) =>
    Object.values(localStorage).some((value) => value.replace(/\s/g, "").includes(wanted));
  await page.waitForFunction(holds, text, { polling: 100 });
}
