// The part of std::vector that the readers need. The verifier is compiled in every project's first
// build, and each use of a standard container would add to that more than a whole reader does.
#pragma once

#include <cstddef>

namespace cuda_arch {

template <typename Item>
class List {
public:
  List() = default;
  List(const List& other) { *this = other; }
  ~List() { delete[] items_; }

  List& operator=(const List& other) {
    if (this != &other) {
      size_ = 0;
      for (const Item& item : other) {
        add() = item;
      }
    }
    return *this;
  }

  /// Appends an item as it is made by default. Earlier references may no longer hold.
  Item& add() {
    if (size_ == room_) {
      room_ = 2 * room_ + 2;
      auto* const larger = new Item[room_];
      for (std::size_t i = 0; i < size_; ++i) {
        larger[i] = static_cast<Item&&>(items_[i]);
      }
      delete[] items_;
      items_ = larger;
    }
    return items_[size_++] = Item();
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Item& operator[](std::size_t index) const { return items_[index]; }
  Item* begin() const { return items_; }
  Item* end() const { return items_ + size_; }

private:
  Item* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
};

}  // namespace cuda_arch
