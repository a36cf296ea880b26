#include "page/publisher.hpp"

#include <utility>

#include "platform/host.hpp"
#include "progress/narration.hpp"
#include "views/routes.hpp"

namespace evodoku {

void Publisher::publish(App& app, bool dark) {
  const std::string address = address_of(app);
  const bool new_entry = std::exchange(app.wants_history_entry, false);
  if (app.at_home()) home_ = address;
  if (std::exchange(address_, address) != address)
    host::set_address(address, new_entry, app.at_home() ? "" : home_);
  if (std::exchange(title_, app.desk().title) != app.desk().title)
    host::set_title(app.desk().title);
  if (std::exchange(dark_, dark) != dark) host::set_dark(dark);

  if (app.session().stop_reason() == StopReason::none) {
    announced_.reset();
    return;
  }
  // The check may find a second solution only after the run has found the first.
  const auto [headline, detail] = narrate(app.session());
  const std::pair outcome(app.session().run().spec(), headline);
  if (std::exchange(announced_, outcome) != outcome) host::announce(headline + " " + detail);
}

}  // namespace evodoku
