// Uses the built site as a visitor would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { ROOT, hear, reach, stored } from "./site.js";
import { GOAL, PHONE, clickSquare, downloadBy, drawn, open, paste, site, visit } from "./visit.js";

visit("a piece is placed, the board is solved, and the pieces become rooks", async (page) => {
  await open(page);
  assert.equal(await page.title(), "N-Queens");
  await clickSquare(page, 0, 0);
  await hear(page, "7 more to place");
  await reach(page, "#pieces=0.0");
  await page.mouse.click(94, 265);
  await hear(page, "Solved.");
  await page.mouse.click(172, 81);
  await reach(page, "#piece=rook&pieces=0.0");
  await page.keyboard.press("c");
  await hear(page, "Counted 5,040.");
});

visit("a search is watched, and the address follows its moment", async (page) => {
  await open(page, "#n=4");
  await page.keyboard.press("w");
  await hear(page, "Row 1, column 1 is safe");
  await page.keyboard.press("End");
  await reach(page, "#n=4&watch=stack&choice=26");
  await page.reload();
  await hear(page, "fills the last row. Solved!");
});

visit("a link goes to its moment, and a bad one gets a message", async (page) => {
  await open(page, "#n=4&watch=stack&choice=7", "Row 3, column 3 is attacked along its column");
  await page.goto(`${site.address}#n=6`);
  await hear(page, "Place 6 queens");
  await page.goto(`${site.address}#n=1000001`);
  await hear(page, "The link's n cannot be");
});

visit("a count runs on a worker for each core, and one that is too large is refused", async (page) => {
  await open(page, "#n=18");
  let workers = 0;
  page.on("worker", () => workers++);
  await page.keyboard.press("c");
  await hear(page, "Counted 666,090,624.");
  // The next job's spare, and two helpers.
  assert.equal(workers, 3);
  await open(page, "#n=25", "Place 25");
  await page.keyboard.press("c");
  await hear(page, "up to 24 rows left to fill");
});

visit("a long count is stopped, survives a reload, and is resumed", async (page) => {
  // Drawing is done in software here, and a large page would take the cores from the count.
  await page.setViewportSize({ width: 400, height: 300 });
  await open(page, "#n=20");
  await page.keyboard.press("c");
  await hear(page, "saving as it goes");
  await stored(page, "subtotal");
  await page.keyboard.press("Escape");
  await hear(page, "The count of 20×20 queens is paused.");
  await page.reload();
  await hear(page, "The count of 20×20 queens is paused.");
  await drawn(page);
  await page.keyboard.press("c");
  // However slow the machine is, the test waits for as long as the checkpoint keeps growing.
  const isOverOrSaved = (/** @type {string} */ before) =>
    document.getElementById("sentence")?.textContent?.includes("Counted") ||
    JSON.stringify(localStorage) !== before;
  while (!(await page.textContent("#sentence"))?.includes("Counted")) {
    const stored = await page.evaluate(() => JSON.stringify(localStorage));
    await page.waitForFunction(isOverOrSaved, stored, { polling: 500 });
  }
  await hear(page, "Counted 39,029,188,884.");
});

visit("the puzzle of the day is the one that a desktop makes", async (page) => {
  const sample = await readFile(join(ROOT, "tests/samples/daily-puzzles.txt"), "utf8");
  const [day, code] = sample.split("\n")[0].split(" ");
  await page.addInitScript((noon) => {
    Date.now = () => noon;
  }, Date.UTC(2026, 0, Number(day), 12));
  await open(page);
  for (const height of [17, 45]) {
    await page.mouse.click(255, height);
    await drawn(page);
  }
  await reach(page, `#puzzle=${code}`);
});

visit(
  "on a phone a finger marks a puzzle, the marks survive a reload, and a hint finds a wrong one",
  async (page) => {
    await open(page, "#puzzle=NQ1-34QSG0FYCNLEW", "with one solution");
    const device = await page.context().newCDPSession(page);
    for (const x of [52, 80, 140, 176, null]) {
      const type = x === 52 ? "touchStart" : x ? "touchMove" : "touchEnd";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 88 }] : [] });
      await drawn(page);
    }
    const hasFourMarks = () =>
      localStorage.getItem("nqueens-1/game.json")?.match(/"column"/g)?.length === 4;
    await page.waitForFunction(hasFourMarks, null, { polling: 100 });

    await page.reload();
    await hear(page, "more to place");
    await drawn(page);
    // Allow aids, and Hint.
    for (const [x, y] of [[24, 700], [195, 662]]) {
      await page.touchscreen.tap(x, y);
      await drawn(page);
    }
    await hear(page, "One of your marks is wrong. Look at row 1.");
  },
  PHONE,
);

