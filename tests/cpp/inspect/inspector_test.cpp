// The inspector, on files, folders and packages that are written to a folder.

#include <archive.h>
#include <archive_entry.h>

#include "../../../probe/inspect/answer.hpp"
#include "../../../probe/inspect/inspection.hpp"
#include "../../../probe/inspect/json.hpp"
#include "make.hpp"

#define LIBARCHIVE(name) LOADED(cuda_arch::Libarchive::files, archive_##name)

namespace {

using namespace make;
using cuda_arch::Libarchive;

// Each declaration has the type, and is looked up by the name, of libarchive's own function.
TEST(Libarchive, IsDeclaredAsItsHeadersHaveIt) {
  const Libarchive& ours = Libarchive::get();
  EXPECT_EQ(ours.read_new.call, LIBARCHIVE(read_new));
  EXPECT_EQ(ours.read_free.call, LIBARCHIVE(read_free));
  EXPECT_EQ(ours.zip.call, LIBARCHIVE(read_support_format_zip_seekable));
  EXPECT_EQ(ours.tar.call, LIBARCHIVE(read_support_format_tar));
  EXPECT_EQ(ours.gzip.call, LIBARCHIVE(read_support_filter_gzip));
  EXPECT_EQ(ours.bzip2.call, LIBARCHIVE(read_support_filter_bzip2));
  EXPECT_EQ(ours.xz.call, LIBARCHIVE(read_support_filter_xz));
  EXPECT_EQ(ours.zstd.call, LIBARCHIVE(read_support_filter_zstd));
  EXPECT_EQ(ours.set_read.call, LIBARCHIVE(read_set_read_callback));
  EXPECT_EQ(ours.set_skip.call, LIBARCHIVE(read_set_skip_callback));
  EXPECT_EQ(ours.set_seek.call, LIBARCHIVE(read_set_seek_callback));
  EXPECT_EQ(ours.set_data.call, LIBARCHIVE(read_set_callback_data));
  EXPECT_EQ(ours.open.call, LIBARCHIVE(read_open1));
  EXPECT_EQ(ours.next_header.call, LIBARCHIVE(read_next_header));
  EXPECT_EQ(ours.read_data.call, LIBARCHIVE(read_data));
  EXPECT_EQ(ours.error_string.call, LIBARCHIVE(error_string));
  EXPECT_EQ(ours.pathname.call, LIBARCHIVE(entry_pathname));
  EXPECT_EQ(ours.size.call, LIBARCHIVE(entry_size));
  static_assert(Libarchive::ok == ARCHIVE_OK && Libarchive::end == ARCHIVE_EOF);
  static_assert(Libarchive::warning == ARCHIVE_WARN && Libarchive::fatal == ARCHIVE_FATAL);
}

/// `filter` is one of libarchive's, or "zip", or "stored" for a zip that is not compressed.
string packed(const string& filter, const Named& members) {
  string bytes(std::size_t{4} << 20U, '\0');
  std::size_t used = 0;
  const bool is_zip = filter == "zip" || filter == "stored";
  archive* const writer = LIBARCHIVE(write_new)();
  LIBARCHIVE(write_set_format_by_name)(writer, is_zip ? "zip" : "paxr");
  if (filter == "stored") {
    LIBARCHIVE(write_zip_set_compression_store)(writer);
  } else if (!is_zip && filter != "none") {
    LIBARCHIVE(write_add_filter_by_name)(writer, filter.c_str());
  }
  LIBARCHIVE(write_open_memory)(writer, bytes.data(), bytes.size(), &used);
  for (const auto& [name, contents] : members) {
    archive_entry* const member = LIBARCHIVE(entry_new)();
    LIBARCHIVE(entry_set_pathname)(member, name.c_str());
    LIBARCHIVE(entry_set_mode)(member, AE_IFREG | 0644);
    LIBARCHIVE(entry_set_size)(member, static_cast<std::int64_t>(contents.size()));
    LIBARCHIVE(write_header)(writer, member);
    LIBARCHIVE(write_data)(writer, contents.data(), contents.size());
    LIBARCHIVE(entry_free)(member);
  }
  LIBARCHIVE(write_free)(writer);
  return bytes.substr(0, used);
}

string wheel(const string& name, Named members) {
  members.emplace_back(name + "-0.dist-info/METADATA", "Name: " + name + "\r\nVersion: 1.2\r\n");
  return packed("zip", members);
}

class Inspect : public testing::Test {
protected:
  /// Each subject as "<name or kind> <version>: <verdict on the H100> <gaps>|", then the problems.
  string inspect(const std::vector<string>& paths, const string& lines = "") {
    string job = lines + gpu_lines + "cuda-arch-fact wants &word=gaps follow sizes\n";
    for (const string& path : paths) {
      job += "cuda-arch-fact path &word=" + path + "\n";
    }
    request_.emplace(cuda_arch::Job(job));
    inspection.emplace(*request_);
    subjects = cuda_arch::Subjects(inspection->reports.files, *request_).all;
    string text;
    for (const cuda_arch::Subject& subject : subjects) {
      text += subject.name.empty() ? subject.kind : subject.name + " " + subject.version;
      text += ": " + (subject.containers > 0 ? subject.verdict(1) : "no code");
      for (const cuda_arch::Gap& gap : subject.coverages[1].gaps) {
        text += " " + std::to_string(gap.count) + " " + gap.cause;
      }
      text += "|";
    }
    for (const cuda_arch::FileReport& file : inspection->reports.files) {
      text +=
          file.problem ? cuda_arch::file_name(file.place.shown) + " " + file.problem->reason : "";
    }
    return text;
  }

