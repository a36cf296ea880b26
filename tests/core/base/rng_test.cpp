#include "base/rng.hpp"

#include <map>
#include <vector>

#include "base/digest.hpp"
#include "fixtures.hpp"

namespace evodoku::test {

TEST_CASE("the generator is SplitMix64") {
  Rng rng(0);  // mix_bits(0) is 0, the state of the algorithm's usual test vector.
  CHECK(rng.next64() == 0xe220a8397b1dcdaf);
  CHECK(rng.next64() == 0x6e789e6aa1b965f4);
}

TEST_CASE("a shuffle reaches every order equally often") {
  Rng rng(GENERATE(range(1, 6)));
  std::map<std::vector<int>, int> seen;
  for (int i = 0; i < 6000; ++i) {
    std::vector<int> order = {1, 2, 3};
    rng.shuffle(order);
    ++seen[order];
  }
  REQUIRE(seen.size() == 6);
  for (const auto& [order, count] : seen) CHECK(std::abs(count - 1000) < 175);  // Six sigma.
}

TEST_CASE("chances of 0 and 1 are certain, and others are proportional") {
  Rng rng(GENERATE(range(1, 6)));
  int hits = 0;
  for (int i = 0; i < 10'000; ++i) {
    hits += rng.chance(Rate::percent(0)) || !rng.chance(Rate::percent(100)) ? 100'000 : 0;
    hits += rng.chance(Rate::percent(80)) ? 1 : 0;
  }
  CHECK(std::abs(hits - 8000) < 240);
}

TEST_CASE("a share of a count rounds up") {
  CHECK(Rate::percent(50).of(5000) == 2500);
  CHECK(Rate::percent(50).of(3) == 2);
  CHECK(Rate::percent(0).of(100) == 0);
  CHECK(Rate::percent(100).of(50'000) == 50'000);
}

TEST_CASE("a digest notices any changed byte") {
  const auto digest_of = [](const Grid& bytes) {
    Digest digest;
    digest.add(bytes);
    return digest.value();
  };
  const Grid original = digits(kEasySolution);
  for (std::size_t i = 0; i < original.size(); ++i) {
    Grid changed = original;
    ++changed[i];
    CHECK(digest_of(changed) != digest_of(original));
  }
}

}  // namespace evodoku::test
