// The members of a zip or tar file, one after another. libarchive is loaded when the first is
// opened.
#pragma once

#include <algorithm>
#include <optional>

#include "../binary/unpack.hpp"

struct archive;
struct archive_entry;

namespace cuda_arch {

/// The entry points that are used. The tests hold them to libarchive's own headers.
struct Libarchive {
#ifdef _WIN32
  static constexpr const char* files = "archive.dll libarchive-13.dll archiveint.dll";
#else
  static constexpr const char* files = "libarchive.so.13";
#endif
  static constexpr int ok = 0;
  static constexpr int end = 1;
  static constexpr int warning = -20;
  static constexpr int fatal = -30;

  template <typename Function>
  struct Symbol {
    Function* call;
    explicit Symbol(const char* name)
        : call(reinterpret_cast<Function*>(find_function(files, name))) {
      if (call == nullptr) {
        throw Unreadable{"libarchive", Unreadable::needs_library};
      }
    }
  };
  using Size = std::make_signed_t<std::size_t>;
  using Read = Size(archive*, void*, const void**);
  using Skip = std::int64_t(archive*, void*, std::int64_t);
  using Seek = std::int64_t(archive*, void*, std::int64_t, int);

  Symbol<archive*()> read_new{"archive_read_new"};
  Symbol<int(archive*)> read_free{"archive_read_free"};
  Symbol<int(archive*)> zip{"archive_read_support_format_zip_seekable"};
  Symbol<int(archive*)> tar{"archive_read_support_format_tar"};
  Symbol<int(archive*)> gzip{"archive_read_support_filter_gzip"};
  Symbol<int(archive*)> bzip2{"archive_read_support_filter_bzip2"};
  Symbol<int(archive*)> xz{"archive_read_support_filter_xz"};
  Symbol<int(archive*)> zstd{"archive_read_support_filter_zstd"};
  Symbol<int(archive*, Read*)> set_read{"archive_read_set_read_callback"};
  Symbol<int(archive*, Skip*)> set_skip{"archive_read_set_skip_callback"};
  Symbol<int(archive*, Seek*)> set_seek{"archive_read_set_seek_callback"};
  Symbol<int(archive*, void*)> set_data{"archive_read_set_callback_data"};
  Symbol<int(archive*)> open{"archive_read_open1"};
  Symbol<int(archive*, archive_entry**)> next_header{"archive_read_next_header"};
  Symbol<Size(archive*, void*, std::size_t)> read_data{"archive_read_data"};
  Symbol<const char*(archive*)> error_string{"archive_error_string"};
  Symbol<const char*(archive_entry*)> pathname{"archive_entry_pathname"};
  Symbol<std::int64_t(archive_entry*)> size{"archive_entry_size"};

  static const Libarchive& get() {
    static const Libarchive library;
    return library;
  }
};

enum class Wrapping { none, zip, tar, gzip, bzip2, xz, zstd };

inline Wrapping wrapping_of(const Region& file) {
  const std::string start = file.peek(0, 262).append(262, '\0');
  constexpr std::pair<const char*, Wrapping> magics[] = {
      {"PK\3\4", Wrapping::zip}, {"PK\5\6", Wrapping::zip},  {"\x1F\x8B", Wrapping::gzip},
      {"BZh", Wrapping::bzip2},  {"\3757zXZ", Wrapping::xz}, {"\x28\xB5\x2F\xFD", Wrapping::zstd}};
  for (const auto& [magic, wrapping] : magics) {
    if (starts_with(start, magic)) {
      return wrapping;
    }
  }
  return start.compare(257, 5, "ustar") == 0 ? Wrapping::tar : Wrapping::none;
}

class Archive {
public:
  /// Of the member that next() moved to. A folder or a link has size 0.
  std::string name;
  Offset size = 0;

  explicit Archive(const Region& file) : file_(file), wrapping_(wrapping_of(file)) {}
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive() { close(); }

