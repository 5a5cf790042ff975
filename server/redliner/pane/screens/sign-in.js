/** A team's server wants a token once. */

import { api, SignedOut, useToken } from "../api.js";
import { field, placard, whileBusy } from "../controls.js";
import { h } from "../dom.js";

/** @param {() => Promise<void>} proceed */
export function signInScreen(proceed) {
  const token = h("input", { type: "password", required: true, autocomplete: "off" });
  const submit = h("button", { class: "button primary" }, "Sign in");
  const signIn = async () => {
    // A token pasted from an email can bring along characters that no header may hold.
    useToken(token.value.replace(/[^!-~]/g, ""));
    await api.me().catch((error) => {
      if (!(error instanceof SignedOut)) throw error;
      useToken("");
      throw new Error("That token was not accepted. Check that you copied all of it.");
    });
    await proceed();
  };
  const hint = "Whoever runs your team’s server can give you one. This browser will remember it.";
  const form = h("form", { class: "stack" }, field("Access token", token, hint), submit);
  form.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(submit, signIn);
  };
  return placard("lock", "Sign in to Redliner", form);
}
