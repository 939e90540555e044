// libFuzzer's way into the inspector. Any input may be refused; none may fault, leak or hang.

#include "../../probe/inspect/archives.hpp"
#include "../../probe/inspect/json.hpp"

using namespace cuda_arch;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const Request request(
      Job("cuda-arch-fact gpu &id=75&loads=75-real&runtime=11\n"
          "cuda-arch-fact gpu &id=90&loads=90-real 80-virtual 75-virtual&unreadable=concat\n"
          "cuda-arch-fact path &word=input\n"
          "cuda-arch-fact allow &word=*k<?\n"
          "cuda-arch-fact wants &word=gaps sizes\n"));
  MemorySource source;
  source.bytes.assign(data, size);
  const Region file(source);
  Reports reports(false);
  Place place;
  place.owners = reports.new_tree(nullptr);
  if (is_archive(file)) {
    // With so little room, a small member takes the path of a huge one.
    ArchiveReader(request, reports, place, {3, 20, 200, 1 << 22, {0, 0, 1 << 17}}).read(file);
  } else {
    reports.attempt(place, [&] {
      Collector found;
      read_binary(found, file);
      reports.add(report_on(found.binary, place, request));
    });
    for (const char* name : {"a.dist-info/RECORD", "a.dist-info/METADATA", "info/index.json"}) {
      place.owners->learn(name, source.bytes.substr(0, 200));
    }
  }
  report_json(reports.files, Subjects(reports.files, request).all, request);
  return 0;
}
