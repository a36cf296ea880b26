#include "vision/ink.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "vision/styles.hpp"

namespace evodoku::vision {
namespace {

float logistic(float odds) { return 1 / (1 + std::exp(-odds)); }

/// Which light the ink takes from the paper. Shadow and blur change only how much.
Rgb hue_of(const Swatch& swatch) {
  Rgb taken = {};
  for (int i = 0; i < 3; ++i)
    taken[i] = (swatch.paper[i] - swatch.ink[i]) / (swatch.glows() ? 255 : swatch.paper[i] + 16);
  const float length = std::max(distance(taken, {}), 0.05F);
  for (float& each : taken) each /= length;
  return taken;
}

class Palette {
 public:
  explicit Palette(std::vector<Swatch> swatches)
      : swatches_(std::move(swatches)), flat_(is_screenshot(swatches_)) {
    std::vector<float> papers;
    papers.reserve(swatches_.size());
    for (const Swatch& swatch : swatches_) papers.push_back(grey_of(swatch.paper));
    usual_paper_ = quantile(papers, 0.5F);
  }

  /// Above 1, they are different inks.
  float apart(const Swatch& a, const Swatch& b) const {
    // In dim light a few levels of noise make a hue.
    if (!flat_)
      return distance(hue_of(a), hue_of(b)) /
             std::max(0.24F, 14 / (1 + std::min(a.contrast(), b.contrast())));
    // A thin stroke may miss the pixels, and never reach its ink's grey.
    return std::hypot(std::min(distance(tint_of(a.gathered), tint_of(b.gathered)),
                               2 * distance(tint_of(a.ink), tint_of(b.ink))) /
                          62,
                      (grey_of(a.ink) - grey_of(b.ink)) / 100);
  }

  /// A digit in the givens' ink: of those that are printed often enough, the plainest and
  /// strongest.
  const Swatch* givens_ink(float enough) const {
    const Swatch* best = nullptr;
    float best_score = 0;
    for (const Swatch& each : swatches_) {
      if (!each.inked) continue;
      float company = 0;
      for (const Swatch& other : swatches_)
        company +=
            other.inked ? other.printed * std::clamp(1.5F - apart(each, other), 0.0F, 1.0F) : 0;
      const auto [least, most] = std::ranges::minmax(flat_ ? each.gathered : each.ink);
      const float plainness =
          (std::abs(grey_of(each.ink) - usual_paper_) - (most - least) / 2) / 255;
      const float score = 10 * std::min(company / enough, 1.0F) +
                          (flat_ ? 3 * plainness : plainness / 2) + company / enough / 4;
      if (best != nullptr && score <= best_score) continue;
      best = &each;
      best_score = score;
    }
    return best;
  }

  /// A typical handwritten digit, if there are several and their colour is not the givens'.
  const Swatch* coloured_pen(const Swatch& given) const {
    std::vector<const Swatch*> written;
    for (const Swatch& each : swatches_) {
      if (each.inked && each.printed < 0.1F) written.push_back(&each);
    }
    if (written.size() < 3) return nullptr;
    std::ranges::sort(written, {}, [&](const Swatch* each) { return apart(*each, given); });
    const Swatch* const pen = written[written.size() / 2];
    return apart(*pen, given) > 0.45F ? pen : nullptr;
  }

  /// Log odds that a digit is the player's.
  float odds_by_ink(const Swatch& swatch, const Swatch& given, const Swatch* pen) const {
    const float away = apart(swatch, given);
    const float odd = std::min(flat_ ? 20 * (away - 0.75F) : 10 * (away - 0.7F), 12.0F);
    if (pen == nullptr) return std::max(odd, 0.0F);
    // The player may have had a pencil too, so the givens' colour says less.
    return std::max({odd, 12 * (away - apart(swatch, *pen)) / apart(*pen, given), -4.0F});
  }

  /// On so strong a highlight an app may use any ink.
  bool is_highlighted(const Swatch& swatch, const Swatch& given) const {
    return flat_ &&
           (swatch.glows() != given.glows() || std::abs(grey_of(swatch.paper) - usual_paper_) > 70);
  }
  bool is_flat() const { return flat_; }
  const std::vector<Swatch>& swatches() const { return swatches_; }

