import { act } from "./link.js";
import { clearRefusals, refuse } from "./notices.js";

// The reply to an action, while its button or form shows as busy. A refusal is shown beside that, and gives null.
export async function ask(source, action, args) {
  if (source.hasAttribute("aria-busy")) return null;
  clearRefusals();
  source.setAttribute("aria-busy", "true");
  const reply = await act(action, args);
  source.removeAttribute("aria-busy");
  if (reply.refusal) refuse(reply.refusal, source.closest("form, [data-scope]"));
  return reply.refusal ? null : reply;
}
