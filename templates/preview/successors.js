// Find a card or a paragraph again, after an edit or in another language or size.

// The new key that stands where each one stood that has gone. Both maps give keys' positions.
export function replacements(oldPositions, positions) {
  const keys = [...positions.keys()];
  const found = new Map();
  let next = 0;
  for (const key of oldPositions.keys()) {
    if (positions.has(key)) next = positions.get(key) + 1;
    else if (next < keys.length && !oldPositions.has(keys[next])) found.set(key, keys[next++]);
  }
  return found;
}

// The block of `unit` that says what one of `old` said. In another size a paragraph breaks in other
// places, and in another language it has other words, so there its line of the file will do.
export function sameBlock(block, old, unit) {
  const blocks = unit.blocks ?? [];
  const fileOf = (each, { files }) => files[each.file]?.path.split("/").at(-1);
  const inFile = blocks.filter((each) => fileOf(each, unit) === fileOf(block, old));
  let alike = (inFile.length ? inFile : blocks).filter(({ text }) => text === block.text);
  if (!alike.length && block.line && old.choices !== unit.choices) alike = inFile.filter(({ line }) => line === block.line);
  const at = old.blocks.indexOf(block);
  const distance = (each) => (block.line ? Math.abs(each.line - block.line) : Math.abs(blocks.indexOf(each) - at));
  return alike.sort((a, b) => distance(a) - distance(b))[0];
}
