#include "vision/ink.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace evodoku::vision {
namespace {

constexpr float kSameShade = 5;

struct Swatch {
  Rgb paper = {};
  Rgb ink = {};
  /// The ink as the whole digit shows it. JPEG smears a colour beyond a thin stroke.
  Rgb gathered = {};
  /// How much the paper's grey varies. In a screenshot it does not.
  float grain = 0;
  bool inked = false;
  /// The chance, for a digit.
  float printed = 0;

  float contrast() const { return std::abs(grey_of(ink) - grey_of(paper)); }
  bool glows() const { return grey_of(ink) > grey_of(paper); }
};

Rgb mean_of(std::span<const Rgb> colours) {
  Rgb mean = {};
  for (const Rgb& colour : colours) {
    for (int i = 0; i < 3; ++i) mean[i] += colour[i] / static_cast<float>(colours.size());
  }
  return mean;
}

float distance(const Rgb& a, const Rgb& b) {
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

float logistic(float odds) { return 1 / (1 + std::exp(-odds)); }

Swatch swatch_of(const Image& rgba, const Mesh& mesh, int cell, const Opinion& opinion) {
  constexpr int kAcross = 36;
  const Point centre = place_of(cell % mesh.columns(), cell / mesh.columns());
  std::vector<Rgb> colours;
  for (int i = 0; i < kAcross * kAcross; ++i) {
    const auto [x, y] = mesh.at(
        centre +
        (place_of(i % kAcross, i / kAcross) * (1.0F / kAcross) - Point{0.5F, 0.5F}) * 0.62F);
    // A whole pixel, as a thin stroke would fade between two.
    colours.push_back(rgba.colour_at({std::floor(x) + 0.5F, std::floor(y) + 0.5F}));
  }
  // A bold 8 may cover most of the middle, but not of its rim.
  std::vector<Rgb> rim;
  for (int i = 0; i < kAcross; ++i) {
    for (const int edge : {0, kAcross - 1})
      rim.insert(rim.end(), {colours[i * kAcross + edge], colours[edge * kAcross + i]});
  }
  std::ranges::sort(rim, {}, grey_of);
  std::ranges::sort(colours, {}, grey_of);
  const float middle = grey_of(rim[rim.size() / 2]);
  if (grey_of(colours.back()) - middle > middle - grey_of(colours.front())) {
    std::ranges::reverse(colours);
    std::ranges::reverse(rim);
  }
  const std::span paper = std::span(rim).subspan(rim.size() / 2, rim.size() / 5);
  Swatch swatch = {.paper = mean_of(paper),
                   .ink = mean_of(std::span(colours).first(16)),
                   .grain = std::abs(grey_of(paper.front()) - grey_of(paper.back())),
                   .inked = opinion.chances[0] < 0.5F,
                   .printed = logistic(-opinion.handwritten)};
  const Rgb whole = mean_of(colours);
  const float cover = (grey_of(whole) - grey_of(swatch.paper)) /
                      (grey_of(swatch.ink) - grey_of(swatch.paper) + 1e-3F);
  for (int i = 0; i < 3; ++i)
    swatch.gathered[i] = swatch.paper[i] + (whole[i] - swatch.paper[i]) / std::max(cover, 0.02F);
  return swatch;
}

/// What is left of a colour without its grey.
Rgb tint_of(Rgb colour) {
  const float grey = grey_of(colour);
  for (float& each : colour) each -= grey;
  return colour;
}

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
  explicit Palette(std::vector<Swatch> swatches) : swatches_(std::move(swatches)) {
    std::vector<float> grains;
    std::vector<float> papers;
    for (const Swatch& swatch : swatches_) {
      grains.push_back(swatch.grain);
      papers.push_back(grey_of(swatch.paper));
    }
    usual_paper_ = quantile(papers, 0.5F);
    flat_ = most_alike(papers) > (quantile(grains, 0.5F) < 0.1F ? 0.15F : 0.35F);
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
  const Swatch* givens_ink() const {
    const float enough = 0.17F * static_cast<float>(swatches_.size());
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

  /// An app that shades its givens has a shade that digits have often and no blank has. This is
  /// then the usual shade of its blanks.
  std::optional<Rgb> players_shade() const {
    const auto count = [&](const Swatch& model, bool inked) {
      return std::ranges::count_if(swatches_, [&](const Swatch& each) {
        return each.inked == inked && distance(each.paper, model.paper) < kSameShade;
      });
    };
    const Swatch& blank = *std::ranges::max_element(
        swatches_, {}, [&](const Swatch& each) { return count(each, false); });
    const bool shades = std::ranges::any_of(swatches_, [&](const Swatch& model) {
      return count(model, false) == 0 && 5 * count(model, true) > std::ssize(swatches_) + 3 &&
             distance(model.paper, blank.paper) > 2 * kSameShade;
    });
    return flat_ && shades && count(blank, false) > 0 ? std::optional(blank.paper) : std::nullopt;
  }

  /// On so strong a highlight an app may use any ink.
  bool is_highlighted(const Swatch& swatch, const Swatch& given) const {
    return flat_ &&
           (swatch.glows() != given.glows() || std::abs(grey_of(swatch.paper) - usual_paper_) > 70);
  }
  bool is_flat() const { return flat_; }
  const std::vector<Swatch>& swatches() const { return swatches_; }

 private:
  /// The largest share of them that are the same.
  static float most_alike(const std::vector<float>& values) {
    std::ptrdiff_t most = 0;
    for (const float value : values)
      most = std::max(most, std::ranges::count_if(values, [&](float other) {
                        return std::abs(other - value) < 0.7F;
                      }));
    return static_cast<float>(most) / static_cast<float>(values.size());
  }

  std::vector<Swatch> swatches_;
  float usual_paper_ = 0;
  bool flat_ = false;
};

}  // namespace

std::vector<float> players_chances(const Image& rgba, const Mesh& mesh,
                                   std::span<const Opinion> opinions) {
  std::vector<Swatch> all;
  all.reserve(opinions.size());
  for (int cell = 0; cell < std::ssize(opinions); ++cell)
    all.push_back(swatch_of(rgba, mesh, cell, opinions[cell]));
  const Palette palette(std::move(all));
  const std::vector<Swatch>& swatches = palette.swatches();
  std::vector<float> chances(swatches.size());
  const Swatch* const given = palette.givens_ink();
  if (given == nullptr) return chances;

  float printed = 0;
  float by_hand = 0;
  int in_other_ink = 0;
  for (const Swatch& each : swatches) {
    if (!each.inked) continue;
    printed += each.printed;
    by_hand += 1 - each.printed;
    in_other_ink += palette.apart(each, *given) > 1 ? 1 : 0;
  }
  // In a puzzle that was copied out by hand, only the ink can tell.
  const bool copied = printed < 0.12F * static_cast<float>(swatches.size()) && by_hand > printed;
  // One odd digit is likelier a blot than a pen, and in a screenshot an odd font.
  const float prior = copied                                ? -4
                      : by_hand < 1.5F || palette.is_flat() ? -3
                      : by_hand > 0.6F * printed            ? 1
                                                            : 0;
  const Swatch* const pen = copied ? nullptr : palette.coloured_pen(*given);
  const std::optional<Rgb> shade = in_other_ink < 2 ? palette.players_shade() : std::nullopt;
  for (std::size_t cell = 0; cell < swatches.size(); ++cell) {
    const Swatch& each = swatches[cell];
    const float hand =
        std::clamp(opinions[cell].handwritten, palette.is_flat() ? -2.0F : -5.0F, 8.0F);
    const float looks = palette.odds_by_ink(each, *given, pen) +
                        (shade && distance(each.paper, *shade) < kSameShade ? 9.0F : 0.0F);
    chances[cell] = palette.is_highlighted(each, *given) && looks > 3
                        ? 0.45F
                        : logistic(prior + (copied ? 0 : hand) + looks);
  }
  return chances;
}

}  // namespace evodoku::vision
