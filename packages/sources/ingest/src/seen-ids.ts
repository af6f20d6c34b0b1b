/** Makes a function that says whether it was given this id before. It keeps 53 bits of each, and not the id. */
export function openSeenIds(): (id: string) => boolean {
  let slots = new Float64Array(1 << 12);
  let count = 0;
  const add = (hash: number) => {
    let slot = hash % slots.length;
    while (slots[slot] !== 0 && slots[slot] !== hash) slot = (slot + 1) % slots.length;
    const isNew = slots[slot] === 0;
    slots[slot] = hash;
    return isNew;
  };
  return (id) => {
    if (!add(hashOfId(id))) return true;
    if (++count > 0.75 * slots.length) {
      const old = slots;
      slots = new Float64Array(2 * old.length);
      for (const hash of old) if (hash !== 0) add(hash);
    }
    return false;
  };
}

function hashOfId(id: string): number {
  let [low, high] = [0x811c9dc5, 0x2545f491];
  for (let at = 0; at < id.length; at++) {
    low = Math.imul(low ^ id.charCodeAt(at), 0x9e3779b1);
    high = Math.imul(high ^ id.charCodeAt(at), 0x85ebca77);
    [low, high] = [low ^ (high >>> 15), high ^ (low >>> 13)];
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}
