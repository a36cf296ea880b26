#include "sudoku/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/theme.hpp"

namespace evodoku {
namespace {

using Spots = std::vector<Spot>;
using enum Shape::Kind;

constexpr float kHair = 0.03F;
constexpr std::array<Spot, 4> kSides = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Spot moved(Spot from, Spot way, float far) { return {from.x + way.x * far, from.y + way.y * far}; }
Spot turned(Spot way) { return {-way.y, way.x}; }
float distance(Spot a, Spot b) { return std::hypot(b.x - a.x, b.y - a.y); }
Spot way_from(Spot from, Spot to) {
  const float length = std::max(distance(from, to), 0.001F);
  return {(to.x - from.x) / length, (to.y - from.y) / length};
}
Spots arrowhead(Spot tip, Spot way, float back, float wide) {
  const Spot base = moved(tip, way, -back);
  return {moved(base, turned(way), wide), tip, moved(base, turned(way), -wide)};
}

class Artist {
 public:
  explicit Artist(int size) : size_(size) {}
  void draw(const Clue& clue);
  Drawing finish();

 private:
  Spot centre(int cell) const {
    const int row = cell / size_;
    return {static_cast<float>(cell % size_) + 0.5F, static_cast<float>(row) + 0.5F};
  }
  bool is_inside(Spot at) const {
    return std::min(at.x, at.y) > 0 && std::max(at.x, at.y) < static_cast<float>(size_);
  }
  bool covers(Spot at) const {
    return std::ranges::any_of(spots_, [&](Spot each) { return distance(each, at) < 0.1F; });
  }
  Spot middle() const;

  void shade(const Spots& cells, Ink ink, float half = 0.5F);
  void outline(Shape::Kind kind, Ink ink, float inset, float width);
  void label(Spot at, const std::string& words, float em);
  void circle(Spot at, float diameter, Ink rim, Ink inside, const std::string& words = "");
  void bulb(const Spots& spots);
  void outside(const Clue& clue);
  void arrow(int circled);
  void extremes(float way);
  void twins();
  void corner(const std::vector<int>& digits);

