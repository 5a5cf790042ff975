/** Laying unsaved changes over a version that was saved meanwhile. */

/** @import { Playbook, Point } from "../shapes.js" */

/**
 * Where both changed one thing, ours stays, and `clashes` names it.
 *
 * @param {Playbook} base
 * @param {Playbook} ours
 * @param {Playbook} theirs
 */
export function merged(base, ours, theirs) {
  /** @type {Set<string>} */
  const clashes = new Set();
  const find = (/** @type {Playbook} */ { points }, /** @type {string} */ id) =>
    points.find((point) => point.id === id);
  const ids = new Set([...ours.points, ...theirs.points].map(({ id }) => id));

  /** @type {Point[]} */
  const points = [...ids].flatMap((id) => {
    const [was, mine, now] = [find(base, id), find(ours, id), find(theirs, id)];
    if (was && mine && now) return fields(was, mine, now, () => clashes.add(mine.title));
    if (mine && now) return same(mine, now) ? now : [now, { ...mine, id: freeId(id, ids) }];
    // Of a point that one removed, what the other wrote is kept.
    const kept = mine ?? now;
    if (!kept || same(kept, was)) return [];
    if (was) clashes.add(kept.title);
    return kept;
  });
  const [was, mine, now] = [base, ours, theirs].map(({ name, side }) => ({ name, side }));
  const playbook = { ...fields(was, mine, now, () => clashes.add("Name and side")), points };
  return { playbook, clashes: [...clashes] };
}

/**
 * @param {string} id
 * @param {Set<string>} taken
 */
export function freeId(id, taken) {
  let number = 2;
  while (taken.has(`${id}-${number}`)) number += 1;
  return taken.has(id) ? `${id}-${number}` : id;
}

/**
 * @template {object} Thing
 * @param {Thing} was
 * @param {Thing} mine
 * @param {Thing} now
 * @param {() => void} onClash
 */
function fields(was, mine, now, onClash) {
  const result = { ...now };
  for (const name of /** @type {(keyof Thing)[]} */ (Object.keys(mine))) {
    if (same(mine[name], was[name])) continue;
    if (!same(now[name], was[name]) && !same(now[name], mine[name])) onClash();
    result[name] = mine[name];
  }
  return result;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
