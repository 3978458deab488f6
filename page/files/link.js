// The socket to the host. A browser does not report one that has died, so its silence is timed.
const FIRST_RETRY_MS = 100;
const SLOWEST_RETRY_MS = 2000;
// The host beats every two seconds, so a page that wakes after a longer silence has missed one.
const MISSED_BEAT_MS = 3000;
const CATCH_UP_MS = 1000;
const BEAT = new Uint8Array();

export class Line {
  constructor(idleMs, listener) {
    this.idleMs = idleMs;
    this.listener = listener;
    this.retryMs = FIRST_RETRY_MS;
    this.wake = () => this.checkNow();
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    // A slow phone puts typing before the socket, and would leave the host's beats unanswered.
    this.beat = () => this.send(BEAT);
    window.addEventListener("input", this.beat);
    this.timer = setTimeout(() => this.dial());
  }

  dial() {
    // Or a forgotten tab would take the seat from the one in use.
    if (document.hidden) {
      return;
    }
    const url = new URL("socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.socket = new WebSocket(url);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.listener("open", BEAT);
    this.socket.onmessage = (event) => this.hear(new Uint8Array(event.data));
    this.socket.onclose = () => this.lose();
    this.dialledAt = Date.now();
    this.awaitNext();
  }

  awaitNext() {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    // In two steps, so that a page that was only busy reads what has come meanwhile.
    this.timer = setTimeout(() => {
      this.timer = setTimeout(() => this.lose(), CATCH_UP_MS);
    }, this.idleMs - CATCH_UP_MS);
  }

  hear(bytes) {
    this.awaitNext();
    if (this.heardAt - this.dialledAt > this.idleMs) {
      this.retryMs = FIRST_RETRY_MS;
    }
    if (bytes.length === 0) {
      this.send(BEAT);
    } else {
      this.listener("message", bytes);
    }
  }

  checkNow() {
    this.retryMs = FIRST_RETRY_MS;
    if (!this.socket) {
      this.redial();
    } else if (Date.now() - this.heardAt > MISSED_BEAT_MS) {
      this.lose();
    }
  }

  send(bytes) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(bytes);
    }
  }

  lose() {
    this.redial();
    this.listener("close", BEAT);
  }

  redial() {
    this.close();
    this.timer = setTimeout(() => this.dial(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
  }

  close() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
  }

  stop() {
    this.close();
    document.removeEventListener("visibilitychange", this.wake);
    window.removeEventListener("online", this.wake);
    window.removeEventListener("input", this.beat);
  }
}
