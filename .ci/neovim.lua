-- Drives a real Neovim, with the set-up that docs/editors.md gives, through a small C project.
-- Run it from the repository's root, with `scopewell` on PATH.

local PATIENCE_MS = 60000

local function expect(what, holds)
  assert(vim.wait(PATIENCE_MS, holds, 10), "gave up waiting for " .. what)
  print("ok: " .. what .. "\n")
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n")
end

local function ask(method)
  local _, reply = next(vim.lsp.buf_request_sync(0, method, vim.lsp.util.make_position_params(0, "utf-16"), PATIENCE_MS))
  return reply.result
end

local function run()
  local setup = table.concat(vim.fn.readfile("docs/editors.md"), "\n"):match("```lua\n(.-)```")
  local project = vim.fn.tempname()
  vim.fn.mkdir(project)
  vim.cmd("cd " .. project)
  vim.fn.writefile({ "struct point { int x, y; };", "int norm(struct point *p);" }, "point.h")
  vim.fn.writefile({ '#include "point.h"', "int norm(struct point *p) { return p->x + p->y; }" }, "point.c")
  vim.fn.writefile({ '#include "point.h"', "int main(void) {", "  struct point é = { 1, 2 };", "  return norm(&é) + oops;", "}" }, "main.c")
  assert(loadstring(setup))()

  vim.cmd("edit main.c")
  local main = vim.api.nvim_get_current_buf()
  expect("a diagnostic on opening", function()
    local first = vim.diagnostic.get(main)[1]
    return first and first.message:find("oops") and first.lnum == 3 and first.col == #"  return norm(&é) + "
  end)

  vim.cmd("%s/oops/é.x/")
  expect("an edit that mends it", function() return #vim.diagnostic.get(main) == 0 end)

  vim.fn.search([[é\.\zsx]])
  local labels = vim.tbl_map(function(item) return item.label end, ask("textDocument/completion").items)
  expect("completion of members", function() return vim.deep_equal(labels, { "x", "y" }) end)

  vim.fn.search("norm")
  vim.cmd("normal gd")
  expect("a jump to the definition", function()
    return vim.fn.expand("%:t") == "point.c" and vim.fn.expand("<cword>") == "norm"
  end)

  vim.lsp.buf.rename("length")
  expect("a rename in three files", function()
    local header = vim.fn.bufnr("point.h")
    return header > 0 and text_of(header):find("int length") and text_of(0):find("int length") and text_of(main):find("return length")
  end)
end

local succeeded, failure = pcall(run)
if not succeeded then
  print(failure)
end
vim.cmd(succeeded and "qall!" or "cquit")
