import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { prepareLaunch, type Surroundings } from "../src/launch";

const root = mkdtempSync(join(tmpdir(), "scopewell $& "));
after(() => {
  rmSync(root, { recursive: true });
});

const SERVER = `case "$*" in *--bogus*) printf 'error: unexpected\\n  argument\\n\\nUsage' >&2; exit 2; esac`;

function program(path: string, script = SERVER, mode = 0o755): string {
  const file = join(root, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode });
  return file;
}

const onPath = program("bin/scopewell");
const ofCargo = program("home/.cargo/bin/scopewell");
const inProject = program("project/tools/server");
const [folder, home] = [join(root, "project"), join(root, "home")];

function launch(path: unknown, args: unknown = [], changes: Partial<Surroundings> = {}) {
  const around = { folder, home, isTrusted: true, environment: { PATH: dirname(onPath) }, ...changes };
  return prepareLaunch({ path, arguments: args }, around);
}

test("a bare name is sought on the PATH, and then in Cargo's folder", async () => {
  assert.deepEqual(await launch("scopewell"), { command: onPath, args: ["lsp"], cwd: folder });
  assert.equal((await launch("")).command, onPath);
  assert.equal((await launch("scopewell", [], { environment: {} })).command, ofCargo);
  assert.equal((await launch("scopewell", [], { environment: { CARGO_HOME: root } })).command, onPath);
});

test("paths count from the workspace folder or from the home folder", async () => {
  assert.equal((await launch("tools/server")).command, inProject);
  assert.equal((await launch("${workspaceFolder}/tools/server")).command, inProject);
  assert.equal((await launch("~/.cargo/bin/scopewell")).command, ofCargo);
  assert.deepEqual((await launch("", ["--jdk", "~/jdk", "-DA=~0"])).args, ["lsp", "--jdk", `${home}/jdk`, "-DA=~0"]);
});

test("no path leads into an untrusted workspace", async () => {
  const untrusted = { isTrusted: false };
  await assert.rejects(launch("tools/server", [], untrusted), { setting: "path" });
  await assert.rejects(launch("${workspaceFolder}/tools/server", [], untrusted), { setting: "path" });
  const { args, cwd } = await launch("", ["--cc=${workspaceFolder}/cc"], untrusted);
  assert.deepEqual([args, cwd], [["lsp", `--cc=${home}/cc`], home]);
});

test("a missing command comes with the way to install it", async () => {
  await assert.rejects(launch("absent"), { setting: "path", message: /"absent" is neither.*cargo install/ });
});

test("a path must lead to a program", async () => {
  for (const path of ["tools/absent", "./tools", program("plain", SERVER, 0o644)]) {
    await assert.rejects(launch(path), { setting: "path", message: /^There is no program at / });
  }
});

test("a refusal is laid to the setting that caused it", async () => {
  await assert.rejects(launch("", ["--bogus"]), { setting: "arguments", message: /: unexpected argument$/ });
  await assert.rejects(launch(program("other", "exit 3"), ["-DA"]), { setting: "path", message: /ended with 3$/ });
});

test("a setting of the wrong type is named", async () => {
  await assert.rejects(launch("", "--release 17"), { setting: "arguments", message: /must be a list of strings/ });
  await assert.rejects(launch(["scopewell"]), { setting: "path", message: /must be a string/ });
});
