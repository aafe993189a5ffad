add_library(clamshell_packer STATIC convert.cpp listing.cpp package.cpp)
target_link_libraries(clamshell_packer PUBLIC clamshell_formats PRIVATE clamshell_art)
clamshell_rarely_run(clamshell_packer)
target_compile_definitions(clamshell_packer PRIVATE
  "CLAMSHELL_VERSION_NUMBERS=${PROJECT_VERSION_MAJOR},${PROJECT_VERSION_MINOR},${PROJECT_VERSION_PATCH}")

add_executable(clamshell-pack main.cpp)
target_link_libraries(clamshell-pack PRIVATE clamshell_packer)
set_target_properties(clamshell-pack PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
