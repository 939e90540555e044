# A folder of the module's own in the user's build: see gpu_tests.cmake.
