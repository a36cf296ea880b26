#include "base/csv.hpp"

#include "formats/samples.hpp"

namespace evodoku::test {

TEST_CASE("CSV fields lose their quotes and nothing else") {
  CHECK(csv_fields(R"(a, "b,c" ,"The ""Beast""",,5" grid,="007",'=1+1,'tis)", ',') ==
        Strings{"a", "b,c", "The \"Beast\"", "", "5\" grid", "007", "=1+1", "'tis"});
  CHECK(csv_fields("\uFEFF\"a\"\t\t", '\t') == Strings{"a", "", ""});
  CHECK(csv_fields("", ',') == Strings{""});
  CHECK(csv_separator(R"("Times; no. 4",1)") == ',');
  CHECK(csv_separator("1,5;2,5") == ';');
  CHECK(csv_separator("a;b\tc") == '\t');
  CHECK(csv_separator("\ta,b") == ',');
  CHECK(csv_separator("\"a,b\"") == '\0');
  CHECK(csv_continues(R"(1,"a "")", ','));
  CHECK_FALSE(csv_continues(R"(1,"a """,5" grid)", ','));
}

TEST_CASE("a title in a CSV file is read whole, whatever it holds and wherever it stands") {
  for (const std::string title :
       {"Times; no. 4", "The \"Beast\"", "Easy, they said", "Puzzle #4", "#4", "\"", "=1+1",
        "List: [1, 2, 3, 4]", "a // b", "\u201CQuoted\u201D", "Two\nlines", "'tis <b>"}) {
    for (const std::string separator : {",", ";", "\t"}) {
      for (const bool first : {true, false}) {
        const auto row = [&](const std::string& name, const std::string& cells) {
          return ((first ? name : cells) + separator).append(first ? cells : name).append("\r\n");
        };
        const std::string text =
            "\uFEFF" + row("Title", "puzzle") + row(csv_text(title), easy) + row("Next", hard);
        CAPTURE(text);
        REQUIRE(outcome(text) == Strings{easy, hard});
        CHECK(read_text(text)[0].title == replaced(title, "\n", " "));
      }
    }
  }
}

TEST_CASE("a record is split at its header's separator, and its other columns may hold anything") {
  CHECK(only_entry("name,puzzle\nTimes; no. 4," + easy).title == "Times; no. 4");
  CHECK(outcome("source,puzzle\nBook #2," + easy) == Strings{easy});
  CHECK(outcome("\"Puzzle #4\"," + easy) == Strings{easy});
  CHECK(outcome("name,puzzle\nA,\"" + rows(easy) + "\"\nB," + hard) == Strings{easy, hard});
  CHECK(outcome("name,puzzle\n\"Stray," + easy + "\nB," + hard) == Strings{easy, hard});
  CHECK(outcome("name,puzzle\n\"Stray," + easy + "\n\"B\"," + hard) == Strings{easy, hard});
}

}  // namespace evodoku::test
