// Each format's reader, and what a GPU makes of one container.

#include "../../../probe/binary/examine.hpp"
#include "../../../probe/binary/job.hpp"
#include "../../../probe/binary/reader.hpp"
#include "../../../probe/binary/vendor.hpp"
#include "make.hpp"

namespace {

using namespace make;
using cuda_arch::Fate;
using cuda_arch::Unreadable;

static_assert(std::is_same_v<cuda_arch::ZstdDecompress, decltype(&ZSTD_decompress)>);
static_assert(std::is_same_v<cuda_arch::Lz4Decompress, decltype(&LZ4_decompress_safe)>);

class Read {
public:
  explicit Read(const string& bytes) {
    source_.bytes = bytes;
    read_binary(found_, cuda_arch::Region(source_));
    examine(found_.binary);
  }
  cuda_arch::Binary& binary() { return found_.binary; }
  cuda_arch::Container& first() { return found_.binary.containers[0]; }

  /// The containers that count, as "member:images|...".
  string summary() {
    string text;
    for (const auto& each : binary().containers) {
      if (binary().counts(each)) {
        text += (each.member.empty() ? "" : each.member + ":") + each.image_names() + "|";
      }
    }
    return text;
  }

private:
  cuda_arch::MemorySource source_;
  cuda_arch::Collector found_;
};

Unreadable refusal(const string& bytes) {
  try {
    const Read read(bytes);
  } catch (const Unreadable& problem) {
    return problem;
  }
  return {"was read"};
}

Fate on_h100(const string& entries) {
  return fate_of(Read(container(entries)).first(), cuda_arch::Job(gpu_lines).gpus[1]);
}

string emptied_on_h100(const string& entries) {
  const cuda_arch::Job job(gpu_lines);
  return emptied_kernels(Read(container(entries)).first(), job.gpus, job.gpus[1]);
}

TEST(Fatbin, NamesEachImage) {
  const string entries = real(80) + real(90, "k", specific) + real(100, "k", family) +
                         virtual_(120, "k", 88) + entry(lto_kind, 75, "ir");
  Read read(container(entries));
  EXPECT_EQ(read.summary(), "80-real 90a-real 100f-real 120-virtual 75-lto|");
  EXPECT_EQ(read.first().ptx_version().text(), "8.8");
  EXPECT_EQ(read.first().images[0].shipped_size, real(80).size());
}

TEST(Fatbin, SkipsPaddingBetweenContainers) {
  EXPECT_EQ(Read(object(container(real(80)) + string(200, '\0') + container(real(90)))).summary(),
            "80-real|90-real|");
}

TEST(Fatbin, OpensConcatenatedImages) {
  Read read(container(concatenated({80, 90}, {{"one"}, {"two"}})));
  name_kernels(read.first());
  EXPECT_EQ(read.summary(), "80-real 90-real|");
  EXPECT_EQ(read.first().packing(), "zstd concat");
  EXPECT_EQ(read.first().kernels, "one two");
  EXPECT_EQ(read.first().images[0].shipped_size + read.first().images[1].shipped_size + 16,
            read.first().bytes.size());
}

TEST(Fatbin, SourcesWithoutKernelsDoNotCountHoweverPacked) {
  for (const int flags : {0, +lz4, +zstd}) {
    EXPECT_EQ(Read(container(entry(cubin_kind, 80, cubin(80, {}), flags))).summary(), "");
    EXPECT_EQ(Read(container(entry(ptx_kind, 80, ptx("80", {}), flags))).summary(), "");
    EXPECT_EQ(Read(container(real(80, "k", flags))).summary(), "80-real|");
  }
  EXPECT_EQ(Read(container(concatenated({80, 90}, {}))).summary(), "");
}

TEST(Fatbin, AKernelForOneTargetAloneCounts) {
  EXPECT_EQ(Read(container(entry(cubin_kind, 80, cubin(80, {})) + real(90))).summary(),
            "80-real 90-real|");
}

TEST(Fatbin, RefusesWhatIsCutOff) {
  const string whole = object(container(real(80) + virtual_(80)));
  for (std::size_t size = 4; size < whole.size(); size += 7) {
    EXPECT_NE(refusal(whole.substr(0, size)).reason.find("cut off"), string::npos) << size;
  }
  EXPECT_EQ(refusal("int main() {}").kind, Unreadable::other_format);
}

TEST(Cubin, NamesItsTargetAndToolkit) {
  for (const int toolkit : {118, 132}) {
    Read read(cubin(86, {{"k"}}, toolkit));
    EXPECT_EQ(read.summary(), "86-real|");
    EXPECT_EQ(read.first().toolkit.text(), toolkit == 118 ? "11.8" : "13.2");
  }
}

TEST(Ptx, IsReadAsText) {
  Read read(ptx("90a", {{"first", ptx_store}, {"second", ""}}));
  name_kernels(read.first());
  EXPECT_EQ(read.summary(), "90a-virtual|");
  EXPECT_EQ(read.first().kernels, "first second");
}

TEST(Elf, ReadsWhatTheLoaderDoes) {
  Read read(library("", {{soname, "liba.so.1"}, {needed, "libcudart-1a2b.so.12.1.105"}}));
  EXPECT_EQ(read.binary().soname, "liba.so.1");
  EXPECT_EQ(needed_runtime(read.binary()).text(), "12.1");
}

TEST(Elf, JudgesTheSourcesOfJoinedCode) {
  string descriptor(24, '\0');
  put(descriptor, 0, 8, 0x00000002466243B1);
  put(descriptor, 8, 8, 64);
  const string file = elf({{".nv_fatbin", container(real(75)) + container(real(86))},
                           {"__nv_relfatbin", container(real(90))},
                           {".nvFatBinSegment", descriptor}},
                          shared_object);
  EXPECT_EQ(Read(file).summary(), "86-real|90-real|");
}

TEST(Elf, CodeThatIsRegisteredButHiddenIsUnknown) {
  EXPECT_EQ(Read(elf({{".nvFatBinSegment", string(24, 'x')}})).summary(), "unknown|");
}

string offload_packet(const string& triple, const string& arch, const string& code) {
  string packet(104, '\0');
  put(packet, 0, 8, 0x00000001AD10FF10);
  put(packet, 16, 8, 32);
  put(packet, 32, 2, 3);
  put(packet, 40, 8, 72);
  put(packet, 48, 8, 2);
  std::size_t slot = 72;
  for (const string& text : {string("triple"), triple, string("arch"), arch}) {
    put(packet, std::exchange(slot, slot + 8), 8, packet.size());
    packet += text + '\0';
  }
  put(packet, 56, 8, packet.size());
  put(packet, 64, 8, code.size());
  packet += code;
  put(packet, 8, 8, packet.size());
  return packet;
}

TEST(Offload, PacketsOfOneSourceMakeOneContainer) {
  const string nvidia = "nvptx64-nvidia-cuda";
  const string section = offload_packet(nvidia, "sm_80", cubin(80, {{"k"}})) +
                         offload_packet("amdgcn-amd-amdhsa", "gfx90a", "other") +
                         offload_packet(nvidia, "sm_90a", cubin(90, {{"k"}})) +
                         offload_packet(nvidia, "sm_80", cubin(80, {{"next"}}));
  EXPECT_EQ(Read(elf({{".llvm.offloading", section}})).summary(), "80-real 90a-real|80-real|");
}

TEST(Coff, ReadsPlainAndBigObjects) {
  const string code = container(real(86));
  for (const std::size_t header : {20, 56}) {
    string file = string(header, '\0') + ".nv_fatb" + string(32, '\0') + code;
    if (header == 20) {
      put(file, 0, 4, 0x00018664);
    } else {
      put(file, 0, 8, 0x86640002FFFF0000);
      put(file, 12, 4, 0xD1BAA1C7);
      put(file, 44, 4, 1);
    }
    put(file, header + 16, 4, code.size());
    put(file, header + 20, 4, header + 40);
    EXPECT_EQ(Read(file).summary(), "86-real|") << header;
  }
}

TEST(Ar, NamesMembersInEachDialect) {
  const string code = object(container(real(80)));
  const string name = "a_rather_long_name.cu.o";
  const string gnu = ar_member("//", name + "/\n") + ar_member("/0", code);
  const string bsd = ar_member("#1/24", name + '\0' + code);
  EXPECT_EQ(Read("!<arch>\n" + ar_member("/", "odd") + gnu).summary(), name + ":80-real|");
  EXPECT_EQ(Read("!<arch>\n" + bsd).summary(), name + ":80-real|");
  EXPECT_EQ(refusal(ar({{"cut.o", code.substr(0, 100)}})).reason.find("(in cut.o)"), 59U);
}

TEST(Ar, FollowsAThinArchive) {
  const Folder folder;
  const string code = object(container(real(80)));
  folder.write("sub/a.o", code);
  cuda_arch::FileSource file(folder.write(
      "thin.a", "!<thin>\n" + ar_member("//", "sub/a.o/\n") + ar_member("/0", code, true)));
  cuda_arch::Collector found;
  read_binary(found, cuda_arch::Region(file));
  ASSERT_EQ(found.binary.containers.size(), 1U);
  EXPECT_EQ(found.binary.containers[0].member, "sub/a.o");
}

TEST(Gpu, TakesTheMostPreferredImage) {
  EXPECT_EQ(on_h100(virtual_(80) + real(90)), Fate::machine_code);
  EXPECT_EQ(on_h100(real(80) + virtual_(80)), Fate::ptx);
  EXPECT_EQ(on_h100(real(80)), Fate::no_image);
  EXPECT_EQ(on_h100(real(190)), Fate::no_image);
  EXPECT_EQ(on_h100(entry(lto_kind, 90, "ir")), Fate::machine_code);
}

TEST(Gpu, KeepsToTheDriversLimits) {
  EXPECT_EQ(on_h100(virtual_(80, "k", 85)), Fate::ptx_too_new);
  EXPECT_EQ(on_h100(virtual_(80, "k", 85) + real(90)), Fate::machine_code);
  EXPECT_EQ(on_h100(virtual_(80, "k", 90) + real(90)), Fate::runtime_too_new);
  EXPECT_EQ(on_h100(entry(cubin_kind, 90, cubin(90, {{"k"}}, 130))), Fate::runtime_too_new);
  EXPECT_EQ(on_h100(entry(cubin_kind, 90, cubin(90, {{"k"}}, 129))), Fate::machine_code);
  EXPECT_EQ(on_h100(concatenated({90}, {{"k"}})), Fate::packing);
}

TEST(Gpu, WhatIsNotUnderstoodNeitherRunsNorFails) {
  EXPECT_EQ(on_h100(entry(tile_kind, 90, "tile")), Fate::unknown);
  EXPECT_EQ(on_h100(entry(0x40, 0, "new") + real(80)), Fate::unknown);
  EXPECT_EQ(on_h100(entry(0x40, 0, "new") + real(90)), Fate::machine_code);
}

TEST(EmptyKernel, IsToldWhereANewerTargetHasItsBody) {
  for (const char* body : {"", "\ttrap;\n", "\tcall.uni\n\t__assertfail,\n\t(\n\tparam0\n\t);\n"}) {
    const string old = entry(ptx_kind, 75, ptx("75", {{"fine", ptx_store}, {"k", body}}), zstd);
    EXPECT_EQ(emptied_on_h100(old + real(80)), "k") << body;
  }
}

TEST(EmptyKernel, IsQuietWhereItWasMeant) {
  const string old = entry(ptx_kind, 75, ptx("75", {{"k", ""}}));
  const string empty = entry(cubin_kind, 86, cubin(86, {{"k", {move, leave}}}));
  EXPECT_EQ(emptied_on_h100(old), "");
  EXPECT_EQ(emptied_on_h100(old + empty), "");
  EXPECT_EQ(emptied_on_h100(old + real(80) + empty), "");
  EXPECT_EQ(emptied_on_h100(old + real(100)), "");
  EXPECT_EQ(emptied_on_h100(old + real(90)), "");
  EXPECT_EQ(emptied_on_h100(virtual_(75) + real(80)), "");
}

}  // namespace