visit("a paste, a dropped file and an opened file are read", async (page) => {
  await open(page);
  await paste(page, "0 1 3 2");
  await hear(page, "attack each other");
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['{"n":5}'], "five.json"));
    return dragged;
  });
  await page.dispatchEvent("#app", "drop", { dataTransfer });
  await hear(page, "Place 5 queens");
  const chooser = page.waitForEvent("filechooser");
  await page.keyboard.press("Control+o");
  const buffer = Buffer.from("\ufeff1 3 0 2\r\n", "utf16le");
  await (await chooser).setFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await hear(page, "Solved! 4 queens");
});

visit("a save and a figure are downloads", async (page) => {
  await open(page, "#n=4&pieces=0.1", "3 more to place");
  const saved = await downloadBy(page, "Control+s");
  assert.equal(saved.name, "board.json");
  assert.deepEqual(JSON.parse(saved.contents.toString()).pieces, [[0, 1]]);
  await page.keyboard.press("e");
  await drawn(page);
  const figure = await downloadBy(page, "Enter");
  assert.equal(figure.name, "board.png");
  assert.equal(figure.contents.toString("latin1", 1, 4), "PNG");
});

visit("two tabs each keep their own board", async (page) => {
  await open(page, "#n=5");
  await stored(page, '"n":5');
  const other = await page.context().newPage();
  await open(other, "", GOAL);
  await open(other, "#n=6", "Place 6");
  await other.goto("about:blank");
  await page.goto("about:blank");
  await open(page);
  await open(other);
  const goals = [await page.textContent("#sentence"), await other.textContent("#sentence")];
  assert.deepEqual(goals.map((goal) => goal?.slice(0, 7)).sort(), ["Place 5", "Place 6"]);
});

visit("what the first version of the storage held is opened", async (page) => {
  const sample = await readFile(join(ROOT, "tests/samples/browser-storage-1.json"), "utf8");
  await page.addInitScript((entries) => Object.assign(localStorage, entries), JSON.parse(sample));
  await open(page, "", "more to place");
  await reach(page, "#n=6&pieces=0.1&blocked=5.0");
});

visit("storage that is forbidden gets a notice", async (page) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await open(page);
  await clickSquare(page, 0, 0);
  await hear(page, "does not allow this page to store anything");
});

visit("storage that is full gets a notice", async (page) => {
  await open(page);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  await clickSquare(page, 0, 0);
  await hear(page, "cannot be kept in this browser's storage: it is full.");
});

visit("a worker that dies becomes a message", async (page) => {
  await page.route("**/worker.js", (route) => route.fulfill({ body: "throw new Error();" }));
  await open(page);
  await page.keyboard.press("s");
  await hear(page, "job failed: its worker could not start, or ran out of memory.");
});

visit("a browser without WebGL or WebAssembly is told so", async (page) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(site.address);
  await page.getByText("needs WebGL").waitFor();
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.reload();
  await page.getByText("needs WebAssembly").waitFor();
});

visit(
  "on a phone a tap places, a long press blocks, a pinch zooms, and Solve is under the board",
  async (page) => {
    await open(page);
    const device = await page.context().newCDPSession(page);
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...places: number[][]) => Promise<void>} */
    const touch = async (type, ...places) => {
      const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await page.touchscreen.tap(52, 88);
    await reach(page, "#pieces=0.0");
    await touch("touchStart", [338, 376]);
    await reach(page, "#pieces=0.0&blocked=7.7");
    await touch("touchEnd");
    await drawn(page);
    await page.touchscreen.tap(150, 558);
    await hear(page, "Solved.");

    // Twice as large about its middle, the board shows another square in its corner.
    await touch("touchStart", [155, 232], [235, 232]);
    for (const reach of [42, 60, 84]) {
      await drawn(page);
      await touch("touchMove", [195 - reach, 232], [195 + reach, 232]);
    }
    await drawn(page);
    await touch("touchEnd");
    await drawn(page);
    await page.touchscreen.tap(70, 355);
    await reach(page, "#pieces=0.0-5.2&blocked=7.7");
  },
  PHONE,
);
