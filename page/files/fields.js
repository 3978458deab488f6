// The browser's own text fields, laid over the canvas where the program draws its own.
const stage = document.getElementById("stage");
const fields = new Map();
let wake = () => {};

export function onTyping(listener) {
  wake = listener;
}

// Some browsers shrink the page for their keyboard, and the table would be laid out anew.
function holdSize() {
  stage.style.height = `${stage.clientHeight}px`;
}

function releaseSize() {
  stage.style.height = "";
  document.body.scrollTo(0, 0);
  window.scrollTo(0, 0);
}

window.addEventListener("orientationchange", releaseSize);
window.addEventListener("resize", () => {
  if (stage.style.height) {
    document.activeElement.scrollIntoView({ block: "nearest" });
  }
});

function makeField() {
  const input = document.createElement("input");
  Object.assign(input, { className: "field", autocomplete: "off", autocapitalize: "off", enterKeyHint: "go" });
  const field = { input, text: null, isEntered: false };
  for (const event of ["input", "focus", "blur"]) {
    input.addEventListener(event, wake);
  }
  input.addEventListener("compositionstart", () => {
    field.isComposing = true;
  });
  input.addEventListener("compositionend", () => {
    field.isComposing = false;
    wake();
  });
  input.addEventListener("focus", holdSize);
  input.addEventListener("blur", releaseSize);
  input.addEventListener("keydown", (event) => {
    // 229 is the Enter with which Safari ends an input method's composition.
    if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) {
      field.isEntered = true;
      wake();
    }
  });
  stage.append(input);
  return field;
}

// Takes a field as JSON, and answers with what has been typed into it.
export function showField(json) {
  const { id, field: wanted, place, colours } = JSON.parse(json);
  const field = fields.get(id) || makeField();
  fields.set(id, field);
  field.isShown = true;
  const { input } = field;
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(input.style, { left, top, width, height, background: colours[0], color: colours[1] });
  input.placeholder = wanted.name;
  input.setAttribute("aria-label", wanted.name);
  // The program has changed the text, as it does after sending a line.
  if (wanted.text !== field.text) {
    input.value = wanted.text;
  }
  field.text = Array.from(input.value).slice(0, wanted.most_chars).join("");
  // Cutting the text would break off an input method's composition.
  if (field.text !== input.value && !field.isComposing) {
    input.value = field.text;
  }
  const typing = { text: field.text, has_focus: document.activeElement === input, is_entered: field.isEntered };
  field.isEntered = false;
  return JSON.stringify(typing);
}

export function removeUnshownFields() {
  for (const [id, field] of fields) {
    if (!field.isShown) {
      // This runs inside a frame, which must not be woken.
      field.input.removeEventListener("blur", wake);
      field.input.blur();
      field.input.remove();
      fields.delete(id);
    }
    field.isShown = false;
  }
}
