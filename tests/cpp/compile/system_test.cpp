#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "../../../probe/compile/compile.hpp"

namespace cuda_arch {
namespace {

class Files : public testing::Test {
protected:
  void SetUp() override { ASSERT_NE(mkdtemp(root.data()), nullptr); }
  void TearDown() override { std::filesystem::remove_all(root); }
  void write(const std::string& path, const std::string& text) const {
    std::filesystem::create_directories(std::filesystem::path(root + path).parent_path());
    std::ofstream(root + path) << text;
  }
  std::string root = testing::TempDir() + "compile-XXXXXX";
};

TEST(Size, IsReadAsPeopleWriteIt) {
  for (const char* text : {"8G", "8g", "8GB", " 8 GiB ", "8Gi", "8192M", "0.0078125T"}) {
    EXPECT_EQ(parse_size(text), 8 * gibibyte) << text;
  }
  for (const char* text : {"", "8", "G", "-8G", "8X", "8,5G", "1.2.3G", "8GG", "50%"}) {
    EXPECT_EQ(parse_size(text), 0) << text;
  }
}

TEST_F(Files, AParentsLimitHoldsInVersion2) {
  write("/proc/meminfo", "MemFree: 1 kB\nMemAvailable:   1000 kB\n");
  write("/proc/self/cgroup", "0::/job/step\n");
  write("/sys/fs/cgroup/job/step/memory.max", "max\n");
  write("/sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
  EXPECT_EQ(FreeMemory(root).bytes(), 1024000);
  EXPECT_EQ(usable_cores(root), usable_cores(root + "/nothing"));
  write("/sys/fs/cgroup/job/memory.max", "9000\n");
  write("/sys/fs/cgroup/job/memory.current", "8000\n");
  write("/sys/fs/cgroup/job/memory.stat", "anon 1\ninactive_file 300\nactive_file 20\n");
  write("/sys/fs/cgroup/job/cpu.max", "50000 100000\n");
  EXPECT_EQ(FreeMemory(root).bytes(), 1320);
  EXPECT_EQ(usable_cores(root), 1);
}

TEST_F(Files, AContainerSeesOnlyTheTopOfVersion1) {
  write("/proc/meminfo", "MemAvailable: 1000 kB\n");
  write("/proc/self/cgroup", "4:memory:/docker/a\n3:cpu,cpuacct:/docker/a\n2:cpuset:/\n");
  write("/sys/fs/cgroup/memory/memory.limit_in_bytes", "9000\n");
  write("/sys/fs/cgroup/memory/memory.usage_in_bytes", "8000\n");
  write("/sys/fs/cgroup/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 300\n");
  write("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "100000\n");
  write("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(FreeMemory(root).bytes(), 1300);
  EXPECT_EQ(usable_cores(root), 1);
}

TEST_F(Files, MemoryThatIsNotShownIsNotGuessed) { EXPECT_LT(FreeMemory(root).bytes(), 0); }

TEST_F(Files, OptionsFilesCount) {
  write("/flags", "-gencode \"arch=compute_80,code=sm_80\"\r\n-arch=sm_90 --threads 2\r\n");
  const Job job = read_job(with_options_files({"nvcc", "--options-file", root + "/flags", "a.cu"}));
  EXPECT_EQ(job.targets, 2);
  EXPECT_EQ(job.threads, 2);
}

TEST_F(Files, HistoryOutlivesItsWriter) {
  History(root + "/history").remember("a.cu", 5);
  EXPECT_EQ(History(root + "/history").step_of("a.cu"), 5);
  EXPECT_EQ(History(root + "/history").step_of("b.cu"), 0);
}

TEST_F(Files, TheSeatOfAKilledLauncherIsFree) {
  int ready[2];
  ASSERT_EQ(pipe(ready), 0);
  const int other = fork_dependent();
  if (other == 0) {
    const Ledger ledger(root + "/seats");
    ledger.publish({}, 0);
    close(ready[1]);
    pause();
  }
  close(ready[1]);
  ASSERT_EQ(read(ready[0], ready + 1, 1), 0);
  const Ledger ledger(root + "/seats");
  Seat own;
  own.ticket = 1;
  std::size_t index = 0;
  EXPECT_EQ(ledger.seats(own, index).size(), 2);
  EXPECT_EQ(index, 1);
  kill(other, SIGKILL);
  waitpid(other, nullptr, 0);
  EXPECT_EQ(ledger.seats(own, index).size(), 1);
}

TEST_F(Files, ALedgerThatCannotBeWrittenSaysSo) {
  EXPECT_FALSE(Ledger(root + "/no/such/folder").publish({}, 1));
}

std::string drain(int pipe) {
  fcntl(pipe, F_SETFL, O_NONBLOCK);
  char tokens[16] = {};
  return read(pipe, tokens, sizeof tokens - 1) > 0 ? tokens : "";
}

TEST(Jobserver, LendsWhatIsSpareAndGetsItBack) {
  int ends[2];
  ASSERT_EQ(pipe(ends), 0);
  ASSERT_EQ(write(ends[1], "ab", 2), 2);
  {
    Jobserver jobs("s -j8 --jobserver-auth=" + std::to_string(ends[0]) + "," +
                   std::to_string(ends[1]));
    EXPECT_EQ(jobs.borrow(7), 3);
    EXPECT_EQ(fcntl(ends[0], F_GETFL) & O_NONBLOCK, 0);
    jobs.keep(2);
    EXPECT_EQ(drain(ends[0]), "b");
  }
  EXPECT_EQ(drain(ends[0]), "a");
}

TEST_F(Files, AJobserverMayBeANamedPipe) {
  ASSERT_EQ(mkfifo((root + "/fifo").c_str(), 0600), 0);
  EXPECT_EQ(Jobserver("-j8 --jobserver-auth=fifo:" + root + "/fifo").borrow(7), 1);
}

TEST_F(Files, AFileInThePlaceOfAClosedJobserverIsNotRead) {
  write("/file", "text");
  const std::string file = std::to_string(open((root + "/file").c_str(), O_RDWR));
  EXPECT_EQ(Jobserver("-j3 --jobserver-auth=" + file + "," + file).borrow(7), 3);
  EXPECT_EQ(Jobserver("").borrow(7), 7);
}

}  // namespace
}  // namespace cuda_arch
