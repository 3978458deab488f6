// Choosing a file, taking a photo, and saving a file.
const LONGEST_SIDE = 1600;
// Just over the largest file that the program takes, so that it can say that one is too large.
const MOST_BYTES = 64 * 1024 * 1024 + 1;

// The browser decodes a camera's picture far faster than the program could, and knows more formats.
async function shrunk(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const brush = canvas.getContext("2d");
  brush.fillStyle = "white";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
}

// `kind` is any, picture or camera. `chosen` gets the file's name and its bytes.
export function choose(kind, chosen) {
  document.getElementById("chooser")?.remove();
  const input = document.createElement("input");
  Object.assign(input, { id: "chooser", type: "file", hidden: true });
  if (kind !== "any") {
    input.accept = "image/*";
  }
  if (kind === "camera") {
    input.setAttribute("capture", "user");
  }
  input.addEventListener("change", async () => {
    const [file] = input.files;
    input.remove();
    // What the browser cannot read goes on as it is, and the program says what is wrong with it.
    const contents = kind === "any" ? file : await shrunk(file).catch(() => file);
    chosen(file.name, new Uint8Array(await contents.slice(0, MOST_BYTES).arrayBuffer()));
  });
  document.body.append(input);
  input.click();
}

export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
