#include <algorithm>
#include <array>
#include <cmath>
#include <string>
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

std::string parts_of(const App& app) {
  return std::string(app.session().run().space().facts().part) + "s";
}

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
  constexpr float kApart = 10;
  const auto begins = [](const Ancestry::Branch& branch) { return branch.before.empty(); };
  std::vector<int> starts;
  for (const Ancestry::Branch& branch : ancestry.branches) {
    if (begins(branch)) starts.push_back(branch.begin);
  }
  std::ranges::sort(starts);
  const auto rows = static_cast<float>(starts.size());
  const auto span = static_cast<float>(std::max<std::uint64_t>(
      1, ancestry.branches.back().birth.generation - ancestry.first_generation));
  std::vector<Point> points;
  for (const Ancestry::Branch& branch : ancestry.branches) {
    const auto above = std::ranges::lower_bound(starts, branch.begin) - starts.begin();
    Point point = {
        area.w * static_cast<float>(branch.birth.generation - ancestry.first_generation) / span,
        begins(branch) ? area.y + area.h * (static_cast<float>(above) + 0.5F) / rows
                       : (points[branch.before.front()].y + points[branch.before.back()].y) / 2};
    // One birth may both join two lines and mutate, and each dot must show.
    for (const int older : branch.before) point.x = std::max(point.x, points[older].x + kApart);
    points.push_back(point);
  }
  const float squeeze = area.w / std::max(area.w, points.back().x);
  for (Point& point : points) point.x = area.x + point.x * squeeze;
  return points;
}

void family_tree(App& app, Column& column, const Ancestry& ancestry, std::optional<int>& chosen) {
  Ui& ui = app.ui;
  const Rect whole = column.row(190, 2);
  const std::vector<Point> points = tree_points(ancestry, whole.inset(8, 4));
  const int count = static_cast<int>(points.size());
  for (int i = 0; i < count; ++i) {
    for (const int older : ancestry.branches[i].before) {
      const auto genes = static_cast<float>(ancestry.genes_of(ancestry.branches[older]).size());
      const Point from = points[older];
      const Point bend = {std::max(from.x, points[i].x - 10), from.y};
      const float thickness = 1 + 4 * genes / static_cast<float>(ancestry.genes.size());
      ui.paint.line(std::array{from, bend}, ui.theme.outline, thickness);
      ui.paint.line(std::array{bend, points[i]}, ui.theme.outline, thickness);
    }
  }
  for (int i = 0; i < count; ++i)
    ui.paint.disc(points[i], i + 1 == count ? 5 : 3,
                  cause_colour(ui.theme, ancestry.branches[i].birth.cause));
  if (chosen) ui.paint.ring(points[*chosen], 7, ui.theme.series[1], 2.5F);
  ui.add({.role = "image", .label = "Family tree of the winner's " + parts_of(app), .rect = whole});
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

/// The winner, with each gene tinted by how it arose. For one branch, only the genes that it had.
Portrait winner_portrait(const App& app, const Ancestry& ancestry, std::optional<int> chosen) {
  const Theme& theme = app.ui.theme;
  Portrait portrait = {app.session().run().genes(kBestEver)};
  const auto tint = [&](std::span<const int> genes, Colour colour) {
    for (const int gene : genes) portrait.mark(gene).tint = colour;
  };
  if (!chosen) {
    for (const Ancestry::Branch& branch : ancestry.branches)
      tint(ancestry.new_genes_of(branch), cause_colour(theme, branch.birth.cause));
    return portrait;
  }
  const Ancestry::Branch& branch = ancestry.branches[*chosen];
  for (int i = 0; i < std::ssize(ancestry.genes); ++i)
    portrait.mark(ancestry.genes[i]).hidden = i < branch.begin || i >= branch.end;
  tint(ancestry.new_genes_of(branch), cause_colour(theme, branch.birth.cause));
  if (branch.before.size() == 2)
    tint(ancestry.genes_of(ancestry.branches[branch.before[1]]), theme.series[1]);
  return portrait;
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
  const Run& run = app.session().run();
  const std::optional<int> tapped = portrayer_of(run).picture(
      ui, square, "The winner's " + parts_of(app), run, winner_portrait(app, ancestry, chosen));
  Column words = {square.right() + 12, column.y, column.w - side - 12};
  if (chosen) {
    const Ancestry::Branch& branch = ancestry.branches[*chosen];
    paragraph(ui, words, branch_in_words(ancestry, branch, run), Type::small, ui.theme.ink);
    words.gap(8);
    if (button_row(ui, words, {{.label = "See this birth"}})) open_birth(app, branch.birth.id);
  } else {
    key_to_causes(ui, words, ancestry);
    words.gap(8);
    hint(ui, words,
         "Choose a dot, or one of the " + parts_of(app) + ", to see what happened there.");
  }
  column.y = std::max(square.bottom(), words.y);

  for (int i = 0; tapped && i < count; ++i) {
    if (std::ranges::count(ancestry.new_genes_of(ancestry.branches[i]), *tapped) > 0) chosen = i;
  }
}

}  // namespace

void ancestry_inspector(App& app, Column& column) {
  Ui& ui = app.ui;
  Lineage& lineage = app.desk().lineage;
  if (!app.session().run().stopped() || app.session().run().births() == 0)
    return paragraph(ui, column,
                     "Once the run has ended, this shows where each of the winner's " +
                         parts_of(app) + " first arose, and which births joined them.");
  if (!AncestryTracer::can_trace(app.session().run()))
    return paragraph(
        ui, column,
        "This population is too large to trace in the memory set aside for it. Try a smaller one.");
  const Ancestry* const ancestry = lineage.want(app.session());
  if (ancestry == nullptr) {
    hint(ui, column, "Replaying the run to trace the winner's " + parts_of(app) + "\u2026");
    return progress_bar(ui, column.row(24), "Tracing the ancestry", lineage.progress());
  }

  paragraph(ui, column,
            (app.session().run().solved() ? "" : "The winner is the best that the run found. ") +
                ancestry_in_words(*ancestry, app.session().run()));
  if (ancestry->branches.empty()) return;
  column.gap(8);
  family_tree(app, column, *ancestry, lineage.chosen);
  explain_branch(app, column, *ancestry, lineage.chosen);
}

}  // namespace evodoku
