// The verifier's results, with like containers counted together so that they stay few.
#pragma once

#include "../binary/gpu.hpp"

namespace cuda_arch {

/// A set of hashes, each with a number.
class HashIndex {
public:
  /// The number kept for `hash`, which is 0 at first.
  std::size_t& operator[](std::uint64_t hash) {
    if (2 * used_ >= slots_.size()) {
      grow();
    }
    Slot& slot = slot_for(hash);
    used_ += slot.is_used ? 0 : 1;
    slot.is_used = true;
    slot.hash = hash;
    return slot.number;
  }

  std::size_t& operator[](const std::string& key) { return (*this)[std::hash<std::string>()(key)]; }

private:
  struct Slot {
    std::uint64_t hash = 0;
    std::size_t number = 0;
    bool is_used = false;
  };

  Slot& slot_for(std::uint64_t hash) const {
    std::size_t at = hash % slots_.size();
    while (slots_[at].is_used && slots_[at].hash != hash) {
      at = (at + 1) % slots_.size();
    }
    return slots_[at];
  }

  void grow() {
    const List<Slot> old = slots_;
    slots_ = List<Slot>();
    while (slots_.size() < 4 * old.size() + 61) {
      slots_.add();
    }
    for (const Slot& slot : old) {
      if (slot.is_used) {
        slot_for(slot.hash) = slot;
      }
    }
  }

  List<Slot> slots_;
  std::size_t used_ = 0;
};

/// One line of output. main.cpp says which members each topic uses.
struct Entry {
  const char* topic = "";
  std::string gpu;
  std::string cause;
  std::string owner;
  std::string role;
  std::string file;
  std::string source;
  std::string images;
  std::string ptx_version;
  std::string packing;
  std::string toolkit;
  /// Kernels' names, or why a file was not read.
  std::string detail;
  std::uint64_t count = 0;
  std::uint64_t total = 0;
};

class Ledger {
public:
  List<Entry> entries;

  /// Counts `entry` with those that differ from it only in their source, and returns the first.
  Entry& count(const Entry& entry) {
    std::string key = entry.topic;
    for (const std::string* part : {&entry.gpu, &entry.cause, &entry.owner, &entry.role,
                                    &entry.images, &entry.ptx_version, &entry.packing}) {
      key.append("\n").append(*part);
    }
    key += entry.source.empty() ? "\n\n" : "\n";
    key += entry.role == "built" && !entry.images.empty() ? "" : entry.file;
    std::size_t& number = index_[key];
    if (number == 0) {
      entries.add() = entry;
      number = entries.size();
    }
    ++entries[number - 1].count;
    return entries[number - 1];
  }

private:
  HashIndex index_;
};

}  // namespace cuda_arch
