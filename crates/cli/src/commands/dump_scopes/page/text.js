// The three ways to count in a text: the data's bytes, a string's UTF-16 units, and lines and columns.

/** An offset counts UTF-16 units. Lines and columns count from 1, as on the command line. */
class SourceText {
  /** After each character outside ASCII: its end in bytes, and by how much bytes outnumber units there. */
  #wide = [{ end: 0, excess: 0 }];
  #lineStarts;

  /** @param {string} whole */
  constructor(whole) {
    this.whole = whole;
    this.#lineStarts = [0].concat(Array.from(whole.matchAll(/\n/g), (end) => end.index + 1));
    this.lineCount = this.#lineStarts.length;
    let excess = 0;
    for (const { 0: character, index } of whole.matchAll(/\P{ASCII}/gu)) {
      excess += character < "\u0800" ? 1 : 2;
      this.#wide.push({ end: index + character.length + excess, excess });
    }
  }

  /** @param {number} bytes */
  fromBytes(bytes) {
    return bytes - this.#wide[countWhile(this.#wide, ({ end }) => end <= bytes) - 1].excess;
  }

  /** @param {number} offset */
  lineAt(offset) {
    return countWhile(this.#lineStarts, (start) => start <= offset);
  }

  /** @param {number} offset */
  columnAt(offset) {
    return [...this.whole.slice(this.lineStart(this.lineAt(offset)), offset)].length + 1;
  }

  /** @param {number} line */
  lineStart(line) {
    return this.#lineStarts[line - 1];
  }

  /** @param {number} line */
  lineEnd(line) {
    const next = this.#lineStarts[line];
    return next === undefined ? this.whole.length : next - (this.whole[next - 2] === "\r" ? 2 : 1);
  }

  /** @param {number} line */
  line(line) {
    return this.whole.slice(this.lineStart(line), this.lineEnd(line));
  }

  /**
   * The nearest offset that there is. With no column, it is the line's first character that is not blank.
   * @param {{line?: number, column?: number}} wanted
   */
  offsetOf({ line: wanted = 1, column }) {
    const line = Math.max(1, Math.min(wanted, this.lineCount));
    const text = this.line(line);
    if (column === undefined) return this.lineEnd(line) - text.trimStart().length;
    return this.lineStart(line) + [...text.slice(0, 2 * column)].slice(0, column - 1).join("").length;
  }
}

/** A binary search. @template T @param {T[]} sorted @param {(item: T) => boolean} holds */
function countWhile(sorted, holds) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = holds(sorted[middle]) ? [middle + 1, high] : [low, middle];
  }
  return low;
}
