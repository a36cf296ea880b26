#include "page/publisher.hpp"

#include <utility>

#include "platform/host.hpp"
#include "progress/narration.hpp"
#include "views/routes.hpp"

namespace evodoku {

void Publisher::publish(App& app, bool dark) {
  const std::string address = address_of(app);
  const bool new_entry = std::exchange(app.wants_history_entry, false);
  if (std::exchange(address_, address) != address) host::set_address(address, new_entry);
  if (std::exchange(title_, app.title) != app.title) host::set_title(app.title);
  if (std::exchange(dark_, dark) != dark) host::set_dark(dark);

  if (app.session().stop_reason() == StopReason::none) {
    announced_.reset();
  } else if (announced_ != app.session().run().spec()) {
    announced_ = app.session().run().spec();
    const Narration narration = narrate(app.session());
    host::announce(narration.headline + " " + narration.detail);
  }
}

}  // namespace evodoku
