// Traces each container of a build to where it first appears, and judges it there.
#pragma once

#include "../binary/examine.hpp"
#include "../binary/job.hpp"
#include "../binary/reader.hpp"
#include "../binary/vendor.hpp"
#include "ledger.hpp"

namespace cuda_arch {

class Verifier {
public:
  Ledger ledger;

  explicit Verifier(const Job& job) : job_(job) {
    for (const JobLine& line : job.lines) {
      if (line.topic == "file") {
        enlist(line["path"], line["owner"], line["role"], line["gpus"], "");
      }
    }
    // Following a file's libraries adds to the list.
    for (std::size_t done = 0; done < files_.size();) {
      const File file = files_[done++];
      if (file.role == "built" || file.role == "foreign") {
        verify(file);
      }
    }
  }

private:
  struct File {
    std::string path;
    std::string owner;
    std::string role;
    std::string gpus;
    /// The RPATH folders of the files that load it.
    std::string inherited;
  };

  /// A container in a library that may have been linked in.
  struct Origin {
    std::size_t file = 0;
    std::string member;
  };

  void enlist(const std::string& path, const std::string& owner, const std::string& role,
              const std::string& gpus, const std::string& inherited) {
    if (file_size(path) > 0 && listed_[real_path(path)]++ == 0) {
      files_.add() = File{path, owner, role, gpus, inherited};
    }
  }

  void verify(const File& file) {
    try {
      FileSource source(file.path);
      Collector found;
      read_binary(found, Region(source));
      judge(found.binary, file);
      follow(found.binary, file);
    } catch (const Unreadable& problem) {
      if (problem.kind != Unreadable::other_format) {
        const bool is_damaged = problem.kind == Unreadable::damaged;
        tell(is_damaged ? "unreadable" : "unjudged", file).detail = problem.reason;
      }
    }
  }

  void follow(const Binary& binary, const File& file) {
    const std::string path = real_path(file.path);
    for (const std::string& name : binary.needed) {
      if (!is_nvidia_library(name)) {
        enlist(job_.loader.resolve(name, binary, path, file.inherited).path, file.owner, "foreign",
               file.gpus, passed_on(binary, path, file.inherited));
      }
    }
  }

  void judge(Binary& binary, const File& file) {
    examine(binary);
    Offset bytes = 0;
    std::uint64_t total = 0;
    for (const Container& container : binary.containers) {
      bytes += container.bytes.size();
      total += binary.counts(container) ? 1 : 0;
    }
    if (binary.is_linked && bytes >= nearly_too_large) {
      tell("large", file).total = bytes;
    }
    designs_ = List<Design>();
    for (const Gpu& gpu : job_.gpus) {
      designs_.add() = file.role == "foreign" ? Design(binary, gpu) : Design();
    }
    for (Container& container : binary.containers) {
      if (binary.counts(container) && is_new(container, binary, file)) {
        judge(container, binary, file, total);
      }
    }
  }

  // Two targets can compile the same source alike, so an object also answers for its own GPUs. What
  // the device linker joined is judged by its sources, which are other objects.
  bool is_new(Container& container, const Binary& binary, const File& file) {
    if (container.linkage == Linkage::joined && !binary.is_linked) {
      return false;
    }
    const std::uint64_t print = fingerprint(container);
    const bool is_first = seen_[print]++ == 0;
    if (binary.is_linked || binary.is_archive) {
      return is_first;
    }
    return seen_[print ^ std::hash<std::string>()(file.gpus)]++ == 0;
  }

