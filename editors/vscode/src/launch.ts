// From the settings to a command line that is known to work. Nothing here needs VS Code.

import { execFile, type ExecFileException } from "node:child_process";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import which from "which";

const SECONDS_TO_ANSWER = 10;

/** As the user wrote them. VS Code warns of a value of the wrong type, and passes it on all the same. */
export interface Settings {
  path: unknown;
  arguments: unknown;
}

export interface Surroundings {
  /** The first workspace folder. */
  folder: string | undefined;
  isTrusted: boolean;
  home: string;
  environment: NodeJS.ProcessEnv;
}

export interface Launch {
  command: string;
  args: string[];
  cwd: string;
}

/** A fault in the settings, with a message that tells the user what to do. */
export class SettingError extends Error {
  constructor(
    readonly setting: keyof Settings,
    message: string,
  ) {
    super(message);
  }
}

/** Throws a `SettingError` if there is no such program, or if it does not take the arguments. */
export async function prepareLaunch(settings: Settings, around: Surroundings): Promise<Launch> {
  const { path, arguments: words } = settings;
  if (typeof path !== "string") throw new SettingError("path", "The setting scopewell.server.path must be a string.");
  if (!isListOfStrings(words)) {
    throw new SettingError("arguments", "The setting scopewell.server.arguments must be a list of strings.");
  }
  // A relative path in the user's own settings must not lead to a program in a stranger's folder.
  const cwd = (around.isTrusted ? around.folder : undefined) ?? around.home;
  const expand = (text: string) =>
    text.replace(/^~(?=$|[/\\])/, () => around.home).replaceAll("${workspaceFolder}", () => cwd);
  const command = await findProgram(expand(path.trim() || "scopewell"), cwd, around);
  const launch = { command, args: ["lsp", ...words.map(expand)], cwd };
  await rehearse(launch);
  return launch;
}

export function isListOfStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((it) => typeof it === "string");
}

async function findProgram(name: string, cwd: string, { home, environment }: Surroundings): Promise<string> {
  if (/[/\\]/.test(name)) {
    const path = resolve(cwd, name);
    if (await which(path, { nothrow: true })) return path;
    throw new SettingError("path", `There is no program at ${path}. Correct the setting scopewell.server.path.`);
  }
  // An editor that was started from the desktop often lacks the PATH of the user's shell.
  const cargoBin = join(environment.CARGO_HOME ?? join(home, ".cargo"), "bin");
  const folders = [environment.PATH ?? [], cargoBin].flat();
  const found = await which(name, { path: folders.join(delimiter), nothrow: true });
  if (found) return resolve(found);
  throw new SettingError(
    "path",
    `The command "${name}" is neither on the PATH nor in ${cargoBin}. ` +
      `Run "cargo install --locked --path crates/cli" in Scopewell's repository, or set scopewell.server.path.`,
  );
}

/**
 * With `--help` at the end, the server checks its arguments and exits. A server that refused them
 * later would only seem to have crashed, and would be started again and again.
 */
async function rehearse({ command, args, cwd }: Launch): Promise<void> {
  const complaint = async (words: string[]) => {
    try {
      await promisify(execFile)(command, [...words, "--help"], { cwd, timeout: SECONDS_TO_ANSWER * 1000 });
      return undefined;
    } catch (error) {
      return describe(error as ExecFileException);
    }
  };
  const reason = await complaint(args);
  if (reason === undefined) return;
  if (args.length > 1 && (await complaint(["lsp"])) === undefined) {
    throw new SettingError("arguments", `The server refuses the setting scopewell.server.arguments: ${reason}`);
  }
  throw new SettingError("path", `${command} does not work as the server in scopewell.server.path: ${reason}`);
}

function describe({ killed, stderr, code, signal }: ExecFileException): string {
  if (killed) return `it did not answer in ${String(SECONDS_TO_ANSWER)} seconds`;
  const [firstParagraph] = (stderr ?? "").trim().split(/\r?\n\r?\n/);
  if (!firstParagraph) return `it ended with ${String(signal ?? code)}`;
  return firstParagraph.replace(/^error: /, "").replace(/\s+/g, " ");
}
