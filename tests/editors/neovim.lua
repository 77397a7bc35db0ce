-- Drives the real Neovim with the documented lines, as a learner does: `gra`, a choice, `:w`.
-- It runs in a folder with a wrong `3190.py`, and `banrye` on the path.

---@param what string
---@param is_true fun(): any
local function wait_until(what, is_true)
  local came_true = vim.wait(120000, function() return is_true() ~= nil end, 50)
  assert(came_true, "never came true: " .. what .. "\n" .. vim.inspect(vim.diagnostic.get(0)))
end

---@param pattern string
local function diagnostic(pattern)
  return vim.iter(vim.diagnostic.get(0)):find(function(it) return it.message:find(pattern) end)
end

---@param pattern string
local function choose(pattern)
  local chosen
  vim.ui.select = function(items, _, on_choice)
    chosen = vim.iter(items):find(function(it) return it.action.title:find(pattern) end)
    on_choice(chosen)
  end
  vim.lsp.buf.code_action()
  wait_until(pattern, function() return chosen end)
end

vim.cmd.edit("3190.py")
wait_until("a server", function() return vim.lsp.get_clients({ bufnr = 0 })[1] end)
choose("^Check with banrye: snake")
wait_until("a fix", function() return diagnostic("^Wrong answer.*Fix, at line") end)
local line = diagnostic("^Wrong answer").lnum
assert(vim.fn.getline(line + 1):find("head[0] < n", 1, true), "the diagnostic is on line " .. line + 1)

local page
vim.ui.open = function(uri) page = vim.fn.readblob(vim.uri_to_fname(uri)) end
choose("open the report")
wait_until("a page", function() return page end)
assert(page:find("</html>"), "the page is not whole")

vim.api.nvim_win_set_cursor(0, { line + 1, 0 })
choose("^Fix, at line")
wait_until("Accepted", function() return diagnostic("^Accepted") end)

vim.cmd("undo | write")
wait_until("a check on saving", function() return diagnostic("^Wrong answer") end)
print("Neovim: passed\n")
