// Reads a binary from a stream in one pass. An ELF file says only at its end where its device code
// is, so every container is read as it passes, and the usual reader then picks the real ones.
#pragma once

#include "../binary/examine.hpp"
#include "../binary/reader.hpp"
#include "request.hpp"
#include "stream.hpp"

namespace cuda_arch {

class OnePass : public Collector {
public:
  OnePass(Stream& stream, const Request& request) : stream_(stream), request_(request) {
    wants_all_needs = false;
    const Region file(stream);
    if (!stream.fits() && starts_with(file.peek(0, 6), "\177ELF\2\1")) {
      pin_tables(file);
      scan(file);
    }
    read_binary(*this, file);
  }

private:
  struct Passed {
    Container container;
    /// The zeros that follow it.
    Offset padding = 0;
  };

  Offset take(const Region& bytes) override {
    const auto found = passed_.find(bytes.start());
    if (found != passed_.end() && found->second.container.bytes.size() <= bytes.size()) {
      const Container& container = binary.add(bytes, member) = found->second.container;
      return container.bytes.size() + found->second.padding;
    }
    if (const Offset padding = skip_padding(bytes, 0); padding > 0) {
      return padding;
    }
    Container& container = binary.add(bytes, member);
    digest(container, bytes);
    return container.bytes.size();
  }

  // The section table, the names just before it, and the dynamic section with the data after it.
  void pin_tables(const Region& file) {
    constexpr Offset margin = Offset{1} << 20U;
    constexpr std::uint64_t dynamic_segment = 2;
    const Bytes header = file.read(0, 64, "the ELF header");
    stream_.pin(header.number(40, 8) - std::min(header.number(40, 8), margin), 2 * margin);
    const Bytes segments{file.peek(header.number(32, 8), 56 * header.number(56, 2))};
    for (std::size_t at = 0; at + 56 <= segments.text.size(); at += 56) {
      if (segments.number(at, 4) == dynamic_segment) {
        stream_.pin(segments.number(at + 8, 8), margin);
        break;
      }
    }
  }

  void scan(const Region& file) {
    constexpr std::size_t most_containers = 200000;
    for (Offset offset = 0;
         passed_.size() < most_containers && (offset = find_magic(file, offset)) < file.size();) {
      Passed passed;
      if (!seems_whole(file.from(offset, ""))) {
        offset += 4;
        continue;
      }
      try {
        digest(passed.container, file.from(offset, ""));
      } catch (const Unreadable&) {
        // If it is in a section of device code, the reader will come back and say what is wrong.
        offset = std::max(offset + 4, stream_.oldest_kept());
        continue;
      }
      const Offset end = offset + passed.container.bytes.size();
      passed.padding = skip_padding(file, end) - end;
      passed_[offset] = passed;
      offset = end + passed.padding;
    }
  }

  // Spares a jump far ahead after four bytes that only happen to look like the magic.
  static bool seems_whole(const Region& bytes) {
    const Bytes header{bytes.peek(0, 16)};
    return header.text.size() == 16 && header.number(6, 2) == 16 &&
           header.number(8, 8) <= bytes.size();
  }

  // Looks for the magic's second byte, which is the rarest in host code.
  static Offset find_magic(const Region& file, Offset offset) {
    for (std::size_t size = 256; offset + 4 <= file.size(); size = Stream::block_size) {
      const std::string bytes = file.peek(offset, size);
      const char* const start = bytes.data();
      const char* const last = start + bytes.size() - 2;
      for (const char* at = start + 1;
           (at = static_cast<const char*>(std::memchr(at, 0xED, last - at))) != nullptr; ++at) {
        if (std::memcmp(at - 1, "\x50\xED\x55\xBA", 4) == 0) {
          return offset + (at - 1 - start);
        }
      }
      offset += bytes.size() - 3;
    }
    return file.size();
  }

  // Asks now, while its bytes are at hand, whatever the verdict may need.
  void digest(Container& container, const Region& bytes) {
    const bool is_held = stream_.hold(bytes.read(8, 8, "a container's header").number(0, 8));
    read_container(container, bytes);
    if (!is_held) {
      container.is_examined = container.is_named = container.is_compared = true;
      container.fingerprint = container.bytes.size();
      return;
    }
    if (member != last_member_) {
      toolkit_ = {};
      last_member_ = member;
    }
    examine(container, toolkit_);
    bool needs_names = request_.wants_sizes && member.empty();
    for (const Gpu& gpu : request_.gpus) {
      needs_names = needs_names || !loads(fate_of(container, gpu));
      if (request_.wants_gaps) {
        emptied_kernels(container, request_.gpus, gpu);
      }
    }
    if (needs_names) {
      name_kernels(container);
    }
    if (request_.wants_sizes) {
      fingerprint(container);
    }
    container.is_named = container.is_compared = true;
  }

  Stream& stream_;
  const Request& request_;
  Version toolkit_;
  std::string last_member_;
  std::map<Offset, Passed> passed_;
};

}  // namespace cuda_arch
