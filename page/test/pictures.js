// Takes the manual's pictures of a phone in mid-hand.
// usage: node pictures.js PROGRAM PICTURES-FOLDER GAME...
import { tmpdir } from "node:os";

import { Phone, SCREENS } from "./phone.js";
import { getReady, startWindowAutoplay } from "./together.js";
import { until } from "./waiting.js";
import { Window } from "./window.js";

// The phone's move at which each table has something to show.
const MOMENTS = { doudizhu: 2, tractor: 3, holdem: 1, fishing: 1 };

const [program, pictures, ...games] = process.argv.slice(2);

async function photograph(game, phone, window) {
  await phone.join(await window.scan(`${tmpdir()}/paiyou-qr-code.png`), "兰花");
  await getReady(phone, window);
  await startWindowAutoplay(phone, window);
  let moves = 0;
  await until("the moment", async () => {
    const hasMoved = await phone.move(() => phone.picture(`${pictures}/${game}.webp`));
    moves += hasMoved ? 1 : 0;
    return moves > MOMENTS[game] || (await phone.hands()).length > 0;
  });
}

for (const game of games) {
  const screen = { ...SCREENS.large, deviceScaleFactor: 2 };
  const [phone, window] = await Promise.all([Phone.start(screen), Window.host(program, game)]);
  try {
    await photograph(game, phone, window);
  } finally {
    await window.close();
    await phone.close();
  }
}
