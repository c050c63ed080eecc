// Compare and merge texts line by line.

/** For each line of `after`, give the index of the same line in `before`, or -1 if it is new. */
export function matchLines(before, after) {
  const matches = after.map(() => -1);
  const stretches = [[0, before.length, 0, after.length]];
  while (stretches.length) {
    let [a, aEnd, b, bEnd] = stretches.pop();
    while (a < aEnd && b < bEnd && before[a] === after[b]) matches[b++] = a++;
    while (a < aEnd && b < bEnd && before[aEnd - 1] === after[bEnd - 1]) matches[--bEnd] = --aEnd;
    // Lines that each side has only once hold the rest in place, as in a patience diff.
    const inBefore = singles(before, a, aEnd);
    const pairs = [...singles(after, b, bEnd)].map(([line, at]) => [inBefore.get(line), at]);
    const anchors = longestInOrder(pairs.filter(([from]) => from !== undefined));
    for (const [from, to] of anchors) {
      matches[to] = from;
      stretches.push([a, from, b, to]);
      [a, b] = [from + 1, to + 1];
    }
    if (anchors.length) stretches.push([a, aEnd, b, bEnd]);
  }
  return matches;
}

function singles(lines, start, end) {
  const places = new Map();
  for (let at = start; at < end; at++) places.set(lines[at], places.has(lines[at]) ? -1 : at);
  return new Map([...places].filter(([, at]) => at >= 0));
}

function longestInOrder(pairs) {
  const piles = [];
  for (const pair of pairs) {
    let pile = piles.length;
    while (pile > 0 && piles[pile - 1].pair[0] > pair[0]) pile--;
    piles[pile] = { pair, previous: piles[pile - 1] };
  }
  const run = [];
  for (let top = piles.at(-1); top; top = top.previous) run.push(top.pair);
  return run.reverse();
}

/** Make both sets of changes to a text. Where both changed a line, both versions stay, so nothing written is lost. */
export function merge(base, theirs, mine) {
  const lines = base.split("\n");
  const [first, second] = [theirs, mine].map((text) => changes(lines, text.split("\n")));
  const merged = [];
  for (let at = 0; at <= lines.length; at++) {
    const [added, more] = [first.added[at], second.added[at]];
    merged.push(
      added,
      more.filter((line) => !line.trim() || !added.includes(line)),
    );
    if (first.kept.has(at) && second.kept.has(at)) merged.push(lines[at]);
  }
  return merged.flat().join("\n");
}

/** Return the places where the two changed the same lines in different ways, each with what either has there now. */
export function clashes(base, theirs, mine) {
  const lines = base.split("\n");
  const [first, second] = [theirs, mine].map((text) => changes(lines, text.split("\n")));
  const found = [];
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (end < lines.length && !(first.kept.has(end) && second.kept.has(end))) end++;
    const stretch = Array.from({ length: end - start }, (_, at) => start + at);
    const bothChanged = stretch.some((at) => lines[at].trim() && !first.kept.has(at) && !second.kept.has(at));
    const [a, b] = [first, second].map(({ added }) => stretch.flatMap((at) => added[at]).filter((line) => line.trim()));
    const clash = { theirs: a.filter((line) => !b.includes(line)), mine: b.filter((line) => !a.includes(line)) };
    if (bothChanged && clash.theirs.length + clash.mine.length > 0) found.push(clash);
  }
  return found;
}

/** Return the old lines that were kept, and the new lines that stand before each old one. */
function changes(before, after) {
  const matches = matchLines(before, after);
  const added = [...before, ""].map(() => []);
  let next = 0;
  matches.forEach((match, at) => {
    if (match < 0) added[next].push(after[at]);
    else next = match + 1;
  });
  return { kept: new Set(matches), added };
}
