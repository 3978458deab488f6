// A phone follows a link to an empty room, makes a table, and plays a hand with bots.
// usage: node visit.js LINK PICTURE [chromium|firefox]
import { Phone, SCREENS } from "./phone.js";
import { tr } from "./words.js";

const [link, picture, kind] = process.argv.slice(2);
const phone = await Phone.start({ ...SCREENS.small, deviceScaleFactor: 1 }, kind);
try {
  await phone.join(link, "兰花");
  for (const key of ["lobby-new-table", "duel21-name", "setup-open", "welcome-fill"]) {
    await phone.tap(tr(key));
  }
  const hand = await phone.playOut();
  console.log(`${await phone.browser.version()}: ${hand.moves} moves by touch, deal ${hand.shield}`);
} finally {
  await phone.picture(picture);
  await phone.close();
}
