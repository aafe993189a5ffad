# Run in simulator/web/page. Writes PAGE: index.html with its styles, and its script with MODULE inside.
cmake_minimum_required(VERSION 3.22)

function(bundle result entry)
  execute_process(
    COMMAND "${ESBUILD}" ${entry} --bundle --minify --charset=utf8 --log-level=warning ${ARGN}
    OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# One character for each byte. Base64 would hide the module's repetitions from gzip, and cost a fifth more.
file(READ "${MODULE}" bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE "${MODULE}.js" "export default '${bytes}'")

file(READ index.html html)
if(GAMES)
  set(KEPT "Your games are saved")
  set(OWN_FILES " 'self'; manifest-src 'self'; worker-src 'self'")
else()
  set(KEPT "Its save is kept")
  string(REGEX REPLACE "[^\n]* data-games[ >][^\n]*\n" "" html "${html}")
endif()
string(TOLOWER "${GAMES}" has_games)

bundle(STYLE style.css)
bundle(SCRIPT main.ts --target=es2022 --format=esm "--alias:clamshell.wasm=${MODULE}.js"
  "--define:PROGRAM_NAME=\"${NAME}\"" --define:HAS_GAMES=${has_games})
# A byte-order mark overrules whatever encoding a host claims, which would spoil those characters.
string(ASCII 239 187 191 MARK)
string(CONFIGURE "${html}" html @ONLY)
file(WRITE "${PAGE}" "${html}")
