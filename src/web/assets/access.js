// The key: asking for it, forgetting it, and finding out what it allows.

import { invitation } from "./address.js";
import { call, Refusal } from "./api.js";

const form = document.getElementById("key");
const footer = document.querySelector("footer");
let knownToWrite;

/** Whether this page may create and play games. An empty CreateToken changes nothing, and its refusal tells. */
export async function mayWrite(signal) {
  if (invitation()) return false;
  while (knownToWrite === undefined) {
    await call("CreateToken", {}, signal).catch((error) => {
      signal.throwIfAborted();
      if (error instanceof Refusal) knownToWrite = error.reason === "INVALID_FIELD";
    });
  }
  return knownToWrite;
}

export function askForKey() {
  const wasRefused = sessionStorage.getItem("key") !== null;
  document.getElementById("key-note").textContent = wasRefused ? "That key was not accepted. Try another." : "";
  form.elements.key.ariaInvalid = String(wasRefused);
  [form.hidden, footer.hidden] = [false, true];
  form.elements.key.focus();
}

export function hideKeyForm() {
  [form.hidden, footer.hidden] = [true, sessionStorage.getItem("key") === null || Boolean(invitation())];
}

export function onKeyChange(changed) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sessionStorage.setItem("key", form.elements.key.value.trim());
    form.reset();
    knownToWrite = undefined;
    changed();
  });
  document.getElementById("forget").addEventListener("click", () => {
    sessionStorage.removeItem("key");
    knownToWrite = undefined;
    changed();
  });
}
