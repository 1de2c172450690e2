softkey_module(core USES softkey_jsr184 softkey_jsr82 softkey_oem PACKAGES libsodium tomlplusplus)
target_compile_definitions(softkey_core PUBLIC SOFTKEY_VERSION="${PROJECT_VERSION}")
# Little time is spent here, and its template libraries are slow to optimise.
target_compile_options(softkey_core PRIVATE $<$<CONFIG:Release>:-O1>)
