// The words on show that are split across two lines, or that run out of the box drawn around them.
(within) => {
  const SLACK_PX = 2;
  const found = new Set();
  const boxOf = (element) => {
    const style = getComputedStyle(element);
    // A box that scrolls is meant to hold more than it shows, and one of a single pixel is for screen readers.
    if (/auto|scroll/.test(style.overflowX) || style.textOverflow === "ellipsis" || element.offsetWidth === 1) return null;
    const isDrawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || parseFloat(style.borderRightWidth) > 0;
    return (isDrawn && style.display !== "inline") || element === within ? element : boxOf(element.parentElement);
  };
  const [texts, range] = [document.createTreeWalker(within, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const { currentNode: text, currentNode: { parentElement: parent } } = texts;
    const box = parent.checkVisibility() && !parent.closest("svg, select, textarea") && boxOf(parent);
    if (!box) continue;
    const { left, right } = box.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[+−]?[\p{L}\d]+/gu)) {
      // A chapter's first letter is set apart from its word.
      if (!index && parent.matches("h1 + p")) continue;
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width);
      const where = `${parent.localName}.${parent.className} in ${box.localName}.${box.className}`;
      if (parts.length > 1 && getComputedStyle(parent).hyphens !== "auto") found.add(`"${word}" is split: ${where}`);
      if (parts.some((part) => part.left < left - SLACK_PX || part.right > right + SLACK_PX)) found.add(`"${word}" runs out: ${where}`);
    }
  }
  return [...found];
}
