#include "../../../probe/compile/job.hpp"

#include <gtest/gtest.h>

#include "../../../probe/compile/attempt.hpp"

namespace cuda_arch {
namespace {

Job job(const std::string& line) { return read_job(split(line, " ")); }

TEST(Job, CountsEachArchitectureOnce) {
  EXPECT_EQ(job("nvcc --generate-code=arch=compute_90,code=[compute_90,sm_90] -gencode "
                "arch=compute_90a,code=sm_90a -gencode=arch=compute_80,code=sm_80 -Ism_70 a.cu")
                .targets,
            3);
  EXPECT_EQ(job("nvcc -arch compute_80 -code sm_80,sm_86 a.cu").targets, 2);
  EXPECT_EQ(job("nvcc -arch=all-major a.cu").targets, 6);
  EXPECT_EQ(job("nvcc -arch=native a.cu").targets, 0);
}

TEST(Job, FindsItsSourceAndOutput) {
  EXPECT_EQ(job("ccache nvcc -MT a.cu -c src/b.cu -o c.cu").source, "src/b.cu");
  EXPECT_EQ(job("nvcc -x cu -c b.cpp -o b.o").source, "b.cpp");
  EXPECT_EQ(job("nvcc -c b.cu --output-file=b.o").output, "b.o");
}

TEST(Job, LeavesAloneWhatIsNoCudaOrCannotBeRepeated) {
  for (const char* line : {"nvcc --version", "g++ -c a.cpp", "nvcc a.o -o app", "nvcc -E a.cu",
                           "nvcc -x cu -c - -o a.o", "nvcc -ptx a.cu -o /dev/stdout",
                           "nvcc --dryrun a.cu", "nvcc -run a.cu", "nvcc -o"}) {
    EXPECT_EQ(job(line).source, "") << line;
  }
}

TEST(Job, KnowsWhetherItLinks) {
  for (const char* line : {"nvcc a.cu -o app", "nvcc -shared a.cu", "nvcc -dlink a.cu",
                           "nvcc -fatbin -dlink a.cu", "nvcc -Xcompiler -c a.cu"}) {
    EXPECT_TRUE(job(line).links) << line;
  }
  for (const char* line : {"nvcc a.cu -c", "nvcc --device-c a.cu", "nvcc -fatbin a.cu"}) {
    EXPECT_FALSE(job(line).links) << line;
  }
}

TEST(Job, ReadsAndRemovesEverySpellingOfThreads) {
  for (const std::string flag : {"-t4", "-t 4", "-t=4", "--threads 4", "--threads=4"}) {
    const Command command = split("nvcc " + flag + " -time x -Xlinker -t a.cu", " ");
    EXPECT_EQ(read_job(command).threads, 4) << flag;
    EXPECT_EQ(without_threads(command), split("nvcc -time x -Xlinker -t a.cu", " ")) << flag;
  }
}

TEST(Job, AnEmptyArgumentIsKept) {
  const Command command = {"nvcc", "", "a.cu"};
  EXPECT_EQ(read_job(command).source, "a.cu");
  EXPECT_EQ(without_threads(command), command);
}

TEST(Errors, AKillIsToldFromAMistakeInTheSource) {
  EXPECT_TRUE(tells_of_a_kill("a.cu(1): warning: unused\nKilled\n"));
  EXPECT_TRUE(tells_of_a_kill("nvcc error   : 'cicc' died due to signal 9 (Kill signal)\n"));
  EXPECT_TRUE(tells_of_a_kill("gcc: fatal error: Killed signal terminated program cc1plus\n"));
  EXPECT_FALSE(tells_of_a_kill("a.cu(3): error: identifier \"Killed\" is undefined\n  Killed\n"));
}

}  // namespace
}  // namespace cuda_arch
