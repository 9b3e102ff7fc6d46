// What the browser remembers. Where storage is blocked or full, it lasts as long as the page.

const unsaved = new Map();

export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`liarsdice.${key}`));
  } catch {
    return null;
  }
}

/** Remembering `null` forgets. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`liarsdice.${key}`);
    else localStorage.setItem(`liarsdice.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
