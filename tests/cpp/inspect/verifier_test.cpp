// The verifier, on small builds that are written to a folder.

#include "../../../probe/verify/verifier.hpp"
#include "make.hpp"

namespace {

using namespace make;

class Verify : public testing::Test {
protected:
  void list(const string& name, const string& bytes, const string& owner,
            const string& gpus = "80 90", const string& role = "built") {
    job_ += "cuda-arch-fact file &path=" + folder.write(name, bytes) + "&owner=" + owner +
            "&gpus=" + gpus + "&role=" + role + "\r\n";
  }

  /// Each entry of `topic`, as "<count> <owner> <source> [<gpu> <cause>]|".
  string found(const string& topic) {
    const cuda_arch::Job job(job_);
    const cuda_arch::Verifier verifier(job);
    string text;
    for (const cuda_arch::Entry& entry : verifier.ledger.entries) {
      if (entry.topic == topic) {
        text += std::to_string(entry.count) + " " + entry.owner + " " + entry.source;
        text += (entry.gpu.empty() ? "" : " " + entry.gpu + " " + entry.cause) + "|";
      }
    }
    return text;
  }

  Folder folder;
  const string good = container(real(80, "good") + real(90, "good"));
  const string stale = container(real(80, "stale"));

private:
  string job_ = gpu_lines;
};

TEST_F(Verify, AGapIsToldOnceWhereItFirstAppears) {
  list("good.o", object(good), "app");
  list("stale.o", object(stale), "core");
  list("core.a", ar({{"stale.o", object(stale)}}), "core");
  list("app", library(good + stale), "app");
  EXPECT_EQ(found("gap"), "1 core stale.o 90 no-image|");
  EXPECT_EQ(found("group"), "1 app good.o|1 core stale.o|");
}

TEST_F(Verify, OnlyTheNarrowedTargetIsExcused) {
  list("narrow.o", object(stale), "narrow", "80");
  list("app", library(good + stale), "app");
  EXPECT_EQ(found("gap"), "");
  list("same.o", object(stale), "other");
  EXPECT_EQ(found("gap"), "1 other same.o 90 no-image|");
}

TEST_F(Verify, LikeSourcesAreCountedTogether) {
  for (int index = 0; index < 200; ++index) {
    const string name = "k" + std::to_string(index);
    list(name + ".o", object(container(real(80, name))), "app");
  }
  EXPECT_EQ(found("gap"), "200 app k0.o 90 no-image|");
}

TEST_F(Verify, AnOwnKernelIsJudgedBesideTheToolkits) {
  const string theirs = container(real(80, "gemm"));
  const string imported = container(real(80, "imported"));
  list("app", library(theirs + stale + imported), "app");
  list("cublas.a", ar({{"gemm.o", object(theirs)}}), "", "", "toolkit");
  list("old.a", ar({{"old.o", object(imported)}, {"unused.o", object(container(real(75)))}}), "old",
       "90", "origin");
  EXPECT_EQ(found("gap"), "1 app  90 no-image|1 old old.o 90 no-image|");
}

TEST_F(Verify, FollowsSharedLibrariesButNotNvidias) {
  folder.write("lib/libmiddle.so", library("", {{needed, "libold.so"}}));
  folder.write("lib/libold.so", library(stale));
  folder.write("lib/libcublas.so.12", library(container(real(75))));
  list("app",
       library("", {{needed, "libmiddle.so"}, {needed, "libcublas.so.12"}, {rpath, "$ORIGIN/lib"}}),
       "app");
  EXPECT_EQ(found("gap"), "1 app  90 no-image|");
}

TEST_F(Verify, ARunpathIsNotPassedOn) {
  folder.write("lib/libmiddle.so", library(good, {{needed, "libold.so"}}));
  folder.write("lib/libold.so", library(stale));
  list("app", library("", {{needed, "libmiddle.so"}, {runpath, "$ORIGIN/lib"}}), "app");
  EXPECT_EQ(found("group"), "1 app |");
}

TEST_F(Verify, SpecificCodeIsByDesignOnlyInSomebodyElsesLibrary) {
  list("theirs.so", library(good + container(real(90, "theirs", specific))), "x", "80", "foreign");
  list("ours.o", object(container(real(90, "ours", specific))), "app", "80");
  EXPECT_EQ(found("gap"), "1 app ours.o 80 no-image|");
}

TEST_F(Verify, TellsEachCause) {
  list("a.o", object(container(virtual_(80, "k", 88))), "app");
  list("b.o", object(container(concatenated({80, 90}, {{"k"}}))), "app");
  list("c.o", object(container(entry(ptx_kind, 75, ptx("75", {{"k", ""}})) + real(80))), "app");
  list("d.so", library(good, {{needed, "libcudart.so.13"}}), "app");
  EXPECT_EQ(found("gap"),
            "1 app a.o 90 ptx-too-new|1 app b.o 90 packing|1 app c.o 90 empty-kernel|"
            "1 app  90 runtime-too-new|");
}

TEST_F(Verify, OneDamagedFileDoesNotStopTheRest) {
  list("cut.o", object(good).substr(0, 300), "cut");
  list("notes.txt", "no code", "notes");
  list("host.o", object(container(entry(cubin_kind, 75, cubin(75, {}), zstd))), "host");
  list("stale.o", object(stale), "app");
  EXPECT_EQ(found("unreadable"), "1 cut |");
  EXPECT_EQ(found("gap"), "1 app stale.o 90 no-image|");
}

// A library is loaded once, so the one that is no library needs a process of its own.
TEST_F(Verify, SaysThatEmptyKernelsCannotBeFoundWithoutZstd) {
  string packed = real(80);
  put(packed, 16, 4, 64);
  put(packed, 40, 8, zstd);
  put(packed, 56, 8, 60000);
  list("a.o", object(container(entry(ptx_kind, 75, ptx("75", {{"k", ""}})) + packed)), "app");
  folder.write("libzstd.so.1", "");
  const char* const before = std::getenv("LD_LIBRARY_PATH");
  const string kept = before != nullptr ? before : "";
  setenv("LD_LIBRARY_PATH", (folder.path + ":" + kept).c_str(), 1);
  testing::GTEST_FLAG(death_test_style) = "threadsafe";
  const auto tell = [&] {
    std::fputs(found("lacking").c_str(), stderr);
    std::filesystem::remove_all(folder.path);
    std::_Exit(0);
  };
  EXPECT_EXIT(tell(), testing::ExitedWithCode(0), "^1  [|]$");
  setenv("LD_LIBRARY_PATH", kept.c_str(), 1);
  EXPECT_EQ(found("lacking"), "");
}

TEST(Job, DecodesValues) {
  const cuda_arch::JobLine line("cuda-arch-fact file &path=a%26b%3B%25 c&gpus=");
  EXPECT_EQ(line["path"], "a&b;% c");
  EXPECT_EQ(line["gpus"], "");
  EXPECT_EQ(line["absent"], "");
}

}  // namespace
