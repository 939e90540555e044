#include "../../../probe/compile/schedule.hpp"

#include <gtest/gtest.h>

namespace cuda_arch {
namespace {

// Sizes are in gibibytes. A step of 0 is that of a source never seen.
Seat waiting(double step, int widest = 6) {
  Seat seat;
  seat.widest = widest;
  seat.step = step * gibibyte;
  return seat;
}

Seat running(int threads, double step, double used) {
  Seat seat = waiting(step);
  seat.threads = threads;
  seat.used = used * gibibyte;
  return seat;
}

Room room(double memory, int cores = 16) { return {memory * gibibyte, cores}; }

int started(const Seats& seats, const Room& room) {
  int count = 0;
  for (std::size_t index = 0; index < seats.size(); ++index) {
    count += width_to_start(seats, index, room) > 0 ? 1 : 0;
  }
  return count;
}

TEST(Width, IsBoundByTargetsCoresAndMemory) {
  EXPECT_EQ(width_to_start({waiting(0.3)}, 0, room(64)), 6);
  EXPECT_EQ(width_to_start({waiting(0.3)}, 0, room(64, 2)), 2);
  EXPECT_EQ(width_to_start({waiting(4)}, 0, room(16)), 3);
  EXPECT_EQ(width_to_start({waiting(3)}, 0, room(17)), 3);
}

TEST(Width, OneCompileMayAlwaysRun) {
  const Seats seats = {waiting(40), waiting(40)};
  EXPECT_EQ(width_to_start(seats, 0, room(1)), 1);
  EXPECT_EQ(width_to_start(seats, 1, room(1)), 0);
  EXPECT_EQ(width_to_start(seats, 0, room(0)), 1);
}

TEST(Width, AProjectsFixedNumberStands) {
  Seat seat = waiting(4);
  seat.narrowest = seat.widest = 4;
  EXPECT_EQ(width_to_start({seat}, 0, room(2)), 4);
}

TEST(Queue, OneStartsForEachCoreWhereMemoryIsPlenty) {
  EXPECT_EQ(started(Seats(18, waiting(0.3)), room(128)), 16);
  EXPECT_EQ(started(Seats(4, waiting(0.3)), room(128, 2)), 2);
}

TEST(Queue, CompilesOfOtherBuildsOrInAServerTakeNoCore) {
  Seats seats(4, waiting(0.3));
  seats[0].build = 1;
  seats[1].hidden = true;
  EXPECT_EQ(started(seats, room(128, 2)), 4);
  seats.push_back(seats[1]);
  seats.push_back(seats[2]);
  EXPECT_EQ(started(seats, room(128, 2)), 5);
}

TEST(Width, IsAtMostHalfOfTheCoresWhileOthersWaitForOne) {
  EXPECT_EQ(width_to_start(Seats(3, waiting(0.3)), 0, room(128, 2)), 1);
  EXPECT_EQ(width_to_start(Seats(2, waiting(0.3)), 1, room(128, 2)), 2);
  EXPECT_EQ(width_to_start(Seats(10, waiting(0.3)), 0, room(128, 8)), 3);
  EXPECT_EQ(width_to_start(Seats(18, waiting(0.3)), 0, room(128)), 6);
}

TEST(Queue, ManySmallStepsShareTheirPeaksAndAFewLargeOnesDoNot) {
  EXPECT_GT(started(Seats(18, waiting(0.4, 1)), room(4)), 10);
  EXPECT_EQ(started(Seats(18, waiting(4, 1)), room(12)), 2);
}

TEST(Queue, ASmallCompileDoesNotPassALargeOne) {
  EXPECT_EQ(width_to_start({running(1, 4, 4), waiting(0.1)}, 1, room(8)), 6);
  EXPECT_EQ(width_to_start({running(1, 4, 4), waiting(6), waiting(0.1)}, 2, room(8)), 0);
}

TEST(Queue, UnseenSourcesStartSlowlyUntilOneLevelsOff) {
  Seats seats(16, waiting(0, 1));
  EXPECT_EQ(started(seats, room(4)), 4);
  seats[0].threads = 1;
  seats[0].largest = seats[0].used = 0.2 * gibibyte;
  EXPECT_EQ(width_to_start(seats, 15, room(4)), 0);
  seats[0].growing = false;
  EXPECT_EQ(width_to_start(seats, 15, room(4)), 1);
}

TEST(Queue, AnUnseenSourceIsLikeItsHeavierRunningNeighbours) {
  Room light = room(8);
  light.usual_step = 0.2 * gibibyte;
  Seats seats = {running(1, 0, 0.1), waiting(0, 1)};
  EXPECT_EQ(width_to_start(seats, 1, light), 1);
  seats[0].largest = seats[0].used = 5 * gibibyte;
  EXPECT_EQ(width_to_start(seats, 1, light), 0);
}

TEST(Queue, StepsThatHaveJustBegunDoNotLowerTheGuess) {
  Seats seats(3, running(1, 0, 0));
  seats[0].largest = 0.3 * gibibyte;
  seats[0].growing = false;
  seats[1].largest = seats[2].largest = 0.01 * gibibyte;
  EXPECT_EQ(guess_step(seats, room(4)), 0.3 * gibibyte);
}

TEST(Width, AHeavierSourceGetsMoreOfTheRoom) {
  Room usual = room(4);
  usual.usual_step = 0.33 * gibibyte;
  EXPECT_EQ(width_to_start({waiting(0.33), waiting(0)}, 0, usual), 3);
  EXPECT_EQ(width_to_start({waiting(0.66), waiting(0)}, 0, usual), 3);
}

TEST(Queue, NothingRunsBesideOneThatMustBeAlone) {
  Seats seats = {running(1, 0.1, 0.1), waiting(0.1), waiting(0.1)};
  seats[1].alone = true;
  EXPECT_EQ(width_to_start(seats, 1, room(64)), 0);
  EXPECT_EQ(width_to_start(seats, 2, room(64)), 0);
  seats.erase(seats.begin());
  EXPECT_EQ(width_to_start(seats, 0, room(64)), 1);
  seats[0].threads = 1;
  EXPECT_EQ(width_to_start(seats, 1, room(64)), 0);
}

TEST(Queue, CompilesThatCannotBeStoppedCountInFull) {
  Seats seats(12, waiting(1, 1));
  EXPECT_GT(started(seats, room(8)), 7);
  for (Seat& seat : seats) {
    seat.hidden = true;
  }
  EXPECT_EQ(started(seats, room(8)), 7);
}

TEST(GiveWay, TheLatestGoFirst) {
  const Seats seats(4, running(1, 1, 3));
  EXPECT_FALSE(must_give_way(seats, 1, room(8)));
  EXPECT_TRUE(must_give_way(seats, 2, room(8)));
  EXPECT_TRUE(must_give_way(seats, 3, room(8)));
}

TEST(GiveWay, TheFirstOnlyToComeBackNarrower) {
  EXPECT_FALSE(must_give_way({waiting(1), running(1, 1, 9)}, 1, room(8)));
  Seat wide = running(6, 1, 9);
  EXPECT_TRUE(must_give_way({wide}, 0, room(8)));
  wide.largest = 1.5 * gibibyte;
  wide.threads = 0;
  wide.used = 0;
  EXPECT_EQ(width_to_start({wide}, 0, room(8)), 3);
}

}  // namespace
}  // namespace cuda_arch
