#include "page/publisher.hpp"

#include <cstddef>
#include <utility>

#include "app/navigation.hpp"
#include "platform/host.hpp"
#include "problem/catalogue.hpp"
#include "progress/narration.hpp"
#include "views/routes.hpp"

namespace evodoku {

/// So that choosing a problem leads back to it as it was left. A Sudoku has the address and its
/// saved game until then.
void Publisher::keep_problem(const App& app, const std::string& link) {
  constexpr std::size_t kLongest = 100'000;  // More would crowd out the games.
  const ProblemKind& kind = app.home().session.problem().kind();
  const bool left_sudoku = kind_ != nullptr && is_puzzle(*kind_) && !is_puzzle(kind);
  if (left_sudoku && !problem_link_.empty()) host::remember(storage_key_of(*kind_), problem_link_);
  const std::string own =
      app.home().is_demo ? "" : link.substr(0, link.size() - app.classroom.link_suffix().size());
  if (std::exchange(problem_link_, own) != own && !is_puzzle(kind) && own.size() <= kLongest)
    host::remember(storage_key_of(kind), own);
  kind_ = &kind;
}

void Publisher::publish(App& app, bool dark) {
  const host::Address address = {address_of(app), app.at_home() ? "" : home_link(app),
                                 app.view().storage_key(), app.home().code.key(),
                                 app.home().is_demo};
  // An assignment's run is not the user's own instance of that problem.
  if (app.home().assignment.empty())
    keep_problem(app, app.at_home() ? address.fragment : address.home);
  const bool new_entry = std::exchange(app.wants_history_entry, false);
  if (std::exchange(address_, address) != address) host::set_address(address, new_entry);
  if (const bool covered = !app.ui.layers().empty() || app.view().is_in_mode();
      std::exchange(covered_, covered) != covered || (covered && new_entry))
    host::set_covered(covered);
  if (std::exchange(title_, app.desk().title) != app.desk().title)
    host::set_title(app.desk().title);
  if (std::exchange(dark_, dark) != dark) host::set_dark(dark);

  if (app.session().stop_reason() == StopReason::none) {
    announced_.reset();
    return;
  }
  if (!app.view().shows_run()) return;
  // The check may find a second solution only after the run has found the first.
  const auto [headline, detail] = narrate(app.session());
  const std::pair outcome(app.session().run().spec(), headline);
  if (std::exchange(announced_, outcome) != outcome) host::announce(headline + " " + detail);
}

}  // namespace evodoku
