// The page around the program.
const BUZZ_MS = 120;

// Another table's code has been opened in this tab.
window.addEventListener("hashchange", () => location.reload());
// An iPhone would zoom, whatever the viewport says.
document.addEventListener("gesturestart", (event) => event.preventDefault());
// A phone takes the canvas's memory from a page that has been hidden for long.
canvas().addEventListener("webglcontextlost", reloadWhenShown);

function reloadWhenShown() {
  if (document.hidden) {
    document.addEventListener("visibilitychange", reloadWhenShown, { once: true });
  } else {
    location.reload();
  }
}

export function canvas() {
  return document.getElementById("canvas");
}

export function url() {
  return location.href;
}

export function buzz() {
  navigator.vibrate?.(BUZZ_MS);
}

// Over plain http there is no navigator.clipboard.
export function copyText(text) {
  const holder = document.createElement("textarea");
  Object.assign(holder, { className: "unseen", value: text, readOnly: true });
  document.body.append(holder);
  holder.select();
  document.execCommand("copy");
  holder.remove();
}

// While a test has set this, it finds there all that is on the screen.
export function isProbed() {
  return "paiyouControls" in window;
}

export function tellProbe(json) {
  if (isProbed()) {
    window.paiyouControls = JSON.parse(json);
  }
}
