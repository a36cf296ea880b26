#include "app/navigation.hpp"

#include <utility>

#include "formats/line.hpp"
#include "panels/views.hpp"

namespace evodoku {

Link first_visit(bool reduced_motion) {
  Link link(RunSpec(
      *parse_line(
          ".6.3.9.782..18...4..8..4915.....8...6.37.28....46..72..5.....83.3..2.4....7.....2"),
      **find_preset("geometric")));
  link.speed = 5;
  link.run = !reduced_motion;
  return link;
}

Problem open_run_link(App& app, std::string_view text) {
  std::vector<std::string> warnings;
  Result<Link> link = parse_link(text, warnings);
  if (!link) return link.error();
  app.title = value_of(link->page, "title");
  app.send(command::Open{std::move(*link), std::move(warnings)});
  return std::nullopt;
}

Problem open_text(App& app, std::string_view text) {
  if (is_link(text)) {
    Problem problem = open_link(app, text);
    app.wants_history_entry = !problem;
    return problem;
  }
  const Result<Puzzle> puzzle = parse_line(text);
  if (!puzzle) return puzzle.error();
  open_puzzle(app, *puzzle, "");
  return std::nullopt;
}

void open_puzzle(App& app, const Puzzle& puzzle, std::string title) {
  app.view = "evolve";
  app.title = std::move(title);
  app.wants_history_entry = true;
  app.send(command::Load{puzzle});
}

Link current_link(const App& app) {
  Link link = app.session().link();
  if (!app.title.empty()) link.page.push_back({"title", app.title});
  return link;
}

}  // namespace evodoku
