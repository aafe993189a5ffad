# Stands in for a target whose tools are missing.
message(FATAL_ERROR "${ADVICE}")
