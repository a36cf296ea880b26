#include "page/publisher.hpp"

#include <utility>

#include "app/navigation.hpp"
#include "platform/host.hpp"
#include "progress/narration.hpp"
#include "views/routes.hpp"

namespace evodoku {

void Publisher::publish(App& app, bool dark) {
  const host::Address address = {address_of(app), app.at_home() ? "" : home_link(app),
                                 app.view().storage_key(), app.home().code.key(),
                                 app.home().is_demo};
  const bool new_entry = std::exchange(app.wants_history_entry, false);
  if (std::exchange(address_, address) != address) host::set_address(address, new_entry);
  if (const bool covered = !app.ui.layers().empty(); std::exchange(covered_, covered) != covered)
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
