-- For games: Lua 5.4 without what the sandbox leaves out, and with the names in the reference.
std = "lua54"
max_line_length = 120
globals = {"init", "update", "draw"}
not_globals = {"io", "os", "debug", "package", "dofile", "loadfile"}

read_globals = {}
for line in io.lines("docs/lua.md") do
  for name in (line:match("^|([^|]*)|") or ""):gmatch("`(%l+%.[%l_]+)") do
    table.insert(read_globals, name)
  end
end
