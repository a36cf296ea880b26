#include "course/marking.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "course/folder.hpp"
#include "course/ready_made.hpp"
#include "own/scripts.hpp"

namespace evodoku::test {
namespace {

using Verdict = Mark::Verdict;

constexpr std::string_view kFlip =
    "import random\ndef mutate(g):\n    g[random.randrange(20)] ^= 1\n";

/// OneMax with 20 bits, on which `mutate` is to be written.
Coursework small_assignment() {
  Coursework work = *coursework_from(
      requested("onemax", {{"size", "20"}, {"population", "20"}, {"script", kFlip}}));
  Brief brief = *work.classroom.brief();
  brief = {"Flip a bit & say why.", brief.starter, brief.parts, 3, 4, 2000};
  work.classroom.set_brief(brief);
  return work;
}

Mark mark_of(const Coursework& assignment, const std::string& link, std::uint64_t seed = 500) {
  Marking marking(assignment, link, seed);
  while (marking.advance()) {
  }
  return marking.mark();
}

std::string hand_in(const Coursework& assignment, std::string_view code) {
  return write_coursework(with_code(assignment, code));
}

TEST_CASE("an assignment holds nothing of the teacher's GA") {
  const std::string problem =
      "import random\nN = 9\nGENOME = ('bits', N)\n\n\ndef ones(g):\n    return sum(g)\n\n\ndef "
      "fitness(g):\n    return ones(g)\n";
  const std::string secret =
      "# The secret\nSECRET_RATE = 0.1\n@staticmethod\ndef secret(g):\n    '''\ndef no():\n'''\n   "
      " return ones(g) * SECRET_RATE\nclass Secret:\n    pass\n"
      "def mutate(g):\n    secret(g)\ndef evolve(evaluate, report):\n    mutate(Secret())\n";
  const Result<Coursework> work = coursework_from(requested(problem + secret));
  REQUIRE(work);
  std::vector<std::string> warnings;
  const Coursework read = *parse_coursework(write_coursework(*work), warnings);
  CHECK(read.spec.script.source() == problem);
  CHECK(read.spec == work->spec);
  CHECK(read.classroom.brief() == work->classroom.brief());
  CHECK(read.classroom.brief()->parts == std::vector{Part::evolve});
  CHECK_THAT(read.classroom.brief()->starter, ContainsSubstring("def evolve(evaluate, report):"));
}

TEST_CASE("a hand-in is judged by what it does on the teacher's seeds") {
  const Coursework assignment = small_assignment();
  const std::string good = hand_in(assignment, kFlip);
  const Mark mark = mark_of(assignment, good);
  CHECK(mark.verdict == Verdict::passed);
  REQUIRE(mark.outcomes.size() == 4);
  CHECK(mark_of(assignment, good + "&seed=77&until=5&max-evaluations=1").outcomes == mark.outcomes);
  CHECK(mark_of(assignment, good, 501).outcomes[0] == mark.outcomes[1]);
  std::vector<std::string> ignored;
  CHECK(finished(as_marked(assignment, *parse_coursework(good, ignored), 503).spec).work() ==
        mark.outcomes[3].work);
  CHECK(parse_mark(to_record(mark)) == mark);
}

TEST_CASE("each thing that can be wrong with a hand-in is told apart") {
  const Coursework assignment = small_assignment();
  const std::string good = hand_in(assignment, kFlip);
  const std::string loop = std::string(kFlip) + "def evolve(evaluate, report): evaluate([1] * 20)";
  const auto [link, verdict, words] = GENERATE_COPY(table<std::string, Verdict, std::string>({
      {hand_in(assignment, "def mutate(g): g[:] = [0] * 20"), Verdict::failed, ""},
      {write_coursework(assignment), Verdict::no_code, "no code of its own"},
      {hand_in(assignment, assignment.classroom.brief()->starter + "# Done!"), Verdict::no_code,
       "no code of its own"},
      {hand_in(assignment, "def mutation(g): pass"), Verdict::no_code,
       "It has no mutate. Nothing calls your mutation."},
      {good + "&mutation=flip", Verdict::no_code, "Its settings leave out its mutate."},
      {good + "&population=500&lock=", Verdict::changed_settings, "It has population 500"},
      {good + "&edits=2:tournament-size:9", Verdict::changed_settings,
       "tournament-size in generation 2"},
      {hand_in(assignment, loop) + "&loop=script", Verdict::changed_settings, "It has loop script"},
      {good + "&size=5", Verdict::other_assignment, "OneMax, 5 bits"},
      {good + "&target=3", Verdict::other_assignment, "not the assignment's"},
      {good + "&title=B&task=" + pack("Another"), Verdict::other_assignment, "the task is not"},
      {good + "&task=" + pack("Reworded"), Verdict::passed, "worded otherwise"},
      {hand_in(assignment, "\ndef mutate(g)\n pass"), Verdict::error, "Line 2: SyntaxError"},
      {hand_in(assignment, "def mutate(g):\n while True: pass"), Verdict::error,
       "Line 2, in mutate: It took more"},
      {good.substr(0, good.size() - 4), Verdict::unreadable, "cut short"},
      {good.substr(0, good.find("&starter")), Verdict::unreadable, "cut short"},
      {"#v=1&view=lab", Verdict::unreadable, "not to a run"},
      {"", Verdict::unreadable, "There is no link."},
  }));
  CAPTURE(link);
  const Mark mark = mark_of(assignment, link);
  CHECK(to_string(mark.verdict) == to_string(verdict));
  CHECK_THAT(mark.remark, ContainsSubstring(words));
}

TEST_CASE("a hand-in that is very slow is stopped", "[slow]") {
  const Coursework assignment = small_assignment();
  const Mark mark = mark_of(
      assignment,
      hand_in(assignment, "def mutate(g):\n g[:] = [0] * 20\n for _ in range(900000): pass"));
  CHECK_THAT(mark.remark, ContainsSubstring("too slow to mark"));
}

TEST_CASE("the table finds the same code, keeps text as text, and is stored whole") {
  Coursework signed_work =
      with_code(small_assignment(),
                "# Mine!\nimport random\n\ndef mutate( g ):\n\tg[random.randrange(20)] ^= 1");
  signed_work.classroom.student = "Zoë, \"Z\"";
  signed_work.classroom.answers = "=1+1\nsecond line";
  Folder folder = {small_assignment(), 7};
  const std::vector<SheetRow> rows = {
      {{"@Ann", hand_in(folder.assignment, kFlip)}},
      {{"", write_coursework(signed_work)}},
      {{"Cy", hand_in(folder.assignment, "def mutate(g): g[g.index(0)] = 1")}}};
  CHECK(*add_hand_ins(folder, rows) == 3);
  CHECK(*add_hand_ins(folder, rows) == 0);
  for (SheetRow& row : folder.rows) row.mark = mark_of(folder.assignment, row.hand_in.link, 7);
  complete_sheet(folder.rows);
  CHECK(folder.rows[0].twins == std::vector{signed_work.classroom.student});
  CHECK(folder.rows[2].twins.empty());

  const std::string csv = sheet_csv(folder.rows, 7);
  CHECK_THAT(csv, ContainsSubstring("\n'@Ann,passed,") &&
                      ContainsSubstring(",\"'=1+1\nsecond line\",") &&
                      ContainsSubstring("\n\"Zoë, \"\"Z\"\"\",passed,"));
  CHECK(sheet_csv(parse_folder(write_folder(folder))->rows, 7) == csv);
}

TEST_CASE("hand-ins are read as teachers have them") {
  const Coursework assignment = small_assignment();
  const std::string link = hand_in(assignment, kFlip);
  const std::string url = "https://example.org/evodoku.html" + link;
  std::string html;
  for (const char c : url) html += c == '&' ? "&amp;" : std::string(1, c);
  std::string wrapped;
  for (std::size_t at = 0; at < url.size(); at += 76)
    wrapped.append(url.substr(at, 76)).append("\n");
  const auto [text, file] = GENERATE_COPY(table<std::string, std::string>({
      {"Ann Lee " + url + "\n\nBo: " + link + "\n", ""},
      {"Ann Lee\r\n<" + url + ">\r\nBo\r\n" + url, ""},
      {"Ann Lee\n" + wrapped + "\nBo\n" + wrapped, ""},
      {"Ann Lee\t" + url + "\t2026-01-01\nBo\t" + url + "\t\n", ""},
      {"Ann Lee," + url + "\nBo," + url, "class.csv"},
      {"name,link\nAnn Lee," + url + "\nBo," + url, "class.csv"},
      {"\uFEFFID;First name;Surname;Username;Online text\r\n1;Ann;Lee;al;\"" + url +
           "\"\r\n2;Bo;;b;" + url + "\r\n",
       "class.csv"},
      {"Identifier,Full name,Online text\n7,Ann Lee,\"<p>Here:\n<a href=\"\"" + html +
           "\"\">link</a></p>\"\n8,Bo,\"<p>" + html + "</p>\"\n",
       "grades.csv"},
  }));
  CAPTURE(text);
  const Result<std::vector<HandIn>> found = read_hand_ins(text, file, assignment);
  REQUIRE(found);
  REQUIRE(found->size() == 2);
  CHECK(((*found)[0].name + "," + (*found)[1].name) == "Ann Lee,Bo");
  CHECK((*found)[0].link == link);
  CHECK((*found)[1].link == link);
}

TEST_CASE("a student's file is one hand-in, and one who gave no link has a row") {
  const Coursework assignment = small_assignment();
  Coursework work = with_code(assignment, kFlip);
  work.classroom.answers = "See #v=1&p=1, and\nthis, too";
  const auto read = [&](const std::string& text, const char* file) {
    return *read_hand_ins(text, file, assignment);
  };
  CHECK(read(hand_in_text(work, "https://example.org/"), "Ann.evodoku.txt") ==
        std::vector<HandIn>{{"Ann", write_coursework(work)}});
  CHECK(read(std::string(kFlip), "Bo.py") ==
        std::vector<HandIn>{{"Bo", hand_in(assignment, kFlip)}});
  CHECK(read("Dear Sir,\n\n#v=1&p=1\n\nYours", "Cy.txt") ==
        std::vector<HandIn>{{"Cy", "#v=1&p=1"}});
  CHECK(read("name,link\nDi,\nEd,#v=1\n", "all.csv") ==
        std::vector<HandIn>{{"Di", ""}, {"Ed", "#v=1"}});
  CHECK_THAT(rows_in(std::string("PK\x03\x04"), "all.zip", assignment)[0].mark->remark,
             ContainsSubstring("Unpack it"));
}

TEST_CASE(
    "each ready-made assignment fits a QR code, fails its starter and passes its model answer",
    "[slow]") {
  const std::vector<ReadyMade> all = read_ready_made(file_text("assets/assignments.txt"));
  REQUIRE(all.size() == 5);
  for (const ReadyMade& each : all) {
    CAPTURE(each.name);
    const Result<Coursework> assignment = parse_assignment_link(each.link());
    REQUIRE(assignment);
    CHECK(each.link().size() < 2800);
    const Mark model = mark_of(
        *assignment, hand_in(*assignment, file_text("tests/data/answers/" + each.name + ".py")), 1);
    CHECK(to_string(model.verdict) == "passed");
    CHECK(model.reached() > assignment->classroom.brief()->needed);
    Brief brief = *assignment->classroom.brief();
    brief.needed = brief.seeds = 1;
    Coursework quick = *assignment;
    quick.classroom.set_brief(brief);
    CHECK(to_string(mark_of(quick, hand_in(quick, brief.starter + "changed = 1"), 1).verdict) ==
          "failed");
  }
}

}  // namespace
}  // namespace evodoku::test
