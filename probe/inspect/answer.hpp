// The answer for CMake, which words it. Its size depends on the packages, not on their files.
#pragma once

#include "../common/record.hpp"
#include "subjects.hpp"
#include "text.hpp"

namespace cuda_arch {

/// A record whose texts are safe to show.
class Line {
public:
  explicit Line(const char* topic) : record_(topic) {}
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() { record_.send(); }

  Line& with(const char* key, const std::string& value) {
    record_.text(key, printable(value).c_str());
    return *this;
  }
  Line& with(const char* key, std::uint64_t value) {
    record_.number(key, static_cast<long long>(value));
    return *this;
  }

private:
  Record record_;
};

/// A few different names, without their arguments.
inline std::string example_kernels(const std::vector<Gap>& gaps) {
  constexpr std::size_t enough = 3;
  std::string names;
  for (const Gap& gap : gaps) {
    for (const std::string& kernel : gap.kernels) {
      if (split(names, ' ').size() == enough) {
        return names;
      }
      add_word(names, printable(leading_name(kernel), 60));
    }
  }
  return names;
}

/// One line for all the gaps of one cause, and one for each of the largest parts. A package's
/// parts are its files, since its user cannot look further.
inline void send_gaps(const std::string& key, const Subject& subject, std::size_t id,
                      const Gpu& gpu, const std::vector<const Gap*>& gaps) {
  constexpr std::size_t most_parts = 3;
  Gap all;
  std::vector<Gap> parts;
  for (const Gap* gap : gaps) {
    all.add(*gap);
    if (parts.empty() || subject.name.empty() || parts.back().file != gap->file) {
      parts.push_back(*gap);
    } else {
      parts.back().add(*gap);
    }
  }
  std::stable_sort(parts.begin(), parts.end(),
                   [](const Gap& left, const Gap& right) { return left.weight > right.weight; });
  Line("gap")
      .with("key", key)
      .with("subject", id)
      .with("gpu", gpu.id)
      .with("cause", parts[0].cause)
      .with("count", all.count)
      .with("parts", parts.size())
      .with("is_nvidias", parts[0].is_nvidias ? 1 : 0)
      .with("ptx_version", all.ptx_version.text())
      .with("toolkit", all.toolkit.text())
      .with("packing", all.packing)
      .with("images", all.images)
      .with("kernels", example_kernels(parts));
  parts.resize(std::min(parts.size(), most_parts));
  for (const Gap& part : parts) {
    Line("part")
        .with("key", key)
        .with("count", part.count)
        .with("images", part.images)
        .with("source", part.source)
        .with("file", file_name(part.file));
  }
}

inline void send_coverage(const Subject& subject, std::size_t id, std::size_t index,
                          const Request& request) {
  const Coverage& coverage = subject.coverages[index];
  const Gpu& gpu = request.gpus[index];
  Line("coverage")
      .with("subject", id)
      .with("gpu", gpu.id)
      .with("verdict", subject.verdict(index))
      .with("is_mostly_lost", coverage.is_mostly_lost() ? 1 : 0)
      .with("served_by", coverage.served_by())
      .with("sass", coverage.machine_code)
      .with("ptx", coverage.ptx)
      .with("nothing", coverage.nothing)
      .with("unknown", coverage.unknown)
      .with("by_design", coverage.by_design)
      .with("allowed", coverage.allowed);
  std::map<std::string, std::vector<const Gap*>> by_cause;
  for (const Gap& gap : coverage.gaps) {
    if (request.wants_gaps) {
      by_cause[gap.cause + (gap.is_nvidias ? "-nvidia" : "")].push_back(&gap);
    }
  }
  for (const auto& [cause, gaps] : by_cause) {
    send_gaps(std::to_string(id) + "-" + gpu.id + "-" + cause, subject, id, gpu, gaps);
  }
}

inline void send_sizes(const Subject& subject, std::size_t id, const Request& request) {
  for (const auto& [image, size] : subject.sizes.images) {
    if (request.wants_sizes || subject.kind == "file") {
      Line("image")
          .with("subject", id)
          .with("image", image)
          .with("count", size.count)
          .with("bytes", size.bytes)
          .with("unchosen_bytes", size.unchosen_bytes);
    }
  }
  for (const SourceSize* source : subject.sizes.largest_sources(8)) {
    Line("source")
        .with("subject", id)
        .with("bytes", source->bytes)
        .with("copies", source->copies)
        .with("name", printable(source->name, 60))
        .with("file", file_name(source->file));
  }
}

inline void send_subject(const Subject& subject, std::size_t id, const Request& request) {
  const bool is_nvidias =
      !subject.files.empty() &&
      std::all_of(subject.files.begin(), subject.files.end(),
                  [](const auto* file) { return is_nvidia_library(file->soname); });
  Line("subject")
      .with("id", id)
      .with("kind", subject.kind)
      .with("name", printable(subject.name, 60))
      .with("version", printable(subject.version, 40))
      .with("files", subject.files.size())
      .with("containers", subject.containers)
      .with("toolkit", subject.toolkit.text())
      .with("bytes", subject.sizes.bytes)
      .with("largest_file", subject.largest_file)
      .with("duplicate_bytes", subject.sizes.duplicate_bytes())
      .with("is_nvidias", is_nvidias ? 1 : 0)
      .with("is_large", subject.largest_file >= nearly_too_large ? 1 : 0)
      .with("has_unread_files", subject.has_unread_files ? 1 : 0)
      .with("path", subject.path)
      .with("needed_by", subject.needed_by);
  for (std::size_t index = 0; subject.containers > 0 && index < request.gpus.size(); ++index) {
    send_coverage(subject, id, index, request);
  }
  send_sizes(subject, id, request);
}

inline void send_problems(const std::vector<FileReport>& files) {
  constexpr std::size_t most = 10;
  constexpr const char* kinds[] = {"damaged", "past-limit", "damaged", "not-understood"};
  std::set<std::string> lacking;
  std::size_t count = 0;
  for (const FileReport& file : files) {
    if (file.problem && file.problem->kind == Unreadable::needs_library) {
      lacking.insert(file.problem->reason);
    } else if (file.problem && (++count <= most || file.place.is_operand)) {
      const bool is_installed = file.place.archive.empty() && package_of(file) != nullptr;
      Line("problem")
          .with("kind", kinds[file.problem->kind])
          .with("is_installed", is_installed ? 1 : 0)
          .with("problem", file.problem->reason)
          .with("file", file.place.shown);
    }
    if (!file.lacking.empty()) {
      lacking.insert(file.lacking);
    }
  }
  if (count > most) {
    Line("problems").with("count", count);
  }
  for (const std::string& library : lacking) {
    Line("lacking").with("library", library);
  }
}

inline void send_needs(const FileReport& file, const Request& request) {
  std::string cuda;
  std::string others;
  for (const std::string& name : file.missing) {
    add_word(is_nvidia_library(name) ? cuda : others, name);
  }
  if (!file.missing.empty()) {
    Line("missing")
        .with("is_program", file.is_program ? 1 : 0)
        .with("cuda", cuda)
        .with("others", others)
        .with("file", file.place.shown);
  }
  if (!request.wants_needs || file.is_tree || file.problem) {
    return;
  }
  const Package* const package = package_of(file);
  const Package owner = package != nullptr ? *package : Package();
  if (is_nvidia_library(file.soname)) {
    Line("library")
        .with("package", owner.name)
        .with("version", owner.version)
        .with("soname", file.soname)
        .with("file", file.place.real_path);
  }
  for (const Need& need : file.needs) {
    Line("need")
        .with("package", owner.name)
        .with("name", need.name)
        .with("route", need.found.route)
        .with("folder", need.found.folder)
        .with("found", need.found.path.empty() ? "" : real_path(need.found.path))
        .with("file", file.place.real_path);
  }
}

/// Every kernel of every gap, demangled, under a line that names its file and the GPU.
inline std::string kernel_listing(const std::vector<FileReport>& files, const Request& request) {
  std::string text;
  for (const FileReport& file : files) {
    for (std::size_t gpu = 0; gpu < file.coverages.size(); ++gpu) {
      std::set<std::string> names;
      for (const Gap& gap : file.coverages[gpu].gaps) {
        for (const std::string& kernel : gap.kernels) {
          names.insert(printable(demangled(kernel), 100000));
        }
      }
      text +=
          names.empty() ? "" : printable(file.place.shown) + ", " + request.gpu_labels[gpu] + ":\n";
      for (const std::string& name : names) {
        text.append("  ").append(name).append("\n");
      }
    }
  }
  return text;
}

}  // namespace cuda_arch
