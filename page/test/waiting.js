import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

// Returns the first value of `look` that is not false or missing.
export async function until(what, look, minutes = 3) {
  const deadline = Date.now() + minutes * 60000;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) {
      return found;
    }
    await sleep(150);
  }
  throw new Error(`waited in vain for ${what}`);
}
