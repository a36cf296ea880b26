#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "inspectors/birth_dialog.hpp"
#include "inspectors/inspectors.hpp"
#include "inspectors/pictures.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

Colour cause_colour(const Theme& theme, Milestone::Cause cause) {
  switch (cause) {
    case Milestone::Cause::dealt: return theme.accent;
    case Milestone::Cause::joined: return theme.ink;
    case Milestone::Cause::mutation: return theme.series[3];
    case Milestone::Cause::crossover: return theme.series[2];
    case Milestone::Cause::improvement: break;
  }
  return theme.series[5];
}

/// Time runs to the right. Each line that begins has a row, and a join lies between the two that it
/// joins.
std::vector<Point> tree_points(const Ancestry& ancestry, const Rect& area) {
  const auto begins = [](const Ancestry::Branch& branch) { return branch.before.empty(); };
  const auto rows = static_cast<float>(std::ranges::count_if(ancestry.branches, begins));
  const auto span = static_cast<float>(std::max<std::uint64_t>(
      1, ancestry.branches.back().birth.generation - ancestry.first_generation));
  std::vector<Point> points;
  for (const Ancestry::Branch& branch : ancestry.branches) {
    const auto above = std::ranges::count_if(ancestry.branches, [&](const Ancestry::Branch& other) {
      return begins(other) && other.begin < branch.begin;
    });
    const float y = begins(branch)
                        ? area.y + area.h * (static_cast<float>(above) + 0.5F) / rows
                        : (points[branch.before.front()].y + points[branch.before.back()].y) / 2;
    points.push_back(
        {area.x + area.w * static_cast<float>(branch.birth.generation - ancestry.first_generation) /
                      span,
         y});
  }
  return points;
}

void family_tree(App& app, Column& column, const Ancestry& ancestry, std::optional<int>& chosen) {
  Ui& ui = app.ui;
  const Rect whole = column.row(190, 2);
  const std::vector<Point> points = tree_points(ancestry, whole.inset(8, 4));
  const int count = static_cast<int>(points.size());
  for (int i = 0; i < count; ++i) {
    for (const int older : ancestry.branches[i].before) {
      const auto digits = static_cast<float>(ancestry.cells_of(ancestry.branches[older]).size());
      const Point from = points[older];
      const Point bend = {std::max(from.x, points[i].x - 10), from.y};
      const float thickness = 1 + 4 * digits / static_cast<float>(ancestry.cells.size());
      ui.paint.line(std::array{from, bend}, ui.theme.outline, thickness);
      ui.paint.line(std::array{bend, points[i]}, ui.theme.outline, thickness);
    }
  }
  for (int i = 0; i < count; ++i)
    ui.paint.disc(points[i], i + 1 == count ? 5 : 3,
                  cause_colour(ui.theme, ancestry.branches[i].birth.cause));
  if (chosen) ui.paint.ring(points[*chosen], 7, ui.theme.series[1], 2.5F);
  ui.add({.role = "image", .label = "Family tree of the winner's digits", .rect = whole});
  if (ui.tapped(whole)) {
    const auto distance = [&](Point point) {
      return std::hypot(point.x - ui.pointer().x, point.y - ui.pointer().y);
    };
    chosen = static_cast<int>(std::ranges::min_element(points, {}, distance) - points.begin());
  }

  const Rect axis = column.row(18, 8);
  ui.paint.text(axis, "Generation " + with_commas(ancestry.first_generation), Type::small,
                ui.theme.muted);
  ui.paint.text(axis, with_commas(ancestry.branches.back().birth.generation) + ": the winner",
                Type::small, ui.theme.muted, Align::right);
}

