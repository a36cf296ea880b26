#include "vision/scan.hpp"

#include <cmath>
#include <fstream>
#include <iterator>

#include "fixtures.hpp"
#include "vision/locate.hpp"

namespace evodoku::test {
namespace {

using vision::Image;
using vision::Point;

std::string weights_file() {
  std::string bytes;
  for (const std::string name : {"borders", "digits", "sums"}) {
    std::ifstream file(EVODOKU_ROOT "/assets/networks/" + name + ".bin", std::ios::binary);
    bytes.append(std::istreambuf_iterator(file), {});
  }
  return bytes;
}

template <typename Grey>
Image painted(int width, int height, Grey grey_at) {
  Image image = {width, height, 4};
  for (int i = 0; i < width * height; ++i)
    std::fill_n(image.bytes.begin() + std::ptrdiff_t{4} * i, 4,
                static_cast<std::uint8_t>(grey_at(vision::place_of(i % width, i / width))));
  return image;
}

constexpr Point kMiddle = {300, 300};
constexpr float kGridSide = 420;

/// A blank grid, turned about the middle of the picture.
Image ruled(BoxShape shape, float turn, int width = 600) {
  const auto size = static_cast<float>(shape.size());
  return painted(width, 600, [&](Point pixel) {
    const auto [x, y] = (pixel - kMiddle) * (1 / kGridSide);
    const float u = (0.5F + x * std::cos(turn) + y * std::sin(turn)) * size;
    const float v = (0.5F + y * std::cos(turn) - x * std::sin(turn)) * size;
    const auto on_line = [&](float place, int every) {
      const float pixels = std::abs(place - std::round(place)) * kGridSide / size;
      return pixels < (std::lround(place) % every == 0 ? 2.0F : 0.8F);
    };
    const bool within = std::min(u, v) > -0.07F && std::max(u, v) < size + 0.07F;
    return within && (on_line(u, shape.columns) || on_line(v, shape.rows)) ? 40 : 220;
  });
}

TEST_CASE("a grid is found at each size, to within two pixels, however it is turned") {
  const BoxShape shape =
      GENERATE(BoxShape{2, 2}, BoxShape{2, 3}, BoxShape{3, 3}, BoxShape{3, 4}, BoxShape{4, 4});
  const float turn = GENERATE(0.0F, 0.52F);
  const vision::Sighting sighting = find_grids(vision::Pyramid(ruled(shape, turn)));
  REQUIRE_FALSE(sighting.grids.empty());
  CHECK(sighting.grids[0].mesh.columns() == shape.size());
  for (const Point corner : sighting.grids[0].mesh.corners())
    CHECK(std::abs((corner - kMiddle).length() - kGridSide / std::sqrt(2.0F)) < 2);
}

TEST_CASE("a picture with no puzzle is refused by its cause") {
  const vision::Networks network = *vision::Networks::load(weights_file());
  const auto refusal = [&](const Image& picture) {
    const Result<vision::Scan> scan = scan_picture(picture, network);
    return scan ? "" : scan.error().message;
  };
  Rng rng(1);
  CHECK_THAT(refusal(painted(64, 64, [](Point) { return 255; })), ContainsSubstring("No Sudoku"));
  CHECK_THAT(refusal(painted(300, 70, [&](Point) { return rng.below(256); })),
             ContainsSubstring("No Sudoku"));
  CHECK_THAT(refusal(ruled({3, 3}, 0)), ContainsSubstring("too few digits"));
  CHECK_THAT(refusal(ruled({2, 5}, 0)), ContainsSubstring("has 10 by 10 cells"));
  CHECK_THAT(refusal(ruled({3, 3}, 0, 425)),
             ContainsSubstring("outside the picture, which shows 7 by 9"));
}

TEST_CASE("corners that enclose nothing are refused") {
  const vision::Networks network = *vision::Networks::load(weights_file());
  const vision::Corners corners =
      GENERATE(vision::Corners{}, vision::Corners{{{0, 0}, {400, 400}, {400, 0}, {0, 400}}});
  CHECK_FALSE(scan_picture(painted(400, 400, [](Point) { return 200; }), network, corners));
}

TEST_CASE("a picture's size is judged before it is decoded") {
  CHECK_FALSE(vision::check_picture_size(8064, 6048));
  CHECK_THAT(vision::check_picture_size(20000, 20000)->message, ContainsSubstring("megapixels"));
  CHECK_THAT(vision::check_picture_size(40, 400)->message, ContainsSubstring("too small"));
  CHECK_THAT(vision::check_picture_size(100, 30000)->message, ContainsSubstring("too long"));
}

TEST_CASE("damaged weights are refused") {
  const std::string weights = weights_file();
  CHECK(vision::Networks::load(weights));
  CHECK_FALSE(vision::Networks::load(weights.substr(1)));
  CHECK_FALSE(vision::Networks::load(weights.substr(0, weights.size() - 1)));
}

}  // namespace
}  // namespace evodoku::test