 private:
  std::vector<Swatch> swatches_;
  bool flat_;
  float usual_paper_ = 0;
};

/// By the hand and by plainly different inks.
std::vector<float> odds_by_ink(const Palette& palette, const Swatch& given,
                               std::span<const Opinion> opinions) {
  const std::vector<Swatch>& swatches = palette.swatches();
  float printed = 0;
  float by_hand = 0;
  for (const Swatch& each : swatches) {
    printed += each.inked ? each.printed : 0;
    // Blur makes print look a little like a hand.
    by_hand += each.inked && each.printed < 0.2F ? 1 - each.printed : 0;
  }
  // In a puzzle that was copied out by hand, only the ink can tell.
  const bool copied = printed < 0.12F * static_cast<float>(swatches.size()) && by_hand > printed;
  // One odd digit is likelier a blot than a pen, and in a screenshot an odd font.
  const float prior = copied                                ? -4
                      : by_hand < 1.5F || palette.is_flat() ? -3
                      : by_hand > 0.6F * printed            ? 1
                                                            : 0;
  const Swatch* const pen = copied ? nullptr : palette.coloured_pen(given);
  std::vector<float> odds;
  for (std::size_t cell = 0; cell < swatches.size(); ++cell) {
    const float hand =
        std::clamp(opinions[cell].handwritten, palette.is_flat() ? -2.0F : -5.0F, 8.0F);
    const float looks = palette.odds_by_ink(swatches[cell], given, pen);
    odds.push_back(palette.is_highlighted(swatches[cell], given) && looks > 3
                       ? -0.2F
                       : prior + (copied ? 0 : hand) + looks);
  }
  return odds;
}

/// An app's digits that passed for givens may yet be of two weights or two inks. The fainter are
/// then the player's, though in doubt.
void part_by_style(const Palette& palette, const Swatch& given, std::span<const Glyph> glyphs,
                   int fewest, std::vector<float>& odds) {
  std::vector<Measured> strokes;
  std::vector<Measured> inks;
  for (int cell = 0; cell < std::ssize(odds); ++cell) {
    const Swatch& each = palette.swatches()[cell];
    if (!each.inked || odds[cell] > 0 || glyphs[cell].height == 0 ||
        palette.is_highlighted(each, given))
      continue;
    strokes.push_back({cell, std::log(glyphs[cell].stroke)});
    inks.push_back({cell, -palette.apart(each, given)});
  }
  std::vector<int> fainter = lower_group(strokes, 0.22F, fewest);
  if (fainter.empty()) {
    fainter = lower_group(inks, 0.3F, fewest);
    // A highlight may be laid over the digits too.
    const auto is_tinted = [&](int cell) {
      return distance(palette.swatches()[cell].paper, given.paper) > 8;
    };
    if (std::ranges::all_of(fainter, is_tinted)) return;
  }
  // One or two are as likely a quirk of the font.
  for (const int cell : fainter) odds[cell] = fainter.size() > 2 ? 1.5F : -1;
}

}  // namespace

std::vector<float> players_chances(std::vector<Swatch> swatches, std::span<const Opinion> opinions,
                                   std::span<const Glyph> glyphs, bool killer) {
  const int cells = static_cast<int>(swatches.size());
  for (int cell = 0; cell < cells; ++cell) {
    swatches[cell].inked = opinions[cell].chances[0] < 0.5F;
    swatches[cell].printed = logistic(-opinions[cell].handwritten);
  }
  const Palette palette(swatches);
  const float fewest = killer ? 1 : 0.17F * static_cast<float>(cells);
  const Swatch* const given = palette.givens_ink(fewest);
  if (given == nullptr) return std::vector<float>(cells);
  // Then it has no givens.
  if (killer &&
      (palette.is_flat() ? distance(tint_of(given->ink), {}) > 60 : given->printed < 0.3F))
    return std::vector<float>(cells, 0.95F);

  std::vector<float> odds = odds_by_ink(palette, *given, opinions);
  const std::vector<float> shades =
      palette.is_flat() && !killer ? odds_by_shade(swatches) : std::vector<float>();
  int inked_apart = 0;
  for (int cell = 0; cell < cells; ++cell)
    inked_apart += swatches[cell].inked && odds[cell] > 0 ? 1 : 0;
  // Where the ink tells them apart, the shade need not. A given that clashes may be in another
  // ink.
  for (std::size_t cell = 0; cell < shades.size(); ++cell) {
    if (odds[cell] > 0 && shades[cell] < -4) {
      odds[cell] = -1;
    } else if (odds[cell] <= 0 && 12 * inked_apart < cells) {
      odds[cell] = shades[cell];
    }
  }
  if (palette.is_flat() && shades.empty())
    part_by_style(palette, *given, glyphs, static_cast<int>(fewest), odds);
  int givens = 0;
  for (int cell = 0; cell < cells; ++cell) givens += swatches[cell].inked && odds[cell] < 0 ? 1 : 0;
  // No puzzle is set so full.
  const bool too_many = cells >= 36 && 3 * givens > 2 * cells;
  for (float& each : odds) each = logistic(too_many ? std::max(each, -2.0F) : each);
  return odds;
}

}  // namespace evodoku::vision
