// A table whose opening view came in the HTML, and which the reader may press before Python has drawn it.
import { adopt, inputId } from "./patch.js";

export function takeOver(view) {
  const { root, draft } = view;
  adopt(root, view);
  for (const box of root.querySelectorAll("textarea")) if (box.value !== box.defaultValue) draft.note(inputId(box), box.value);
  // One press is kept. A second would be made on a drawing that the first is about to change.
  const refuse = (event) => {
    if (!isPredrawn(view) || !root.querySelector("[data-waiting]") || event.target.closest("a, summary")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["click", "submit"]) root.addEventListener(type, refuse, true);
}

export const isPredrawn = ({ root }) => "predrawn" in root.dataset;

// Says that the reader's own game is on its way, if the browser has one.
export function noteReturn(view, { save, view: bookmark, fragment }) {
  const isReturning = (save && !view.page.save.endsWith(":progress")) || bookmark?.includes('"name": "') || fragment?.startsWith("scene");
  if (isPredrawn(view) && isReturning) view.root.dataset.returning = view.page.banner.returning;
}

// What to send in place of a message, if anything. Typing and folds wait for the first drawing.
export function early(view, message, pressed) {
  if (!isPredrawn(view) || ["open", "link"].includes(message.type)) return message;
  if (message.type !== "event" || pressed.matches("textarea") || view.root.querySelector("[data-waiting]")) return null;
  pressed.dataset.waiting = "";
  // Python carries it out only if the table that it has is the one that was on show.
  return { ...message, shown: view.page.shown };
}

export function drawnAtLast({ root }) {
  delete root.dataset.predrawn;
  delete root.dataset.returning;
  root.querySelector("[data-waiting]")?.removeAttribute("data-waiting");
}
