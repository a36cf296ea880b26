#include "vision/reading.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "vision/drawings.hpp"
#include "vision/ink.hpp"
#include "vision/pencil.hpp"
#include "vision/regions.hpp"
#include "vision/sums.hpp"

namespace evodoku::vision {
namespace {

/// All that is seen of a grid, before the rules of Sudoku have a say.
struct Observed {
  Mesh mesh;
  Borders borders{};
  std::vector<Cages> cages{};
  Extras extras{};
  Writing writing{};
  std::vector<float> players{};
  std::optional<DigitCutter> cutter{};
};

/// A diagonal's line can hide a digit, so a blank on one is in doubt if there is other ink in it.
void doubt_struck_blanks(std::span<Opinion> opinions, std::span<const Swatch> swatches, int size) {
  std::vector<float> contrasts;
  contrasts.reserve(swatches.size());
  for (const Swatch& each : swatches) contrasts.push_back(each.contrast());
  const float usual = quantile(contrasts, 0.88F);
  for (int row = 0; row < size; ++row) {
    for (const int cell : {row * size + row, row * size + size - 1 - row}) {
      float& blank = opinions[cell].chances[0];
      if (blank < 0.9995F && swatches[cell].contrast() > 0.5F * usual)
        blank = std::min(blank, 0.85F);
    }
  }
}

Observed observe(const Image& rgba, const Pyramid& picture, const Networks& networks,
                 const Mesh& found) {
  const LineCutter lines(picture, found);
  const int size = found.columns();
  const Borders borders = see_borders(rgba, picture, found, lines, networks.borders);
  Observed seen = {found};
  // A killer may have no digit to show which way up it is.
  std::optional<int> way =
      may_have_cages(borders, size) ? way_of_sums(networks.sums, lines, found) : std::nullopt;
  if (way)
    seen.cages = find_cages(turned(borders, size, *way),
                            read_sums(networks.sums, lines, found.turned(*way)), size);
  const std::vector<Glyph> unturned = measure_glyphs(picture, found);
  const float zoom = zoom_for(unturned);
  seen.cutter.emplace(picture, found, zoom,
                      seen.cages.empty() ? std::nullopt : std::optional(lines.tone()));
  if (seen.cages.empty()) way = way_up(networks.digits, *seen.cutter, found);
  seen.mesh = found.turned(*way);
  seen.borders = turned(borders, size, *way);
  seen.extras = find_extras(picture, seen.mesh, seen.borders);
  const std::vector<Glyph> glyphs = way == 0 ? unturned : measure_glyphs(picture, seen.mesh);
  seen.writing = read_cells(networks.digits, *seen.cutter, seen.mesh);
  const std::vector<Swatch> swatches = swatches_of(
      rgba, seen.mesh, {!seen.cages.empty(), has_rule(seen.extras.possible, Rule::diagonal)});
  if (is_screenshot(swatches) || zoom < 0.7F)
    drop_pencil_marks(seen.writing.opinions, glyphs, zoom < 0.7F);

  if (has_rule(seen.extras.possible, Rule::diagonal))
    doubt_struck_blanks(seen.writing.opinions, swatches, size);
  seen.players = players_chances(swatches, seen.writing.opinions, glyphs, !seen.cages.empty());
  return seen;
}

/// One way to take a grid's lines, cages and shading.
struct Ruling {
  BoxShape shape;
  Rules rules{};
  Misgivings misgivings{};
  Misgivings unconfirmed{};
  /// Whether only a puzzle with one solution is reason to take it so.
  bool needs_proof = false;

