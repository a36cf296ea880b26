#include "solving/eviction.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace evodoku {
namespace {

/// Where each table of sets begins. A *band* is a row of boxes, and a *stack* a column of them.
enum SetTable : std::uint16_t {
  kNoSet = 0,
  // By unit: its digits, and its filled cells.
  kDigitsIn = 1,
  kFilledIn = kDigitsIn + 3 * kMaxLargeSize,
  // By digit: the columns that have it, and the rows.
  kColumnsWith = kFilledIn + 3 * kMaxLargeSize,
  kRowsWith = kColumnsWith + kMaxLargeSize,
  // The rest are by band or stack, and then by digit or line.
  kByBand = kRowsWith + kMaxLargeSize,
};

/// Within a band's or a stack's sets, in units of the grid's size.
enum StripTable : std::uint8_t {
  // By digit: the lines across the strip that its box holds it for, but not on that line itself.
  kBoxBars,
  // By digit: the places in a box whose line along the strip has it.
  kLineBars,
  // By line across: the digits that it has within the strip.
  kDigitsAcross,
  kStripTables
};

Words2 as_words(WideSet set) { return Words2{set.low, set.high}; }
WideSet as_set(Words2 words) { return {words[0], words[1]}; }

std::uint64_t options_in(const Layout& layout) {
  std::uint64_t options = 0;
  for (const Gene gene : layout.free_genes()) options += layout.candidates(gene).count();
  return options;
}

}  // namespace

struct EvictionSearch::Tables {
  struct Need {
    Words2 options{};
    /// The options for which another need is met are in the first set, the second, and the last
    /// three taken together. Those leave out a digit that would be evicted anyway.
    std::array<std::uint16_t, 5> sets{};
    /// The cell, or where the unit's cells begin.
    std::uint16_t first_cell = 0;
    /// Blank for a cell's need.
    Digit digit = kBlank;
  };
  struct Site {
    std::array<std::uint8_t, 3> units{};
    std::uint8_t column = 0;
    std::uint8_t place = 0;
    /// Where the sets of its band and its stack begin.
    std::uint16_t band = 0;
    std::uint16_t stack = 0;
  };
  /// What a digit in this row or column changes in the sets of a strip.
  struct Line {
    Words2 others_in_box{};
    Words2 places_in_box{};
  };

  explicit Tables(const Layout& layout);
  void add_cell(Cell cell, WideSet digits, const Needs& numbering);

  std::array<int, 4> needs_of(int cell, int digit) const {
    const auto [row, column, box] = sites[cell].units;
    const int first = size * size + digit - 1;
    return {cell, first + row * size, first + column * size, first + box * size};
  }

  int size;
  int set_count;
  std::vector<Need> needs;
  std::vector<Site> sites;
  std::vector<Cell> unit_cells;
  std::vector<Cell> free_cells;
  std::array<Words2, kMaxLargeSize> bits{};
  std::array<Line, kMaxLargeSize> rows{};
  std::array<Line, kMaxLargeSize> columns{};
};

EvictionSearch::Tables::Tables(const Layout& layout)
    : size(layout.size()),
      needs(4UL * layout.gene_count()),
      sites(layout.gene_count()),
      free_cells(layout.free_genes().begin(), layout.free_genes().end()) {
  const Geometry& geometry = layout.geometry();
  const auto [height, width] = geometry.shape();
  const auto strip = [&](int n) {
    return static_cast<std::uint16_t>(kByBand + n * kStripTables * size);
  };
  set_count = strip(width + height);
  for (int unit = 0; unit < geometry.unit_count(); ++unit)
    unit_cells.insert(unit_cells.end(), geometry.unit(unit).begin(), geometry.unit(unit).end());
  for (int i = 0; i < size; ++i) {
    bits[i] = as_words(WideSet::of(i));
    for (int j = 0; j < size; ++j) {
      const auto bit_if = [&](bool holds) { return as_words(holds ? WideSet::of(j) : WideSet{}); };
      rows[i].others_in_box |= bit_if(j != i && j / height == i / height);
      rows[i].places_in_box |= bit_if(j / width == i % height);
      columns[i].others_in_box |= bit_if(j != i && j / width == i / width);
      columns[i].places_in_box |= bit_if(j % width == i % width);
    }
  }

  const Needs numbering(geometry);
  const std::vector<WideSet> fixed = digits_by_unit(geometry, layout.fixed());
  for (const Cell cell : free_cells) {
    const auto [row, column, box] = geometry.units_of(cell);
    sites[cell] = {{row, column, box},
                   static_cast<std::uint8_t>(cell % size),
                   static_cast<std::uint8_t>(row % height * width + cell % width),
                   strip(row / height),
                   strip(width + cell % size / width)};
    add_cell(cell, layout.candidates(cell) & ~(fixed[row] | fixed[column] | fixed[box]), numbering);
  }
}

