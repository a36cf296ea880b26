#include "views/routes.hpp"

#include <algorithm>
#include <array>

#include "app/editing.hpp"
#include "app/learning.hpp"
#include "app/navigation.hpp"
#include "base/text.hpp"
#include "lab/lab_view.hpp"
#include "views/views.hpp"

namespace evodoku {
namespace {

constexpr std::array kViews = {
    View{"evolve", "Evolve", evolve_view,
         [](const App& app) { return write_link(current_link(app)); }, open_run_link},
    View{"learn", "Learn", learn_view, learn_address, open_learn_link},
    View{"lab", "Lab", lab_view, lab_address, open_lab_link},
    View{"edit", "", editor_view, [](const App& app) { return app.sketch->link(); },
         open_sketch_link},
};

const View& view_named(std::string_view name) {
  const auto* const found = std::ranges::find(kViews, name, &View::name);
  return found == kViews.end() ? kViews[0] : *found;
}

}  // namespace

std::span<const View> views() { return kViews; }

const View& current_view(const App& app) { return view_named(app.view); }

std::string address_of(const App& app) {
  return current_view(app).address(app) + app.classroom.link_suffix();
}

Failure open_link(App& app, std::string_view link) {
  Result<std::vector<Parameter>> parameters = parse_fragment(link);
  if (!parameters) return parameters.error();
  const std::string name = value_of(*parameters, "view");
  const View& view = view_named(name);
  std::vector<std::string> warnings;
  if (!name.empty() && name != view.name)
    note_ignored({"There is no view called " + quote(name) + "."}, warnings);
  // The other views' links are read by the core, which does this itself.
  if (name == "learn" || name == "edit") read_versions(*parameters, warnings);
  const std::size_t count = parameters->size();
  const Classroom classroom = Classroom::take_from(*parameters, warnings);
  if (Failure failure = view.open(
          app, parameters->size() == count ? std::string(link) : write_fragment(*parameters)))
    return failure;
  app.view = view.name;
  app.classroom = classroom;
  app.run_commands();
  if (!warnings.empty()) app.tell((app.notice ? app.notice->text + "\n" : "") + warnings[0]);
  return std::nullopt;
}

}  // namespace evodoku
