// What the phone and the window's player do together.
import { until } from "./waiting.js";
import { tr } from "./words.js";

// Both at once, since a game for chips does not wait for everyone.
export async function getReady(phone, window) {
  const fill = await until("a seat", () => phone.button(tr("welcome-fill")));
  await Promise.all([window.press("Return"), phone.touch(fill)]);
  await until("the deal", () => phone.shows(tr("shield-sealed")));
}

export async function startWindowAutoplay(phone, window) {
  const isShown = async () => {
    const controls = await phone.controls();
    return controls.some((it) => it.name.startsWith("梅花") && it.name.includes(tr("table-autoplay")));
  };
  await until("the window's auto-play", () => window.pressFor("t", isShown));
}