  /// False at the end.
  bool next() {
    if (handle_ == nullptr) {
      open();
    }
    archive_entry* entry = nullptr;
    const int status = library_.next_header.call(handle_, &entry);
    if (status == Libarchive::end) {
      return false;
    }
    check(status == Libarchive::ok || status == Libarchive::warning);
    const char* const path = library_.pathname.call(entry);
    name = path != nullptr ? path : "(a name that cannot be decoded)";
    name.erase(0, starts_with(name, "./") ? 2 : 0);
    size = std::max<std::int64_t>(library_.size.call(entry), 0);
    ++seen_;
    return true;
  }

  /// The member's next bytes.
  void read(char* into, std::size_t count) {
    for (Libarchive::Size got = 0; count > 0; into += got, count -= got) {
      got = library_.read_data.call(handle_, into, count);
      check(got > 0);
    }
  }

  /// After the member's last byte, this compares its checksum.
  void finish() {
    char extra = 0;
    check(library_.read_data.call(handle_, &extra, 1) == 0);
  }

  /// Goes back to the member's first byte, by way of the archive's.
  void rewind() {
    const std::size_t member = seen_;
    close();
    while (seen_ < member) {
      check(next());
    }
  }

private:
  static constexpr std::size_t first_block = 1024;

  void open() {
    handle_ = library_.read_new.call();
    library_.set_data.call(handle_, this);
    library_.set_read.call(handle_, on_read);
    library_.set_skip.call(handle_, on_skip);
    if (wrapping_ == Wrapping::zip) {
      library_.set_seek.call(handle_, on_seek);
    }
    (wrapping_ == Wrapping::zip ? library_.zip : library_.tar).call(handle_);
    // With any other answer, it would run a program to do the work.
    if (wrapping_ >= Wrapping::gzip) {
      const auto filters = {library_.gzip, library_.bzip2, library_.xz, library_.zstd};
      const int index = static_cast<int>(wrapping_) - static_cast<int>(Wrapping::gzip);
      if (filters.begin()[index].call(handle_) != Libarchive::ok) {
        throw Unreadable{"is compressed in a way that this machine's libarchive cannot undo"};
      }
    }
    check(library_.open.call(handle_) == Libarchive::ok);
  }

  void close() {
    if (handle_ != nullptr) {
      library_.read_free.call(handle_);
    }
    handle_ = nullptr;
    position_ = 0;
    seen_ = 0;
  }

  void check(bool is_fine) const {
    if (failure_) {
      throw Unreadable(*failure_);
    }
    if (!is_fine) {
      const char* const reason = library_.error_string.call(handle_);
      throw Unreadable{std::string("is cut off or damaged: ") +
                       (reason != nullptr ? reason : "a member is not as its header says")};
    }
  }

  // Blocks start small after a jump, since most members are only looked at by name.
  static Libarchive::Size on_read(archive* /*handle*/, void* data, const void** bytes) {
    auto& self = *static_cast<Archive*>(data);
    try {
      self.block_ = self.file_.peek(self.position_, self.block_size_);
    } catch (const Unreadable& problem) {
      self.failure_ = problem;
      return Libarchive::fatal;
    }
    self.block_size_ = std::min<std::size_t>(2 * self.block_size_, 65536);
    self.position_ += self.block_.size();
    *bytes = self.block_.data();
    return static_cast<Libarchive::Size>(self.block_.size());
  }

  static std::int64_t on_skip(archive* handle, void* data, std::int64_t count) {
    const auto before = static_cast<std::int64_t>(static_cast<Archive*>(data)->position_);
    return on_seek(handle, data, count, SEEK_CUR) - before;
  }

  static std::int64_t on_seek(archive* /*handle*/, void* data, std::int64_t offset, int whence) {
    auto& self = *static_cast<Archive*>(data);
    const Offset base = whence == SEEK_SET   ? 0
                        : whence == SEEK_CUR ? self.position_
                                             : self.file_.size();
    self.position_ = std::min(base + offset, self.file_.size());
    self.block_size_ = first_block;
    return static_cast<std::int64_t>(self.position_);
  }

  const Libarchive& library_ = Libarchive::get();
  Region file_;
  Wrapping wrapping_;
  archive* handle_ = nullptr;
  std::size_t seen_ = 0;
  Offset position_ = 0;
  std::string block_;
  std::size_t block_size_ = first_block;
  /// What went wrong beneath libarchive, through which nothing may be thrown.
  std::optional<Unreadable> failure_;
};

}  // namespace cuda_arch
