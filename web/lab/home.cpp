#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "lab/lab_state.hpp"
#include "lab/suggestions.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

constexpr float kPadding = 16;
constexpr float kGap = 12;

struct Tile {
  std::string_view title;
  std::string_view question;
  std::string_view claim;
  std::string action;
  Icon icon;
};

float tile_height(const Ui& ui, const Tile& tile, float width) {
  width -= 2 * kPadding;
  return 2 * kPadding + line_height(Type::heading) +
         paragraph_height(ui, tile.question, Type::body, width) +
         paragraph_height(ui, tile.claim, Type::small, width) + 46;
}

/// The whole card is one button.
bool draw_tile(Ui& ui, const Rect& rect, const Tile& tile) {
  const Theme& theme = ui.theme;
  const Response response = ui.add_control(
      {.role = "button",
       .label = std::string(tile.title),
       .help = std::string(tile.question) + " " + std::string(tile.claim) + " " + tile.action,
       .rect = rect});
  ui.paint.fill(rect, theme.card, 12);
  if (tile.icon == Icon::plus) ui.paint.fill(rect, theme.accent.faded(0.07F), 12);
  if (response.hovered) ui.paint.fill(rect, theme.accent.faded(response.held ? 0.1F : 0.04F), 12);
  ui.paint.outline(rect, response.hovered ? theme.accent : theme.hairline, 12);

  Rect inside = rect.inset(kPadding);
  ui.paint.text(inside.cut_top(line_height(Type::heading), 4), tile.title, Type::heading,
                theme.ink);
  for (const std::string_view line : ui.paint.wrap(tile.question, Type::body, inside.w))
    ui.paint.text(inside.cut_top(line_height(Type::body)), line, Type::body, theme.ink);
  inside.cut_top(6);
  for (const std::string_view line : ui.paint.wrap(tile.claim, Type::small, inside.w))
    ui.paint.text(inside.cut_top(line_height(Type::small)), line, Type::small, theme.muted);

  Rect action = inside.cut_bottom(26);
  const Point centre = action.cut_left(26, 8).centre();
  ui.paint.disc(centre, 13, theme.accent.faded(0.14F));
  draw_icon(ui.paint, tile.icon, centre, theme.accent);
  ui.paint.text(action, tile.action, Type::strong, theme.accent);
  return response.clicked;
}

std::optional<int> draw_tiles(Ui& ui, Column& column, const std::vector<Tile>& tiles) {
  const int across = std::clamp(static_cast<int>(column.w / 320), 1, 3);
  const int count = static_cast<int>(tiles.size());
  const float width = column.row(0).part(0, across, kGap).w;
  std::optional<int> pressed;
  for (int first = 0; first < count; first += across) {
    const int end = std::min(count, first + across);
    float height = 0;
    for (int i = first; i < end; ++i) height = std::max(height, tile_height(ui, tiles[i], width));
    const Rect row = column.row(height, kGap);
    for (int i = first; i < end; ++i) {
      if (draw_tile(ui, row.part(i - first, across, kGap), tiles[i])) pressed = i;
    }
  }
  return pressed;
}

/// Evolve's run, with a first question to ask of it.
lab::Plan plan_from_evolve(App& app) {
  const Session& session = app.session();
  lab::Plan plan;
  lab::take_run(plan, session.fresh_spec());
  if (!app.desk().has_puzzle() || takes_evolves_puzzle(app))
    lab::add_instance(plan, app.desk().title, session.run().spec().problem);
  plan.factors.push_back(lab::suggested_factor(
      plan.table()[plan.settings.has_own_loop() ? "loop" : "crossover"], plan));
  return plan;
}

/// The built-in experiments of a topic, and after them any `last`. Returns whether that was
/// pressed.
bool topic_tiles(App& app, Column& column, const char* title, lab::Topic topic,
                 const std::optional<Tile>& last) {
  // Working the sizes out takes too long to do in each frame.
  static const std::vector<std::uint64_t> cells = [] {
    std::vector<std::uint64_t> counts;
    for (const lab::Builtin& builtin : lab::builtins()) {
      const lab::Plan plan = lab::plan_of(builtin, true);
      counts.push_back(lab::configuration_count(plan) * plan.instances.size());
    }
    return counts;
  }();
  const bool full = lab_state(app).full_form;
  std::vector<const lab::Builtin*> shown;
  std::vector<Tile> tiles;
  for (const lab::Builtin& builtin : lab::builtins()) {
    if (builtin.topic != topic) continue;
    const std::uint64_t runs =
        cells[&builtin - lab::builtins().data()] * (full ? lab::kFullRuns : builtin.quick_runs);
    shown.push_back(&builtin);
    tiles.push_back({builtin.title, builtin.question, builtin.claim,
                     "Start " + count_of(runs, "run"), Icon::play});
  }
  if (last) tiles.push_back(*last);

  heading(app.ui, column.row(24, 8), title, Type::heading);
  const std::optional<int> pressed = draw_tiles(app.ui, column, tiles);
  column.gap(12);
  if (pressed && *pressed < std::ssize(shown)) run_plan(app, lab::plan_of(*shown[*pressed], !full));
  return pressed == std::ssize(shown);
}

}  // namespace

void lab_home(App& app, Column& column) {
  Ui& ui = app.ui;
  LabState& state = lab_state(app);
  saved_list(app, column);

  const bool beside = column.w >= 880;
  Column words = {column.x, column.y, beside ? column.w - 340 : column.w};
  heading(ui, words.row(line_height(Type::title), 4), "One run proves nothing", Type::title);
  paragraph(
      ui, words,
      "An experiment repeats each configuration over many seeds and puzzles, on all your cores, "
      "and says which differences are more than chance.",
      Type::body, ui.theme.muted);
  Column form = beside ? Column{column.x + column.w - 300, column.y, 300}
                       : Column{column.x, words.y + 12, column.w};
  state.full_form = segments(ui, form.row(ui.control() + 4, 4), "Form", {"Quick", "Full"},
                             state.full_form ? 1 : 0)
                        .value_or(state.full_form ? 1 : 0) == 1;
  hint(ui, form,
       state.full_form ? "30 seeds a cell, as in the paper. Takes minutes."
                       : "A few seeds. Takes up to about a minute.");
  column.y = std::max(words.y, form.y) + 12;

  std::optional<Tile> own;
  if (!app.classroom.locks("settings"))
    own = {"Ask your own question", "Vary an operator or sweep a number, on any puzzles.",
           "It starts from the run in Evolve.", "Design an experiment", Icon::plus};
  if (topic_tiles(app, column, "First questions", lab::Topic::basics, own))
    edit_plan(app, plan_from_evolve(app));
  topic_tiles(app, column, "The claims of 2006", lab::Topic::papers, std::nullopt);
  if (button_row(ui, column,
                 {{.label = "Open a runs CSV", .disabled = app.classroom.locks("puzzle")}}))
    host::choose_file();
}

}  // namespace evodoku
