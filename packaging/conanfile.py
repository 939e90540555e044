"""`conan create packaging` makes the tool package cuda-arch-detect."""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.cmake import CMake, CMakeToolchain, cmake_layout
from conan.tools.files import copy


class CudaArchDetect(ConanFile):
    name = "cuda-arch-detect"
    description = "Chooses CUDA architectures for CMake, and proves the choice"
    license = "MIT"
    package_type = "application"
    settings = "os", "build_type"

    def set_version(self):
        text = Path(self.recipe_folder, "../cmake/version.cmake").read_text()
        self.version = re.search(r"([0-9.]+) PARENT_SCOPE", text)[1]

    def export_sources(self):
        root = Path(self.recipe_folder).parent
        for folder in ("bin", "cmake", "docs", "packaging", "probe", "templates"):
            copy(self, "*", root / folder, Path(self.export_sources_folder, folder))
        for file in ("CHANGELOG.md", "CMakeLists.txt", "LICENSE", "README.md"):
            copy(self, file, root, self.export_sources_folder, excludes="*/*")

    def layout(self):
        cmake_layout(self)

    def generate(self):
        CMakeToolchain(self).generate()

    def build(self):
        CMake(self).configure({"BUILD_TESTING": "OFF"})

    def package(self):
        CMake(self).install()

    def package_id(self):
        # Nothing is compiled, so one package serves every machine.
        self.info.clear()

    def package_info(self):
        self.cpp_info.builddirs = ["share/CudaArchDetect/cmake"]
        self.cpp_info.includedirs = []
        self.cpp_info.libdirs = []
