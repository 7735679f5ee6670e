// What goes wrong around a page: the network, a deploy, the graphics, other tabs and the clipboard.

import assert from "node:assert/strict";
import { cp, mkdir, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { gzipSync } from "node:zlib";

import { SITE, hear, reach, stored } from "./site.js";
import { GOAL, clickSquare, downloadBy, drawn, open, site, visit } from "./visit.js";

/** @typedef {import("playwright-core").Page} Page */

const PUZZLE = "#puzzle=NQ1-34QSG0FYCNLEW";
const scratch = await mkdtemp(join(tmpdir(), "nqueens-"));
after(() => rm(scratch, { recursive: true }));

/** @param {Page} page */
async function keptForOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/**
 * Several jobs, since the first has a worker that was started beforehand.
 * @param {Page} page
 */
async function useJobs(page) {
  await page.keyboard.press("c");
  await hear(page, "Counted 92.");
  await page.keyboard.press("h");
  await hear(page, "Hint:");
  await page.keyboard.press("s");
  await hear(page, "Solved.");
}

/**
 * Chooses from a menu by where it is on a 1280×800 page.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
async function choose(page, x, y) {
  for (const height of [17, y]) {
    await page.mouse.click(x, height);
    await drawn(page);
  }
}

visit("the first visit is small, and the app then starts with no network", async (page) => {
  await open(page);
  await keptForOffline(page);
  let bytes = 0;
  for (const name of site.served) {
    bytes += gzipSync(await readFile(join(SITE, name))).length;
  }
  assert.ok(bytes < 4_500_000, `${bytes} bytes`);

  site.isDown = true;
  await page.reload();
  await hear(page, GOAL);
  await drawn(page);
  await useJobs(page);
});

visit(
  "a page that has loaded needs no server, even without a service worker",
  async (page) => {
    await open(page);
    site.isDown = true;
    await useJobs(page);
    await open(page, "#n=17", "Place 17");
    await page.keyboard.press("c");
    await hear(page, "Counted 95,815,104.");
  },
  { viewport: { width: 600, height: 400 }, serviceWorkers: "block" },
);

visit("a new version is taken up whole, and the old page works until then", async (page) => {
  await open(page);
  await keptForOffline(page);
  const deploy = join(scratch, "deploy");
  await cp(SITE, deploy, { recursive: true });
  const old = (await readdir(deploy)).find((name) => name.startsWith("app-")) ?? "";
  await rename(join(deploy, old), join(deploy, "app-2"));
  for (const name of ["index.html", "manifest.json", "service-worker.js"]) {
    const text = await readFile(join(deploy, name), "utf8");
    await writeFile(join(deploy, name), text.replaceAll(old, "app-2"));
  }
  site.folder = deploy;
  await useJobs(page);

  await page.reload();
  await hear(page, "A solution is shown.");
  while ((await page.evaluate(() => caches.keys())).join() !== `${site.address}app-2/`) {
    await page.waitForTimeout(100);
  }
  site.isDown = true;
  await page.reload();
  await hear(page, "A solution is shown.");
  assert.equal(await page.getAttribute("script", "src"), "app-2/start.js");
});

visit("a script that does not load is said not to", async (page) => {
  await page.route("**/nqueens.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.address);
  await page.getByText("could not be loaded").waitFor();
});

visit("after the graphics are lost, the app goes on where it was", async (page) => {
  await open(page);
  await clickSquare(page, 0, 0);
  await hear(page, "7 more to place");
  const lost = await page.$("canvas");
  await lost?.evaluate((canvas) => {
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await lost?.waitForElementState("hidden");
  await drawn(page);
  await page.keyboard.press("s");
  await hear(page, "Solved.");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await hear(page, GOAL);
});

visit("a reload keeps the tab's own board, and leaves that of a closed tab alone", async (page) => {
  await open(page, "#n=5&pieces=0.0", "4 more");
  await stored(page, '"n":5');
  const other = await page.context().newPage();
  await open(other, "#n=6&pieces=0.1", "5 more");
  await stored(other, '"n":6');
  await other.close();
  await page.goto("about:blank");
  await open(page, "", "4 more");
  await page.keyboard.press("s");
  await stored(page, '"solution":[');
  await stored(page, '"n":6');
});

visit("the puzzle of a tab that was killed comes back", async (page) => {
  await open(page, PUZZLE, "with one solution");
  await page.mouse.click(316, 122, { button: "right" });
  await stored(page, '"marks":[{');
  const killed = page.waitForEvent("crash");
  (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await killed;
  const next = await page.context().newPage();
  await open(next, "", "more to place");
  await reach(next, PUZZLE);
  assert.match(await next.evaluate(() => localStorage["nqueens-1/game.json"]), /"column"/);
});

visit("a copy that is refused shows its text, and a paste that is refused says why", async (page) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
    Object.assign(navigator.clipboard, { writeText: refuse, readText: refuse });
  });
  await open(page, "#n=5");
  await page.keyboard.press("l");
  await page.getByText("Copy the text by hand").waitFor();
  assert.equal(await page.inputValue("textarea#to-copy"), `${site.address}#n=5`);
  assert.doesNotMatch((await page.textContent("#sentence")) ?? "", /Copied/);
  await page.getByText("Close").click();
  await choose(page, 72, 217);
  await hear(page, "Nothing was pasted: the browser did not let this page read the clipboard.");
});

visit("a copy that works is confirmed", async (page) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#n=5");
  await page.keyboard.press("l");
  await hear(page, "Copied #n=5");
});

visit("a download's memory is released", async (page) => {
  await open(page);
  const started = page.waitForEvent("download");
  await downloadBy(page, "Control+s");
  const address = (await started).url();
  const isHeld = () => page.evaluate((blob) => fetch(blob).then(Boolean, () => false), address);
  while (await isHeld()) {
    await page.waitForTimeout(500);
  }
});

visit("a dropped folder is a class, and two files with one name stay two", async (page) => {
  const folder = join(scratch, "class");
  for (const [student, answer] of [["ann", "1 3 0 2"], ["bob", "0 1 2 3"]]) {
    await mkdir(join(folder, student), { recursive: true });
    await writeFile(join(folder, student, "out.txt"), answer);
  }
  await open(page);
  const device = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await device.send("Input.dispatchDragEvent", { type, x: 500, y: 300, data });
  }
  await hear(page, "1 of 2 files passed.");

  const chooser = page.waitForEvent("filechooser");
  await page.keyboard.press("Control+o");
  const file = { name: "out.txt", mimeType: "text/plain", buffer: Buffer.from("1 3 0 2") };
  await (await chooser).setFiles([file, file, file]);
  await hear(page, "3 of 3 files passed.");
});

visit("a million queens are solved without filling the storage", async (page) => {
  await open(page, "#n=1000000");
  await page.keyboard.press("s");
  await hear(page, "Solved.");
  // Unticking "Dead ends" gives the next autosave something that can be waited for.
  await page.mouse.click(23, 558);
  await stored(page, '"warn_of_dead_ends":false');
  await drawn(page);
  assert.doesNotMatch((await page.textContent("#sentence")) ?? "", /full/);
  await stored(page, '"n":1000000');
});
