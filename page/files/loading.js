// The cover over the program: its progress bar, and what it says when the program cannot run.
const cover = document.getElementById("cover");
const progress = document.getElementById("progress");
const reload = document.getElementById("reload");
const files = new Map();

reload.addEventListener("click", () => location.reload());

async function open(name) {
  const response = await fetch(name);
  if (!response.ok) {
    throw new Error(`${name}: ${response.status}`);
  }
  return response;
}

async function read(response) {
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    progress.value += part.value.length;
  }
  return new Uint8Array(await new Response(new Blob(parts)).arrayBuffer());
}

export async function download(names) {
  const responses = await Promise.all(names.map(open));
  const lengths = responses.map((response) => Number(response.headers.get("unpacked-length")));
  progress.max = lengths.reduce((sum, length) => sum + length, 1);
  const contents = await Promise.all(responses.map(read));
  names.forEach((name, index) => files.set(name, contents[index]));
}

export function downloaded(name) {
  return files.get(name);
}

export function showProgram() {
  cover.hidden = true;
}

// `kind` is the id of one of the cover's paragraphs.
export function showTrouble(kind, cause) {
  cover.hidden = false;
  progress.hidden = true;
  reload.hidden = kind === "too-old";
  document.getElementById(kind).hidden = false;
  document.getElementById("cause").textContent = cause;
}
