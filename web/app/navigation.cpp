#include "app/navigation.hpp"

#include <utility>

#include "app/editing.hpp"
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

Failure open_run_link(App& app, std::string_view text) {
  std::vector<std::string> warnings;
  Result<Link> link = parse_link(text, warnings);
  if (!link) return link.error();
  open_run(app, std::move(*link), std::move(warnings));
  return std::nullopt;
}

void open_run(App& app, Link link, std::vector<std::string> warnings) {
  app.view = "evolve";
  app.title = as_title(value_of(link.page, "title"));
  const std::string look = value_of(link.page, "inspect");
  if (!look.empty() && !find_inspector(look))
    warnings.push_back("There is no inspector called " + quote(look) + ".");
  *app.inspection = {.look = find_inspector(look) ? look : "progress",
                     .rival = value_of(link.page, "rival")};
  if (const auto rival = parse_rival(app.inspection->rival, link.spec); !rival) {
    warnings.push_back(rival.error().message + " The link's rival was ignored.");
    app.inspection->rival.clear();
  }
  app.send(command::Open{std::move(link), std::move(warnings)});
}

void open_puzzle(App& app, const Puzzle& puzzle, std::string_view title,
                 std::vector<std::string> warnings) {
  end_editing(app);
  app.title = as_title(title);
  app.wants_history_entry = true;
  app.send(command::Load{puzzle, std::move(warnings)});
}

Link current_link(const App& app) {
  Link link = app.session().link();
  const Inspection& inspection = *app.inspection;
  if (!app.title.empty() && app.view != "learn") link.page.push_back({"title", app.title});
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
