// A long save comes as the part of it that has changed since the last. This makes it whole again.
export function openSplices(send) {
  const last = new Map();

  // Gives undefined if a drawing was lost on the way, and asks for the whole text.
  return function whole(name, sent) {
    const old = last.get(name);
    if (sent === undefined) return undefined;
    last.delete(name);
    if (sent === null || typeof sent === "string") return sent;
    const { number, of, head, between, tail } = sent;
    if (of !== null && of !== old?.number) return void send({ type: "whole", name });
    const text = of === null ? between : old.text.slice(0, head) + between + old.text.slice(old.text.length - tail);
    last.set(name, { number, text });
    return text;
  };
}