/// The winner, with each digit tinted by how it arose. For one branch, only the digits that it had.
GridLook winner_look(const App& app, const Ancestry& ancestry, std::optional<int> chosen) {
  const Theme& theme = app.ui.theme;
  GridLook look = genome_look(app.session().run(), app.session().run().evolution().champion());
  const auto tint = [&](std::span<const Cell> cells, Colour colour) {
    for (const Cell cell : cells) {
      look.cells[cell].tint = colour.faded(0.26F);
      look.cells[cell].plain = true;
    }
  };
  if (!chosen) {
    for (const Ancestry::Branch& branch : ancestry.branches)
      tint(ancestry.new_cells_of(branch), cause_colour(theme, branch.birth.cause));
    return look;
  }
  const Ancestry::Branch& branch = ancestry.branches[*chosen];
  for (int i = 0; i < std::ssize(ancestry.cells); ++i) {
    if (i < branch.begin || i >= branch.end) look.cells[ancestry.cells[i]].digit = kBlank;
  }
  tint(ancestry.new_cells_of(branch), cause_colour(theme, branch.birth.cause));
  if (branch.before.size() == 2)
    tint(ancestry.cells_of(ancestry.branches[branch.before[1]]), theme.series[1]);
  return look;
}

void key_to_causes(Ui& ui, Column& column, const Ancestry& ancestry) {
  constexpr std::array<std::string_view, 5> kNames = {"There from the start", "Made by crossover",
                                                      "Made by mutation", "Made by improving",
                                                      "Two lines joined"};
  for (std::size_t index = 0; index < kNames.size(); ++index) {
    const auto cause = static_cast<Milestone::Cause>(index);
    if (std::ranges::none_of(ancestry.branches, [&](const Ancestry::Branch& each) {
          return each.birth.cause == cause;
        }))
      continue;
    Rect row = column.row(22);
    ui.paint.disc(row.cut_left(10, 6).centre(), 5, cause_colour(ui.theme, cause));
    label(ui, row, kNames[index], Type::small, ui.theme.ink);
  }
}

void explain_branch(App& app, Column& column, const Ancestry& ancestry,
                    std::optional<int>& chosen) {
  Ui& ui = app.ui;
  const int count = static_cast<int>(ancestry.branches.size());
  const int stop =
      stepper(ui, column.row(ui.control(), 8), "event",
              chosen ? "Event " + with_commas(*chosen + 1) + " of " + with_commas(count)
                     : "The whole story",
              chosen.value_or(-1) + 1, count + 1);
  chosen = stop == 0 ? std::nullopt : std::optional(stop - 1);

  const float side = std::min(column.w * 0.52F, 230.0F);
  const Rect square = {column.x, column.y, side, side};
  const GridFrame frame =
      grid_picture(ui, square, "The winner's digits", winner_look(app, ancestry, chosen));
  Column words = {square.right() + 12, column.y, column.w - side - 12};
  if (chosen) {
    const Ancestry::Branch& branch = ancestry.branches[*chosen];
    paragraph(ui, words, branch_in_words(ancestry, branch, app.session().puzzle().geometry()),
              Type::small, ui.theme.ink);
    words.gap(8);
    if (button_row(ui, words, {{.label = "See this birth"}})) open_birth(app, branch.birth.id);
  } else {
    key_to_causes(ui, words, ancestry);
    words.gap(8);
    hint(ui, words, "Choose a digit or a dot to see what happened there.");
  }
  column.y = std::max(square.bottom(), words.y);

  if (!ui.tapped(frame.rect)) return;
  for (int i = 0; i < count; ++i) {
    if (std::ranges::count(ancestry.new_cells_of(ancestry.branches[i]),
                           frame.cell_at(ui.pointer())) > 0)
      chosen = i;
  }
}

}  // namespace

void ancestry_inspector(App& app, Column& column) {
  Ui& ui = app.ui;
  Lineage& lineage = app.desk().lineage;
  if (app.session().status() != Status::solved)
    return paragraph(ui, column,
                     "Once the puzzle is solved, this shows where each of the winner's digits "
                     "first arose, and which births joined them.");
  if (!AncestryTracer::can_trace(app.session().run()))
    return paragraph(
        ui, column,
        "This population is too large to trace in the memory set aside for it. Try a smaller one.");
  const Ancestry* const ancestry = lineage.want(app.session());
  if (ancestry == nullptr)
    return progress_bar(ui, column.row(24), "Tracing the ancestry", lineage.progress());

  paragraph(ui, column, ancestry_in_words(*ancestry));
  if (ancestry->branches.empty()) return;
  column.gap(8);
  family_tree(app, column, *ancestry, lineage.chosen);
  explain_branch(app, column, *ancestry, lineage.chosen);
}

}  // namespace evodoku
