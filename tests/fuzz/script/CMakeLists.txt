if(TARGET clamshell_script)
  clamshell_add_fuzzer(script_fuzzer SOURCES script_fuzzer.cpp LIBRARIES clamshell_platform clamshell_script
    RUNS 5000 MAX_LENGTH 512 SEEDS seeds)
endif()
