#include "vision/tiles.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

namespace evodoku::vision {
namespace {

/// Each pixel becomes `mix` of the pixels this far before it and after it, and of itself.
template <typename Mix>
Image mixed(const Image& image, int across, int down, Mix mix) {
  Image out = {image.width, image.height};
  const int width = image.width;
  const auto row = [&](int y) {
    return &image.bytes[static_cast<std::size_t>(std::clamp(y, 0, image.height - 1)) * width];
  };
  for (int y = 0; y < image.height; ++y) {
    const std::uint8_t* const before = row(y - down);
    const std::uint8_t* const own = row(y);
    const std::uint8_t* const after = row(y + down);
    std::uint8_t* const to = &out.bytes[static_cast<std::size_t>(y) * width];
    std::copy_n(own, width, to);
    for (int x = across; x < width - across; ++x)
      to[x] = mix(before[x - across], own[x], after[x + across]);
  }
  return out;
}

/// The brightest or the darkest within 7 pixels.
template <bool kBrightest>
Image extreme_nearby(Image image) {
  const auto pick = [](std::uint8_t a, std::uint8_t b, std::uint8_t c) {
    return kBrightest ? std::max({a, b, c}) : std::min({a, b, c});
  };
  for (const int reach : {1, 2, 4}) image = mixed(mixed(image, reach, 0, pick), 0, reach, pick);
  return image;
}

Image difference(Image from, const Image& other) {
  std::ranges::transform(from.bytes, other.bytes, from.bytes.begin(),
                         [](std::uint8_t a, std::uint8_t b) {
                           return static_cast<std::uint8_t>(std::max(a, b) - std::min(a, b));
                         });
  return from;
}

/// Most of a picture is no mark, so its lower values are noise.
std::uint8_t least_mark(const Image& marks, float strictness) {
  std::vector<float> some;
  for (std::size_t i = 0; i < marks.bytes.size(); i += 97) some.push_back(marks.bytes[i]);
  return static_cast<std::uint8_t>(
      std::min(250.0F, strictness * (3 + 1.5F * quantile(some, 0.4F))));
}

/// Lengthens level and upright strokes, since some apps leave the cells' corners open.
void bridge_gaps(Image& mask) {
  constexpr int kShortest = 10;
  const Image before = mask;
  const auto along = [&](int first, int stride, int count) {
    for (int start = 0, end = 0; start < count; start = ++end) {
      while (end < count && before.bytes[first + end * stride] != 0) ++end;
      const int more = end - start < kShortest ? 0 : std::min((end - start) / 4, 30);
      for (int i = std::max(0, start - more); i < std::min(count, end + more); ++i)
        mask.bytes[first + i * stride] = 1;
    }
  };
  for (int y = 0; y < mask.height; ++y) along(y * mask.width, 1, mask.width);
  for (int x = 0; x < mask.width; ++x) along(x, mask.width, mask.height);
}

/// Unmarked pixels side by side. Those of one patch lead, by `parent`, to the same run.
struct Run {
  int y = 0;
  int start = 0;
  int end = 0;
  int parent = 0;
};

int root_of(std::vector<Run>& runs, int index) {
  while (runs[index].parent != index) index = runs[index].parent = runs[runs[index].parent].parent;
  return index;
}

std::vector<Run> connected_runs(const Image& mask) {
  std::vector<Run> runs;
  int above = 0;
  for (int y = 0; y < mask.height; ++y) {
    const std::span row =
        std::span(mask.bytes).subspan(static_cast<std::size_t>(y) * mask.width, mask.width);
    const auto first = static_cast<int>(runs.size());
    for (auto end = row.begin(), start = end;
         (start = std::find(end, row.end(), 0)) != row.end();) {
      end = std::find(start, row.end(), 1);
      const Run run = {y, static_cast<int>(start - row.begin()),
                       static_cast<int>(end - row.begin()), static_cast<int>(runs.size())};
      runs.push_back(run);
      while (above < first && runs[above].end <= run.start) ++above;
      for (int other = above; other < first && runs[other].start < run.end; ++other)
        runs[root_of(runs, run.parent)].parent = root_of(runs, other);
    }
    above = first;
  }
  return runs;
}

/// `outline` has the ends of a patch's runs.
std::optional<Tile> tile_of(const std::vector<Point>& outline, float area) {
  const auto farthest = [&](const auto& distance) {
    return *std::ranges::max_element(outline, {}, distance);
  };
  const Point middle = std::accumulate(outline.begin(), outline.end(), Point{}) *
                       (1 / static_cast<float>(outline.size()));
  const Point a = farthest([&](Point each) { return (each - middle).length(); });
  const Point c = farthest([&](Point each) { return (each - a).length(); });
  const Point b = farthest([&](Point each) { return (each - a).cross(c - a); });
  const Point d = farthest([&](Point each) { return (c - a).cross(each - a); });
  const Tile tile = {(a + b + c + d) * 0.25F, (b - a + c - d) * 0.5F, (d - a + c - b) * 0.5F};
  const float spanned = tile.across.cross(tile.down);
  const float longer = std::max(tile.across.length(), tile.down.length());
  const bool square_enough =
      spanned > 0.5F * longer * longer && (a + c - b - d).length() < 0.3F * longer;
  return square_enough && area > 0.45F * spanned && area < 1.35F * spanned ? std::optional(tile)
                                                                           : std::nullopt;
}

}  // namespace

ThinMarks::ThinMarks(const Image& grey) {
  const auto blur = [](int a, int b, int c) {
    return static_cast<std::uint8_t>((a + 2 * b + c + 2) / 4);
  };
  const Image smooth = mixed(mixed(grey, 1, 0, blur), 0, 1, blur);
  // Unlike a mean, these keep the edge of a shadow or of a coloured cell where it is.
  dark_ = difference(extreme_nearby<false>(extreme_nearby<true>(smooth)), smooth);
  light_ = difference(extreme_nearby<true>(extreme_nearby<false>(smooth)), smooth);
  const auto range = [](std::uint8_t a, std::uint8_t b, std::uint8_t c) {
    return static_cast<std::uint8_t>(std::max({a, b, c}) - std::min({a, b, c}));
  };
  either_ = mixed(smooth, 1, 0, range);
  for (const Image& other : {mixed(smooth, 0, 1, range), dark_, light_})
    std::ranges::transform(either_.bytes, other.bytes, either_.bytes.begin(), std::ranges::max);
}

std::vector<Tile> ThinMarks::tiles(Lines lines, Marks marks) const {
  const float strictness = marks == Marks::bold ? 2.5F : 1;
  constexpr int kLeastArea = 50;
  constexpr std::size_t kMostTiles = 1000;
  Image mask = lines == Lines::dark ? dark_ : lines == Lines::light ? light_ : either_;
  const std::uint8_t least = least_mark(mask, strictness);
  for (std::uint8_t& pixel : mask.bytes) pixel = pixel > least ? 1 : 0;
  if (marks == Marks::bridged) bridge_gaps(mask);
  std::vector<Run> runs = connected_runs(mask);
  std::vector<int> areas(runs.size());
  for (Run& run : runs) areas[run.parent = root_of(runs, run.parent)] += run.end - run.start;
  std::vector<std::vector<Point>> outlines(runs.size());
  for (const auto& [y, start, end, root] : runs) {
    if (areas[root] < kLeastArea) continue;
    for (const int x : {start, end})
      outlines[root].push_back({static_cast<float>(x), static_cast<float>(y) + 0.5F});
  }
  std::vector<Tile> tiles;
  for (std::size_t root = 0; root < runs.size(); ++root) {
    if (outlines[root].empty()) continue;
    if (const std::optional<Tile> tile = tile_of(outlines[root], static_cast<float>(areas[root])))
      tiles.push_back(*tile);
  }
  std::ranges::stable_sort(tiles, std::ranges::greater{},
                           [](const Tile& tile) { return tile.across.cross(tile.down); });
  tiles.resize(std::min(tiles.size(), kMostTiles));
  return tiles;
}

}  // namespace evodoku::vision
