// Decides which compiles start, how wide, and which must give way. Every launcher of a build runs
// these functions on the same seats, so they agree without a server.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace cuda_arch {

constexpr double mebibyte = 1024.0 * 1024.0;
constexpr double gibibyte = 1024.0 * mebibyte;

/// One compile, as the others see it. A step is one of the programs that nvcc starts, such as cicc;
/// each of nvcc's threads runs one at a time. Sizes are in bytes.
struct Seat {
  double ticket = 0;      ///< When it arrived. The lowest starts first and gives way last.
  std::size_t build = 0;  ///< A digest of its working folder, which stands for its build.
  int narrowest = 1;      ///< The fewest threads that it can be given.
  int widest = 1;         ///< The most threads that it can use.
  int threads = 0;        ///< The threads that still have work; 0 while it waits.
  bool alone = false;     ///< Nothing may run beside it.
  bool hidden = false;    ///< A server does its work, so it can be neither measured nor stopped.
  bool growing = true;    ///< Its largest step has not levelled off.
  double step = 0;        ///< Its largest step in an earlier run; 0 if there was none.
  double largest = 0;     ///< Its largest step in this run.
  double used = 0;        ///< What all of its steps hold now.
};

/// Lowest ticket first.
using Seats = std::vector<Seat>;

struct Room {
  double memory = 0;      ///< For all compiles together, with what they hold already.
  int cores = 1;          ///< That this process may use.
  double usual_step = 0;  ///< The largest step of this source's neighbours; 0 if none is known.
};

/// The room, less what the steps can grow by before they are next measured.
inline double memory_limit(const Room& room) {
  return std::max(0.75 * room.memory, 0.97 * room.memory - room.cores * 16 * mebibyte);
}

/// What to expect of a step of a source that was never seen: what its like have shown so far, and
/// a gibibyte until one of them has levelled off. A step that still grows can only raise the guess.
inline double guess_step(const Seats& seats, const Room& room) {
  double guess = room.usual_step;
  for (const bool with_growing : {false, true}) {
    double sum = 0;
    int count = 0;
    for (const Seat& seat : seats) {
      if (seat.largest > 0 && (!seat.growing || (with_growing && seat.largest > guess))) {
        sum += seat.largest;
        ++count;
      }
    }
    guess = std::max(guess, count > 0 ? sum / count : 0);
    guess = guess > 0 ? guess : gibibyte;
  }
  return guess;
}

/// A step that has outgrown what was expected of it, and goes on growing, gets half as much again.
inline double expected_step(const Seat& seat, double guess) {
  const double expected = seat.step > 0 ? seat.step : guess;
  const bool outgrows = seat.growing && seat.largest > 1.1 * expected;
  return std::max(expected, seat.largest * (outgrows ? 1.5 : 1));
}

/// The share of its peak that a step is counted with. Small steps are short, hold little much of
/// the time, and cost little to stop. Large ones are long, and the few that fill the room peak
/// together.
inline double usual_share(double step, const Room& room) {
  const double by_size = std::clamp(step / (4 * gibibyte), 0.35, 0.65);
  return std::clamp(5 * step / room.memory - 0.5, by_size, 1.0);
}

/// What the running compiles may need at once: the usual shares of their steps, and one standard
/// deviation, taking each to vary by itself and to peak two deviations above its share.
inline double demand(const Seats& seats, const Room& room, double guess) {
  double usual = 0;
  double squares = 0;
  for (const Seat& seat : seats) {
    if (seat.threads > 0) {
      const double step = expected_step(seat, guess);
      const double share = seat.hidden ? 1 : usual_share(step, room);
      const double held = std::max(seat.used, share * step * seat.threads);
      const double gap = std::max(0.0, step - held / seat.threads);
      usual += held;
      squares += seat.threads * gap * gap;
    }
  }
  return usual + std::sqrt(squares) / 2;
}

/// How many of the first `count` seats compete with `seat` for a core. Another build may have other
/// cores or a lower priority, and a server may be anywhere.
inline int rivals(const Seats& seats, std::size_t count, const Seat& seat) {
  int found = 0;
  for (std::size_t at = 0; at < count; ++at) {
    found += seats[at].build == seat.build && !seats[at].hidden ? 1 : 0;
  }
  return found;
}

/// Among others, a compile takes a quarter of the room, so that their threads fill its gaps; up to
/// half if it is heavier than they are, since it will also take longer. More threads than cores in
/// all keep a long file from ending a build on one core, but they evict each other's data from the
/// caches. So while compiles wait for a core, none takes more than half of the cores.
inline int best_width(const Seats& seats, const Seat& seat, const Room& room, double guess) {
  const bool among_others = seats.size() > 1;
  const bool crowded = rivals(seats, seats.size(), seat) > room.cores;
  const double step = expected_step(seat, guess);
  const double share = std::clamp(step / guess, 1.0, 2.0) / 4;
  const double fit = among_others ? share * room.memory / step + 0.5 : memory_limit(room) / step;
  const double most = std::min(fit, crowded ? room.cores / 2.0 : room.cores);
  // Six targets take two rounds on five threads, as they do on three.
  const double rounds = std::ceil(seat.widest / std::max(1.0, std::floor(most)));
  return std::max(seat.narrowest, static_cast<int>(std::ceil(seat.widest / rounds)));
}

/// The threads with which seat `index` may start now, or 0 if it must wait. Those ahead of it are
/// served first, each needs a core, and one compile may always run.
inline int width_to_start(Seats seats, std::size_t index, const Room& room) {
  if (!seats[index].hidden && rivals(seats, index, seats[index]) >= room.cores) {
    return 0;
  }
  const double guess = guess_step(seats, room);
  bool busy = false;
  for (const Seat& seat : seats) {
    if (seat.alone && seat.threads > 0) {
      return 0;
    }
    busy = busy || seat.threads > 0;
  }
  for (std::size_t next = 0; next <= index; ++next) {
    Seat& seat = seats[next];
    if (seat.threads > 0) {
      continue;
    }
    if (seat.alone) {
      return !busy && next == index ? seat.narrowest : 0;
    }
    seat.threads = best_width(seats, seat, room, guess);
    if (busy && demand(seats, room, guess) > memory_limit(room)) {
      return 0;
    }
    busy = true;
  }
  return seats[index].threads;
}

/// Whether running seat `index` must stop and queue again, since it and those ahead of it fill the
/// room. The first of all stops only if it can come back narrower.
inline bool must_give_way(const Seats& seats, std::size_t index, const Room& room) {
  const Seat& seat = seats[index];
  double used = seat.used;
  bool first = true;
  for (std::size_t ahead = 0; ahead < index; ++ahead) {
    used += seats[ahead].used;
    first = first && seats[ahead].threads == 0;
  }
  return used > memory_limit(room) && !seat.hidden && !seat.alone &&
         (!first || seat.threads > seat.narrowest);
}

}  // namespace cuda_arch
