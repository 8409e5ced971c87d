// Says beside each field what is wrong with it.

import { html } from "./dom.js";

/** `controlAt(path)` is the control for a field of the request. Returns the words that have found no place. */
export function showProblems(form, error, controlAt) {
  for (const note of form.querySelectorAll(".problem")) note.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
  const placed = [...(error?.fields ?? [])].filter(([path]) => controlAt(path));
  for (const [index, [path, words]] of placed.entries()) {
    const control = controlAt(path);
    control.ariaInvalid = "true";
    control.setAttribute("aria-describedby", `problem-${index}`);
    control.parentNode.append(html("small", { class: "problem bad", id: `problem-${index}`, role: "alert" }, words));
  }
  form.querySelector("[aria-invalid]")?.focus();
  return error && placed.length === 0 ? error.message : "";
}