  void judge(Container& container, const Binary& binary, const File& file, std::uint64_t total) {
    const Version runtime = needed_runtime(binary);
    const File* home = &file;
    Entry entry;
    entry.source = binary.is_linked || binary.is_archive ? container.member : file_name(file.path);
    if (binary.is_linked && file.role == "built" && has_gap(container, file, runtime)) {
      if (const Origin* origin = find_origin(container)) {
        home = &files_[origin->file];
        entry.source = origin->member.empty() ? file_name(home->path) : origin->member;
      }
    }
    entry.owner = home->owner;
    entry.role = home->role == "origin" ? "built" : home->role;
    entry.file = home->role == "toolkit" ? home->path : file.path;
    entry.images = container.image_names();
    entry.ptx_version = container.ptx_version().text();
    entry.packing = container.packing();
    entry.toolkit = (runtime < container.toolkit ? container.toolkit : runtime).text();
    entry.total = total;
    for (const Gpu& gpu : job_.gpus) {
      if (home->role != "toolkit" && has_word(home->gpus, gpu.id)) {
        judge(container, binary, gpu, entry);
      }
    }
    entry.topic = "group";
    if (!container.is_hollow) {
      ledger.count(entry);
    }
  }

  void judge(Container& container, const Binary& binary, const Gpu& gpu, Entry entry) {
    const Fate fate = fate_of(container, gpu, needed_runtime(binary));
    if (fate == Fate::no_image && entry.role == "foreign" &&
        designs_[&gpu - job_.gpus.begin()].excuses(container)) {
      return;
    }
    if (!loads(fate)) {
      name_kernels(container);
    }
    const std::string kernels =
        loads(fate) ? emptied_kernels(container, job_.gpus, gpu) : container.kernels;
    if (!container.lacking.empty() &&
        (loads(fate) ? had_to_be_opened(container, gpu) : container.may_be_hollow)) {
      tell("lacking", File()).detail = container.lacking;
    }
    if (container.is_hollow || (loads(fate) && kernels.empty())) {
      return;
    }
    entry.topic = "gap";
    entry.gpu = gpu.id;
    entry.cause = loads(fate) ? "empty-kernel" : name_of(fate);
    if (container.may_be_hollow) {
      entry.cause = "unknown";
    }
    add_examples(ledger.count(entry).detail, kernels);
  }

  static void add_examples(std::string& examples, const std::string& kernels) {
    constexpr std::size_t enough = 120;
    for (std::size_t at = 0; at < kernels.size() && examples.size() < enough;) {
      add_word(examples, next_piece(kernels, at, ' ').substr(0, 2 * enough));
    }
  }

  bool has_gap(const Container& container, const File& file, Version runtime) const {
    for (const Gpu& gpu : job_.gpus) {
      if (has_word(file.gpus, gpu.id) && !loads(fate_of(container, gpu, runtime))) {
        return true;
      }
    }
    return false;
  }

  // Opens one more library at a time, until one has the container.
  const Origin* find_origin(Container& container) {
    const std::uint64_t print = fingerprint(container);
    for (; origin_of_[print] == 0 && searched_ < files_.size(); ++searched_) {
      const File& file = files_[searched_];
      if (file.role != "toolkit" && file.role != "origin") {
        continue;
      }
      try {
        FileSource source(file.path);
        Collector found;
        read_binary(found, Region(source));
        for (Container& other : found.binary.containers) {
          origins_.add() = Origin{searched_, other.member};
          origin_of_[fingerprint(other)] = origins_.size();
        }
      } catch (const Unreadable&) {
        // The container then stays with the file that it was linked into.
      }
    }
    const std::size_t number = origin_of_[print];
    return number != 0 ? &origins_[number - 1] : nullptr;
  }

  Entry& tell(const char* topic, const File& file) {
    Entry entry;
    entry.topic = topic;
    entry.owner = file.owner;
    entry.role = file.role;
    entry.file = file.path;
    return ledger.count(entry);
  }

  const Job& job_;
  List<File> files_;
  /// For each GPU, of the file that is being judged.
  List<Design> designs_;
  HashIndex listed_;
  HashIndex seen_;
  List<Origin> origins_;
  HashIndex origin_of_;
  std::size_t searched_ = 0;
};

}  // namespace cuda_arch
