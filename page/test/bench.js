// What the page costs a phone: bytes before the first hand, script in a frame, and repaints at rest.
// usage: node bench.js PROGRAM GAME...
import { tmpdir } from "node:os";

import { Phone, SCREENS } from "./phone.js";
import { sleep, until } from "./waiting.js";
import { Window } from "./window.js";
import { tr } from "./words.js";

const SLOWDOWN = 4;
const REST_SECONDS = 10;
const DEAL_SECONDS = 12;

const [program, ...games] = process.argv.slice(2);

// Runs in the page. Times each animation frame in which something is drawn, unless the page
// is also describing itself to the test.
function timeFrames() {
  window.frameTimes = [];
  let hasDrawn = false;
  // With no GPU, filling the pixels would take the processor from the script that is being timed.
  WebGL2RenderingContext.prototype.drawElements = () => (hasDrawn = true);
  addEventListener("load", () => document.getElementById("canvas")?.style.setProperty("opacity", 0));
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      hasDrawn = false;
      const start = performance.now();
      frame(time);
      if (hasDrawn && !window.paiyouControls) {
        window.frameTimes.push(performance.now() - start);
      }
    });
}

// Returns a function that gives the bytes since its last call: files with their headers, and the socket's.
async function countBytes(session) {
  let bytes = 0;
  await session.send("Network.enable");
  session.on("Network.loadingFinished", (event) => (bytes += event.encodedDataLength));
  session.on("Network.webSocketFrameReceived", (event) => (bytes += Buffer.byteLength(event.response.payloadData, "base64")));
  return () => {
    const counted = bytes;
    bytes = 0;
    return counted;
  };
}

async function unprobed(phone, wait) {
  await phone.page.evaluate(() => delete self.paiyouControls);
  await wait();
  await phone.page.evaluate(() => (self.paiyouControls = []));
}

// Plays from the deal to the result. The phone's own moves are auto-play's.
async function playHands(count, fill, phone, window) {
  await unprobed(phone, async () => {
    await Promise.all([window.press("Return"), phone.touch(fill)]);
    await sleep(DEAL_SECONDS * 1000);
  });
  await window.press("t");
  window.hide();
  await phone.tap(tr("phone-menu"));
  await until("the menu", () => phone.button(tr("leave")));
  await sleep(1000);
  const autoplay = (await phone.controls()).filter((it) => it.name === tr("table-autoplay"));
  await phone.touch(autoplay.reduce((one, other) => (one.box[0] > other.box[0] ? other : one)));
  await unprobed(phone, async () => {
    await until("the hands", async () => (await phone.hands()).length >= count, 15);
    await sleep(4000);
  });
}

async function measure(game, phone, window) {
  const takeFrames = () => phone.page.evaluate(() => self.frameTimes.splice(0));
  const session = await phone.page.createCDPSession();
  const takeBytes = await countBytes(session);
  await phone.page.evaluateOnNewDocument(timeFrames);
  const link = await window.scan(`${tmpdir()}/paiyou-qr-code.png`);
  await phone.join(link, "兰花");
  await until("a seat", () => phone.button(tr("welcome-fill")));
  const firstVisit = takeBytes();
  await phone.page.goto("about:blank");
  await phone.page.goto(link);
  await until("the seat again", () => phone.button(tr("welcome-fill")));
  const secondVisit = takeBytes();
  await sleep(6000);
  const fill = await phone.button(tr("welcome-fill"));
  await takeFrames();
  await unprobed(phone, () => sleep(REST_SECONDS * 1000));
  const repaints = (await takeFrames()).length;

  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await playHands(game === "holdem" ? 4 : 1, fill, phone, window);
  const times = (await takeFrames()).sort((one, other) => one - other);
  const at = (share) => Number(times[Math.ceil(times.length * share) - 1].toFixed(1));
  const frames = { count: times.length, medianMs: at(0.5), p99Ms: at(0.99), worstMs: at(1) };
  console.log(JSON.stringify({ game, firstVisit, secondVisit, repaints, frames }));
}

for (const game of games) {
  const [phone, window] = await Promise.all([Phone.start(SCREENS.large), Window.host(program, game)]);
  try {
    await measure(game, phone, window);
  } finally {
    await window.close();
    await phone.close();
  }
}