  int size_;
  int clones_ = 0;
  /// The centres of the clue's cells.
  Spots spots_;
  /// From the bottom up, so that no wide shape hides a narrow one.
  std::vector<Shape> shading_, wide_, narrow_, bulbs_, over_;
};

Spot Artist::middle() const {
  Spot sum;
  for (const Spot each : spots_) sum = moved(sum, each, 1 / static_cast<float>(spots_.size()));
  return sum;
}

void Artist::shade(const Spots& cells, Ink ink, float half) {
  for (const Spot at : cells)
    (half < 0.5F ? wide_ : shading_)
        .push_back({box, ink, {moved(at, {1, 1}, -half), moved(at, {1, 1}, half)}});
}

void Artist::outline(Shape::Kind kind, Ink ink, float inset, float width) {
  for (const Spot at : spots_) {
    for (const Spot out : kSides) {
      if (covers(moved(at, out, 1))) continue;
      // A side stops short at an outer corner, and runs on at an inner one.
      const auto end = [&](float sign) {
        const Spot next = moved(at, turned(out), sign);
        const float beyond = !covers(next) ? -inset : covers(moved(next, out, 1)) ? inset : 0;
        return moved(moved(at, out, 0.5F - inset), turned(out), sign * (0.5F + beyond));
      };
      over_.push_back({kind, ink, {end(-1), end(1)}, width});
    }
  }
}

void Artist::label(Spot at, const std::string& words, float em) {
  const Spot half = {em * (0.31F * static_cast<float>(words.size()) + 0.06F), em * 0.45F};
  over_.push_back({box, Ink::paper, {moved(at, half, -1), moved(at, half, 1)}});
  over_.push_back({text, Ink::text, {at}, em, words});
}

void Artist::circle(Spot at, float diameter, Ink rim, Ink inside, const std::string& words) {
  over_.push_back({disc, rim, {at}, diameter});
  over_.push_back({disc, inside, {at}, diameter - 2 * kHair});
  over_.push_back({text, inside == Ink::black ? Ink::white : Ink::black, {at}, 0.25F, words});
}

void Artist::bulb(const Spots& spots) {
  bulbs_.push_back({line, Ink::soft, spots, 0.82F});
  bulbs_.push_back({line, Ink::paper, spots, 0.73F});
}

void Artist::outside(const Clue& clue) {
  const Spot first = spots_[0];
  // A diagonal of one cell could come from either side.
  const Spot next = spots_.size() > 1
                        ? spots_[1]
                        : moved(first, {first.x < 1 ? 1.0F : -1.0F, first.y < 1 ? -1.0F : 1.0F}, 1);
  const Spot step = {next.x - first.x, next.y - first.y};
  const bool slants = clue.rule == Rule::little_killer;
  over_.push_back({text,
                   Ink::text,
                   {moved(first, step, slants ? -1.08F : -0.9F)},
                   slants ? 0.36F : 0.42F,
                   std::to_string(clue.values[0])});
  if (!slants) return;
  const Spot tip = moved(first, step, -0.58F);
  over_.push_back({line, Ink::text, {moved(first, step, -0.82F), tip}, kHair});
  over_.push_back({line, Ink::text, arrowhead(tip, way_from(first, next), 0.12F, 0.09F), kHair});
}

void Artist::arrow(int circled) {
  const Spots pill(spots_.begin(), spots_.begin() + circled);
  Spots shaft(spots_.begin() + circled, spots_.end());
  shaft.insert(shaft.begin(),
               std::ranges::min(pill, {}, [&](Spot each) { return distance(each, shaft[0]); }));
  const Spot way = way_from(shaft[shaft.size() - 2], shaft.back());
  shaft.back() = moved(shaft.back(), way, 0.32F);
  narrow_.push_back({line, Ink::soft, arrowhead(shaft.back(), way, 0.16F, 0.14F), 0.045F});
  narrow_.push_back({line, Ink::soft, shaft, 0.045F});
  bulb(pill);
}

void Artist::extremes(float way) {
  shade(spots_, Ink::shade);
  for (const Spot at : spots_) {
    for (const Spot out : kSides) {
      if (covers(moved(at, out, 1)) || !is_inside(moved(at, out, 1))) continue;
      const Spot tip = moved(at, out, 0.39F + 0.05F * way);
      over_.push_back({line, Ink::text, arrowhead(tip, moved({}, out, way), 0.1F, 0.13F), 0.035F});
    }
  }
}

void Artist::twins() {
  const std::string letter(1, static_cast<char>('A' + clones_++ % 26));
  const Spots both = spots_;
  const auto half = both.begin() + std::ssize(both) / 2;
  for (const Spots& twin : {Spots(both.begin(), half), Spots(half, both.end())}) {
    spots_ = twin;
    shade(twin, Ink::shade);
    outline(line, Ink::soft, 0.04F, kHair);
    for (const Spot at : twin)
      over_.push_back({text, Ink::text, {moved(at, {-1, 1}, 0.32F)}, 0.22F, letter});
  }
}

void Artist::corner(const std::vector<int>& digits) {
  circle(middle(), 0.62F, Ink::text, Ink::white);
  std::array<std::string, 2> rows;
  for (std::size_t i = 0; i < digits.size(); ++i)
    rows[i / 2] += (size_ > 9 && i % 2 == 1 ? " " : "") + std::to_string(digits[i]);
  const float apart = rows[1].empty() ? 0 : 0.115F;
  for (const int row : {0, 1})
    over_.push_back(
        {text, Ink::black, {moved(middle(), {0, 1}, row == 0 ? -apart : apart)}, 0.25F, rows[row]});
}

void Artist::draw(const Clue& clue) {
  spots_.clear();
  for (const Cell cell : clue.cells) spots_.push_back(centre(cell));
  const int value = clue.values.empty() ? 0 : clue.values[0];
  const auto unless = [&](int usual) { return value == usual ? "" : std::to_string(value); };
  const auto side = static_cast<float>(size_);
  switch (info_of(clue.rule).figure) {
    case Figure::none: return;
    case Figure::walls: return outline(line, Ink::text, 0, 0.06F);
    case Figure::diagonal:
      return narrow_.push_back(
          {line, Ink::blue,
           value == kFalling ? Spots{{0, 0}, {side, side}} : Spots{{0, side}, {side, 0}}, 0.08F});
    case Figure::shading: shade(spots_, Ink::shade); return outline(line, Ink::blue, 0.06F, 0.05F);
    case Figure::cage: {
      outline(dashes, Ink::text, 0.09F, 0.025F);
      const std::string sum = std::to_string(value);
      if (!clue.values.empty())
        label(moved(spots_[0], {0.085F * static_cast<float>(sum.size()) - 0.44F, -0.34F}, 1), sum,
              0.27F);
      return;
    }
    case Figure::outside: return outside(clue);
    case Figure::arrow: return arrow(value);
    case Figure::thermometer:
      wide_.push_back({disc, Ink::grey, {spots_[0]}, 0.8F});
      return wide_.push_back({line, Ink::grey, spots_, 0.3F});
    case Figure::white_dot: return circle(middle(), 0.3F, Ink::text, Ink::white, unless(1));
    case Figure::black_dot: return circle(middle(), 0.3F, Ink::text, Ink::black, unless(2));
    case Figure::letter:
      return label(middle(), value == 5 ? "V" : value == 10 ? "X" : std::to_string(value), 0.33F);
    case Figure::disc:
      for (const Spot at : spots_) wide_.push_back({disc, Ink::grey, {at}, 0.76F});
      return;
    case Figure::square: return shade(spots_, Ink::grey, 0.36F);
    case Figure::inward: return extremes(-1);
    case Figure::outward: return extremes(1);
    case Figure::purple_line: return wide_.push_back({line, Ink::purple, spots_, 0.34F});
    case Figure::green_line: return narrow_.push_back({line, Ink::green, spots_, 0.16F});
    case Figure::grey_line: return wide_.push_back({line, Ink::grey, spots_, 0.2F});
    case Figure::ringed_line:
      narrow_.push_back({line, Ink::soft, spots_, 0.045F});
      bulb({spots_.front()});
      return bulb({spots_.back()});
    case Figure::twins: return twins();
    case Figure::corner: return corner(clue.values);
  }
}

Drawing Artist::finish() {
  for (const auto* layer : {&wide_, &narrow_, &bulbs_})
    shading_.insert(shading_.end(), layer->begin(), layer->end());
  return {std::move(shading_), std::move(over_)};
}

}  // namespace

std::uint32_t colour_of(Ink ink, bool dark) {
  constexpr std::array<std::array<std::uint32_t, 2>, 10> kColours = {
      {{kLight.ink.rgb, 0xD5DCD9},
       {kLight.card.rgb, kDark.card.rgb},
       {0x111111, 0x000000},
       {0xFFFFFF, 0xF2F2F2},
       {kLight.outline.rgb, 0x8A9591},
       {0xD2D4D3, 0x424B48},
       {0xE3E9F0, 0x29343E},
       {0x9CC6F2, 0x35608F},
       {0xEBC4F2, 0x5C3A6B},
       {0x8FE08A, 0x2A6630}}};
  return kColours[static_cast<int>(ink)][dark ? 1 : 0];
}

Drawing drawing_of(const Rules& rules, int size) {
  Artist artist(size);
  for (const Clue& clue : rules) artist.draw(clue);
  return artist.finish();
}

float margin_for(const Rules& rules) {
  return has_rule(rules, Rule::little_killer) ? 0.85F : has_rule(rules, Rule::sandwich) ? 0.7F : 0;
}

}  // namespace evodoku
