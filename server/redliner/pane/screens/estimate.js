/** What a review is likely to cost, said before it is started. */

import { h } from "../dom.js";
import { dollars } from "../phrases.js";

/** @import { Estimate } from "../shapes.js" */

/** @param {Estimate | undefined} estimate None if reviews are free. */
export function estimateLine(estimate) {
  if (!estimate) return null;
  const [low, high] = [estimate.low, estimate.high].map((usd) => dollars(Math.max(0.01, usd)));
  const range = low === high ? `about ${low}` : `${low} to ${high}`;
  const isTight = estimate.high > estimate.ceiling;
  const limit = `It stops at ${dollars(estimate.ceiling)}${isTight ? ", so it may not finish" : ""}.`;
  return h(
    "p",
    { class: `privacy ${isTight ? "leaves" : ""}` },
    `Estimated cost: ${range}. ${limit}`,
  );
}
