-- Drives a real Neovim, with the set-up that docs/editors.md gives, through a small project in C and Java.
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

-- Presses `keys`, and waits for a floating window that has each of `parts`.
local function expect_window(what, keys, parts)
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes(keys, true, false, true), "x", false)
  local shown
  expect(what, function()
    for _, window in ipairs(vim.api.nvim_list_wins()) do
      shown = vim.api.nvim_win_get_config(window).relative ~= "" and window or shown
    end
    return shown ~= nil
  end)
  local text = text_of(vim.api.nvim_win_get_buf(shown))
  for _, part in ipairs(parts) do
    assert(text:find(part, 1, true), what .. " lacks " .. part .. ":\n" .. text)
  end
  vim.api.nvim_win_close(shown, true)
end

local function edit_c()
  vim.fn.writefile({ "struct point { int x, y; };", "int norm(struct point *p);" }, "point.h")
  vim.fn.writefile({ '#include "point.h"', "int norm(struct point *p) { return p->x + p->y; }" }, "point.c")
  vim.fn.writefile({ '#include "point.h"', "int main(void) {", "  struct point é = { 1, 2 };", "  return norm(&é) + oops;", "}" }, "main.c")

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

local function edit_java(cache)
  vim.fn.writefile({
    "class Queue {",
    "  /** Takes the <b>first</b> few. */",
    "  String first(String text, int count) { return first(text.strip(), 2); }",
    "  Object items = new ArrayDeque<String>();",
    "}",
  }, "Queue.java")
  vim.cmd("hide edit Queue.java")
  local queue = vim.api.nvim_get_current_buf()
  expect("a diagnostic in Java", function() return #vim.diagnostic.get(queue) == 1 end)

  vim.fn.search([[return \zsfirst]])
  expect_window("a hover", "K", { "String first(String text, int count)", "Takes the **first** few." })
  vim.fn.search("2);")
  expect_window("signature help", "<C-s>", { "String first(String text, int count)" })

  vim.fn.search("ArrayDeque")
  vim.ui.select = function(actions, _, choose) choose(actions[1], 1) end
  vim.cmd("normal gra")
  expect("a quick fix that imports a class", function()
    return text_of(queue):find("import java.util.ArrayDeque;", 1, true) and #vim.diagnostic.get(queue) == 0
  end)

  vim.fn.search("strip")
  vim.cmd("normal gd")
  expect("a jump into the JDK", function()
    local is_in_cache = vim.startswith(vim.fn.expand("%:p"), cache)
    return is_in_cache and vim.bo.readonly and vim.fn.getline("."):find("public String strip()", 1, true)
  end)

  vim.fn.search([[^public final class String\_.\{-}\zsCharSequence]])
  vim.cmd("normal gd")
  expect("a further jump from there", function() return vim.fn.expand("%:t") == "CharSequence.java" end)
end

local function run()
  local setup = table.concat(vim.fn.readfile("docs/editors.md"), "\n"):match("```lua\n(.-)```")
  local project, cache = vim.fn.tempname(), vim.fn.tempname()
  vim.fn.mkdir(project)
  vim.cmd("cd " .. project)
  vim.env.XDG_CACHE_HOME = cache
  assert(loadstring(setup))()
  edit_c()
  edit_java(cache)
end

local succeeded, failure = pcall(run)
if not succeeded then
  print(failure)
end
vim.cmd(succeeded and "qall!" or "cquit")
