#include "app/navigation.hpp"

#include <utility>

#include "app/inspection.hpp"
#include "app/library.hpp"
#include "base/text.hpp"
#include "formats/labels.hpp"
#include "platform/host.hpp"

namespace evodoku {

Link first_visit(bool reduced_motion) {
  Link link(RunSpec(library()[0].puzzle, **find_preset("geometric")));
  link.page = {{"title", library()[0].name}};
  link.speed = 5;
  link.run = !reduced_motion;
  return link;
}

void open_run(App& app, Link link, std::vector<std::string> warnings) {
  app.show_home();
  app.desk().title = as_title(value_of(link.page, "title"));
  const std::string look = value_of(link.page, "inspect");
  if (!look.empty() && !find_inspector(look))
    warnings.push_back("There is no inspector called " + quote(look) + ".");
  app.desk().inspection = {.look = find_inspector(look) ? look : "progress",
                           .rival = value_of(link.page, "rival")};
  if (const auto rival = parse_rival(app.desk().inspection.rival, link.spec); !rival) {
    warnings.push_back(rival.error().message + " The link's rival was ignored.");
    app.desk().inspection.rival.clear();
  }
  app.send(command::Open{std::move(link), std::move(warnings)});
}

Link current_link(const App& app) {
  Link link = app.session().link();
  const Inspection& inspection = app.desk().inspection;
  if (!app.desk().title.empty()) link.page.push_back({"title", app.desk().title});
  if (inspection.look != "progress") link.page.push_back({"inspect", inspection.look});
  if (inspection.look == "race" && !inspection.rival.empty())
    link.page.push_back({"rival", inspection.rival});
  return link;
}

std::uint64_t another_seed(std::uint64_t current) {
  const std::uint64_t seed =
      1 + mix_bits(static_cast<std::uint64_t>(host::now() * 1000) + current) % 99'999;
  return seed == current ? seed + 1 : seed;
}

}  // namespace evodoku
