// Sound. Over plain http there is no AudioWorklet, so samples go through a ScriptProcessorNode.
const BLOCK_SAMPLES = 2048;

let context = null;
let source = null;

// A browser lets sound begin only after a touch, and stops it again when the phone locks.
function resume() {
  if (source && context.state !== "running") {
    context.resume().catch(() => {});
  }
}

for (const gesture of ["touchend", "mouseup", "keydown"]) {
  window.addEventListener(gesture, resume, true);
}

export function startSound(sampleRate, fill) {
  context = context || new AudioContext({ sampleRate });
  source = context.createScriptProcessor(BLOCK_SAMPLES, 0, 1);
  source.onaudioprocess = (event) => event.outputBuffer.getChannelData(0).set(fill(BLOCK_SAMPLES));
  source.connect(context.destination);
  resume();
}

export function stopSound() {
  source.onaudioprocess = null;
  source.disconnect();
  source = null;
}

export function speak(words, language, volume) {
  if (!window.speechSynthesis || document.hidden) {
    return;
  }
  const call = new SpeechSynthesisUtterance(words);
  call.lang = language;
  call.volume = volume;
  // A call that is still being spoken gives way, so that the voice never lags the play.
  speechSynthesis.cancel();
  speechSynthesis.speak(call);
}