  string inspect_bytes(const string& name, const string& bytes, const string& lines = "") {
    return inspect({folder.write(name, bytes)}, lines);
  }

  string json() const { return report_json(inspection->reports.files, subjects, *request_); }

  Folder folder;
  std::optional<cuda_arch::Inspection> inspection;
  std::vector<cuda_arch::Subject> subjects;
  const string good = container(real(80, "good") + real(90, "good"));
  const string stale = container(real(80, "_ZN2ns5staleEPf"));

private:
  std::optional<cuda_arch::Request> request_;
};

TEST_F(Inspect, APartialFileIsNotServed) {
  EXPECT_EQ(inspect_bytes("a.so", library(good + good + stale)), "file: partial 1 no-image|");
  EXPECT_STREQ(subjects[0].coverages[1].served_by(), "partial");
  EXPECT_STREQ(subjects[0].coverages[0].served_by(), "sass");
  EXPECT_NE(json().find(R"x("kernels":["ns::stale(float*)"])x"), string::npos);
}

TEST_F(Inspect, ManyContainersExcuseNothing) {
  string containers = good;
  for (int index = 0; index < 60; ++index) {
    containers += container(real(70 + index % 5, "k"));
  }
  EXPECT_EQ(inspect_bytes("libcublas.so.12", library(containers)).substr(0, 11), "file: fails");
}

TEST_F(Inspect, GapsAreByDesignOnEvidence) {
  const string specific_code = container(real(100, "k", specific));
  const string gemm = container(real(80, "ampere_sgemm_128x64_nn"));
  EXPECT_EQ(inspect_bytes("a.so", library(good + specific_code + gemm)), "file: runs|");
  EXPECT_EQ(subjects[0].coverages[1].by_design, 2);
  EXPECT_EQ(inspect_bytes("a.so", library(good + good + gemm + stale)),
            "file: partial 1 no-image|");
  EXPECT_EQ(inspect_bytes("a.so", library(specific_code)), "file: fails 1 specific|");
  EXPECT_EQ(inspect_bytes("a.so", library(specific_code + stale)),
            "file: fails 1 no-image 1 no-image|");
  EXPECT_EQ(inspect_bytes("a.so", library(gemm)), "file: fails 1 no-image|");
}

TEST_F(Inspect, NvidiasLibraryIsExcusedOnlyWhereItSupportsTheGpu) {
  const auto theirs = [](const string& code) {
    return library(code, {{soname, "libcusparseLt-f80c68d1.so.0"}});
  };
  EXPECT_EQ(inspect_bytes("a.so", theirs(good + stale + stale)), "file: runs|");
  EXPECT_EQ(inspect_bytes("a.so", theirs(container(virtual_(75)) + stale + stale)),
            "file: fails 2 no-image|");
  EXPECT_EQ(inspect_bytes("a.so", theirs(good + container(virtual_(80, "k", 88)))),
            "file: partial 1 ptx-too-new|");
}

TEST_F(Inspect, TheDriverFailsAPackageHoweverLittleItStops) {
  const string code = good + good + good + container(virtual_(80, "k", 88));
  EXPECT_EQ(inspect_bytes("a.whl", wheel("a", {{"a.so", library(code)}})),
            "a 1.2: fails 1 ptx-too-new|");
}

TEST_F(Inspect, ALinkedRuntimeIsAsNewAsTheNewestCode) {
  const string link_stub = container(entry(cubin_kind, 75, cubin(75, {}, 130)));
  EXPECT_EQ(inspect_bytes("a.so", library(link_stub + good)), "file: fails 1 runtime-too-new|");
}

TEST_F(Inspect, APackageNeedsOnlyOneOfItsBuildsForDifferentToolkits) {
  const auto built = [](int toolkit, int capability = 90) {
    return library(container(entry(cubin_kind, capability, cubin(capability, {{"k"}}, toolkit))));
  };
  const auto verdict = [&](const Named& files) {
    return inspect_bytes("a.whl", wheel("a", files));
  };
  const Named both = {{"k_cuda124.so", built(124)}, {"k_cuda130.so", built(130)}};
  EXPECT_EQ(verdict(both), "a 1.2: runs 1 other-build|");
  EXPECT_EQ(verdict({{"v12.1/k.so", built(121, 80)}, {"v12.4/k.so", built(124)}}),
            "a 1.2: runs 1 other-build|");
  EXPECT_EQ(verdict({{"k_cuda124.so", built(124, 80)}, both[1]}),
            "a 1.2: fails 1 no-image 1 runtime-too-new|");
  EXPECT_EQ(verdict({{"j_cuda124.so", built(124)}, both[1]}), "a 1.2: fails 1 runtime-too-new|");
  EXPECT_EQ(verdict({{"fa2.so", built(124)}, {"fa3.so", built(130)}}),
            "a 1.2: fails 1 runtime-too-new|");
  EXPECT_EQ(verdict({{"sm120.so", built(124, 120)}, {"sm121.so", built(124)}}),
            "a 1.2: partial 1 no-image|");
  EXPECT_EQ(inspect_bytes("own.zip", packed("zip", both)), "rest: fails 1 runtime-too-new|");
}

TEST_F(Inspect, OnlyNvidiasOwnCutlassKernelsAreByDesign) {
  const auto verdict = [&](const string& kernel) {
    return inspect_bytes("a.so", library(good + good + container(real(80, kernel))));
  };
  EXPECT_EQ(verdict("_ZN7cutlass7Kernel2I21cutlass_80_simt_sgemmEEv"), "file: runs|");
  EXPECT_EQ(verdict("_ZN8internal5gemvx6kernelIllEEv"), "file: runs|");
  EXPECT_EQ(verdict("_ZN7cutlass6KernelIN3own15cutlass_2x_gemmEEEv"), "file: partial 1 no-image|");
}

TEST_F(Inspect, AllowExcusesASourceOnlyForAllItsKernels) {
  const string two = container(entry(cubin_kind, 80, cubin(80, {{"_Z4fastv"}, {"_Z5fast2v"}})));
  const string allow = "cuda-arch-fact allow &word=";
  EXPECT_EQ(inspect_bytes("a.so", library(good + two), allow + "fast*\n"), "file: runs|");
  EXPECT_EQ(subjects[0].coverages[1].allowed, 1);
  EXPECT_NE(inspect_bytes("a.so", library(good + two), allow + "fast\n"), "file: runs|");
  EXPECT_EQ(subjects[0].coverages[1].gaps.at(0).kernels, std::vector<string>{"_Z5fast2v"});
  EXPECT_EQ(inspect_bytes("a.so", library(good + stale), allow + "ns\n"), "file: runs|");
  const string only_cub = library(good + good + container(real(80, "_ZN3cub11EmptyKernelIvEEvv")));
  EXPECT_EQ(inspect_bytes("a.so", only_cub, allow + "ns\n"), "file: partial 1 no-image|");
  EXPECT_EQ(inspect_bytes("a.so", only_cub, allow + "*\n"), "file: runs|");
}

TEST_F(Inspect, WhatIsUnknownDoesNotRun) {
  EXPECT_EQ(inspect_bytes("a.o", object(good + container(entry(tile_kind, 90, "tile")))),
            "file: unknown 1 unknown|");
}

TEST_F(Inspect, ReadsEachKindOfPackage) {
  const Named code = {{"./lib/a.so", library(good)}};
  const std::pair<string, string> index = {
      "info/index.json", R"({"depends": [{"name": "x"}], "name": "c", "version": "3"})"};
  EXPECT_EQ(inspect_bytes("a.whl", wheel("a", code)), "a 1.2: runs|");
  EXPECT_EQ(inspect_bytes("c.tar.bz2", packed("bzip2", {code[0], index})), "c 3: runs|");
  EXPECT_EQ(inspect_bytes("c.conda", packed("zip", {{"pkg-c.tar.zst", packed("zstd", code)},
                                                    {"info-c.tar.zst", packed("zstd", {index})}})),
            "c 3: runs|");
  const string control = packed("gzip", {{"./control", "Package: d\nVersion: 4-1\n"}});
  EXPECT_EQ(inspect_bytes("d.deb", ar({{"debian-binary", "2.0\n"},
                                       {"control.tar.gz", control},
                                       {"data.tar.xz", packed("xz", code)}})),
            "d 4-1: runs|");
  EXPECT_EQ(inspect_bytes("download", packed("none", {{"a.whl", wheel("a", code)},
                                                      {"loose.so", library(stale)}})),
            "a 1.2: runs|rest: fails 1 no-image|");
  EXPECT_EQ(inspect_bytes("e.whl", wheel("e", {{"e.so", library("")}})), "e 1.2: no code|");
}

TEST_F(Inspect, SortsAnEnvironmentByPackage) {
  const string site = "env/lib/site-packages/";
  folder.write(site + "a-1.dist-info/METADATA", "Name: a\nVersion: 1\n");
  folder.write(site + "a-1.dist-info/RECORD", "\"a/x,y.so\",,\r\na/t.zip,,\n../../bin/tool,,\n");
  folder.write(site + "a/x,y.so", library(good));
  folder.write(site + "a/t.zip", "PK\3\4 a test of a's own");
  folder.write("env/bin/tool", library(good));
  folder.write("env/conda-meta/b.json", R"({"files": ["lib/b.so"], "name": "b", "version": "2"})");
  folder.write("env/lib/b.so", library(stale));
  std::filesystem::create_directory_symlink("lib", folder.path + "/env/lib64");
  std::filesystem::create_directory_symlink("..", folder.path + "/env/lib/loop");
  std::filesystem::create_symlink("b.so", folder.path + "/env/lib/a-link.so");
  EXPECT_EQ(inspect({folder.path + "/env"}), "a 1: runs|b 2: fails 1 no-image|");
  EXPECT_EQ(subjects[0].containers, 2);
}

TEST_F(Inspect, OneUnreadableFileDoesNotStopTheRest) {
  folder.write("cut.so", library(good).substr(0, 200));
  folder.write("good.so", library(good));
  folder.write("README", "text");
  EXPECT_EQ(inspect({folder.path}),
            "rest: unknown|cut.so is cut off or damaged: the section table runs past the end");
}

TEST_F(Inspect, AFailedDownloadInAFolderIsReported) {
  folder.write("empty.conda", "");
  EXPECT_EQ(inspect({folder.path}), "rest: no code|empty.conda is empty");
  folder.write("dist/page.whl", "<html>404</html>");
  EXPECT_EQ(inspect({folder.path + "/dist"}),
            "rest: no code|page.whl is not a package, in spite of its name");
}

TEST_F(Inspect, ReadsTheLayersOfASavedImage) {
  const Named blobs = {{"blobs/sha256/0a", packed("gzip", {{"lib/a.so", library(stale)}})},
                       {"blobs/sha256/0b", "{}"}};
  EXPECT_EQ(inspect_bytes("image.tar", packed("none", blobs)), "rest: fails 1 no-image|");
}

TEST_F(Inspect, ALinkToAParentBringsInNothing) {
  folder.write("beside/a.so", library(stale));
  folder.write("build/b.so", library(good));
  std::filesystem::create_directory_symlink("..", folder.path + "/build/source");
  EXPECT_EQ(inspect({folder.path + "/build"}), "rest: runs|");
  std::filesystem::create_directory_symlink("../beside", folder.path + "/build/lib");
  EXPECT_EQ(inspect({folder.path + "/build"}), "rest: fails 1 no-image|");
}

TEST_F(Inspect, PathsThatOverlapAreNotEmpty) {
  const string file = folder.write("lib/a.whl", wheel("a", {{"a.so", library(good)}}));
  EXPECT_EQ(inspect({folder.path, folder.path + "/lib/", file}), "a 1.2: runs|");
}

TEST_F(Inspect, SaysWhyAPathLeadsNowhere) {
  std::filesystem::create_symlink("loop", folder.path + "/loop");
  std::filesystem::create_symlink("gone", folder.path + "/link");
  EXPECT_EQ(inspect({folder.path + "/gone"}), "file: no code|gone does not exist");
  EXPECT_EQ(inspect({folder.path + "/link"}),
            "file: no code|link is a link to a file that does not exist");
  EXPECT_EQ(inspect({folder.path + "/loop"}),
            string("file: no code|loop cannot be reached: ") + std::strerror(ELOOP));
}

TEST_F(Inspect, AWindowsLibraryIsJudgedByTheSourcesThatWereJoined) {
  constexpr std::uint64_t base = 0x180000000;
  string descriptor(24, '\0');
  put(descriptor, 0, 8, cuda_arch::joined_descriptor);
  put(descriptor, 8, 8, base + 0x3000 + stale.size());
  const Named sections = {{"__nv_rel", container(real(80) + virtual_(80))},
                          {".nvFatBi", descriptor},
                          {".nv_fatb", stale + container(real(80))}};
  string file = string("MZ").append(62, '\0') + "PE" + string(22 + 32 + 3 * 40, '\0');
  put(file, 60, 4, 64);
  put(file, 70, 2, sections.size());
  put(file, 84, 2, 32);
  put(file, 112, 8, base);
  for (std::size_t index = 0; index < sections.size(); ++index) {
    const std::size_t at = 120 + 40 * index;
    file.replace(at, 8, sections[index].first);
    put(file, at + 12, 4, 0x1000 * (index + 1));
    put(file, at + 16, 4, sections[index].second.size());
    put(file, at + 20, 4, file.size());
    file += sections[index].second;
  }
  EXPECT_EQ(inspect_bytes("a.dll", file), "file: fails 1 no-image|");
  EXPECT_EQ(subjects[0].containers, 2);
}

TEST_F(Inspect, AWheelThatIsCutOffOrChangedIsRefused) {
  string bytes = packed("stored", {{"a.so", library(good)}});
  EXPECT_NE(inspect_bytes("a.whl", bytes.substr(0, 300)).find("a.whl is cut off"), string::npos);
  bytes[bytes.find("good")] ^= 1;
  EXPECT_NE(inspect_bytes("a.whl", bytes).find("a.so is cut off or damaged"), string::npos);
}

TEST_F(Inspect, FollowsAProgramsLibraries) {
  folder.write("lib/libk.so", library(stale, {{needed, "libcudart.so.99"}}));
  EXPECT_EQ(inspect_bytes("app", library("", {{needed, "libk.so"}, {rpath, "$ORIGIN/lib"}})),
            "file: no code|library: fails 1 no-image|");
  EXPECT_EQ(inspection->reports.files[0].missing, std::vector<string>{"libcudart.so.99"});
}

TEST_F(Inspect, AnRpathComesBeforeTheEnvironmentAndARunpathAfter) {
  folder.write("own/libk.so", library(good));
  folder.write("other/libk.so", library(stale));
  const string search = "cuda-arch-fact search &route=environment&path=" + folder.path + "/other\n";
  EXPECT_EQ(inspect_bytes("a", library("", {{needed, "libk.so"}, {rpath, "$ORIGIN/own"}}), search),
            "file: no code|library: runs|");
  EXPECT_EQ(
      inspect_bytes("a", library("", {{needed, "libk.so"}, {runpath, "$ORIGIN/own"}}), search),
      "file: no code|library: fails 1 no-image|");
}

TEST_F(Inspect, SizesShowDuplicatesAndImagesThatNoGpuChooses) {
  const string both = container(real(80) + virtual_(75) + virtual_(80));
  inspect_bytes("a.so", library(both + both + good),
                "cuda-arch-fact gpu &id=any-80&loads=80-real 80-virtual 75-virtual\n"
                "cuda-arch-fact gpu &id=any-90&loads=90-real 80-virtual 75-virtual\n");
  const cuda_arch::Sizes& sizes = subjects[0].sizes;
  EXPECT_EQ(sizes.bytes, 2 * both.size() + good.size());
  EXPECT_EQ(sizes.duplicate_bytes(), both.size());
  EXPECT_EQ(sizes.images.at("75-virtual").unchosen_bytes, 2 * virtual_(75).size());
  EXPECT_EQ(sizes.images.at("80-virtual").unchosen_bytes, 0U);
}

string refusal_with(const cuda_arch::ArchiveLimits& limits, const string& bytes) {
  const cuda_arch::Request request{cuda_arch::Job("")};
  cuda_arch::Reports reports(false);
  cuda_arch::MemorySource source;
  source.bytes = bytes;
  cuda_arch::ArchiveReader(request, reports, {}, limits).read(cuda_arch::Region(source));
  return reports.files.back().problem.value_or(cuda_arch::Unreadable{"none"}).reason;
}

TEST(Limits, EachEndsTheArchive) {
  string nested = packed("zip", {{"a", "1"}, {"b", "2"}});
  for (int depth = 1; depth < 6; ++depth) {
    nested = packed("zip", {{"inner.zip", nested}});
  }
  EXPECT_EQ(refusal_with({}, nested), "none");
  EXPECT_EQ(refusal_with({}, packed("gzip", {{"inner.zip", nested}})),
            "has archives nested more than 6 deep, which is the limit");
  EXPECT_EQ(refusal_with({6, 5, 99, 1 << 30, {}}, nested),
            "has more than 5 archives in it, which is the limit");
  EXPECT_EQ(refusal_with({6, 99, 6, 1 << 30, {}}, nested),
            "has more than 6 members, which is the limit");
  EXPECT_NE(refusal_with({6, 99, 99, 100, {}}, nested).find("GB in it"), string::npos);
}

// What one pass with little room finds in `file`, and how often it had to start again.
std::pair<string, int> streamed(const string& file) {
  const cuda_arch::Request request{cuda_arch::Job(gpu_lines)};
  cuda_arch::MemorySource source;
  source.bytes = packed("zip", {{"first", "1"}, {"a.so", file}});
  cuda_arch::Archive archive{cuda_arch::Region(source)};
  EXPECT_TRUE(archive.next() && archive.next());
  cuda_arch::Stream stream(archive, {1 << 16, 1 << 17, 1 << 20});
  cuda_arch::OnePass found(stream, request);
  string text = found.binary.soname;
  for (cuda_arch::Container& each : found.binary.containers) {
    name_kernels(each);
    text += "|" + each.image_names() + " " + each.kernels;
  }
  return {text, stream.rewinds()};
}

TEST(OnePass, FindsWhatTheSectionTableNamesWithoutGoingBack) {
  const string decoys = container(real(75, "decoy")) + "\x50\xED\x55\xBA" + string(3 << 20, 'x');
  const string large = container(real(80, "large") + entry(lto_kind, 75, string(500000, 'y')));
  const string code = large + string(40, '\0') + container(real(86, "small", zstd));
  EXPECT_EQ(streamed(library(code, {{soname, "liba.so"}}, decoys)),
            std::make_pair(string("liba.so|80-real 75-lto large|86-real small"), 0));
}

TEST(OnePass, GoesBackForWhatItDidNotKeep) {
  const string file = library(string(8, '\0') + container(real(86)), {}, string(3 << 20, 'x'));
  EXPECT_EQ(streamed(file), std::make_pair(string("|86-real k"), 1));
}

TEST(Names, StayText) {
  EXPECT_EQ(cuda_arch::printable("a\x1B[2J\n\xC2\x9B\xFF é"), "a?[2J??? é");
  EXPECT_EQ(cuda_arch::json_string("\"\\\n\xC0\x80é"), R"("\u0022\u005c\u000a\ufffd\ufffdé")");
  EXPECT_EQ(cuda_arch::leading_name("_ZN2ns12_GLOBAL__N_14fillIfEEvPT_"), "ns::fill");
}

}  // namespace
