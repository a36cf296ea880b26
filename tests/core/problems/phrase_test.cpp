#include <algorithm>
#include <memory>
#include <string>
#include <variant>

#include "base/packing.hpp"
#include "problems/trials.hpp"

namespace evodoku::trials {

TEST_CASE("any text survives in a link, and is what a solved run spells") {
  const std::string text =
      GENERATE("a", " ", "To be.", " a&b=c #50% +1 %41 ", "\"so\" (what)...", "two\nlines\tapart",
               "Gr\u00FC\u00DFe \u4E16\u754C \U0001F9EC\u201D");
  CAPTURE(text);
  const std::string link =
      write_fragment((*problem_from({{"problem", "phrase"}, {"text", text}}))->parameters());
  const Trial trial(link.substr(link.find('=') + 1));
  CHECK(value_of(trial.problem().parameters(), "text") == text);
  const std::unique_ptr<Engine> run = trial.finished();
  CHECK(run->space()->confirms(run->genes(kBestEver)));
  CHECK(std::get<std::string>(run->space()->fields(run->genes(kBestEver), "")[0].value) == text);
  trial.picture();
}

TEST_CASE("a phrase's alphabet is the smallest usual one that holds it") {
  const auto [text, details] = GENERATE(table<std::string, std::string>({
      {"a", "1 letter from an alphabet of 27"},
      {"AB%20C", "4 letters from an alphabet of 27"},
      {"Ab", "2 letters from an alphabet of 53"},
      {"a1", "2 letters from an alphabet of 95"},
      {"%C3%A9t%C3%A9", "3 letters from an alphabet of 28"},
  }));
  CHECK(Trial("phrase&text=" + text).problem().details() == details);
}

TEST_CASE("a phrase comes from a text, a file or a size, and from only one") {
  const Trial file("phrase&instance=" + pack("\xEF\xBB\xBFone\r\ntwo\r\n"));
  CHECK(value_of(file.problem().parameters(), "text") == "one\ntwo");
  for (const int size : {1, 38, 1000}) {
    const Trial sized("phrase&size=" + std::to_string(size));
    CHECK(sized.problem().size() == size);
    CHECK(sized.problem().objective().target == size);
    CHECK(std::ranges::count(sized.picture().shapes, size - 1, &Picture::Shape::gene) == 1);
  }
  Trial("phrase&text=" + std::string(1000, 'x')).picture();
  CHECK_THAT(refusal_of("phrase&text=" + std::string(1001, 'x')), ContainsSubstring("1,000"));
  CHECK_THAT(refusal_of("phrase&text="), ContainsSubstring("empty"));
  CHECK_THAT(refusal_of("phrase&instance=" + pack("\n")), ContainsSubstring("empty"));
  CHECK_THAT(refusal_of("phrase&size=0"), ContainsSubstring("from 1 to 1,000"));
  CHECK_THAT(refusal_of("phrase&text=a&size=3"), ContainsSubstring("not both"));
  CHECK_THAT(refusal_of("phrase&text=a&instance=" + pack("b")), ContainsSubstring("not both"));
}

}  // namespace evodoku::trials
