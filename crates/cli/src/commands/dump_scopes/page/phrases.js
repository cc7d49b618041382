// The bits of text that several panes show.

/** Colour alone must not tell an error from a warning. @param {string} severity */
function signOf(severity) {
  return severity === "error" ? "✖" : "▲";
}

/** @param {Problem[]} problems */
function worstOf(problems) {
  return problems.some((it) => it.severity === "error") ? "error" : "warning";
}

/** `2 errors, 1 warning` @param {Problem[]} problems */
function tally(problems) {
  const errors = problems.filter((it) => it.severity === "error").length;
  const counts = Object.entries({ error: errors, warning: problems.length - errors }).filter(([, count]) => count);
  return counts.map(([word, count]) => counted(count, word)).join(", ");
}

/** @param {number} count @param {string} word */
function counted(count, word) {
  return `${count.toLocaleString("en")} ${word}${count === 1 ? "" : "s"}`;
}

/** `lines 3–9` @param {ScopeData} scope */
function linesOf({ lines: [first, last] }) {
  return first === last ? `line ${first}` : `lines ${first}–${last}`;
}

/** `line 4`, or `list.h:4` in another file than `from`. @param {Spot} spot @param {string} [from] */
function whereIs({ path, line }, from) {
  return path === from ? `line ${line}` : `${shortPath(path)}:${line}`;
}

/** Plain text, if the address is in none of the page's files. @param {Address} address @param {...(Node | string)} label */
function linkTo(address, ...label) {
  const isOnPage = filesByPath.has(address.path);
  const link = make(isOnPage ? "a" : "span", "", ...label);
  if (isOnPage) link.setAttribute("href", toFragment(address));
  link.title = address.path;
  return link;
}