void EvictionSearch::Tables::add_cell(Cell cell, WideSet digits, const Needs& numbering) {
  const Site site = sites[cell];
  const auto [row, column, box] = site.units;
  const auto describe = [&](int need, std::array<int, 5> sets, int first_cell, int digit) {
    std::ranges::copy(sets, needs[need].sets.begin());
    needs[need].first_cell = static_cast<std::uint16_t>(first_cell);
    needs[need].digit = static_cast<Digit>(digit);
  };
  describe(
      cell,
      {kDigitsIn + row, kDigitsIn + column, kDigitsIn + box,
       site.stack + kDigitsAcross * size + row, site.band + kDigitsAcross * size + site.column},
      cell, kBlank);
  for (; !digits.empty(); digits = digits.rest()) {
    const int index = digits.first();
    const std::array<int, 4> met = needs_of(cell, index + 1);
    const std::array<int, 4> numbers = numbering.numbers_of({cell, static_cast<Digit>(index + 1)});
    for (int i = 0; i < 4; ++i) needs[met[i]].options |= bits[numbers[i]];
    const int box_bars = kBoxBars * size + index;
    const int line_bars = kLineBars * size + index;
    describe(met[1], {kFilledIn + row, kColumnsWith + index, site.band + box_bars}, row * size,
             index + 1);
    describe(met[2], {kFilledIn + column, kRowsWith + index, site.stack + box_bars}, column * size,
             index + 1);
    describe(met[3], {kFilledIn + box, site.band + line_bars, site.stack + line_bars}, box * size,
             index + 1);
  }
}

EvictionSearch::EvictionSearch(const Layout& layout)
    : tables_(std::make_shared<const Tables>(layout)),
      sets_(tables_->set_count),
      met_by_(tables_->needs.size()),
      slot_(met_by_.size()),
      unmet_(met_by_.size()),
      noise_(layout.free_genes().size(), options_in(layout)) {
  std::vector<bool> fixed(met_by_.size());
  const Needs numbering(layout.geometry());
  for (Cell cell = 0; cell < static_cast<Cell>(layout.gene_count()); ++cell) {
    if (layout.fixed()[cell] == kBlank) continue;
    for (const int need : numbering.met_by({cell, layout.fixed()[cell]})) fixed[need] = true;
  }
  for (int need = 0; need < numbering.count(); ++need) {
    if (fixed[need]) continue;
    slot_[need] = static_cast<std::uint16_t>(unmet_count_);
    unmet_[unmet_count_++] = static_cast<std::uint16_t>(need);
  }
}

void EvictionSearch::toggle(int cell, int digit) {
  const Tables& tables = *tables_;
  const auto [units, column, in_box, band, stack] = tables.sites[cell];
  const int row = units[0];
  const int index = digit - 1;
  const int size = tables.size;
  Words2* const sets = sets_.data();
  const Words2 bit = tables.bits[index];
  for (const int unit : units) sets[kDigitsIn + unit] ^= bit;
  sets[stack + kDigitsAcross * size + row] ^= bit;
  sets[band + kDigitsAcross * size + column] ^= bit;
  sets[kFilledIn + units[0]] ^= tables.bits[column];
  sets[kFilledIn + units[1]] ^= tables.bits[row];
  sets[kFilledIn + units[2]] ^= tables.bits[in_box];
  sets[kColumnsWith + index] ^= tables.bits[column];
  sets[kRowsWith + index] ^= tables.bits[row];
  sets[band + kBoxBars * size + index] ^= tables.columns[column].others_in_box;
  sets[stack + kBoxBars * size + index] ^= tables.rows[row].others_in_box;
  sets[band + kLineBars * size + index] ^= tables.rows[row].places_in_box;
  sets[stack + kLineBars * size + index] ^= tables.columns[column].places_in_box;
}

