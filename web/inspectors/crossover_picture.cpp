#include "inspectors/crossover_picture.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "app/inspection.hpp"
#include "inspectors/pictures.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// The child's genes by where they came from, and a parent's where the child has them from it
/// alone.
std::vector<Captioned> family_of(const Theme& theme, const Space& space, const BirthStory& story) {
  std::vector<Captioned> all;
  for (int side = 0; side < 2; ++side) {
    const Genes& own = story.parents[side].genome;
    all.push_back({story.parents[side].name, {own}, side_colour(theme, side)});
    for (int gene = 0; const Source source :
                       sources_of(space, story.record.crossed, story.parents[1 - side].genome, own))
      all.back().portrait.mark(gene++).tint =
          source == Source::first ? all.back().colour : std::nullopt;
  }
  all.push_back({"Child", {story.record.crossed}});
  for (int gene = 0; const Source source : story.sources) {
    Portrait::Mark& mark = all.back().portrait.mark(gene++);
    if (source != Source::both)
      mark.tint = source == Source::neither ? theme.series[3]
                                            : side_colour(theme, source == Source::first ? 0 : 1);
  }
  return all;
}

/// By position in the strip, with the gene that says who gave each.
std::vector<std::vector<int>> cycles_in(const ga::Mix& mix, const Strip& strip) {
  std::vector<std::vector<int>> cycles = mix.cycles;
  for (std::vector<int>& genes : cycles)
    std::erase_if(genes, [&](int gene) {
      return gene < strip.first || gene >= strip.first + std::ssize(strip.genes);
    });
  std::erase(cycles, std::vector<int>());
  return cycles;
}

/// Between the parents and the child: which parent each gene of the strip was told to follow.
void draw_mix(Ui& ui, const Rect& band, const ga::Mix& mix, const Strip& strip) {
  const auto size = static_cast<int>(strip.genes.size());
  const auto colour_at = [&](int gene) {
    return side_colour(ui.theme, mix.from_second[gene] ? 1 : 0);
  };
  const auto letter_at = [&](int gene) { return mix.from_second[gene] ? "B" : "A"; };
  const auto part_at = [&](int gene) { return band.part(gene - strip.first, size); };
  float y = band.y + 12;
  for (const std::vector<int>& cycle : cycles_in(mix, strip)) {
    const Colour colour = colour_at(cycle.front());
    const float left = part_at(cycle.front()).centre().x;
    ui.paint.fill({left, y - 1, part_at(cycle.back()).centre().x - left, 2}, colour);
    for (const int gene : cycle) ui.paint.disc({part_at(gene).centre().x, y}, 4.5F, colour);
    ui.paint.text({band.right() + 4, y - 9, 14, 18}, letter_at(cycle.front()), Type::small_strong,
                  colour);
    y += 14;
  }
  if (mix.by == ga::Mix::By::cycles) return;
  const bool coins = mix.by == ga::Mix::By::coins;
  for (int gene = strip.first; gene < strip.first + size; ++gene) {
    const Rect part = part_at(gene);
    if (coins && part.w > 21) ui.paint.ring(part.centre(), 9, colour_at(gene), 1.25F);
    ui.paint.text(part, letter_at(gene), Type::small_strong, colour_at(gene), Align::centre);
    if (!coins && gene > strip.first && mix.from_second[gene] != mix.from_second[gene - 1])
      ui.paint.fill({part.x - 1, band.y, 2, band.h}, ui.theme.ink);
  }
}

constexpr float kStripName = 42;
constexpr float kStripMargins = kStripName + 18;

