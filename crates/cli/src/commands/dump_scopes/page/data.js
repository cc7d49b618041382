// The data that modeller.rs writes, and what is gathered from all its files.

/**
 * These are the types of model.rs.
 * @typedef {[path: number, line: number, column: number]} Place
 * @typedef {{title: string, lines: [number, number], parent: number | null, symbols: number[],
 *   revealed: number[], inherited: number[]}} ScopeData
 * @typedef {{name: string, kind: string, type?: string, home: number | string, place?: Place, hides?: number,
 *   overrides?: boolean, redeclares?: number, anchors?: Place[], uses?: [Place, access: string][],
 *   definition?: Place}} SymbolData
 * @typedef {[scope: number | string, outcome: string, symbol: number | null, sequel: string]} Step
 * @typedef {{verdict: string, symbols: number[], is_member: boolean, steps: Step[]}} Lookup
 * @typedef {{severity: string, code: string, message: string, start: Place, end: Place,
 *   labels: [Place, string][], help: string | null}} DiagnosticData
 * @typedef {{paths: string[], language: string, text: string, scopes: ScopeData[], symbols: SymbolData[],
 *   lookups: Lookup[], names: [start: number, end: number, symbolOrLookup: number, access?: string][],
 *   views: [start: number, scope: number | null, gone: number[], come: number[]][],
 *   diagnostics: DiagnosticData[], omissions: [start: number, end: number, cause: [Place, string]][]}} FileData
 */

/**
 * A spot is a place that means the same in every file, and a problem is a diagnostic with spots.
 * @typedef {{path: string, line: number, column: number}} Spot
 * @typedef {{severity: string, code: string, message: string, start: Spot, end: Spot,
 *   labels: [Spot, string][], help: string | null}} Problem
 */

/** @type {FileData[]} */
const files = JSON.parse(byId("data").textContent ?? "[]");
const filesByPath = new Map(files.map((file) => [file.paths[0], file]));

/** @type {Problem[]} In the order of `check`. */
const allProblems = files.flatMap((file) =>
  file.diagnostics.map((it) => ({
    ...it,
    start: spotOf(file, it.start),
    end: spotOf(file, it.end),
    labels: it.labels.map(([place, message]) => /** @type {[Spot, string]} */ ([spotOf(file, place), message])),
  })));

/** @param {FileData} file @param {Place} place @returns {Spot} */
function spotOf(file, [path, line, column]) {
  return { path: file.paths[path], line, column };
}

/** What tells a symbol from its namesakes, and is the same in each file's list. @param {SymbolData} symbol */
function keyOf({ name, kind, type, home, place }) {
  return place ? `${name}@${place[1]}:${place[2]}:${kind}` : `${name}@${home}:${type ?? kind}`;
}

/** The ends of a path, from the shortest on: `c.h`, `b/c.h`, `a/b/c.h`. @param {string} path */
function endingsOf(path) {
  return [path, ...Array.from(path.matchAll(/[\\/]/g), ({ index }) => path.slice(index + 1))].reverse();
}

/** @param {Iterable<string>} paths @returns {Map<string, number>} */
function countEndings(paths) {
  const counts = new Map();
  for (const ending of [...paths].flatMap(endingsOf)) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  return counts;
}

const endingsOnPage = countEndings(filesByPath.keys());
const allEndings = countEndings(new Set(files.flatMap((file) => file.paths)));

/** The shortest end of a path that tells it from the others. The page's own files have the first pick. @param {string} path */
function shortPath(path) {
  const counts = filesByPath.has(path) ? endingsOnPage : allEndings;
  return endingsOf(path).find((ending) => counts.get(ending) === 1) ?? path;
}
