// The profile's files, in local storage. Where a browser forbids that, they last as long as the tab.
const storage = openStorage();
let isStale = false;

function openStorage() {
  try {
    localStorage.getItem("");
    return localStorage;
  } catch {
    return {};
  }
}

// The code has been scanned again, and the newer tab has gone on with the profile.
window.addEventListener("storage", () => {
  isStale = true;
});

document.addEventListener("visibilitychange", () => {
  if (isStale && !document.hidden) {
    location.reload();
  }
});

export function stored(key) {
  return storage[key];
}

// Returns whether there was room.
export function store(key, value) {
  try {
    storage[key] = value;
    return true;
  } catch {
    return false;
  }
}

export function forget(key) {
  delete storage[key];
}

export function storedKeys() {
  return Object.keys(storage);
}
