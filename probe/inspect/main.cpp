// The inspector: reads files, folders and packages, and counts what each GPU would load of them.
// cmake/facts/binary.cmake writes its job and declares the lines of its answer.
//
//   inspect JOB
//
// JOB has the `gpu` and `search` lines of binary/job.hpp, and these:
//
//   path    word: a file, a folder or an archive
//   label   label and json: how to name the GPU of the same position
//   allow   word: a pattern of kernels whose gaps are excused
//   wants   word: any of gaps, kernels, sizes, needs, json, progress, follow and gate
//
// A GPU whose id starts with "any-" is not judged for, but tells which images none would choose.
// The answer is on standard error. Standard output has the JSON members, or else the kernels.

#include <clocale>

#include "answer.hpp"
#include "inspection.hpp"
#include "json.hpp"
#include "system_libraries.hpp"

namespace {

using namespace cuda_arch;

void answer(const Request& request) {
  const Inspection inspection(request);
  const std::vector<FileReport>& files = inspection.reports.files;
  const std::vector<Subject> subjects = Subjects(files, request).all;
  for (std::size_t id = 0; id < subjects.size(); ++id) {
    send_subject(subjects[id], id, request);
  }
  send_problems(files);
  for (const FileReport& file : files) {
    send_needs(file, request);
  }
  if (request.wants_json) {
    std::fputs(report_json(files, subjects, request).c_str(), stdout);
  } else if (request.wants_kernels) {
    std::fputs(kernel_listing(files, request).c_str(), stdout);
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: inspect JOB\n", stderr);
    return 2;
  }
  // libarchive gives members' names in the locale's encoding.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  try {
    Request request(Job(read_whole_file(argv[1])));
    add_system_folders(request.loader);
    answer(request);
  } catch (const Unreadable& problem) {
    std::fprintf(stderr, "%s %s\n", argv[1], problem.reason.c_str());
    return 1;
  }
  return 0;
}
