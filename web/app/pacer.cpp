#include "app/pacer.hpp"

#include <algorithm>

#include "platform/host.hpp"

namespace evodoku {
namespace {

constexpr std::uint64_t kCheckEffortPerSlice = 4000;

/// A longer gap means that the tab was hidden. Making up for it would lurch.
constexpr double kLongestGap = 250;

}  // namespace

FrameBudget::FrameBudget(double milliseconds)
    : deadline_(host::now() + milliseconds),
      slices_left_(static_cast<int>(2 * milliseconds / kSliceMilliseconds)) {}

bool FrameBudget::take_slice() { return slices_left_-- > 0 && host::now() < deadline_; }

void Pacer::run(Session& session, FrameBudget& budget) {
  // The check goes first so that a hopeless run ends at once, but leaves a run most of the frame.
  for (int slices = 0;
       session.wants_checking() && (slices < 4 || !session.wants_work()) && budget.take_slice();
       ++slices) {
    session.check(kCheckEffortPerSlice);
  }
  const std::uint64_t slice = work_per_slice(session.problem());
  // Half of a desktop's frame at most.
  for (int slices = 0; session.wants_side_work() && slices < 20 && budget.take_slice(); ++slices)
    session.do_side_work(slice);
  if (!session.wants_work()) {
    last_start_.reset();
    return;
  }

  const double start = host::now();
  const double per_millisecond = session.pace() / 1000;
  if (last_start_ && session.run().begun()) {
    due_ = std::min(due_, 1.0) + std::min(start - *last_start_, kLongestGap) * per_millisecond;
    session.add_seconds(std::min(start - last_end_, kLongestGap) / 1000);
  } else {
    due_ = 1;
  }

  const auto wanted = [&] { return session.wants_work() && (!session.is_paced() || due_ >= 1); };
  // One slice is always done: a run must move even where every frame is late.
  do {
    const std::uint64_t target = session.run().reach(slice);
    while (wanted() && session.run().work() < target) {
      const std::uint64_t before = session.run().work();
      if (session.advance(target - before) && session.is_paced()) due_ -= 1;
      // A script's loop may go on for long without an evaluation.
      if (session.run().work() == before && session.run().settings().has_own_loop()) break;
    }
  } while (wanted() && budget.take_slice());

  last_start_ = session.wants_work() ? std::optional(start) : std::nullopt;
  last_end_ = host::now();
  session.add_seconds((last_end_ - start) / 1000);
}

}  // namespace evodoku
