#include "app/navigation.hpp"

#include <utility>

#include "app/library.hpp"
#include "base/text.hpp"
#include "platform/host.hpp"

namespace evodoku {
namespace {

constexpr int kLongestTitle = 120;

}  // namespace

Link first_visit(bool reduced_motion) {
  Link link(RunSpec(library()[0].puzzle, **find_preset("geometric")));
  link.page = {{"title", library()[0].name}};
  link.speed = 5;
  link.run = !reduced_motion;
  return link;
}

Problem open_run_link(App& app, std::string_view text) {
  std::vector<std::string> warnings;
  Result<Link> link = parse_link(text, warnings);
  if (!link) return link.error();
  open_run(app, std::move(*link), std::move(warnings));
  return std::nullopt;
}

void open_run(App& app, Link link, std::vector<std::string> warnings) {
  app.view = "evolve";
  app.title = printable(value_of(link.page, "title"), kLongestTitle);
  app.send(command::Open{std::move(link), std::move(warnings)});
}

void open_puzzle(App& app, const Puzzle& puzzle, std::string_view title,
                 std::vector<std::string> warnings) {
  app.view = "evolve";
  app.title = printable(title, kLongestTitle);
  app.wants_history_entry = true;
  app.send(command::Load{puzzle, std::move(warnings)});
}

Link current_link(const App& app) {
  Link link = app.session().link();
  if (!app.title.empty()) link.page.push_back({"title", app.title});
  return link;
}

std::uint64_t another_seed(std::uint64_t current) {
  const std::uint64_t seed =
      1 + mix_bits(static_cast<std::uint64_t>(host::now() * 1000) + current) % 99'999;
  return seed == current ? seed + 1 : seed;
}

}  // namespace evodoku