void draw_strip(Ui& ui, Column& column, const Run& run, const std::vector<Captioned>& family,
                const ga::Mix& mix, const Strip& strip) {
  const auto size = static_cast<int>(strip.genes.size());
  const float step = std::min(run.space().facts().distance_unit.empty() ? 80.0F : 40.0F,
                              (column.w - kStripMargins) / static_cast<float>(size));
  const float width = step * static_cast<float>(size);
  const float left = column.x + (column.w - width + kStripName - 18) / 2;
  const float top = column.y;
  std::string spoken;
  for (std::size_t which = 0; which < 3; ++which) {
    if (which == 2) column.gap(mix.from_second.empty() ? 8 : 0);
    if (which == 2 && !mix.from_second.empty()) {
      const Rect band = column.row(
          std::max(30.0F, 14 * static_cast<float>(cycles_in(mix, strip).size()) + 10), 2);
      draw_mix(ui, {left, band.y, width, band.h}, mix, strip);
    }
    const Portrait& portrait = family[which].portrait;
    const Rect row = column.row(std::clamp(step, 20.0F, 34.0F), 2);
    const std::string name = std::array{"A", "B", "Child"}[which];
    ui.paint.text({left - kStripName, row.y, kStripName - 6, row.h}, name, Type::small_strong,
                  family[which].colour.value_or(ui.theme.ink), Align::right);
    spoken += name + ":";
    for (int i = 0;
         const std::string& symbol : portrayer_of(run).symbols(run, portrait.genes, strip.genes)) {
      const std::optional<Colour> tint = portrait.marks[strip.genes[i]].tint;
      const Rect box = Rect{left, row.y, width, row.h}.part(i++, size).inset(0.5F, 0);
      ui.paint.fill(box, tint ? tint->faded(Theme::kTint) : ui.theme.well, 4);
      ui.paint.text(box.inset(-4, 0), symbol,
                    step >= 30 && symbol.size() < 3 ? Type::body : Type::small, ui.theme.ink,
                    Align::centre);
      spoken.append(" ").append(symbol);
    }
    spoken += ". ";
  }
  ui.add({.role = "image",
          .label = "The " + strip.noun + " in the parents and the child",
          .value = spoken,
          .rect = {column.x, top, column.w, column.y - top}});
}

/// The one in which the child takes most from both parents, or else in which they differ most.
int most_mixed(const std::vector<Strip>& strips, const BirthStory& story) {
  const auto mixing = [&](const Strip& strip) {
    const auto from = [&](Source source) {
      return std::ranges::count(strip.genes, source, [&](int gene) { return story.sources[gene]; });
    };
    return std::pair(std::min(from(Source::first), from(Source::second)), -from(Source::both));
  };
  return static_cast<int>(std::ranges::max_element(strips, {}, mixing) - strips.begin());
}

}  // namespace

void crossover_picture(App& app, Column& column, const BirthStory& story) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  const std::vector<Strip> strips = portrayer_of(run).strips(run, column.w - kStripMargins);
  const auto count = static_cast<int>(strips.size());
  int& chosen = app.desk().inspection.strip_unit;
  if (std::exchange(app.desk().inspection.strip_child, story.record.crossed) !=
      story.record.crossed)
    chosen = most_mixed(strips, story);
  chosen %= count;

  std::vector<Captioned> family = family_of(ui.theme, run.space(), story);
  const bool has_strip = column.room() > 400;
  for (Captioned& each : family)
    each.portrait.framed = has_strip ? strips[chosen].genes : std::vector<int>();
  const float floor = column.floor;
  column.floor -= has_strip ? 260 : 20;
  const std::optional<int> tapped = portrait_row(ui, column, run, family);
  column.floor = floor;
  if (!has_strip) return hint(ui, column, "Blue is from A, and orange from B.");
  for (int i = 0; tapped && i < count; ++i)
    chosen = std::ranges::count(strips[i].genes, *tapped) > 0 ? i : chosen;
  if (count > 1) {
    const Rect row = column.row(ui.control(), 8);
    chosen = stepper(ui, row.centred(std::min(row.w, 280.0F), row.h), strips[chosen].noun,
                     strips[chosen].name, chosen, count);
  }
  const ga::Mix& mix = story.record.notes.mix;
  draw_strip(ui, column, run, family, mix, strips[chosen]);
  column.gap(6);
  const char* const marks =
      mix.from_second.empty() ? ""
      : mix.by == ga::Mix::By::cycles
          ? "Joined dots are one cycle, and the letter says who gave it. "
      : mix.by == ga::Mix::By::coins
          ? "Each letter is a coin. "
          : "The letters say which parent each part was to follow, and a bar is a cut. ";
  const std::string_view part = run.space().facts().part;
  hint(ui, column,
       std::string(marks) +
           "Blue is from A, orange from B and pink from neither; the child's plain " +
           std::string(part) + "s are the same in both parents." +
           (part == "road" ? " A city has the colour of the road that leaves it." : ""));
}

}  // namespace evodoku
