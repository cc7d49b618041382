// The text, with its line numbers, its problems, and a bracket for each scope around the selection.

const LINES_PER_CHUNK = 100;
const MOST_BRACKETS = 6;

class SourcePane {
  element = byId("source");
  #marks = new Marks();
  #brackets = make("div", "brackets");
  #caret = make("div", "caret");
  /** @type {HTMLElement[]} By their numbers. */
  #lines = [];
  /** @type {Map<Name, HTMLElement>} */
  #spans = new Map();
  /** @type {WeakMap<Node, number>} Where each line, name and piece of text starts. */
  #starts = new WeakMap();

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    const { lineCount } = model.text;
    const faults = Map.groupBy(model.faults, (it) => it.problem.start.line);
    for (let number = 1; number <= lineCount; number++) this.#lines[number] = this.#line(number, faults.get(number) ?? []);
    for (const { first, last } of model.omissions) this.#lines.slice(first, last + 1).forEach((it) => it.classList.add("skipped"));
    const [sheet, chunks] = [make("div", "sheet"), [this.#brackets]];
    // The browser lays out only the chunks in view, which keeps a long file quick.
    for (let first = 1; first <= lineCount; first += LINES_PER_CHUNK) {
      const lines = this.#lines.slice(first, first + LINES_PER_CHUNK);
      const chunk = make("div", first > 1 ? "chunk sleeping" : "chunk", ...lines);
      chunk.style.height = `calc(${lines.length} * var(--line))`;
      chunks.push(chunk);
    }
    fill(sheet, chunks);
    this.element.style.setProperty("--digits", String(String(lineCount).length));
    this.element.replaceChildren(sheet);
    this.element.scrollTo(0, 0);
  }

  /** @param {number} number @param {Fault[]} faults */
  #line(number, faults) {
    const { names, text } = this.model;
    const [line, end] = [make("div", "line"), text.lineEnd(number)];
    let done = text.lineStart(number);
    this.#starts.set(line, done);
    for (let index = countWhile(names, ({ start }) => start < done); names[index]?.start < end; index++) {
      const name = names[index];
      const span = make("span", `name ${name.lookup?.verdict ?? "declares"}`, ...this.#pieces(name.start, name.end, faults));
      this.#spans.set(name, span);
      this.#starts.set(span, name.start);
      line.append(...this.#pieces(done, name.start, faults), span);
      done = name.end;
    }
    line.append(...this.#pieces(done, end, faults));
    line.dataset.number = String(number);
    if (faults.length) {
      const severity = worstOf(faults.map((it) => it.problem));
      line.classList.add(`has-${severity}`);
      line.dataset.sign = signOf(severity);
      line.dataset.problem = harmless(faults.map((it) => it.problem.message).join("; "));
    }
    return line;
  }

  /** A stretch of text, cut where a fault starts or ends. @param {number} start @param {number} end @param {Fault[]} faults */
  #pieces(start, end, faults) {
    const inner = faults.flatMap((it) => [it.start, it.end]).filter((it) => start < it && it < end);
    const cuts = [...new Set([start, ...inner, end])].sort((a, b) => a - b);
    return cuts.slice(0, -1).map((from, index) => {
      const piece = new Text(harmless(this.model.text.whole.slice(from, cuts[index + 1])));
      this.#starts.set(piece, from);
      const problems = faults.filter((it) => it.start <= from && from < it.end).map((it) => it.problem);
      return problems.length ? make("span", `fault in-${worstOf(problems)}`, piece) : piece;
    });
  }

  /** The offset that was clicked. @param {MouseEvent} click */
  offsetOf({ target, clientX, clientY }) {
    const element = /** @type {HTMLElement} */ (target).closest(".name, .line");
    const own = (element && this.#starts.get(element)) ?? this.model.text.whole.length;
    if (!element?.classList.contains("line")) return own;
    const caret = document.caretPositionFromPoint?.(clientX, clientY);
    const start = caret?.offsetNode instanceof Text ? this.#starts.get(caret.offsetNode) : undefined;
    return start === undefined ? own : start + (caret?.offset ?? 0);
  }

  /** @param {Selected} selected @param {boolean} isJump */
  show({ offset, name, maker, symbol, kin, hidden, scope, scopes }, isJump) {
    const model = this.model;
    const mark = (/** @type {Name | undefined} */ it, /** @type {string} */ how) => this.#marks.add(it && this.#spans.get(it), how);
    const line = this.#lines[model.text.lineAt(offset)];
    this.#marks.clear();
    this.#marks.add(line, "current");
    kin.forEach((it) => mark(it, "same"));
    hidden.forEach((it) => mark(model.nameOf(model.spotOf(it)), "hidden"));
    if (symbol !== undefined) mark(model.nameOf(model.spotOf(symbol)), "meant");
    mark(name ?? maker, "selected");
    if (scope !== undefined) {
      const [first, last] = model.file.scopes[scope].lines;
      this.#lines.slice(first, last + 1).forEach((it) => this.#marks.add(it, "current"));
    }
    this.#brackets.replaceChildren(...scopes.slice(0, MOST_BRACKETS).reverse().map((it, level) => this.#bracket(it, level)));
    line.parentElement?.classList.remove("sleeping");
    this.#caret.remove();
    const written = name ?? maker;
    const focus = (written && this.#spans.get(written)) ?? this.#placeCaret(line, offset);
    if (isJump) {
      this.element.scrollLeft = 0;
      centre(this.element, line);
    }
    reveal(this.element, focus);
  }

  /** @param {number} scope @param {number} level */
  #bracket(scope, level) {
    const [first, last] = this.model.file.scopes[scope].lines;
    const bracket = make("div", `bracket ${this.model.colourOf(scope)}`);
    bracket.style.top = `calc(${first - 1} * var(--line) + 3px)`;
    bracket.style.height = `calc(${last - first + 1} * var(--line) - 6px)`;
    bracket.style.left = `calc(var(--numbers) + 5px + ${level} * 4px)`;
    return bracket;
  }

  /** @param {HTMLElement} line @param {number} offset */
  #placeCaret(line, offset) {
    this.#caret.style.left = "var(--gutter)";
    for (const pieces = document.createTreeWalker(line, NodeFilter.SHOW_TEXT); pieces.nextNode();) {
      const piece = /** @type {Text} */ (pieces.currentNode);
      const within = offset - (this.#starts.get(piece) ?? 0);
      if (within < 0 || within > piece.length) continue;
      const range = new Range();
      range.setStart(piece, within);
      this.#caret.style.left = `${range.getBoundingClientRect().left - line.getBoundingClientRect().left}px`;
    }
    return line.appendChild(this.#caret);
  }
}
