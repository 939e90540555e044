// What was found in a file: images counted, and containers grouped by the images that they hold.
#pragma once

#include <map>
#include <set>
#include <string>

#include "region.hpp"

namespace cuda_arch {

struct Container {
  // In the planner's form: 90a-real, 90-virtual. Code for link-time optimisation is -lto.
  std::multiset<std::string> images;
  std::string ptx_version;
  // Nothing in it can be called, so it cannot fail to run.
  bool is_hollow = false;

  void add(std::uint64_t capability, const char* suffix, const char* kind) {
    if (capability < 10 || capability > 999) {
      throw Unreadable{"is damaged: it names the target " + std::to_string(capability)};
    }
    images.insert(std::to_string(capability) + suffix + "-" + kind);
  }
};

// A linked file holds relocatable code twice: as each source gave it, and as the device linker
// joined it. Like cuobjdump, the counts take the joined form. The sources' containers are the ones
// to judge, since the driver links them again where the joined code does not fit.
enum class Role { whole, joined, source_of_joined };

struct Shape {
  long long containers = 0;
  std::string example;
};

class Inventory {
public:
  using Shapes = std::map<std::pair<std::string, std::string>, Shape>;

  void add(const Container& container, Role role, const std::string& member) {
    std::string key;
    std::string previous;
    for (const std::string& image : container.images) {
      if (role != Role::source_of_joined) {
        ++counts_[image];
      }
      if (image != previous) {
        key += (key.empty() ? "" : " ") + image;
      }
      previous = image;
    }
    if (key.empty() || container.is_hollow) {
      return;
    }
    Shapes& shapes = role == Role::joined ? joined_ : shapes_;
    Shape& shape = shapes[{key, container.ptx_version}];
    if (shape.containers++ == 0) {
      shape.example = member;
    }
    if (shapes.size() > shape_limit) {
      throw Unreadable{"has more than 2000 kinds of container, which is the limit"};
    }
  }

  const std::map<std::string, long long>& counts() const { return counts_; }

  // By images and PTX version.
  const Shapes& shapes() const { return shapes_.empty() ? joined_ : shapes_; }

private:
  static constexpr std::size_t shape_limit = 2000;
  std::map<std::string, long long> counts_;
  Shapes shapes_;
  Shapes joined_;
};

}  // namespace cuda_arch
