if(TARGET clamshell_storage)
  clamshell_add_fuzzer(save_fuzzer SOURCES save_fuzzer.cpp LIBRARIES clamshell_test_rig
    RUNS 5000 MAX_LENGTH 1024 SEEDS ../../fixtures)
  clamshell_add_fuzzer(game_id_fuzzer SOURCES game_id_fuzzer.cpp LIBRARIES clamshell_core
    RUNS 50000 MAX_LENGTH 32 SEEDS ids)
  clamshell_add_fuzzer(app_fuzzer SOURCES app_fuzzer.cpp LIBRARIES clamshell_test_rig RUNS 150 MAX_LENGTH 200 SEEDS plays)
endif()