void EvictionSearch::place(int cell, int digit) {
  const std::array<int, 4> needs = tables_->needs_of(cell, digit);
  toggle(cell, digit);
  int count = unmet_count_;
  for (const int need : needs) {
    met_by_[need] = cell << 8 | digit;
    const std::uint16_t last = unmet_[--count];
    unmet_[slot_[need]] = last;
    slot_[last] = slot_[need];
  }
  unmet_count_ = count;
}

int EvictionSearch::evict(Placed placed) {
  const auto cell = static_cast<int>(placed >> 8);
  const auto digit = static_cast<int>(placed & 0xFF);
  const std::array<int, 4> needs = tables_->needs_of(cell, digit);
  toggle(cell, digit);
  int count = unmet_count_;
  for (const int need : needs) {
    met_by_[need] = 0;
    slot_[need] = static_cast<std::uint16_t>(count);
    unmet_[count++] = static_cast<std::uint16_t>(need);
  }
  unmet_count_ = count;
  return cell;
}

void EvictionSearch::start(Genome grid) {
  const Tables& tables = *tables_;
  for (const Cell cell : tables.free_cells) {
    if (met_by_[cell] != 0 && (met_by_[cell] & 0xFF) != grid[cell]) evict(met_by_[cell]);
  }
  const auto is_unmet = [&](int need) { return met_by_[need] == 0; };
  for (const Cell cell : tables.free_cells) {
    if (grid[cell] == kBlank || !is_unmet(cell)) continue;
    if (as_set(tables.needs[cell].options).has(grid[cell] - 1) &&
        std::ranges::all_of(tables.needs_of(cell, grid[cell]), is_unmet)) {
      place(cell, grid[cell]);
    } else {
      grid[cell] = kBlank;
    }
  }
}

/// One random word serves for the need, the noise and the option.
void EvictionSearch::move(Genome grid, std::uint64_t random) {
  constexpr std::uint64_t kNoiseMask = (1 << EvictionNoise::kBits) - 1;
  const Tables::Need& need = tables_->needs[unmet_[(random >> 40) * unmet_count_ >> 24]];
  const Words2 first = sets_[need.sets[0]];
  const Words2 second = sets_[need.sets[1]];
  const Words2 third = sets_[need.sets[2]] ^ sets_[need.sets[3]] ^ sets_[need.sets[4]];
  // The two bits of each option's count of evictions.
  const Words2 odd = first ^ second ^ third;
  const Words2 several = (first & second) | (third & (first ^ second));
  const WideSet evict_none = as_set(need.options & ~odd & ~several);
  const WideSet evict_two = as_set(need.options & several & ~odd);
  const bool noisy =
      evict_none.empty() && (random & kNoiseMask) < noise_.level() * evict_two.count();
  const WideSet best = !evict_none.empty() ? evict_none
                       : noisy             ? evict_two
                                           : as_set(need.options & odd & ~several);
  if (best.empty()) return;

  const int number = best.nth(static_cast<int>((random >> 24 & 0xFFFF) * best.count() >> 16));
  const int cell =
      need.digit == kBlank ? need.first_cell : tables_->unit_cells[need.first_cell + number];
  const int digit = need.digit == kBlank ? number + 1 : need.digit;
  const std::array<int, 4> needs = tables_->needs_of(cell, digit);
  if (noisy) {
    for (const int each : needs) {
      if (met_by_[each] != 0) grid[evict(met_by_[each])] = kBlank;
    }
  } else if (evict_none.empty()) {
    grid[evict(met_by_[needs[0]] | met_by_[needs[1]] | met_by_[needs[2]] | met_by_[needs[3]])] =
        kBlank;
  }
  place(cell, digit);
  grid[cell] = static_cast<Digit>(digit);
}

[[gnu::flatten]] int EvictionSearch::advance(Genome grid, int limit, Rng& rng) {
  Rng local = rng;  // So that it stays in a register.
  int made = 0;
  while (made < limit && unmet_count_ > 0) {
    const int before = made;
    for (const int end = std::min(limit, made + noise_.moves_until_review());
         made < end && unmet_count_ > 0; ++made)
      move(grid, local.next64());
    noise_.note_moves(made - before, unfilled());
  }
  rng = local;
  return made;
}

}  // namespace evodoku
