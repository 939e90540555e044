cmake_minimum_required(VERSION 3.20...4.4)
project(consumer LANGUAGES CXX)

find_package(my_project 0.1 REQUIRED)
add_executable(consumer ../saxpy_test.cpp)
target_link_libraries(consumer PRIVATE my_project::my_project)
# The same place under every generator, for the test that runs it.
set_target_properties(consumer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
