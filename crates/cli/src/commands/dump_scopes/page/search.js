// The search box: goes to a name, a line or a file.

/** The lower its rank, the better. @typedef {{label: string, note: string, address: Address, rank: number}} Match */

const MOST_MATCHES = 100;

class SearchBox {
  input = /** @type {HTMLInputElement} */ (byId("search"));
  #list;

  /** @param {() => Model} current @param {(address: Address) => void} jump */
  constructor(current, jump) {
    this.current = current;
    const render = (/** @type {Match} */ it) => make("li", "", make("code", "", it.label), " ", make("small", "", it.note));
    this.#list = new Listbox(byId("matches"), this.input, render, (match) => jump(match.address));
    this.input.addEventListener("input", () => this.#update());
    this.input.addEventListener("focus", () => {
      this.input.select();
      this.#update();
    });
    this.input.addEventListener("blur", () => this.#setOpen(false));
    // The input would lose the focus, and so close the list before the click.
    byId("matches-pane").addEventListener("mousedown", (event) => event.preventDefault());
    onKeys(this.input, () => ({ ...this.#list.actions(), Escape: () => byId("source").focus() }));
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.input.ariaExpanded = String(isOpen);
    byId("matches-pane").hidden = !isOpen;
  }

  #update() {
    const query = this.input.value.trim().toLowerCase();
    const matches = query ? matchesOf(query, this.current()) : [];
    const remark = matches.length > MOST_MATCHES ? `The first ${MOST_MATCHES} of ${matches.length} matches.` : "";
    byId("matches-remark").textContent = matches.length ? remark : "No name, line or file matches.";
    this.#setOpen(query !== "");
    this.#list.show(matches.slice(0, MOST_MATCHES));
    this.#list.activate(0);
  }
}

/** @param {string} query In lower case. @param {Model} model @returns {Match[]} */
function matchesOf(query, model) {
  const position = /^(?:(.*?):)??(\d+)(?::([1-9]\d*))?$/.exec(query);
  if (position) return lineMatches(position, model);
  const others = files.filter((it) => it !== model.file);
  const declared = [model.file, ...others].flatMap((file) => declarationMatches(query, file, model.path));
  return [...declared, ...useMatches(query, model), ...fileMatches(query)].sort((a, b) => a.rank - b.rank);
}

/** The whole name is best, then its start, then any part. @param {string} name @param {string} query */
function rankOf(name, query) {
  const at = name.toLowerCase().indexOf(query);
  if (at < 0) return undefined;
  return at > 0 ? 2 : Number(name.length > query.length);
}

/** `120`, `120:5` or `list.h:120`. @param {string[]} position @param {Model} model @returns {Match[]} */
function lineMatches([, file, line, column], model) {
  const paths = file ? fileMatches(file).sort((a, b) => a.rank - b.rank).map((it) => it.address.path) : [model.path];
  return paths.map((path) => {
    const address = { path, line: Number(line), column: Number(column) || undefined };
    return { label: `line ${line}`, note: `of ${shortPath(path)}`, address, rank: 0 };
  });
}

/** @param {string} query @returns {Match[]} */
function fileMatches(query) {
  return [...filesByPath.keys()].flatMap((path) => {
    const rank = rankOf(shortPath(path), query) ?? (query.includes("/") ? rankOf(path, query) : undefined);
    return rank === undefined ? [] : [{ label: shortPath(path), note: "file", address: { path }, rank }];
  });
}

/**
 * `Shape.area` is looked for in the scopes of `Shape`, and `geometry.Shape` among the outermost names of that folder too.
 * @param {string} query @param {FileData} file @param {string} from
 */
function declarationMatches(query, file, from) {
  const [name, owner] = query.split(".").reverse();
  const folder = file.paths[0].toLowerCase().split(/[\\/]/).at(-2);
  return file.symbols.flatMap((symbol) => {
    const rank = rankOf(symbol.name, name);
    if (symbol.place?.[0] !== 0 || rank === undefined) return [];
    const scope = typeof symbol.home === "number" ? file.scopes[symbol.home] : undefined;
    const isOwned = scope?.parent === null ? folder === owner : scope?.title.toLowerCase().endsWith(` of ${owner}`);
    if (owner && !isOwned) return [];
    const spot = spotOf(file, symbol.place);
    const note = `${symbol.kind}${symbol.type ? `: ${symbol.type}` : ""} · ${whereIs(spot, from)}`;
    // What is declared deep inside is seldom what is sought.
    const isLocal = scope !== undefined && scope.parent !== null && file.scopes[scope.parent].parent !== null;
    return [{ label: symbol.name, note, address: { ...spot, symbol: keyOf(symbol) }, rank: rank + (isLocal ? 0.5 : 0) }];
  });
}

/** The first use of each name whose declaration is not on the page. @param {string} query @param {Model} model */
function useMatches(query, model) {
  /** @type {Map<string, Match>} */
  const matches = new Map();
  for (const { start, end, symbol, lookup } of model.names) {
    const label = model.text.whole.slice(start, end);
    const rank = rankOf(label, query);
    if (!lookup || rank === undefined || matches.has(label) || (symbol !== undefined && model.addressOf(symbol))) continue;
    const address = model.spotAt(start);
    matches.set(label, { label, note: `first used on line ${address.line}`, address, rank: rank + 0.75 });
  }
  return matches.values();
}
