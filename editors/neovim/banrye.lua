vim.lsp.config("banrye", {
  cmd = { "banrye", "lsp" },
  filetypes = { "python", "java", "c", "cpp", "javascript", "rust", "kotlin", "go", "cs" },
})
vim.lsp.enable("banrye")
