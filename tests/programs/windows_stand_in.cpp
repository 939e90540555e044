// Stands in for cl.exe or nvcc.exe under wine, according to its own name. As cl it insists on
// MSVC's flags, and "builds" a program by copying the one that mingw-w64 built.

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

namespace fs = std::filesystem;

namespace {

int act_as_cl(const std::vector<std::string>& words) {
  std::string flags;
  fs::path output;
  for (std::size_t i = 2; i < words.size(); ++i) {
    if (words[i].rfind("/Fe", 0) == 0) {
      output = words[i].substr(3);
    } else {
      flags += words[i] + " ";
    }
  }
  if (flags != "/nologo /std:c++17 /EHsc /utf-8 /w ") {
    std::printf("cl : Command line error D8021 : %s\n", flags.c_str());
    return 2;
  }
  const fs::path program = fs::path(words[1]).parent_path().filename().concat(".exe");
  fs::copy_file(fs::path(words[0]).parent_path() / program, output);
  return 0;
}

int act_as_nvcc(const std::vector<std::string>& words) {
  const std::string root = fs::path(words[0]).parent_path().string() + "\\..";
  if (words[1] == "--version") {
    std::puts("Cuda compilation tools, release 12.4, V12.4.131");
  } else if (words[1] == "--help") {
    std::puts("Allowed values for this option:  'sm_61','sm_75','sm_86','sm_90','sm_90a'.");
  } else {
    const char* version = std::getenv("STAND_IN_MSC_VER");
    std::fprintf(stderr, "#$ TOP=%s\n#$ INCLUDES=\"-I%s/include\"\n", root.c_str(), root.c_str());
    std::fprintf(stderr, "#$ LIBRARIES=  \"/LIBPATH:%s/lib/x64\"\n", root.c_str());
    std::fputs("#$ cl.exe -D__CUDA_ARCH__=520 -nologo -E -TP\n", stderr);
    std::printf("cuda_arch_host MSVC %s\ncuda_arch_cpu x86\n",
                version != nullptr ? version : "1940");
    if (version != nullptr) {
      std::fprintf(
          stderr,
          "%s\\include\\crt/host_config.h(164): fatal error C1189: #error:  -- unsupported "
          "Microsoft Visual Studio version! Only 2017 to 2022\n",
          root.c_str());
      return 2;
    }
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv, argv + argc);
  return fs::path(words[0]).stem() == "cl" ? act_as_cl(words) : act_as_nvcc(words);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
