// A member of an archive as a source of bytes, without unpacking it to the disk or into memory.
#pragma once

#include <map>
#include <set>

#include "archive.hpp"

namespace cuda_arch {

/// Keeps the member's start, what was read last, and what it is told to. Anything else that lies
/// behind can still be read, at the price of unpacking the member again.
class Stream : public Source {
public:
  static constexpr Offset block_size = 65536;

  struct Room {
    Offset head = Offset{16} << 20U;
    Offset window = Offset{24} << 20U;
    Offset widest_window = Offset{80} << 20U;
  };

  /// `archive` stands at the member's first byte.
  Stream(Archive& archive, Room room)
      : archive_(archive), size_(archive.size), room_(room), window_(room.window) {}

  Offset size() const override { return size_; }
  bool fits() const { return size_ <= room_.head + room_.window; }
  Offset oldest_kept() const { return oldest_ * block_size; }
  int rewinds() const { return rewinds_; }

  void read(Offset offset, char* into, std::size_t count) override {
    while (count > 0) {
      const std::string& bytes = block(offset / block_size);
      const std::size_t taken = bytes.copy(into, count, offset % block_size);
      offset += taken;
      into += taken;
      count -= taken;
    }
  }

  /// Keeps these bytes, which are few, when they pass.
  void pin(Offset offset, Offset count) {
    for (Offset index = 0; index <= count / block_size + 1; ++index) {
      pinned_.insert(offset / block_size + index);
    }
  }

  /// Keeps at least the last `count` bytes from now on. False if that is too many.
  bool hold(Offset count) {
    const bool can = count <= room_.widest_window;
    window_ = can ? std::max(room_.window, count + 2 * block_size) : room_.window;
    return can;
  }

private:
  const std::string& block(Offset index) {
    if (const auto found = kept_.find(index); found != kept_.end()) {
      return found->second;
    }
    if (index < next_) {
      if (++rewinds_ > 16) {
        throw Unreadable{
            "is laid out so that it cannot be read inside an archive; unpack it first"};
      }
      archive_.rewind();
      next_ = 0;
      oldest_ = 0;
    }
    while (next_ <= index) {
      advance();
    }
    return kept_[index];
  }

  void advance() {
    std::string bytes;
    for (; (next_ - oldest_) * block_size > window_; ++oldest_) {
      if (oldest_ * block_size >= room_.head && pinned_.count(oldest_) == 0) {
        bytes = std::move(kept_[oldest_]);
        kept_.erase(oldest_);
      }
    }
    bytes.resize(std::min(block_size, size_ - next_ * block_size));
    archive_.read(bytes.data(), bytes.size());
    if ((next_ + 1) * block_size >= size_) {
      archive_.finish();
    }
    kept_[next_++] = std::move(bytes);
  }

  Archive& archive_;
  Offset size_;
  Room room_;
  Offset window_;
  std::map<Offset, std::string> kept_;
  std::set<Offset> pinned_;
  /// The next block to unpack, and the first that is still in the window.
  Offset next_ = 0;
  Offset oldest_ = 0;
  int rewinds_ = 0;
};

}  // namespace cuda_arch
