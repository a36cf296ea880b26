#include "panels/city_editor.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/instance_shelf.hpp"
#include "app/navigation.hpp"
#include "base/text.hpp"
#include "panels/instance_form.hpp"
#include "platform/host.hpp"
#include "problems/tsp.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

constexpr int kMapSide = 1000;
constexpr std::size_t kFewestCities = 3;
constexpr std::size_t kMostCities = 1000;

Point point_on(const Rect& map, std::array<int, 2> city) {
  return {map.x + map.w * static_cast<float>(city[0]) / kMapSide,
          map.y + map.h * static_cast<float>(city[1]) / kMapSide};
}

}  // namespace

void CityEditor::remember() { past_.emplace_back(cities_, *shown_); }

void CityEditor::apply(App& app) {
  if (cities_.size() < kFewestCities) return;
  std::string text;
  for (const auto [x, y] : cities_)
    text.append(text.empty() ? "" : ",")
        .append(std::to_string(x))
        .append(",")
        .append(std::to_string(y));
  const Result<AnyProblem> changed = with_key(*shown_, "cities", text);
  if (!changed) return app.tell(changed.error().message, true);
  load(app, *changed);
}

void CityEditor::load(App& app, const AnyProblem& problem) {
  if (!stored_at_.empty()) host::remember(stored_at_, "");
  stored_at_ = instance_key(*problem);
  // What was there already is not this editor's to replace.
  if (!host::recall(stored_at_).empty()) stored_at_.clear();
  load_problem(app, shown_.emplace(problem));
}

void CityEditor::by_pointer(App& app, const Rect& map, const Response& response) {
  Ui& ui = app.ui;
  if (!response.held || !ui.claim_drag(response.id)) {
    const std::optional<City> from = std::exchange(held_from_, std::nullopt);
    if (!from || !chosen_) return;
    // A tap only chooses.
    if (*from == cities_[*chosen_]) return past_.pop_back();
    return apply(app);
  }
  const auto along = [](float share) {
    return std::clamp(static_cast<int>(std::lround(share * kMapSide)), 0, kMapSide);
  };
  const City under = {along((ui.pointer().x - map.x) / map.w),
                      along((ui.pointer().y - map.y) / map.h)};
  const auto distance = [&](Point point) {
    return std::hypot(point.x - ui.pointer().x, point.y - ui.pointer().y);
  };
  if (held_from_) {
    if (distance(ui.pressed_at()) > 4 || *held_from_ != cities_[*chosen_])
      cities_[*chosen_] = under;
    return;
  }
  const auto nearest = std::ranges::min_element(
      cities_, {}, [&](City each) { return distance(point_on(map, each)); });
  const bool takes = nearest != cities_.end() &&
                     (distance(point_on(map, *nearest)) < (ui.by_touch() ? 18.0F : 10.0F) ||
                      cities_.size() == kMostCities);
  remember();
  chosen_ = static_cast<int>((takes ? nearest : cities_.end()) - cities_.begin());
  held_from_ = takes ? *nearest : City{-1, -1};
  if (!takes) cities_.push_back(under);
}

void CityEditor::by_keys(App& app) {
  constexpr std::array<std::pair<std::string_view, City>, 4> kArrows = {{{"ArrowLeft", {-20, 0}},
                                                                         {"ArrowRight", {20, 0}},
                                                                         {"ArrowUp", {0, -20}},
                                                                         {"ArrowDown", {0, 20}}}};
  if (!cities_.empty() && app.ui.take_key(" "))
    chosen_ = (chosen_.value_or(-1) + 1) % static_cast<int>(cities_.size());
  if (cities_.size() < kMostCities && app.ui.take_key("Enter")) {
    remember();
    chosen_ = static_cast<int>(cities_.size());
    cities_.push_back({kMapSide / 2, kMapSide / 2});
    apply(app);
  }
  for (const auto& [key, step] : kArrows) {
    if (!chosen_ || !app.ui.take_key(key)) continue;
    remember();
    for (int axis = 0; axis < 2; ++axis)
      cities_[*chosen_][axis] = std::clamp(cities_[*chosen_][axis] + step[axis], 0, kMapSide);
    apply(app);
  }
}

void CityEditor::draw(App& app, Column& column, const AnyProblem& problem) {
  Ui& ui = app.ui;
  if (shown_ != problem) {
    if (shown_) remember();
    shown_ = problem;
    stored_at_.clear();
    cities_ = tsp::cities_on_map(*problem);
    chosen_.reset();
    held_from_.reset();
  }
  if (&problem->kind() != &tsp::kind()) return;

  const float side = std::min(column.w, std::max(220.0F, ui.screen().h - 380));
  const Rect map = column.row(side, 8).centred(side, side);
  const Response response = ui.add_control(
      {.role = "chart",
       .label = "Map of the cities",
       .value = "Cities: " + with_commas(cities_.size()) + "." +
                (chosen_ ? " The chosen one is at " + std::to_string(cities_[*chosen_][0]) +
                               " across, " + std::to_string(cities_[*chosen_][1]) + " down."
                         : ""),
       .help = "Space chooses the next city, the arrows move it, and Enter adds one.",
       .rect = map});
  ui.hold_scrolls(map, {});
  by_pointer(app, map, response);
  if (response.focused) by_keys(app);
  ui.paint.fill(map, ui.theme.page, 4);
  ui.paint.outline(map, ui.theme.outline, 4);
  for (const City& city : cities_)
    ui.paint.disc(point_on(map, city), cities_.size() > 200 ? 2 : 4.5F, ui.theme.ink);
  if (chosen_) ui.paint.ring(point_on(map, cities_[*chosen_]), 9, ui.theme.accent, 2);

  const std::optional<int> pressed =
      button_row(ui, column,
                 {{.label = "Remove",
                   .icon = Icon::erase,
                   .disabled = !chosen_ || held_from_.has_value(),
                   .key = "Delete"},
                  {.label = "Clear", .disabled = cities_.empty()},
                  {.label = "Undo",
                   .icon = Icon::undo,
                   .disabled = past_.empty() || held_from_.has_value(),
                   .key = "Ctrl+z"}});
  hint(ui, column,
       cities_.size() < kFewestCities
           ? "Tap to place cities. Until there are three, the run keeps those that it had."
       : value_of(problem->parameters(), "instance").empty()
           ? "Tap to add a city, or drag one."
           : "Tap to add a city, or drag one. The file's distances then give way to those on this "
             "map.");
  column.gap(10);
  if (!pressed) return;
  if (pressed == 2) {
    cities_ = past_.back().first;
    if (shown_ != past_.back().second) load(app, past_.back().second);
    past_.pop_back();
  } else {
    remember();
    cities_.erase(cities_.begin() + (pressed == 0 ? *chosen_ : 0),
                  pressed == 0 ? cities_.begin() + *chosen_ + 1 : cities_.end());
    apply(app);
  }
  chosen_.reset();
  held_from_.reset();
}

}  // namespace evodoku
