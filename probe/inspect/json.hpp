// The members that `inspect --json` adds to the report. docs/inspect.md describes them.
#pragma once

#include "subjects.hpp"
#include "text.hpp"

namespace cuda_arch {

/// An object's members, or an array's elements, without the brackets.
class Json {
public:
  std::string text;

  explicit Json(std::string start = "") : text(std::move(start)) {}

  Json& element(const std::string& json) {
    text.append(text.empty() ? "" : ",").append(json);
    return *this;
  }
  Json& raw(const char* key, const std::string& json) {
    return element(json_string(key) + ":" + json);
  }
  Json& with(const char* key, const std::string& value) { return raw(key, json_string(value)); }
  Json& with(const char* key, std::uint64_t value) { return raw(key, std::to_string(value)); }
  std::string object() const { return "{" + text + "}"; }
  std::string array() const { return "[" + text + "]"; }
};

/// With `is_whole`, also those that cuobjdump does not count.
inline std::string images_json(const Sizes& sizes, bool is_whole) {
  Json images;
  for (const auto& [name, size] : sizes.images) {
    const std::size_t dash = name.find('-');
    const std::string form = name.substr(dash + 1);
    const std::string kind = form == "real" ? "sass" : form == "virtual" ? "ptx" : form;
    Json image;
    image.with("kind", kind).with("target", dash == std::string::npos ? "" : name.substr(0, dash));
    image.with("count", size.count).with("bytes", size.bytes);
    if (is_whole) {
      images.element(image.with("unchosen_bytes", size.unchosen_bytes).object());
    } else if (size.count > 0 && kind != "lto" && kind != "unknown") {
      images.element(image.object());
    }
  }
  return images.array();
}

inline std::string gap_json(const Gap& gap) {
  Json images;
  for (const std::string& image : split(gap.images, ' ')) {
    images.element(json_string(image));
  }
  Json kernels;
  for (const std::string& kernel : gap.kernels) {
    kernels.element(json_string(demangled(kernel)));
  }
  Json json;
  json.with("cause", gap.cause).with("count", gap.count).with("source", gap.source);
  return json.raw("images", images.array()).raw("kernels", kernels.array()).object();
}

inline Json coverage_json(const Coverage& coverage, const std::string& gpu) {
  Json counts;
  counts.with("sass", coverage.machine_code).with("ptx", coverage.ptx);
  counts.with("nothing", coverage.nothing).with("unknown", coverage.unknown);
  counts.with("by_design", coverage.by_design).with("allowed", coverage.allowed);
  return Json(gpu).with("served_by", coverage.served_by()).raw("containers", counts.object());
}

inline std::string file_json(const FileReport& file, const Request& request) {
  Json gpus;
  for (std::size_t index = 0; file.containers > 0 && index < file.coverages.size(); ++index) {
    Json gaps;
    for (const Gap& gap : file.coverages[index].gaps) {
      gaps.element(gap_json(gap));
    }
    Json gpu = coverage_json(file.coverages[index], request.gpu_json[index]);
    gpus.element(gpu.raw("gaps", gaps.array()).object());
  }
  Json json;
  json.with("file", file.place.shown);
  if (const Package* const package = package_of(file)) {
    json.with("package", package->name);
  }
  if (!file.place.needed_by.empty()) {
    json.with("needed_by", file.place.needed_by);
  }
  return json.raw("images", images_json(file.sizes, false)).raw("gpus", gpus.array()).object();
}

inline std::string package_json(const Subject& subject, const Request& request) {
  Json gpus;
  for (std::size_t index = 0; subject.containers > 0 && index < request.gpus.size(); ++index) {
    Json gpu = coverage_json(subject.coverages[index], request.gpu_json[index]);
    gpus.element(gpu.with("verdict", subject.verdict(index)).object());
  }
  Json json;
  json.with("name", subject.name).with("version", subject.version).with("kind", subject.kind);
  json.with("toolkit", subject.toolkit.text()).with("bytes", subject.sizes.bytes);
  return json.raw("gpus", gpus.array()).object();
}

inline std::string sizes_json(const Sizes& sizes) {
  Json sources;
  for (const SourceSize* source : sizes.largest_sources(100)) {
    Json json;
    json.with("file", source->file).with("name", source->name).with("bytes", source->bytes);
    sources.element(json.with("copies", source->copies).object());
  }
  Json json;
  json.with("bytes", sizes.bytes).with("duplicate_bytes", sizes.duplicate_bytes());
  return json.raw("images", images_json(sizes, true)).raw("sources", sources.array()).object();
}

inline std::string report_json(const std::vector<FileReport>& reports,
                               const std::vector<Subject>& subjects, const Request& request) {
  Json files;
  Sizes total;
  for (const FileReport& file : reports) {
    if (!file.is_tree && (file.place.is_operand || file.containers > 0)) {
      files.element(file_json(file, request));
    }
    if (file.place.needed_by.empty()) {
      total.add(file.sizes);
    }
  }
  Json packages;
  for (const Subject& subject : subjects) {
    if (!subject.name.empty()) {
      packages.element(package_json(subject, request));
    }
  }
  Json members;
  members.raw("files", files.array()).raw("images", images_json(total, false));
  members.raw("packages", packages.array());
  return (request.wants_sizes ? members.raw("sizes", sizes_json(total)) : members).text;
}

}  // namespace cuda_arch
