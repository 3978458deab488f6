// Tells a browser that is too old. It is written in the oldest JavaScript, so that any can run it.
(function () {
  "use strict";

  // A module whose one function takes a reference, and returns two values: (externref) -> (i32, i32).
  var SAMPLE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 7, 1, 96, 1, 111, 2, 127, 127];

  function isNewEnough() {
    var canvas = document.createElement("canvas");
    return (
      typeof WebAssembly === "object" &&
      typeof ResizeObserver === "function" &&
      typeof BigInt64Array === "function" &&
      WebAssembly.validate(new Uint8Array(SAMPLE)) &&
      Boolean(canvas.getContext("webgl2") || canvas.getContext("webgl"))
    );
  }

  if (!isNewEnough()) {
    document.getElementById("progress").hidden = true;
    document.getElementById("too-old").hidden = false;
  }
})();