  Ruling with(const Rules& more, bool is_guess = false) const {
    Ruling ruling = *this;
    ruling.rules.insert(ruling.rules.end(), more.begin(), more.end());
    ruling.needs_proof |= is_guess;
    return ruling;
  }
};

/// The likeliest first.
std::vector<Ruling> rulings_of(const Observed& seen) {
  const Extras& extras = seen.extras;
  const int size = seen.mesh.columns();
  std::vector<Ruling> frames;
  const std::optional<Jigsaw> jigsaw = find_jigsaw(seen.borders, size);
  // A cage's outline adds to a line's weight.
  if (jigsaw && (jigsaw->even || seen.cages.empty()))
    frames.push_back({*default_shape(size), jigsaw->rules, jigsaw->misgivings});
  if (frames.empty() || !jigsaw->even || !jigsaw->misgivings.empty()) {
    for (const BoxShape shape : box_shapes(seen.borders, size)) frames.push_back({shape});
  }
  std::vector<Ruling> rulings;
  for (const Killer& killer : readings_of(seen.cages, size)) {
    for (const Ruling& frame : frames) {
      Ruling ruling = frame.with(killer.rules, killer.is_guess);
      ruling.misgivings.insert(killer.misgivings.begin(), killer.misgivings.end());
      ruling.unconfirmed = killer.unconfirmed;
      if (extras.possible != extras.clear) rulings.push_back(ruling.with(extras.possible, true));
      rulings.push_back(ruling.with(extras.clear));
      // Shading may be mere ornament.
      if (!extras.clear.empty()) rulings.push_back(ruling.with({}, true));
    }
  }
  return rulings;
}

/// The first ruling that makes a sound puzzle, or else the likeliest, mended if it can be.
Transcript transcribe_best(const Observed& seen, const std::vector<Ruling>& rulings) {
  const std::vector<Opinion>& opinions = seen.writing.opinions;
  std::optional<std::pair<Transcript, const Ruling*>> best;
  std::uint64_t effort = 0;
  for (const Ruling& ruling : rulings) {
    if (best && effort > kGuessingEffort) break;
    Transcript read = transcribe(
        {.shape = ruling.shape, .symbols = seen.writing.symbols, .rules = normalised(ruling.rules)},
        opinions, seen.players);
    effort += read.effort;
    const bool holds =
        read.is_sound() || (read.solutions == Solutions::unknown && !ruling.needs_proof);
    const bool is_better =
        !best || (best->first.solutions == Solutions::none && read.solutions != Solutions::none &&
                  best->second->shape != ruling.shape);
    if (holds || (is_better && !ruling.needs_proof)) best.emplace(std::move(read), &ruling);
    if (holds) break;
  }
  Transcript read = proofread(std::move(best->first), opinions, seen.players);
  read.misgivings.insert(best->second->misgivings.begin(), best->second->misgivings.end());
  if (read.solutions == Solutions::none || read.solutions == Solutions::several)
    read.misgivings.insert(best->second->unconfirmed.begin(), best->second->unconfirmed.end());
  return read;
}

bool has_shaded_blanks(const Image& rgba, const Mesh& mesh, const Grid& grid) {
  const std::vector<Rgb> papers = papers_of(rgba, mesh);
  const int size = mesh.columns();
  int shaded = 0;
  for (int cell = size; cell < size * size; ++cell) {
    const auto stands_out = [&](int other) {
      return grid[cell] == kBlank && grid[other] == kBlank &&
             distance(papers[cell], papers[other]) > 35;
    };
    shaded += stands_out(cell - size) || (cell % size > 0 && stands_out(cell - 1)) ? 1 : 0;
  }
  return 2 * shaded >= size;
}

/// What is drawn that no rule of the reading explains.
std::vector<std::string> unread_drawings(const Image& rgba, const Networks& networks,
                                         const Observed& seen, const Transcript& read) {
  std::vector<std::string> drawings = other_drawings(seen.borders);
  if (!read.is_sound() && read.sheet.rules.empty() &&
      has_stray_walls(seen.borders, read.sheet.shape))
    drawings.emplace_back("heavy lines that make no boxes");
  // An app's tiles, keypad and highlights look like the rest, which count only where a rule is
  // missing.
  if (read.is_sound() || read.solutions == Solutions::none) return drawings;
  if (seen.cages.empty() && has_outlines(seen.borders))
    drawings.emplace_back("the outlines of cages");
  if (has_clues_outside(networks.digits, *seen.cutter, seen.mesh))
    drawings.emplace_back("numbers outside the grid");
  if (read.sheet.rules.empty() && has_shaded_blanks(rgba, seen.mesh, read.sheet.filled()))
    drawings.emplace_back("shaded cells");
  return drawings;
}

}  // namespace

Result<Reading> read_grid(const Image& rgba, const Pyramid& picture, const Networks& networks,
                          const Mesh& found) {
  const Observed seen = observe(rgba, picture, networks, found);
  Transcript read = transcribe_best(seen, rulings_of(seen));
  Sheet& sheet = read.sheet;
  const std::vector<std::string> drawings = unread_drawings(rgba, networks, seen, read);
  if (!drawings.empty()) {
    sheet.evidence.unread =
        "The picture shows " + list_in_words(drawings) + ", which are not read.";
  } else if (!read.is_sound()) {
    // A published puzzle has one solution, so this may not be that puzzle.
    sheet.evidence.unread = "It was read from a picture, where a digit or a rule can be missed.";
  }

  const int digits = count_digits(sheet.filled());
  const auto clashes = std::ranges::count(find_conflicts(*sheet.geometry(), sheet.givens), true);
  const auto unsure =
      std::ranges::count(read.misgivings, Misgiving::About::digit, &Misgiving::about);
  // Cages and lines can make a puzzle with no digits.
  if (seen.cages.empty() && (drawings.empty() || sheet.shape.size() < 9) &&
      digits < sheet.shape.size() - 1)
    return Error{"The grid in the picture has too few digits to be a Sudoku."};
  if (seen.cages.empty() && digits > 0 &&
      (2 * clashes > digits || 4 * unsure > 3 * std::max(digits, sheet.shape.size())))
    return Error{
        "The grid in the picture cannot be read as a Sudoku. If it is one, try a sharper picture."};
  return Reading{std::move(read), seen.mesh,
                 std::ranges::any_of(seen.writing.opinions,
                                     [](const Opinion& each) { return each.total() < 0.5F; })};
}

}  // namespace evodoku::vision
